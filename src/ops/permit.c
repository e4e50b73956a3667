#include "ops/permit.h"

#include "ops/operation.h"
#include "permission/tools.h"

void decision_write_members(json_writer *json, monocfg_decision decision, const char *reason) {
    json_word(json, "decision", monocfg_decision_name(decision));
    json_string(json, "reason", reason);
}

static const char *answer_permit(request *asked) {
    tool_call given = {.tool = request_text(asked, "tool"),
                       .path = request_text(asked, "path"),
                       .risk = (monocfg_risk)request_choice(asked, "risk", RISK_NAMES)};
    given.always_allowed = request_strings(asked, "alwaysAllowed");
    char reason[MONOCFG_REASON_SIZE];
    const monocfg_decision decision = permission_decide(&asked->config->permission, &given, reason);
    decision_write_members(asked->json, decision, reason);
    return NULL;
}

const operation PERMIT_OPERATION = {
    .name = "permit",
    .members =
        MEMBERS({"tool", .kind = NODE_STRING, .required = true}, {"path", .kind = NODE_STRING},
                {"risk", .kind = NODE_STRING, .choices = RISK_NAMES}, {"alwaysAllowed", .kind = NODE_ARRAY}),
    .needs_config = true,
    .answer = answer_permit,
};
