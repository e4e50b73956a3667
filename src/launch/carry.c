/* What carrying a config needs, whichever CLI it goes to. */
#include "launch/carry.h"

#include "base/path.h"
#include "findings/credentials.h"

#include <unistd.h>

static const char *const SANDBOX_LISTS[] = {"sandbox.denyWrite", "sandbox.writableRoots",
                                            "sandbox.readableRoots", "sandbox.network.allowlist", NULL};

void not_carried(launch_draft *draft, loss_kind kind, const char *key_path, const char *why, ...) {
    va_list arguments;
    va_start(arguments, why);
    const monocfg_not_carried entry = {key_path, arena_vformat(draft->memory, why, arguments)};
    va_end(arguments);
    LIST_PUSH(draft->memory, &draft->not_carried, entry);
    if (kind == LOSS_RESTRICTION)
        buffer_format(&draft->lost_restrictions, "%s: %s ", key_path, entry.why);
}

void list_if_set(launch_draft *draft, const char *key_path, const char *why) {
    if (config_sets(draft->request->config, key_path))
        not_carried(draft, LOSS_LISTED, key_path, "%s", why);
}

bool wants_sandbox(const monocfg *config) {
    return config->permission.scope.confined && value_at(config->root, "sandbox");
}

bool config_sets(const monocfg *config, const char *key_path) {
    const value *given = value_at(config->root, key_path);
    return value_first(given) || value_text(given).length ||
           (value_has_kind(given, NODE_NUMBER) && given->number > 0);
}

bool path_may_be_secret(const launch_draft *draft, const char *path) {
    const monocfg *config = draft->request->config;
    const char *folder = path_absolute(draft->memory, config->directory, config->folder);
    return find_likely_secret(str_from(path_relative(draft->memory, folder, path))).data &&
           access(path, F_OK) != 0;
}

const char *configured_file(const launch_draft *draft, const char *key_path) {
    const monocfg *config = draft->request->config;
    const str name = value_text(value_at(config->root, key_path));
    if (!name.length)
        return NULL;
    const char *path =
        path_absolute(draft->memory, config->directory, path_join(draft->memory, config->folder, name));
    return path_may_be_secret(draft, path) ? NULL : path;
}

const char *file_to_pass(launch_draft *draft, const char *key_path) {
    const char *path = configured_file(draft, key_path);
    if (!path)
        list_if_set(draft, key_path, "It names no file, and may hold a secret.");
    return path;
}

bool in_roots(const string_list *roots, const char *path) {
    for (size_t i = 0; i < roots->count; i++)
        if (path_within(str_from(path), str_from(roots->items[i]), NULL))
            return true;
    return false;
}

bool in_workspace(const path_scope *scope, const char *path) {
    return path_within(str_from(path), str_from(scope->workspace.real), NULL);
}

const node *read_mcp_servers(const launch_draft *draft) {
    const char *path = configured_file(draft, "tools.mcpConfigPath");
    str text;
    if (!path || file_read(draft->memory, path, FILE_FOUND, &text) != 0)
        return NULL;
    const node *servers =
        node_member(document_parse(draft->memory, NULL, text, FORMAT_JSON)->root, "mcpServers");
    return servers && servers->kind == NODE_OBJECT ? servers : NULL;
}

bool may_hold_secret(const node *item) {
    if (!node_is_container(item)) {
        const str text = node_text(item);
        /* In a command, `--token` announces that the next word is one. */
        const bool announces =
            str_starts(text, STR("-")) && (name_looks_secret(text) || str_ends_nocase(text, STR("key")));
        return text.length && (announces || find_likely_secret(text).data || name_looks_secret(item->name));
    }
    if (item->count && str_among(item->name, NAMES("env", "headers"), NULL))
        return true;
    FOR_EACH_CHILD (child, item)
        if (may_hold_secret(child))
            return true;
    return false;
}

void lose_tools_and_limits(launch_draft *draft, const char *why) {
    const monocfg *config = draft->request->config;
    if (!config->permission.tools.allowed.all)
        not_carried(draft, LOSS_RESTRICTION, "tools.allowedTools", "%s", why);
    if (config->permission.tools.denied.entries.count)
        not_carried(draft, LOSS_RESTRICTION, "tools.disallowedTools", "%s", why);
    list_if_set(draft, "runtime.maxTurns", why);
    list_if_set(draft, "runtime.fallbacks", why);
}

void lose_sandbox(launch_draft *draft, const char *why) {
    const bool written = wants_sandbox(draft->request->config);
    not_carried(draft, restriction_if(written), "sandbox.mode", "%s", why);
    for (const char *const *list = SANDBOX_LISTS; written && *list; list++)
        if (config_sets(draft->request->config, *list))
            not_carried(draft, LOSS_RESTRICTION, *list, "%s", why);
}

static void carry_nothing(launch_draft *draft) {
    static const char why[] = "monocfg does not know this program's options.";
    const monocfg *config = draft->request->config;
    lose_tools_and_limits(draft, why);
    if (config->permission.mode == MONOCFG_MODE_PLAN)
        not_carried(draft, LOSS_RESTRICTION, "runtime.permissionMode", why);
    lose_sandbox(draft, why);
    list_if_set(draft, "context.identityPath", why);
    list_if_set(draft, "tools.mcpConfigPath", why);
}

/* A line that was appended to .env without a newline ends up inside the value before it. */
static void refuse_credentials(launch_draft *draft) {
    for (const char *const *list = SANDBOX_LISTS; *list; list++)
        FOR_EACH_VALUE (item, value_at(draft->request->config->root, *list))
            if (find_credentials(value_text(item)).data)
                draft_fail(draft, "%s holds what looks like a credential, which must not enter the arguments",
                           *list);
}

void carry_config(launch_draft *draft) {
    refuse_credentials(draft);
    if (!draft->cli)
        carry_nothing(draft);
    else if (draft->cli->id == VENDOR_CLAUDE)
        carry_to_claude(draft);
    else
        carry_to_codex(draft);
    list_if_set(draft, "context.soulPath",
                "At most one file can be added to the prompt, and that is the identity.");
    list_if_set(draft, "context.skillsRoot", "The program loads skills only from its own folders.");
    list_if_set(draft, "subagents.definitions", "The program defines its subagents in its own way.");
    list_if_set(draft, "tools.filesystem.readableRoots", "Only the roots in the sandbox block are carried.");
    list_if_set(draft, "tools.filesystem.writableRoots", "Only the roots in the sandbox block are carried.");
}
