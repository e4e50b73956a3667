/* monocfg permit: the decision on one tool call. */
#include "ops/permit.h"
#include "cli/loading.h"

static void print_remarks(invocation *call, const monocfg *config, const tool_call *asked) {
    if (call_is_search(asked)) {
        buffer patterns = {.memory = &call->memory};
        for (const char *const *pattern = permit_excludes(config); *pattern; pattern++)
            buffer_format(&patterns, "%s%s", patterns.length ? ", " : "", *pattern);
        print_labelled(&call->out, STYLE_DIM, "exclude", buffer_string(&patterns));
    }
    if (config->found.agent_config)
        print_labelled(&call->out, STYLE_DIM, "note",
                       "mono-agent itself does not enforce the permission mode; this answer holds only in a "
                       "host that asks for it");
}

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
    const tool_call asked = {.tool = str_from(call->operands.items[0]),
                             .path = str_from(option_value(call, OPTION_PATH)),
                             .risk = (monocfg_risk)option_choice(call, OPTION_RISK),
                             .always_allowed = option_values(call, OPTION_ALWAYS_ALLOW).items,
                             .names = (monocfg_tool_names)option_choice(call, OPTION_NAMES),
                             .skips_secrets = option_value(call, OPTION_SKIPS_SECRETS),
                             .mode = option_value(call, OPTION_MODE)};
    char reason[MONOCFG_REASON_SIZE];
    const monocfg_decision decision = permit_decide(config, &asked, reason);
    if (call->format == OUTPUT_JSON) {
        json_open(&call->json, NULL, '{');
        permit_write_members(&call->json, config, &asked, decision, reason);
        json_close(&call->json, '}');
        json_finish(&call->json);
    } else {
        print_labelled(&call->out, outcomes[decision].look, monocfg_decision_name(decision), reason);
        print_remarks(call, config, &asked);
    }
    return outcomes[decision].status;
}

const command PERMIT_COMMAND = {
    .name = "permit",
    .operands = "TOOL",
    .summary = "Say whether a tool call is allowed (exit 0), denied (1) or to ask (3)",
    .examples = NAMES("permit Write --path notes/todo.md", "permit Bash --always-allow Bash --json",
                      "permit grep --names pi --skips-secrets --mode plan"),
    .options = WITH_LOADING | WITH(PATH) | WITH(RISK) | WITH(ALWAYS_ALLOW) | WITH(MODE) | WITH(NAMES) |
               WITH(SKIPS_SECRETS),
    .formats = AS(TEXT) | AS(JSON),
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run,
};
