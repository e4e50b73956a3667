#include "checks/advice.h"
#include "findings/quote.h"

static const char *runs_at_text(arena *memory, const model_facts *facts, monocfg_effort effort) {
    const monocfg_effort sent = model_runs_at(facts, effort);
    if (sent != MONOCFG_EFFORT_UNSET)
        return arena_format(memory, "runs at %s", monocfg_level_name(sent));
    return arena_format(memory, "is handed to Pi as %s; what that runs at is not known",
                        monocfg_level_name(model_thinking_level(facts, effort)));
}

static void advise_on_effort(monocfg *config, const model_use *use) {
    arena *memory = &config->memory;
    const monocfg_effort effort = effort_parse(value_text(use->effort));
    const model_facts *facts = &use->facts;
    const bool reasons = facts->reasoning != REASONING_NONE;
    const bool fits =
        reasons ? effort != MONOCFG_EFFORT_ULTRA && (!facts->ladder || ladder_has(facts->ladder, effort))
                : effort == MONOCFG_EFFORT_NONE;
    if (effort == MONOCFG_EFFORT_UNSET || fits)
        return;
    const char *subject = value_subject(memory, use->effort), *model = value_quote(memory, use->model);
    finding draft = value_finding(memory, RULE_EFFORT_IGNORED, use->effort);
    if (!reasons) {
        findings_add(
            &config->found, draft,
            "%s is \"%s\", but %s does not reason, so it runs with thinking off. Remove the effort, or %s.",
            subject, use->effort->text.data, model,
            facts->origin == MODEL_LOCAL ? "set \"reasoning\": true in the model's capabilities"
                                         : "choose a model that reasons");
        return;
    }
    const effort_ladder usable = facts->ladder & LADDER_RANGE(MONOCFG_EFFORT_NONE, MONOCFG_EFFORT_MAX);
    draft.suggestion = monocfg_effort_name(usable ? ladder_nearest(usable, effort) : MONOCFG_EFFORT_MAX);
    if (effort == MONOCFG_EFFORT_ULTRA) {
        draft.rule = RULE_EFFORT_ULTRA;
        const monocfg_effort sent = model_runs_at(facts, effort);
        const bool moves = sent != MONOCFG_EFFORT_UNSET && sent != MONOCFG_EFFORT_LOW;
        findings_add(
            &config->found, draft,
            "%s is \"ultra\", which Pi does not have: it runs as low%s%s, and no keyword can raise it. Write "
            "the model's highest level.",
            subject, moves ? ", which this model takes as " : "", moves ? monocfg_level_name(sent) : "");
    } else {
        draft.rule = RULE_EFFORT_UNSUPPORTED;
        findings_add(&config->found, draft,
                     "%s is \"%s\", which %s does not have, so it %s. Its levels are %s.", subject,
                     use->effort->text.data, model, runs_at_text(memory, facts, effort),
                     ladder_text(memory, facts->ladder, ", "));
    }
}

static void advise_on_unlisted(monocfg *config, const model_use *use, map *undeclared) {
    arena *memory = &config->memory;
    const model_directory *models = &config->routing.models;
    const model_ref ref = model_ref_split(model_ref_name(use->model->text));
    if (local_type_implied(ref.provider) != LOCAL_NONE) {
        if (use->kind != USE_DISABLED_TRIGGER && !map_add(memory, undeclared, ref.provider, use))
            findings_add(&config->found, value_finding(memory, RULE_UNDECLARED_PROVIDER, use->model),
                         "%s uses %.*s, which has no entry in providers, so mono-agent refuses to start. Add "
                         "\"providers\": {\"%.*s\": {}}.",
                         value_subject(memory, use->model), (int)ref.provider.length, ref.provider.data,
                         (int)ref.provider.length, ref.provider.data);
    } else if (directory_lists_provider(models, ref.provider)) {
        finding draft = value_finding(memory, RULE_UNKNOWN_MODEL, use->model);
        draft.suggestion = directory_suggest_model(memory, models, &ref);
        findings_add(
            &config->found, draft,
            "%s is %s, which is not in the catalog: its effort went unchecked, and mono-agent 0.22 refuses "
            "to start with it. Write one that `monocfg models` lists; if your host does have it, add it "
            "to " SETTINGS_NAME ".",
            value_subject(memory, use->model), value_quote(memory, use->model));
    }
}

void advise_on_models(monocfg *config) {
    arena *memory = &config->memory;
    map undeclared = {0};
    for (size_t i = 0; i < config->uses.count; i++) {
        const model_use *use = &config->uses.items[i];
        if (use->uncertain)
            continue;
        if (use->facts.origin == MODEL_UNKNOWN)
            advise_on_unlisted(config, use, &undeclared);
        if (use->facts.origin == MODEL_CATALOG_NEWER)
            findings_add(
                &config->found, value_finding(memory, RULE_NEWER_MODEL, use->model),
                "%s is %s, which Pi %s does not have yet, so mono-agent 0.22 refuses to start with it. Run "
                "a later release, or choose another model.",
                value_subject(memory, use->model), value_quote(memory, use->model), catalog_pinned_version());
        advise_on_effort(config, use);
    }
}
