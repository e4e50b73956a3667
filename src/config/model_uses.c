/* Walks the places where a config names a model, and builds the routes from those under `runtime`. */
#include "config/model_uses.h"

#include "config/model_findings.h"

/* The primary's use, or NULL if it has no valid model. */
static const model_use *primary_use(const monocfg *config) {
    const model_use *first = config->uses.items;
    return first && first->holder == value_at(config->root, "runtime") ? first : NULL;
}

/* `check` is NULL once the load is over. Returns the use as it was added, or NULL if it has no valid model.
 */
static const model_use *add_use(monocfg *config, checker *check, model_use use) {
    if (!value_text(use.model).data) {
        const model_use *primary =
            use.effort && !use.model && use.kind != USE_ROUTE ? primary_use(config) : NULL;
        if (primary)
            report_unfit_effort(config, &(model_use){.model = primary->model,
                                                     .effort = use.effort,
                                                     .facts = primary->facts,
                                                     .uncertain = primary->uncertain});
        return NULL;
    }
    use.facts = registry_facts(&config->routing.models, model_ref_name(use.model->text));
    finding *refusal = report_unusable_model(config, &use);
    if (check)
        checker_raise_later(check, refusal);
    else if (refusal)
        findings_raise(&config->found, refusal);
    report_retired_model(config, &use);
    report_unfit_effort(config, &use);
    LIST_PUSH(&config->memory, &config->uses, use);
    return &config->uses.items[config->uses.count - 1];
}

void model_check(monocfg *config, use_kind kind, const value *model, const value *effort) {
    add_use(config, NULL, (model_use){kind, model ? model->parent : NULL, model, .effort = effort});
}

/* `holder` has a `model`, or is one. A model that is written as an object keeps its members. */
static const model_use *add_holder(monocfg *config, checker *check, use_kind kind, const value *holder) {
    if (!holder)
        return NULL;
    const value *model = value_text(holder).data ? holder : value_at(holder, "model");
    const value *context_1m = value_at(holder, "context1M");
    return add_use(config, check,
                   (model_use){kind, holder, model, value_at(holder, "effort"),
                               .context_1m = context_1m ? context_1m : value_at(model, "context1M")});
}

static void add_route(monocfg *config, checker *check, const value *holder, const value *attempts) {
    arena *memory = &config->memory;
    routing *table = &config->routing;
    const model_use *use = add_holder(config, check, USE_ROUTE, holder);
    if (!use)
        return;
    route *added = &table->routes[table->route_count++];
    *added = (route){model_ref_name(use->model->text), effort_parse(value_text(use->effort)),
                     value_has_kind(attempts, NODE_NUMBER) ? (uint32_t)attempts->number : 1, use->facts};
    const route *earlier = map_add(memory, &table->by_model, added->model, added);
    if (earlier)
        findings_add(
            &config->found, value_finding(memory, RULE_DUPLICATE_ROUTE, use->model),
            "%s repeats %s from %s, and a model can be on the chain only once. Remove it; to try a model "
            "again, raise its attempts.",
            value_subject(memory, use->model), value_quote(memory, use->model),
            value_subject(memory, config->uses.items[earlier - table->routes].model));
}

static void add_routes(monocfg *config, checker *check) {
    const value *runtime = value_at(config->root, "runtime"), *fallbacks = value_at(runtime, "fallbacks");
    const size_t most = 1 + (value_has_kind(fallbacks, NODE_ARRAY) ? fallbacks->count : 0);
    config->routing.routes = ARENA_NEW(&config->memory, route, most);
    map_reserve(&config->memory, &config->routing.by_model, most);
    const value attempts = value_in_force(config->root, "runtime.retry.primaryAttempts");
    add_route(config, check, runtime, &attempts);
    FOR_EACH_VALUE (fallback, fallbacks)
        add_route(config, check, fallback, value_at(fallback, "attempts"));
    add_use(
        config, check,
        (model_use){USE_ON_DEMAND, .model = value_at(runtime, "session.continuity.upkeep.extractionModel")});
}

static bool is_on(const value *section) {
    return value_is_boolean(value_at(section, "enabled"), true);
}

/* The section is itself one job, unless it has a list. */
static void add_jobs(monocfg *config, checker *check, const value *section, const value *list,
                     bool list_runs) {
    add_holder(config, check, !list && is_on(section) ? USE_JOB : USE_SWITCHED_OFF, section);
    FOR_EACH_VALUE (job, list) {
        const bool runs = list_runs && !value_is_boolean(value_at(job, "enabled"), false);
        add_holder(config, check, runs ? USE_JOB : USE_SWITCHED_OFF, job);
    }
}

