/* Reads the tables that are compiled from data/models.tsv. */
#include "effort/catalog.h"

#include "effort/catalog_layout.h"

#include "catalog.inc"

/* Where each release's `pi` stands in PI_VERSIONS, which a test checks. Searching for it took 7% of lint. */
static const pi_id RELEASE_PI[RELEASE_COUNT] = {0, 1, 2, 3, 5, 7};

pi_id pi_of_release(release_id id) {
    return RELEASE_PI[id];
}

pi_id pi_latest(void) {
    return COUNT(PI_VERSIONS) - 2;
}

release_id pi_set_first_release(pi_set versions, release_id from, bool inside) {
    while (from < RELEASE_COUNT && pi_set_has(versions, pi_of_release(from)) != inside)
        from++;
    return from;
}

static const char *text_at(uint32_t offset) {
    return (const char *)CATALOG_TEXT + offset;
}

static str name_of(const catalog_model *model) {
    return (str){text_at(model->name), model[1].name - model->name - 1};
}

size_t catalog_count(void) {
    return COUNT(CATALOG_MODELS) - 1;
}

str catalog_name_at(size_t index) {
    return name_of(&CATALOG_MODELS[index]);
}

/* For a name that is not there, the closing entry, which no version has. */
static const catalog_model *find_model(str name) {
    for (size_t slot = catalog_first_slot(name); CATALOG_INDEX[slot]; slot = (slot + 1) % CATALOG_SLOTS) {
        const catalog_model *model = &CATALOG_MODELS[CATALOG_INDEX[slot] - 1];
        if (str_equal(name_of(model), name))
            return model;
    }
    return &CATALOG_MODELS[catalog_count()];
}

/* NULL if neither `pi` nor the latest version has the model. */
static const catalog_row *find_row(pi_id pi, str name) {
    const catalog_model *model = find_model(name);
    const pi_id answering = pi_set_has(model->versions, pi) ? pi : pi_latest();
    if (!pi_set_has(model->versions, answering))
        return NULL;
    const catalog_row *row = &CATALOG_ROWS[model->first_row];
    while (!pi_set_has(row->versions, answering))
        row++;
    return row;
}

pi_set catalog_model_versions(str name) {
    return find_model(name)->versions;
}

model_facts catalog_facts(pi_id pi, str name) {
    const catalog_row *row = find_row(pi, name);
    if (!row)
        return (model_facts){0};
    model_facts facts = CATALOG_FACTS[row->facts];
    facts.origin = pi_set_has(row->versions, pi) ? MODEL_CATALOG : MODEL_CATALOG_NEWER;
    return facts;
}

static const char *word_at(uint8_t index) {
    const char *word = text_at(CATALOG_WORDS[index]);
    return word[0] ? word : NULL;
}

model_details catalog_details(pi_id pi, str name) {
    const catalog_row *row = find_row(pi, name);
    if (!row)
        return (model_details){0};
    const catalog_row_details *details = &CATALOG_ROW_DETAILS[row - CATALOG_ROWS];
    const double input_cost = CATALOG_NUMBERS[details->input_cost];
    const double output_cost = CATALOG_NUMBERS[details->output_cost];
    return (model_details){.api = word_at(details->api),
                           .base_url = word_at(details->base_url),
                           .context_window = (uint32_t)CATALOG_NUMBERS[details->context_window],
                           .max_tokens = (uint32_t)CATALOG_NUMBERS[details->max_tokens],
                           .input_cost = input_cost,
                           .output_cost = output_cost,
                           .has_cost = input_cost >= 0 && output_cost >= 0,
                           .has_input = true,
                           .images = details->images,
                           .context_1m = details->context_1m};
}

/* For a name that is not there, an entry with no models. */
static const catalog_provider *find_provider(str name) {
    static const catalog_provider none;
    for (const catalog_provider *each = CATALOG_PROVIDERS;
         each < CATALOG_PROVIDERS + COUNT(CATALOG_PROVIDERS); each++)
        if (str_equal((str){text_at(each->name), each->length}, name))
            return each;
    return &none;
}

pi_set catalog_provider_versions(str provider) {
    return find_provider(provider)->versions;
}

void catalog_offer_providers(nearest *search, pi_id pi) {
    for (size_t i = 0; i < COUNT(CATALOG_PROVIDERS); i++)
        if (pi_set_has(CATALOG_PROVIDERS[i].versions, pi))
            nearest_offer(search, text_at(CATALOG_PROVIDERS[i].name));
}

/* Offers the models that are in all of the versions `kept`, and in none of `dropped`. */
static void offer_models(nearest *search, const catalog_provider *provider, unsigned kept, unsigned dropped) {
    for (size_t i = provider->first_model; i < provider->end; i++)
        if ((CATALOG_MODELS[i].versions & (kept | dropped)) == kept)
            nearest_offer(search, text_at(CATALOG_MODELS[i].name) + provider->length + 1);
}

void catalog_offer_models(nearest *search, pi_id pi, str provider) {
    unsigned kept = 1U << pi, dropped = 0;
    for (release_id id = 0; id < RELEASE_COUNT; id++)
        if (pi_of_release(id) > pi)
            kept |= 1U << pi_of_release(id);
    const catalog_provider *first = provider.data ? find_provider(provider) : CATALOG_PROVIDERS;
    const size_t count = provider.data ? 1 : COUNT(CATALOG_PROVIDERS);
    /* The first of equals wins, so each round offers the models that go one version sooner. */
    for (unsigned last = 1U << pi_latest(); kept; last >>= 1) {
        if (!(kept & last))
            continue;
        for (size_t i = 0; i < count; i++)
            offer_models(search, first + i, kept, dropped);
        kept &= ~last;
        dropped = last;
    }
}
