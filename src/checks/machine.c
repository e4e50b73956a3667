#include "checks/machine.h"

#include "base/path.h"
#include "config/key_rules.h"
#include "config/named_file.h"
#include "findings/quote.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

str variable_text(const monocfg *config, str name) {
    const variable *found = variables_find(&config->variables, name);
    return found && found->text.length ? found->text : (str){0};
}

void note_if_only_exported(monocfg *config, str name, const char *path) {
    const variable *found = variables_find(&config->variables, name);
    if (!sees_machine(config) || !found || found->from.origin != MONOCFG_ORIGIN_ENV ||
        variables_find_in_dotenv(&config->variables, name))
        return;
    outcome_report(config, OUTCOME_NOTE,
                   (finding){.rule = RULE_ONLY_EXPORTED, .path = path, .place = found->from.place},
                   "Put it in .env, unless you run mono-agent with --foreground.",
                   "%s is set only in this shell, and a background service will not get it",
                   abridge(&config->memory, name));
}

str named_variable_text(monocfg *config, const value *naming) {
    const str name = str_trim(value_text(naming));
    const str text = variable_text(config, name);
    if (text.data)
        note_if_only_exported(config, name, value_path(&config->memory, naming));
    return text;
}

void check_optional_key(monocfg *config, const value *naming) {
    if (sees_machine(config) && value_is_filled(naming) && !named_variable_text(config, naming).data)
        value_report(config, RULE_NO_CREDENTIALS, OUTCOME_NOTE, naming,
                     "is not set as a variable, so mono-agent has no key for this service",
                     "Set it in .env.");
}

bool agent_file_exists(monocfg *config, str name) {
    return access(agent_path(config, name), F_OK) == 0;
}

int folder_write_error(monocfg *config, str name) {
    const char *path = path_absolute(&config->memory, config->directory, agent_path(config, name));
    struct stat status;
    while (stat(path, &status) != 0) {
        if (errno != ENOENT || strcmp(path, "/") == 0)
            return errno;
        path = path_parent(&config->memory, path);
    }
    if (!S_ISDIR(status.st_mode))
        return ENOTDIR;
    return access(path, W_OK | X_OK) == 0 ? 0 : errno;
}

bool srt_is_absent(monocfg *config) {
    arena *memory = &config->memory;
    str rest = variable_text(config, STR("PATH")), folder;
    if (!sees_machine(config) || !rest.data)
        return false;
    while (str_split(&rest, ':', &folder)) {
        const char *program = arena_format(memory, "%.*s/srt", (int)folder.length, folder.data);
        struct stat status;
        if (stat(program, &status) == 0 && S_ISREG(status.st_mode) && access(program, X_OK) == 0)
            return false;
    }
    /* On macOS, mono-agent keeps a copy of its own. */
    const char *cache = variable_text(config, STR("XDG_CACHE_HOME")).data;
    if (!cache && config->home)
        cache = path_join(memory, config->home, STR("Library/Caches"));
    return !cache || access(path_join(memory, cache, STR("mono-agent/tools/srt")), F_OK) != 0;
}

static bool find_package_above(monocfg *config, const char *start, str name, str *version) {
    arena *memory = &config->memory;
    const char *folder = path_absolute(memory, config->directory, start);
    const char *below = arena_format(memory, "node_modules/%.*s/package.json", (int)name.length, name.data);
    for (;; folder = path_parent(memory, folder)) {
        const named_file manifest =
            named_file_read(config, str_from(path_join(memory, folder, str_from(below))));
        if (manifest.state == NAMED_TEXT) {
            *version = node_text(node_member(named_file_json(memory, &manifest), "version"));
            return true;
        }
        if (strcmp(folder, "/") == 0)
            return false;
    }
}

package_state package_find(monocfg *config, str name, bool near_agent, str *version) {
    const char *app = config->installed.evidence;
    if (near_agent && find_package_above(config, config->folder, name, version))
        return PACKAGE_FOUND;
    if (!app)
        return PACKAGE_ABSENT;
    if (!str_is(path_name(str_from(app)), "package.json"))
        return PACKAGE_UNKNOWN;
    return find_package_above(config, path_parent(&config->memory, app), name, version) ? PACKAGE_FOUND
                                                                                        : PACKAGE_ABSENT;
}
