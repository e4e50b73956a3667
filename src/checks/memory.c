/* Memory: which settings each mode needs or forbids, and whether the index on disk was built for them. */
#include "checks/agent.h"
#include "checks/machine.h"
#include "config/url.h"
#include "findings/quote.h"
#include "jobs/schedule.h"
#include "os/os.h"

#define SUPERMEMORY_PACKAGE "@mono-agent/memory-supermemory"
#define REBUILD "Stop the agent, and run `mono-agent memory rebuild`."

enum { DEFAULT_DIMENSION = 768 };

static bool has_local_setting(const value *memory) {
    FOR_EACH_VALUE (setting, memory)
        if (!str_among(setting->name, NAMES("backend", "supermemory", "reflection", "migration"), NULL) &&
            value_is_filled(setting))
            return true;
    return false;
}

static bool is_written(const value *item) {
    return item->from != NULL || value_is_filled(item);
}

static bool is_url_without_user(const value *address) {
    http_url url;
    return url_parse(address->text, &url) && !url.has_user;
}

// clang-format off
#define NOT_IN_MODE(mode, condition, modes) \
    {REFUSED, {condition, IS("mode", mode)}, \
     .problem = "is set, which the mode \"" mode "\" does not allow", \
     .advice = "Remove it, or set memory.mode to " modes "."}
#define NEEDED_BY(section, mode, what) \
    {REFUSED, {IS_UNSET(section), IS("mode", mode)}, \
     .problem = "is not set, although the mode \"" mode "\" needs it", .advice = what}
#define ONLY_AGENT_HOST(path) \
    {REFUSED, {IS_SET(path), IS("llm.provider", "ollama"), IS("mode", "bujo")}, \
     .problem = "is set, which the provider \"ollama\" does not allow", \
     .advice = "Remove it, or use the provider \"agent-host\"."}

#define FORMER(path) \
    {RULE_NO_EFFECT, OUTCOME_NOTE, {MEETS(path, is_written)}, \
     .problem = "has no effect, since memory.consolidation replaced it", .advice = "Remove it."}

static const key_rule FORMER_RULES[] = {FORMER("reflection"), FORMER("migration")};

static const key_rule LOCAL_RULES[] = {
    {REFUSED, {IS_UNSET("path"), MEETS("", has_local_setting)},
     .problem = "is not set, although memory has other settings",
     .advice = "Name a folder to keep it in."},
    NOT_IN_MODE("lite", MEETS("embeddings", is_written), "\"journal\" or \"bujo\""),
    NOT_IN_MODE("lite", IS_SET("llm"), "\"bujo\""),
    NOT_IN_MODE("lite", IS_SET("consolidation"), "\"bujo\""),
    NOT_IN_MODE("journal", IS_SET("llm"), "\"bujo\""),
    NOT_IN_MODE("journal", IS_SET("consolidation"), "\"bujo\""),
    NEEDED_BY("embeddings", "journal", "Give it at least a provider."),
    NEEDED_BY("embeddings", "bujo", "Give it at least a provider."),
    NEEDED_BY("llm.model", "bujo", "Name the model that writes the notes."),
    {REFUSED, {IS("writeMode", "capture"), IS_NOT("mode", "bujo")},
     .problem = "is \"capture\", which only the mode \"bujo\" can do",
     .advice = "Change memory.mode, or write \"append-host-summary\"."},
    {REFUSED, {IS_SET("llm.endpoint"), IS("llm.provider", "agent-host")},
     .problem = "is set, which the provider \"agent-host\" does not allow", .advice = "Remove it."},
    ONLY_AGENT_HOST("llm.trace"),
    ONLY_AGENT_HOST("llm.timeoutMs"),
    {REFUSED, {IS_UNSET("supermemory.baseUrl"), IS_SET("supermemory")},
     .problem = "is not set, although its section has other settings",
     .advice = "Set it, or remove the section."},
};

#define NOT_FOR_SUPERMEMORY(path) \
    {NO_EFFECT, {IS_SET(path)}, \
     .problem = "is set, but mono-agent ignores it with the backend \"supermemory\"", \
     .advice = "Remove it."}

