/* The built-in models, compiled from data/models.tsv. */
#pragma once

#include "base/nearest.h"
#include "effort/levels.h"

typedef struct {
    str name; /* provider:model, ending in a NUL */
    const model_facts *facts;
} listed_model;

size_t catalog_count(void);
/* Sorted by name. */
listed_model catalog_at(size_t index);
/* NULL if it is not listed. */
const model_facts *catalog_find(str name);
bool catalog_has_provider(str provider);
/* The Pi release that mono-agent pins, and the newest that the catalog draws on. */
const char *catalog_pinned_version(void);
const char *catalog_latest_version(void);

void catalog_offer_providers(nearest *search);
/* Offers the provider's ids, without the provider. */
void catalog_offer_models(nearest *search, str provider);
