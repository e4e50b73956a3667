/* Says why a model cannot be called or an effort does not fit it, and what mono-agent does about that. */
#include "config/model_findings.h"

#include "findings/quote.h"

static bool stops_start(const model_use *use) {
    return use->kind <= USE_SUBAGENT_CHOICE;
}

/* Ends the first sentence of a finding about a model that cannot be called. */
static const char *consequence(const monocfg *config, const model_use *use) {
    if (use->kind == USE_SWITCHED_OFF)
        return "so it would fail if this were switched on";
    if (use->kind == USE_ON_DEMAND)
        return "so mono-agent starts, and then fails each time it calls this model";
    return config->found.agent_config ? "so mono-agent refuses to start" : "so it cannot be called";
}

/* The same, for what is only missing from our catalog. */
static const char *consequence_if_unlisted(const monocfg *config, const model_use *use) {
    if (config->release_is_newer)
        return "so it works only if the newer mono-agent that is installed has it";
    return config->found.agent_config ? consequence(config, use) : "so it works only if your host has it";
}

/* Only a route's fault may be an error of the load. */
static finding draft_about(monocfg *config, rule_id id, const model_use *use) {
    finding draft = value_finding(&config->memory, id, use->model);
    if (use->kind != USE_ROUTE)
        draft.severity = MONOCFG_SEVERITY_WARNING;
    return draft;
}

static finding *report_disabled(monocfg *config, const model_use *use, const declared_provider *provider) {
    arena *memory = &config->memory;
    if (use->kind == USE_SWITCHED_OFF)
        return NULL;
    return findings_add(
        &config->found, draft_about(config, RULE_INVALID_PROVIDER, use),
        "%s is %s, but providers has \"enabled\": false for that %s, %s. Enable it, or choose "
        "another model.",
        value_subject(memory, use->model), value_quote(memory, use->model),
        provider->disabled ? "provider" : "model", consequence(config, use));
}

/* One entry mends every use, so after the first that stops the start no other is reported. */
static finding *report_undeclared(monocfg *config, const model_use *use, str provider) {
    arena *memory = &config->memory;
    if (use->kind == USE_SWITCHED_OFF || map_get(&config->uses.undeclared, provider))
        return NULL;
    if (stops_start(use))
        map_add(memory, &config->uses.undeclared, provider, use->model);
    const char *name = arena_copy(memory, provider).data;
    return findings_add(
        &config->found, draft_about(config, RULE_UNDECLARED_PROVIDER, use),
        "%s uses %s, which has no entry in providers, %s. Add \"providers\": {\"%s\": {}}.",
        value_subject(memory, use->model), name,
        config->found.agent_config ? consequence(config, use) : "so nothing is known of the model", name);
}

/* Whose catalog applies: a release's, or for another host a version of Pi. */
static const char *catalog_owner(monocfg *config) {
    if (config->found.agent_config)
        return arena_format(&config->memory, "mono-agent %s", RELEASES[config->release].name);
    return arena_format(&config->memory, "Pi %s", PI_VERSIONS[config->routing.models.pi]);
}

static finding *report_unknown_provider(monocfg *config, const model_use *use, const model_ref *ref) {
    arena *memory = &config->memory;
    finding draft = draft_about(config, RULE_UNKNOWN_PROVIDER, use);
    const bool secret = value_is_secret(use->model);
    draft.suggestion = secret ? NULL : registry_suggest_provider(memory, &config->routing.models, ref);
    if (use->kind == USE_SWITCHED_OFF)
        draft.severity = MONOCFG_SEVERITY_NOTE;
    else if (config->release_is_newer)
        draft.severity = MONOCFG_SEVERITY_WARNING;
    return findings_add(
        &config->found, draft,
        "%s names the provider %s, which is neither in the catalog of %s nor declared, %s. Mend the name, or "
        "declare it under providers.",
        value_subject(memory, use->model), secret ? SECRET_MASK : quote(memory, ref->provider),
        catalog_owner(config),
        config->release_is_newer ? consequence_if_unlisted(config, use) : consequence(config, use));
}

