/* `monocfg drift`: gets the process's answer, and prints how it compares. */
#include "launch/drift.h"
#include "cli/output/table.h"
#include "cli/probe.h"
#include "cli/vendor_options.h"
#include "document/file.h"
#include "findings/quote.h"
#include "launch/record.h"
#include "ops/drift.h"
#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static void read_answer_file(invocation *call, const char *path, answer_stream *stream) {
    const bool piped = text_is(path, "-");
    const int descriptor = piped ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (descriptor < 0)
        stream->error = errno;
    while (descriptor >= 0 && answer_stream_read(stream, descriptor))
        continue;
    if (descriptor >= 0 && !piped)
        close(descriptor);
    if (stream->error)
        die(call, "%s", file_read_failure(&call->memory, path, stream->error));
}

static void ask_program(invocation *call, const vendor *cli, const char *const *arguments,
                        answer_stream *stream) {
    arena *memory = &call->memory;
    string_list words = {0};
    LIST_PUSH(memory, &words, option_value(call, OPTION_PROBE));
    const string_list rest = control_arguments(memory, cli, arguments);
    for (size_t i = 0; i <= rest.count; i++)
        LIST_PUSH(memory, &words, rest.items[i]);
    const probe_outcome outcome = probe_run(words.items, PROBE_SECONDS * 1000, stream);

    const char *program = quote(memory, str_from(words.items[0]));
    const bool has_settings = answer_has(&stream->answer, MONOCFG_QUESTION_SETTINGS);
    if (stream->error)
        note_print(call, arena_format(memory, "Cannot %s %s: %s.",
                                      outcome == PROBE_NOT_STARTED ? "start" : "read from", program,
                                      os_error_text(stream->error)));
    else if (!has_settings && outcome == PROBE_TIMED_OUT)
        note_print(call, arena_format(memory, "%s gave no answer in %d seconds.", program, PROBE_SECONDS));
    else if (!has_settings)
        note_print(call,
                   arena_format(memory, "%s ended without an answer. Run it by hand to see why.", program));
    else if (!stream->answer.permission_mode[0])
        note_print(call, arena_format(memory, "%s did not report its mode.", program));
}

static const monocfg_answer *get_answer(invocation *call, const vendor *cli, const char *const *arguments) {
    const char *path = option_value(call, OPTION_ANSWER);
    answer_stream *stream = ARENA_NEW(&call->memory, answer_stream, 1);
    *stream = answer_stream_start(&call->memory);
    if (path)
        read_answer_file(call, path, stream);
    else
        ask_program(call, cli, arguments, stream);
    return &stream->answer;
}

static cell value_cell(arena *memory, const monocfg_runtime *record, launch_setting which) {
    const char *value = record_get(record, which);
    return value ? (cell){abridge(memory, str_from(value)), STYLE_PLAIN} : (cell){"-", STYLE_DIM};
}

static void print_settings(const printer *to, const monocfg_drift *drift, const monocfg_runtime *requested) {
    arena *memory = to->out->memory;
    text_table rows = {0};
    TABLE_ADD(memory, &rows, {"", STYLE_DIM}, {"requested", STYLE_DIM}, {"spawned", STYLE_DIM},
              {"effective", STYLE_DIM});
    for (launch_setting which = 0; SETTING_NAMES[which]; which++)
        TABLE_ADD(memory, &rows, {SETTING_NAMES[which], STYLE_DIM}, value_cell(memory, requested, which),
                  value_cell(memory, &drift->spawned, which), value_cell(memory, &drift->effective, which));
    table_print(to, &rows, 2);
}

static void print_drift(const printer *to, const monocfg_drift *drift, const monocfg_runtime *requested) {
    static const struct {
        style look;
        const char *meaning;
    } statuses[] = {
        [MONOCFG_VERDICT_UNKNOWN] = {STYLE_DIM, "no process is running"},
        [MONOCFG_VERDICT_AGREES] = {STYLE_GREEN, "no drift was found"},
        [MONOCFG_VERDICT_UNVERIFIED] = {STYLE_YELLOW, "the process did not say what it uses"},
        [MONOCFG_VERDICT_PENDING] = {STYLE_YELLOW, "there is drift, and a restart is coming"},
        [MONOCFG_VERDICT_DIFFERS] = {STYLE_RED, "the process does not run as it was asked to"},
    };
    arena *memory = to->out->memory;
    print_labelled(to, statuses[drift->verdict].look, monocfg_verdict_name(drift->verdict),
                   statuses[drift->verdict].meaning);
    for (size_t i = 0; i < drift->difference_count; i++) {
        const monocfg_difference *each = &drift->differences[i];
        print(to, STYLE_PLAIN, "  %s %s: wanted %s, running %s", each->stage, each->axis,
              quote(memory, str_from(each->wanted)),
              each->running ? quote(memory, str_from(each->running)) : "without one");
        print_newline(to);
    }
    if (drift->verdict != MONOCFG_VERDICT_UNKNOWN) {
        print_newline(to);
        print_settings(to, drift, requested);
    }
}

static exit_status run(invocation *call) {
    options_exclude(call, OPTION_ANSWER, WITH(PROBE));
    const char *provider = call->operands.items[0];
    const vendor *cli = vendor_find(provider);
    const bool asks = (option_value(call, OPTION_ANSWER) || option_value(call, OPTION_PROBE)) &&
                      !option_value(call, OPTION_STOPPED);
    const char *refusal = drift_refusal(&call->memory, provider, asks);
    if (refusal)
        die(call, "%s", refusal);
    string_list notes = {0};
    monocfg_drift_request request = {
        .size = sizeof request,
        .flags = (option_value(call, OPTION_STOPPED) ? MONOCFG_DRIFT_STOPPED : 0U) |
                 (option_value(call, OPTION_RESTART_PENDING) ? MONOCFG_DRIFT_RESTART_PENDING : 0U),
        .provider = provider,
        .arguments = vendor_arguments(call),
        .id = option_value(call, OPTION_ID)};
    request.requested = record_option(call, OPTION_REQUESTED, &notes);
    for (size_t i = 0; i < notes.count; i++)
        note_print(call, notes.items[i]);
    request.answer = asks ? get_answer(call, cli, request.arguments) : NULL;

    const monocfg_drift drift = drift_check(&call->memory, cli, &request);
    if (call->format == OUTPUT_JSON) {
        json_open(&call->json, NULL, '{');
        drift_write_members(&call->json, &drift);
        json_close(&call->json, '}');
        json_finish(&call->json);
    } else {
        print_drift(&call->out, &drift, &request.requested);
    }
    return drift.verdict == MONOCFG_VERDICT_DIFFERS || drift.verdict == MONOCFG_VERDICT_UNVERIFIED
               ? EXIT_FAILED
               : EXIT_DONE;
}

const command DRIFT_COMMAND = {
    .name = "drift",
    .operands = "PROVIDER [-- ARGS...]",
    .summary = "Compare what was requested, what a process was given, and what it uses",
    .examples = NAMES("drift claude --probe claude -- --model claude-opus-4-5 --effort max",
                      "drift codex --requested '{\"model\":\"gpt-5.5\"}' -- exec -m gpt-5.4 -"),
    .options =
        WITH(REQUESTED) | WITH(ANSWER) | WITH(PROBE) | WITH(ID) | WITH(RESTART_PENDING) | WITH(STOPPED),
    .formats = AS(TEXT) | AS(JSON),
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .run = run,
};
