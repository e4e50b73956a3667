#include "launch/launch.h"
#include "cli/loading.h"
#include "cli/output/shell_line.h"
#include "cli/vendor_options.h"
#include "launch/vendor.h"

#include <unistd.h>

static monocfg_launch_request read_request(invocation *call, string_list *notes) {
    const bool fills = option_value(call, OPTION_FILL);
    options_exclude(call, OPTION_FILL, WITH(FLAGS) | WITH(REMEMBERED) | WITH(CONFIG));
    if (!fills && option_value(call, OPTION_REQUESTED))
        die(call, "--requested needs --fill; for a new launch, use --remembered");
    monocfg_launch_request request = {
        .size = sizeof request,
        .flags = fills ? MONOCFG_LAUNCH_FILL : 0,
        .provider = call->operands.items[0],
        .arguments = vendor_arguments(call),
        .provider_flags = option_value(call, OPTION_FLAGS),
        .environment = option_value(call, OPTION_NO_ENV) ? NULL : (const char *const *)environ};
    request.picked = record_option(call, fills ? OPTION_REQUESTED : OPTION_REMEMBERED, notes);
    if (option_value(call, OPTION_CONFIG))
        request.config = load_usable(call);
    else if (option_value(call, OPTION_ENV_FILE))
        die(call, "--env-file needs --config, since launch reads no config otherwise");
    return request;
}

static exit_status run(invocation *call) {
    string_list notes = {0};
    const monocfg_launch_request request = read_request(call, &notes);
    const monocfg_launch launch = launch_decide(&call->memory, &request, notes);
    if (launch.error) {
        error_print(&call->err, launch.error);
        return EXIT_FAILED;
    }
    if (call->format == OUTPUT_JSON) {
        json_raw(&call->json, NULL, str_from(launch.json));
        json_finish(&call->json);
        return EXIT_DONE;
    }
    for (const char *const *note = launch.notes; *note; note++)
        note_print(call, *note);
    const vendor *cli = vendor_find(request.provider);
    shell_line_write(&call->results, cli ? cli->program : request.provider, launch.arguments);
    return EXIT_DONE;
}

const command LAUNCH_COMMAND = {
    .name = "launch",
    .operands = "PROVIDER [-- ARGS...]",
    .summary = "Build the arguments for Claude Code or Codex, and the record of them",
    .examples =
        NAMES("launch claude --flags '--model opus' -- -p", "launch codex --config . --json -- exec --json -",
              "launch claude --fill --requested '{\"effort\":\"max\"}' -- -p"),
    .options = WITH_LOADING | WITH(FLAGS) | WITH(REMEMBERED) | WITH(FILL) | WITH(REQUESTED),
    .formats = AS(TEXT) | AS(JSON),
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .run = run,
};
