/* The input's lines are the provider, the flag string, the remembered record, then the arguments. What a
 * launch makes shows no drift from its own record, and filling twice equals filling once. */
#include "harness.h"
#include "launch/drift.h"
#include "launch/launch.h"
#include "launch/record.h"
#include "launch/shell.h"

enum { FIRST_ARGUMENT = 3 };

static void check_launch(arena *memory, const vendor *cli, const monocfg_launch_request *request) {
    const monocfg_launch launch = launch_decide(memory, request, (launch_context){0});
    if (launch.error)
        return;
    REQUIRE(document_parse_message(memory, str_from(launch.json))->root);
    const monocfg_drift_request spawned = {.arguments = launch.arguments, .requested = launch.runtime};
    REQUIRE(drift_check(memory, cli, &spawned).verdict == MONOCFG_VERDICT_AGREES);
    buffer line = {.memory = memory};
    shell_put_command(&line, cli->program, launch.arguments);
    require_harmless(buffer_view(&line));
}

static void check_fill(arena *memory, monocfg_launch_request request) {
    request.flags = MONOCFG_LAUNCH_FILL;
    const monocfg_launch once = launch_decide(memory, &request, (launch_context){0});
    if (once.error)
        return;
    request.arguments = once.arguments;
    const monocfg_launch twice = launch_decide(memory, &request, (launch_context){0});
    REQUIRE(!twice.error && twice.argument_count == once.argument_count);
    for (size_t i = 0; i < once.argument_count; i++)
        REQUIRE(strcmp(once.arguments[i], twice.arguments[i]) == 0);
}

void fuzz_one(arena *memory, str input) {
    string_list lines = {0}, notes = {0};
    for (str line; str_split(&input, '\n', &line);) {
        LIST_PUSH(memory, &lines, arena_copy(memory, line).data);
        control_read_line(memory, line, &(monocfg_answer){0});
    }
    const vendor *cli = lines.count < FIRST_ARGUMENT ? NULL : vendor_find(lines.items[0]);
    if (!cli)
        return;
    LIST_PUSH(memory, &lines, NULL);
    monocfg_launch_request request = {.provider = lines.items[0],
                                      .provider_flags = lines.items[1],
                                      .arguments = lines.items + FIRST_ARGUMENT};
    const node *remembered = document_parse_message(memory, str_from(lines.items[2]))->root;
    if (remembered && remembered->kind == NODE_OBJECT)
        request.picked = record_read(memory, remembered, "remembered", &notes);
    check_launch(memory, cli, &request);
    check_fill(memory, request);
    control_arguments(memory, cli, request.arguments);
}
