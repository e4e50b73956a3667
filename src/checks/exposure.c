#include "checks/exposure.h"

#include "base/path.h"
#include "checks/agent.h"
#include "config/policy.h"
#include "config/url.h"
#include "findings/quote.h"

const char *const REACH_NAMES[] = {"nobody", "machine", "listed", "key", "unknown", "anyone", NULL};

static listener listener_at(const monocfg *config, const char *path, bool is_channel) {
    const value section = value_in_force(config->root, path);
    const value host = value_in_force(&section, "host"), port = value_in_force(&section, "port");
    const bool has_port = value_has_kind(&port, NODE_NUMBER) && port.number > 0 && port.number <= UINT16_MAX;
    return (listener){path, value_is_filled(&host) ? str_trim(host.text) : STR("127.0.0.1"),
                      has_port ? (unsigned)port.number : 0, is_channel};
}

size_t listeners_of(const monocfg *config, listener open[LISTENER_COUNT]) {
    const value *root = config->root;
    size_t count = 0;
    if (value_at(root, "continuations") || value_is_filled(value_at(root, "tools.continuationServers")))
        open[count++] = listener_at(config, "continuations", false);
    if (value_at(root, "interaction"))
        open[count++] = listener_at(config, "interaction.bridge", false);
    if (is_on(config, "webhook.enabled"))
        open[count++] = listener_at(config, "webhook", true);
    if (is_on(config, "openaiApi.enabled"))
        open[count++] = listener_at(config, "openaiApi", true);
    if (is_on(config, "tui.enabled"))
        open[count++] = listener_at(config, "tui", true);
    return count;
}

str plugin_id(const value *plugin) {
    const str given = str_trim(value_text(value_at(plugin, "id")));
    if (given.length)
        return given;
    const str name = path_name(str_trim(value_text(value_at(plugin, "package")))), suffix = STR("-adapter");
    return str_ends(name, suffix) ? str_slice(name, 0, name.length - suffix.length) : name;
}

bool has_sandbox(const monocfg *config) {
    const value *sandbox = value_at(config->root, "sandbox");
    return value_is_filled(sandbox) && !str_is(value_text(value_at(sandbox, "mode")), "off");
}

static const struct {
    const char *section, *allow_list, *everyone;
} CHATS[] = {
    {"telegram", "allowedChatIds", "allowAllChats"},
    {"slack", "allowedChannelIds", "allowAllChannels"},
};

static void add_chats(arena *memory, const monocfg *config, exposure *out) {
    for (size_t i = 0; i < COUNT(CHATS); i++) {
        const value *section = value_at(config->root, CHATS[i].section);
        if (!value_is_boolean(value_at(section, "enabled"), true))
            continue;
        const value *list = value_at(section, CHATS[i].allow_list),
                    *everyone = value_at(section, CHATS[i].everyone);
        exposed_channel chat = {.name = section->name, .cause = list, .allow_list = list};
        if (value_is_boolean(everyone, true)) {
            chat.who = REACH_ANYONE;
            chat.cause = everyone;
        } else if (value_is_filled(list)) {
            chat.who = REACH_LISTED;
        }
        LIST_PUSH(memory, &out->channels, chat);
    }
}

/* Only the terminal's channel starts without a key on an open address; the others must have one. */
static reach listener_reach(const monocfg *config, const exposed_channel *channel, const value *section) {
    if (address_is_loopback(channel->address->host))
        return REACH_MACHINE;
    if (!value_is_boolean(value_at(section, "allowNonLoopback"), true))
        return REACH_NOBODY;
    if (channel->has_key)
        return REACH_KEY_HOLDERS;
    if (str_is(channel->name, "tui"))
        return REACH_ANYONE;
    return sees_private_values(config) ? REACH_NOBODY : REACH_KEY_HOLDERS;
}

static void add_listeners(arena *memory, const monocfg *config, exposure *out) {
    listener *open = ARENA_NEW(memory, listener, LISTENER_COUNT);
    const size_t count = listeners_of(config, open);
    for (const listener *address = open; address < open + count; address++) {
        if (!address->is_channel)
            continue;
        const value *section = value_at(config->root, address->section);
        exposed_channel channel = {.name = str_from(address->section),
                                   .cause = value_at(section, "host"),
                                   .address = address,
                                   .has_key = value_is_filled(value_at(section, "apiKey"))};
        channel.who = listener_reach(config, &channel, section);
        LIST_PUSH(memory, &out->channels, channel);
    }
}

