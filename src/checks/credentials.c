/* Whether each provider that the agent calls has credentials, as Pi would look for them. Only their presence
 * is checked: none is tried, and nothing from Pi's auth.json ever reaches a message. */
#include "base/path.h"
#include "checks/agent.h"
#include "checks/machine.h"
#include "findings/quote.h"

#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { STORES_KEY = 1 << 0, STORES_LOGIN = 1 << 1 };
enum { LARGEST_STORE = 1024 * 1024, OTHERS_BITS = 0077, MILLISECONDS = 1000 };

typedef struct {
    const char *id;
    unsigned stores;       /* the kinds of entry in auth.json that it can use */
    const char *variables; /* any one of these serves; those joined by + are needed together */
} provider_credentials;

static const provider_credentials PROVIDERS[] = {
    {"amazon-bedrock", STORES_KEY,
     "AWS_BEARER_TOKEN_BEDROCK AWS_PROFILE AWS_ACCESS_KEY_ID+AWS_SECRET_ACCESS_KEY "
     "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI AWS_CONTAINER_CREDENTIALS_FULL_URI AWS_WEB_IDENTITY_TOKEN_FILE"},
    {"ant-ling", STORES_KEY, "ANT_LING_API_KEY"},
    {"anthropic", STORES_KEY | STORES_LOGIN, "ANTHROPIC_AUTH_TOKEN ANTHROPIC_OAUTH_TOKEN ANTHROPIC_API_KEY"},
    {"azure", STORES_KEY, "AZURE_OPENAI_API_KEY"},
    {"azure-openai-responses", STORES_KEY, "AZURE_OPENAI_API_KEY"},
    {"baseten", STORES_KEY, "BASETEN_API_KEY"},
    {"cerebras", STORES_KEY, "CEREBRAS_API_KEY"},
    {"cloudflare-ai-gateway", STORES_KEY, "CLOUDFLARE_API_KEY+CLOUDFLARE_ACCOUNT_ID+CLOUDFLARE_GATEWAY_ID"},
    {"cloudflare-workers-ai", STORES_KEY, "CLOUDFLARE_API_KEY+CLOUDFLARE_ACCOUNT_ID"},
    {"deepseek", STORES_KEY, "DEEPSEEK_API_KEY"},
    {"fireworks", STORES_KEY, "FIREWORKS_API_KEY"},
    {"github-copilot", STORES_KEY | STORES_LOGIN, "COPILOT_GITHUB_TOKEN"},
    {"google", STORES_KEY, "GEMINI_API_KEY"},
    {"google-vertex", STORES_KEY,
     "GOOGLE_CLOUD_API_KEY GOOGLE_APPLICATION_CREDENTIALS+GOOGLE_CLOUD_PROJECT+GOOGLE_CLOUD_LOCATION "
     "GOOGLE_APPLICATION_CREDENTIALS+GCLOUD_PROJECT+GOOGLE_CLOUD_LOCATION"},
    {"groq", STORES_KEY, "GROQ_API_KEY"},
    {"huggingface", STORES_KEY, "HF_TOKEN"},
    {"kimi-coding", STORES_KEY | STORES_LOGIN, "KIMI_API_KEY"},
    {"meta", STORES_KEY | STORES_LOGIN, "META_API_KEY"},
    {"minimax", STORES_KEY, "MINIMAX_API_KEY"},
    {"minimax-cn", STORES_KEY, "MINIMAX_CN_API_KEY"},
    {"mistral", STORES_KEY, "MISTRAL_API_KEY"},
    {"moonshotai", STORES_KEY, "MOONSHOT_API_KEY"},
    {"moonshotai-cn", STORES_KEY, "MOONSHOT_API_KEY"},
    {"nvidia", STORES_KEY, "NVIDIA_API_KEY"},
    {"openai", STORES_KEY, "OPENAI_API_KEY"},
    {"openai-codex", STORES_LOGIN, ""},
    {"opencode", STORES_KEY, "OPENCODE_API_KEY"},
    {"opencode-go", STORES_KEY, "OPENCODE_API_KEY"},
    {"openrouter", STORES_KEY | STORES_LOGIN, "OPENROUTER_API_KEY"},
    {"qwen-token-plan", STORES_KEY, "QWEN_TOKEN_PLAN_API_KEY"},
    {"qwen-token-plan-cn", STORES_KEY, "QWEN_TOKEN_PLAN_CN_API_KEY"},
    {"qwen-token-plan-individual", STORES_KEY, "QWEN_TOKEN_PLAN_API_KEY"},
    {"qwen-token-plan-individual-cn", STORES_KEY, "QWEN_TOKEN_PLAN_CN_API_KEY"},
    {"radius", STORES_KEY | STORES_LOGIN, "RADIUS_API_KEY"},
    {"together", STORES_KEY, "TOGETHER_API_KEY"},
    {"vercel-ai-gateway", STORES_KEY, "AI_GATEWAY_API_KEY"},
    {"xai", STORES_KEY | STORES_LOGIN, "XAI_API_KEY"},
    {"xiaomi", STORES_KEY, "XIAOMI_API_KEY"},
    {"xiaomi-token-plan-ams", STORES_KEY, "XIAOMI_TOKEN_PLAN_AMS_API_KEY"},
    {"xiaomi-token-plan-cn", STORES_KEY, "XIAOMI_TOKEN_PLAN_CN_API_KEY"},
    {"xiaomi-token-plan-sgp", STORES_KEY, "XIAOMI_TOKEN_PLAN_SGP_API_KEY"},
    {"zai", STORES_KEY, "ZAI_API_KEY"},
    {"zai-coding-cn", STORES_KEY, "ZAI_CODING_CN_API_KEY"},
};

