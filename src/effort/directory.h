/* Every model that a config can name: its local ones, then those that settings add, then the catalog. */
#pragma once

#include "base/map.h"
#include "effort/catalog.h"
#include "effort/local.h"
#include "effort/model_ref.h"

typedef struct {
    map by_name;   /* of model_facts */
    map providers; /* a set of provider_names */
    string_list provider_names;
    LIST(listed_model) list;
} added_models;

void added_models_put(arena *memory, added_models *added, str name, effort_ladder ladder);

typedef struct {
    model_facts facts;
    bool disabled;
} declared_model;

typedef struct {
    local_type type; /* LOCAL_NONE for an entry that only configures a catalog provider */
    bool disabled;
    bool broken; /* its entry has an error, so nothing is known of its models */
    map models;  /* of declared_model, by name and by alias */
} declared_provider;

/* Zero is the catalog alone. */
typedef struct {
    const added_models *added;
    map providers; /* of declared_provider */
    string_list provider_names;
} model_directory;

/* `name` is provider:model. A malformed one is unknown, or local. */
model_facts directory_facts(const model_directory *models, str name);
/* Whether the catalog or the settings list models under it. */
bool directory_lists_provider(const model_directory *models, str provider);
bool directory_knows_provider(const model_directory *models, str provider);

/* Each gives a whole reference, or NULL. */
const char *directory_suggest_provider(arena *memory, const model_directory *models, const model_ref *ref);
const char *directory_suggest_model(arena *memory, const model_directory *models, const model_ref *ref);
/* For a name that is not listed, whichever of its two parts is wrong. */
const char *directory_suggest_listed(arena *memory, const model_directory *models, str name);
/* For text that is no valid reference: one with an old prefix, or a slash for its colon. */
const char *directory_suggest_reference(arena *memory, const model_directory *models, str written);
