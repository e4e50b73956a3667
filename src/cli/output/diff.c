#include "cli/output/diff.h"

#include "base/utf8.h"

enum { CONTEXT = 3 };

typedef struct {
    char sign; /* ' ', '-' or '+' */
    str shown; /* with its line end */
} diff_line;

typedef LIST(diff_line) diff_lines;

static span line_at(const source *file, uint32_t start) {
    const str rest = str_after(file->text, start);
    const size_t end = str_find(rest, '\n');
    return (span){start, start + (uint32_t)(end + (end < rest.length))};
}

/* Adds the lines from *at up to `end`. */
static void add_lines(arena *memory, diff_lines *lines, char sign, const source *file, uint32_t *at,
                      size_t end) {
    while (*at < end) {
        const span line = line_at(file, *at);
        LIST_PUSH(memory, lines, ((diff_line){sign, str_slice(source_shown(file), line.start, line.end)}));
        *at = line.end;
    }
}

/* A new line is an old one if it was copied from where that starts, and is the same. */
static diff_lines align(arena *memory, const source *before, const source *after, const uint32_t *origins) {
    diff_lines lines = {0};
    uint32_t old_at = 0, new_at = 0;
    for (span line = line_at(after, 0); line.start < line.end; line = line_at(after, line.end)) {
        const uint32_t origin = origins[line.start];
        if (origin == FIX_INSERTED || origin < old_at ||
            (origin > 0 && before->text.data[origin - 1] != '\n') ||
            !str_equal(source_slice(before, line_at(before, origin)), source_slice(after, line)))
            continue;
        add_lines(memory, &lines, '-', before, &old_at, origin);
        add_lines(memory, &lines, '+', after, &new_at, line.start);
        add_lines(memory, &lines, ' ', after, &new_at, line.end);
        old_at += line.end - line.start;
    }
    add_lines(memory, &lines, '-', before, &old_at, before->text.length);
    add_lines(memory, &lines, '+', after, &new_at, after->text.length);
    return lines;
}

/* Tabs, CRLF and a byte order mark are harmless, and stay so that `patch` can take the diff. */
static void print_line(const printer *to, const diff_line *line) {
    const style look = line->sign == '-' ? STYLE_RED : line->sign == '+' ? STYLE_GREEN : STYLE_PLAIN;
    const str ending = str_ends(line->shown, STR("\r\n")) ? STR("\r\n")
                       : str_ends(line->shown, STR("\n")) ? STR("\n")
                                                          : STR("");
    str text = str_slice(line->shown, 0, line->shown.length - ending.length);
    print_text(to, look, (str){&line->sign, 1});
    if (str_starts(text, STR(UTF8_BOM))) {
        buffer_puts(to->out, UTF8_BOM);
        text = str_after(text, strlen(UTF8_BOM));
    }
    print_source(to, look, text, "\t");
    buffer_put(to->out, ending.length ? ending : STR("\n\\ No newline at end of file\n"));
}

/* Where the hunk that has a change at `index` ends. */
static size_t hunk_end(const diff_lines *lines, size_t index) {
    size_t last_change = index;
    for (; index < lines->count && index <= last_change + 2 * (size_t)CONTEXT; index++)
        if (lines->items[index].sign != ' ')
            last_change = index;
    return last_change + CONTEXT < lines->count ? last_change + CONTEXT + 1 : lines->count;
}

typedef struct {
    size_t before, after;
} line_counts;

static line_counts count_lines(const diff_lines *lines, size_t start, size_t end, line_counts counts) {
    for (size_t i = start; i < end; i++) {
        counts.before += lines->items[i].sign != '+';
        counts.after += lines->items[i].sign != '-';
    }
    return counts;
}

/* Without a tab after it, `patch` ends a name at its first space. */
static void print_file_name(const printer *to, const char *mark, const char *name) {
    print(to, STYLE_BOLD, "%s %s", mark, name);
    buffer_puts(to->out, strchr(name, ' ') ? "\t\n" : "\n");
}

void diff_print(const printer *to, const source *before, const source *after, const uint32_t *origins) {
    const diff_lines lines = align(to->out->memory, before, after, origins);
    print_file_name(to, "---", before->name);
    print_file_name(to, "+++", before->name);
    line_counts passed = {0};
    for (size_t index = 0, counted = 0; index < lines.count; index++) {
        if (lines.items[index].sign == ' ')
            continue;
        const size_t start = index > CONTEXT ? index - CONTEXT : 0, end = hunk_end(&lines, index);
        passed = count_lines(&lines, counted, start, passed);
        counted = start;
        const line_counts size = count_lines(&lines, start, end, (line_counts){0});
        print(to, STYLE_BLUE, "@@ -%zu,%zu +%zu,%zu @@", passed.before + (size.before > 0), size.before,
              passed.after + (size.after > 0), size.after);
        print_newline(to);
        for (size_t i = start; i < end; i++)
            print_line(to, &lines.items[i]);
        index = end - 1;
    }
}
