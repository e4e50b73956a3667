/* One decision that yields a CLI's arguments and the record of them. */
#pragma once

#include "base/json_writer.h"
#include "monocfg.h"

/* What a caller inside the project knows beyond the public request. */
typedef struct {
    string_list notes;       /* those made so far */
    const char *own_program; /* the monocfg command, for a hook that the config needs unasked; or NULL */
} launch_context;

/* The request has a provider. The result points only into the arena. */
monocfg_launch launch_decide(arena *memory, const monocfg_launch_request *request, launch_context context);
/* The members of the result's JSON object. */
void launch_write_members(json_writer *json, const monocfg_launch *launch);
