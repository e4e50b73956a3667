/* Reads each entry under `providers`: its address, its models and what they can do. */
#include "config/model_uses.h"

#include "config/other_releases.h"
#include "config/url.h"
#include "findings/quote.h"

static local_capabilities read_capabilities(const value *given) {
    const value *reasoning = value_at(given, "reasoning");
    local_capabilities declared = {.reasons = value_is_boolean(reasoning, true),
                                   .does_not_reason = value_is_boolean(reasoning, false),
                                   .family = value_text(value_at(given, "family"))};
    size_t mode = 0;
    declared.has_mode = str_among(value_text(value_at(given, "reasoning_mode")), REASONING_MODE_NAMES, &mode);
    declared.mode = (reasoning_mode)mode;
    FOR_EACH_VALUE (level, value_at(given, "reasoning_levels")) {
        const monocfg_effort effort = effort_parse(value_text(level));
        if (effort != MONOCFG_EFFORT_UNSET)
            declared.levels |= LADDER_STEP(effort);
    }
    FOR_EACH_VALUE (name, value_at(given, "advertised_capabilities"))
        declared.advertises_reasoning |=
            str_is(value_text(name), "thinking") || str_is(value_text(name), "reasoning");
    return declared;
}

/* A capability that is mistyped, or was skipped as bad, has a finding of its own. */
static bool is_left_out(const checker *check, const value *given, const char *name) {
    return !node_member(given->node, name) && checker_lacks(check, given, name);
}

static void report_unused_levels(checker *check, local_type type, const value *given,
                                 const local_capabilities *declared) {
    const value *unused = value_at(given, declared->has_mode ? "reasoning_mode" : "reasoning_levels");
    if (!unused || value_is_invalid(unused) || (declared->has_mode && declared->mode == REASONING_NONE))
        return;
    finding draft = value_finding(check->memory, RULE_IGNORED_VALUE, unused);
    const char *subject = value_subject(check->memory, unused);
    if (type == LOCAL_OLLAMA && !declared->does_not_reason) {
        /* With `reasoning: true` the model does reason, only not by these levels. */
        draft.severity = declared->reasons ? MONOCFG_SEVERITY_NOTE : MONOCFG_SEVERITY_WARNING;
        if (!declared->has_mode && is_left_out(check, given, "reasoning_mode"))
            findings_add(check->found, draft,
                         "%s does nothing on ollama without a mode. Add \"reasoning_mode\": \"effort\".",
                         subject);
    } else if (declared->does_not_reason || is_left_out(check, given, "reasoning")) {
        findings_add(
            check->found, draft,
            "%s does nothing, because the model counts as one that does not reason. Set \"reasoning\": true.",
            subject);
    }
}

/* Zero unless it is a number that can count tokens. */
static uint32_t token_count(const value *given) {
    const bool fits = value_has_kind(given, NODE_NUMBER) && given->number >= 1 && given->number <= UINT32_MAX;
    return fits ? (uint32_t)given->number : 0;
}

static double price(const value *given) {
    return value_has_kind(given, NODE_NUMBER) ? given->number : 0;
}

static model_details read_details(const value *model) {
    const value *given = value_at(model, "capabilities"), *vision = value_at(given, "vision");
    const value *input = value_at(model, "pricing.input_per_million");
    const value *output = value_at(model, "pricing.output_per_million");
    const uint32_t window = token_count(value_at(given, "context_window"));
    return (model_details){.id = value_text(value_at(model, "name")).data,
                           .context_window = window ? window : token_count(value_at(given, "num_ctx")),
                           .max_tokens = token_count(value_at(given, "max_tokens")),
                           .input_cost = price(input),
                           .output_cost = price(output),
                           .has_cost = input || output,
                           .has_input = value_has_kind(vision, NODE_BOOLEAN),
                           .images = value_is_boolean(vision, true)};
}

static void declare_model(checker *check, declared_provider *provider, const value *model) {
    const str names[] = {value_text(value_at(model, "name")), value_text(value_at(model, "alias"))};
    const value *given = value_at(model, "capabilities");
    const local_capabilities declared = read_capabilities(given);
    if (provider->type != LOCAL_NONE)
        report_unused_levels(check, provider->type, given, &declared);
    provider->broken |= value_is_invalid(given) || !names[0].data;
    for (size_t i = 0; i < COUNT(names); i++) {
        if (!names[i].data)
            continue;
        declared_model *entry = ARENA_NEW(check->memory, declared_model, 1);
        *entry =
            (declared_model){local_model_facts(provider->type, &declared, names[i]), read_details(model)};
        entry->facts.disabled = value_is_boolean(value_at(model, "enabled"), false);
        map_add(check->memory, &provider->models, names[i], entry);
    }
}

