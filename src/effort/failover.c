#include "effort/failover.h"

const char *const FAILURE_NAMES[] = {"other", "transient", "auth", "context", NULL};
const char *const ACTION_NAMES[] = {"stop", "retry", "next", NULL};

monocfg_failure monocfg_failure_of_status(uint32_t status) {
    if (status == 408 || status == 429 || status >= 500)
        return MONOCFG_FAILURE_TRANSIENT;
    return status == 401 || status == 403 ? MONOCFG_FAILURE_AUTH : MONOCFG_FAILURE_OTHER;
}

static uint32_t backoff_after(const monocfg_turn *turn, uint32_t attempt) {
    const uint64_t wait = (uint64_t)turn->backoff_ms << (attempt < 32 ? attempt - 1 : 31);
    return wait < turn->max_backoff_ms ? (uint32_t)wait : turn->max_backoff_ms;
}

monocfg_step failover_next(const routing *table, release_id running, const monocfg_turn *turn,
                           const monocfg_attempt *failed) {
    const monocfg_step stop = {.action = MONOCFG_ACTION_STOP};
    if (failed->failure == MONOCFG_FAILURE_OTHER ||
        (failed->tool_started && !RELEASES[running].retries_after_tool))
        return stop;
    if (failed->failure == MONOCFG_FAILURE_TRANSIENT &&
        failed->attempt < routing_route_at(table, turn, failed->route).attempts)
        return (monocfg_step){.action = MONOCFG_ACTION_RETRY,
                              .route = failed->route,
                              .attempt = failed->attempt + 1,
                              .wait_ms = backoff_after(turn, failed->attempt)};
    if (failed->route + 1 < routing_chain_length(table, turn))
        return (monocfg_step){.action = MONOCFG_ACTION_NEXT, .route = failed->route + 1, .attempt = 1};
    return stop;
}