/* Providers that later releases give more ways to log in. */
static const struct {
    release_id since;
    provider_credentials row;
} LATER_PROVIDERS[] = {
    {RELEASE_0_25, {"openai", STORES_KEY | STORES_LOGIN, "OPENAI_API_KEY"}},
    {RELEASE_0_26,
     {"anthropic", STORES_KEY | STORES_LOGIN,
      "ANTHROPIC_AUTH_TOKEN ANTHROPIC_OAUTH_TOKEN ANTHROPIC_API_KEY "
      "ANTHROPIC_FEDERATION_RULE_ID+ANTHROPIC_ORGANIZATION_ID+ANTHROPIC_IDENTITY_TOKEN_FILE"}},
};

typedef struct {
    monocfg *config;
    map declared; /* of value: the config's providers, by id */
    map seen;     /* the ids that have been checked */
    bool store_is_read;
    bool store_is_broken; /* then Pi gives no credentials at all */
    const node *store;    /* NULL if there is none */
} credential_search;

static const provider_credentials *provider_row(str id, release_id in_release) {
    for (size_t i = 0; i < COUNT(LATER_PROVIDERS); i++)
        if (in_release >= LATER_PROVIDERS[i].since && str_is(id, LATER_PROVIDERS[i].row.id))
            return &LATER_PROVIDERS[i].row;
    for (size_t i = 0; i < COUNT(PROVIDERS); i++)
        if (str_is(id, PROVIDERS[i].id))
            return &PROVIDERS[i];
    return NULL;
}

/* Why mono-agent's own `validate` does not trust the store, or NULL. Pi reads it all the same. */
static const char *store_doubt(const named_file *file) {
    struct stat status;
    if (file->is_link)
        return "is a symbolic link";
    if (stat(file->path, &status) != 0)
        return NULL;
    if (status.st_mode & OTHERS_BITS)
        return "is open to other users";
    if (status.st_uid != getuid())
        return "belongs to another user";
    if (status.st_nlink > 1)
        return "has a second hard link";
    return status.st_size > LARGEST_STORE ? "is larger than 1 MiB" : NULL;
}

static void read_store(credential_search *search) {
    monocfg *config = search->config;
    arena *memory = &config->memory;
    search->store_is_read = true;
    const value setting = value_in_force(config->root, "providers.piAuthPath");
    str name = value_text(&setting);
    if (str_starts(name, STR("~/")))
        name = config->home ? str_from(path_join(memory, config->home, str_after(name, 2))) : (str){0};
    if (!name.length)
        return;
    const named_file file = named_file_read(config, name);
    if (file.state == NAMED_ABSENT)
        return;
    search->store = named_file_json(memory, &file);
    search->store_is_broken = !search->store || search->store->kind != NODE_OBJECT;
    const finding draft = finding_at(config, RULE_MACHINE_NOT_READY, "providers.piAuthPath");
    const char *shown = quote(memory, str_from(file.path));
    if (search->store_is_broken)
        outcome_report(config, OUTCOME_RUNS, draft, "Move it away, and log in again.",
                       "The credential store %s %s, so Pi gives no provider its credentials", shown,
                       file.state == NAMED_TEXT ? "is not a JSON object" : named_file_problem(memory, &file));
    else if (store_doubt(&file))
        outcome_report(config, OUTCOME_RUNS, draft, "Keep it as a plain file of your own, after `chmod 600`.",
                       "The credential store %s %s, so mono-agent warns of it", shown, store_doubt(&file));
}

/* In place of the file that this variable names, Google's library takes the one that gcloud writes. */
static bool has_default_file(monocfg *config, str name) {
    return config->home && str_is(name, "GOOGLE_APPLICATION_CREDENTIALS") &&
           access(path_join(&config->memory, config->home,
                            STR(".config/gcloud/application_default_credentials.json")),
                  F_OK) == 0;
}

static bool all_are_set(monocfg *config, str names) {
    for (str name; str_split(&names, '+', &name);)
        if (!variable_text(config, name).data && !has_default_file(config, name))
            return false;
    return true;
}

