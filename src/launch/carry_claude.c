/* Carries a config to Claude Code: the tools, the models and the files that options name. The rules for paths
 * are in claude_settings.c. */
#include "base/path.h"
#include "findings/quote.h"
#include "launch/carry.h"
#include "launch/claude_settings.h"
#include "launch/hook.h"
#include "launch/record.h"

enum {
    LONGEST_ARGUMENT = 128 * 1024, /* Linux starts no program that has a longer one */
    MOST_RULES = 5000,             /* more roots and patterns could not fit in it */
};
#define TOO_MANY_RULES                                                                                       \
    "Claude's settings would exceed the 128 KiB that one argument can hold; use fewer roots and patterns"

/* Claude's tools that the config's lists can speak of. */
static const struct {
    const char *name;
    bool runs_unasked; /* Claude makes some calls without asking, where `permit` asks for all */
    bool uses_network; /* outside the sandbox */
} CLAUDE_TOOLS[] = {
    {.name = "Read"},
    {.name = "Write"},
    {.name = "Edit"},
    {.name = "NotebookEdit"},
    {.name = "Glob"},
    {.name = "Grep"},
    {"Bash", .runs_unasked = true},
    {"Monitor", .runs_unasked = true},
    {"Agent", .runs_unasked = true},
    {.name = "Workflow"},
    {"WebFetch", .runs_unasked = true, .uses_network = true},
    {"WebSearch", .uses_network = true},
    {.name = "AskUserQuestion"},
};

typedef struct {
    launch_draft *draft;
    const tool_policy *policy;
    const node *their_settings;  /* or NULL */
    string_list denied, offered; /* for --disallowedTools and --tools */
    claude_rules rules;
} tool_plan;

/* Whether the text has the tool's name as a word, as in "Read,Bash(git *)". */
static bool mentions(const char *text, const char *name) {
    const size_t length = strlen(name);
    for (const char *at = text; at && (at = strstr(at, name)); at += length)
        if ((at == text || !ascii_is_alnum(at[-1])) && !ascii_is_alnum(at[length]))
            return true;
    return false;
}

static bool parts_approve(const part_list *parts, const char *name) {
    FOR_EACH_PART (item, parts)
        for (size_t i = 0; i < item->count; i++)
            if (str_among(item->name, NAMES("--allowedTools", "--allowed-tools"), NULL) &&
                mentions(item->words[i], name))
                return true;
    return false;
}

/* Whether the caller has approved calls of the tool, which a rule to ask would overrule. */
static bool is_approved(const tool_plan *plan, const char *name) {
    const node *allowed = node_member(node_member(plan->their_settings, "permissions"), "allow");
    if (allowed && allowed->kind == NODE_ARRAY)
        FOR_EACH_CHILD (entry, allowed)
            if (mentions(node_text(entry).data, name))
                return true;
    return parts_approve(&plan->draft->base, name) || parts_approve(&plan->draft->flags, name);
}

/* Whether Claude goes ahead with no person to ask. */
static bool runs_unattended(const launch_draft *draft) {
    return text_is(draft->record.permission_mode, "bypass") || text_is(draft->record.permission_mode, "auto");
}

static void plan_built_in_tools(tool_plan *plan) {
    launch_draft *draft = plan->draft;
    const monocfg *config = draft->request->config;
    const str network = value_in_force(config->root, "sandbox.network.mode").text;
    const bool limits_network = wants_sandbox(config) && !str_is(network, "all");
    if (limits_network && str_is(network, "allowlist"))
        draft_note(
            draft,
            "Claude's sandbox does not bind WebFetch and WebSearch to the allowlist, so both are denied.");
    for (size_t i = 0; i < COUNT(CLAUDE_TOOLS); i++) {
        const char *name = CLAUDE_TOOLS[i].name;
        const tool_standing standing = tool_policy_judge(plan->policy, str_from(name), MONOCFG_NAMES_CLAUDE);
        if (standing == TOOL_DENIED || (limits_network && CLAUDE_TOOLS[i].uses_network)) {
            LIST_PUSH(draft->memory, &plan->denied, name);
        } else if (standing != TOOL_NOT_ALLOWED) {
            LIST_PUSH(draft->memory, &plan->offered, name);
            if (standing == TOOL_PARTLY_DENIED ||
                (CLAUDE_TOOLS[i].runs_unasked && !runs_unattended(draft) && !is_approved(plan, name)))
                LIST_PUSH(draft->memory, &plan->rules.ask, name);
        }
    }
}

