/* The grammar of a model reference, and the prefixes that early releases used. */
#include "effort/model_ref.h"

#include "base/utf8.h"
#include "findings/quote.h"

/* A prefix with no successor wrapped a whole reference. */
static const struct {
    const char *provider, *successor;
} OLD_PREFIXES[] = {
    {"claude", "anthropic:"},
    {"claude-code", "anthropic:"},
    {"codex", "openai-codex:"},
    {"codex-cli", "openai-codex:"},
    {"vercel", ""},
    {"opencode", ""},
};

static const char *successor_of(const model_ref *ref) {
    for (size_t i = 0; i < COUNT(OLD_PREFIXES); i++) {
        const char *successor = OLD_PREFIXES[i].successor;
        if (str_is(ref->provider, OLD_PREFIXES[i].provider))
            return successor[0] || str_find(ref->model, ':') < ref->model.length ? successor : NULL;
    }
    return NULL;
}

static bool is_provider_name(str name) {
    for (size_t i = 0; i < name.length; i++) {
        const char c = name.data[i];
        if (!ascii_is_alnum(c) && (i == 0 || (c != '.' && c != '_' && c != '-')))
            return false;
    }
    return name.length > 0;
}

static bool is_model_id(str id) {
    if (id.length == 0 || str_trim(id).length != id.length)
        return false;
    while (id.length) {
        const utf8_char next = utf8_decode(id);
        if (next.code == UTF8_INVALID || unicode_is_control(next.code))
            return false;
        id = str_after(id, next.length);
    }
    return true;
}

/* A model is printed and passed on as it is, so it could not be masked. */
static bool holds_credentials(str name) {
    if (str_find(name, '=') < name.length && find_credentials(name).data)
        return true;
    if (str_find(name, '/') == name.length || !str_contains(name, STR("://")))
        return false;
    return str_contains(name, STR("@")) || find_credentials(name).data;
}

model_ref model_ref_split(str name) {
    const size_t colon = str_find(name, ':');
    return (model_ref){name, str_slice(name, 0, colon), str_after(name, colon + (colon < name.length))};
}

ref_problem model_ref_parse(str written, model_ref *out) {
    static const char *const aliases[] = {"haiku", "sonnet", "opus", NULL};
    *out = model_ref_split(model_ref_name(written));
    if (out->provider.length == out->name.length)
        return REF_NO_PROVIDER;
    if (!is_provider_name(out->provider))
        return REF_BAD_PROVIDER;
    if (!is_model_id(out->model))
        return REF_BAD_MODEL;
    if (holds_credentials(out->name) || is_api_key(out->model))
        return REF_CREDENTIALS;
    if (str_is(out->provider, "acp"))
        return REF_ACP;
    if (str_among(out->model, aliases, NULL))
        return REF_ALIAS;
    return successor_of(out) ? REF_OLD_PREFIX : REF_VALID;
}

const char *model_ref_advice(ref_problem problem) {
    static const char *const advice[] = {
        [REF_NO_PROVIDER] = "It names no provider. Write provider:model, as `monocfg models` lists them.",
        [REF_BAD_PROVIDER] = "Write a provider of letters, digits, \".\", \"_\" and \"-\" before the colon.",
        [REF_BAD_MODEL] = "Write an id after the colon, with no space around it and no control character.",
        [REF_CREDENTIALS] =
            "It holds credentials. A key belongs in .env, on a line of its own, and an address in baseUrl.",
        [REF_OLD_PREFIX] = "Its prefix is from an early release. Write Pi's name for the provider.",
        [REF_ACP] = "ACP agents cannot be routes. Write a model that `monocfg models` lists.",
        [REF_ALIAS] = "Aliases are not resolved. Write a full id, as `monocfg models` lists them.",
    };
    return advice[problem];
}

const char *model_ref_modernise(arena *memory, str written) {
    model_ref ref;
    if (model_ref_parse(written, &ref) != REF_OLD_PREFIX)
        return NULL;
    buffer modern = {.memory = memory};
    buffer_puts(&modern, successor_of(&ref));
    buffer_put(&modern, ref.model);
    return model_ref_parse(buffer_view(&modern), &ref) == REF_VALID ? buffer_string(&modern) : NULL;
}
