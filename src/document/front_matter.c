/* Splits a Markdown file into its front matter and its body, line by line. */
#include "document/front_matter.h"

#define FENCE STR("---")

/* Takes the next line off *rest, without its line end, which may be LF, CRLF or CR. */
static str take_line(str *rest) {
    size_t length = 0;
    while (length < rest->length && !is_line_end(rest->data[length]))
        length++;
    const str line = str_slice(*rest, 0, length);
    *rest = str_after(*rest, length);
    if (str_starts(*rest, STR("\r\n")))
        *rest = str_after(*rest, 2);
    else if (rest->length)
        *rest = str_after(*rest, 1);
    return line;
}

static span span_of(const source *file, str part) {
    const uint32_t start = (uint32_t)(part.data - file->text.data);
    return (span){start, start + (uint32_t)part.length};
}

static bool is_closing(str line) {
    while (str_ends(line, STR(" ")) || str_ends(line, STR("\t")))
        line.length--;
    return str_equal(line, FENCE);
}

static front_matter_state judge_opening(const source *file) {
    str rest = str_trim(file->text);
    const bool at_start = rest.data == file->text.data;
    const str first = take_line(&rest);
    if (!is_closing(first))
        return FRONT_MATTER_ABSENT;
    if (!at_start)
        return file->start ? FRONT_MATTER_AFTER_BOM : FRONT_MATTER_AFTER_BLANK;
    return first.length == FENCE.length ? FRONT_MATTER_PRESENT : FRONT_MATTER_TRAILING_SPACE;
}

static str unquote(str text) {
    if (text.length >= 2 && (text.data[0] == '"' || text.data[0] == '\'') &&
        text.data[text.length - 1] == text.data[0])
        return str_trim(str_slice(text, 1, text.length - 1));
    return text;
}

/* `whole` has its line end. */
static void read_line(arena *memory, const source *file, str whole, front_matter *matter) {
    const str line = str_trim(whole);
    if (!line.length || line.data[0] == '#')
        return;
    const size_t colon = str_find(line, ':');
    if (colon == 0 || colon == line.length) {
        LIST_PUSH(memory, &matter->skipped, span_of(file, line));
        return;
    }
    const str name = str_trim(str_slice(line, 0, colon));
    const str written = str_trim(str_after(line, colon + 1));
    const front_matter_entry entry = {name, arena_copy(memory, unquote(written)), span_of(file, name),
                                      span_of(file, written), span_of(file, whole)};
    LIST_PUSH(memory, &matter->entries, entry);
}

front_matter front_matter_parse(arena *memory, const source *file) {
    front_matter matter = {.state = judge_opening(file), .body = span_of(file, str_trim(file->text))};
    if (matter.state != FRONT_MATTER_PRESENT)
        return matter;
    str rest = file->text;
    take_line(&rest);
    /* The second line cannot close it. */
    for (bool may_close = false; rest.length; may_close = true) {
        const str line = take_line(&rest);
        if (may_close && is_closing(line)) {
            matter.closing = span_of(file, line);
            matter.body = span_of(file, str_trim(rest));
            return matter;
        }
        read_line(memory, file, (str){line.data, (size_t)(rest.data - line.data)}, &matter);
    }
    return (front_matter){.state = FRONT_MATTER_UNCLOSED, .body = matter.body};
}

const front_matter_entry *front_matter_find(const front_matter *matter, const char *name) {
    for (size_t i = matter->entries.count; i-- > 0;)
        if (str_is(matter->entries.items[i].name, name))
            return &matter->entries.items[i];
    return NULL;
}