static void add_subagents(monocfg *config, checker *check, const value *section) {
    FOR_EACH_VALUE (choice, value_at(section, "models"))
        add_holder(config, check, is_on(section) ? USE_SUBAGENT_CHOICE : USE_SWITCHED_OFF, choice);
    FOR_EACH_VALUE (profile, value_at(section, "definitions")) {
        const model_use *use =
            add_holder(config, check, is_on(section) ? USE_ON_DEMAND : USE_SWITCHED_OFF, profile);
        if (use && !use->effort && is_on(section) && primary_use(config))
            report_inherited_effort(config, use, config->routing.routes[0].effort);
    }
}

/* With the provider ollama, memory.llm.model is a bare name, so its key cannot be marked as a reference. */
static void add_memory(monocfg *config, checker *check, const value *section) {
    arena *memory = &config->memory;
    add_use(config, check, (model_use){USE_ON_DEMAND, .model = value_at(section, "capture.reconcileModel")});
    const value *llm = value_at(section, "llm"), *model = value_at(llm, "model");
    if (!str_is(value_text(value_at(llm, "provider")), "agent-host") || !value_text(model).data)
        return;
    model_ref ref;
    const ref_problem problem = model_ref_parse(model->text, &ref);
    if (problem == REF_VALID) {
        const bool unused = str_is(value_text(value_at(section, "backend")), "supermemory");
        add_use(config, check, (model_use){unused ? USE_SWITCHED_OFF : USE_MEMORY, llm, .model = model});
        return;
    }
    finding draft = value_finding(memory, RULE_INVALID_MODEL, model);
    draft.severity = MONOCFG_SEVERITY_WARNING;
    draft.suggestion = registry_suggest_reference(memory, &config->routing.models, model->text);
    checker_raise_later(check, findings_add(&config->found, draft,
                                            "%s is %s, but with the provider agent-host it must be a model "
                                            "reference, so mono-agent refuses to start. %s",
                                            value_subject(memory, model), value_quote(memory, model),
                                            model_ref_advice(problem)));
}

/* Why mono-agent refuses this use's context1M, or NULL. `first` is the first one given for the same model. */
static const char *context_1m_problem(monocfg *config, const model_use *use, const value *first) {
    arena *memory = &config->memory;
    if (first && first->truth != use->context_1m->truth)
        return arena_format(memory, "differs from %s, and a model can have only one setting. Make them agree",
                            value_subject(memory, first));
    const bool refused =
        use->facts.origin == MODEL_LOCAL ||
        (use->facts.origin == MODEL_CATALOG && !config->release_is_newer &&
         !catalog_details(config->routing.models.pi, model_ref_name(use->model->text)).context_1m);
    if (!refused)
        return NULL;
    return arena_format(
        memory,
        "is set for %s, and mono-agent refuses the key, even as false, for any model but some GPT "
        "models of the built-in providers openai and openai-codex. Remove it",
        value_quote(memory, use->model));
}

static void check_context_1m(monocfg *config) {
    arena *memory = &config->memory;
    map given = {0};
    for (size_t i = 0; i < config->uses.count; i++) {
        const model_use *use = &config->uses.items[i];
        if (use->uncertain || !value_has_kind(use->context_1m, NODE_BOOLEAN))
            continue;
        const str name = model_ref_name(use->model->text);
        if (use->context_1m->truth)
            map_add(memory, &config->routing.models.widened, name, use->context_1m);
        const char *problem = context_1m_problem(config, use, map_add(memory, &given, name, use->context_1m));
        if (problem)
            findings_add(&config->found, value_finding(memory, RULE_INVALID_VALUE, use->context_1m), "%s %s.",
                         value_subject(memory, use->context_1m), problem);
    }
}

void models_read(monocfg *config, checker *check) {
    const value *root = config->root, *cron = value_at(root, "cron"), *webhook = value_at(root, "webhook");
    model_registry *models = &config->routing.models;
    *models = registry_for(config->release, config->found.agent_config ? NULL : config->settings->pi,
                           &config->settings->models);
    providers_declare(check, root, models);
    for (size_t i = 0; i < check->bad_references.count; i++) {
        const bad_reference *bad = &check->bad_references.items[i];
        findings_suggest(&config->found, bad->finding,
                         registry_suggest_reference(&config->memory, models, bad->model->text));
    }
    add_routes(config, check);
    add_jobs(config, check, cron, value_at(cron, "jobs"), true);
    add_jobs(config, check, webhook, value_at(webhook, "endpoints"), is_on(webhook));
    add_memory(config, check, value_at(root, "memory"));
    add_subagents(config, check, value_at(root, "subagents"));
    check_context_1m(config);
}
