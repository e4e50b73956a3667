/* Searches the models that the catalog and the settings list, and writes what is known of a model. */
#pragma once

#include "ops/operation.h"

typedef struct {
    str name; /* provider:model, ending in a NUL */
    model_facts facts;
} listed_model;

typedef LIST(listed_model) model_list;

/* Those whose name holds `filter`. A model's whole name finds only that model. */
model_list find_models(arena *memory, const model_registry *models, str filter);

/* The catalog that a request is about: that of its member `release`, or else its config's. Returns why the
 * member is refused, or NULL. */
const char *request_registry(const request *asked, model_registry *models);

/* These write members into an object that is open. */
void models_write_members(json_writer *json, const model_registry *models, const model_list *found);
/* contextWindow, maxTokens, input and cost; each is null if it is not known. `name` ends in a NUL. */
void model_write_details(json_writer *json, const model_registry *models, str name);
