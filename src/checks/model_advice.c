/* Notes on an agent's chain of fallbacks that protects less than it seems to. */
#include "checks/advice.h"

static model_details details_of(monocfg *config, const model_use *use) {
    return registry_details(&config->memory, &config->routing.models, model_ref_name(use->model->text));
}

static void note_weaker_fallback(monocfg *config, const model_use *use, const model_details *primary) {
    arena *memory = &config->memory;
    const model_details fallback = details_of(config, use);
    const bool smaller =
        fallback.context_window && (uint64_t)fallback.context_window * 2 < primary->context_window;
    const bool blind = primary->images && fallback.has_input && !fallback.images;
    if (!smaller && !blind)
        return;
    const char *window = smaller ? arena_format(memory, "holds %u tokens where the primary holds %u",
                                                fallback.context_window, primary->context_window)
                                 : "";
    findings_add(&config->found, value_finding(memory, RULE_FALLBACK_WEAKER, use->model),
                 "%s is %s, which %s%s%s, so it cannot take over every conversation.",
                 value_subject(memory, use->model), value_quote(memory, use->model), window,
                 smaller && blind ? " and " : "", blind ? "cannot read the images that the primary can" : "");
}

static void note_single_provider(monocfg *config) {
    arena *memory = &config->memory;
    const routing *table = &config->routing;
    const str provider = model_ref_split(table->routes[0].model).provider;
    const value *fallbacks = value_at(config->root, "runtime.fallbacks");
    if (table->route_count <= fallbacks->count)
        return;
    for (size_t i = 1; i < table->route_count; i++)
        if (!str_equal(model_ref_split(table->routes[i].model).provider, provider))
            return;
    findings_add(
        &config->found, value_name_finding(memory, RULE_SINGLE_PROVIDER, fallbacks),
        "Every fallback has the same provider as the primary, so one outage ends the whole chain. Add a "
        "fallback from another provider.");
}

void advise_on_models(monocfg *config) {
    const model_uses *uses = &config->uses;
    if (config->depth == CHECK_LOAD || !config->found.agent_config || config->routing.route_count < 2 ||
        uses->items[0].holder != value_at(config->root, "runtime"))
        return;
    const model_details primary = details_of(config, &uses->items[0]);
    for (size_t i = 1; i < config->routing.route_count; i++)
        note_weaker_fallback(config, &uses->items[i], &primary);
    note_single_provider(config);
}
