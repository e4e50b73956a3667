#include "base/quote.h"
#include "cli/invocation.h"
#include "report/rule_report.h"

static exit_status run(invocation *call) {
    const str name = str_from(call->operands.count ? call->operands.items[0] : NULL);
    rule_id id = 0;
    const char *suggestion;
    if (name.data && !rule_find(name, &id, &suggestion))
        die(call, "there is no rule %s%s", quote(&call->memory, name),
            did_you_mean(&call->memory, suggestion));
    if (call->format == OUTPUT_JSON)
        rules_write_json(&call->json, &RULES[id], name.data ? 1 : RULE_COUNT);
    else if (name.data)
        rule_print(&call->out, &RULES[id]);
    else
        rules_print_list(&call->out);
    return EXIT_DONE;
}

const command RULES_COMMAND = {
    .name = "rules",
    .operands = "[RULE]",
    .summary = "List the rules, or explain one",
    .examples = EXAMPLES("rules", "rules effort-unsupported"),
    .formats = AS(TEXT) | AS(JSON),
    .most_operands = 1,
    .run = run,
};
