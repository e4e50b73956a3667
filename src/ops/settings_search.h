/* Finds and reads the settings that apply to a config. */
#pragma once

#include "config/config.h"

/* Set the first two members. What it reads is kept, so one search can serve many configs. */
typedef struct {
    arena *memory;
    const monocfg_options *options; /* its settings_file, and MONOCFG_LOAD_FIND_SETTINGS */
    const settings *shared;
    string_list filled_files; /* those that were read and were not blank */
    monocfg_status status;    /* this and the rest tell of a failure */
    const char *error;
    findings found;
} settings_search;

/* The settings for a config in that folder, which are empty if there is no file. NULL after a failure. */
const settings *settings_for_folder(settings_search *search, const char *folder);

/* Gives a config that is being loaded its settings. False, with its status and error set, if they are bad. */
bool config_find_settings(monocfg *config, const monocfg_options *options);
