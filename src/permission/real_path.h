/* Finds the file that a path would really touch, though it need not exist yet. Nothing here allocates. */
#pragma once

#include "base/str.h"

#include <limits.h>

/* Absolute, without `.`, `..` or a closing slash; the root is empty. */
typedef struct {
    char text[PATH_MAX];
    size_t length;
} full_path;

static inline str full_path_view(const full_path *path) {
    return (str){path->text, path->length};
}

static inline const char *full_path_name(const full_path *path) {
    return path->length ? path->text : "/";
}

/* Both take a relative `path` from `base`, which is absolute, and return 0 or an errno value. */

/* By the text alone. */
int path_as_written(const char *base, str path, full_path *out);
/* As the kernel would, once missing folders are made: links are followed, a dangling last one too. `base`
 * has no links. A missing folder that `..` leaves again would be made as well, so it goes to *detour, which
 * is otherwise empty; a second such folder, or any if `detour` is NULL, is an error. */
int path_as_real(const char *base, str path, full_path *out, full_path *detour);
