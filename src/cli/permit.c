#include "ops/permit.h"
#include "cli/loading.h"

static exit_status run(invocation *call) {
    static const struct {
        exit_status status;
        style look;
    } outcomes[] = {[MONOCFG_DENY] = {EXIT_FAILED, STYLE_RED},
                    [MONOCFG_ASK] = {EXIT_ASK, STYLE_YELLOW},
                    [MONOCFG_ALLOW] = {EXIT_DONE, STYLE_GREEN}};
    const load_request request = request_from_options(call, option_value(call, OPTION_CONFIG));
    const monocfg *config = load_or_die(call, &request);
    report_errors(call, config);
    const monocfg_call asked = {.size = sizeof asked,
                                .risk = (monocfg_risk)option_choice(call, OPTION_RISK),
                                .tool = call->operands.items[0],
                                .path = option_value(call, OPTION_PATH),
                                .always_allowed = option_values(call, OPTION_ALWAYS_ALLOW).items};
    char reason[MONOCFG_REASON_SIZE];
    const monocfg_decision decision = monocfg_permit(config, &asked, reason);
    if (call->format == OUTPUT_JSON) {
        json_open(&call->json, NULL, '{');
        decision_write_members(&call->json, decision, reason);
        json_close(&call->json, '}');
        json_finish(&call->json);
    } else {
        print_labelled(&call->out, outcomes[decision].look, monocfg_decision_name(decision), reason);
    }
    return outcomes[decision].status;
}

const command PERMIT_COMMAND = {
    .name = "permit",
    .operands = "TOOL",
    .summary = "Say whether a tool call is allowed (exit 0), denied (1) or to ask (3)",
    .examples = NAMES("permit Write --path notes/todo.md", "permit Bash --always-allow Bash --json"),
    .options = WITH_LOADING | WITH(PATH) | WITH(RISK) | WITH(ALWAYS_ALLOW),
    .formats = AS(TEXT) | AS(JSON),
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run,
};
