/* A pattern as in sandbox.denyWrite: without a slash it matches any component; with one, it is absolute or
 * relative to a base folder. */
#pragma once

#include "base/arena.h"

typedef struct {
    str written;
    bool floats;     /* it matches at any depth: it has no slash, or starts with `**` */
    bool any_case;   /* ASCII letters match in either case */
    str folder;      /* where it starts: the base, or the folder that its leading plain components name */
    str real_folder; /* where links in that folder lead; absent if that is the same place */
    str rest;        /* the pattern for what lies below the folder */
} path_pattern;

/* By the text alone; `base` is absolute. */
path_pattern path_pattern_read(arena *memory, str written, const char *base);
/* Makes it also cover the place that links in its folder lead to. */
void path_pattern_follow_links(arena *memory, path_pattern *pattern, const char *base);
/* `path` is absolute, without `.` or `..`. */
bool path_pattern_covers(const path_pattern *pattern, str path);
/* Whether mono-agent's own sandbox would match it, which starts every pattern at the base. */
bool path_pattern_covers_in_mono_agent(const path_pattern *pattern, str path);
