/* The decision: the tool lists, then the path, then the mode. */
#include "permission/decision.h"

#include "permission/reason.h"

/* What is known of a call before the mode is applied. */
typedef struct {
    tool_kind kind;
    sensitivity sensitive;
    bool partly_denied; /* the deny list has an entry such as `Bash(rm *)` for its tool */
} call_facts;

static const tool *tool_of(const tool_call *call) {
    static const tool unknown = {.kind = TOOL_ACTS};
    const tool *known = tool_find(call->tool, call->names);
    return known ? known : &unknown;
}

bool call_is_search(const tool_call *call) {
    return tool_of(call)->kind == TOOL_SEARCHES;
}

static bool lists_admit(const permission_policy *policy, const tool_call *call, call_facts *facts,
                        char *reason) {
    if (policy->blank)
        return REFUSE(reason, CONFIG_IS_BLANK);
    if (call->tool.length == 0)
        return REFUSE(reason, "the call names no tool");
    const tool_standing standing = tool_policy_judge(&policy->tools, call->tool, call->names);
    if (standing == TOOL_DENIED)
        return REFUSE(reason, "%s is in tools.disallowedTools", brief(call->tool).text);
    if (standing == TOOL_NOT_ALLOWED)
        return REFUSE(reason, "%s is not in tools.allowedTools", brief(call->tool).text);
    facts->partly_denied = standing == TOOL_PARTLY_DENIED;
    return true;
}

static bool admit(const permission_policy *policy, const tool_call *call, call_facts *facts, char *reason) {
    const tool *used = tool_of(call);
    *facts = (call_facts){.kind = used->kind};
    if (!lists_admit(policy, call, facts, reason))
        return false;
    if (call->path.data && call->path.length == 0)
        return REFUSE(reason, "the path is empty; name the file that the call would touch");
    if (!call->path.data && used->needs_path)
        return REFUSE(reason, "%s needs a path; name the file that it would touch", brief(call->tool).text);
    /* Pi would read `@.env` as `.env`. */
    if (call->names == MONOCFG_NAMES_PI && call->path.data &&
        (str_starts(call->path, STR("@")) || str_starts(call->path, STR("file:/"))))
        return REFUSE(reason, "Pi may take %s for another path; name the file plainly, or put ./ before it",
                      brief(call->path).text);
    const bool searches = used->kind == TOOL_SEARCHES;
    const str path = searches && !call->path.data ? STR(".") : call->path;
    /* A search of one file reads it whatever is left out, so that file is still judged as a read. */
    if (path.data &&
        !scope_admits(&policy->scope, path, searches && call->skips_secrets ? TOOL_READS : used->kind,
                      &facts->sensitive, reason))
        return false;
    if (!facts->sensitive.why[0] && call->risk == MONOCFG_RISK_HIGH)
        facts->sensitive = (sensitivity){.why = "the risk of this call is high"};
    return true;
}

static monocfg_decision ask_because(const tool_call *call, const char *why, char *reason) {
    return decide(MONOCFG_ASK, reason, "%s needs approval, because %s", brief(call->tool).text, why);
}

#define PARTLY_DENIED "tools.disallowedTools denies some of its calls, and only a person can tell which"

static bool is_always_allowed(const tool_call *call) {
    const tool *used = tool_find(call->tool, call->names);
    for (const char *const *name = call->always_allowed; name && *name; name++)
        if (str_is(call->tool, *name) || (used && used == tool_find(str_from(*name), call->names)))
            return true;
    return false;
}

/* `setting` is what a reason calls the mode. */
static monocfg_decision apply_mode(monocfg_mode mode, const char *setting, const tool_call *call,
                                   const call_facts *facts, char *reason) {
    const brief_text name = brief(call->tool);
    const char *why = facts->sensitive.why[0] ? facts->sensitive.why : NULL;
    const bool reads = tool_only_reads(facts->kind);
    if (mode == MONOCFG_MODE_PLAN && (!reads || why))
        return decide(MONOCFG_DENY, reason, "%s is plan, which allows only plain reading, and %s", setting,
                      reads ? why : "this tool may change things");
    if (facts->partly_denied)
        return ask_because(call, PARTLY_DENIED, reason);
    if (reads && !why)
        return decide(MONOCFG_ALLOW, reason, "%s only reads", name.text);
    if (mode == MONOCFG_MODE_BYPASS)
        return decide(MONOCFG_ALLOW, reason, "%s is bypassPermissions", setting);
    if (mode == MONOCFG_MODE_ACCEPT_EDITS && facts->kind == TOOL_EDITS && !why)
        return decide(MONOCFG_ALLOW, reason, "%s is acceptEdits, and %s edits", setting, name.text);
    if (!facts->sensitive.always_asks && is_always_allowed(call))
        return decide(MONOCFG_ALLOW, reason, "%s is always allowed", name.text);
    if (why)
        return ask_because(call, why, reason);
    if (call->risk == MONOCFG_RISK_LOW)
        return decide(MONOCFG_ALLOW, reason, "the risk of this call is low");
    return decide(MONOCFG_ASK, reason, "%s needs approval while %s is %s", name.text, setting,
                  monocfg_mode_name(mode));
}

monocfg_decision permission_decide(const permission_policy *policy, const tool_call *call, char *reason) {
    size_t mode = policy->mode;
    if (call->mode && !str_among(str_from(call->mode), MODE_NAMES, &mode))
        return decide(MONOCFG_DENY, reason, "%s is not a permission mode", brief(str_from(call->mode)).text);
    call_facts facts;
    if (!admit(policy, call, &facts, reason))
        return MONOCFG_DENY;
    const bool is_configured = !call->mode && RELEASES[policy->tools.release].permission_mode;
    return apply_mode((monocfg_mode)mode, is_configured ? "runtime.permissionMode" : "the mode", call, &facts,
                      reason);
}

monocfg_decision permission_screen(const permission_policy *policy, const tool_call *call, char *reason) {
    call_facts facts;
    if (!admit(policy, call, &facts, reason))
        return MONOCFG_DENY;
    if (facts.partly_denied || facts.sensitive.why[0])
        return ask_because(call, facts.partly_denied ? PARTLY_DENIED : facts.sensitive.why, reason);
    return decide(MONOCFG_ALLOW, reason, "the config has nothing against this call");
}
