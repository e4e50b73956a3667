/* The channels through which people and programs reach an agent. One fault keeps a whole channel down. */
#include "checks/agent.h"
#include "checks/exposure.h"
#include "checks/machine.h"
#include "config/url.h"
#include "findings/quote.h"
#include "jobs/zone.h"

#define LACKS_SECRET RULE_MISSING_SECRET, OUTCOME_CHANNEL_WAITS

/* Telegram and Slack */

static bool is_http_url(const value *url) {
    return url_parse(url->text, &(http_url){0});
}

static bool is_clock_time(const value *time) {
    const str text = str_trim(time->text);
    const char *c = text.data;
    return text.length == strlen("HH:MM") && ascii_is_digit(c[0]) && ascii_is_digit(c[1]) && c[2] == ':' &&
           ascii_is_digit(c[3]) && ascii_is_digit(c[4]) && memcmp(c, "24", 2) < 0 && c[3] < '6';
}

static bool is_same_as_start(const value *end) {
    return str_equal(str_trim(end->text), str_trim(value_text(value_at(end->parent, "start"))));
}

static str command_name(str written) {
    return str_starts(written, STR("/")) ? str_after(written, 1) : written;
}

static bool is_command_name(const value *command) {
    enum { LONGEST_COMMAND = 32 };
    const str name = command_name(str_trim(command->text));
    return is_word_with(name, "_") && name.length <= LONGEST_COMMAND;
}

static bool is_free_command(const value *command) {
    for (const char *const *own = NAMES("start", "help", "cancel", "new", "model", "effort"); *own; own++)
        if (str_equal_nocase(command_name(str_trim(command->text)), str_from(*own)))
            return false;
    return true;
}

// clang-format off
#define CLOCK_TIME(path) \
    {CHANNEL_WAITS, {FAILS(path, is_clock_time)}, \
     .problem = "is not a time of day", .advice = "Write it as \"07:30\"."}
#define HTTP_URL(path) \
    {CHANNEL_WAITS, {FAILS(path, is_http_url)}, \
     .problem = "is not a URL", .advice = "Start it with http:// or https://."}

static const key_rule TELEGRAM_RULES[] = {
    {LACKS_SECRET, {IS_UNSET("botToken")},
     .problem = "is not set", .advice = "Set MONO_AGENT_TELEGRAM_BOT_TOKEN in .env."},
    CLOCK_TIME("quietHours.start"),
    CLOCK_TIME("quietHours.end"),
    {NO_EFFECT, {MEETS("quietHours.end", is_same_as_start)},
     .problem = "is the same as the start, so mono-agent is never quiet",
     .advice = "Change one of them."},
    HTTP_URL("apiRoot"),
    HTTP_URL("transcription.endpoint"),
    {CHANNEL_WAITS, {IS_UNSET("transcription.model"), IS_SET("transcription.endpoint")},
     .problem = "is not set, although there is an endpoint",
     .advice = "Name the model that transcribes."},
    {NO_EFFECT, {IS_UNSET("transcription.endpoint"), IS_SET("transcription")},
     .problem = "is not set, so mono-agent ignores the other transcription settings",
     .advice = "Give the URL of the service that transcribes."},
};

static const key_rule COMMAND_RULES[] = {
    {CHANNEL_WAITS, {FAILS("command", is_command_name)},
     .problem = "cannot be a command's name",
     .advice = "Use at most 32 letters, digits and underscores."},
    {CHANNEL_WAITS, {FAILS("command", is_free_command)},
     .problem = "is one of mono-agent's own commands", .advice = "Choose another name."},
};

static const key_rule SLACK_RULES[] = {
    {LACKS_SECRET, {IS_UNSET("botToken")},
     .problem = "is not set", .advice = "Set MONO_AGENT_SLACK_BOT_TOKEN in .env."},
    {LACKS_SECRET, {IS_UNSET("appToken")},
     .problem = "is not set", .advice = "Set MONO_AGENT_SLACK_APP_TOKEN in .env."},
    {CHANNEL_WAITS, {IS_ON("homeTab.enabled"), IS_UNSET("homeTab.buttons"), IS_UNSET("homeTab.headerText")},
     .problem = "is true, but the tab has nothing to show", .advice = "Give it buttons or a headerText."},
};

