/* Whether the tools that a config allows can work: their lists, web search, and the sandbox around them. */
#include "checks/agent.h"
#include "checks/exposure.h"
#include "checks/machine.h"
#include "config/policy.h"
#include "config/url.h"
#include "findings/quote.h"

/* The lists */

/* A tool that mono-agent offers only while some setting is on. */
static const struct {
    const char *tool;
    const char *setting;
    bool needs_local_memory;
} NEEDS[] = {
    {"SlackSendMessage", .setting = "slack.enabled"},
    {"TelegramSendMessage", .setting = "telegram.enabled"},
    {"TelegramSendFile", .setting = "telegram.enabled"},
    {"MemoryRecall", .setting = "memory.recallTool.enabled"},
    {"MemoryJournal", "memory.recallTool.enabled", .needs_local_memory = true},
    {"Remember", "memory.rememberTool.enabled", .needs_local_memory = true},
};

/* Why the agent will not get that tool, or NULL. */
static const char *unmet_need(monocfg *config, const tool_policy *policy, size_t row) {
    const value *memory = value_at(config->root, "memory");
    if (str_starts(str_from(NEEDS[row].setting), STR("memory."))) {
        const bool is_remote = str_is(value_text(value_at(memory, "backend")), "supermemory");
        if (!is_remote && !value_at(memory, "path"))
            return "the agent has no memory";
        if (is_remote && NEEDS[row].needs_local_memory)
            return "the backend \"supermemory\" lacks it";
        if (NEEDS[row].needs_local_memory && !tool_policy_allows(policy, str_from(NEEDS[row].tool)))
            return "tools.disallowedTools denies it";
    }
    return is_on(config, NEEDS[row].setting)
               ? NULL
               : arena_format(&config->memory, "%s is not true", NEEDS[row].setting);
}

static void check_listed_tool(monocfg *config, const tool_policy *policy, const value *entry) {
    const tool *listed = tool_find(str_trim(value_text(entry)), MONOCFG_NAMES_MONO_AGENT);
    for (size_t row = 0; listed && row < COUNT(NEEDS); row++) {
        const char *reason =
            strcmp(listed->name, NEEDS[row].tool) == 0 ? unmet_need(config, policy, row) : NULL;
        if (reason)
            outcome_report(config, OUTCOME_RUNS, value_finding(&config->memory, RULE_NO_EFFECT, entry), NULL,
                           "%s is allowed, but mono-agent does not offer it, because %s", listed->name,
                           reason);
    }
}

static void check_lists(monocfg *config, const value *tools) {
    const unique_rule once = {RULE_START_REFUSED, OUTCOME_NO_CHANNEL, .any_case = true};
    const value *allowed = split_at_commas(config, value_at(tools, "allowedTools"));
    unique_rule_check(config, allowed, once);
    unique_rule_check(config, split_at_commas(config, value_at(tools, "disallowedTools")), once);
    if (!value_has_kind(allowed, NODE_ARRAY))
        return;
    if (!value_is_filled(allowed))
        outcome_report(config, OUTCOME_RUNS, value_finding(&config->memory, RULE_NO_EFFECT, allowed),
                       "List the tools that it needs, or \"*\" for all.",
                       "tools.allowedTools is empty, so the agent can only talk");
    const tool_policy policy = policy_agent_tools(config);
    if (!policy.allowed.all)
        FOR_EACH_VALUE (entry, allowed)
            check_listed_tool(config, &policy, entry);
}

/* Web search */

static bool is_local_endpoint(const value *endpoint) {
    http_url url;
    return url_parse(endpoint->text, &url) && !url.secure && url_host_is_local(url.host) && !url.has_user &&
           !url.has_query;
}

static bool differs_from_searxng(const value *endpoint) {
    str a = str_trim(endpoint->text),
        b = str_trim(value_text(value_at(endpoint->parent, "searxng.endpoint")));
    while (str_ends(a, STR("/")))
        a.length--;
    while (str_ends(b, STR("/")))
        b.length--;
    return !str_equal_nocase(a, b);
}

static bool is_origin(const value *address) {
    http_url url;
    return url_parse(address->text, &url) && !url.has_user && !url.has_query && url.path.length <= 1;
}

static bool is_hosted_ollama(const value *address) {
    http_url url;
    return url_parse(address->text, &url) && url.secure && str_equal_nocase(url.host, STR("ollama.com")) &&
           (!url.port.length || str_is(url.port, ":443"));
}

static bool is_own_ollama(const value *address) {
    return !is_hosted_ollama(address);
}

static bool is_trusted_origin(const value *address) {
    http_url url;
    return !url_parse(address->text, &url) || is_hosted_ollama(address) || url_host_is_private(url.host) ||
           (url.secure && value_is_boolean(value_at(address->parent, "trustPublicUrl"), true));
}

// clang-format off
#define LOCAL_ENDPOINT(path) \
    {REFUSED, {FAILS(path, is_local_endpoint)}, \
     .problem = "is not a plain http URL on this machine", \
     .advice = "Use localhost, 127.0.0.1 or [::1], with no user, query or fragment."}

