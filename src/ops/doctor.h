/* What doctor says of a checked config. */
#pragma once

#include "base/json_writer.h"
#include "config/config.h"

/* The paths of the main settings, then of the other runtime settings that some layer sets. */
string_list shown_settings(arena *memory, const monocfg *config);
/* The strings of the list in force at `path`, shortened and with secrets masked. */
string_list shown_items(arena *memory, const value *holder, const char *path);
monocfg_route shown_route(const monocfg *config, size_t index);
bool route_lacks_credentials(const monocfg *config, size_t index);

/* Writes into an object that is open. `ok` is whether the config passes. */
void doctor_write_members(json_writer *json, const monocfg *config, bool ok);
