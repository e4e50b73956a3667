#include "effort/catalog.h"

#include "effort/catalog_layout.h"

#include "catalog.inc"

static str name_at(uint32_t offset, size_t length) {
    return (str){(const char *)CATALOG_NAMES + offset, length};
}

size_t catalog_count(void) {
    return COUNT(CATALOG_ROWS);
}

listed_model catalog_at(size_t index) {
    const catalog_row *row = &CATALOG_ROWS[index];
    return (listed_model){name_at(row->name, row->length), &row->facts};
}

const model_facts *catalog_find(str name) {
    for (size_t slot = catalog_first_slot(name); CATALOG_INDEX[slot]; slot = (slot + 1) % CATALOG_SLOTS) {
        const listed_model listed = catalog_at(CATALOG_INDEX[slot] - 1U);
        if (str_equal(listed.name, name))
            return listed.facts;
    }
    return NULL;
}

static const catalog_provider *find_provider(str name) {
    for (size_t i = 0; i < COUNT(CATALOG_PROVIDERS); i++)
        if (str_equal(name_at(CATALOG_PROVIDERS[i].name, CATALOG_PROVIDERS[i].length), name))
            return &CATALOG_PROVIDERS[i];
    return NULL;
}

bool catalog_has_provider(str provider) {
    return find_provider(provider) != NULL;
}

const char *catalog_pinned_version(void) {
    return CATALOG_PINNED_VERSION;
}

const char *catalog_latest_version(void) {
    return CATALOG_LATEST_VERSION;
}

void catalog_offer_providers(nearest *search) {
    for (size_t i = 0; i < COUNT(CATALOG_PROVIDERS); i++)
        nearest_offer(search, name_at(CATALOG_PROVIDERS[i].name, 0).data);
}

void catalog_offer_models(nearest *search, str provider) {
    const catalog_provider *found = find_provider(provider);
    for (size_t i = 0; found && i < found->row_count; i++)
        if (nearest_could_match(search, CATALOG_LETTERS[found->first_row + i]))
            nearest_offer(search, catalog_at(found->first_row + i).name.data + provider.length + 1);
}
