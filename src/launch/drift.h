/* Compares what was requested, what a process was spawned with, and what it says that it uses. */
#pragma once

#include "launch/parts.h"

/* The request's answer, if any, is whole and its strings end. The result points only into the arena. */
monocfg_drift drift_check(arena *memory, const vendor *cli, const monocfg_drift_request *request);
