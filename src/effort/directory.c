#include "effort/directory.h"

#include "base/buffer.h"

/* Searching all of a user's own names for each mistake would be quadratic. */
enum { MOST_OFFERS = 256 };

void added_models_put(arena *memory, added_models *added, str name, effort_ladder ladder) {
    model_facts *facts = ARENA_NEW(memory, model_facts, 1);
    *facts = (model_facts){
        .ladder = ladder, .reasoning = ladder ? REASONING_EFFORT : REASONING_NONE, .origin = MODEL_SETTINGS};
    map_set(memory, &added->by_name, name, facts);
    const str provider = model_ref_split(name).provider;
    if (!map_add(memory, &added->providers, provider, facts))
        LIST_PUSH(memory, &added->provider_names, arena_copy(memory, provider).data);
    LIST_PUSH(memory, &added->list, ((listed_model){name, facts}));
}

model_facts directory_facts(const model_directory *models, str name) {
    if (models->providers.count) {
        const model_ref ref = model_ref_split(name);
        const declared_provider *provider = map_get(&models->providers, ref.provider);
        if (provider && provider->type != LOCAL_NONE) {
            const declared_model *declared = map_get(&provider->models, ref.model);
            return declared ? declared->facts
                            : local_model_facts(provider->type, &(local_capabilities){0}, ref.model);
        }
    }
    const model_facts *listed = models->added ? map_get(&models->added->by_name, name) : NULL;
    if (!listed)
        listed = catalog_find(name);
    return listed ? *listed : (model_facts){0};
}

bool directory_lists_provider(const model_directory *models, str provider) {
    return catalog_has_provider(provider) || (models->added && map_get(&models->added->providers, provider));
}

bool directory_knows_provider(const model_directory *models, str provider) {
    return directory_lists_provider(models, provider) || local_type_implied(provider) != LOCAL_NONE ||
           map_get(&models->providers, provider);
}

static const char *join_if_valid(arena *memory, str provider, str model) {
    if (!provider.data || !model.data)
        return NULL;
    buffer name = {.memory = memory};
    buffer_put(&name, provider);
    buffer_putc(&name, ':');
    buffer_put(&name, model);
    model_ref ref;
    return model_ref_parse(buffer_view(&name), &ref) == REF_VALID ? buffer_string(&name) : NULL;
}

static void offer_names(nearest *search, const string_list *names) {
    for (size_t i = 0; i < names->count && i < MOST_OFFERS; i++)
        nearest_offer(search, names->items[i]);
}

const char *directory_suggest_provider(arena *memory, const model_directory *models, const model_ref *ref) {
    nearest search;
    nearest_start(&search, ref->provider);
    offer_names(&search, &models->provider_names);
    if (models->added)
        offer_names(&search, &models->added->provider_names);
    catalog_offer_providers(&search);
    for (size_t i = 0; LOCAL_TYPE_NAMES[i]; i++)
        if (local_type_implied(str_from(LOCAL_TYPE_NAMES[i])) != LOCAL_NONE)
            nearest_offer(&search, LOCAL_TYPE_NAMES[i]);
    return join_if_valid(memory, str_from(search.best), ref->model);
}

const char *directory_suggest_model(arena *memory, const model_directory *models, const model_ref *ref) {
    nearest search;
    nearest_start(&search, ref->model);
    for (size_t i = 0; models->added && i < models->added->list.count && i < MOST_OFFERS; i++) {
        const model_ref added = model_ref_split(models->added->list.items[i].name);
        if (str_equal(added.provider, ref->provider))
            nearest_offer(&search, added.model.data);
    }
    catalog_offer_models(&search, ref->provider);
    return join_if_valid(memory, ref->provider, str_from(search.best));
}

const char *directory_suggest_listed(arena *memory, const model_directory *models, str name) {
    const model_ref ref = model_ref_split(name);
    if (directory_lists_provider(models, ref.provider))
        return directory_suggest_model(memory, models, &ref);
    return directory_knows_provider(models, ref.provider) ? NULL
                                                          : directory_suggest_provider(memory, models, &ref);
}

const char *directory_suggest_reference(arena *memory, const model_directory *models, str written) {
    model_ref ref;
    if (model_ref_parse(written, &ref) != REF_NO_PROVIDER)
        return model_ref_modernise(memory, written);
    const size_t slash = str_find(ref.name, '/');
    const str provider = str_slice(ref.name, 0, slash);
    if (slash == ref.name.length || !directory_knows_provider(models, provider))
        return NULL;
    return join_if_valid(memory, provider, str_after(ref.name, slash + 1));
}
