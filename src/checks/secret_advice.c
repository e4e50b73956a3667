/* Advice on secrets that stand in the config, and on `${NAME}` written in the hope that it is expanded. */
#include "checks/advice.h"
#include "config/secrets.h"
#include "config/url.h"

static const char *where_secret_belongs(arena *memory, const value *secret, release_id id) {
    if (secrets_names_variable(secret->key))
        return "Put the secret in a variable, and write only that variable's name here.";
    const char *name = key_variable(secret->key, id);
    if (name)
        return arena_format(memory, "Set %s instead.", name);
    const char *by_name = arena_format(memory, "%sEnv", secret->key->name);
    const key *sibling = key_child_in(secret->parent->key, str_from(by_name), id);
    if (sibling && !key_is_any(sibling))
        return arena_format(memory, "Put it in a variable, and name that in %s.", by_name);
    return "Move it to the environment.";
}

static void advise_on_reference(monocfg *config, const value *item) {
    arena *memory = &config->memory;
    findings_add(&config->found, value_finding(memory, RULE_UNEXPANDED_VARIABLE, item),
                 "%s refers to a variable with \"$\", but nothing is expanded, so that text is used as it "
                 "stands. %s",
                 value_subject(memory, item),
                 secrets_names_variable(item->key) ? "Write the variable's name alone."
                                                   : where_secret_belongs(memory, item, config->release));
}

static bool holds_secret(const value *item) {
    http_url url;
    if (item->key->secret || secrets_names_variable(item->key))
        return value_is_secret(item) && str_trim(item->text).length > 0;
    return url_parse(item->text, &url) && url.has_password;
}

void advise_on_secrets(monocfg *config, const checker *check) {
    arena *memory = &config->memory;
    for (size_t i = 0; i < check->secrets.count; i++) {
        const value *item = check->secrets.items[i];
        if (secrets_is_reference(item))
            advise_on_reference(config, item);
        else if (holds_secret(item))
            findings_add(&config->found, value_finding(memory, RULE_INLINE_SECRET, item),
                         "%s holds a secret, which anyone who can read the file can use. %s",
                         value_subject(memory, item), where_secret_belongs(memory, item, config->release));
    }
}
