/* Advice on what the agent may do: its mode, workspace, tool lists and denyWrite. */
#include "base/nearest.h"
#include "base/path.h"
#include "checks/advice.h"
#include "findings/quote.h"
#include "permission/tool_list.h"

#include <limits.h>
#include <stdlib.h>

static void advise_on_mode(monocfg *config) {
    arena *memory = &config->memory;
    const value *mode = value_at(config->root, "runtime.permissionMode");
    if (str_is(value_text(mode), MODE_NAMES[MONOCFG_MODE_PLAN]))
        findings_add(
            &config->found, value_finding(memory, RULE_PERMISSION_NOT_ENFORCED, mode),
            "%s is \"plan\", but mono-agent only forwards the mode, so the agent can still write. Restrict "
            "tools.allowedTools, or have the host ask `monocfg permit`.",
            value_subject(memory, mode));
    if (str_is(value_text(mode), MODE_NAMES[MONOCFG_MODE_BYPASS]))
        findings_add(
            &config->found, value_finding(memory, RULE_PERMISSION_BYPASS, mode),
            "%s is \"bypassPermissions\", so a host that honours it runs every tool without asking. Write "
            "\"acceptEdits\" or \"default\".",
            value_subject(memory, mode));
}

static bool holds_home(const monocfg *config, const char *folder) {
    char real[PATH_MAX];
    const char *home = config->home && realpath(config->home, real) ? real : config->home;
    return path_within(str_from(home && home[0] == '/' ? home : "/"), str_from(folder), NULL);
}

static void advise_on_workspace(monocfg *config) {
    arena *memory = &config->memory;
    const workspace *folder = &config->permission.scope.workspace;
    if (folder->held && holds_home(config, folder->real))
        findings_add(&config->found, finding_at(config, RULE_WORKSPACE_TOO_WIDE, "runtime.workspace"),
                     "The workspace %s holds the whole home folder, so the agent could reach all of it%s. "
                     "Set runtime.workspace to a folder of its own.",
                     quote(memory, str_from(folder->real)),
                     config->found.agent_config ? ", and mono-agent refuses to start" : "");
    if (config->workspace_target)
        findings_add(
            &config->found, finding_at(config, RULE_WORKSPACE_SYMLINK, "runtime.workspace"),
            "The workspace is a link, so the agent really works in \"%s\". Name that folder if it is meant "
            "to stay.",
            config->workspace_target);
}

/* ---- sandbox.denyWrite, as mono-agent reads it ---- */

/* mono-agent's own defaults, each with files that a list must cover to take its place. */
static const struct {
    const char *pattern;
    const char *const *samples;
} REAL_DEFAULTS[] = {
    {".env", NAMES(".env")},
    {".env.*", NAMES(".env.local", ".env.production", ".env.2")},
    {".git/config", NAMES(".git/config")},
    {".git/hooks/**", NAMES(".git/hooks/pre-commit", ".git/hooks/post-checkout", ".git/hooks/update")},
};

/* lint cannot know where the agent will be put, so it takes `/srv/agent/.env` to be the workspace's file. */
static str without_unknown_workspace(str pattern) {
    if (path_is_absolute(pattern))
        for (str rest = pattern, name; path_next(&rest, &name);)
            if (str_starts(name, STR(".env")) || str_is(name, ".git"))
                return str_after(pattern, (size_t)(name.data - pattern.data));
    return pattern;
}

static bool covers(monocfg *config, const value *patterns, const char *file) {
    /* lint has no real workspace, and for a relative pattern any will do. */
    const workspace *folder = &config->permission.scope.workspace;
    const char *base = folder->held ? folder->real : "/workspace";
    const str path = str_from(path_join(&config->memory, base, str_from(file)));
    FOR_EACH_VALUE (written, patterns) {
        if (value_is_invalid(written))
            return true;
        const str text = folder->held ? written->text : without_unknown_workspace(written->text);
        const path_pattern pattern = path_pattern_read(&config->memory, text, base);
        if (path_pattern_covers_in_mono_agent(&pattern, path))
            return true;
    }
    return false;
}