/* For shortcuts and for buttons. */
static const key_rule SLACK_ACTION_RULES[] = {
    {CHANNEL_WAITS, {IS_ON("threadReply"), IS_UNSET("ackText")},
     .problem = "is true, but there is no ackText to reply to", .advice = "Add one."},
};
// clang-format on

static void check_allow_list(monocfg *config, const value *section, const char *list, const char *everyone) {
    const value *ids = value_at(section, list), *open = value_at(section, everyone);
    if (value_is_filled(ids) || value_is_invalid(ids) || value_is_boolean(open, true))
        return;
    arena *memory = &config->memory;
    const finding draft = finding_below(memory, RULE_CHANNEL_DOWN, section, list);
    if (sees_private_values(config))
        outcome_report(config, OUTCOME_CHANNEL_WAITS, draft,
                       arena_format(memory, "List the ids in quotes, or set %s to true.", everyone),
                       "%s lists nobody", draft.path);
    else
        outcome_report(config, OUTCOME_NOTE, draft, "`lint --env` checks that too.",
                       "%s lists nobody, so the channel stays down unless .env lists someone", draft.path);
}

static void check_telegram(monocfg *config, const checker *check, const value *telegram) {
    if (!value_is_boolean(value_at(telegram, "enabled"), true))
        return;
    KEY_RULES_CHECK(config, check, telegram, TELEGRAM_RULES);
    check_allow_list(config, telegram, "allowedChatIds", "allowAllChats");
    const value *commands = value_at(telegram, "commands"), *zone = value_at(telegram, "quietHours.timezone");
    KEY_RULES_CHECK_EACH(config, check, commands, COMMAND_RULES);
    unique_rule_check(config, commands,
                      (unique_rule){CHANNEL_WAITS, "command", .any_case = true, .name_of = command_name});
    if (value_has_kind(zone, NODE_STRING) && !zone_suits_intl(zone_parse(str_trim(zone->text))))
        findings_suggest(&config->found,
                         value_report(config, CHANNEL_WAITS, zone, "is not a known time zone", NULL),
                         zone_suggest(zone->text));
}

static void check_slack_actions(monocfg *config, const checker *check, const value *actions, const char *id) {
    KEY_RULES_CHECK_EACH(config, check, actions, SLACK_ACTION_RULES);
    unique_rule_check(config, actions, (unique_rule){CHANNEL_WAITS, id, .any_case = true});
}

static void check_slack(monocfg *config, const checker *check, const value *slack) {
    if (!value_is_boolean(value_at(slack, "enabled"), true))
        return;
    KEY_RULES_CHECK(config, check, slack, SLACK_RULES);
    check_allow_list(config, slack, "allowedChannelIds", "allowAllChannels");
    check_slack_actions(config, check, value_at(slack, "shortcuts"), "callbackId");
    check_slack_actions(config, check, value_at(slack, "homeTab.buttons"), "actionId");
}

/* The HTTP listeners */

static bool is_loopback(const value *host) {
    return address_is_loopback(host->text);
}

static bool is_base_path(const value *path) {
    const str text = str_trim(path->text);
    return str_starts(text, STR("/")) && str_find(text, '?') == text.length &&
           str_find(text, '#') == text.length;
}

static bool is_port(const value *port) {
    return port->number >= 0 && port->number <= UINT16_MAX;
}

static bool passes_tool_environment(const value *section) {
    return value_is_filled(value_at(section, "allowedKeys")) ||
           value_is_boolean(value_at(section, "allowPathPrepend"), true);
}

/* A caller that could set one of these could run its own code in the agent's tools. */
static bool is_harmless_variable(const value *name) {
    static const char *const dangerous[] = {"PATH",   "HOME",         "TMPDIR",          "TMP",
                                            "TEMP",   "NODE_OPTIONS", "NODE_PATH",       "BASH_ENV",
                                            "ENV",    "SHELLOPTS",    "BASHOPTS",        "PROMPT_COMMAND",
                                            "CDPATH", "GLOBIGNORE",   "POSIXLY_CORRECT", "ZDOTDIR"};
    const str text = str_trim(name->text);
    for (size_t i = 0; i < COUNT(dangerous); i++)
        if (str_equal_nocase(text, str_from(dangerous[i])))
            return false;
    return !str_starts_nocase(text, STR("BASH_FUNC_")) && !str_starts_nocase(text, STR("DYLD_")) &&
           !str_starts_nocase(text, STR("LD_"));
}

