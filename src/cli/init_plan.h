/* The agent that init is about to write, and whether the loader accepts it. */
#pragma once

#include "cli/loading.h"

#define INIT_MODEL "openai-codex:gpt-5.6-terra"
#define INIT_IDENTITY "IDENTITY.md"
#define INIT_WORKSPACE ".mono-agent/workspace"

typedef struct {
    const char *model;
    const char *effort; /* NULL leaves it to the provider */
    string_list fallbacks;
    const settings *settings;
} init_plan;

/* The contents of its config file. */
str init_plan_text(arena *memory, const init_plan *plan);
/* Loads that text. An error, or an effort that the model lacks, ends the program. The result lasts until
 * the next load. */
const monocfg *init_plan_check(invocation *call, const init_plan *plan);
/* Prints the findings of a plan that passed. */
void init_plan_warn(invocation *call, const monocfg *checked);
