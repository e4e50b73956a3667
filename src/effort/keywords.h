/* The scan of a message for phrases that raise its effort. */
#pragma once

#include "monocfg.h"

typedef struct {
    monocfg_effort effort; /* MONOCFG_EFFORT_UNSET if no phrase matched */
    const char *start;     /* the first text that matched the strongest phrase */
    size_t length;
} keyword_match;

keyword_match keyword_find(const char *text, size_t length);
