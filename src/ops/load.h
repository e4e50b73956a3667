/* Loading, with the choices that only the command line needs. */
#pragma once

#include "config/config.h"

typedef struct {
    const char *path; /* as for monocfg_load */
    bool is_file;     /* known already, which saves a look */
    monocfg_options options;
    const settings *settings; /* in place of options.settings_file; must outlive the config */
    const bool *ignored;      /* by rule_id, those to turn off; may be NULL */
    bool settings_only;       /* stop once the settings are read, to share them among other loads */
} load_request;

/* NULL if memory ran out; otherwise the handle's status tells. */
monocfg *config_load(const load_request *request);
