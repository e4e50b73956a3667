/* When a turn goes on, and when it ends: after a failed call, and at the turn limit. Nothing here allocates.
 */
#pragma once

#include "effort/resolver.h"
#include "releases/releases.h"

/* In the order of their enums, each ending in NULL. */
extern const char *const FAILURE_NAMES[];
extern const char *const ACTION_NAMES[];

/* The failed route is on the turn's chain, and its attempt is at least 1. */
monocfg_step failover_next(const routing *table, release_id running, const monocfg_turn *turn,
                           const monocfg_attempt *failed);

static inline bool turn_limit_is_hit(const monocfg_turn *turn, uint32_t completed, bool wants_tools) {
    return wants_tools && turn->max_turns > 0 && completed >= turn->max_turns;
}
