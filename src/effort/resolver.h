/* Decides a turn's model, effort and chain. Nothing here allocates. */
#pragma once

#include "effort/registry.h"

typedef struct {
    str model; /* ends in a NUL */
    monocfg_effort effort;
    uint32_t attempts;
    model_facts facts;
} route;

typedef struct {
    model_registry models;
    route *routes; /* the primary, then the fallbacks */
    size_t route_count;
    map by_model; /* of route */
} routing;

/* A model or an effort whose data is NULL is absent. `model` ends in a NUL. */
typedef struct {
    str model, effort, message;
    bool keywords;
} turn_request;

/* Fills the members of the turn that depend on the request. */
void routing_resolve(const routing *table, const turn_request *request, monocfg_turn *turn);

static inline size_t routing_chain_length(const routing *table, const monocfg_turn *turn) {
    return table->route_count - (turn->promoted_route > 0);
}

/* Which configured route stands at `index`, from 1, of the turn's chain. */
static inline size_t turn_fallback_at(const monocfg_turn *turn, size_t index) {
    return index + (turn->promoted_route && index >= turn->promoted_route);
}

/* `index` is below the chain's length. */
monocfg_route routing_route_at(const routing *table, const monocfg_turn *turn, size_t index);
monocfg_route route_describe(const route *configured);

/* In the order of the MONOCFG_WARNING_ bits, ending in NULL. */
extern const char *const TURN_WARNING_NAMES[];
