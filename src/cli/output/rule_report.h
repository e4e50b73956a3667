/* The rules, as text for a terminal. */
#pragma once

#include "cli/output/printer.h"
#include "ops/rules.h"

void rules_print_list(const printer *to);
void rule_print(const printer *to, const rule *about);
/* A sentence on its severity, and on whether settings can change that. */
const char *rule_severity_text(arena *memory, const rule *about);