/* An entry that only Claude can give a meaning, such as an MCP tool, `Skill` or `Bash(rm *)`. One that starts
 * like an option could not be a tool. */
static bool is_for_claude(str entry) {
    return ascii_is_alnum(entry.data[0]) && !tool_find_meant(entry);
}

static bool is_mcp(str entry) {
    return str_starts(entry, STR("mcp__"));
}

static bool is_claude_tool_name(str entry) {
    return is_for_claude(entry) && !is_mcp(entry) && strcspn(entry.data, "( ") >= entry.length &&
           !find_likely_secret(entry).data;
}

static void deny_entry(tool_plan *plan, str entry) {
    launch_draft *draft = plan->draft;
    const bool has_both_brackets_or_none = (str_find(entry, '(') < entry.length) == str_ends(entry, STR(")"));
    if (!is_for_claude(entry) || !has_both_brackets_or_none)
        return;
    if (!find_likely_secret(entry).data)
        LIST_PUSH(draft->memory, &plan->denied, arena_copy(draft->memory, entry).data);
    else if (!draft->hook_program)
        not_carried(
            draft, LOSS_RESTRICTION, "tools.disallowedTools",
            "An entry may hold a secret, which must not enter the arguments. Correct it, or add --hook.");
}

/* Claude's list of tools to offer does not reach MCP servers, so those that are not allowed are denied. */
static void plan_mcp_tools(tool_plan *plan) {
    launch_draft *draft = plan->draft;
    const tool_list *allowed = &plan->policy->allowed;
    size_t entries = 0;
    bool splits_a_server = false;
    for (size_t i = 0; i < allowed->entries.count; i++) {
        entries += is_mcp(allowed->entries.items[i]);
        splits_a_server |=
            is_mcp(allowed->entries.items[i]) && !tool_entry_server(allowed->entries.items[i]).data;
    }
    if (!entries || plan->policy->denied.all) {
        LIST_PUSH(draft->memory, &plan->denied, "mcp__*");
    } else if (draft->hook_program) {
        return;
    } else if (splits_a_server || draft_given(draft, "--mcp-config")) {
        not_carried(draft, LOSS_RESTRICTION, "tools.allowedTools",
                    "Claude can be limited only to whole servers of the config's MCP file. Write "
                    "mcp__SERVER__*, or add --hook.");
    } else {
        LIST_PUSH(draft->memory, &draft->ours, "--strict-mcp-config");
        const node *servers = read_mcp_servers(draft);
        if (!servers && config_sets(draft->request->config, "tools.mcpConfigPath"))
            not_carried(draft, LOSS_RESTRICTION, "tools.allowedTools",
                        "No servers could be read from the MCP file, so the others cannot be denied.");
        for (const node *server = servers ? servers->first : NULL; server; server = server->next) {
            const char *all = arena_format(draft->memory, "mcp__%s__*", server->name.data);
            if (!tool_list_names(allowed, str_from(all)))
                LIST_PUSH(draft->memory, &plan->denied, all);
        }
    }
}

/* A second --tools would add to ours, so only the tools that both name are offered. */
static void offer_tools(tool_plan *plan) {
    launch_draft *draft = plan->draft;
    arena *memory = draft->memory;
    const text_list *allowed = &plan->policy->allowed.entries;
    for (size_t i = 0; i < allowed->count && !plan->policy->denied.all; i++)
        if (is_claude_tool_name(allowed->items[i]))
            LIST_PUSH(memory, &plan->offered, arena_copy(memory, allowed->items[i]).data);
    for (const char *const *name = BOOKKEEPING_TOOLS; *name; name++)
        LIST_PUSH(memory, &plan->offered, *name);
    string_list given = {0};
    draft_take(draft, NAMES("--tools"), &given);
    const char *theirs =
        given.count ? words_join(memory, string_list_closed(memory, given).items) : "default";
    buffer names = {.memory = memory};
    for (size_t i = 0; i < plan->offered.count; i++)
        if (mentions(theirs, "default") || mentions(theirs, plan->offered.items[i]))
            buffer_format(&names, "%s%s", names.length ? "," : "", plan->offered.items[i]);
    draft_add(draft, "--tools", buffer_string(&names));
}

