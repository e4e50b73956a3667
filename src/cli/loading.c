#include "cli/loading.h"

#include "base/path.h"
#include "cli/output/findings_report.h"
#include "document/file.h"
#include "os/os.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

const char *working_directory(invocation *call) {
    char directory[PATH_MAX];
    if (!getcwd(directory, sizeof directory))
        die(call, "cannot read the working directory: %s", os_error_text(errno));
    return arena_string(&call->memory, directory);
}

static const bool *ignored_rules(invocation *call) {
    arena *memory = &call->memory;
    bool *ignored = ARENA_NEW(memory, bool, RULE_COUNT);
    for (const char **list = option_values(call, OPTION_IGNORE).items; *list; list++) {
        for (str rest = str_from(*list), name; str_split(&rest, ',', &name);) {
            const rule_id id = require_rule(call, name);
            if (RULES[id].locked)
                die(call, "%s cannot be ignored, since a config with that error cannot be used",
                    RULES[id].name);
            ignored[id] = true;
        }
    }
    return ignored;
}

void request_standard_input(invocation *call, load_request *request) {
    const char *name = option_value(call, OPTION_STDIN_FILENAME);
    const str text = read_standard_input(call, FILE_SIZE_LIMIT);
    request->path = name ? name : "<stdin>";
    request->options.text = text.data;
    request->options.text_length = text.length;
}

void reject_stdin_filename(invocation *call) {
    if (option_value(call, OPTION_STDIN_FILENAME))
        die(call, "--stdin-filename names standard input, which is not read; give - as the config");
}

load_request request_from_options(invocation *call, const char *path) {
    load_request request = {
        .path = path,
        .ignored = ignored_rules(call),
        .options = {.environment = option_value(call, OPTION_NO_ENV) ? NULL : os_environment(),
                    .env_file = option_value(call, OPTION_ENV_FILE),
                    .settings_file = option_value(call, OPTION_SETTINGS),
                    .release = option_value(call, OPTION_RELEASE),
                    .flags = MONOCFG_LOAD_FIND_SETTINGS}};
    if (str_is(str_from(path), "-"))
        request_standard_input(call, &request);
    return request;
}

static void report_failure(invocation *call, const char *error, const findings *found) {
    if (findings_have_errors(found))
        findings_print(&call->err, found, MONOCFG_SEVERITY_ERROR);
    else
        error_print(&call->err, error);
}

const settings *require_settings(invocation *call, const folder_settings *chosen) {
    if (!chosen->error)
        return &chosen->merged;
    report_failure(call, chosen->error, &chosen->found);
    invocation_end(call, EXIT_TROUBLE);
}

const monocfg *load_or_report(invocation *call, const load_request *request) {
    if (!request->options.text)
        reject_stdin_filename(call);
    monocfg_free(call->config);
    const monocfg *config = call->config = config_load(request);
    if (!config)
        arena_fail(&call->memory);
    if (!config->error)
        return config;
    report_failure(call, config->error, &config->found);
    if (!request->path && config->document)
        note_print(call, "to use one in another folder, add --config FOLDER");
    return NULL;
}

const monocfg *load_or_die(invocation *call, const load_request *request) {
    const monocfg *config = load_or_report(call, request);
    if (!config)
        invocation_end(call, EXIT_TROUBLE);
    return config;
}

bool report_errors(invocation *call, const monocfg *config) {
    findings_print(&call->err, &config->found, MONOCFG_SEVERITY_ERROR);
    return config_is_usable(config);
}

const monocfg *load_usable(invocation *call) {
    const load_request request = request_from_options(call, option_value(call, OPTION_CONFIG));
    const monocfg *config = load_or_die(call, &request);
    if (!report_errors(call, config))
        invocation_end(call, EXIT_FAILED);
    return config;
}
