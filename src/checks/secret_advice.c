/* Advice on secrets that stand in the config. */
#include "checks/advice.h"
#include "config/url.h"

static const char *where_secret_belongs(arena *memory, const value *secret) {
    if (secret->key->variable)
        return arena_format(memory, "Set %s instead.", secret->key->variable);
    const char *by_name = arena_format(memory, "%sEnv", secret->key->name);
    const key *sibling = key_child(secret->parent->key, str_from(by_name));
    return sibling && !key_is_any(sibling)
               ? arena_format(memory, "Put it in a variable, and name that in %s.", by_name)
               : "Move it to the environment.";
}

static void advise_on_secret(monocfg *config, const value *item) {
    http_url url;
    if (item->key->secret ? str_trim(item->text).length > 0 : url_parse(item->text, &url) && url.has_password)
        findings_add(&config->found, value_finding(&config->memory, RULE_INLINE_SECRET, item),
                     "%s holds a secret, which anyone who can read the file can use. %s",
                     value_subject(&config->memory, item), where_secret_belongs(&config->memory, item));
}

void advise_on_secrets(monocfg *config, const checker *check) {
    for (size_t i = 0; i < check->secrets.count; i++)
        advise_on_secret(config, check->secrets.items[i]);
}
