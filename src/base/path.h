/* Paths as text. Nothing here looks at the file system. */
#pragma once

#include "base/arena.h"

static inline bool path_is_absolute(str path) {
    return str_starts(path, STR("/"));
}

/* Takes the next component off *rest, skipping empty ones and `.`. */
bool path_next(str *rest, str *component);
/* What follows the last slash. */
str path_name(str path);
/* The folder that holds it: "." for a bare name. */
const char *path_parent(arena *memory, const char *path);
/* `name` itself if it is absolute or `folder` is ".". */
const char *path_join(arena *memory, const char *folder, str name);
/* Without empty and `.` components; `..` stays, since a link may stand before it. */
const char *path_tidy(arena *memory, const char *path);
/* Whether `path` is `folder` or below it, by whole components. *rest, if given, gets what is left. */
bool path_within(str path, str folder, str *rest);
/* Takes the leading components that they share off both. */
void path_drop_shared(str *a, str *b);
/* `path`, taken from `directory` if it is relative, with `.` and `..` worked out by the text alone. */
const char *path_absolute(arena *memory, const char *directory, const char *path);
/* The way from `directory` to `path`, which are both absolute; "." if they are the same. */
const char *path_relative(arena *memory, const char *directory, const char *path);
