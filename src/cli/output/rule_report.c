/* Prints the list of rules, and one rule. */
#include "cli/output/reports.h"

#include "cli/output/table.h"

const char *rule_severity_text(arena *memory, const rule *about) {
    return arena_format(
        memory, "Severity: %s%s. Settings and --ignore %s change it.", SEVERITY_NAMES[about->severity],
        about->stops_agent ? "; error in an agent config" : "", about->locked ? "cannot" : "can");
}

void rules_print_list(const printer *to) {
    text_table rows = {0};
    for (const rule *about = RULES; about < RULES + RULE_COUNT; about++)
        TABLE_ADD(to->out->memory, &rows, {about->name, STYLE_BOLD},
                  {SEVERITY_NAMES[about->severity], STYLE_DIM}, {about->summary, STYLE_PLAIN});
    table_print(to, &rows, 0);
}

static void print_example(const printer *to, style look, const char *heading, const rule_example *example) {
    print_newline(to);
    print_text(to, look, str_from(heading));
    print_newline(to);
    for (str rest = str_from(rule_example_text(to->out->memory, example)), line;
         str_split(&rest, '\n', &line);) {
        buffer_puts(to->out, "  ");
        print_text(to, STYLE_PLAIN, line);
        print_newline(to);
    }
}

void rule_print(const printer *to, const rule *about) {
    print_labelled(to, STYLE_BOLD, about->name, about->summary);
    print_newline(to);
    print_wrapped(to, STYLE_PLAIN, str_from(about->explanation), 0, 0);
    print_newline(to);
    print_wrapped(to, STYLE_PLAIN, str_from(rule_severity_text(to->out->memory, about)), 0, 0);
    print_example(to, STYLE_RED, "Bad", &about->bad);
    print_example(to, STYLE_GREEN, "Good", &about->good);
}
