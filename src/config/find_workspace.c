/* Finds the workspace, and reports one that is missing. */
#include "base/path.h"
#include "config/config.h"
#include "findings/quote.h"
#include "os/os.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char *describe_absence(arena *memory, int error, bool is_link) {
    if (error == ENOENT)
        return is_link ? "is a link to nothing" : "does not exist";
    return error == ENOTDIR ? "is not a directory"
                            : arena_format(memory, "cannot be opened (%s)", os_error_text(error));
}

static void report_missing(monocfg *config, const value *given, const char *path, const char *absence) {
    arena *memory = &config->memory;
    finding draft = value_finding(memory, RULE_WORKSPACE_MISSING, given);
    draft.path = "runtime.workspace";
    /* A checkout often lacks a folder that is made at deployment. */
    if (config->files_only)
        draft.severity = MONOCFG_SEVERITY_WARNING;
    findings_add(&config->found, draft, "The workspace %s %s, so %s. %s",
                 value_is_secret(given) ? SECRET_MASK : quote(memory, str_from(path)), absence,
                 config->files_only ? "it has to be made where the agent runs" : "the agent cannot start",
                 str_starts(given->text, STR("~")) ? "\"~\" is not expanded: write the full path."
                                                   : "Create the directory, or name another.");
}

static int check_directory(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return errno;
    return S_ISDIR(status.st_mode) ? 0 : ENOTDIR;
}

static int open_workspace(monocfg *config, const char *path) {
    arena *memory = &config->memory;
    const char *absolute = path_tidy(memory, path_join(memory, config->directory, str_from(path)));
    return workspace_open(memory, absolute, &config->permission.scope.workspace);
}

void config_find_workspace(monocfg *config) {
    arena *memory = &config->memory;
    const value given = value_in_force(config->root, "runtime.workspace");
    const str text = value_text(&given);
    if (!text.data || (config->files_only && (path_is_absolute(text) || str_is(text, "."))))
        return;
    const char *relative = path_tidy(memory, text.data);
    const bool is_config_folder = strcmp(relative, ".") == 0;
    const char *path =
        is_config_folder ? config->folder : path_join(memory, config->folder, str_from(relative));
    int error = EINVAL;
    if (strlen(text.data) == text.length)
        error = config->files_only ? check_directory(path) : open_workspace(config, path);
    struct stat status;
    const bool is_link = !is_config_folder && lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
    char real[PATH_MAX];
    if (error)
        report_missing(config, &given, path, describe_absence(memory, error, is_link));
    if ((str_is(text, "~") || str_starts(text, STR("~/"))) &&
        check_directory(path_join(memory, config->folder, STR("~"))) == 0)
        findings_add(
            &config->found, value_finding(memory, RULE_WORKSPACE_TILDE, &given),
            "\"~\" is not expanded, so the workspace is in a folder named \"~\" beside the config, and "
            "not in the home folder. Write the full path.");
    else if (!error && is_link && realpath(path, real))
        config->workspace_target = arena_string(memory, real);
}
