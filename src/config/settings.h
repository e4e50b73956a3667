/* .monocfg.yaml: a team's rule severities, excludes, extra models and release. */
#pragma once

#include "effort/registry.h"
#include "findings/findings.h"
#include "releases/releases.h"

#define SETTINGS_NAME ".monocfg.yaml"

/* Zero is no settings. */
typedef struct {
    const char *path; /* of the nearest file */
    rule_levels levels;
    bool has_excludes;
    string_list excludes; /* patterns, relative to the file */
    added_models models;
    bool has_release;
    release_id release;
    const char *pi; /* the version of Pi whose catalog a runtime-only config uses, or NULL */
} settings;

/* False if `found` then has errors. All that `out` points to lives in found->memory. */
bool settings_parse(findings *found, const char *path, str text, settings *out);
/* Gives `near` each rule, model, release and Pi version that it lacks and `far` has. Excludes are left alone,
 * since they are relative to their own file. */
void settings_inherit(arena *memory, settings *near, const settings *far);
