#include "config/capabilities.h"

static local_capabilities read_capabilities(const value *given) {
    const value *reasoning = value_member(given, "reasoning");
    local_capabilities declared = {.reasons = value_is_boolean(reasoning, true),
                                   .does_not_reason = value_is_boolean(reasoning, false),
                                   .family = value_text(value_member(given, "family"))};
    size_t mode = 0;
    declared.has_mode =
        str_among(value_text(value_member(given, "reasoning_mode")), REASONING_MODE_NAMES, &mode);
    declared.mode = (reasoning_mode)mode;
    FOR_EACH_VALUE (level, value_member(given, "reasoning_levels")) {
        const monocfg_effort effort = effort_parse(value_text(level));
        if (effort != MONOCFG_EFFORT_UNSET)
            declared.levels |= LADDER_STEP(effort);
    }
    FOR_EACH_VALUE (name, value_member(given, "advertised_capabilities"))
        declared.advertises_reasoning |=
            str_is(value_text(name), "thinking") || str_is(value_text(name), "reasoning");
    return declared;
}

static void report_idle(checker *check, local_type type, const value *given,
                        const local_capabilities *declared) {
    const value *idle = value_member(given, declared->has_mode ? "reasoning_mode" : "reasoning_levels");
    if (!idle || value_is_invalid(idle) || (declared->has_mode && declared->mode == REASONING_NONE))
        return;
    finding draft = value_finding(check->memory, RULE_IGNORED_VALUE, idle);
    const char *subject = value_subject(check->memory, idle);
    if (type == LOCAL_OLLAMA && !declared->does_not_reason) {
        /* With `reasoning: true` the model does reason, only not by these levels. */
        draft.severity = declared->reasons ? MONOCFG_SEVERITY_NOTE : MONOCFG_SEVERITY_WARNING;
        if (!declared->has_mode && checker_lacks(check, given, "reasoning_mode"))
            findings_add(check->found, draft,
                         "%s does nothing on ollama without a mode. Add \"reasoning_mode\": \"effort\".",
                         subject);
    } else if (declared->does_not_reason || checker_lacks(check, given, "reasoning")) {
        findings_add(
            check->found, draft,
            "%s does nothing, because the model counts as one that does not reason. Set \"reasoning\": true.",
            subject);
    }
}

void capabilities_declare(checker *check, declared_provider *provider, const value *model) {
    static const char members[][6] = {"name", "alias"};
    const value *given = value_member(model, "capabilities");
    const local_capabilities declared = read_capabilities(given);
    if (provider->type != LOCAL_NONE)
        report_idle(check, provider->type, given, &declared);
    provider->broken |= value_is_invalid(given) || !value_text(value_member(model, "name")).data;
    for (size_t i = 0; i < COUNT(members); i++) {
        const str name = value_text(value_member(model, members[i]));
        if (!name.data)
            continue;
        declared_model *entry = ARENA_NEW(check->memory, declared_model, 1);
        *entry = (declared_model){local_model_facts(provider->type, &declared, name),
                                  value_is_boolean(value_member(model, "enabled"), false)};
        map_add(check->memory, &provider->models, name, entry);
    }
}
