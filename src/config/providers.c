#include "config/providers.h"

#include "config/capabilities.h"
#include "config/url.h"
#include "findings/quote.h"

static void check_url(checker *check, const value *entry, const value *base_url) {
    arena *memory = check->memory;
    http_url url;
    const char *problem = NULL;
    if (!url_parse(base_url->text, &url)) {
        problem = "is not an http or https URL. Write one such as \"http://localhost:8000/v1\".";
    } else if (!url_host_is_private(url.host)) {
        const bool untrusted = value_is_boolean(value_member(entry, "trustPublicUrl"), false) ||
                               checker_lacks(check, entry, "trustPublicUrl");
        if (untrusted || !url.secure)
            problem =
                arena_format(memory, "would send prompts and keys to a public host%s. %s",
                             url.secure ? "" : ", unencrypted",
                             url.secure  ? "If you trust it, add \"trustPublicUrl\": true."
                             : untrusted ? "Use https and, if you trust it, add \"trustPublicUrl\": true."
                                         : "Use https.");
    }
    if (problem)
        findings_add(check->found, value_finding(memory, RULE_INVALID_PROVIDER, base_url), "%s %s",
                     value_subject(memory, base_url), problem);
}

static void reject_entry(checker *check, const value *at, str id, const char *problem) {
    findings_add(check->found, value_name_finding(check->memory, RULE_INVALID_PROVIDER, at),
                 "The provider %s %s", quote(check->memory, id), problem);
}

static declared_provider *read_entry(checker *check, const model_directory *models, const value *entry,
                                     str id) {
    declared_provider *provider = ARENA_NEW(check->memory, declared_provider, 1);
    const bool named = key_is_any(entry->key);
    const value *type = value_member(entry, "type"), *base_url = value_member(entry, "baseUrl");
    provider->type = type || !named ? local_type_parse(value_text(type)) : local_type_implied(id);
    provider->disabled = value_is_boolean(value_member(entry, "enabled"), false);
    if (provider->type == LOCAL_NONE) {
        const bool untyped = named && checker_lacks(check, entry, "type");
        provider->broken = !untyped || !directory_lists_provider(models, id);
        if (untyped && provider->broken)
            reject_entry(check, entry, id,
                         arena_format(check->memory,
                                      "is not in the catalog, so it needs a type. Set \"type\" to %s.",
                                      list_choices(check->memory, LOCAL_TYPE_NAMES)));
    }
    if (provider->type == LOCAL_OPENAI_COMPAT && checker_lacks(check, entry, "baseUrl"))
        reject_entry(check, entry, id, "is openai_compat, which has no default address. Add a \"baseUrl\".");
    if (value_text(base_url).data)
        check_url(check, entry, base_url);
    const value *declared = value_member(entry, "models");
    provider->broken |= value_is_invalid(declared);
    FOR_EACH_VALUE (model, declared)
        capabilities_declare(check, provider, model);
    return provider;
}

static void declare(checker *check, model_directory *models, const value *entry, const value *named_at,
                    str id) {
    if (map_add(check->memory, &models->providers, id, read_entry(check, models, entry, id)))
        reject_entry(check, named_at, id, "is declared twice. Keep one entry.");
    else
        LIST_PUSH(check->memory, &models->provider_names, id.data);
}

static bool declare_list(checker *check, model_directory *models, const value *list) {
    bool complete = true;
    FOR_EACH_VALUE (entry, list) {
        const value *id = value_member(entry, "id");
        if (value_text(id).data)
            declare(check, models, entry, id, id->text);
        else
            complete = false;
    }
    return complete;
}

bool providers_declare(checker *check, const value *root, model_directory *models) {
    const value *section = value_member(root, "providers");
    const value *list = value_member(section, "local");
    bool complete = list ? !value_is_invalid(list) : checker_lacks(check, root, "providers.local");
    FOR_EACH_VALUE (member, section) {
        if (key_is_any(member->key))
            declare(check, models, member, member, member->name);
        else if (member == list)
            complete &= declare_list(check, models, member);
    }
    return complete;
}
