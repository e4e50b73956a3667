/* json-c gives no positions and accepts more than JSON.parse does. This pass covers both gaps: it records
 * where each name and value stands, and names the first place where the text leaves the grammar. */
#include "base/number.h"
#include "base/utf8.h"
#include "base/words.h"
#include "document/readers.h"

typedef struct {
    arena *memory;
    document *parsed;
    const char *text; /* its closing NUL stops every loop */
    uint32_t length, at;
    size_t nodes_left;
} outline;

static bool outline_value(outline *pass, node *item, unsigned depth);

static str rest(const outline *pass) {
    return (str){pass->text + pass->at, pass->length - pass->at};
}

static char peek(outline *pass) {
    const char *next = pass->text + pass->at;
    while (*next == ' ' || *next == '\n' || *next == '\t' || *next == '\r')
        next++;
    pass->at = (uint32_t)(next - pass->text);
    return *next;
}

static bool fail(outline *pass, const char *message) {
    return document_fail(pass->parsed, pass->at, message);
}

/* Names the slips that people really make, before falling back on what the grammar wanted. */
static bool fail_expecting(outline *pass, const char *expected) {
    if (pass->at == pass->length)
        return fail(pass, arena_format(pass->memory, "The text ends too early. Expected %s.", expected));
    const uint32_t found = utf8_decode(rest(pass)).code;
    if (found == '#' || str_starts(rest(pass), STR("//")) || str_starts(rest(pass), STR("/*")))
        return fail(pass, "JSON does not allow a comment. Remove it.");
    if (str_starts(rest(pass), STR("```")))
        return fail(pass, MARKDOWN_FENCE);
    if (found == '\'')
        return fail(pass, "JSON does not allow single quotes. Write double quotes.");
    if (found >= 0x2018 && found <= 0x201E)
        return fail(pass, "JSON does not allow curly quotes. Write straight double quotes.");
    if (found > '~' || found < ' ')
        return fail(pass,
                    arena_format(pass->memory, "Expected %s, but found %s U+%04X.", expected,
                                 unicode_is_space(found) ? "the special space" : "the character", found));
    return fail(pass, arena_format(pass->memory, "Expected %s.", expected));
}

static bool starts_with_code_unit(const char *text) {
    for (size_t i = 0; i < 4; i++)
        if (!ascii_is_hex(text[i]))
            return false;
    return true;
}

static bool skip_escape(outline *pass) {
    const char *after = pass->text + pass->at + 1;
    pass->parsed->escapes_surrogates |= *after == 'u' && ascii_lower(after[1]) == 'd';
    if (*after == 'u' && starts_with_code_unit(after + 1))
        pass->at += 6;
    else if (*after && strchr("\"\\/bfnrt", *after))
        pass->at += 2;
    else
        return fail(pass, "This is not a JSON escape. Write \\\\ for a backslash, as in a Windows path.");
    return true;
}

/* Eight bytes at a time, which takes a fifth off the cost of a request with a long message. */
static void skip_plain_text(outline *pass) {
    const char *next = pass->text + pass->at, *const end = pass->text + pass->length;
    for (; end - next >= WORD_SIZE; next += WORD_SIZE) {
        const uint64_t word = word_at(next);
        const uint64_t stops = word_has_below(word, ' ') | word_has(word, '"') | word_has(word, '\\');
        if (stops) {
            next += word_first(stops);
            break;
        }
    }
    while ((unsigned char)*next >= ' ' && *next != '"' && *next != '\\')
        next++;
    pass->at = (uint32_t)(next - pass->text);
}

static bool outline_string(outline *pass, span *place) {
    place->start = pass->at++;
    for (;;) {
        skip_plain_text(pass);
        const char *next = pass->text + pass->at;
        if (*next == '"') {
            place->end = ++pass->at;
            return true;
        }
        if (pass->at == pass->length || is_line_end(*next))
            return fail(pass,
                        "The string is not closed on this line. Add a quote, or write \\n for a line break.");
        if (*next != '\\')
            return fail(pass,
                        "A string holds a raw tab or other control character. Write an escape such as \\t.");
        if (!skip_escape(pass))
            return false;
    }
}

