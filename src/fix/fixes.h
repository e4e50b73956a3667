/* Turns the fixes that findings ask for into new text. Every byte outside an edit is copied. */
#pragma once

#include "config/config.h"
#include "fix/diff.h"

typedef struct {
    str text;          /* ends in a NUL */
    uint32_t *origins; /* for each byte, its offset in the first text, or FIX_INSERTED */
    size_t fix_count;
} fixed_text;

/* Applies one round of fixes from a config loaded from `before`'s text, whose origins are NULL in the first
 * round. Fixes that overlap wait for the next. The result lives in `memory`. */
fixed_text fixes_apply(arena *memory, const monocfg *config, const fixed_text *before);
