/* Decides which of a user's text may be printed.
 *
 * An excerpt of a file shows only what a reader of that kind of file has marked as safe. The value that a
 * finding is about is the one exception, and it is still masked if it looks like a credential. */
#pragma once

#include "base/buffer.h"
#include "findings/credentials.h"
#include "findings/source.h"

/* Where a byte is marked twice, the later of these wins. */
typedef enum __attribute__((packed)) {
    TEXT_UNMARKED,
    TEXT_ELIDED,   /* printed as "..." */
    TEXT_QUOTABLE, /* elided, unless it is the value that a finding is about */
    TEXT_SHOWN,
    TEXT_SECRET, /* printed as SECRET_MASK */
} visibility;

typedef struct masking {
    arena *memory;
    const source *file;
    span wanted;       /* whole lines; a reader may leave the rest unmarked */
    visibility *bytes; /* one for each byte of the file */
} masking;

/* Has the file's reader mark it. NULL if it has no reader, and then none of it may be shown. */
masking *masking_new(arena *memory, const source *file);
/* The same, for only the line that holds `offset`. */
masking *masking_of_line(arena *memory, const source *file, uint32_t offset);

static inline bool masking_wants(const masking *marks, span part) {
    return part.start <= marks->wanted.end && part.end >= marks->wanted.start;
}

/* These three are for readers. A key or value is masked whatever `wanted` says, if its `meaning` (its text
 * without quotes and escapes) looks like a credential. That is absent for one of our own words. */
void masking_mark(masking *marks, span written, str meaning, visibility wanted);
void masking_mark_name(masking *marks, span written, str name);
/* Shows white space and the given punctuation in what is still unmarked of `part`, but not in comments. */
void masking_mark_punctuation(masking *marks, span part, const char *punctuation);

/* Whether all of `part`, but for its quotes, is quotable. */
bool masking_is_one_value(const masking *marks, span part);
bool masking_has_secret(const masking *marks, span part);
/* From now on, shows the quotable values that `part` touches. */
void masking_reveal(masking *marks, span part);
/* Appends a part of one line. If `is_subject` and the part is a single quotable value, that is shown. */
void masking_append(buffer *out, const masking *marks, span part, bool is_subject);
