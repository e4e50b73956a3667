/* `monocfg launch`: prints the command line that starts Claude Code or Codex. */
#include "launch/launch.h"
#include "cli/loading.h"
#include "cli/vendor_options.h"
#include "launch/shell.h"
#include "launch/vendor.h"
#include "os/os.h"

#include <errno.h>

static const char *hook_program(invocation *call) {
    if (!option_value(call, OPTION_CONFIG))
        die(call, "--hook needs --config, which names the config that the hook applies");
    const char *path = os_program_path(&call->memory);
    if (!path)
        die(call, "cannot find this program's own path for the hook: %s", os_error_text(errno));
    return path;
}

static monocfg_launch_request read_request(invocation *call, string_list *notes) {
    const bool fills = option_value(call, OPTION_FILL);
    options_exclude(call, OPTION_FILL,
                    WITH(FLAGS) | WITH(REMEMBERED) | WITH(CONFIG) | WITH(HOOK) | WITH(LOSSY));
    if (!fills && option_value(call, OPTION_REQUESTED))
        die(call, "--requested needs --fill; for a new launch, use --remembered");
    monocfg_launch_request request = {
        .size = sizeof request,
        .flags = (fills ? MONOCFG_LAUNCH_FILL : 0U) |
                 (option_value(call, OPTION_LOSSY) ? MONOCFG_LAUNCH_LOSSY : 0U),
        .provider = call->operands.items[0],
        .arguments = vendor_arguments(call),
        .provider_flags = option_value(call, OPTION_FLAGS),
        .environment = option_value(call, OPTION_NO_ENV) ? NULL : os_environment(),
        .hook_program = option_value(call, OPTION_HOOK) ? hook_program(call) : NULL};
    request.picked = record_option(call, fills ? OPTION_REQUESTED : OPTION_REMEMBERED, notes);
    if (option_value(call, OPTION_CONFIG))
        request.config = load_usable(call);
    else if (option_value(call, OPTION_ENV_FILE))
        die(call, "--env-file needs --config, since launch reads no config otherwise");
    return request;
}

static void print_launch(invocation *call, const char *provider, const monocfg_launch *launch) {
    for (const char *const *note = launch->notes; *note; note++)
        note_print(call, *note);
    for (size_t i = 0; i < launch->not_carried_count; i++)
        print_labelled(
            &call->err, STYLE_YELLOW, "not carried",
            arena_format(&call->memory, "%s: %s", launch->not_carried[i].key, launch->not_carried[i].why));
    if (launch->cwd) {
        shell_put_command(&call->results, "cd", NAMES(launch->cwd));
        buffer_puts(&call->results, " && ");
    }
    const vendor *cli = vendor_find(provider);
    shell_put_command(&call->results, cli ? cli->program : provider, launch->arguments);
    buffer_putc(&call->results, '\n');
}

static exit_status run(invocation *call) {
    launch_context context = {.own_program = os_program_path(&call->memory)};
    const monocfg_launch_request request = read_request(call, &context.notes);
    const monocfg_launch launch = launch_decide(&call->memory, &request, context);
    if (launch.error) {
        error_print(&call->err, launch.error);
        return EXIT_FAILED;
    }
    if (call->format == OUTPUT_JSON) {
        json_raw(&call->json, NULL, str_from(launch.json));
        json_finish(&call->json);
        return EXIT_DONE;
    }
    print_launch(call, request.provider, &launch);
    return EXIT_DONE;
}

const command LAUNCH_COMMAND = {
    .name = "launch",
    .operands = "PROVIDER [-- ARGS...]",
    .summary = "Build the arguments for Claude Code or Codex, and the record of them",
    .examples = NAMES("launch claude --flags '--model opus' -- -p", "launch claude --config . --hook",
                      "launch codex --config . --json -- exec --json -",
                      "launch claude --fill --requested '{\"effort\":\"max\"}' -- -p"),
    .options = WITH_LOADING | WITH(FLAGS) | WITH(REMEMBERED) | WITH(LOSSY) | WITH(HOOK) | WITH(FILL) |
               WITH(REQUESTED),
    .formats = AS(TEXT) | AS(JSON),
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .run = run,
};
