#include "cli/output/printer.h"

#include "base/escape.h"
#include "base/words.h"

/* wcwidth would need the user's locale. These blocks cover the scripts that are wide or combine. */
static size_t character_width(uint32_t code) {
    static const struct {
        uint32_t first, last, width;
    } blocks[] = {
        {0x300, 0x36F, 0},   {0x1100, 0x115F, 2}, {0x200C, 0x200D, 0},   {0x2E80, 0xA4CF, 2},
        {0xAC00, 0xD7A3, 2}, {0xF900, 0xFAFF, 2}, {0xFE00, 0xFE0F, 0},   {0xFE30, 0xFE6F, 2},
        {0xFF00, 0xFF60, 2}, {0xFFE0, 0xFFE6, 2}, {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2},
    };
    for (size_t i = 0; i < COUNT(blocks) && code >= blocks[i].first; i++)
        if (code <= blocks[i].last)
            return blocks[i].width;
    return 1;
}

void print_labelled(const printer *to, style look, const char *label, const char *text) {
    print_wrapped(to, STYLE_PLAIN, str_from(text), print(to, look, "%s: ", label), 2);
}

size_t display_width(str text) {
    size_t width = 0;
    while (text.length) {
        const bool ascii = text.length >= WORD_SIZE && !word_has_non_ascii(word_at(text.data));
        const utf8_char next = utf8_decode(text);
        width += ascii ? WORD_SIZE : character_width(next.code);
        text = str_after(text, ascii ? WORD_SIZE : next.length);
    }
    return width;
}

size_t print_text(const printer *to, style look, str text) {
    static const char *const codes[] = {"",           "\x1b[1m",    "\x1b[2m",   "\x1b[1;31m",
                                        "\x1b[1;33m", "\x1b[1;32m", "\x1b[1;34m"};
    const bool styled = to->color && look != STYLE_PLAIN && text.length;
    if (styled)
        buffer_puts(to->out, codes[look]);
    const size_t start = to->out->length;
    escape_text(to->out, text);
    const size_t width = display_width(str_after(buffer_view(to->out), start));
    if (styled)
        buffer_puts(to->out, "\x1b[0m");
    return width;
}

size_t print(const printer *to, style look, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(to->out->memory, format, arguments);
    va_end(arguments);
    return print_text(to, look, str_from(text));
}

void print_newline(const printer *to) {
    buffer_putc(to->out, '\n');
}

void print_heading(const printer *to, const char *heading) {
    print_text(to, STYLE_BOLD, str_from(heading));
    print_newline(to);
}

/* The most words that fit, and at least one. */
static str first_line(str text, size_t room) {
    size_t end = 0;
    for (str rest = text, word; str_split(&rest, ' ', &word);) {
        const size_t width = display_width(word) + (end > 0);
        if (end > 0 && width > room)
            break;
        room -= width < room ? width : room;
        end = (size_t)(word.data - text.data) + word.length;
    }
    return str_slice(text, 0, end);
}

void print_wrapped(const printer *to, style look, str text, size_t column, size_t indent) {
    for (;; column = indent) {
        const str line = to->width ? first_line(text, to->width > column ? to->width - column : 0) : text;
        print_text(to, look, line);
        print_newline(to);
        if (line.length + 1 >= text.length)
            return;
        text = str_after(text, line.length + 1);
        buffer_repeat(to->out, ' ', indent);
    }
}

const char *plural(arena *memory, size_t count, const char *noun) {
    return arena_format(memory, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}
