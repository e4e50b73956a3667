#include "support/linting.h"

const node *json_tree(const char *text) {
    const node *root = document_parse_message(scratch, str_from(text))->root;
    if (!root)
        fail_msg("this is not JSON:\n%.4000s", text);
    return root;
}

const char *findings_digest(const char *report, const char *const *members) {
    buffer lines = {.memory = scratch};
    const node *list = node_member(json_tree(report), "findings");
    assert_non_null(list);
    FOR_EACH_CHILD (item, list) {
        for (const char *const *name = members; *name; name++) {
            const node *member = node_member(item, *name);
            if (member && member->kind == NODE_NUMBER)
                buffer_format(&lines, "%.0f", member->number);
            else
                buffer_put(&lines, !member                       ? STR("-")
                                   : member->kind == NODE_STRING ? member->text
                                                                 : str_from(*name));
            buffer_putc(&lines, name[1] ? ' ' : '\n');
        }
    }
    return buffer_string(&lines);
}

void assert_exits(run_result result, int status) {
    if (result.status != status)
        fail_msg("exit %d, not %d, after\n%.2000s%.2000s", result.status, status, result.out, result.err);
}