static void carry_tools(tool_plan *plan) {
    launch_draft *draft = plan->draft;
    arena *memory = draft->memory;
    plan_built_in_tools(plan);
    const text_list *denied = &plan->policy->denied.entries;
    for (size_t i = 0; i < denied->count; i++)
        deny_entry(plan, denied->items[i]);
    if (!plan->policy->allowed.all || plan->policy->denied.all) {
        plan_mcp_tools(plan);
        offer_tools(plan);
    }
    if (!plan->denied.count)
        return;
    LIST_PUSH(memory, &draft->ours, "--disallowedTools");
    draft_take(draft, NAMES("--disallowedTools", "--disallowed-tools"), &draft->ours);
    for (size_t i = 0; i < plan->denied.count; i++)
        LIST_PUSH(memory, &draft->ours, plan->denied.items[i]);
}

/* A pattern that Claude's sandbox cannot turn into fixed paths. */
static bool has_open_pattern(const path_scope *scope) {
    for (size_t i = 0; i < scope->deny_write.count; i++)
        if (scope->deny_write.items[i].rest.length && !str_is(scope->deny_write.items[i].rest, "**"))
            return true;
    return false;
}

static void report_open_roots(launch_draft *draft, const char *key_path, const char *verb) {
    not_carried(draft, restriction_if(wants_sandbox(draft->request->config)), key_path,
                "In the mode %s, Claude can %s outside the roots without asking; --hook stops that.",
                draft->record.permission_mode, verb);
}

/* With no person to ask, only the hook keeps Claude's file tools inside the roots. */
static bool roots_need_hook(const launch_draft *draft) {
    const path_scope *scope = &draft->request->config->permission.scope;
    return scope->confined && runs_unattended(draft) && !in_roots(&scope->writable, "/");
}

static void carry_roots(launch_draft *draft) {
    const monocfg *config = draft->request->config;
    const path_scope *scope = &config->permission.scope;
    if (!scope->confined)
        return;
    for (size_t i = 0; i < scope->writable.count; i++)
        if (!in_workspace(scope, scope->writable.items[i]))
            draft_add(draft, "--add-dir", scope->writable.items[i][0] ? scope->writable.items[i] : "/");
    if (roots_need_hook(draft) && !draft->hook_program) {
        report_open_roots(draft, "sandbox.writableRoots", "write");
        if (!in_roots(&scope->readable, "/"))
            report_open_roots(draft, "sandbox.readableRoots", "read");
    }
    if (claude_has_shell(config) && config_sets(config, "sandbox.denyWrite") && has_open_pattern(scope))
        draft_note(draft, "Every pattern in sandbox.denyWrite binds Claude's file tools. On Linux, only the "
                          "fixed paths also bind shell commands.");
}

static void carry_turn_limit(launch_draft *draft) {
    const uint32_t turns = draft->request->config->turn.max_turns;
    if (!draft_is_print_mode(draft))
        list_if_set(draft, "runtime.maxTurns", "Claude limits its turns only in print mode, with -p.");
    else if (draft_given(draft, "--max-turns"))
        list_if_set(draft, "runtime.maxTurns", "The arguments have their own --max-turns.");
    else if (turns)
        draft_add(draft, "--max-turns", arena_format(draft->memory, "%u", (unsigned)turns));
}

