/* Looks for mono-agent where it can be installed, most telling place first: a service for this config, a
 * node_modules above it, the PATH, and the shell installer's folder. */
#include "config/installed.h"

#include "base/path.h"
#include "config/named_file.h"
#include "config/service_file.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

static const char *const PACKAGES[] = {"@mono-agent/app", "@mono-agent/agent-app", "create-mono-agent", NULL};

/* NULL if there is no such file. */
static const char *real_path(arena *memory, const char *path) {
    char real[PATH_MAX];
    return realpath(path, real) ? arena_string(memory, real) : NULL;
}

static bool is_same_file(arena *memory, const char *path, const char *other) {
    path = real_path(memory, path);
    return path && str_is(str_from(real_path(memory, other)), path);
}

/* NULL unless the file is there and holds JSON. */
static const node *read_json(arena *memory, const char *path) {
    str text;
    if (file_read(memory, path, FILE_FOUND, &text) != 0)
        return NULL;
    return document_parse(memory, NULL, text, FORMAT_JSON)->root;
}

static bool take_version(monocfg *config, str version, const char *evidence) {
    release_id id;
    if (release_parse(version, &id) == VERSION_INVALID)
        return false;
    config->installed.version = arena_copy(&config->memory, version).data;
    config->installed.evidence = evidence;
    return true;
}

/* `path` is that of a package.json. Unless its place shows whose it is, its name must. */
static bool take_package(monocfg *config, const char *path, bool placed) {
    const node *package = read_json(&config->memory, path);
    const str name = node_text(node_member(package, "name"));
    return (name.data ? str_among(name, PACKAGES, NULL) : placed) &&
           take_version(config, node_text(node_member(package, "version")), real_path(&config->memory, path));
}

/* Takes the package that the program, or what it links to, lies in. */
static bool take_package_around(monocfg *config, const char *program) {
    arena *memory = &config->memory;
    for (const char *folder = real_path(memory, program); folder && folder[1];) {
        folder = path_parent(memory, folder);
        if (take_package(config, path_join(memory, folder, STR("package.json")), false))
            return true;
    }
    return false;
}

/* The private copy that a launchd service runs lies in a folder named after its version. */
static bool take_runtime_folder(monocfg *config, const char *program) {
    static const char runtimes[] = "/runtimes/agent-app/";
    const char *found = strstr(program, runtimes);
    if (!found)
        return false;
    const str rest = str_from(found + strlen(runtimes));
    return take_version(config, str_slice(rest, 0, str_find(rest, '/')), config->installed.service_file);
}

/* The file that an option of the command names, from the service's folder; or NULL. */
static const char *option_path(arena *memory, const service_command *command, const char *option) {
    const char *named = NULL;
    for (size_t i = 0; i < command->arguments.count; i++) {
        str rest = str_from(command->arguments.items[i]), name;
        if (!str_split(&rest, '=', &name) || !str_is(name, option))
            continue;
        if (rest.data)
            named = rest.data;
        else if (i + 1 < command->arguments.count)
            named = command->arguments.items[++i];
    }
    return named ? path_join(memory, command->folder ? command->folder : "/", str_from(named)) : NULL;
}

/* The argument that is mono-agent's program, if the command runs it on this config; else NULL. */
static const char *program_for_config(monocfg *config, const service_command *command) {
    const char *named = option_path(&config->memory, command, "--config");
    if (!named || !is_same_file(&config->memory, named, config->path))
        return NULL;
    for (size_t i = 0; i < command->arguments.count; i++)
        if (str_among(path_name(str_from(command->arguments.items[i])), NAMES("cli.js", "mono-agent"), NULL))
            return command->arguments.items[i];
    return NULL;
}

/* Notes where the service gets something other than what this load reads. */
static void compare_service(monocfg *config, const service_command *command) {
    arena *memory = &config->memory;
    if (command->folder && !is_same_file(memory, command->folder, config->folder))
        config->installed.other_folder = command->folder;
    const char *env_file = option_path(memory, command, "--env-file");
    if (env_file && config->env_file && access(env_file, F_OK) == 0 &&
        !is_same_file(memory, env_file, config->env_file))
        config->installed.other_env_file = env_file;
}

static bool find_service_in(monocfg *config, const char *folder, bool launchd) {
    arena *memory = &config->memory;
    const named_file listed = named_folder_list(config, str_from(folder));
    for (size_t i = 0; i < listed.names.count; i++) {
        const str name = str_from(listed.names.items[i]);
        const char *path = path_join(memory, folder, name);
        str text;
        if (!str_ends(name, launchd ? STR(".plist") : STR(".service")) ||
            file_read(memory, path, FILE_FOUND, &text) != 0)
            continue;
        const service_command command =
            launchd ? service_read_launchd(memory, text) : service_read_systemd(memory, text, config->home);
        const char *program = program_for_config(config, &command);
        if (!program)
            continue;
        config->installed.service_file = path;
        compare_service(config, &command);
        const char *package = path_parent(memory, path_parent(memory, program));
        return take_package_around(config, program) ||
               take_package(config, path_join(memory, package, STR("package.json")), true) ||
               take_runtime_folder(config, program);
    }
    return false;
}

/* Absent unless the process has the variable; .env does not count. */
static str process_variable(const monocfg *config, const char *name) {
    const variable *given = variables_find(&config->variables, str_from(name));
    return given && given->from.origin == MONOCFG_ORIGIN_ENV ? given->text : (str){0};
}

static bool find_service(monocfg *config) {
    arena *memory = &config->memory;
    const str chosen = process_variable(config, "XDG_CONFIG_HOME");
    const char *base =
        path_is_absolute(chosen) ? chosen.data : path_join(memory, config->home, STR(".config"));
    return find_service_in(config, path_join(memory, config->home, STR("Library/LaunchAgents")), true) ||
           find_service_in(config, path_join(memory, base, STR("systemd/user")), false);
}

static bool find_in_node_modules(monocfg *config) {
    arena *memory = &config->memory;
    for (const char *folder = real_path(memory, config->folder); folder;
         folder = folder[1] ? path_parent(memory, folder) : NULL) {
        const char *modules = path_join(memory, folder, STR("node_modules"));
        if (access(modules, F_OK) != 0)
            continue;
        for (const char *const *name = PACKAGES; *name; name++)
            if (take_package(config, arena_format(memory, "%s/%s/package.json", modules, *name), true))
                return true;
    }
    return false;
}

/* Only the first program of that name would run. */
static bool find_on_path(monocfg *config) {
    for (str rest = process_variable(config, "PATH"), folder; str_split(&rest, ':', &folder);) {
        const char *program =
            arena_format(&config->memory, "%.*s/mono-agent", (int)folder.length, folder.data);
        if (folder.length && access(program, F_OK) == 0)
            return take_package_around(config, program);
    }
    return false;
}

static bool find_shell_install(monocfg *config) {
    const char *path = path_join(&config->memory, config->home, STR(".mono-agent/cli/current/install.json"));
    return take_version(config, node_text(node_member(read_json(&config->memory, path), "cliVersion")), path);
}

void installed_find(monocfg *config) {
    const bool has_home = path_is_absolute(str_from(config->home));
    if (has_home && config->path && find_service(config))
        return;
    if (!find_in_node_modules(config) && !find_on_path(config) && has_home)
        find_shell_install(config);
}
