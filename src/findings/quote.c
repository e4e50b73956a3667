#include "findings/quote.h"

#include "base/escape.h"

enum { LONGEST_QUOTE = 80 };

/* Returns false if it had to cut. A NUL would end the message, so it is spelled out. */
static bool append_cut(buffer *out, str text, size_t *room) {
    const str kept = utf8_prefix(text, *room);
    str rest = kept, part;
    while (str_split(&rest, '\0', &part)) {
        buffer_put(out, part);
        if (rest.data)
            buffer_puts(out, "\\0");
    }
    const size_t used = utf8_count(kept);
    *room -= used < *room ? used : *room;
    if (kept.length < text.length)
        buffer_puts(out, "...");
    return kept.length == text.length;
}

void quote_append(buffer *out, str text, size_t longest) {
    for (str secret; (secret = find_likely_secret(text)).data;) {
        const size_t start = (size_t)(secret.data - text.data);
        if (!append_cut(out, str_slice(text, 0, start), &longest))
            return;
        buffer_puts(out, SECRET_MASK);
        text = str_after(text, start + secret.length);
    }
    append_cut(out, text, &longest);
}

const char *quote(arena *memory, str text) {
    buffer quoted = {.memory = memory};
    buffer_putc(&quoted, '"');
    quote_append(&quoted, text, LONGEST_QUOTE);
    buffer_putc(&quoted, '"');
    return buffer_string(&quoted);
}

const char *abridge(arena *memory, str text) {
    buffer abridged = {.memory = memory};
    quote_append(&abridged, text, LONGEST_QUOTE);
    return buffer_string(&abridged);
}

const char *list_choices(arena *memory, const char *const *names) {
    buffer list = {.memory = memory};
    for (size_t i = 0; names[i]; i++) {
        if (i > 0)
            buffer_puts(&list, names[i + 1] ? ", " : " or ");
        buffer_puts(&list, names[i]);
    }
    return buffer_string(&list);
}

const char *did_you_mean(arena *memory, const char *suggestion) {
    return suggestion ? arena_format(memory, "; did you mean \"%s\"?", suggestion) : "";
}

static bool is_invisible(uint32_t code) {
    return escape_is_needed(code) || (code != ' ' && unicode_is_space(code)) || code == 0xAD ||
           code == 0x34F || code == 0x180E || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0x2060 && code <= 0x206F) || code == 0x3164 || (code >= 0xFE00 && code <= 0xFE0F) ||
           (code >= 0xE0000 && code <= 0xE01EF);
}

const char *invisible_advice(arena *memory, str name) {
    for (str rest = name; rest.length;) {
        const utf8_char next = utf8_decode(rest);
        if (is_invisible(next.code))
            return arena_format(memory, "Its name holds the invisible character U+%04X; type the name again.",
                                next.code);
        rest = str_after(rest, next.length);
    }
    return str_trim(name).length < name.length ? "Its name starts or ends with a space; remove that." : NULL;
}
