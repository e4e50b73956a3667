/* Turns the config's values into the permission policy. */
#include "config/policy.h"

#include "base/path.h"

tool_policy policy_read_tools(arena *memory, const value *holder, release_id id) {
    tool_policy policy = {.release = id};
    const value *allowed = value_at(holder, "allowedTools");
    policy.allowed.all = !allowed;
    FOR_EACH_VALUE (entry, allowed)
        tool_list_add(memory, &policy.allowed, value_text(entry), id);
    FOR_EACH_VALUE (entry, value_at(holder, "disallowedTools"))
        tool_list_add(memory, &policy.denied, value_text(entry), id);
    return policy;
}

text_list policy_read_list(arena *memory, const value *root, const char *path) {
    const value given = value_in_force(root, path);
    text_list list = {0};
    FOR_EACH_VALUE (item, &given)
        LIST_PUSH(memory, &list, value_text(item));
    if (!list.count)
        for (const char *const *name = given.key->default_list; *name; name++)
            LIST_PUSH(memory, &list, str_from(*name));
    return list;
}

typedef struct {
    arena *memory;
    const monocfg *config;
    policy_folders from;
    guarded_files files;
} file_collector;

static const char *place_in(file_collector *all, const char *folder, str name) {
    return path_tidy(all->memory, path_join(all->memory, folder, name));
}

static void guard(file_collector *all, const char *path, const char *setting, unsigned guards) {
    LIST_PUSH(all->memory, &all->files, ((guarded_file){path, setting, guards}));
}

static void guard_named(file_collector *all, str name, const char *setting, unsigned guards) {
    if (name.length)
        guard(all, place_in(all, all->from.config, name), setting, guards);
}

/* A program is a path if it has a slash. An argument counts if it looks like the name of a script, as in
 * `node tools/server.js`; a folder or an option is only data. */
static void guard_word(file_collector *all, const char *folder, str word, bool is_program,
                       const char *setting) {
    if (!word.length || word.data[0] == '-')
        return;
    const str name = path_name(word);
    const bool has_slash = name.length < word.length, has_suffix = str_find(name, '.') < name.length;
    if (!has_slash && (is_program || !has_suffix))
        return;
    const char *path = place_in(all, folder, word);
    struct stat status;
    if (stat(path, &status) == 0 ? !S_ISDIR(status.st_mode) : is_program || has_suffix)
        guard(all, path, setting, GUARD_ASK_WRITE | GUARD_IS_CODE);
}

/* Which of the two folders a command starts from depends on what starts it. */
static void guard_command(file_collector *all, str word, bool is_program, const char *setting) {
    guard_word(all, all->from.config, word, is_program, setting);
    if (!path_is_absolute(word) && strcmp(all->from.config, all->from.workspace) != 0)
        guard_word(all, all->from.workspace, word, is_program, setting);
}

static void guard_preflight(file_collector *all, const value *job, const char *setting) {
    FOR_EACH_VALUE (word, value_at(job, "preflight"))
        guard_command(all, value_text(word), word->index == 0, setting);
}

static void guard_mcp_servers(file_collector *all, str name) {
    static const char setting[] = "tools.mcpConfigPath";
    const monocfg *config = all->config;
    str text;
    if (!name.length || config_read_file_into(all->memory, config, place_in(all, config->folder, name),
                                              FILE_FOUND, &text) != 0)
        return;
    const node *servers =
        node_member(document_parse(all->memory, NULL, text, FORMAT_JSON)->root, "mcpServers");
    if (!servers || servers->kind != NODE_OBJECT)
        return;
    FOR_EACH_CHILD (server, servers) {
        const str cwd = node_text(node_member(server, "cwd"));
        const char *folder = cwd.length ? place_in(all, all->from.workspace, cwd) : all->from.workspace;
        guard_word(all, folder, node_text(node_member(server, "command")), true, setting);
        const node *arguments = node_member(server, "args");
        if (arguments && arguments->kind == NODE_ARRAY)
            FOR_EACH_CHILD (argument, arguments)
                guard_word(all, folder, node_text(argument), false, setting);
    }
}

static void guard_plugin(file_collector *all, str package) {
    const bool is_url = str_starts(package, STR("file:"));
    if (is_url || path_is_absolute(package) || str_starts(package, STR(".")))
        guard_named(all, str_after(package, is_url ? STR("file:").length : 0), "channels.plugins",
                    GUARD_ASK_WRITE | GUARD_IS_CODE);
}

/* The only path in which mono-agent expands `~`. */
static void guard_credentials(file_collector *all) {
    static const char setting[] = "providers.piAuthPath";
    const unsigned guards = GUARD_NO_WRITE | GUARD_SECRET;
    const str name = value_text_in_force(all->config->root, setting), home = str_from(all->config->home);
    if (!str_starts(name, STR("~/")))
        guard_named(all, name, setting, guards);
    else
        guard(all, place_in(all, path_is_absolute(home) ? home.data : "~", str_after(name, 2)), setting,
              guards);
}

guarded_files policy_read_files(arena *memory, const monocfg *config, policy_folders from) {
    file_collector all = {memory, config, from, {0}};
    const value *root = config->root;
    const str mcp_file = value_text_in_force(all.config->root, "tools.mcpConfigPath");
    guard_named(&all, mcp_file, "tools.mcpConfigPath", GUARD_NO_WRITE | GUARD_SECRET);
    guard_credentials(&all);
    for (const char *const *setting = NAMES("context.identityPath", "context.soulPath", "context.skillsRoot",
                                            "cron.dir", "webhook.dir");
         *setting; setting++)
        guard_named(&all, value_text_in_force(all.config->root, *setting), *setting, GUARD_ASK_WRITE);
    FOR_EACH_VALUE (subagent, value_at(root, "subagents.definitions"))
        guard_named(&all, value_text(value_at(subagent, "promptPath")), "subagents.definitions",
                    GUARD_ASK_WRITE);
    FOR_EACH_VALUE (plugin, value_at(root, "channels.plugins"))
        guard_plugin(&all, value_text(value_at(plugin, "package")));
    for (const char *const *setting = NAMES("tools.web.fetch.browserCommand", "tools.computerUse.command");
         *setting; setting++)
        guard_command(&all, value_text(value_at(root, *setting)), true, *setting);
    guard_preflight(&all, value_at(root, "cron"), "cron.preflight");
    FOR_EACH_VALUE (job, value_at(root, "cron.jobs"))
        guard_preflight(&all, job, "cron.jobs");
    guard_mcp_servers(&all, mcp_file);
    return all.files;
}

void policy_add_preflight(arena *memory, const monocfg *config, policy_folders from, const value *job,
                          guarded_files *files) {
    file_collector all = {memory, config, from, *files};
    guard_preflight(&all, job, "cron.jobs");
    *files = all.files;
}
