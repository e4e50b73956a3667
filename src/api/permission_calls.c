/* The public calls that judge a tool call. */
#include "api/sized.h"
#include "config/config.h"
#include "permission/verdict.h"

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
    asked.always_allowed = given.always_allowed;
    return permission_decide(&config->permission, &asked, reason);
}
