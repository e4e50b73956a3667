/* Creates a set of files and folders: all of them or none, and never in place of anything. */
#pragma once

#include "base/arena.h"

typedef struct {
    const char *path;
    str text; /* absent for a folder */
    bool created;
} new_file;

/* In the order of their creation. Zero is an empty set. */
typedef LIST(new_file) new_files;

/* Adds the folder and those above it. Any of them may exist already. */
void new_files_add_folder(arena *memory, new_files *set, const char *path);
/* Returns 0, or an errno value with *failed set. An interrupt takes effect once the set is gone again. */
int new_files_create(new_files *set, const char **failed);
/* Removes what new_files_create created. */
void new_files_remove(new_files *set);
