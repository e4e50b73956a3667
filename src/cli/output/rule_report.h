/* The rules, for people and programs. */
#pragma once

#include "base/json_writer.h"
#include "cli/output/printer.h"
#include "findings/rules.h"

void rules_print_list(const printer *to);
void rule_print(const printer *to, const rule *about);
void rules_write_json(json_writer *json, const rule *first, size_t count);

/* A sentence on its severity, and on whether settings can change that. */
const char *rule_severity_text(arena *memory, const rule *about);
/* Its lines: what stands around the config as comments, then the config. */
const char *rule_example_text(arena *memory, const rule_example *example);
