/* How an agent's behaviour differs between two loads: what it may touch, who can reach it, what it runs and
 * what that costs. */
#pragma once

#include "base/json_writer.h"
#include "config/policy.h"
#include "ops/load.h"

/* In the order in which changes are listed. */
typedef enum { EFFECT_WIDER, EFFECT_COSTLIER, EFFECT_CHANGED, EFFECT_CHEAPER, EFFECT_NARROWER } change_effect;

/* In that order, ending in NULL. */
extern const char *const EFFECT_NAMES[];

typedef struct {
    const char *agent;          /* which agent, where several are compared; else NULL */
    const char *path;           /* the setting, job, file or rule */
    const char *before, *after; /* as JSON, with secrets masked; NULL where there is no value */
    change_effect effect;
    const char *message; /* whole sentences */
} agent_change;

typedef LIST(agent_change) change_list;

/* Wider changes come first. Both handles were loaded with CHECK_FOLDER, and may have errors or follow
 * different releases. Either may be NULL for an agent that is not there, and one without values counts as
 * that. The result lives in `memory`, and does not point into the handles. */
change_list diff_agents(arena *memory, const monocfg *before, const monocfg *after);
/* The files and folders that an agent's config and its Markdown jobs name. */
guarded_files diff_named_files(arena *memory, const monocfg *config, policy_folders from);
/* The request that a side is loaded with: its whole folder, by the files alone. */
load_request diff_request(load_request request);

typedef struct {
    change_list changes;
    const char *release_assumed; /* the warning, if the files of a side decided the release; else NULL */
    monocfg *unreadable; /* a side that cannot be read, for the caller to report and free; else NULL */
} diff_result;

/* Loads both sides by their files alone, under one release if that has to be guessed, and compares them. A
 * request with no path is an agent that is not there. */
diff_result diff_load_agents(arena *memory, load_request before, load_request after);

/* Sorts by effect, then agent, then path. */
void changes_sort(change_list *changes);

/* Writes an array of that name into an object that is open. */
void changes_write(json_writer *json, const char *name, const change_list *changes);
