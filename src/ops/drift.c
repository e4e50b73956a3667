/* The operation `drift`: whether a process runs as it was asked to. */
#include "ops/drift.h"

#include "findings/quote.h"
#include "launch/drift.h"
#include "launch/record.h"
#include "ops/operation.h"

const char *drift_refusal(arena *memory, const char *provider, bool asks) {
    const vendor *cli = vendor_find(provider);
    if (!cli)
        return arena_format(memory, "drift can read the arguments of claude and codex, not of %s%s",
                            quote(memory, str_from(provider)),
                            did_you_mean(memory, vendor_suggest(provider)));
    if (asks && cli->id != VENDOR_CLAUDE)
        return arena_format(memory, "%s cannot be asked what it uses; only its arguments can be checked",
                            cli->title);
    return NULL;
}

void drift_write_members(json_writer *json, const monocfg_drift *drift) {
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
}

static const char *answer_drift(request *asked) {
    arena *memory = asked->memory;
    const bool stopped = request_flag(asked, "stopped");
    str output = stopped ? (str){0} : request_text(asked, "answer");
    string_list notes = {0};
    monocfg_answer answer = MONOCFG_INIT(monocfg_answer);
    const monocfg_drift_request given = {
        .size = sizeof given,
        .flags = (stopped ? MONOCFG_DRIFT_STOPPED : 0U) |
                 (request_flag(asked, "restartPending") ? MONOCFG_DRIFT_RESTART_PENDING : 0U),
        .provider = request_text(asked, "provider").data,
        .arguments = request_strings(asked, "args"),
        .requested = record_read(memory, request_node(asked, "requested"), "requested", &notes),
        .answer = output.data ? &answer : NULL,
        .id = request_text(asked, "blockid").data};
    const char *refusal = drift_refusal(memory, given.provider, given.answer);
    if (refusal)
        return refusal;
    for (str line; output.data && str_split(&output, '\n', &line);)
        control_read_line(memory, line, &answer);
    const monocfg_drift drift = drift_check(memory, vendor_find(given.provider), &given);
    drift_write_members(asked->json, &drift);
    if (notes.count)
        json_strings(asked->json, "notes", string_list_closed(memory, notes).items);
    return NULL;
}

const operation DRIFT_OPERATION = {
    .name = "drift",
    .members = MEMBERS({"provider", .kind = NODE_STRING, .required = true, .no_nul = true},
                       {"args", .kind = NODE_ARRAY}, {"requested", .kind = NODE_OBJECT},
                       {"answer", .kind = NODE_STRING}, {"blockid", .kind = NODE_STRING, .no_nul = true},
                       {"restartPending", .kind = NODE_BOOLEAN}, {"stopped", .kind = NODE_BOOLEAN}),
    .answer = answer_drift,
};