// clang-format off
#define OPEN_ADDRESS "other machines can reach"
#define NEEDS_CONSENT(result) \
    {RULE_CHANNEL_DOWN, result, {FAILS("host", is_loopback), IS_ON("enabled"), IS_OFF("allowNonLoopback")}, \
     .problem = OPEN_ADDRESS ", and allowNonLoopback is not true", \
     .advice = "Write \"127.0.0.1\", or set allowNonLoopback."}
#define BASE_PATH \
    {CHANNEL_WAITS, {FAILS("basePath", is_base_path)}, \
     .problem = "is not a plain path", .advice = "Start it with /, and leave out ? and #."}
#define NEEDS_KEY(variable) \
    {LACKS_SECRET, {IS_UNSET("apiKey"), IS_ON("enabled"), FAILS("host", is_loopback)}, \
     .problem = "is not set, although " OPEN_ADDRESS " the host", .advice = "Set " variable " in .env."}

static const key_rule WEBHOOK_RULES[] = {
    NEEDS_CONSENT(OUTCOME_CHANNEL_WAITS),
    NEEDS_KEY("MONO_AGENT_WEBHOOK_API_KEY"),
};

static const key_rule OPENAI_API_RULES[] = {
    NEEDS_CONSENT(OUTCOME_CHANNEL_WAITS),
    NEEDS_KEY("MONO_AGENT_OPENAI_API_KEY"),
    BASE_PATH,
};

static const key_rule TUI_RULES[] = {
    NEEDS_CONSENT(OUTCOME_CHANNEL_FAILS),
    {CHANNEL_FAILS, {FAILS("host", is_loopback), IS_ON("enabled"),
                     MEETS("requestToolEnvironment", passes_tool_environment)},
     .problem = OPEN_ADDRESS ", and requestToolEnvironment is in use",
     .advice = "Write \"127.0.0.1\", or remove that section."},
    BASE_PATH,
};

static const key_rule ALLOWED_KEY_RULES[] = {
    {CHANNEL_WAITS, {FAILS("", is_variable_name)},
     .problem = "cannot be a variable's name", .advice = "Use letters, digits and underscores."},
    {CHANNEL_WAITS, {FAILS("", is_harmless_variable)},
     .problem = "is a variable that callers may never set", .advice = "Remove it from the list."},
};

static const key_rule INTERACTION_RULES[] = {
    {NO_EFFECT, {FAILS("bridge.port", is_port)},
     .problem = "is not a port, so mono-agent cannot open its internal bridge on it",
     .advice = "Write a number from 1 to 65535, or 0 for any free port."},
    {NO_EFFECT, {IS("bridge.host", "")},
     .problem = "is empty, so mono-agent opens its internal bridge on every address",
     .advice = "Write \"127.0.0.1\"."},
    {NO_EFFECT, {FAILS("bridge.host", is_loopback)},
     .problem = OPEN_ADDRESS "; mono-agent opens its internal bridge there without asking",
     .advice = "Write \"127.0.0.1\"."},
};
// clang-format on

static str bound_address(str host) {
    if (str_starts(host, STR("[")) && str_ends(host, STR("]")))
        return str_slice(host, 1, host.length - 1);
    return str_equal_nocase(host, STR("localhost")) ? STR("127.0.0.1") : host;
}

/* "::" takes every address, and "0.0.0.0" every one that is not IPv6. */
static bool takes_address(str host, str other) {
    return str_is(host, "::") || (str_is(host, "0.0.0.0") && !str_contains(other, STR(":"))) ||
           str_equal_nocase(host, other);
}

static bool share_an_address(const listener *a, const listener *b) {
    const str first = bound_address(a->host), second = bound_address(b->host);
    return a->port && a->port == b->port && (takes_address(first, second) || takes_address(second, first));
}

