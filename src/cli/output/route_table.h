/* The table of routes that doctor and resolve both show. */
#pragma once

#include "cli/output/table.h"
#include "effort/resolver.h"

typedef struct {
    text_table rows;
    string_list footnotes;
    bool agent_config; /* mono-agent runs these routes, so the effort that it fills in is the one that runs */
    bool has_star;
} route_table;

/* `number` is its place on the chain, from 1. */
void route_table_add(arena *memory, route_table *table, size_t number, const monocfg_route *described,
                     const model_facts *facts, bool invalid_effort);
void route_table_print(const printer *to, const route_table *table);
/* Stars the route that was added last, and explains the star below the table. */
void route_table_mark_no_credentials(arena *memory, route_table *table);

/* Runs of three levels or more are shortened, as in "none low..max". */
const char *ladder_brief(arena *memory, const model_facts *facts);
/* What that effort runs at; it stands out if that is another level. */
cell runs_at_cell(const model_facts *facts, monocfg_effort effort);
/* For a route without an effort: what mono-agent fills in, and what that runs at. */
const char *filled_in_text(arena *memory, const model_facts *facts);
