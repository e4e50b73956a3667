#include "cli/invocation.h"
#include "cli/output/reports.h"

static exit_status run(invocation *call) {
    const str name = str_from(call->operands.count ? call->operands.items[0] : NULL);
    const rule_id id = name.data ? require_rule(call, name) : 0;
    if (call->format == OUTPUT_JSON) {
        json_open(&call->json, NULL, '{');
        rules_write_members(&call->json, &RULES[id], name.data ? 1 : RULE_COUNT);
        json_close(&call->json, '}');
        json_finish(&call->json);
    } else if (name.data) {
        rule_print(&call->out, &RULES[id]);
    } else {
        rules_print_list(&call->out);
    }
    return EXIT_DONE;
}

const command RULES_COMMAND = {
    .name = "rules",
    .operands = "[RULE]",
    .summary = "List the rules, or explain one",
    .examples = NAMES("rules", "rules effort-unsupported"),
    .formats = AS(TEXT) | AS(JSON),
    .most_operands = 1,
    .run = run,
};
