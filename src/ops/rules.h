/* The rules, as `monocfg rules` describes them. */
#pragma once

#include "base/json_writer.h"
#include "findings/rules.h"

/* Its lines: what stands around the config as comments, then the config. */
const char *rule_example_text(arena *memory, const rule_example *example);
/* Writes into an object that is open. */
void rules_write_members(json_writer *json, const rule *first, size_t count);
