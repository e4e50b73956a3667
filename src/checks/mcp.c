/* The file of MCP servers, and the settings that name one of them. Its values may be secrets, so findings
 * show none of its text. */
#include "checks/agent.h"
#include "config/url.h"
#include "findings/quote.h"

typedef enum { TRANSPORT_NONE, TRANSPORT_STDIO, TRANSPORT_LOCAL_HTTP, TRANSPORT_REMOTE } transport;

typedef struct {
    monocfg *config;
    const source *file;
    map servers; /* of node */
} mcp_file;

static finding draft_at(const mcp_file *mcp, rule_id id, span part) {
    return (finding){.rule = id, .place = {.file = mcp->file, .span = part}};
}

static bool is_web_type(const node *server) {
    return str_among(node_text(node_member(server, "type")), NAMES("http", "sse"), NULL);
}

static transport transport_of(const node *server) {
    const str url = node_text(node_member(server, "url"));
    if (member_has_text(server, "command") && !url.data && !is_web_type(server))
        return TRANSPORT_STDIO;
    const str type = node_text(node_member(server, "type"));
    http_url parsed;
    if (node_text(node_member(server, "command")).data || !url.data || str_is(type, "stdio") ||
        !url_parse(url, &parsed))
        return TRANSPORT_NONE;
    return !str_is(type, "sse") && url_host_is_local(parsed.host) ? TRANSPORT_LOCAL_HTTP : TRANSPORT_REMOTE;
}

/* Why mono-agent cannot connect to it, or NULL. */
static const char *server_problem(const node *server) {
    const bool has_url = member_has_text(server, "url");
    if (is_web_type(server))
        return has_url ? NULL : "has no \"url\"";
    if (member_has_text(server, "command"))
        return NULL;
    return has_url ? "has a \"url\", but its \"type\" is not \"http\" or \"sse\""
                   : "has neither a \"command\" nor a \"url\"";
}

/* `allowed` gathers the names of one list, to find them again in the other. */
static bool is_sound_tool_list(arena *memory, const node *list, map *allowed) {
    if (list->kind != NODE_ARRAY)
        return false;
    map seen = {0};
    FOR_EACH_CHILD (entry, list) {
        const str name = str_trim(node_text(entry));
        if (!name.length || map_add(memory, &seen, lower_case(memory, name), entry) ||
            map_add(memory, allowed, name, entry))
            return false;
    }
    return true;
}

static void check_own_tool_lists(const mcp_file *mcp, const node *root) {
    map names = {0};
    for (const char *const *name = NAMES("allowedTools", "disallowedTools"); *name; name++) {
        const node *list = node_member(root, *name);
        if (!list)
            continue;
        const char *advice = arena_format(&mcp->config->memory, "Move it to tools.%s in the config.", *name);
        if (is_sound_tool_list(&mcp->config->memory, list, &names))
            outcome_report(mcp->config, OUTCOME_RUNS, draft_at(mcp, RULE_NO_EFFECT, list->name_span), advice,
                           "mono-agent does not apply the %s of the MCP file", *name);
        else
            outcome_report(mcp->config, OUTCOME_REFUSES, draft_at(mcp, RULE_UNUSABLE_FILE, list->name_span),
                           advice, "%s in the MCP file is not a list of names that each stand once", *name);
    }
}

static bool refuse(const mcp_file *mcp, span part, const char *problem, const char *advice) {
    outcome_report(mcp->config, OUTCOME_REFUSES, draft_at(mcp, RULE_UNUSABLE_FILE, part), advice,
                   "The MCP file %s", problem);
    return false;
}

