#include "findings/masking.h"

#define ELISION "..."

static masking *mark_lines(arena *memory, const source *file, span lines) {
    if (!file->reader.mark)
        return NULL;
    masking *marks = ARENA_NEW(memory, masking, 1);
    *marks = (masking){memory, file, lines, ARENA_NEW(memory, visibility, file->text.length + 1)};
    file->reader.mark(marks, file->reader.context);
    return marks;
}

masking *masking_new(arena *memory, const source *file) {
    return mark_lines(memory, file, (span){0, (uint32_t)file->text.length});
}

masking *masking_of_line(arena *memory, const source *file, uint32_t offset) {
    span line = {offset, offset};
    while (line.start > 0 && !is_line_end(file->text.data[line.start - 1]))
        line.start--;
    while (line.end < file->text.length && !is_line_end(file->text.data[line.end]))
        line.end++;
    return mark_lines(memory, file, line);
}

static void raise_to(masking *marks, span part, visibility wanted) {
    for (uint32_t at = part.start; at < part.end; at++)
        if (marks->bytes[at] < wanted)
            marks->bytes[at] = wanted;
}

void masking_mark(masking *marks, span written, str meaning, visibility wanted) {
    const str text = source_slice(marks->file, written);
    if (wanted != TEXT_ELIDED && meaning.length && find_likely_secret(meaning).data)
        wanted = TEXT_SECRET;
    if (meaning.data && !meaning.length)
        wanted = TEXT_SHOWN;
    /* A YAML value of several lines may have a comment inside it. */
    if (wanted != TEXT_SECRET && (str_find(text, '\n') < text.length || str_find(text, '\r') < text.length))
        wanted = TEXT_ELIDED;
    raise_to(marks, written, wanted);
    if (text.length >= 2 && ascii_is_quote(text.data[0]) && text.data[text.length - 1] == text.data[0]) {
        raise_to(marks, (span){written.start, written.start + 1}, TEXT_SHOWN);
        raise_to(marks, (span){written.end - 1, written.end}, TEXT_SHOWN);
    }
}

void masking_mark_name(masking *marks, span written, str name) {
    /* A YAML key with an anchor may be used again as a secret value. */
    masking_mark(marks, written, name,
                 marks->file->text.data[written.start] == '&' ? TEXT_ELIDED : TEXT_SHOWN);
}

void masking_mark_punctuation(masking *marks, span part, const char *punctuation) {
    bool in_comment = false;
    for (uint32_t at = part.start; at < part.end; at++) {
        const char c = marks->file->text.data[at];
        in_comment &= !is_line_end(c);
        if (marks->bytes[at] != TEXT_UNMARKED)
            continue;
        if (in_comment ? c == ' ' && marks->bytes[at - 1] == TEXT_SHOWN
                       : c && (c == '#' || c == ' ' || c == '\t' || strchr(punctuation, c)))
            marks->bytes[at] = TEXT_SHOWN;
        in_comment |= c == '#';
    }
}

void masking_reveal(masking *marks, span part) {
    visibility *const bytes = marks->bytes;
    uint32_t at = part.start;
    while (at > 0 && bytes[at] == TEXT_QUOTABLE && bytes[at - 1] == TEXT_QUOTABLE)
        at--;
    for (bool inside = false; at < part.end || (inside && bytes[at] == TEXT_QUOTABLE); at++) {
        inside = bytes[at] == TEXT_QUOTABLE;
        if (inside)
            bytes[at] = TEXT_SHOWN;
    }
}

bool masking_is_one_value(const masking *marks, span part) {
    for (uint32_t at = part.start; at < part.end; at++) {
        const bool outer_quote =
            (at == part.start || at + 1 == part.end) && ascii_is_quote(marks->file->text.data[at]);
        if (marks->bytes[at] != TEXT_QUOTABLE && !(outer_quote && marks->bytes[at] == TEXT_SHOWN))
            return false;
    }
    return true;
}

bool masking_has_secret(const masking *marks, span part) {
    return memchr(marks->bytes + part.start, TEXT_SECRET, part.end - part.start) != NULL;
}

void masking_append(buffer *out, const masking *marks, span part, bool is_subject) {
    if (is_subject && masking_is_one_value(marks, part)) {
        buffer_put(out, source_slice(marks->file, part));
        return;
    }
    for (uint32_t at = part.start; at < part.end; at++) {
        const visibility mark = marks->bytes[at];
        if (mark == TEXT_SHOWN)
            buffer_putc(out, marks->file->text.data[at]);
        else if (at == part.start || marks->bytes[at - 1] != mark)
            buffer_puts(out, mark == TEXT_SECRET ? SECRET_MASK : ELISION);
    }
}