static const key_rule SUPERMEMORY_RULES[] = {
    {REFUSED, {IS_UNSET("supermemory.baseUrl")},
     .problem = "is not set, although the backend is \"supermemory\"",
     .advice = "Give the URL of the service."},
    {REFUSED, {FAILS("supermemory.baseUrl", is_url_without_user)},
     .problem = "is not an http or https URL without a user",
     .advice = "Give the service's address, and name its key in apiKeyEnv."},
    NOT_FOR_SUPERMEMORY("embeddings"),
    NOT_FOR_SUPERMEMORY("llm"),
    NOT_FOR_SUPERMEMORY("consolidation"),
};
// clang-format on

/* A named variable hides apiKey. While variables set keys, it is looked up when the config is loaded. */
static void check_embeddings_key(monocfg *config, const value *embeddings) {
    arena *memory = &config->memory;
    const value *naming = value_at(embeddings, "apiKeyEnv"), *given = value_at(embeddings, "apiKey");
    const bool is_openai = str_is(text_in_force(embeddings, "provider"), "openai");
    const bool from_variables = RELEASES[config->release].core_variables;
    if (value_is_filled(naming)) {
        const bool refuses = is_openai && from_variables;
        if (!named_variable_text(config, naming).data)
            value_report(config, RULE_MISSING_SECRET, refuses ? OUTCOME_REFUSES : OUTCOME_RUNS, naming,
                         refuses ? "is not set as a variable"
                                 : "is not set as a variable, so mono-agent cannot make embeddings",
                         "Set it in .env.");
    } else if (is_openai && !value_is_filled(given) && !value_is_invalid(given) &&
               !value_is_invalid(naming)) {
        const finding draft = finding_below(memory, from_variables ? RULE_MISSING_SECRET : RULE_START_REFUSED,
                                            embeddings, "apiKeyEnv");
        outcome_report(config, OUTCOME_REFUSES, draft,
                       "Name the key's variable in apiKeyEnv; OPENAI_API_KEY is not looked at by itself.",
                       "The embeddings from \"openai\" have no API key");
    }
}

static void check_consolidation(monocfg *config, const value *expression) {
    if (!value_is_filled(expression))
        return;
    arena *memory = &config->memory;
    const schedule parsed = schedule_parse(memory, expression->text);
    if (parsed.validity == SCHEDULE_DISPUTED)
        value_report(
            config, RULE_START_REFUSED, OUTCOME_RUNS, expression,
            arena_format(memory, "some installations of mono-agent do not accept (%s)", parsed.problem),
            NULL);
    else if (parsed.validity == SCHEDULE_INVALID || parsed.hashed)
        value_report(
            config, REFUSED, expression,
            arena_format(memory, "is not a valid schedule (%s)",
                         parsed.validity == SCHEDULE_INVALID ? parsed.problem : "H cannot be used here"),
            "It is checked even while consolidation is off.");
}

/* "journal, ollama:nomic-embed-text:v1.5, 768 dimensions" */
static const char *index_description(arena *memory, str mode, str model, double dimension) {
    if (!model.data)
        return abridge(memory, mode);
    return arena_format(memory, "%s, %s, %.0f dimensions", abridge(memory, mode), abridge(memory, model),
                        dimension);
}

static str embedding_model(arena *memory, const value *embeddings) {
    static const char *const providers[] = {"ollama", "lmstudio", "openai", NULL};
    static const char *const defaults[] = {"nomic-embed-text:v1.5", "text-embedding-nomic-embed-text-v1.5",
                                           "text-embedding-3-small"};
    size_t provider;
    if (!value_is_filled(embeddings) ||
        !str_among(text_in_force(embeddings, "provider"), providers, &provider))
        return (str){0};
    str model = text_in_force(embeddings, "model");
    if (!model.length)
        model = str_from(defaults[provider]);
    return str_from(arena_format(memory, "%s:%.*s", providers[provider], (int)model.length, model.data));
}

static void compare_index(monocfg *config, const value *section, const node *active) {
    arena *memory = &config->memory;
    const value *dim = value_at(section, "embeddings.dim");
    const node *built_dim = node_member(active, "dimension");
    const str mode = text_in_force(section, "mode"), built_mode = node_text(node_member(active, "tier"));
    const str model = embedding_model(memory, value_at(section, "embeddings"));
    const str built_model = node_text(node_member(active, "embeddingModel"));
    const double dimension = value_has_kind(dim, NODE_NUMBER) ? dim->number : (double)DEFAULT_DIMENSION;
    const double built_dimension = built_dim && built_dim->kind == NODE_NUMBER ? built_dim->number : 0;
    if (!str_equal(mode, built_mode) || !str_equal(model, built_model) ||
        (model.data && dimension != built_dimension))
        outcome_report(config, OUTCOME_REFUSES,
                       finding_below(memory, RULE_MACHINE_NOT_READY, section, "path"), REBUILD,
                       "The memory's index was built for other settings (%s) than these (%s)",
                       index_description(memory, built_mode, built_model, built_dimension),
                       index_description(memory, mode, model, dimension));
}