static void add_channels(arena *memory, const monocfg *config, exposure *out) {
    add_chats(memory, config, out);
    add_listeners(memory, config, out);
    FOR_EACH_VALUE (plugin, value_at(config->root, "channels.plugins"))
        if (value_is_filled(value_at(plugin, "package")))
            LIST_PUSH(memory, &out->channels,
                      ((exposed_channel){plugin_id(plugin), REACH_UNKNOWN, .cause = plugin}));
}

static void add_tools(arena *memory, const monocfg *config, exposure *out) {
    const tool_policy policy = policy_read_tools(memory, value_at(config->root, "tools"), config->release);
    out->all_tools = policy.allowed.all;
    for (size_t i = 0; !out->all_tools && i < policy.allowed.entries.count; i++) {
        const str name = policy.allowed.entries.items[i];
        if (tool_is_known(name, config->release) && tool_policy_allows(&policy, name))
            LIST_PUSH(memory, &out->tools, abridge(memory, name));
    }
    for (size_t i = 0; i < policy.denied.entries.count; i++) {
        const str name = policy.denied.entries.items[i];
        if (tool_is_known(name, config->release) || str_is(name, "*"))
            LIST_PUSH(memory, &out->denied, abridge(memory, name));
    }
    for (const tool *each = TOOLS; each->name; each++) {
        string_list *list = each->runs_commands ? &out->command_tools : &out->writing_tools;
        if ((each->runs_commands || each->kind == TOOL_EDITS) &&
            tool_policy_allows(&policy, str_from(each->name)))
            LIST_PUSH(memory, list, each->name);
    }
}

exposure exposure_of(arena *memory, const monocfg *config) {
    exposure out = {.sandboxed = has_sandbox(config)};
    add_channels(memory, config, &out);
    add_tools(memory, config, &out);
    return out;
}

static void check_open_channels(monocfg *config) {
    arena *memory = &config->memory;
    const value *root = config->root;
    if (has_sandbox(config) ||
        (!value_at(root, "telegram") && !value_at(root, "slack") && !value_at(root, "tui")))
        return;
    const exposure exposed = exposure_of(memory, config);
    if (!exposed.command_tools.count && !exposed.writing_tools.count)
        return;
    for (size_t i = 0; i < exposed.channels.count; i++) {
        const exposed_channel *channel = &exposed.channels.items[i];
        if (channel->who == REACH_ANYONE)
            outcome_report(config, OUTCOME_RUNS, value_finding(memory, RULE_OPEN_TO_ANYONE, channel->cause),
                           "Limit who can reach it, take those tools away, or add a sandbox.",
                           "Anyone can send to %s%s, and have the agent %s on this machine with no sandbox",
                           channel->name.data, channel->address ? " without a key" : "",
                           exposed.command_tools.count ? "run commands" : "write files");
    }
}

static void check_shell(monocfg *config) {
    arena *memory = &config->memory;
    const value *denied = value_at(config->root, "tools.disallowedTools");
    if (!value_is_filled(denied))
        return;
    const tool_policy policy = policy_agent_tools(config);
    const bool has_exec = tool_policy_allows(&policy, STR("Exec")),
               has_repl = tool_policy_allows(&policy, STR("NodeRepl"));
    if (!tool_list_names(&policy.denied, STR("Bash")) || (!has_exec && !has_repl))
        return;
    outcome_report(config, OUTCOME_RUNS, value_finding(memory, RULE_SHELL_STILL_OPEN, denied),
                   has_exec && has_repl ? "Deny them too." : "Deny that too.",
                   "Bash is denied, but the agent can still run commands with %s%s%s", has_exec ? "Exec" : "",
                   has_exec && has_repl ? " and " : "", has_repl ? "NodeRepl" : "");
}

void check_exposure(monocfg *config) {
    check_open_channels(config);
    check_shell(config);
}
