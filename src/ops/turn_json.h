/* A resolved turn as JSON. */
#pragma once

#include "base/json_writer.h"
#include "config/config.h"

/* Writes a config's turns as JSON. It holds, ready made, the parts that no request changes. */
typedef struct {
    const monocfg *config;
    str run;     /* the members from permissionMode to retry */
    str *routes; /* each fallback's object, by its index among the routes */
} turn_writer;

turn_writer turn_writer_prepare(arena *memory, const monocfg *config);

/* These write members into an object that is open. */
void turn_write_members(json_writer *json, const turn_writer *writer, const monocfg_turn *turn);
void decision_write_members(json_writer *json, monocfg_decision decision, const char *reason);
void route_write_members(json_writer *json, const monocfg_route *described);
void ladder_write_json(json_writer *json, const model_facts *facts);

void turn_write_json(json_writer *json, const monocfg *config, const monocfg_turn *turn);
/* mono-agent's run_config event. */
void turn_write_event(json_writer *json, const monocfg_turn *turn, const char *timestamp);
