/* How a setting and its origin read in text. */
#pragma once

#include "cli/output/table.h"
#include "config/config.h"

/* A heading that names the config, whose lines the origins below it mean. */
void print_config_heading(const printer *to, const char *heading, const monocfg *config);
/* Such as "line 4", "MONO_AGENT_EFFORT, .env:2" or "default". */
const char *origin_text(arena *memory, const value *item);
/* A row with the setting's name, its value in force, and that value's origin. */
void setting_add_row(arena *memory, text_table *rows, const monocfg *config, const char *path);