static bool skip_digits(outline *pass) {
    const size_t count = number_digits(rest(pass));
    pass->at += (uint32_t)count;
    return count > 0 || fail(pass, "The number is not complete. Expected a digit.");
}

static bool skip_if(outline *pass, char wanted) {
    const bool found = pass->text[pass->at] == wanted;
    pass->at += found;
    return found;
}

static bool outline_number(outline *pass) {
    skip_if(pass, '-');
    if (pass->text[pass->at] == '0' && ascii_is_digit(pass->text[pass->at + 1]))
        return fail(pass, "A JSON number cannot start with 0. Remove the zero.");
    if (!skip_digits(pass) || (skip_if(pass, '.') && !skip_digits(pass)))
        return false;
    if (!skip_if(pass, 'e') && !skip_if(pass, 'E'))
        return true;
    if (!skip_if(pass, '+'))
        skip_if(pass, '-');
    return skip_digits(pass);
}

static bool outline_word(outline *pass, node *item) {
    static const char *const words[] = {"null", "true", "false"};
    for (size_t i = 0; i < COUNT(words); i++) {
        const str word = str_from(words[i]);
        if (str_starts(rest(pass), word)) {
            item->kind = i == 0 ? NODE_NULL : NODE_BOOLEAN;
            pass->at += (uint32_t)word.length;
            return true;
        }
    }
    return fail_expecting(pass, "a value: text in double quotes, a number, true, false, null, [ or {");
}

static bool outline_name(outline *pass, node *member) {
    if (peek(pass) != '"')
        return fail_expecting(pass, "a key in double quotes");
    if (!outline_string(pass, &member->name_span))
        return false;
    peek(pass);
    return skip_if(pass, ':') || fail_expecting(pass, "a colon after the key");
}

static bool outline_children(outline *pass, node *parent, unsigned depth) {
    const bool object = parent->kind == NODE_OBJECT;
    const char closer = object ? '}' : ']';
    if (depth == DOCUMENT_DEPTH_LIMIT)
        return document_fail_depth(pass->parsed, pass->at);
    pass->at++;
    for (node **link = &parent->first; peek(pass) != closer; link = &(*link)->next) {
        const uint32_t comma = pass->at;
        if (parent->count++ && !skip_if(pass, ','))
            return fail_expecting(pass, object ? "a comma or }" : "a comma or ]");
        if (peek(pass) == closer)
            return document_fail(pass->parsed, comma, "JSON does not allow a trailing comma. Remove it.");
        *link = ARENA_NEW(pass->memory, node, 1);
        if ((object && !outline_name(pass, *link)) || !outline_value(pass, *link, depth + 1))
            return false;
    }
    pass->at++;
    return true;
}

static bool outline_value(outline *pass, node *item, unsigned depth) {
    const char first = peek(pass);
    if (pass->nodes_left-- == 0)
        return document_fail_limit(pass->parsed, pass->at, "The text has more than 1,000,000 values.");
    item->span.start = pass->at;
    bool fine;
    if (first == '"') {
        item->kind = NODE_STRING;
        fine = outline_string(pass, &item->span);
    } else if (first == '{' || first == '[') {
        item->kind = first == '{' ? NODE_OBJECT : NODE_ARRAY;
        fine = outline_children(pass, item, depth);
    } else if (first == '-' || ascii_is_digit(first)) {
        item->kind = NODE_NUMBER;
        fine = outline_number(pass);
    } else {
        fine = outline_word(pass, item);
    }
    item->span.end = pass->at;
    return fine;
}

bool json_outline(arena *memory, document *parsed, size_t node_limit) {
    const source *file = parsed->source;
    outline pass = {memory, parsed, file->text.data, (uint32_t)file->text.length, file->start, node_limit};
    parsed->root = ARENA_NEW(memory, node, 1);
    if (!outline_value(&pass, parsed->root, 0))
        return false;
    peek(&pass);
    return pass.at == pass.length || fail_expecting(&pass, "nothing after the closing of the first value");
}
