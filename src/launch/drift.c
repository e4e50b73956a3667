#include "launch/drift.h"

#include "launch/control.h"
#include "launch/record.h"

typedef struct {
    arena *memory;
    const vendor *cli;
    LIST(monocfg_difference) found;
} comparison;

static void differ(comparison *check, const char *stage, axis which, const char *wanted,
                   const char *running) {
    const monocfg_difference next = {stage, AXIS_NAMES[which], record_copy_value(check->memory, wanted),
                                     running};
    LIST_PUSH(check->memory, &check->found, next);
}

static bool mode_agrees(const vendor *cli, const char *wanted, const char *running, bool controlled) {
    if (text_is(wanted, running))
        return true;
    wanted = mode_normal(wanted);
    const mode_spelling *spelling = vendor_spelling(cli, mode_to_pass(wanted, controlled));
    return text_is(wanted, running) ||
           (spelling && text_is(vendor_read_mode(cli, spelling->written), running));
}

/* A value agrees with itself, and with what a launch would have passed for it. */
static void compare_spawned(comparison *check, monocfg_runtime wanted, monocfg_runtime spawned,
                            bool controlled) {
    if (wanted.model && !check->cli->runs_claude && model_is_claude(wanted.model))
        wanted.model = NULL;
    if (wanted.model && !text_is(wanted.model, spawned.model))
        differ(check, "spawned", AXIS_MODEL, wanted.model, spawned.model);

    const bool excused = !spawned.effort && !model_takes_effort(wanted.model ? wanted.model : spawned.model);
    if (wanted.effort && !excused && !text_is(wanted.effort, spawned.effort) &&
        !text_is(effort_for_cli(wanted.effort), spawned.effort))
        differ(check, "spawned", AXIS_EFFORT, wanted.effort, spawned.effort);

    const char *mode = spawned.permission_mode ? spawned.permission_mode : "default";
    if (wanted.permission_mode && !mode_agrees(check->cli, wanted.permission_mode, mode, controlled))
        differ(check, "spawned", AXIS_MODE, wanted.permission_mode, mode);
}

static void compare_effective(comparison *check, const monocfg_drift *seen, bool has_settings) {
    const monocfg_runtime spawned = seen->spawned, effective = seen->effective;
    if (has_settings && spawned.model && !model_resolves_to(spawned.model, effective.model))
        differ(check, "effective", AXIS_MODEL, spawned.model, effective.model);
    if (has_settings && spawned.effort && !text_is(spawned.effort, effective.effort))
        differ(check, "effective", AXIS_EFFORT, spawned.effort, effective.effort);
    if (spawned.permission_mode && effective.permission_mode &&
        !text_is(spawned.permission_mode, effective.permission_mode))
        differ(check, "effective", AXIS_MODE, spawned.permission_mode, effective.permission_mode);
}

static const char *unless_empty(const char *text) {
    return text[0] ? text : NULL;
}

static monocfg_runtime reported(const vendor *cli, const monocfg_answer *answer) {
    return (monocfg_runtime){unless_empty(answer->model), unless_empty(answer->effort),
                             vendor_read_mode(cli, unless_empty(answer->permission_mode))};
}

static void compare(arena *memory, const vendor *cli, const monocfg_drift_request *request,
                    monocfg_drift *drift) {
    const part_list parts = parts_read(memory, cli, request->arguments);
    const bool has_settings = request->answer && answer_has(request->answer, MONOCFG_QUESTION_SETTINGS);
    drift->spawned = record_copy(memory, parts_runtime(&parts));
    if (request->answer)
        drift->effective = record_copy(memory, reported(cli, request->answer));

    comparison check = {.memory = memory, .cli = cli};
    compare_spawned(&check, request->requested, drift->spawned, parts_option(&parts, cli->control_flag));
    compare_effective(&check, drift, has_settings);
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
    static const char names[][11] = {"unknown", "agrees", "unverified", "pending", "differs"};
    return (size_t)verdict < COUNT(names) ? names[verdict] : NULL;
}
