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
    if (!option_value(call, OPTION_CONFIG))
        die(call, "the hook needs --config, with the absolute path of the config or its folder");
    static const option_id paths[] = {OPTION_CONFIG, OPTION_ENV_FILE, OPTION_SETTINGS};
    for (size_t i = 0; i < COUNT(paths); i++) {
        const str path = str_from(option_value(call, paths[i]));
        if (path.data && !path_is_absolute(path))
            die(call,
                "--%s must be an absolute path, since the agent can change the directory that the hook runs "
                "in",
                OPTIONS[paths[i]].name);
    }
}

/* A load may look for settings in the working directory, which the agent chooses. */
static void enter_config_folder(invocation *call) {
    const char *path = option_value(call, OPTION_CONFIG);
    if (chdir(path) != 0 && chdir(path_parent(&call->memory, path)) != 0)
        die(call, "%s", file_read_failure(&call->memory, path, errno));
}

static exit_status run(invocation *call) {
    check_usage(call);
    enter_config_folder(call);
    const hook_request asked = {.event = read_standard_input(call, HOOK_EVENT_LIMIT),
                                .skips_secrets = option_value(call, OPTION_SKIPS_SECRETS),
                                .environment = os_environment()};
    const load_request request = request_from_options(call, option_value(call, OPTION_CONFIG));
    const monocfg *config = load_or_die(call, &request);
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