static const key_rule SEARCH_RULES[] = {
    {REFUSED, {IS("backend", "searxng"), IS_UNSET("searxng.endpoint"), IS_UNSET("endpoint")},
     .problem = "is \"searxng\", but there is no endpoint",
     .advice = "Set tools.web.search.searxng.endpoint."},
    LOCAL_ENDPOINT("endpoint"),
    LOCAL_ENDPOINT("searxng.endpoint"),
    {REFUSED, {MEETS("endpoint", differs_from_searxng), IS_SET("endpoint"), IS_SET("searxng.endpoint")},
     .problem = "is not the same as searxng.endpoint", .advice = "Keep only searxng.endpoint."},
    {REFUSED, {FAILS("ollama.baseUrl", is_origin)},
     .problem = "is not a bare origin", .advice = "Give only http or https, the host and the port."},
    {REFUSED, {FAILS("ollama.baseUrl", is_trusted_origin)},
     .problem = "is a public address that is not trusted",
     .advice = "Use https, and set trustPublicUrl to true."},
    {REFUSED, {IS_UNSET("ollama.apiKeyEnv"), MEETS("ollama.baseUrl", is_hosted_ollama)},
     .problem = "is not set, although https://ollama.com needs a key",
     .advice = "Name the key's variable."},
    {REFUSED, {IS_SET("ollama.apiKeyEnv"), MEETS("ollama.baseUrl", is_own_ollama)},
     .problem = "is set, which only https://ollama.com allows",
     .advice = "Remove it, or change baseUrl."},
};
// clang-format on

static void check_key_variable(monocfg *config, const value *naming) {
    if (!value_is_filled(naming) || is_variable_name(naming))
        check_optional_key(config, naming);
    else
        report_bad_variable_name(config, naming, "Give the name of the variable, and not the key.");
}

static void check_web(monocfg *config, const checker *check, const value *web) {
    if (!web)
        return;
    KEY_RULES_CHECK(config, check, value_at(web, "search"), SEARCH_RULES);
    check_key_variable(config, value_at(web, "search.ollama.apiKeyEnv"));
    check_key_variable(config, value_at(web, "search.parallel.apiKeyEnv"));
    check_key_variable(config, value_at(web, "fetch.parallel.apiKeyEnv"));
}

/* The sandbox */

static bool is_host_pattern(const value *entry) {
    const str text = str_trim(entry->text);
    return str_is(text, "::1") ||
           (!str_is(text, "*") && str_find(text, ':') == text.length && str_find(text, '/') == text.length);
}

// clang-format off
static const key_rule ALLOWLIST_RULES[] = {
    {REFUSED, {FAILS("", is_host_pattern)},
     .problem = "is not a host's name",
     .advice = "Write it as \"api.example.com\" or \"*.example.com\", with no scheme or port."},
};
// clang-format on

static bool pattern_covers(str pattern, str host) {
    if (str_starts(pattern, STR("*.")))
        return host.length >= pattern.length && str_ends_nocase(host, str_after(pattern, 1));
    return str_equal_nocase(pattern, host) || (address_is_loopback(pattern) && address_is_loopback(host));
}

static bool allowlist_covers(monocfg *config, const value *sandbox, str host) {
    FOR_EACH_VALUE (entry, split_at_commas(config, value_at(sandbox, "network.allowlist")))
        if (pattern_covers(str_trim(value_text(entry)), host))
            return true;
    return false;
}

static void check_reach(monocfg *config, const value *sandbox, const char *tool_name, str host) {
    const str mode = text_in_force(sandbox, "network.mode");
    const char *advice = "Set sandbox.network.mode to \"allowlist\" and list that host, or deny the tool.";
    bool blocked = str_is(mode, "none") || (str_is(mode, "localhost") && !address_is_loopback(host));
    if (str_is(mode, "allowlist")) {
        advice = "Add that host to sandbox.network.allowlist, or deny the tool.";
        blocked = !allowlist_covers(config, sandbox, host);
    }
    arena *memory = &config->memory;
    if (blocked)
        outcome_report(config, OUTCOME_RUNS, finding_below(memory, RULE_NO_EFFECT, sandbox, "network.mode"),
                       advice, "The sandbox blocks %s, so %s will fail", quote(memory, host), tool_name);
}

static void check_network(monocfg *config, const value *sandbox) {
    const tool_policy policy = policy_agent_tools(config);
    if (is_on(config, "slack.enabled") && tool_policy_allows(&policy, STR("SlackSendMessage")))
        check_reach(config, sandbox, "SlackSendMessage", STR("slack.com"));
    const char *sender =
        tool_policy_allows(&policy, STR("TelegramSendMessage")) ? "TelegramSendMessage" : "TelegramSendFile";
    if (is_on(config, "telegram.enabled") && tool_policy_allows(&policy, str_from(sender))) {
        const str own_server = value_text(value_at(config->root, "telegram.apiRoot"));
        http_url url;
        check_reach(config, sandbox, sender,
                    own_server.data && url_parse(own_server, &url) ? url.host : STR("api.telegram.org"));
    }
    const str bridge = text_in_force(config->root, "interaction.bridge.host");
    if (tool_policy_allows(&policy, STR("AskUser")) && bridge.length)
        check_reach(config, sandbox, "AskUser", bridge);
}

static void check_sandbox(monocfg *config, const checker *check) {
    const value *sandbox = value_at(config->root, "sandbox");
    KEY_RULES_CHECK_EACH(config, check, value_at(sandbox, "network.allowlist"), ALLOWLIST_RULES);
    if (!has_sandbox(config))
        return;
    check_network(config, sandbox);
    if (srt_is_absent(config))
        outcome_report(config, OUTCOME_RUNS,
                       finding_below(&config->memory, RULE_MACHINE_NOT_READY, sandbox, "mode"), INSTALL_SRT,
                       "The sandbox needs srt, which is not on PATH, so mono-agent %s",
                       str_is(value_text(value_at(sandbox, "fallback")), "unsafe-host-process")
                           ? "runs commands outside the sandbox"
                           : "blocks every command");
}

void check_tools(monocfg *config, const checker *check) {
    const value *tools = value_at(config->root, "tools");
    check_lists(config, tools);
    check_web(config, check, value_at(tools, "web"));
    check_sandbox(config, check);
}
