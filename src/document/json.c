/* Parses with json-c, and copies its names and values into the outline of the same text. */
#include "base/buffer.h"
#include "document/readers.h"

#include <json-c/json.h>
#include <stdlib.h>

typedef struct {
    arena *memory;
    document *parsed;
    json_tokener *tokener;
    json_object *whole, *part; /* held here, so that they are released if memory runs out */
} json_reader;

/* `text` starts after a backslash. Returns the surrogate's ten bits if it is one that starts at `first`. */
static int surrogate_bits(const char *text, long first) {
    if (text[0] != 'u')
        return -1;
    const long unit = strtol((char[]){text[1], text[2], text[3], text[4], '\0'}, NULL, 16);
    return unit >= first && unit < first + 0x400 ? (int)(unit - first) : -1;
}

/* json-c 0.16 turns some escaped surrogate pairs, such as those of CJK Extension F, into U+FFFD. So it is
 * given them as UTF-8. */
static str without_escaped_pairs(arena *memory, str text) {
    buffer plain = {.memory = memory};
    for (size_t at; (at = str_find(text, '\\')) < text.length;) {
        const int high = surrogate_bits(text.data + at + 1, 0xD800);
        const int low =
            high >= 0 && text.data[at + 6] == '\\' ? surrogate_bits(text.data + at + 7, 0xDC00) : -1;
        buffer_put(&plain, str_slice(text, 0, low < 0 ? at + 2 : at));
        text = str_after(text, at + (low < 0 ? 2 : 12));
        if (low >= 0) {
            const int code = 0x10000 + (high << 10 | low);
            buffer_format(&plain, "%c%c%c%c", 0xF0 | code >> 18, 0x80 | (code >> 12 & 0x3F),
                          0x80 | (code >> 6 & 0x3F), 0x80 | (code & 0x3F));
        }
    }
    buffer_put(&plain, text);
    return (str){buffer_string(&plain), plain.length};
}

/* The outline has checked the text, so json-c can fail only for want of memory. It is given one byte more,
 * which tells it that a number or a word has ended. */
static json_object *parse(json_reader *reader, span part, json_object **holder) {
    json_object_put(*holder);
    *holder = NULL;
    str text = source_slice(reader->parsed->source, part);
    if (reader->parsed->escapes_surrogates)
        text = without_escaped_pairs(reader->memory, text);
    const bool bare = ascii_is_alnum(text.data[text.length - 1]);
    *holder = json_tokener_parse_ex(reader->tokener, text.data, (int)text.length + bare);
    if (json_tokener_get_error(reader->tokener) != json_tokener_success)
        arena_fail(reader->memory);
    return *holder;
}

static str copy_string(json_reader *reader, json_object *string) {
    const size_t length = (size_t)json_object_get_string_len(string);
    return arena_copy(reader->memory, (str){json_object_get_string(string), length});
}

static void fill_scalar(json_reader *reader, node *item, json_object *value) {
    if (item->kind == NODE_STRING)
        item->text = copy_string(reader, value);
    else if (item->kind == NODE_NUMBER)
        item->number = json_object_get_double(value);
    else if (item->kind == NODE_BOOLEAN)
        item->truth = json_object_get_boolean(value);
}

static str parse_name(json_reader *reader, const node *member) {
    return copy_string(reader, parse(reader, member->name_span, &reader->part));
}

/* For an object in which json-c has merged members of one name: each name and scalar is parsed by itself. */
static void fill_piecemeal(json_reader *reader, node *item, const trail *way) {
    if (!node_is_container(item)) {
        fill_scalar(reader, item, parse(reader, item->span, &reader->part));
        return;
    }
    size_t index = 0;
    FOR_EACH_CHILD (child, item) {
        if (item->kind == NODE_OBJECT)
            child->name = parse_name(reader, child);
        fill_piecemeal(reader, child, &(trail){way, child, index++});
    }
    if (item->kind == NODE_OBJECT)
        document_drop_duplicates(reader->memory, reader->parsed, item, way);
}

static void fill(json_reader *reader, node *item, json_object *value, const trail *way) {
    if (item->kind == NODE_ARRAY) {
        if (!json_object_is_type(value, json_type_array) || json_object_array_length(value) != item->count)
            arena_fail(reader->memory);
        size_t index = 0;
        FOR_EACH_CHILD (child, item) {
            fill(reader, child, json_object_array_get_idx(value, index), &(trail){way, child, index});
            index++;
        }
    } else if (item->kind != NODE_OBJECT) {
        fill_scalar(reader, item, value);
    } else if (json_object_is_type(value, json_type_object) &&
               (size_t)json_object_object_length(value) == item->count) {
        struct json_object_iterator member = json_object_iter_begin(value);
        FOR_EACH_CHILD (child, item) {
            /* json-c cuts a name at \u0000, and only an escape makes one shorter than its text. */
            const str name = str_from(json_object_iter_peek_name(&member));
            const bool whole = name.length + 2 == child->name_span.end - child->name_span.start;
            child->name = whole ? arena_copy(reader->memory, name) : parse_name(reader, child);
            fill(reader, child, json_object_iter_peek_value(&member), &(trail){way, child, 0});
            json_object_iter_next(&member);
        }
    } else {
        fill_piecemeal(reader, item, way);
    }
}

static void fill_document(void *context) {
    json_reader *const reader = context;
    node *const root = reader->parsed->root;
    fill(reader, root, parse(reader, root->span, &reader->whole), &(trail){NULL, root, 0});
}

void message_parser_release(message_parser *parser) {
    if (parser->tokener)
        json_tokener_free(parser->tokener);
    parser->tokener = NULL;
}

bool json_read(arena *memory, document *parsed, size_t node_limit, message_parser *parser) {
    if (!json_outline(memory, parsed, node_limit))
        return false;
    message_parser own = {0};
    parser = parser ? parser : &own;
    if (!parser->tokener)
        parser->tokener = json_tokener_new_ex(DOCUMENT_DEPTH_LIMIT + 1);
    json_reader reader = {memory, parsed, parser->tokener, NULL, NULL};
    const bool had_memory = parser->tokener && arena_run(memory, fill_document, &reader);
    json_object_put(reader.whole);
    json_object_put(reader.part);
    message_parser_release(had_memory ? &own : parser);
    if (!had_memory)
        arena_fail(memory);
    return true;
}
