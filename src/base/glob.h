/* Patterns over paths. `*` and `?` stay within a component, and `**` crosses folders. A component that is
 * only `**` stands for any number of them, none too. Empty and `.` components are skipped on both sides. */
#pragma once

#include "base/str.h"

typedef enum {
    GLOB_EXACT,
    GLOB_ANY_CASE,   /* ASCII letters match in either case */
    GLOB_MONO_AGENT, /* as its sandbox reads them: `**` is any text, so the slashes beside it must be there */
} glob_style;

bool glob_match_as(glob_style style, str pattern, str path);

static inline bool glob_match(str pattern, str path) {
    return glob_match_as(GLOB_EXACT, pattern, path);
}
