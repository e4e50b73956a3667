/* Findings for a terminal: the message, the place, and an excerpt of the line with the place underlined. */
#include "base/utf8.h"
#include "cli/output/findings_report.h"
#include "findings/masking.h"

/* In columns. A minified file is one long line, of which only a window is shown. */
enum { WINDOW = 100, WINDOW_AFTER = 32, NARROWEST_WINDOW = 40 };

static const char ELLIPSIS[] = "...", TAB[] = "    ";

static style severity_style(monocfg_severity severity) {
    if (severity == MONOCFG_SEVERITY_ERROR)
        return STYLE_RED;
    return severity == MONOCFG_SEVERITY_WARNING ? STYLE_YELLOW : STYLE_BLUE;
}

static bool ends_line(str text, size_t offset) {
    return offset == text.length || is_line_end(text.data[offset]);
}

/* Takes the columns of the character at `offset` out of *room, if it fits. */
static bool fits(const source *file, size_t offset, size_t *room) {
    const str rest = str_after(file->text, offset);
    const utf8_char next = utf8_decode(rest);
    size_t width = next.code == '\t' ? sizeof TAB - 1 : 1;
    if (next.length > 1 && display_width(str_slice(rest, 0, next.length)) > 1)
        width = 2;
    if (width > *room)
        return false;
    *room -= width;
    return true;
}

static uint32_t step_forward(const source *file, uint32_t offset, size_t *room) {
    while (!ends_line(file->text, offset) && fits(file, offset, room))
        offset += utf8_decode(str_after(file->text, offset)).length;
    return offset;
}

static uint32_t step_back(const source *file, uint32_t offset, size_t *room) {
    while (!source_starts_line(file, offset) && fits(file, utf8_step_back(file->text, offset), room))
        offset = (uint32_t)utf8_step_back(file->text, offset);
    return offset;
}

/* The whole line if it fits; else some of it on each side of the place. */
static span choose_window(const source *file, uint32_t offset, size_t room) {
    size_t after = WINDOW_AFTER;
    span window = {.end = step_forward(file, offset, &after)};
    room -= WINDOW_AFTER - after;
    window.start = step_back(file, offset, &room);
    window.end = step_forward(file, window.end, &room);
    return window;
}

static void print_gutter(const printer *to, size_t gutter, const char *mark) {
    buffer_repeat(to->out, ' ', gutter);
    print_text(to, STYLE_BLUE, str_from(mark));
}

/* Returns how many columns it took. */
static size_t print_part(const printer *to, const masking *marks, span part, bool is_subject) {
    buffer safe = {.memory = to->out->memory};
    masking_append(&safe, marks, part, is_subject);
    size_t width = 0;
    for (str rest = buffer_view(&safe), piece; str_split(&rest, '\t', &piece);) {
        width += print_text(to, STYLE_PLAIN, piece);
        if (rest.data)
            width += print_text(to, STYLE_PLAIN, str_from(TAB));
    }
    return width;
}

/* Leaves the line open after the underline, and returns the column there. */
static size_t print_excerpt(const printer *to, const finding *item, size_t gutter) {
    const str text = item->place.file->text;
    const size_t margin = gutter + 3 + 2 * (sizeof ELLIPSIS - 1);
    size_t room = WINDOW;
    if (to->width)
        room = to->width > margin + NARROWEST_WINDOW ? to->width - margin : NARROWEST_WINDOW;
    const span window = choose_window(item->place.file, item->place.span.start, room);
    const uint32_t start = item->place.span.start;
    const uint32_t end = item->place.span.end < window.end ? item->place.span.end : window.end;
    const masking *marks =
        item->marks ? item->marks : masking_of_line(to->out->memory, item->place.file, start);
    print_gutter(to, gutter, " |");
    print_newline(to);
    print(to, STYLE_BLUE, "%u | ", item->position.line);
    size_t indent = print_text(to, STYLE_DIM,
                               str_from(source_starts_line(item->place.file, window.start) ? "" : ELLIPSIS));
    indent += print_part(to, marks, (span){window.start, start}, false);
    const size_t width = print_part(to, marks, (span){start, end}, true);
    print_part(to, marks, (span){end, window.end}, false);
    print_text(to, STYLE_DIM, str_from(ends_line(text, window.end) ? "" : ELLIPSIS));
    print_newline(to);

    print_gutter(to, gutter, " | ");
    buffer_repeat(to->out, ' ', indent);
    buffer carets = {.memory = to->out->memory};
    buffer_repeat(&carets, '^', width ? width : 1);
    return gutter + 3 + indent + print_text(to, severity_style(item->severity), buffer_view(&carets));
}

static size_t digit_count(uint32_t number) {
    return number < 10 ? 1 : 1 + digit_count(number / 10);
}

static void print_place(const printer *to, const finding *item, size_t gutter) {
    if (!item->place.file && !item->place.variable)
        return;
    print_gutter(to, gutter, "--> ");
    if (item->place.file)
        print(to, STYLE_PLAIN, "%s:%u:%u", item->place.file->name, item->position.line,
              item->position.column);
    else
        print(to, STYLE_PLAIN, "%s, in the environment", item->place.variable);
    print_newline(to);
}

void finding_print(const printer *to, const finding *item) {
    size_t column = print(to, severity_style(item->severity), "%s[%s]", SEVERITY_NAMES[item->severity],
                          RULES[item->rule].name);
    column += print_text(to, STYLE_PLAIN, STR(": "));
    print_wrapped(to, STYLE_BOLD, (str){item->message, item->lead_length}, column, 2);

    const size_t gutter = digit_count(item->position.line);
    print_place(to, item, gutter);
    const source *file = item->place.file;
    const bool excerpt = file && file->reader.mark && file->text.length > file->start;
    column = excerpt ? print_excerpt(to, item, gutter) : 0;
    if (item->suggestion) {
        const char *hint = arena_format(to->out->memory, " did you mean \"%s\"?", item->suggestion);
        if (!excerpt || (to->width && column + strlen(hint) > to->width)) {
            buffer_puts(to->out, excerpt ? "\n" : "");
            print_gutter(to, gutter, " =");
        }
        print_text(to, STYLE_GREEN, str_from(hint));
    }
    buffer_puts(to->out, excerpt || item->suggestion ? "\n\n" : "\n");
}

void findings_print(const printer *to, const findings *found, monocfg_severity least) {
    for (size_t i = 0; i < found->list.count; i++)
        if (found->list.items[i]->severity >= least)
            finding_print(to, found->list.items[i]);
}

const char *findings_tally(arena *memory, const size_t *counts) {
    buffer tally = {.memory = memory};
    for (size_t severity = MONOCFG_SEVERITY_ERROR; severity > MONOCFG_SEVERITY_OFF; severity--)
        if (counts[severity])
            buffer_format(&tally, "%s%s", tally.length ? ", " : "",
                          plural(memory, counts[severity], SEVERITY_NAMES[severity]));
    return tally.length ? buffer_string(&tally) : "no findings";
}

void verdict_print(const printer *to, bool ok, const char *details) {
    print_labelled(to, ok ? STYLE_GREEN : STYLE_RED, ok ? "ok" : "failed", details);
}
