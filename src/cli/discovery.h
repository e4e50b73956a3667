/* Finds the files of some kind below some paths, such as every config of a repository. */
#pragma once

#include "ops/settings_search.h"

typedef struct {
    string_list paths;         /* tidy; one that is no folder is taken, whatever its name */
    const char *const *names;  /* patterns for the names to find; ends in NULL */
    settings_search *settings; /* supplies the memory, and has its directory set */
    bool with_excluded;        /* also what the settings exclude */
    bool with_ignored;         /* also what git ignores, and the folders of run-time state */
} search_plan;

typedef struct {
    const char *path;
    const folder_settings *settings; /* of the file's folder */
    int error;                       /* not 0 for a folder that could not be read: its errno value */
    const string_list *neighbours;   /* every name in its folder; NULL if it was named, or they are many */
} found_file;

typedef LIST(found_file) found_files;

/* Each path once, sorted. */
found_files discover(const search_plan *plan);

/* The config in the nearest folder above a file that has one, or NULL. Both paths are absolute. */
const char *config_above(arena *memory, const char *file);