static void carry_fallbacks(launch_draft *draft) {
    arena *memory = draft->memory;
    const routing *table = &draft->request->config->routing;
    if (draft_given(draft, "--fallback-model")) {
        list_if_set(draft, "runtime.fallbacks", "The arguments have their own --fallback-model.");
        return;
    }
    buffer models = {.memory = memory};
    for (size_t i = 1; i < table->route_count; i++) {
        const route *each = &table->routes[i];
        const char *id = model_without_provider(draft->cli, each->model.data);
        const char *key_path = arena_format(memory, "runtime.fallbacks[%zu]", i - 1);
        if (id == each->model.data) {
            not_carried(draft, LOSS_LISTED, key_path, "Claude cannot run %s.", quote(memory, each->model));
        } else if (!text_is(id, draft->record.model)) {
            buffer_format(&models, "%s%s", models.length ? "," : "", id);
            const char *effort = monocfg_effort_name(each->effort);
            if ((effort || draft->record.effort) && !efforts_agree(effort, draft->record.effort))
                not_carried(draft, LOSS_LISTED, arena_format(memory, "%s.effort", key_path),
                            "Claude gives a fallback the same effort as the main model.");
        }
    }
    draft_add(draft, "--fallback-model", models.length ? buffer_string(&models) : NULL);
}

/* By its path, so that the secrets in it stay out of the arguments. */
static void carry_mcp_file(launch_draft *draft) {
    draft_add(draft, "--mcp-config", file_to_pass(draft, "tools.mcpConfigPath"));
    const node *servers = read_mcp_servers(draft);
    for (const node *server = servers ? servers->first : NULL; server; server = server->next)
        if (node_member(server, "cwd"))
            not_carried(draft, LOSS_LISTED, "tools.mcpConfigPath",
                        "Claude starts the server %s in the workspace, whatever its cwd says.",
                        quote(draft->memory, server->name));
}

/* Why the hook would not work, or NULL. */
static const char *hook_obstacle(const launch_draft *draft, const char *program) {
    const monocfg *config = draft->request->config;
    if (!path_is_absolute(str_from(program)))
        return "the hook's program must be given by its absolute path";
    if (!config->path || config->options->text)
        return "the hook reads the config again for each call, so the config must be a file";
    if (draft_given(draft, "--bare") || draft_given(draft, "--safe-mode"))
        return "--bare and --safe-mode make Claude skip hooks, so neither can be used with --hook";
    return NULL;
}

/* A launch that would be refused for want of the hook gets it. */
static void decide_on_hook(launch_draft *draft) {
    if (draft->hook_program) {
        const char *obstacle = hook_obstacle(draft, draft->hook_program);
        if (obstacle)
            draft_fail(draft, "%s", obstacle);
    } else if (wants_sandbox(draft->request->config) && roots_need_hook(draft) &&
               !(draft->request->flags & MONOCFG_LAUNCH_LOSSY) && !hook_obstacle(draft, draft->own_program)) {
        draft->hook_program = draft->own_program;
        draft_note(draft,
                   "The hook is installed, since nothing else keeps Claude inside the roots in the mode %s.",
                   draft->record.permission_mode);
    }
}

void carry_to_claude(launch_draft *draft) {
    const tool_policy *policy = &draft->request->config->permission.tools;
    const path_scope *scope = &draft->request->config->permission.scope;
    if (scope->confined &&
        scope->readable.count + scope->writable.count + scope->deny_write.count > MOST_RULES)
        draft_fail(draft, TOO_MANY_RULES);
    decide_on_hook(draft);
    tool_plan plan = {.draft = draft, .policy = policy, .their_settings = claude_settings_take(draft)};
    if (draft->error)
        return;
    carry_turn_limit(draft);
    carry_fallbacks(draft);
    carry_tools(&plan);
    carry_roots(draft);
    carry_mcp_file(draft);
    if (draft_given(draft, "--append-system-prompt-file"))
        list_if_set(draft, "context.identityPath",
                    "The arguments have their own --append-system-prompt-file.");
    else
        draft_add(draft, "--append-system-prompt-file", file_to_pass(draft, "context.identityPath"));
    claude_rules_add_files(draft, &plan.rules);
    const char *json = claude_settings_json(draft, &plan.rules, plan.their_settings);
    if (strlen(json) >= LONGEST_ARGUMENT)
        draft_fail(draft, TOO_MANY_RULES);
    draft_add(draft, "--settings", json);
}