static void advise_on_lost_defaults(monocfg *config, const value *patterns) {
    arena *memory = &config->memory;
    const char *exposed[COUNT(REAL_DEFAULTS) + 1] = {0};
    buffer missing = {.memory = memory};
    for (size_t i = 0, count = 0; i < COUNT(REAL_DEFAULTS); i++) {
        const char *const *sample = REAL_DEFAULTS[i].samples;
        while (*sample && covers(config, patterns, *sample))
            sample++;
        if (*sample) {
            buffer_format(&missing, "%s\"%s\"", count ? ", " : "", REAL_DEFAULTS[i].pattern);
            exposed[count++] = *sample;
        }
    }
    if (exposed[0])
        findings_add(&config->found, value_finding(memory, RULE_DENY_WRITE_REPLACED, patterns),
                     "%s replaces the default list, so mono-agent no longer stops a write to %s. Add %s.",
                     value_subject(memory, patterns), list_choices(memory, exposed), buffer_string(&missing));
}

/* A component such as `[id]` is a real name in some web frameworks. */
static bool has_character_class(str pattern) {
    for (str name; path_next(&pattern, &name);) {
        const size_t open = str_find(name, '['), close = str_find(name, ']');
        if (open < close && close < name.length && (open > 0 || (close == 4 && name.data[2] == '-')))
            return true;
    }
    return false;
}

/* What mono-agent takes literally in the pattern, and what to do about it; or NULL. */
static const char *pattern_fault(str pattern) {
    if (str_ends(pattern, STR("/")))
        return "a closing slash does not cover what is in the folder. End it with \"/**\"";
    if (str_contains(pattern, STR("{")) && str_contains(pattern, STR("}")))
        return "braces are plain characters. Write one pattern for each choice";
    if (has_character_class(pattern))
        return "brackets are plain characters. Write one pattern for each choice, or use \"?\"";
    if (str_starts(pattern, STR("!")))
        return "\"!\" is a plain character. List only what is to be denied";
    if (str_starts(pattern, STR("~/")) || str_starts(pattern, STR("$")))
        return "\"~\" and variables are not expanded. Write the full path";
    if (str_contains(pattern, STR("\\")))
        return "a backslash is a plain character. Separate folders with \"/\"";
    return NULL;
}

static void advise_on_deny_write(monocfg *config) {
    arena *memory = &config->memory;
    const value *patterns = value_at(config->root, "sandbox.denyWrite");
    if (!value_first(patterns))
        return;
    FOR_EACH_VALUE (pattern, patterns) {
        const char *fault = value_text(pattern).length ? pattern_fault(pattern->text) : NULL;
        if (fault)
            findings_add(&config->found, value_finding(memory, RULE_MATCHES_NOTHING, pattern),
                         "%s is %s, which protects nothing in mono-agent, where %s.",
                         value_subject(memory, pattern), value_quote(memory, pattern), fault);
    }
    if (!str_is(value_text(value_at(config->root, "sandbox.mode")), "off"))
        advise_on_lost_defaults(config, patterns);
}

/* ---- Tool lists ---- */

static bool is_plain_word(str name) {
    for (size_t i = 0; i < name.length; i++)
        if (!ascii_is_alnum(name.data[i]) && !str_contains(STR("_-.:"), str_slice(name, i, i + 1)))
            return false;
    return true;
}

static bool can_match(str name, release_id id) {
    const tool *known = tool_find(name, MONOCFG_NAMES_MONO_AGENT);
    if (known)
        return release_in(id, known->releases);
    const str server = tool_entry_server(name);
    if (server.data)
        return is_plain_word(server);
    return str_is(name, "*") || (str_starts(name, STR("mcp__")) && is_plain_word(name) &&
                                 str_contains(str_after(name, STR("mcp__").length), STR("__")));
}

/* The end of a sentence that says why a name matches no tool. */
static const char *name_fault(monocfg *config, str name) {
    const tool *known = tool_find(name, MONOCFG_NAMES_MONO_AGENT);
    if (known) {
        const bool is_later = config->release < known->releases.since;
        return arena_format(&config->memory, "mono-agent %s that tool in %s",
                            is_later ? "only gains" : "lost",
                            RELEASES[is_later ? known->releases.since : known->releases.gone].name);
    }
    if (str_starts(name, STR("mcp__")))
        return "an MCP tool is named mcp__SERVER__TOOL, and all of a server's are mcp__SERVER__*";
    if (str_starts(name, STR("[")) || str_ends(name, STR("]")) || str_starts(name, STR("\"")))
        return "a variable lists names between commas, with no brackets or quotes";
    if (str_contains(name, STR("(")))
        return "mono-agent has no rules for a tool's arguments";
    if (str_contains(name, STR(" ")) || str_contains(name, STR(",")))
        return "each name needs an entry of its own";
    return str_contains(name, STR("*")) ? "\"*\" works only alone, or in mcp__SERVER__*"
                                        : "no tool has that name";
}

