/* Every model that a config can name: its local ones, then those that settings add, then the catalog. */
#pragma once

#include "base/map.h"
#include "effort/catalog.h"
#include "effort/local.h"
#include "effort/model_ref.h"

/* The models that the settings add. */
typedef struct {
    map by_name;   /* of model_facts */
    map providers; /* a set of provider_names */
    string_list provider_names;
    LIST(str) names; /* each once, and ending in a NUL */
} added_models;

void added_models_put(arena *memory, added_models *added, str name, effort_ladder ladder);

typedef struct {
    model_facts facts;
    model_details details; /* without those of its provider */
} declared_model;

/* An entry under `providers`. */
typedef struct {
    local_type type; /* LOCAL_NONE for an entry that only configures a catalog provider */
    bool disabled;
    bool broken;             /* its entry has an error, so nothing is known of its models */
    str base_url;            /* as written, or absent */
    const char *api_key_env; /* or NULL */
    map models;              /* of declared_model, by name and by alias */
} declared_provider;

/* Zero is the default release's catalog alone. */
typedef struct {
    release_id release;
    pi_id pi;                  /* whose catalog applies */
    const added_models *added; /* may be NULL */
    bool incomplete; /* some of the config's providers could not be read, so any id might be declared */
    map providers;   /* of declared_provider */
    string_list provider_names;
    map widened; /* the set of models for which the config sets context1M */
} model_registry;

/* One without declared providers. `pi` is one of PI_VERSIONS, or NULL for the release's own. */
model_registry registry_for(release_id id, const char *pi, const added_models *added);

/* `name` is provider:model. A malformed one is unknown, or local. */
model_facts registry_facts(const model_registry *models, str name);
/* `name` ends in a NUL. Nothing in the answer is a secret. */
model_details registry_details(arena *memory, const model_registry *models, str name);
/* Whether the settings, the chosen Pi or a later one list models under it. */
bool registry_lists_provider(const model_registry *models, str provider);
bool registry_knows_provider(const model_registry *models, str provider);

/* Each gives a whole reference, or NULL. */
const char *registry_suggest_provider(arena *memory, const model_registry *models, const model_ref *ref);
const char *registry_suggest_model(arena *memory, const model_registry *models, const model_ref *ref);
/* For a name that is not listed, whichever of its two parts is wrong. */
const char *registry_suggest_listed(arena *memory, const model_registry *models, str name);
/* For text that is no valid reference: one with an old prefix, or a slash for its colon. */
const char *registry_suggest_reference(arena *memory, const model_registry *models, str written);
