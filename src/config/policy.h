/* Reads what an agent may do from its values. These work on any handle that has values, frozen or not. */
#pragma once

#include "config/config.h"

/* The allowedTools and disallowedTools in `holder`, which is `tools`, a subagent's definition or NULL.
 * Without allowedTools, every tool is allowed. */
tool_policy policy_read_tools(arena *memory, const value *holder, release_id id);

/* The agent's own lists. */
static inline tool_policy policy_agent_tools(monocfg *config) {
    return policy_read_tools(&config->memory, value_member(config->root, "tools"), config->release);
}
