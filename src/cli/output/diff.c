/* Prints a diff of what would change in a file. */
#include "cli/output/reports.h"

#include "base/utf8.h"

/* Tabs, CRLF and a byte order mark are harmless, and stay so that `patch` can take the diff. */
static void print_line(const printer *to, style look, str line) {
    const bool crlf = str_ends(line, STR("\r"));
    line.length -= crlf;
    if (str_starts(str_after(line, 1), STR(UTF8_BOM))) {
        print_text(to, look, str_slice(line, 0, 1));
        buffer_puts(to->out, UTF8_BOM);
        line = str_after(line, 1 + strlen(UTF8_BOM));
    }
    for (str piece; str_split(&line, '\t', &piece);) {
        print_text(to, look, piece);
        buffer_puts(to->out, line.data ? "\t" : "");
    }
    buffer_puts(to->out, crlf ? "\r\n" : "\n");
}

static style style_of(char sign) {
    switch (sign) {
    case '-':
        return STYLE_RED;
    case '+':
        return STYLE_GREEN;
    case '@':
        return STYLE_BLUE;
    default:
        return STYLE_PLAIN;
    }
}

void diff_print(const printer *to, const source *before, const source *after, const uint32_t *origins) {
    str rest = diff_text(to->out->memory, before, after, origins), line;
    for (size_t index = 0; str_split(&rest, '\n', &line) && line.length; index++)
        print_line(to, index < 2 ? STYLE_BOLD : style_of(line.data[0]), line);
}
