/* The public calls that judge a tool call. */
#include "api/sized.h"
#include "ops/permit.h"
#include "permission/reason.h"

bool monocfg_workspace_intact(const monocfg *config) {
    return config && workspace_is_intact(&config->permission.scope.workspace);
}

monocfg_decision monocfg_permit(const monocfg *config, const monocfg_call *call, char *reason) {
    monocfg_call given;
    if (!sized_read(&given, sizeof given, call) || (unsigned)given.risk > MONOCFG_RISK_HIGH ||
        (unsigned)given.names > MONOCFG_NAMES_CLAUDE)
        return decide(MONOCFG_DENY, reason,
                      "the call's size is not set, or its risk or names is out of range");
    const tool_call asked = {.tool = str_from(given.tool),
                             .path = str_from(given.path),
                             .risk = given.risk,
                             .always_allowed = given.always_allowed,
                             .names = given.names,
                             .skips_secrets = given.flags & MONOCFG_CALL_SKIPS_SECRETS,
                             .mode = given.mode};
    return permit_decide(config, &asked, reason);
}

const char *const *monocfg_search_excludes(const monocfg *config) {
    return permit_excludes(config);
}
