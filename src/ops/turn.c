/* The requests about a turn: resolve, limit and next. */
#include "ops/turn.h"

#include "effort/failover.h"
#include "ops/operation.h"

static void write_levels(json_writer *json, const monocfg_route *described) {
    json_string(json, "model", described->model);
    json_word(json, "effort", monocfg_effort_name(described->effort));
    json_word(json, "thinkingLevel", monocfg_level_name(described->thinking_level));
    json_word(json, "runsAt", monocfg_level_name(described->runs_at));
}

void route_write_members(json_writer *json, const monocfg_route *described) {
    write_levels(json, described);
    json_count(json, "attempts", described->attempts);
}

void ladder_write_json(json_writer *json, const model_facts *facts) {
    if (!facts->ladder && facts->reasoning != REASONING_NONE) {
        json_word(json, "ladder", NULL);
        return;
    }
    const char *names[EFFORT_COUNT + 1];
    ladder_names(facts->ladder, names);
    json_strings(json, "ladder", names);
}

static void write_route(json_writer *json, const monocfg_route *described) {
    json_open(json, NULL, '{');
    route_write_members(json, described);
    json_close(json, '}');
}

static void write_run(json_writer *json, const monocfg_turn *turn) {
    json_word(json, "permissionMode", monocfg_mode_name(turn->permission_mode));
    json_count(json, "maxTurns", turn->max_turns);
    json_string(json, "workspace", turn->workspace);
    json_open(json, "retry", '{');
    json_count(json, "backoffMs", turn->backoff_ms);
    json_count(json, "maxBackoffMs", turn->max_backoff_ms);
    json_close(json, '}');
}

void turn_write_members(json_writer *json, const monocfg *config, const monocfg_turn *turn) {
    const monocfg_route first = routing_route_at(&config->routing, turn, 0);
    write_levels(json, &first);
    json_word(json, "source", monocfg_source_name(turn->source));
    json_text(json, "keyword", (str){turn->keyword, turn->keyword_length});
    json_bool(json, "overridden", turn->overridden);
    json_open(json, "warnings", '[');
    for (size_t bit = 0; TURN_WARNING_NAMES[bit]; bit++)
        if (turn->warnings >> bit & 1)
            json_word(json, NULL, TURN_WARNING_NAMES[bit]);
    json_close(json, ']');
    write_run(json, turn);
    json_open(json, "chain", '[');
    for (size_t i = 0; i < turn->route_count; i++) {
        const monocfg_route described = routing_route_at(&config->routing, turn, i);
        write_route(json, &described);
    }
    json_close(json, ']');
}

void turn_write_event(json_writer *json, const monocfg_turn *turn, const char *timestamp) {
    json_open(json, NULL, '{');
    json_word(json, "type", "run_config");
    json_string(json, "model", turn->model);
    json_optional(json, "effort", monocfg_effort_name(turn->effort));
    json_bool(json, "overridden", turn->overridden);
    json_word(json, "timestamp", timestamp);
    json_close(json, '}');
    json_finish(json);
}

void turn_write_json(json_writer *json, const monocfg *config, const monocfg_turn *turn) {
    json_open(json, NULL, '{');
    turn_write_members(json, config, turn);
    json_close(json, '}');
    json_finish(json);
}

static const char *answer_resolve(request *asked) {
    const turn_request given = {request_text(asked, "model"), request_text(asked, "effort"),
                                request_text(asked, "message"),
                                !request_node(asked, "keywords") || request_flag(asked, "keywords")};
    const monocfg_turn turn = config_resolve(asked->config, &given);
    turn_write_members(asked->json, asked->config, &turn);
    return NULL;
}

const operation RESOLVE_OPERATION = {
    .name = "resolve",
    .members = MEMBERS({"message", .kind = NODE_STRING}, {"model", .kind = NODE_STRING},
                       {"effort", .kind = NODE_STRING}, {"keywords", .kind = NODE_BOOLEAN}),
    .needs_config = true,
    .answer = answer_resolve,
};

static const char *answer_limit(request *asked) {
    json_bool(asked->json, "max_turns_hit",
              turn_limit_is_hit(&asked->config->turn, request_count(asked, "completed"),
                                request_flag(asked, "wantsTools")));
    return NULL;
}

const operation LIMIT_OPERATION = {
    .name = "limit",
    .members =
        MEMBERS({"completed", .kind = NODE_NUMBER, .counts = true}, {"wantsTools", .kind = NODE_BOOLEAN}),
    .needs_config = true,
    .answer = answer_limit,
};

static const char *answer_next(request *asked) {
    const monocfg *config = asked->config;
    const bool has_status = request_node(asked, "status");
    if (has_status == (request_node(asked, "failure") != NULL))
        return "the op next needs either a status or a failure";
    const monocfg_turn turn = config_resolve(config, &(turn_request){.model = request_text(asked, "model")});
    const monocfg_attempt failed = {
        .attempt = request_node(asked, "attempt") ? request_count(asked, "attempt") : 1,
        .route = request_count(asked, "route"),
        .failure = has_status ? monocfg_failure_of_status(request_count(asked, "status"))
                              : (monocfg_failure)request_choice(asked, "failure", FAILURE_NAMES),
        .tool_started = request_flag(asked, "toolStarted")};
    if (failed.attempt == 0)
        return "attempt counts from 1";
    if (failed.route >= turn.route_count)
        return arena_format(asked->memory, "route must be from 0 to %zu on this turn's chain",
                            turn.route_count - 1);
    const monocfg_step step = failover_next(&config->routing, config->release, &turn, &failed);
    json_word(asked->json, "action", ACTION_NAMES[step.action]);
    if (step.action != MONOCFG_ACTION_STOP) {
        json_count(asked->json, "route", step.route);
        json_count(asked->json, "attempt", step.attempt);
        json_count(asked->json, "waitMs", step.wait_ms);
    }
    return NULL;
}

const operation NEXT_OPERATION = {
    .name = "next",
    .members = MEMBERS(
        {"model", .kind = NODE_STRING}, {"route", .kind = NODE_NUMBER, .counts = true},
        {"attempt", .kind = NODE_NUMBER, .counts = true}, {"status", .kind = NODE_NUMBER, .counts = true},
        {"failure", .kind = NODE_STRING, .choices = FAILURE_NAMES}, {"toolStarted", .kind = NODE_BOOLEAN}),
    .needs_config = true,
    .answer = answer_next,
};
