/* Quotes words for a POSIX shell. */
#include "launch/shell.h"

#include "base/escape.h"

static bool is_plain(str word) {
    for (size_t i = 0; i < word.length; i++)
        if (!ascii_is_alnum(word.data[i]) && !strchr(i ? "_-./,+@%=:" : "_-./,+@", word.data[i]))
            return false;
    return word.length > 0;
}

/* In first place, a shell takes these for an assignment or for its own grammar. */
static bool is_syntax(str word) {
    static const char *const reserved[] = {"case",   "coproc", "do",   "done",     "elif",  "else",
                                           "esac",   "fi",     "for",  "function", "if",    "in",
                                           "select", "then",   "time", "until",    "while", NULL};
    return str_find(word, '=') < word.length || str_among(word, reserved, NULL);
}

static bool is_unprintable(utf8_char character) {
    return character.code == UTF8_INVALID || escape_is_needed(character.code);
}

static bool has_unprintable(str text) {
    for (utf8_char next; text.length; text = str_after(text, next.length)) {
        next = utf8_decode(text);
        if (is_unprintable(next))
            return true;
    }
    return false;
}

static void put_quoted(buffer *out, str text) {
    buffer_putc(out, '\'');
    for (size_t i = 0; i < text.length; i++) {
        if (escape_completes_command(out, text.data[i]))
            buffer_puts(out, "''");
        buffer_put(out, text.data[i] == '\'' ? STR("'\\''") : str_slice(text, i, i + 1));
    }
    buffer_putc(out, '\'');
}

/* dash has no $'...', so printf spells what must not be shown raw. */
static void put_printed(buffer *out, str text) {
    buffer_puts(out, "\"$(printf '");
    for (size_t at = 0; at < text.length;) {
        const utf8_char next = utf8_decode(str_after(text, at));
        const char first = text.data[at];
        const bool spelled = is_unprintable(next) || strchr(at ? "%\\'" : "%\\'-", first) ||
                             escape_completes_command(out, first);
        for (const size_t end = at + next.length; at < end; at++) {
            if (first == '\n')
                buffer_puts(out, "\\n");
            else if (spelled)
                buffer_format(out, "\\%03o", (unsigned char)text.data[at]);
            else
                buffer_putc(out, text.data[at]);
        }
    }
    buffer_puts(out, "')\"");
}

static void put_word(buffer *out, str word, bool may_be_bare) {
    /* A substitution drops the newlines at its end, so those alone are written as they are. */
    size_t end = word.length;
    while (end && word.data[end - 1] == '\n')
        end--;
    if (may_be_bare && is_plain(word)) {
        buffer_put(out, word);
    } else if (!has_unprintable(str_slice(word, 0, end))) {
        put_quoted(out, word);
    } else {
        put_printed(out, str_slice(word, 0, end));
        if (end < word.length)
            put_quoted(out, str_after(word, end));
    }
}

void shell_put_command(buffer *out, const char *program, const char *const *arguments) {
    put_word(out, str_from(program), !is_syntax(str_from(program)));
    for (; *arguments; arguments++) {
        buffer_putc(out, ' ');
        put_word(out, str_from(*arguments), true);
    }
}
