/* Shows a change to a file as a unified diff. It has no context lines, and masks the changed ones as an
 * excerpt would, except that it shows the values that were replaced or added. */
#pragma once

#include "findings/source.h"

/* In place of an origin, for a byte that an edit added. */
#define FIX_INSERTED UINT32_MAX

/* `origins` has, for each byte of `after`, its offset in `before`. Control characters are not escaped. */
str diff_text(arena *memory, const source *before, const source *after, const uint32_t *origins);
