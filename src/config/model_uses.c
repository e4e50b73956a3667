#include "config/model_uses.h"

#include "config/providers.h"
#include "findings/quote.h"

typedef struct {
    checker *check;
    routing *table;
    model_uses *uses;
    bool providers_complete;
} collector;

static void report_unknown_provider(const collector *collect, const model_use *use, const model_ref *ref) {
    arena *memory = collect->check->memory;
    finding draft = value_finding(memory, RULE_UNKNOWN_PROVIDER, use->model);
    const bool secret = value_is_secret(use->model);
    draft.suggestion = secret ? NULL : directory_suggest_provider(memory, &collect->table->models, ref);
    /* mono-agent starts all the same; only that job fails. */
    if (use->kind >= USE_TRIGGER)
        draft.severity = MONOCFG_SEVERITY_NOTE;
    findings_add(
        collect->check->found, draft,
        "%s names the provider %s, which is neither in the catalog nor declared, so it cannot run. Mend "
        "the name, or declare it under providers.",
        value_subject(memory, use->model), secret ? SECRET_MASK : quote(memory, ref->provider));
}

static void check_reachable(const collector *collect, model_use *use, const model_ref *ref) {
    arena *memory = collect->check->memory;
    const model_directory *models = &collect->table->models;
    const declared_provider *provider = map_get(&models->providers, ref->provider);
    if (!provider) {
        const bool listed =
            use->facts.origin != MODEL_UNKNOWN || directory_lists_provider(models, ref->provider);
        use->uncertain = !listed && !collect->providers_complete;
        if (!listed && !use->uncertain && !directory_knows_provider(models, ref->provider))
            report_unknown_provider(collect, use, ref);
        return;
    }
    use->uncertain = provider->broken;
    const declared_model *model = map_get(&provider->models, ref->model);
    if (use->kind < USE_TRIGGER && (provider->disabled || (model && model->disabled)))
        findings_add(
            collect->check->found, value_finding(memory, RULE_INVALID_PROVIDER, use->model),
            "%s is %s, but providers has \"enabled\": false for that %s, so it cannot run. Enable it, or "
            "choose another model.",
            value_subject(memory, use->model), value_quote(memory, use->model),
            provider->disabled ? "provider" : "model");
}

/* `holder` has a model and an effort, or is a bare reference. Returns NULL if it has no valid model. */
static const model_use *add_use(const collector *collect, use_kind kind, const value *holder) {
    const value *model = value_text(holder).data ? holder : value_member(holder, "model");
    if (!value_text(model).data)
        return NULL;
    const model_ref ref = model_ref_split(model_ref_name(model->text));
    model_use use = {kind, model, value_member(holder, "effort"),
                     directory_facts(&collect->table->models, ref.name), false};
    check_reachable(collect, &use, &ref);
    LIST_PUSH(collect->check->memory, collect->uses, use);
    return &collect->uses->items[collect->uses->count - 1];
}

static void add_route(const collector *collect, const value *holder, const value *attempts) {
    arena *memory = collect->check->memory;
    routing *table = collect->table;
    const model_use *use = add_use(collect, USE_ROUTE, holder);
    if (!use)
        return;
    route *added = &table->routes[table->route_count++];
    *added = (route){model_ref_name(use->model->text), effort_parse(value_text(use->effort)),
                     value_has_kind(attempts, NODE_NUMBER) ? (uint32_t)attempts->number : 1, use->facts};
    const route *earlier = map_add(memory, &table->by_model, added->model, added);
    if (earlier)
        findings_add(
            collect->check->found, value_finding(memory, RULE_DUPLICATE_ROUTE, use->model),
            "%s repeats %s from %s, and a model can be on the chain only once. Remove it; to try a model "
            "again, raise its attempts.",
            value_subject(memory, use->model), value_quote(memory, use->model),
            value_subject(memory, collect->uses->items[earlier - table->routes].model));
}

static void add_routes(const collector *collect, const value *root) {
    arena *memory = collect->check->memory;
    const value *runtime = value_member(root, "runtime"), *fallbacks = value_member(runtime, "fallbacks");
    const size_t most = 1 + (value_has_kind(fallbacks, NODE_ARRAY) ? fallbacks->count : 0);
    collect->table->routes = ARENA_NEW(memory, route, most);
    map_reserve(memory, &collect->table->by_model, most);
    const value attempts = value_in_force(root, "runtime.retry.primaryAttempts");
    add_route(collect, runtime, &attempts);
    FOR_EACH_VALUE (fallback, fallbacks)
        add_route(collect, fallback, value_member(fallback, "attempts"));
}

static void add_triggers(const collector *collect, const value *section, const char *list) {
    add_use(collect, USE_TRIGGER, section);
    FOR_EACH_VALUE (trigger, value_member(section, list))
        add_use(collect,
                value_is_boolean(value_member(trigger, "enabled"), false) ? USE_DISABLED_TRIGGER
                                                                          : USE_TRIGGER,
                trigger);
}

void model_uses_read(checker *check, const value *root, routing *table, model_uses *uses) {
    const collector collect = {check, table, uses, providers_declare(check, root, &table->models)};
    for (size_t i = 0; i < check->bad_references.count; i++) {
        const bad_reference *bad = &check->bad_references.items[i];
        findings_suggest(check->found, bad->finding,
                         directory_suggest_reference(check->memory, &table->models, bad->model->text));
    }
    add_routes(&collect, root);
    FOR_EACH_VALUE (choice, value_at(root, "subagents.models"))
        add_use(&collect, USE_SUBAGENT, choice);
    FOR_EACH_VALUE (subagent, value_at(root, "subagents.definitions"))
        add_use(&collect, USE_SUBAGENT, subagent);
    add_triggers(&collect, value_member(root, "cron"), "jobs");
    add_triggers(&collect, value_member(root, "webhook"), "endpoints");
}