static bool variables_serve(monocfg *config, const provider_credentials *row) {
    for (str rest = str_from(row->variables), names; str_split(&rest, ' ', &names);) {
        if (!all_are_set(config, names))
            continue;
        for (str name; str_split(&names, '+', &name);)
            note_if_only_exported(config, name, NULL);
        return true;
    }
    return false;
}

static bool has_expired(const node *entry) {
    const node *expires = node_member(entry, "expires");
    return str_is(node_text(node_member(entry, "type")), "oauth") && expires &&
           expires->kind == NODE_NUMBER && expires->number < (double)time(NULL) * (double)MILLISECONDS;
}

/* What is wrong with a stored login, or NULL. One that can be refreshed serves, however old. */
static const char *login_problem(const node *entry) {
    if (member_has_text(entry, "refresh"))
        return NULL;
    if (!member_has_text(entry, "access"))
        return "has a stored login with no token";
    return has_expired(entry) ? "has a stored login that has expired" : NULL;
}

/* Why a provider of the catalog has no credentials, or NULL. A stored entry wins over the variables. */
static const char *catalog_problem(credential_search *search, const provider_credentials *row) {
    if (!search->store_is_read)
        read_store(search);
    if (search->store_is_broken)
        return "has no credentials while the store is broken";
    const node *entry = node_member(search->store, row->id);
    const str type = node_text(node_member(entry, "type"));
    if (str_is(type, "oauth") && (row->stores & STORES_LOGIN))
        return login_problem(entry);
    if (entry && !(str_is(type, "api_key") && (row->stores & STORES_KEY)))
        return "has a stored entry of a type that it cannot use";
    return member_has_text(entry, "key") || variables_serve(search->config, row) ? NULL
                                                                                 : "has no credentials";
}

static const char *login_advice(arena *memory, const provider_credentials *row) {
    buffer advice = {.memory = memory};
    buffer_format(&advice, "Run `mono-agent auth login %s`", row->id);
    str rest = str_from(row->variables), first = str_slice(rest, 0, str_find(rest, ' ')), name;
    while (str_split(&rest, ' ', &name))
        if (str_ends(name, STR("_API_KEY")))
            first = name;
    for (const char *lead = ", or set "; first.length && str_split(&first, '+', &name); lead = " and ")
        buffer_format(&advice, "%s%.*s", lead, (int)name.length, name.data);
    buffer_puts(&advice, row->variables[0] ? " in .env." : "; it takes no API key.");
    return buffer_string(&advice);
}

/* These two return whether calls to the provider lack credentials. */
static bool check_catalog_provider(credential_search *search, const provider_credentials *row,
                                   const value *model) {
    monocfg *config = search->config;
    const finding draft = value_finding(&config->memory, RULE_NO_CREDENTIALS, model);
    const char *problem = catalog_problem(search, row);
    if (problem)
        outcome_report(config, OUTCOME_NOTE, draft, login_advice(&config->memory, row),
                       "The provider %s %s, so calls to it will fail", row->id, problem);
    else if (has_expired(node_member(search->store, row->id)))
        outcome_report(config, OUTCOME_NOTE, draft, "If that fails, log in again.",
                       "The stored login for %s has expired, so mono-agent will try to refresh it", row->id);
    return problem != NULL;
}

static bool check_provider(credential_search *search, str id, const value *model) {
    const value *entry = map_get(&search->declared, id), *naming = value_at(entry, "apiKeyEnv");
    if (value_is_filled(value_at(entry, "apiKey")) ||
        (value_is_filled(naming) && named_variable_text(search->config, naming).data))
        return false;
    const provider_credentials *row =
        value_at(entry, "type") ? NULL : provider_row(id, search->config->release);
    if (row)
        return check_catalog_provider(search, row, model);
    check_optional_key(search->config, naming);
    return value_is_filled(naming);
}

static void check_model(credential_search *search, const value *model) {
    arena *memory = &search->config->memory;
    model_ref ref;
    if (!value_text(model).data || model_ref_parse(str_trim(model->text), &ref) != REF_VALID)
        return;
    if (!map_add(memory, &search->seen, ref.provider, model) && check_provider(search, ref.provider, model))
        map_add(memory, &search->config->providers_without_credentials, ref.provider, model);
}

void check_credentials(monocfg *config) {
    arena *memory = &config->memory;
    credential_search search = {.config = config};
    FOR_EACH_VALUE (entry, value_at(config->root, "providers"))
        map_add(memory, &search.declared, entry->name, entry);
    FOR_EACH_VALUE (entry, value_at(config->root, "providers.local"))
        map_add(memory, &search.declared, str_trim(value_text(value_at(entry, "id"))), entry);
    for (size_t i = 0; i < config->uses.count; i++)
        if (config->uses.items[i].kind <= USE_MEMORY)
            check_model(&search, config->uses.items[i].model);
    for (size_t i = 0; i < config->variables.list.count; i++) {
        const layer *from = &config->variables.list.items[i]->from;
        if (from->key)
            note_if_only_exported(config, str_from(from->place.variable), NULL);
    }
}
