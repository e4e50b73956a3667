/* Every place where an agent names a model, and whether the model will work there. */
#pragma once

#include "config/checker.h"
#include "effort/resolver.h"

/* mono-agent checks the kinds up to USE_SUBAGENT_CHOICE before it starts. */
typedef enum {
    USE_ROUTE,
    USE_JOB,             /* a cron job or a webhook endpoint that is switched on */
    USE_MEMORY,          /* memory.llm.model, with the provider agent-host */
    USE_SUBAGENT_CHOICE, /* an entry of subagents.models, while subagents are on */
    USE_ON_DEMAND,       /* a subagent's profile, or a helper's model: it fails only when it is called */
    USE_SWITCHED_OFF,
} use_kind;

typedef struct {
    use_kind kind;
    const value *holder;     /* the object that it stands in: runtime, a fallback, a job… */
    const value *model;      /* a valid reference */
    const value *effort;     /* set beside it; may be NULL or invalid */
    const value *context_1m; /* set beside it; may be NULL or invalid */
    model_facts facts;
    bool uncertain; /* an error elsewhere leaves its facts unknown */
} model_use;

typedef struct {
    model_use *items; /* the routes come first, in the order of the routing's */
    size_t count, capacity;
    map undeclared; /* the local providers whose missing entry has been reported */
} model_uses;

/* Reads and checks the entries under `providers`, in either form. It is the first step of models_read. */
void providers_declare(checker *check, const value *root, model_registry *models);

/* Chooses the catalog, declares the providers, builds the routes, and checks every model and effort that
 * the config file and the variables name. */
void models_read(monocfg *config, checker *check);

/* Checks one more model and effort after the load, such as those of a Markdown job, and adds the use. Either
 * may be NULL or invalid; with no model, the effort is held against the primary. A malformed model is the
 * caller's to report. */
void model_check(monocfg *config, use_kind kind, const value *model, const value *effort);
