/* A pattern as in sandbox.denyWrite: without a slash it matches a name at any depth; with one, it is
 * absolute or relative to a base folder. */
#pragma once

#include "base/arena.h"

typedef struct {
    str written;
    /* For a pattern with a slash: the folder that its leading plain components name, and the rest. */
    str folder, real_folder, rest;
} path_pattern;

/* By the text alone; `base` is absolute. */
path_pattern path_pattern_read(arena *memory, str written, const char *base);
/* Makes it also cover the place that links in its folder lead to. */
void path_pattern_follow_links(arena *memory, path_pattern *pattern, const char *base);
/* `path` is absolute, without `.` or `..`. */
bool path_pattern_covers(const path_pattern *pattern, str path);
