/* Loads a config, with more choices than the public call offers. */
#pragma once

#include "config/config.h"

typedef struct load_request {
    const char *path; /* as for monocfg_load */
    bool is_file;     /* known already, which saves a look */
    monocfg_options options;
    check_depth depth;
    bool guesses_release;     /* from what is installed or from the files; never for what a host enforces */
    const settings *settings; /* in place of a settings file; must outlive the config */
    const bool *ignored;      /* by rule_id, those to turn off; may be NULL */
    override_list overrides;  /* texts to read in place of files; the load copies them */
    const char *directory;    /* that relative paths start from; NULL is the working directory */
    const string_list *folder_names; /* a listing of the config's folder, which saves looking; may be NULL */
} load_request;

/* NULL if memory ran out; otherwise the handle's status tells. */
monocfg *config_load(const load_request *request);

/* Loads as `config` was loaded. Unless forced, it fails if a file that had content is now blank or gone. */
monocfg *config_reload(const monocfg *config, bool force);
