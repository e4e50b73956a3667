/* The built-in models of each version of Pi that we hold, compiled from data/models.tsv. A model's name is
 * always provider:model, without a leading `pi:`. */
#pragma once

#include "base/nearest.h"
#include "effort/levels.h"
#include "releases/releases.h"

/* An index into PI_VERSIONS, and a set of those with a bit for each. */
typedef uint8_t pi_id;
typedef uint16_t pi_set;

/* Oldest first, ending in NULL. */
extern const char *const PI_VERSIONS[];

pi_id pi_of_release(release_id id);
/* It answers for the models that another version lacks. */
pi_id pi_latest(void);

static inline bool pi_set_has(pi_set versions, pi_id pi) {
    return versions >> pi & 1;
}

/* Whether it has that version or a later one. */
static inline bool pi_set_reaches(pi_set versions, pi_id pi) {
    return versions >> pi;
}

/* The first release from `from` on whose Pi is in the set, or if not `inside` is outside it; RELEASE_COUNT
 * if there is none. */
release_id pi_set_first_release(pi_set versions, release_id from, bool inside);

/* The versions that have the model, or some model of the provider. */
pi_set catalog_model_versions(str name);
pi_set catalog_provider_versions(str provider);

static inline bool release_has_model(release_id id, str name) {
    return pi_set_has(catalog_model_versions(name), pi_of_release(id));
}

/* Whether any version has it. */
static inline bool catalog_has_provider(str provider) {
    return catalog_provider_versions(provider);
}

/* What a host needs to know of a model beyond its levels. Zero knows nothing. */
typedef struct {
    const char *id;                      /* as the provider knows it */
    const char *api, *base_url;          /* Pi's name for the protocol, and the address */
    const char *api_key_env;             /* the variable that the config names for the provider's key */
    uint32_t context_window, max_tokens; /* in tokens */
    double input_cost, output_cost;      /* in dollars for a million tokens */
    bool has_cost, has_input;            /* whether the two costs are known; whether `images` is */
    bool images;                         /* it takes images as well as text */
    bool context_1m;                     /* mono-agent lets `context1M` widen its window */
} model_details;

/* These two describe the model as `pi` has it, or else as the latest version has it; zero if neither does. */
model_facts catalog_facts(pi_id pi, str name);
model_details catalog_details(pi_id pi, str name);

/* The models of all versions together, sorted by name. A name ends in a NUL. */
size_t catalog_count(void);
str catalog_name_at(size_t index);

/* Offers the providers that `pi` has. */
void catalog_offer_providers(nearest *search, pi_id pi);
/* Offers the ids that `pi` has under the provider, or under all if that is absent. Among equally near ones,
 * the model that later releases keep longest wins. */
void catalog_offer_models(nearest *search, pi_id pi, str provider);
