/* The two ways to reach a known vendor's arguments. What they return may point into the request. */
#pragma once

#include "launch/choice.h"

typedef struct {
    part_list parts;
    monocfg_runtime runtime;
    const char *provider_flags;
} launch_draft;

/* After either, the draft means nothing if the chooser holds an error. */
launch_draft launch_afresh(chooser *choice);
launch_draft launch_fill(chooser *choice);
