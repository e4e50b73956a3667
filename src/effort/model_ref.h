/* Model references: `provider:model`. */
#pragma once

#include "base/arena.h"

typedef struct {
    str name; /* without a leading `pi:`; always a suffix of what was written */
    str provider, model;
} model_ref;

typedef enum {
    REF_VALID,
    REF_NO_PROVIDER,
    REF_BAD_PROVIDER,
    REF_BAD_MODEL,
    REF_CREDENTIALS,
    REF_OLD_PREFIX,
    REF_ACP,
    REF_ALIAS,
} ref_problem;

static inline str model_ref_name(str written) {
    return str_starts(written, STR("pi:")) ? str_after(written, 3) : written;
}

/* Splits a name at its first colon, without judging it. */
model_ref model_ref_split(str name);
ref_problem model_ref_parse(str written, model_ref *out);
/* A sentence on what is wrong and what to write. */
const char *model_ref_advice(ref_problem problem);
/* The valid reference that one with an old prefix stands for, or NULL. */
const char *model_ref_modernise(arena *memory, str written);
