#include "findings/quote.h"

#include "base/number.h"
#include "base/utf8.h"
#include "base/words.h"

enum { LONGEST_QUOTE = 80 };

/* Where Telegram's token starts in a path such as "/bot123:token/", or the length. */
static size_t find_bot_token(str url) {
    const str mark = STR("/bot");
    for (size_t at = 0; (at += str_find(str_after(url, at), '/')) < url.length; at++) {
        if (!str_starts(str_after(url, at), mark))
            continue;
        const str token = str_after(url, at + mark.length);
        const size_t digits = number_digits(token);
        if (digits && str_starts(str_after(token, digits), STR(":")))
            return at + mark.length;
    }
    return url.length;
}

/* `url` follows "://". A password may hold a raw `/` or `@`, so the last `@` ends the user part.
 * A fragment that sets something counts as a query. */
static str credentials_of(str url) {
    size_t user_end = url.length;
    while (user_end > 0 && url.data[user_end - 1] != '@')
        user_end--;
    const size_t mark = str_find(url, '?'), fragment = str_find(url, '#');
    const size_t query =
        fragment < mark && str_contains(str_after(url, fragment), STR("=")) ? fragment : mark;
    const size_t token = find_bot_token(url), tail = token < query + 1 ? token : query + 1;
    if (user_end > 1)
        return str_slice(url, 0, tail < url.length ? url.length : user_end - 1);
    return tail < url.length ? str_after(url, tail) : (str){0};
}

static str first_word(str text) {
    size_t length = 0;
    while (length < text.length && (unsigned char)text.data[length] > ' ' && text.data[length] != '"')
        length++;
    return str_slice(text, 0, length);
}

static bool ends_with_label(str text) {
    static const struct {
        char word[9];
        size_t length;
    } labels[] = {{"apikey", 6}, {"api_key", 7}, {"token", 5}, {"secret", 6}, {"password", 8}};
    for (size_t i = 0; i < COUNT(labels); i++)
        if (str_ends_nocase(text, (str){labels[i].word, labels[i].length}))
            return true;
    return false;
}

static str labelled_value(str text) {
    while (text.length && (text.data[0] == ' ' || text.data[0] == '"'))
        text = str_after(text, 1);
    const str word = first_word(text);
    return word.length ? word : (str){0};
}

static size_t skip_to_mark(str text, size_t at) {
    while (text.length - at >= WORD_SIZE &&
           !(word_has(word_at(text.data + at), ':') | word_has(word_at(text.data + at), '=')))
        at += WORD_SIZE;
    while (at < text.length && text.data[at] != ':' && text.data[at] != '=')
        at++;
    return at;
}

str find_credentials(str text) {
    for (size_t at = 0; (at = skip_to_mark(text, at)) < text.length; at++) {
        str found = {0};
        if (str_starts(str_after(text, at), STR("://"))) {
            const str url = first_word(str_after(text, at + 3));
            found = credentials_of(url);
            at += 2 + url.length;
        } else if (at > 0 && ascii_is_alnum(text.data[at - 1]) && ends_with_label(str_slice(text, 0, at))) {
            found = labelled_value(str_after(text, at + 1));
        }
        if (found.data)
            return found;
    }
    return (str){0};
}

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
    for (str secret; (secret = find_credentials(text)).data;) {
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
