/* A resolved turn as JSON. */
#pragma once

#include "base/json_writer.h"
#include "config/config.h"

/* These write members into an object that is open. */
void turn_write_members(json_writer *json, const monocfg *config, const monocfg_turn *turn);
void route_write_members(json_writer *json, const monocfg_route *described);
void ladder_write_json(json_writer *json, const model_facts *facts);

void turn_write_json(json_writer *json, const monocfg *config, const monocfg_turn *turn);
/* mono-agent's run_config event. */
void turn_write_event(json_writer *json, const monocfg_turn *turn, const char *timestamp);
