/* Looks a model up among the declared, the added and the built-in ones, and suggests names. */
#include "effort/registry.h"

#include "base/buffer.h"
#include "findings/credentials.h"

/* Searching all of a user's own names for each mistake would be quadratic. */
enum { MOST_OFFERS = 256 };
enum { WIDENED_WINDOW = 1000000 };

void added_models_put(arena *memory, added_models *added, str name, effort_ladder ladder) {
    model_facts *facts = ARENA_NEW(memory, model_facts, 1);
    *facts = (model_facts){
        .ladder = ladder, .reasoning = ladder ? REASONING_EFFORT : REASONING_NONE, .origin = MODEL_SETTINGS};
    if (!map_get(&added->by_name, name))
        LIST_PUSH(memory, &added->names, name);
    map_set(memory, &added->by_name, name, facts);
    const str provider = model_ref_split(name).provider;
    if (!map_add(memory, &added->providers, provider, facts))
        LIST_PUSH(memory, &added->provider_names, arena_copy(memory, provider).data);
}

model_registry registry_for(release_id id, const char *pi, const added_models *added) {
    size_t chosen;
    const bool is_chosen = pi && str_among(str_from(pi), PI_VERSIONS, &chosen);
    return (model_registry){
        .release = id, .pi = is_chosen ? (pi_id)chosen : pi_of_release(id), .added = added};
}

static model_facts listed_facts(const model_registry *models, str name) {
    const model_facts *added = models->added ? map_get(&models->added->by_name, name) : NULL;
    return added ? *added : catalog_facts(models->pi, name);
}

model_facts registry_facts(const model_registry *models, str name) {
    if (!models->providers.count)
        return listed_facts(models, name);
    const model_ref ref = model_ref_split(name);
    const declared_provider *provider = map_get(&models->providers, ref.provider);
    if (!provider)
        return listed_facts(models, name);
    const declared_model *declared = map_get(&provider->models, ref.model);
    model_facts facts;
    if (provider->type == LOCAL_NONE)
        facts = listed_facts(models, name);
    else if (declared)
        facts = declared->facts;
    else
        facts = local_model_facts(provider->type, &(local_capabilities){0}, ref.model);
    facts.disabled = provider->disabled || (declared && declared->facts.disabled);
    return facts;
}

/* A user, a password and a query are where an address keeps its secrets. */
static str without_credentials(arena *memory, str url) {
    url.length = str_find(str_slice(url, 0, str_find(url, '#')), '?');
    const size_t scheme_end = str_find(url, '/') + strlen("//");
    if (scheme_end > url.length)
        return (str){0};
    str rest = str_after(url, scheme_end);
    for (size_t at; (at = str_find(rest, '@')) < str_find(rest, '/');)
        rest = str_after(rest, at + 1);
    buffer bare = {.memory = memory};
    buffer_put(&bare, str_slice(url, 0, scheme_end));
    buffer_put(&bare, rest);
    return str_from(buffer_string(&bare));
}

/* A gateway may take its key as a part of the path. Hexadecimal parts are the ids of accounts. */
static bool has_key_in_path(str url) {
    str part;
    for (size_t index = 0; str_split(&url, '/', &part); index++) {
        const bool in_path = index > 2;
        if (in_path && strspn(part.data, "0123456789abcdef-") < part.length && find_likely_secret(part).data)
            return true;
    }
    return false;
}

model_details registry_details(arena *memory, const model_registry *models, str name) {
    const model_ref ref = model_ref_split(name);
    const declared_provider *provider = map_get(&models->providers, ref.provider);
    const local_type type = provider ? provider->type : local_type_implied(ref.provider);
    const str address =
        provider && provider->base_url.data ? without_credentials(memory, provider->base_url) : (str){0};
    model_details details = {0};
    if (type == LOCAL_NONE) {
        details = catalog_details(models->pi, name);
        if (details.context_1m && map_get(&models->widened, name))
            details.context_window = WIDENED_WINDOW;
        details.base_url = address.data ? address.data : details.base_url;
    } else {
        const declared_model *declared = provider ? map_get(&provider->models, ref.model) : NULL;
        if (declared)
            details = declared->details;
        details.api = LOCAL_API;
        details.base_url = local_api_address(memory, type, address);
    }
    if (address.data && has_key_in_path(address))
        details.base_url = NULL;
    details.id = details.id ? details.id : ref.model.data;
    details.api_key_env = provider ? provider->api_key_env : NULL;
    return details;
}

bool registry_lists_provider(const model_registry *models, str provider) {
    return pi_set_reaches(catalog_provider_versions(provider), models->pi) ||
           (models->added && map_get(&models->added->providers, provider));
}

bool registry_knows_provider(const model_registry *models, str provider) {
    return registry_lists_provider(models, provider) || local_type_implied(provider) != LOCAL_NONE ||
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

const char *registry_suggest_provider(arena *memory, const model_registry *models, const model_ref *ref) {
    nearest search;
    /* When Pi has renamed a provider, the new name has been the first word of the old. */
    const bool renamed = catalog_has_provider(ref->provider);
    nearest_start(&search,
                  renamed ? str_slice(ref->provider, 0, str_find(ref->provider, '-')) : ref->provider);
    offer_names(&search, &models->provider_names);
    if (models->added)
        offer_names(&search, &models->added->provider_names);
    catalog_offer_providers(&search, models->pi);
    for (size_t i = 0; LOCAL_TYPE_NAMES[i]; i++)
        if (local_type_implied(str_from(LOCAL_TYPE_NAMES[i])) != LOCAL_NONE)
            nearest_offer(&search, LOCAL_TYPE_NAMES[i]);
    return join_if_valid(memory, str_from(search.best), ref->model);
}

const char *registry_suggest_model(arena *memory, const model_registry *models, const model_ref *ref) {
    nearest search;
    nearest_start(&search, ref->model);
    for (size_t i = 0; models->added && i < models->added->names.count && i < MOST_OFFERS; i++) {
        const model_ref added = model_ref_split(models->added->names.items[i]);
        if (str_equal(added.provider, ref->provider))
            nearest_offer(&search, added.model.data);
    }
    catalog_offer_models(&search, models->pi, ref->provider);
    return join_if_valid(memory, ref->provider, str_from(search.best));
}

const char *registry_suggest_listed(arena *memory, const model_registry *models, str name) {
    const model_ref ref = model_ref_split(name);
    if (registry_lists_provider(models, ref.provider))
        return registry_suggest_model(memory, models, &ref);
    return registry_knows_provider(models, ref.provider) ? NULL
                                                         : registry_suggest_provider(memory, models, &ref);
}

const char *registry_suggest_reference(arena *memory, const model_registry *models, str written) {
    model_ref ref;
    if (model_ref_parse(written, &ref) != REF_NO_PROVIDER)
        return model_ref_modernise(memory, written);
    const size_t slash = str_find(ref.name, '/');
    const str provider = str_slice(ref.name, 0, slash);
    if (slash == ref.name.length || !registry_knows_provider(models, provider))
        return NULL;
    return join_if_valid(memory, provider, str_after(ref.name, slash + 1));
}