/* NULL unless it can be the name of a variable, since people paste the key itself there. */
static const char *variable_name(const value *given) {
    const str name = value_text(given);
    for (size_t i = 0; i < name.length; i++)
        if (!ascii_is_alnum(name.data[i]) && name.data[i] != '_')
            return NULL;
    return name.length && !value_is_secret(given) && !find_credentials(name).data ? name.data : NULL;
}

/* NULL if prompts may be sent there. */
static const char *address_problem(const checker *check, const value *entry, str address) {
    http_url url;
    if (!url_parse(address, &url))
        return "is not an http or https URL. Write one such as \"http://localhost:8000/v1\".";
    if (url_host_is_private(url.host))
        return NULL;
    const bool trusted = !value_is_boolean(value_at(entry, "trustPublicUrl"), false) &&
                         !checker_lacks(check, entry, "trustPublicUrl");
    if (url.secure)
        return trusted ? NULL
                       : "would send prompts and keys to a public host. If you trust it, add "
                         "\"trustPublicUrl\": true.";
    return trusted ? "would send prompts and keys to a public host, unencrypted. Use https."
                   : "would send prompts and keys to a public host, unencrypted. Use https and, if you trust "
                     "it, add \"trustPublicUrl\": true.";
}

static void reject_entry(checker *check, const value *at, str id, const char *problem) {
    findings_add(check->found, value_name_finding(check->memory, RULE_INVALID_PROVIDER, at),
                 "The provider %s %s", quote(check->memory, id), problem);
}

/* An entry without a type must name a provider that Pi has. False if no version from this one on does. */
static bool check_built_in(checker *check, const model_registry *models, const value *entry) {
    if (!registry_lists_provider(models, entry->name)) {
        const char *unseen = invisible_advice(check->memory, entry->name);
        reject_entry(check, entry, entry->name,
                     unseen ? arena_format(check->memory, "is not in the catalog. %s", unseen)
                            : arena_format(check->memory,
                                           "is not in the catalog, so it needs a type. Set \"type\" to %s.",
                                           list_choices(check->memory, LOCAL_TYPE_NAMES)));
        return false;
    }
    const release_id since =
        pi_set_first_release(catalog_provider_versions(entry->name), check->release, true);
    if (check->found->agent_config && since > check->release && since < RELEASE_COUNT)
        other_releases_report_newer(check, entry, since, "is a built-in provider", "Remove it");
    return true;
}

static declared_provider *read_entry(checker *check, const model_registry *models, const value *entry,
                                     str id) {
    declared_provider *provider = ARENA_NEW(check->memory, declared_provider, 1);
    const bool named = key_is_any(entry->key);
    const value *type = value_at(entry, "type"), *base_url = value_at(entry, "baseUrl");
    if (type)
        provider->type = local_type_parse(value_text(type));
    else if (named)
        provider->type = local_type_implied(id);
    provider->disabled = value_is_boolean(value_at(entry, "enabled"), false);
    provider->base_url = value_text(base_url);
    provider->api_key_env = variable_name(value_at(entry, "apiKeyEnv"));
    if (provider->type == LOCAL_NONE)
        provider->broken =
            !named || !checker_lacks(check, entry, "type") || !check_built_in(check, models, entry);
    if (provider->type == LOCAL_OPENAI_COMPAT && checker_lacks(check, entry, "baseUrl"))
        reject_entry(check, entry, id, "is openai_compat, which has no default address. Add a \"baseUrl\".");
    const char *problem = provider->base_url.data ? address_problem(check, entry, provider->base_url) : NULL;
    if (problem)
        findings_add(check->found, value_finding(check->memory, RULE_INVALID_PROVIDER, base_url), "%s %s",
                     value_subject(check->memory, base_url), problem);
    const value *declared = value_at(entry, "models");
    provider->broken |= value_is_invalid(declared);
    FOR_EACH_VALUE (model, declared)
        declare_model(check, provider, model);
    return provider;
}

static void declare(checker *check, model_registry *models, const value *entry, const value *named_at,
                    str id) {
    if (map_add(check->memory, &models->providers, id, read_entry(check, models, entry, id)))
        reject_entry(check, named_at, id, "is declared twice. Keep one entry.");
    else
        LIST_PUSH(check->memory, &models->provider_names, id.data);
}

static bool declare_list(checker *check, model_registry *models, const value *list) {
    bool complete = true;
    FOR_EACH_VALUE (entry, list) {
        const value *id = value_at(entry, "id");
        if (value_text(id).data)
            declare(check, models, entry, id, id->text);
        else
            complete = false;
    }
    return complete;
}

void providers_declare(checker *check, const value *root, model_registry *models) {
    const value *section = value_at(root, "providers");
    const value *list = value_at(section, "local");
    bool complete = list ? !value_is_invalid(list) : checker_lacks(check, root, "providers.local");
    FOR_EACH_VALUE (member, section) {
        if (key_is_any(member->key))
            declare(check, models, member, member, member->name);
        else if (member == list)
            complete &= declare_list(check, models, member);
    }
    models->incomplete = !complete;
}
