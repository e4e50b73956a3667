#include "base/escape.h"

#include "base/words.h"

bool escape_is_needed(uint32_t code) {
    return unicode_is_control(code) || code == 0x200B || code == 0x200E || code == 0x200F ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF ||
           code == 0xFFFE || code == 0xFFFF;
}

/* Runners trim a line before they look for a command, so indentation does not make `::` safe. */
static bool line_is_blank(str before) {
    while (before.length && before.data[before.length - 1] != '\n') {
        const size_t start = utf8_step_back(before, before.length);
        if (!unicode_is_space(utf8_decode(str_after(before, start)).code))
            return false;
        before.length = start;
    }
    return true;
}

bool escape_completes_command(const buffer *out, char next) {
    const str before = buffer_view(out);
    if (next == '[')
        return str_ends(before, STR("##")) || str_ends(before, STR("##vso"));
    return next == ':' && str_ends(before, STR(":")) &&
           line_is_blank(str_slice(before, 0, before.length - 1));
}

static bool is_plain_word(uint64_t word) {
    return !(word_has_non_ascii(word) | word_has_below(word, ' ') | word_has(word, '\x7F') |
             word_has(word, '"') | word_has(word, '\\') | word_has(word, '[') | word_has(word, ':'));
}

static size_t plain_length(str text) {
    for (size_t at = 0; at < text.length;) {
        const size_t end = text.length - at > WORD_SIZE ? at + WORD_SIZE : text.length;
        if (end - at == WORD_SIZE && is_plain_word(word_at(text.data + at)))
            at = end;
        for (; at < end; at++) {
            const unsigned char c = (unsigned char)text.data[at];
            if (c < ' ' || c > '~' || c == '"' || c == '\\' || c == '[' ||
                (c == ':' && (at == 0 || text.data[at - 1] == ':')))
                return at;
        }
    }
    return text.length;
}

static void escape_character(buffer *out, str text, utf8_char next) {
    if (next.code == '\n')
        buffer_puts(out, "\\n");
    else if (next.code == '\r')
        buffer_puts(out, "\\r");
    else if (next.code == '\t')
        buffer_puts(out, "\\t");
    else if (next.code == UTF8_INVALID || escape_completes_command(out, text.data[0]) ||
             (next.length == 1 && escape_is_needed(next.code)))
        buffer_format(out, "\\x%02x", (unsigned char)text.data[0]);
    else if (escape_is_needed(next.code))
        buffer_format(out, "\\u%04x", next.code);
    else
        buffer_put(out, str_slice(text, 0, next.length));
}

void escape_each(buffer *out, str text, escaper *escape) {
    while (text.length) {
        size_t length = plain_length(text);
        buffer_put(out, str_slice(text, 0, length));
        if (length < text.length) {
            const utf8_char next = utf8_decode(str_after(text, length));
            escape(out, str_after(text, length), next);
            length += next.length;
        }
        text = str_after(text, length);
    }
}

void escape_text(buffer *out, str text) {
    escape_each(out, text, escape_character);
}
