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
    settings settings;
    release_id release;     /* the oldest that it may be meant for */
    bool release_is_stated; /* it must suit that one; otherwise any will do */
} init_plan;

/* The contents of its config file. */
str init_plan_text(arena *memory, const init_plan *plan);
/* Loads that text on a release that accepts it without a warning, or ends the program if there is none. The
 * result lasts until the next load. */
const monocfg *init_plan_check(invocation *call, const init_plan *plan);
/* Warns if some release from the plan's on does not accept it. */
void init_plan_warn(invocation *call, const init_plan *plan);
