/* Compares what was requested, what a process was spawned with, and what it says that it uses. Claude says
 * so through its control protocol, whose questions and answers are here too. */
#include "launch/drift.h"

#include "base/utf8.h"
#include "launch/record.h"

#include <inttypes.h>
#include <stdio.h>

static const struct {
    const char *id_prefix, *subtype;
} QUESTIONS[] = {
    [MONOCFG_QUESTION_SETTINGS] = {"monocfg-settings-", "get_settings"},
    [MONOCFG_QUESTION_INITIALIZE] = {"monocfg-initialize-", "initialize"},
};

size_t monocfg_question_line(monocfg_question question, uint64_t serial, char *line) {
    if (!line || (size_t)question >= COUNT(QUESTIONS))
        return 0;
    return (size_t)snprintf(line, MONOCFG_QUESTION_SIZE,
                            "{\"type\":\"control_request\",\"request_id\":\"%s%" PRIu64
                            "\",\"request\":{\"subtype\":\"%s\"}}\n",
                            QUESTIONS[question].id_prefix, serial, QUESTIONS[question].subtype);
}

static void copy_member(char *to, size_t size, const node *object, const char *name) {
    const str text = node_text(node_member(object, name));
    const size_t length = text.length < size ? text.length : utf8_step_back(text, size);
    memset(to, 0, size);
    if (length)
        memcpy(to, text.data, length);
}

static bool responds_to(const node *response, monocfg_question question) {
    return str_starts(node_text(node_member(response, "request_id")),
                      str_from(QUESTIONS[question].id_prefix));
}

bool control_read_line(arena *memory, str line, monocfg_answer *answer) {
    if (!str_starts(str_trim(line), STR("{")))
        return false;
    const node *frame = document_parse_message(memory, arena_copy(memory, line))->root;
    if (!str_is(node_text(node_member(frame, "type")), "control_response"))
        return false;
    const node *response = node_member(frame, "response");
    const bool succeeded = str_is(node_text(node_member(response, "subtype")), "success");
    const node *body = succeeded ? node_member(response, "response") : NULL;
    /* A refusal to initialize is an answer too, if one without a mode: nothing more will come. */
    if (responds_to(response, MONOCFG_QUESTION_INITIALIZE)) {
        copy_member(answer->permission_mode, sizeof answer->permission_mode, body, "current_permission_mode");
        answer->answered |= 1U << MONOCFG_QUESTION_INITIALIZE;
        return true;
    }
    const node *applied = node_member(body, "applied");
    if (!responds_to(response, MONOCFG_QUESTION_SETTINGS) || !applied || applied->kind != NODE_OBJECT)
        return false;
    copy_member(answer->model, sizeof answer->model, applied, "model");
    copy_member(answer->effort, sizeof answer->effort, applied, "effort");
    answer->answered |= 1U << MONOCFG_QUESTION_SETTINGS;
    return true;
}

string_list control_arguments(arena *memory, const vendor *cli, const char *const *arguments) {
    static const char *const needed[][2] = {
        {"--input-format", "stream-json"}, {"--output-format", "stream-json"}, {"--verbose", NULL}};
    part_list given = parts_read(memory, cli, arguments), lacking = {0};
    if (given.count && given.items[given.count - 1].kind == PART_REST)
        given.count--;
    for (size_t i = 0; i < COUNT(needed); i++) {
        const argument_part *present = parts_option(&given, needed[i][0]);
        if (!present || (needed[i][1] && !text_is(present->value, needed[i][1])))
            LIST_PUSH(memory, &lacking, ((argument_part){.words = needed[i], .count = needed[i][1] ? 2 : 1}));
    }
    const part_list all = arrange_addition(memory, cli, &given, &lacking);
    return parts_words(memory, &all);
}

/* ---- Comparing ---- */

typedef struct {
    arena *memory;
    const vendor *cli;
    bool controlled; /* the host approves each call */
    LIST(monocfg_difference) found;
} comparison;

static void differ(comparison *check, const char *stage, launch_setting which, const char *wanted,
                   const char *running) {
    const monocfg_difference next = {stage, SETTING_NAMES[which], arena_string(check->memory, wanted),
                                     running};
    LIST_PUSH(check->memory, &check->found, next);
}

static bool mode_agrees(const comparison *check, const char *wanted, const char *running) {
    const char *mode = mode_known(wanted);
    const mode_spelling *spelling = vendor_spelling(check->cli, mode);
    return text_is(wanted, running) || text_is(mode, running) ||
           text_is(mode_to_pass(mode, check->controlled), running) ||
           (spelling && text_is(spelling->also, running));
}

