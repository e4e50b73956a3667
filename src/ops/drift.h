/* The answer of `drift`, for the command and the operation alike. */
#pragma once

#include "base/json_writer.h"
#include "launch/vendor.h"
#include "monocfg.h"

/* Why a process of that provider cannot be checked, or NULL. `asks` is whether its own answer is wanted. */
const char *drift_refusal(arena *memory, const char *provider, bool asks);
void drift_write_members(json_writer *json, const monocfg_drift *drift);
