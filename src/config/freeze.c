#include "base/path.h"
#include "config/policy.h"
#include "permission/tools.h"

const char *const CONFIG_NAMES[] = {CONFIG_NAME_LIST, NULL};

/* For some lists, an empty one stands for the default too. */
static text_list list_in_force(monocfg *config, const char *path, bool empty_is_default) {
    const value given = value_in_force(config->root, path);
    text_list list = {0};
    FOR_EACH_VALUE (item, &given)
        LIST_PUSH(&config->memory, &list, item->text);
    if (!given.from || (list.count == 0 && empty_is_default))
        for (const char *const *name = given.key->default_list; *name; name++)
            LIST_PUSH(&config->memory, &list, str_from(*name));
    return list;
}

static void freeze_roots(monocfg *config, const char *path, string_list *roots) {
    const text_list given = list_in_force(config, path, true);
    for (size_t i = 0; i < given.count; i++)
        scope_add_root(&config->memory, &config->permission.scope, roots, given.items[i]);
}

static void protect(monocfg *config, const char *folder, const char *name) {
    arena *memory = &config->memory;
    if (name)
        LIST_PUSH(memory, &config->permission.scope.own_files,
                  path_join(memory, config->directory, str_from(path_join(memory, folder, str_from(name)))));
}

/* The files that were loaded, and those that a later load would take up if they appeared. */
static void protect_own_files(monocfg *config) {
    static const char *const names[] = {CONFIG_NAME_LIST, SETTINGS_NAME, NULL};
    config->permission.scope.own_names = names;
    for (const char *const *name = names; *name; name++)
        protect(config, config->folder, *name);
    protect(config, config->folder, ".env");
    protect(config, config->folder, value_text(value_at(config->root, "tools.mcpConfigPath")).data);
    protect(config, "/", SETTINGS_NAME);
    for (const char *above = config->directory; above[1]; above = path_parent(&config->memory, above))
        protect(config, above, SETTINGS_NAME);
    protect(config, ".", config->path);
    protect(config, ".", config->env_file);
    protect(config, ".", config->settings->path);
}

static void freeze_scope(monocfg *config) {
    path_scope *scope = &config->permission.scope;
    scope->confined = !str_is(value_in_force(config->root, "sandbox.mode").text, "off");
    freeze_roots(config, "sandbox.readableRoots", &scope->readable);
    freeze_roots(config, "sandbox.writableRoots", &scope->writable);
    const text_list patterns = list_in_force(config, "sandbox.denyWrite", true);
    for (size_t i = 0; i < patterns.count; i++)
        scope_add_pattern(&config->memory, scope, patterns.items[i]);
    protect_own_files(config);
}

static uint32_t count_in_force(const monocfg *config, const char *path) {
    return (uint32_t)value_in_force(config->root, path).number;
}

void config_freeze(monocfg *config) {
    size_t mode = 0;
    str_among(value_in_force(config->root, "runtime.permissionMode").text, MODE_NAMES, &mode);
    config->permission.mode = (monocfg_mode)mode;
    config->permission.tools = policy_agent_tools(config);
    freeze_scope(config);
    config->turn = (monocfg_turn){.size = sizeof config->turn,
                                  .workspace = config->permission.scope.workspace.real,
                                  .permission_mode = config->permission.mode,
                                  .max_turns = count_in_force(config, "runtime.maxTurns"),
                                  .backoff_ms = count_in_force(config, "runtime.retry.backoffMs"),
                                  .max_backoff_ms = count_in_force(config, "runtime.retry.maxBackoffMs")};
}
