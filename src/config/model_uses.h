/* Every place where a config names a model, and the routes among them. */
#pragma once

#include "config/checker.h"
#include "effort/resolver.h"

typedef enum {
    USE_ROUTE,
    USE_SUBAGENT,
    USE_TRIGGER, /* a cron job or a webhook */
    USE_DISABLED_TRIGGER,
} use_kind;

typedef struct {
    use_kind kind;
    const value *model;  /* valid */
    const value *effort; /* set beside it; may be NULL or invalid */
    model_facts facts;
    bool uncertain; /* an error elsewhere leaves its facts unknown */
} model_use;

/* The routes come first, in the order of the routing's. */
typedef LIST(model_use) model_uses;

/* Declares the providers, collects the uses, checks that each can be reached, and builds the routes. */
void model_uses_read(checker *check, const value *root, routing *table, model_uses *uses);
