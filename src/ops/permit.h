/* The decision on a tool call, as JSON. */
#pragma once

#include "base/json_writer.h"
#include "monocfg.h"

/* Writes members into an object that is open. */
void decision_write_members(json_writer *json, monocfg_decision decision, const char *reason);
