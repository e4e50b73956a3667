/* A decision, and the sentence that explains it. */
#pragma once

#include "base/str.h"
#include "monocfg.h"

/* Returns `decision`. `reason` is NULL, or has room for MONOCFG_REASON_SIZE bytes. */
monocfg_decision decide(monocfg_decision decision, char *reason, const char *format, ...) PRINTF_LIKE(3);
/* For a check that answers whether a call may go on. */
#define REFUSE(reason, ...) (decide(MONOCFG_DENY, reason, __VA_ARGS__), false)

/* Users' text for a reason: cut, valid UTF-8, and without credentials. */
typedef struct {
    char text[160];
} brief_text;

brief_text brief(str text);
