/* Finds the settings that apply in a folder: every .monocfg.yaml from there up to the repository's root, with
 * the nearer one winning key by key. */
#pragma once

#include "config/config.h"
#include "ops/excludes.h"

/* A spelling that people try, and that would otherwise be ignored without a word. */
#define SETTINGS_MISNAMED ".monocfg.yml"

typedef struct {
    settings merged;
    const exclude_set *excludes; /* NULL if no file sets `exclude` */
    string_list filled_files;    /* those that were read and were not blank */
    const char *error;           /* why a file cannot be used, or NULL */
    monocfg_status status;       /* of that failure */
    findings found;              /* in that file, if it could be read */
} folder_settings;

/* Set the first two members. What it learns is kept, so one search serves many folders cheaply. */
typedef struct {
    arena *memory;
    const monocfg_options *options;  /* its settings_file, and MONOCFG_LOAD_FIND_SETTINGS */
    const char *directory;           /* the working directory; it is looked up if NULL */
    const folder_settings *fallback; /* for a folder with no file at or above it */
    map folders;                     /* what is known of each, by its absolute path */
} settings_search;

/* The absolute path, with every link followed. A folder has the settings and the repository of the place
 * where it really is, so the way by which it is reached makes no difference. */
const char *real_path_of(settings_search *search, const char *path);

/* Never NULL: without any file, the settings are empty. */
const folder_settings *settings_for_folder(settings_search *search, const char *folder);
/* The same, for a path that real_path_of would leave as it is. */
const folder_settings *settings_for_real_folder(settings_search *search, const char *folder);

/* The root of the git repository that holds such a folder, or NULL. */
const char *repository_of_folder(settings_search *search, const char *folder);

/* Gives a config that is being loaded its settings. False, with its status and error set, if they are bad. */
bool config_find_settings(monocfg *config, const monocfg_options *options);
