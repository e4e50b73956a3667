/* .monocfg.yaml: a team's rule severities, excludes and extra models. */
#pragma once

#include "effort/directory.h"
#include "findings/findings.h"

#define SETTINGS_NAME ".monocfg.yaml"

/* Zero is no settings. */
typedef struct {
    const char *path;
    rule_levels levels;
    string_list excludes; /* patterns, relative to the file */
    added_models models;
} settings;

/* False if `found` then has errors. All that `out` points to lives in found->memory. */
bool settings_parse(findings *found, const char *path, str text, settings *out);