static const char *how_to_get(monocfg *config, pi_set versions) {
    arena *memory = &config->memory;
    pi_id first = config->routing.models.pi;
    while (!pi_set_has(versions, first))
        first++;
    if (!config->found.agent_config)
        return arena_format(
            memory, "It comes with Pi %s; if your host runs that, write \"pi: %s\" in " SETTINGS_NAME ".",
            PI_VERSIONS[first], PI_VERSIONS[first]);
    const release_id id = pi_set_first_release(versions, config->release, true);
    if (id == RELEASE_COUNT)
        return arena_format(memory,
                            "It comes with Pi %s, which no release up to %s uses. Choose another model.",
                            PI_VERSIONS[first], RELEASES[RELEASE_NEWEST].name);
    return arena_format(
        memory,
        "It comes with mono-agent %s. If you run that or a later release, set it as \"release\" "
        "in " SETTINGS_NAME "; otherwise choose another model.",
        RELEASES[id].name);
}

static finding *report_unlisted(monocfg *config, const model_use *use, const model_ref *ref) {
    arena *memory = &config->memory;
    const model_registry *models = &config->routing.models;
    const pi_set versions = catalog_model_versions(ref->name);
    const char *subject = value_subject(memory, use->model), *model = value_quote(memory, use->model);
    if (pi_set_reaches(versions, models->pi))
        return findings_add(&config->found, value_finding(memory, RULE_NEWER_MODEL, use->model),
                            "%s is %s, which %s does not have yet, %s. %s", subject, model,
                            catalog_owner(config), consequence_if_unlisted(config, use),
                            how_to_get(config, versions));
    finding draft = value_finding(memory, RULE_UNKNOWN_MODEL, use->model);
    draft.suggestion = registry_suggest_model(memory, models, ref);
    return findings_add(&config->found, draft,
                        "%s is %s, which %s %s, %s. Write one that `monocfg models` lists%s.", subject, model,
                        versions ? "is no longer in the catalog of" : "is not in the catalog of",
                        catalog_owner(config), consequence_if_unlisted(config, use),
                        config->found.agent_config ? "" : ", or add it under \"models\" in " SETTINGS_NAME);
}

static finding *report_any_fault(monocfg *config, model_use *use) {
    const model_registry *models = &config->routing.models;
    const model_ref ref = model_ref_split(model_ref_name(use->model->text));
    const declared_provider *provider = map_get(&models->providers, ref.provider);
    use->uncertain = provider && provider->broken;
    if (provider && use->facts.disabled)
        return report_disabled(config, use, provider);
    if (use->uncertain || (use->facts.origin != MODEL_UNKNOWN && use->facts.origin != MODEL_CATALOG_NEWER))
        return NULL;
    const bool listed = registry_lists_provider(models, ref.provider);
    use->uncertain = !listed && models->incomplete;
    if (use->uncertain)
        return NULL;
    if (local_type_implied(ref.provider) != LOCAL_NONE)
        return report_undeclared(config, use, ref.provider);
    finding *made = listed ? report_unlisted(config, use, &ref) : report_unknown_provider(config, use, &ref);
    return config->release_is_newer ? NULL : made;
}

finding *report_unusable_model(monocfg *config, model_use *use) {
    finding *made = report_any_fault(config, use);
    return stops_start(use) ? made : NULL;
}

void report_retired_model(monocfg *config, const model_use *use) {
    arena *memory = &config->memory;
    if (config->depth == CHECK_LOAD || !config->found.agent_config || use->facts.origin != MODEL_CATALOG)
        return;
    const pi_set versions = catalog_model_versions(model_ref_name(use->model->text));
    const release_id without = pi_set_first_release(versions, config->release, false);
    if (without < RELEASE_COUNT)
        findings_add(&config->found, value_finding(memory, RULE_MODEL_RETIRED, use->model),
                     "%s is %s, which mono-agent %s no longer has. Choose another model before you upgrade.",
                     value_subject(memory, use->model), value_quote(memory, use->model),
                     RELEASES[without].name);
}

