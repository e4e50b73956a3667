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

/* False if the name does not fit. */
bool full_path_push(full_path *path, str name);
void full_path_pop(full_path *path);

/* As path_within and str_among, but ignoring ASCII case. */
bool path_within_any_case(str path, str folder, str *rest);
bool name_among_any_case(str name, const char *const *names);

/* A missing folder that `..` leaves again is a detour: making the path's parents would make it too. */
typedef struct {
    bool (*admits)(const full_path *folder, const void *context);
    const void *context;
} detour_guard;

/* Errors of our own, beside errno's. */
enum { PATH_HOLDS_NUL = -1, PATH_PER_PROCESS = -2, PATH_DETOUR_REFUSED = -3, PATH_WINDS = -4 };

/* Both take a relative `path` from `base`, which is absolute, and return 0 or an error. */

/* By the text alone. */
int path_as_written(const char *base, str path, full_path *out);
/* As the kernel would, once missing folders are made: links are followed, a dangling last one too. `base`
 * has no links. `guard` may be NULL. */
int path_as_real(const char *base, str path, full_path *out, const detour_guard *guard);
