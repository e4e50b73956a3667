#include "ops/turn_json.h"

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

turn_writer turn_writer_prepare(arena *memory, const monocfg *config) {
    const routing *table = &config->routing;
    buffer text = {.memory = memory};
    write_run(&(json_writer){.out = &text}, &config->turn);
    const turn_writer writer = {config, arena_copy(memory, buffer_view(&text)),
                                ARENA_NEW(memory, str, table->route_count)};
    for (size_t i = 1; i < table->route_count; i++) {
        const monocfg_route described = route_describe(&table->routes[i]);
        text.length = 0;
        write_route(&(json_writer){.out = &text}, &described);
        writer.routes[i] = arena_copy(memory, buffer_view(&text));
    }
    return writer;
}

void turn_write_members(json_writer *json, const turn_writer *writer, const monocfg_turn *turn) {
    const monocfg_route first = routing_route_at(&writer->config->routing, turn, 0);
    /* The chain's first route starts with the same members, so it copies their text. */
    const size_t start = json->out->length + json->has_sibling;
    write_levels(json, &first);
    const str levels = str_after(buffer_view(json->out), start);
    json_word(json, "source", monocfg_source_name(turn->source));
    json_text(json, "keyword", (str){turn->keyword, turn->keyword_length});
    json_bool(json, "overridden", turn->overridden);
    json_open(json, "warnings", '[');
    for (size_t bit = 0; TURN_WARNING_NAMES[bit]; bit++)
        if (turn->warnings >> bit & 1)
            json_word(json, NULL, TURN_WARNING_NAMES[bit]);
    json_close(json, ']');
    json_raw(json, NULL, writer->run);
    json_open(json, "chain", '[');
    json_open(json, NULL, '{');
    json_raw(json, NULL, levels);
    json_count(json, "attempts", first.attempts);
    json_close(json, '}');
    for (size_t i = 1; i < turn->route_count; i++)
        json_raw(json, NULL, writer->routes[turn_fallback_at(turn, i)]);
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
    const turn_writer writer = turn_writer_prepare(json->out->memory, config);
    json_open(json, NULL, '{');
    turn_write_members(json, &writer, turn);
    json_close(json, '}');
    json_finish(json);
}

void decision_write_members(json_writer *json, monocfg_decision decision, const char *reason) {
    json_word(json, "decision", monocfg_decision_name(decision));
    json_string(json, "reason", reason);
}