static void check_ports(monocfg *config) {
    arena *memory = &config->memory;
    listener open[LISTENER_COUNT];
    const size_t count = listeners_of(config, open);
    for (const listener *later = open; later < open + count; later++) {
        const listener *earlier = open;
        while (earlier < later && !share_an_address(earlier, later))
            earlier++;
        if (earlier == later)
            continue;
        const finding draft = finding_at(config, later->is_channel ? RULE_CHANNEL_DOWN : RULE_NO_EFFECT,
                                         arena_format(memory, "%s.port", later->section));
        outcome_report(config, later->is_channel ? OUTCOME_CHANNEL_FAILS : OUTCOME_RUNS, draft,
                       "Give each its own port.", "%s is %u, on which %s listens too%s", draft.path,
                       later->port, earlier->section,
                       later->is_channel ? "" : ", so mono-agent runs without AskUser");
    }
}

static void check_listeners(monocfg *config, const checker *check) {
    const value *root = config->root, *tui = value_at(root, "tui");
    const value *webhook = value_at(root, "webhook"), *api = value_at(root, "openaiApi");
    const value *interaction = value_at(root, "interaction");
    if (!tui && !webhook && !api && !interaction)
        return;
    KEY_RULES_CHECK(config, check, webhook, WEBHOOK_RULES);
    KEY_RULES_CHECK(config, check, api, OPENAI_API_RULES);
    KEY_RULES_CHECK(config, check, tui, TUI_RULES);
    KEY_RULES_CHECK(config, check, interaction, INTERACTION_RULES);
    const value *names = split_at_commas(config, value_at(tui, "requestToolEnvironment.allowedKeys"));
    KEY_RULES_CHECK_EACH(config, check, names, ALLOWED_KEY_RULES);
    unique_rule_check(config, names, (unique_rule){CHANNEL_WAITS, .any_case = false});
    check_ports(config);
}

/* Plugins */

/* The npm package of an import such as `@scope/name/part`; absent for a path or a URL. */
static str package_name(str specifier) {
    if (specifier.data[0] == '.' || specifier.data[0] == '/' || str_find(specifier, ':') < specifier.length)
        return (str){0};
    size_t end = str_find(specifier, '/');
    if (specifier.data[0] == '@' && end < specifier.length)
        end += 1 + str_find(str_after(specifier, end + 1), '/');
    return str_slice(specifier, 0, end);
}

static void check_plugin(monocfg *config, const value *plugin, map *ids) {
    static const char *const built_in[] = {"telegram", "slack", "webhook", "openai-api", "cron", "tui", NULL};
    arena *memory = &config->memory;
    const value *package = value_at(plugin, "package"), *given_id = value_at(plugin, "id");
    if (value_has_kind(package, NODE_STRING) && !value_is_filled(package))
        value_report(config, CHANNEL_WAITS, package, "is blank", "Name the plugin's npm package.");
    if (!value_is_filled(package))
        return;
    const str id = plugin_id(plugin), name = package_name(str_trim(package->text));
    const bool is_built_in = str_among(id, built_in, NULL);
    str version;
    if (is_built_in || map_add(memory, ids, id, plugin))
        outcome_report(
            config, OUTCOME_CHANNEL_WAITS,
            value_finding(memory, RULE_CHANNEL_DOWN, value_is_filled(given_id) ? given_id : package),
            "Give it an \"id\" of its own.", "%s has the id %s, as %s does", value_path(memory, plugin),
            quote(memory, id), is_built_in ? "a built-in channel" : "an earlier plugin");
    else if (sees_machine(config) && name.data &&
             package_find(config, name, false, &version) == PACKAGE_ABSENT)
        value_report(config, RULE_MACHINE_NOT_READY, OUTCOME_CHANNEL_WAITS, package,
                     "is not installed beside mono-agent",
                     "Install it where mono-agent is, since the agent's folder is not searched.");
}

void check_channels(monocfg *config, const checker *check) {
    check_telegram(config, check, value_at(config->root, "telegram"));
    check_slack(config, check, value_at(config->root, "slack"));
    check_listeners(config, check);
    map ids = {0};
    FOR_EACH_VALUE (plugin, value_at(config->root, "channels.plugins"))
        check_plugin(config, plugin, &ids);
}
