#include "permission/decision.h"

#include "permission/tools.h"
#include "permission/verdict.h"

/* `sensitivity` says why the call is sensitive, or is NULL. */
static monocfg_decision decide_by_mode(monocfg_mode mode, const tool_call *call, tool_kind kind,
                                       const char *sensitivity, char *reason) {
    const brief_text name = brief(call->tool);
    if (kind == TOOL_READS && !sensitivity)
        return verdict(MONOCFG_ALLOW, reason, "%s only reads", name.text);
    if (mode == MONOCFG_MODE_PLAN)
        return verdict(MONOCFG_DENY, reason,
                       "runtime.permissionMode is plan, which allows only plain reading, and %s",
                       kind == TOOL_READS ? sensitivity : "this tool may change things");
    if (mode == MONOCFG_MODE_BYPASS)
        return verdict(MONOCFG_ALLOW, reason, "runtime.permissionMode is bypassPermissions");
    if (mode == MONOCFG_MODE_ACCEPT_EDITS && kind == TOOL_EDITS && !sensitivity)
        return verdict(MONOCFG_ALLOW, reason, "runtime.permissionMode is acceptEdits, and %s edits",
                       name.text);
    if (call->always_allowed && str_among(call->tool, call->always_allowed, NULL))
        return verdict(MONOCFG_ALLOW, reason, "%s is always allowed", name.text);
    if (sensitivity)
        return verdict(MONOCFG_ASK, reason, "%s needs approval, because %s", name.text, sensitivity);
    if (call->risk == MONOCFG_RISK_LOW)
        return verdict(MONOCFG_ALLOW, reason, "the risk of this call is low");
    return verdict(MONOCFG_ASK, reason, "%s needs approval while runtime.permissionMode is %s", name.text,
                   monocfg_mode_name(mode));
}

monocfg_decision permission_decide(const permission_policy *policy, const tool_call *call, char *reason) {
    const tool *known = tool_find(call->tool, call->names);
    tool used = known ? *known : (tool){.kind = TOOL_ACTS};
    if (used.kind == TOOL_LISTS || used.kind == TOOL_SEARCHES)
        used.kind = TOOL_READS;
    const tool_standing standing = tool_policy_judge(&policy->tools, call->tool, call->names);
    if (call->tool.length == 0)
        return verdict(MONOCFG_DENY, reason, "the call names no tool");
    if (standing == TOOL_DENIED)
        return verdict(MONOCFG_DENY, reason, "%s is in tools.disallowedTools", brief(call->tool).text);
    if (standing == TOOL_NOT_ALLOWED)
        return verdict(MONOCFG_DENY, reason, "%s is not in tools.allowedTools", brief(call->tool).text);
    if (call->path.data && call->path.length == 0)
        return verdict(MONOCFG_DENY, reason, "the path is empty; name the file that the call would touch");
    if (!call->path.data && used.needs_path)
        return verdict(MONOCFG_DENY, reason, "%s needs a path; name the file that it would touch", used.name);
    const char *sensitivity = call->risk == MONOCFG_RISK_HIGH ? "the risk of this call is high" : NULL;
    if (call->path.data &&
        !scope_admits(&policy->scope, call->path, used.kind != TOOL_READS, &sensitivity, reason))
        return MONOCFG_DENY;
    return decide_by_mode(policy->mode, call, used.kind, sensitivity, reason);
}
