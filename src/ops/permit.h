/* The decision on a tool call, for any handle. */
#pragma once

#include "base/json_writer.h"
#include "config/config.h"

/* `config` may be NULL or have errors, which denies. `reason` is as for monocfg_permit. */
monocfg_decision permit_decide(const monocfg *config, const tool_call *call, char *reason);
/* The patterns that a search should leave out, ending in NULL. */
const char *const *permit_excludes(const monocfg *config);
/* Writes members into an object that is open. */
void permit_write_members(json_writer *json, const monocfg *config, const tool_call *call,
                          monocfg_decision decision, const char *reason);