static const char *runs_at_text(arena *memory, const model_facts *facts, monocfg_effort effort) {
    const monocfg_effort sent = model_runs_at(facts, effort);
    if (sent != MONOCFG_EFFORT_UNSET)
        return arena_format(memory, "runs at %s", monocfg_level_name(sent));
    return arena_format(memory, "is handed to Pi as %s; what that runs at is not known",
                        monocfg_level_name(model_thinking_level(facts, effort)));
}

/* A model with no ladder takes any effort: one that is unknown, and one whose thinking is only on or off. */
static bool is_off_ladder(const model_facts *facts, monocfg_effort effort) {
    return facts->ladder && !ladder_has(facts->ladder, effort);
}

static void report_ultra(monocfg *config, const model_use *use, finding draft) {
    const monocfg_effort sent = model_runs_at(&use->facts, MONOCFG_EFFORT_ULTRA);
    const bool moves = sent != MONOCFG_EFFORT_UNSET && sent != MONOCFG_EFFORT_LOW;
    draft.rule = RULE_EFFORT_ULTRA;
    findings_add(
        &config->found, draft,
        "%s is \"ultra\", which Pi does not have: it runs as low%s%s%s. Write the model's highest level.",
        value_subject(&config->memory, use->effort), moves ? ", which this model takes as " : "",
        moves ? monocfg_level_name(sent) : "",
        RELEASES[config->release].keywords ? ", and no keyword can raise it" : "");
}

static void report_ignored_effort(monocfg *config, const model_use *use) {
    arena *memory = &config->memory;
    findings_add(
        &config->found, value_finding(memory, RULE_EFFORT_IGNORED, use->effort),
        "%s is \"%s\", but %s does not reason, so it runs with thinking off. Remove the effort, or %s.",
        value_subject(memory, use->effort), use->effort->text.data, value_quote(memory, use->model),
        use->facts.origin == MODEL_LOCAL ? "set \"reasoning\": true in the model's capabilities"
                                         : "choose a model that reasons");
}

void report_unfit_effort(monocfg *config, const model_use *use) {
    arena *memory = &config->memory;
    const monocfg_effort effort = effort_parse(value_text(use->effort));
    const model_facts *facts = &use->facts;
    if (use->uncertain || effort == MONOCFG_EFFORT_UNSET)
        return;
    if (facts->reasoning == REASONING_NONE) {
        if (effort != MONOCFG_EFFORT_NONE)
            report_ignored_effort(config, use);
        return;
    }
    if (effort != MONOCFG_EFFORT_ULTRA && !is_off_ladder(facts, effort))
        return;
    finding draft = value_finding(memory, RULE_EFFORT_UNSUPPORTED, use->effort);
    const effort_ladder usable = facts->ladder & LADDER_RANGE(MONOCFG_EFFORT_NONE, MONOCFG_EFFORT_MAX);
    draft.suggestion = monocfg_effort_name(usable ? ladder_nearest(usable, effort) : MONOCFG_EFFORT_MAX);
    if (effort == MONOCFG_EFFORT_ULTRA)
        report_ultra(config, use, draft);
    else
        findings_add(
            &config->found, draft, "%s is \"%s\", which %s does not have, so it %s. Its levels are %s.",
            value_subject(memory, use->effort), use->effort->text.data, value_quote(memory, use->model),
            runs_at_text(memory, facts, effort), ladder_text(memory, facts->ladder, ", "));
}

void report_inherited_effort(monocfg *config, const model_use *use, monocfg_effort effort) {
    arena *memory = &config->memory;
    if (use->uncertain || effort == MONOCFG_EFFORT_UNSET || effort == MONOCFG_EFFORT_ULTRA ||
        !is_off_ladder(&use->facts, effort))
        return;
    finding draft = value_finding(memory, RULE_EFFORT_UNSUPPORTED, use->model);
    draft.severity = MONOCFG_SEVERITY_NOTE;
    findings_add(
        &config->found, draft,
        "%s is %s, which does not have the effort \"%s\" that this subagent takes from its parent, so it "
        "%s. Give the subagent an effort of its own: %s.",
        value_subject(memory, use->model), value_quote(memory, use->model), monocfg_effort_name(effort),
        runs_at_text(memory, &use->facts, effort), ladder_text(memory, use->facts.ladder, ", "));
}
