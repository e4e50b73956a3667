/* Advice on what the agent may do: its mode, workspace, tool lists and denyWrite. */
#include "base/nearest.h"
#include "base/path.h"
#include "checks/advice.h"
#include "findings/quote.h"
#include "permission/tools.h"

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
                     "The workspace %s holds the whole home folder, so the agent could reach all of it, and "
                     "mono-agent refuses to start. Set runtime.workspace to a folder of its own.",
                     quote(memory, str_from(folder->real)));
    if (config->workspace_target)
        findings_add(
            &config->found, finding_at(config, RULE_WORKSPACE_SYMLINK, "runtime.workspace"),
            "The workspace is a link, so the agent really works in \"%s\". Name that folder if it is meant "
            "to stay.",
            config->workspace_target);
}

static bool covers(monocfg *config, const value *patterns, const char *file) {
    /* lint has no real workspace, and for a relative pattern any will do. */
    const workspace *folder = &config->permission.scope.workspace;
    const char *base = folder->held ? folder->real : "/workspace";
    const str path = str_from(path_join(&config->memory, base, str_from(file)));
    FOR_EACH_VALUE (written, patterns) {
        if (value_is_invalid(written))
            return true;
        const path_pattern pattern = path_pattern_read(&config->memory, written->text, base);
        if (path_pattern_covers(&pattern, path))
            return true;
    }
    return false;
}

static void advise_on_deny_write(monocfg *config) {
    static const struct {
        char name[12], sample[24];
    } defaults[] = {
        {".env", ".env"}, {".git/config", ".git/config"}, {".git/hooks", ".git/hooks/pre-commit"}};
    arena *memory = &config->memory;
    const value *patterns = value_at(config->root, "sandbox.denyWrite");
    if (!value_first(patterns))
        return;
    const char *exposed[COUNT(defaults) + 1] = {0};
    buffer missing = {.memory = memory};
    for (size_t i = 0, count = 0; i < COUNT(defaults); i++) {
        if (!covers(config, patterns, defaults[i].sample)) {
            buffer_format(&missing, "%s\"%s\"", count ? ", " : "", DEFAULT_DENY_WRITE[i]);
            exposed[count++] = defaults[i].name;
        }
    }
    if (exposed[0])
        findings_add(&config->found, value_finding(memory, RULE_DENY_WRITE_REPLACED, patterns),
                     "%s replaces the default list, so nothing stops a write to %s. Add %s.",
                     value_subject(memory, patterns), list_choices(memory, exposed), buffer_string(&missing));
}

static const char *nearest_tool(str name) {
    nearest search;
    nearest_start(&search, name);
    for (size_t i = 0; tool_name_at(i); i++)
        nearest_offer(&search, tool_name_at(i));
    return search.best;
}

/* A near miss may be a tool of the user's own, so that is only a note. */
static void advise_on_tool(monocfg *config, const value *name, const char *verb) {
    arena *memory = &config->memory;
    const str text = value_text(name);
    if (!text.data)
        return;
    const tool *same_letters = tool_find_meant(text);
    const char *meant = same_letters ? same_letters->name : nearest_tool(text);
    if (!meant || str_is(text, meant))
        return;
    finding draft = value_finding(memory, RULE_TOOL_NAME_CASE, name);
    draft.suggestion = meant;
    const char *subject = value_subject(memory, name), *written = value_quote(memory, name);
    if (same_letters) {
        findings_add(&config->found, draft, "%s is %s, but tool names are case-sensitive, so it %s nothing.",
                     subject, written, verb);
    } else {
        draft.severity = MONOCFG_SEVERITY_NOTE;
        findings_add(
            &config->found, draft,
            "%s is %s, which is no built-in tool, so it %s nothing unless a tool of your own has that name.",
            subject, written, verb);
    }
}

static void advise_on_tool_lists(monocfg *config, const value *holder) {
    FOR_EACH_VALUE (name, value_member(holder, "allowedTools"))
        advise_on_tool(config, name, "allows");
    FOR_EACH_VALUE (name, value_member(holder, "disallowedTools"))
        advise_on_tool(config, name, "denies");
}

void advise_on_permission(monocfg *config) {
    const value *root = config->root;
    advise_on_mode(config);
    advise_on_workspace(config);
    advise_on_deny_write(config);
    advise_on_tool_lists(config, value_member(root, "tools"));
    advise_on_tool_lists(config, value_at(root, "subagents.inline"));
    FOR_EACH_VALUE (subagent, value_at(root, "subagents.definitions"))
        advise_on_tool_lists(config, subagent);
}
