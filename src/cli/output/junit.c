/* Writes one JUnit test suite. */
#include "cli/output/junit.h"

#include "base/escape.h"

/* Controls and invalid bytes are spelled out first, since XML cannot hold them even as references. */
static void put_text(buffer *out, const char *text) {
    buffer plain = {.memory = out->memory};
    escape_text(&plain, str_from(text));
    for (const char *next = buffer_string(&plain); *next; next++) {
        if (strchr("&<>\"", *next))
            buffer_format(out, "&#%d;", *next);
        else
            buffer_putc(out, *next);
    }
}

static void put_attribute(buffer *out, const char *name, const char *text) {
    buffer_format(out, " %s=\"", name);
    put_text(out, text);
    buffer_putc(out, '"');
}

static void write_case(buffer *out, const junit_case *each) {
    static const char *const elements[] = {"system-out", "failure", "error"};
    buffer_puts(out, "    <testcase");
    put_attribute(out, "classname", each->file);
    put_attribute(out, "name", each->name);
    put_attribute(out, "file", each->file);
    if (each->outcome == JUNIT_PASSED && !each->message) {
        buffer_puts(out, "/>\n");
        return;
    }
    const char *message = each->message ? each->message : "";
    buffer_format(out, "><%s", elements[each->outcome]);
    if (each->outcome != JUNIT_PASSED)
        put_attribute(out, "message", message);
    buffer_putc(out, '>');
    put_text(out, message);
    buffer_format(out, "</%s></testcase>\n", elements[each->outcome]);
}

void junit_write(buffer *out, const char *suite, const junit_cases *cases) {
    size_t counts[JUNIT_ERROR + 1] = {0};
    for (size_t i = 0; i < cases->count; i++)
        counts[cases->items[i].outcome]++;
    const char *totals = arena_format(out->memory, "tests=\"%zu\" failures=\"%zu\" errors=\"%zu\"",
                                      cases->count, counts[JUNIT_FAILED], counts[JUNIT_ERROR]);
    buffer_format(
        out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites %s>\n  <testsuite name=\"%s\" %s>\n",
        totals, suite, totals);
    for (size_t i = 0; i < cases->count; i++)
        write_case(out, &cases->items[i]);
    buffer_puts(out, "  </testsuite>\n</testsuites>\n");
}