/* These three return false if what servers there are is unknown. */
static bool read_servers(mcp_file *mcp, const node *root) {
    monocfg *config = mcp->config;
    const node *servers = node_member(root, "mcpServers");
    if (!servers) {
        outcome_report(config, OUTCOME_RUNS,
                       draft_at(mcp, RULE_NO_EFFECT, (span){root->span.start, root->span.start}),
                       "Write {\"mcpServers\": {\"NAME\": {...}}}.",
                       "The MCP file has no \"mcpServers\", so mono-agent starts no server from it");
        return true;
    }
    if (servers->kind != NODE_OBJECT)
        return refuse(mcp, servers->name_span, "has an \"mcpServers\" that is not an object",
                      "Give each server as a member, under its name.");
    FOR_EACH_CHILD (server, servers) {
        map_set(&config->memory, &mcp->servers, server->name, server);
        const char *problem = server_problem(server);
        if (problem)
            outcome_report(
                config, OUTCOME_RUNS, draft_at(mcp, RULE_NO_EFFECT, server->name_span), NULL,
                "The MCP server %s %s, so mono-agent cannot connect to it and runs without its tools",
                quote(&config->memory, server->name), problem);
    }
    return true;
}

static bool read_text(mcp_file *mcp, const named_file *file) {
    const document *parsed = document_parse(&mcp->config->memory, file->path, file->text, FORMAT_JSON);
    mcp->file = parsed->source;
    if (!parsed->root)
        return refuse(mcp, (span){parsed->fault.offset, parsed->fault.offset}, "is not valid JSON",
                      parsed->fault.message);
    if (parsed->source->start > 0)
        return refuse(mcp, (span){0}, "starts with a byte order mark", "Save it as UTF-8 without one.");
    if (parsed->blank || !node_is_container(parsed->root))
        return refuse(mcp, (span){0}, "does not hold a JSON object", "Write {\"mcpServers\": {}}.");
    check_own_tool_lists(mcp, parsed->root);
    return read_servers(mcp, parsed->root);
}

static bool read_file(mcp_file *mcp, const value *naming) {
    if (!value_is_filled(naming))
        return !value_is_invalid(naming);
    const named_file file = named_file_read(mcp->config, naming->text);
    if (!file.text.data) {
        named_file_report(mcp->config, naming, &file, OUTCOME_REFUSES,
                          "Name a JSON file that lists the MCP servers, or remove the setting.");
        return false;
    }
    check_not_linked(mcp->config, naming, &file);
    return read_text(mcp, &file);
}

/* NULL, with a finding, if there is no such server. */
static const node *find_server(const mcp_file *mcp, const value *naming, outcome result) {
    const node *server = map_get(&mcp->servers, str_trim(naming->text));
    if (!server)
        value_report(mcp->config, RULE_START_REFUSED, result, naming, "is not a server in the MCP file",
                     mcp->file ? "Add it there, or remove it here."
                               : "Name that file in tools.mcpConfigPath.");
    return server;
}

static void check_trusted_servers(const mcp_file *mcp, const value *list, bool takes_http) {
    FOR_EACH_VALUE (naming, split_at_commas(mcp->config, list)) {
        if (!value_is_filled(naming))
            continue;
        if (!is_word_with(str_trim(naming->text), "_-")) {
            value_report(mcp->config, REFUSED, naming, "cannot be a server's name",
                         "Use only letters, digits, _ and -.");
            continue;
        }
        const node *server = find_server(mcp, naming, OUTCOME_REFUSES);
        const transport kind = transport_of(server);
        if (server && kind != TRANSPORT_STDIO && !(takes_http && kind == TRANSPORT_LOCAL_HTTP))
            value_report(mcp->config, REFUSED, naming, "is the wrong kind of server",
                         takes_http ? "It needs either a \"command\", or an HTTP \"url\" on this machine."
                                    : "It needs a \"command\", and no \"url\".");
    }
}

void check_mcp(monocfg *config) {
    const value *tools = value_at(config->root, "tools"), *subagents = value_at(config->root, "subagents");
    mcp_file mcp = {.config = config};
    if (!read_file(&mcp, value_at(tools, "mcpConfigPath")))
        return;
    check_trusted_servers(&mcp, value_at(tools, "mcpRequestContextServers"), false);
    check_trusted_servers(&mcp, value_at(tools, "continuationServers"), true);
    if (!value_is_boolean(value_at(subagents, "enabled"), true))
        return;
    FOR_EACH_VALUE (subagent, value_at(subagents, "definitions"))
        FOR_EACH_VALUE (naming, value_at(subagent, "mcpServers"))
            if (value_is_filled(naming))
                find_server(&mcp, naming, mcp.servers.count ? OUTCOME_REFUSES : OUTCOME_NO_CHANNEL);
}
