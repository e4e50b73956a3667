/* What doctor says of a checked config. */
#pragma once

#include "base/json_writer.h"
#include "config/config.h"

string_list shown_settings(arena *memory, const monocfg *config);
monocfg_route shown_route(const monocfg *config, size_t index);

/* Writes into an object that is open. `ok` is whether the config passes. */
void doctor_write_members(json_writer *json, const monocfg *config, bool ok);
