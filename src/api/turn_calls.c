/* The public calls that a host makes on every turn. */
#include "api/sized.h"
#include "config/config.h"
#include "permission/verdict.h"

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

monocfg_status monocfg_route_at(const monocfg *config, const monocfg_turn *turn, size_t index,
                                monocfg_route *out) {
    monocfg_turn given;
    /* Without that member, a fallback that leads the chain would stand in it twice. */
    const size_t needed = offsetof(monocfg_turn, promoted_route) + sizeof given.promoted_route;
    if (!config || sized_size(turn) < needed || !sized_is_set(out) || !sized_read(&given, sizeof given, turn))
        return MONOCFG_BAD_ARGUMENT;
    if (!config_is_usable(config))
        return MONOCFG_INVALID;
    /* Counted afresh, so that a turn from another config cannot lead outside this one. */
    if (index >= routing_chain_length(&config->routing, &given))
        return MONOCFG_NOT_FOUND;
    const monocfg_route result = routing_route_at(&config->routing, &given, index);
    sized_write(out, &result, sizeof result);
    return MONOCFG_OK;
}

bool monocfg_turn_limit_hit(const monocfg *config, uint32_t completed, bool wants_tools) {
    if (!config_is_usable(config))
        return wants_tools;
    return wants_tools && config->turn.max_turns > 0 && completed >= config->turn.max_turns;
}

bool monocfg_workspace_intact(const monocfg *config) {
    return config && workspace_is_intact(&config->permission.scope.workspace);
}

monocfg_decision monocfg_permit(const monocfg *config, const monocfg_call *call, char *reason) {
    monocfg_call given;
    if (!config_is_usable(config))
        return verdict(MONOCFG_DENY, reason, CONFIG_UNUSABLE);
    if (!sized_read(&given, sizeof given, call) || (unsigned)given.risk > MONOCFG_RISK_HIGH)
        return verdict(MONOCFG_DENY, reason, "the call's size is not set, or its risk is not a monocfg_risk");
    tool_call asked = {.tool = str_from(given.tool), .path = str_from(given.path), .risk = given.risk};
    asked.always_allowed = given.always_allowed && str_among(asked.tool, given.always_allowed, NULL);
    return permission_decide(&config->permission, &asked, reason);
}
