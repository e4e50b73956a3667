/* Fixes a config's text in rounds, since one fix can uncover another. Nothing is written. */
#pragma once

#include "fix/fixes.h"
#include "ops/load.h"

/* `config` was loaded by `request`. Returns the config of the fixed text, to be freed, and sets *fixed,
 * which lives in `memory`; or returns NULL if there is nothing to fix. */
monocfg *config_repair(arena *memory, const load_request *request, const monocfg *config, fixed_text *fixed);