static const char *suggest_tool(monocfg *config, str name) {
    const char *near = tool_suggest(name, config->release);
    if (near || !is_plain_word(name))
        return near;
    if (str_starts(name, STR("mcp__")))
        return arena_format(&config->memory, "%.*s__*", (int)name.length, name.data);
    /* A list holds tools and not commands, so the nearest thing is the tool that runs them. */
    const bool is_command = str_among(name, NAMES("rm", "sh", "shell", "sudo", "git", "curl", "wget"), NULL);
    return is_command && config->found.agent_config ? "Bash" : NULL;
}

static void advise_on_name(monocfg *config, const value *entry, str name, const char *verb) {
    arena *memory = &config->memory;
    const char *meant = suggest_tool(config, name);
    /* Another host may have tools of its own. */
    if (!config->found.agent_config && is_plain_word(name) &&
        !(meant && (str_starts(name, STR("mcp__")) || tool_find(name, MONOCFG_NAMES_MONO_AGENT) ||
                    nearest_among(name, NAMES(meant)).best)))
        return;
    const bool only_case = meant && str_equal_nocase(name, str_from(meant));
    finding draft = value_finding(memory, only_case ? RULE_TOOL_NAME_CASE : RULE_MATCHES_NOTHING, entry);
    const bool is_whole = str_equal(name, entry->text), is_hidden = value_is_secret(entry);
    draft.suggestion = is_hidden ? NULL : meant;
    findings_add(&config->found, draft, "%s %s %s, which %s nothing in mono-agent: %s.",
                 value_subject(memory, entry), is_whole ? "is" : "holds",
                 is_whole || is_hidden ? value_quote(memory, entry) : quote(memory, name), verb,
                 only_case ? "tool names are case-sensitive" : name_fault(config, name));
}

/* In a subagent's lists, some names stop the agent; the checks of subagents report those. */
typedef enum { REPORT_ALL, REPORT_UNLESS_REPLACED, REPORT_IF_KNOWN } names_reported;

static bool is_reported(str name, release_id id, names_reported which) {
    const tool *known = tool_find(name, MONOCFG_NAMES_MONO_AGENT);
    if (which == REPORT_IF_KNOWN)
        return tool_is_known(name, id);
    return which == REPORT_ALL || !known || !known->successor;
}

static void advise_on_list(monocfg *config, const value *list, const char *verb, names_reported which) {
    bool in_array = false;
    FOR_EACH_VALUE (entry, list) {
        /* A JSON array in a variable is cut at its commas, and is still one mistake. */
        const bool goes_on = in_array;
        in_array =
            (in_array || str_starts(value_text(entry), STR("["))) && !str_ends(value_text(entry), STR("]"));
        if (goes_on)
            continue;
        for (str rest = value_text(entry), name; tool_entry_next(&rest, config->release, &name);) {
            if (!can_match(name, config->release) && is_reported(name, config->release, which)) {
                advise_on_name(config, entry, name, verb);
                break;
            }
        }
    }
}

static void advise_on_subagent(monocfg *config, const value *holder) {
    const bool enabled = value_is_boolean(value_at(config->root, "subagents.enabled"), true);
    advise_on_list(config, value_at(holder, "allowedTools"), "allows",
                   enabled ? REPORT_IF_KNOWN : REPORT_UNLESS_REPLACED);
    advise_on_list(config, value_at(holder, "disallowedTools"), "denies", REPORT_UNLESS_REPLACED);
}

void advise_on_permission(monocfg *config) {
    const value *root = config->root;
    advise_on_mode(config);
    advise_on_workspace(config);
    advise_on_deny_write(config);
    advise_on_list(config, value_at(root, "tools.allowedTools"), "allows", REPORT_ALL);
    advise_on_list(config, value_at(root, "tools.disallowedTools"), "denies", REPORT_ALL);
    advise_on_subagent(config, value_at(root, "subagents.inline"));
    FOR_EACH_VALUE (subagent, value_at(root, "subagents.definitions"))
        advise_on_subagent(config, subagent);
}
