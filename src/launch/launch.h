/* One decision that yields a CLI's arguments and the record of them. */
#pragma once

#include "base/json_writer.h"
#include "monocfg.h"

/* The request has a provider. `notes` are those made so far. The result points only into the arena. */
monocfg_launch launch_decide(arena *memory, const monocfg_launch_request *request, string_list notes);
/* The members of the result's JSON object. */
void launch_write_members(json_writer *json, const monocfg_launch *launch);