/* A value agrees with itself, and with what a launch would have passed for it. */
static void compare_spawned(comparison *check, monocfg_runtime wanted, monocfg_runtime spawned) {
    const vendor *cli = check->cli;
    const char *model = model_without_provider(cli, wanted.model);
    if (model && cli->id != VENDOR_CLAUDE && model_is_claude(model))
        model = NULL;
    if (model && !text_is(model, spawned.model) && !text_is(wanted.model, spawned.model))
        differ(check, "spawned", SETTING_MODEL, wanted.model, spawned.model);

    const bool needs_effort = spawned.effort || model_takes_effort(cli, model ? model : spawned.model);
    if (wanted.effort && needs_effort && !efforts_agree(wanted.effort, spawned.effort) &&
        !efforts_agree(effort_for_model(cli, spawned.model, wanted.effort), spawned.effort))
        differ(check, "spawned", SETTING_EFFORT, wanted.effort, spawned.effort);

    const char *mode = spawned.permission_mode ? spawned.permission_mode : "default";
    if (wanted.permission_mode && !mode_agrees(check, wanted.permission_mode, mode))
        differ(check, "spawned", SETTING_MODE, wanted.permission_mode, mode);
}

static void compare_effective(comparison *check, const monocfg_drift *seen, const char *requested_mode,
                              bool has_settings) {
    const monocfg_runtime spawned = seen->spawned, effective = seen->effective;
    if (has_settings && spawned.model && !model_resolves_to(spawned.model, effective.model))
        differ(check, "effective", SETTING_MODEL, spawned.model, effective.model);
    if (has_settings && spawned.effort && !efforts_agree(spawned.effort, effective.effort))
        differ(check, "effective", SETTING_EFFORT, spawned.effort, effective.effort);
    /* With no mode in its arguments Claude chooses one itself, which need not be the requested one. */
    const char *mode = spawned.permission_mode ? spawned.permission_mode : requested_mode;
    if (mode && effective.permission_mode && !mode_agrees(check, mode, effective.permission_mode))
        differ(check, "effective", SETTING_MODE, mode, effective.permission_mode);
}

static const char *unless_empty(const char *text) {
    return text[0] ? text : NULL;
}

static monocfg_runtime reported(const vendor *cli, const monocfg_answer *answer) {
    const char *mode = vendor_read_mode(cli, answer->permission_mode);
    return (monocfg_runtime){unless_empty(answer->model), unless_empty(answer->effort),
                             mode ? mode : unless_empty(answer->permission_mode)};
}

static void compare(arena *memory, const vendor *cli, const monocfg_drift_request *request,
                    monocfg_drift *drift) {
    const part_list parts = parts_read(memory, cli, request->arguments);
    const bool has_settings = request->answer && answer_has(request->answer, MONOCFG_QUESTION_SETTINGS);
    drift->spawned = record_copy(memory, parts_runtime(&parts));
    if (request->answer)
        drift->effective = record_copy(memory, reported(cli, request->answer));

    comparison check = {.memory = memory, .cli = cli, .controlled = parts_option(&parts, cli->control_flag)};
    compare_spawned(&check, request->requested, drift->spawned);
    compare_effective(&check, drift, request->requested.permission_mode, has_settings);
    drift->differences = check.found.items;
    drift->difference_count = check.found.count;
    if (check.found.count)
        drift->verdict = request->flags & MONOCFG_DRIFT_RESTART_PENDING ? MONOCFG_VERDICT_PENDING
                                                                        : MONOCFG_VERDICT_DIFFERS;
    else
        drift->verdict =
            request->answer && !has_settings ? MONOCFG_VERDICT_UNVERIFIED : MONOCFG_VERDICT_AGREES;
}

static const char *event_json(arena *memory, const monocfg_drift_request *request,
                              const monocfg_drift *drift) {
    buffer text = {.memory = memory};
    json_writer json = {.out = &text};
    json_open(&json, NULL, '{');
    json_string(&json, "blockid", request->id ? request->id : "");
    json_bool(&json, "running", !(request->flags & MONOCFG_DRIFT_STOPPED));
    json_bool(&json, "restart_pending", request->flags & MONOCFG_DRIFT_RESTART_PENDING);
    json_optional(&json, "model", drift->spawned.model);
    json_optional(&json, "effort", drift->spawned.effort);
    json_optional(&json, "permission_mode", drift->spawned.permission_mode);
    json_optional(&json, "effective_model", drift->effective.model);
    json_optional(&json, "effective_effort", drift->effective.effort);
    json_close(&json, '}');
    return buffer_string(&text);
}

monocfg_drift drift_check(arena *memory, const vendor *cli, const monocfg_drift_request *request) {
    monocfg_drift drift = {.verdict = MONOCFG_VERDICT_UNKNOWN};
    if (!(request->flags & MONOCFG_DRIFT_STOPPED))
        compare(memory, cli, request, &drift);
    drift.event_json = event_json(memory, request, &drift);
    return drift;
}

const char *monocfg_verdict_name(monocfg_verdict verdict) {
    static const char *const names[] = {"unknown", "agrees", "unverified", "pending", "differs"};
    return (size_t)verdict < COUNT(names) ? names[verdict] : NULL;
}
