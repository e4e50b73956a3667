/* The operation `permit`. */
#include "ops/permit.h"

#include "ops/operation.h"
#include "permission/reason.h"

monocfg_decision permit_decide(const monocfg *config, const tool_call *call, char *reason) {
    if (!config_is_usable(config))
        return decide(MONOCFG_DENY, reason, CONFIG_UNUSABLE);
    return permission_decide(&config->permission, call, reason);
}

const char *const *permit_excludes(const monocfg *config) {
    static const char *const by_name[] = {ENV_FILE_PATTERN, NULL};
    return config_is_usable(config) ? config->permission.scope.excludes : by_name;
}

void permit_write_members(json_writer *json, const monocfg *config, const tool_call *call,
                          monocfg_decision decision, const char *reason) {
    json_word(json, "decision", monocfg_decision_name(decision));
    json_string(json, "reason", reason);
    if (call_is_search(call))
        json_strings(json, "exclude", permit_excludes(config));
}

static const char *answer_permit(request *asked) {
    const tool_call call = {.tool = request_text(asked, "tool"),
                            .path = request_text(asked, "path"),
                            .risk = (monocfg_risk)request_choice(asked, "risk", RISK_NAMES),
                            .always_allowed = request_strings(asked, "alwaysAllowed"),
                            .names = (monocfg_tool_names)request_choice(asked, "names", HOST_NAMES),
                            .skips_secrets = request_flag(asked, "skipsSecrets"),
                            .mode = request_text(asked, "mode").data};
    char reason[MONOCFG_REASON_SIZE];
    const monocfg_decision decision = permit_decide(asked->config, &call, reason);
    permit_write_members(asked->json, asked->config, &call, decision, reason);
    return NULL;
}

const operation PERMIT_OPERATION = {
    .name = "permit",
    .members = MEMBERS(
        {"tool", .kind = NODE_STRING, .required = true}, {"path", .kind = NODE_STRING},
        {"risk", .kind = NODE_STRING, .choices = RISK_NAMES}, {"alwaysAllowed", .kind = NODE_ARRAY},
        {"mode", .kind = NODE_STRING, .choices = MODE_NAMES},
        {"names", .kind = NODE_STRING, .choices = HOST_NAMES}, {"skipsSecrets", .kind = NODE_BOOLEAN}),
    .needs_config = true,
    .answer = answer_permit,
};
