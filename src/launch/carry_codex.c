/* Carries a config to Codex, as `-c key=value` options. Its sandbox knows writable folders and a switch for
 * the network, and nothing finer. */
#include "findings/quote.h"
#include "launch/carry.h"
#include "launch/record.h"

/* A JSON string or array of strings, as we write it, is also TOML. */
static const char *toml_strings(arena *memory, const char *const *texts) {
    buffer text = {.memory = memory};
    json_strings(&(json_writer){.out = &text}, NULL, texts);
    return buffer_string(&text);
}

static const char *toml_string(arena *memory, const char *text) {
    buffer out = {.memory = memory};
    json_put_string(&out, str_from(text));
    return buffer_string(&out);
}

static void set(launch_draft *draft, const char *name, const char *toml) {
    draft_add(draft, "-c", arena_format(draft->memory, "%s=%s", name, toml));
}

static void carry_roots(launch_draft *draft, bool read_only) {
    arena *memory = draft->memory;
    const monocfg *config = draft->request->config;
    const path_scope *scope = &config->permission.scope;
    string_list others = {0};
    for (size_t i = 0; i < scope->writable.count; i++)
        if (!text_is(scope->writable.items[i], scope->workspace.real))
            LIST_PUSH(memory, &others, scope->writable.items[i][0] ? scope->writable.items[i] : "/");
    set(draft, "sandbox_workspace_write.writable_roots",
        toml_strings(memory, string_list_closed(memory, others).items));
    set(draft, "sandbox_workspace_write.exclude_slash_tmp", "true");
    set(draft, "sandbox_workspace_write.exclude_tmpdir_env_var", "true");
    if (!read_only && !in_roots(&scope->writable, scope->workspace.real))
        not_carried(draft, LOSS_RESTRICTION, "sandbox.writableRoots",
                    "Codex can always write in its working directory, which the roots leave out.");
}

static void carry_network(launch_draft *draft) {
    const str mode = value_in_force(draft->request->config->root, "sandbox.network.mode").text;
    const bool open = str_is(mode, "all");
    set(draft, "sandbox_workspace_write.network_access", open ? "true" : "false");
    if (open)
        return;
    set(draft, "web_search", "\"disabled\"");
    if (!str_is(mode, "none"))
        not_carried(draft, LOSS_RESTRICTION, "sandbox.network",
                    "Codex's sandbox has the network either on or off. A lossy launch turns it off.");
    if (draft_given(draft, "--search"))
        not_carried(draft, LOSS_RESTRICTION, "sandbox.network", "--search lets Codex search the web.");
}

/* The flag string comes after our options, and Codex takes the last value of a key. */
static void report_overruling_flags(launch_draft *draft) {
    FOR_EACH_PART (item, &draft->flags) {
        if (!item->value || !str_among(item->name, NAMES("-c", "--config"), NULL))
            continue;
        const str pair = str_trim(str_from(item->value)), name = str_slice(pair, 0, str_find(pair, '='));
        if (str_starts(name, STR("sandbox_workspace_write")) || str_starts(name, STR("web_search")))
            not_carried(draft, LOSS_RESTRICTION, "sandbox", "The flag string overrules it by setting %s.",
                        quote(draft->memory, name));
    }
}

static void carry_sandbox(launch_draft *draft) {
    const monocfg *config = draft->request->config;
    const path_scope *scope = &config->permission.scope;
    const char *mode = draft->record.permission_mode;
    const bool read_only = text_is(mode, "plan");
    not_carried(draft, LOSS_LISTED, "sandbox",
                "Codex has no rules for single files, so nothing keeps it from secrets or from the agent's "
                "own config.");
    if (!scope->confined)
        return;
    if (mode_is_unconfined(mode)) {
        lose_sandbox(draft, arena_format(draft->memory, "In the mode %s, Codex runs with no sandbox.", mode));
        return;
    }
    if (wants_sandbox(config)) {
        carry_roots(draft, read_only);
        carry_network(draft);
        report_overruling_flags(draft);
        if (text_is(mode, "auto"))
            not_carried(draft, LOSS_RESTRICTION, "sandbox.mode",
                        "In the mode auto, an automatic reviewer can let a command out of the sandbox.");
        if (text_is(mode, "default"))
            not_carried(draft, LOSS_LISTED, "sandbox.mode",
                        "In the mode default, Codex's own config.toml decides whether its sandbox is on.");
    }
    if (!in_roots(&scope->readable, "/"))
        not_carried(draft, restriction_if(config_sets(config, "sandbox.readableRoots")),
                    "sandbox.readableRoots", "Codex's sandbox can read every file.");
    if (!read_only)
        not_carried(draft, restriction_if(config_sets(config, "sandbox.denyWrite")), "sandbox.denyWrite",
                    "Codex's sandbox takes no patterns for files that must not be written.");
}

static bool is_bare_key(str name) {
    return name.length &&
           strspn(name.data, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-") ==
               name.length;
}

/* Why the server cannot be given to Codex, or NULL. */
static const char *server_problem(const node *server) {
    if (server->kind != NODE_OBJECT ||
        !(node_text(node_member(server, "command")).length || node_text(node_member(server, "url")).length))
        return "it has neither a command nor a url";
    FOR_EACH_CHILD (member, server)
        if (may_hold_secret(member))
            return "its entry may hold a secret, which must not enter the arguments";
    if (!is_bare_key(server->name))
        return "Codex takes only letters, digits, _ and - in a name";
    return str_is(node_text(node_member(server, "type")), "sse") ? "Codex cannot connect through SSE" : NULL;
}

static const char *server_table(arena *memory, const node *server) {
    const char *command = node_text(node_member(server, "command")).data;
    if (!command)
        return arena_format(memory, "{url=%s}",
                            toml_string(memory, node_text(node_member(server, "url")).data));
    const node *given = node_member(server, "args");
    string_list words = {0};
    if (given && given->kind == NODE_ARRAY)
        FOR_EACH_CHILD (word, given)
            if (word->kind == NODE_STRING)
                LIST_PUSH(memory, &words, word->text.data);
    const char *cwd = node_text(node_member(server, "cwd")).data;
    return arena_format(memory, "{command=%s,args=%s%s%s}", toml_string(memory, command),
                        toml_strings(memory, string_list_closed(memory, words).items), cwd ? ",cwd=" : "",
                        cwd ? toml_string(memory, cwd) : "");
}

static void carry_mcp_servers(launch_draft *draft) {
    arena *memory = draft->memory;
    const node *servers = read_mcp_servers(draft);
    if (!servers) {
        list_if_set(draft, "tools.mcpConfigPath", "No servers could be read from the file.");
        return;
    }
    FOR_EACH_CHILD (server, servers) {
        const char *problem = server_problem(server);
        if (problem)
            not_carried(draft, LOSS_LISTED, "tools.mcpConfigPath", "The server %s is left out: %s.",
                        quote(memory, server->name), problem);
        else
            set(draft, arena_format(memory, "mcp_servers.%s", server->name.data),
                server_table(memory, server));
    }
}

void carry_to_codex(launch_draft *draft) {
    lose_tools_and_limits(draft, "Codex has no such setting.");
    carry_sandbox(draft);
    const char *identity = file_to_pass(draft, "context.identityPath");
    if (identity)
        set(draft, "model_instructions_file", toml_string(draft->memory, identity));
    carry_mcp_servers(draft);
}
