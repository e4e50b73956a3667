/* Reads what an agent may do from its values. These work on any handle that has values, frozen or not. */
#pragma once

#include "config/config.h"

/* The allowedTools and disallowedTools in `holder`, which is `tools`, a subagent's definition or NULL.
 * Without allowedTools, every tool is allowed. */
tool_policy policy_read_tools(arena *memory, const value *holder, release_id id);

/* The agent's own lists. */
static inline tool_policy policy_agent_tools(monocfg *config) {
    return policy_read_tools(&config->memory, value_at(config->root, "tools"), config->release);
}

/* A list of the `sandbox` block. An empty one stands for the default too. */
text_list policy_read_list(arena *memory, const value *root, const char *path);

/* The two folders that relative paths start from; both are absolute. */
typedef struct {
    const char *config, *workspace;
} policy_folders;

/* The files that the config's values name and that need guarding. */
guarded_files policy_read_files(arena *memory, const monocfg *config, policy_folders from);
/* Adds the scripts that a job's preflight command starts, for a job that is not among those values. */
void policy_add_preflight(arena *memory, const monocfg *config, policy_folders from, const value *job,
                          guarded_files *files);