static void check_index(monocfg *config, const value *section, const value *folder) {
    arena *memory = &config->memory;
    const str path = arena_copy(memory, str_trim(folder->text));
    if (agent_file_exists(config,
                          str_from(arena_format(memory, "%s/.first-run-memory-initializing", path.data)))) {
        value_report(config, RULE_MACHINE_NOT_READY, OUTCOME_REFUSES, folder,
                     "`mono-agent init` left half made",
                     "Look at what is in the folder, and then remove it.");
        return;
    }
    const str manifest = str_from(arena_format(memory, "%s/.index/manifest.json", path.data));
    const named_file file = named_file_read(config, manifest);
    const node *active = node_member(named_file_json(memory, &file), "active");
    if (node_text(node_member(active, "tier")).data)
        compare_index(config, section, active);
    else if (agent_file_exists(config, manifest))
        value_report(config, RULE_MACHINE_NOT_READY, OUTCOME_REFUSES, folder,
                     "has an .index/manifest.json that cannot be read", REBUILD);
    else if (!str_is(text_in_force(section, "mode"), "lite"))
        value_report(config, RULE_MACHINE_NOT_READY, OUTCOME_REFUSES, folder, "has no index yet",
                     "Run `mono-agent memory rebuild` to build one.");
    const int error = folder_write_error(config, path);
    if (error)
        value_report(config, RULE_MACHINE_NOT_READY, OUTCOME_RUNS, folder,
                     arena_format(memory, "cannot be written to (%s), so mono-agent cannot keep any memory",
                                  os_error_text(error)),
                     NULL);
}

static void check_supermemory_package(monocfg *config, const value *backend) {
    arena *memory = &config->memory;
    const char *wanted = config->installed.version;
    if (!wanted)
        wanted = arena_format(memory, "%s.0", RELEASES[config->release].name);
    str version = {0};
    const package_state state = package_find(config, STR(SUPERMEMORY_PACKAGE), true, &version);
    if (state == PACKAGE_ABSENT || (state == PACKAGE_FOUND && !str_is(version, wanted)))
        value_report(config, RULE_MACHINE_NOT_READY, OUTCOME_REFUSES, backend,
                     state == PACKAGE_ABSENT ? "needs a package that is not installed"
                                             : "needs another version of its package",
                     arena_format(memory, "Run `npm install " SUPERMEMORY_PACKAGE "@%s`.", wanted));
}

void check_memory(monocfg *config, const checker *check) {
    const value *section = value_at(config->root, "memory"), *backend = value_at(section, "backend");
    if (!value_has_kind(section, NODE_OBJECT) || value_is_invalid(backend))
        return;
    KEY_RULES_CHECK(config, check, section, FORMER_RULES);
    if (str_is(value_text(backend), "supermemory")) {
        KEY_RULES_CHECK(config, check, section, SUPERMEMORY_RULES);
        check_optional_key(config, value_at(section, "supermemory.apiKeyEnv"));
        if (sees_machine(config))
            check_supermemory_package(config, backend);
        return;
    }
    const size_t errors = config->found.counts[MONOCFG_SEVERITY_ERROR];
    KEY_RULES_CHECK(config, check, section, LOCAL_RULES);
    const value *folder = value_at(section, "path"), *embeddings = value_at(section, "embeddings");
    if (value_is_filled(embeddings))
        check_embeddings_key(config, embeddings);
    const str mode = text_in_force(section, "mode");
    if (str_is(mode, "bujo"))
        check_consolidation(config, value_at(section, "consolidation.cron"));
    /* The index can only be judged, or built, once the settings are sound. */
    if (sees_machine(config) && value_is_filled(folder) && mode.length &&
        config->found.counts[MONOCFG_SEVERITY_ERROR] == errors)
        check_index(config, section, folder);
}
