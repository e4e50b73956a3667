/* The answers of the commands, as text for a terminal. Each group has a file of its own in this folder. */
#pragma once

#include "cli/output/printer.h"
#include "fix/diff.h"
#include "jobs/jobs.h"
#include "ops/diff.h"
#include "ops/doctor.h"
#include "ops/rules.h"

/* What doctor says of a loaded config. `ok` is whether it passes. */
void doctor_print(const printer *to, const monocfg *config, bool ok);

/* A resolved turn, with each step explained and where each value came from. */
void turn_print(const printer *to, const monocfg *config, const turn_request *request);
void job_turn_print(const printer *to, const monocfg *config, const job *item);

/* How agents changed: one short paragraph for each change, and nothing for an empty list. */
void changes_print(const printer *to, const change_list *changes);
void changes_print_markdown(buffer *out, const change_list *changes);

/* What would change in a file, in colour where the terminal has it. The arguments are those of diff_text. */
void diff_print(const printer *to, const source *before, const source *after, const uint32_t *origins);

void rules_print_list(const printer *to);
void rule_print(const printer *to, const rule *about);
/* A sentence on its severity, and on whether settings can change that. */
const char *rule_severity_text(arena *memory, const rule *about);
