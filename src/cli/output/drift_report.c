#include "cli/output/drift_report.h"

#include "cli/output/table.h"
#include "findings/quote.h"
#include "launch/record.h"

void drift_write_json(json_writer *json, const monocfg_drift *drift) {
    json_open(json, NULL, '{');
    json_word(json, "status", monocfg_verdict_name(drift->verdict));
    json_raw(json, "event", str_from(drift->event_json));
    json_open(json, "drift", '[');
    for (size_t i = 0; i < drift->difference_count; i++) {
        const monocfg_difference *each = &drift->differences[i];
        json_open(json, NULL, '{');
        json_word(json, "stage", each->stage);
        json_word(json, "axis", each->axis);
        json_string(json, "wanted", each->wanted);
        json_string(json, "running", each->running);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
    json_finish(json);
}

static cell value_cell(arena *memory, const monocfg_runtime *record, axis which) {
    const char *value = record_get(record, which);
    return value ? (cell){abridge(memory, str_from(value)), STYLE_PLAIN} : (cell){"-", STYLE_DIM};
}

static void print_settings(const printer *to, const monocfg_drift *drift, const monocfg_runtime *requested) {
    arena *memory = to->out->memory;
    text_table rows = {0};
    TABLE_ADD(memory, &rows, {"", STYLE_DIM}, {"requested", STYLE_DIM}, {"spawned", STYLE_DIM},
              {"effective", STYLE_DIM});
    for (axis which = 0; AXIS_NAMES[which]; which++)
        TABLE_ADD(memory, &rows, {AXIS_NAMES[which], STYLE_DIM}, value_cell(memory, requested, which),
                  value_cell(memory, &drift->spawned, which), value_cell(memory, &drift->effective, which));
    table_print(to, &rows, 2);
}

void drift_print(const printer *to, const monocfg_drift *drift, const monocfg_runtime *requested) {
    static const struct {
        style look;
        const char *meaning;
    } verdicts[] = {
        [MONOCFG_VERDICT_UNKNOWN] = {STYLE_DIM, "no process is running"},
        [MONOCFG_VERDICT_AGREES] = {STYLE_GREEN, "no drift was found"},
        [MONOCFG_VERDICT_UNVERIFIED] = {STYLE_YELLOW, "the process did not say what it uses"},
        [MONOCFG_VERDICT_PENDING] = {STYLE_YELLOW, "there is drift, and a restart is coming"},
        [MONOCFG_VERDICT_DIFFERS] = {STYLE_RED, "the process does not run as it was asked to"},
    };
    arena *memory = to->out->memory;
    print_labelled(to, verdicts[drift->verdict].look, monocfg_verdict_name(drift->verdict),
                   verdicts[drift->verdict].meaning);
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
