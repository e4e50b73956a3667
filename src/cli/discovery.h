/* Finds the configs below some paths, and visits them on several threads. */
#pragma once

#include "base/arena.h"
#include "permission/path_pattern.h"

enum { MOST_WORKERS = 8 };

typedef struct {
    string_list paths; /* tidy; one that is no folder is visited whatever its name */
    LIST(path_pattern) excludes;
    const char *directory;       /* the working directory */
    size_t workers;              /* at most this many; more than one start only if there is work for them */
    arena *memory[MOST_WORKERS]; /* one a worker; it is running under arena_run during a visit */
    /* `error` is 0 for a file to check, or the errno value of a folder that could not be read. */
    void (*visit)(void *context, size_t worker, const char *path, int error);
    void *context;
} discovery;

/* Visits each path once, in no fixed order. False if memory ran out. */
bool discovery_run(const discovery *plan);
