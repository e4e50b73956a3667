/* `monocfg hook claude`: answers one PreToolUse event. Claude runs the tool after exit 1 and blocks it after
 * exit 2, so every failure here is EXIT_TROUBLE. */
#include "launch/hook.h"
#include "base/path.h"
#include "cli/loading.h"
#include "findings/quote.h"
#include "launch/vendor.h"
#include "os/os.h"

#include <errno.h>
#include <unistd.h>

static void check_usage(invocation *call) {
    const vendor *cli = vendor_find(call->operands.items[0]);
    if (!cli || cli->id != VENDOR_CLAUDE)
        die(call, "there is a hook only for claude, not for %s",
            quote(&call->memory, str_from(call->operands.items[0])));
    if (!option_value(call, OPTION_CONFIG) || text_is(option_value(call, OPTION_CONFIG), "-"))
        die(call, "the hook needs --config, with the path of the config or its folder");
}

/* The agent chooses the hook's working directory. So a relative path starts from the folder in which Claude
 * was started, which Claude names in a variable. Without the variable, someone else runs the hook. */
static const char *anchored(invocation *call, const char *path) {
    if (!path || path_is_absolute(str_from(path)))
        return path;
    const char *start = environment_value(os_environment(), "CLAUDE_PROJECT_DIR");
    return path_join(&call->memory, start ? start : working_directory(call), str_from(path));
}

static const monocfg *load_config(invocation *call) {
    load_request request = request_from_options(call, anchored(call, option_value(call, OPTION_CONFIG)));
    request.options.env_file = anchored(call, request.options.env_file);
    request.options.settings_file = anchored(call, request.options.settings_file);
    /* A load may look for settings in the working directory. */
    if (chdir(request.path) != 0 && chdir(path_parent(&call->memory, request.path)) != 0)
        die(call, "%s", file_read_failure(&call->memory, request.path, errno));
    return load_or_die(call, &request);
}

static exit_status run(invocation *call) {
    check_usage(call);
    const hook_request asked = {.event = read_standard_input(call, HOOK_EVENT_LIMIT),
                                .skips_secrets = option_value(call, OPTION_SKIPS_SECRETS),
                                .environment = os_environment()};
    const monocfg *config = load_config(call);
    if (!report_errors(call, config))
        return EXIT_TROUBLE;
    const char *error = hook_answer(&call->memory, config, &asked, &call->json);
    if (error)
        die(call, "%s", error);
    return EXIT_DONE;
}

const command HOOK_COMMAND = {
    .name = "hook",
    .operands = "claude",
    .summary = "Judge a tool call of Claude Code, as its PreToolUse hook",
    .examples = NAMES("hook claude --config /srv/agent < event.json"),
    .options = (WITH_LOADING & ~WITH(STDIN_FILENAME)) | WITH(SKIPS_SECRETS),
    .formats = AS(JSON),
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run,
};
