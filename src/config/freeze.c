/* Works out, once for each load, what every later turn and permission question needs. */
#include "base/path.h"
#include "config/policy.h"
#include "config/secrets.h"
#include "permission/tools.h"

const char *const CONFIG_NAMES[] = {CONFIG_NAME_LIST, NULL};

static void freeze_roots(monocfg *config, const char *path, string_list *roots) {
    const text_list given = policy_read_list(&config->memory, config->root, path);
    for (size_t i = 0; i < given.count; i++)
        scope_add_root(&config->memory, &config->permission.scope, roots, given.items[i]);
}

static const char *from_directory(monocfg *config, const char *path) {
    return path_tidy(&config->memory, path_join(&config->memory, config->directory, str_from(path)));
}

static void protect(monocfg *config, const char *path, unsigned more_guards) {
    guarded_files *files = &config->permission.scope.files;
    if (!path)
        return;
    const guarded_file added = {from_directory(config, path), NULL, GUARD_NO_WRITE | more_guards};
    for (size_t i = 0; i < files->count; i++) {
        if (strcmp(files->items[i].path, added.path) == 0) {
            files->items[i].guards |= added.guards;
            return;
        }
    }
    LIST_PUSH(&config->memory, files, added);
}

static void protect_settings_above(monocfg *config, const char *folder) {
    for (;; folder = path_parent(&config->memory, folder)) {
        protect(config, path_join(&config->memory, folder, STR(SETTINGS_NAME)), 0);
        if (!folder[1])
            return;
    }
}

/* The files that were loaded, and those that a later load would take up if they appeared. */
static void protect_own_files(monocfg *config, const char *folder) {
    /* A `.monocfg.yml` is never read, but it stops the next load. */
    static const char *const names[] = {CONFIG_NAME_LIST, SETTINGS_NAME, ".monocfg.yml", NULL};
    config->permission.scope.own_names = names;
    for (const char *const *name = CONFIG_NAMES; *name; name++)
        protect(config, path_join(&config->memory, folder, str_from(*name)), 0);
    protect(config, config->path, secrets_in_document(config->document, &CONFIG_KEYS) ? GUARD_SECRET : 0);
    protect(config, path_join(&config->memory, folder, STR(".env")), GUARD_SECRET);
    protect(config, config->env_file, GUARD_SECRET);
    protect(config, config->settings->path, 0);
    protect_settings_above(config, folder);
    protect_settings_above(config, config->directory);
}

static void freeze_scope(monocfg *config) {
    arena *memory = &config->memory;
    path_scope *scope = &config->permission.scope;
    scope->confined = !str_is(value_in_force(config->root, "sandbox.mode").text, "off");
    scope->home = path_is_absolute(str_from(config->home)) ? config->home : NULL;
    freeze_roots(config, "sandbox.readableRoots", &scope->readable);
    freeze_roots(config, "sandbox.writableRoots", &scope->writable);
    const text_list patterns = policy_read_list(memory, config->root, "sandbox.denyWrite");
    for (size_t i = 0; i < patterns.count; i++)
        scope_add_pattern(memory, scope, patterns.items[i]);
    const char *folder = from_directory(config, config->folder);
    scope->files = policy_read_files(memory, config, (policy_folders){folder, scope->workspace.real});
    protect_own_files(config, folder);
    scope_list_excludes(memory, scope);
}

static uint32_t count_in_force(const monocfg *config, const char *path) {
    return (uint32_t)value_in_force(config->root, path).number;
}

void config_freeze(monocfg *config) {
    size_t mode = 0;
    str_among(value_in_force(config->root, "runtime.permissionMode").text, MODE_NAMES, &mode);
    config->permission.mode = (monocfg_mode)mode;
    config->permission.blank = config->path && config->document->blank;
    config->permission.tools = policy_agent_tools(config);
    freeze_scope(config);
    config->turn = (monocfg_turn){.size = sizeof config->turn,
                                  .workspace = config->permission.scope.workspace.real,
                                  .permission_mode = config->permission.mode,
                                  .max_turns = count_in_force(config, "runtime.maxTurns"),
                                  .backoff_ms = count_in_force(config, "runtime.retry.backoffMs"),
                                  .max_backoff_ms = count_in_force(config, "runtime.retry.maxBackoffMs")};
}
