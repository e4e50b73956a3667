/* The public calls that a host makes on every turn. */
#include "api/sized.h"
#include "config/config.h"
#include "effort/failover.h"

monocfg_status monocfg_resolve(const monocfg *config, const monocfg_request *request, monocfg_turn *out) {
    monocfg_request given;
    if (!config || !sized_is_set(out) || !sized_read(&given, sizeof given, request) ||
        (!given.message && given.message_length))
        return MONOCFG_BAD_ARGUMENT;
    if (!config_is_usable(config))
        return MONOCFG_INVALID;
    const turn_request asked = {str_from(given.model),
                                str_from(given.effort),
                                {given.message, given.message_length},
                                !(given.flags & MONOCFG_REQUEST_NO_KEYWORDS)};
    const monocfg_turn turn = config_resolve(config, &asked);
    sized_write(out, &turn, sizeof turn);
    return MONOCFG_OK;
}

/* Reads a caller's turn, and checks that its chain has a route at `index`. */
static monocfg_status read_turn(const monocfg *config, const monocfg_turn *theirs, size_t index,
                                monocfg_turn *ours) {
    /* Without that member, a fallback that leads the chain would stand in it twice. */
    const size_t needed = offsetof(monocfg_turn, promoted_route) + sizeof ours->promoted_route;
    if (!config || sized_size(theirs) < needed || !sized_read(ours, sizeof *ours, theirs))
        return MONOCFG_BAD_ARGUMENT;
    if (!config_is_usable(config))
        return MONOCFG_INVALID;
    /* Counted again, so that a turn from another config cannot lead outside this one. */
    return index < routing_chain_length(&config->routing, ours) ? MONOCFG_OK : MONOCFG_NOT_FOUND;
}

monocfg_status monocfg_route_at(const monocfg *config, const monocfg_turn *turn, size_t index,
                                monocfg_route *out) {
    monocfg_turn given;
    const monocfg_status status =
        sized_is_set(out) ? read_turn(config, turn, index, &given) : MONOCFG_BAD_ARGUMENT;
    if (status != MONOCFG_OK)
        return status;
    const monocfg_route result = routing_route_at(&config->routing, &given, index);
    sized_write(out, &result, sizeof result);
    return MONOCFG_OK;
}

monocfg_status monocfg_next(const monocfg *config, const monocfg_turn *turn, const monocfg_attempt *failed,
                            monocfg_step *out) {
    monocfg_attempt attempt;
    if (!sized_is_set(out) || !sized_read(&attempt, sizeof attempt, failed) || attempt.attempt == 0 ||
        (unsigned)attempt.failure > MONOCFG_FAILURE_CONTEXT)
        return MONOCFG_BAD_ARGUMENT;
    monocfg_turn given;
    const monocfg_status status = read_turn(config, turn, attempt.route, &given);
    if (status != MONOCFG_OK)
        return status;
    const monocfg_step step = failover_next(&config->routing, config->release, &given, &attempt);
    sized_write(out, &step, sizeof step);
    return MONOCFG_OK;
}

bool monocfg_turn_limit_hit(const monocfg *config, uint32_t completed, bool wants_tools) {
    return config_is_usable(config) ? turn_limit_is_hit(&config->turn, completed, wants_tools) : wants_tools;
}
