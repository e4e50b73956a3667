/* Builds the tree from libyaml's events. An alias shares its anchor's children, so memory follows the
 * text; what a walk of the tree would meet is counted, and limited. */
#include "base/map.h"
#include "base/number.h"
#include "base/utf8.h"
#include "document/readers.h"

#include <math.h>
#include <yaml.h>

enum { DIRECTIVE_LIMIT = 64, EXPANDED_TEXT_LIMIT = 64 * 1024 * 1024 };

#define YAML_CORE_TAG "tag:yaml.org,2002:"
#define BAD_TAG "The tag is not one of the core schema, or does not fit its value. Remove it."

typedef struct {
    size_t nodes, bytes;
} extent;

typedef struct {
    node *item;
    extent size;
    unsigned height;
    bool finished;
} yaml_anchor;

typedef struct {
    arena *memory;
    document *parsed;
    yaml_parser_t parser;
    yaml_event_t event;
    size_t characters, offset; /* the same place in the text, counted both ways */
    map anchors;
    extent expanded;
    unsigned deepest;
} yaml_reader;

static bool read_node(yaml_reader *reader, node *item, const trail *way, unsigned depth);

/* libyaml counts characters. Its marks mostly move forward, so stepping from the last one is linear. */
static uint32_t offset_of(yaml_reader *reader, yaml_mark_t mark) {
    const str text = reader->parsed->source->text;
    size_t characters = reader->characters, offset = reader->offset;
    for (; characters < mark.index && offset < text.length; characters++)
        offset += utf8_decode(str_after(text, offset)).length;
    for (; characters > mark.index; characters--)
        offset = utf8_step_back(text, offset);
    reader->characters = characters;
    reader->offset = offset;
    return (uint32_t)offset;
}

static bool fail(yaml_reader *reader, const char *message) {
    return document_fail(reader->parsed, offset_of(reader, reader->event.start_mark), message);
}

/* The line that ends at `offset`, and the one before it. */
static str recent_lines(str text, size_t offset) {
    size_t start = offset;
    for (unsigned line_ends = 0; start > 0 && (line_ends += text.data[start - 1] == '\n') < 2;)
        start--;
    return str_slice(text, start, offset);
}

/* Names the slips that people really make, before falling back on libyaml's words. */
static const char *describe_fault(const yaml_reader *reader, size_t offset) {
    const yaml_parser_t *parser = &reader->parser;
    const str text = reader->parsed->source->text;
    if (text.data[offset] == '\t')
        return "YAML does not allow a tab as indentation. Indent with spaces.";
    if (str_starts(str_after(text, offset), STR("```")))
        return MARKDOWN_FENCE;
    if (str_contains(recent_lines(text, offset), STR("\xC2\xA0")))
        return "This line or the one before holds a no-break space, which YAML takes for text. Write a "
               "space.";
    if (parser->context && strstr(parser->context, "an alias"))
        return "YAML takes text that starts with * for an alias. Put it in quotes, as in \"*.pem\".";
    const bool escape = strstr(parser->problem, "escape") || strstr(parser->problem, "decimal number");
    return arena_format(reader->memory, "This is not valid YAML: %s%s%s.%s", parser->problem,
                        parser->context ? " " : "", parser->context ? parser->context : "",
                        escape ? " Put text with backslashes, such as a Windows path, in single quotes."
                               : "");
}

static bool fail_as_libyaml(yaml_reader *reader) {
    const yaml_parser_t *parser = &reader->parser;
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        arena_fail(reader->memory);
    const size_t offset = parser->error == YAML_READER_ERROR
                              ? reader->parsed->source->start + parser->problem_offset
                              : offset_of(reader, parser->problem_mark);
    return document_fail(reader->parsed, offset, describe_fault(reader, offset));
}

static bool next_event(yaml_reader *reader) {
    yaml_event_delete(&reader->event);
    return yaml_parser_parse(&reader->parser, &reader->event) || fail_as_libyaml(reader);
}

static bool expand(yaml_reader *reader, const node *item, extent size, unsigned depth) {
    reader->expanded.nodes += size.nodes;
    reader->expanded.bytes += size.bytes;
    if (depth > reader->deepest)
        reader->deepest = depth;
    if (depth > DOCUMENT_DEPTH_LIMIT)
        return document_fail_depth(reader->parsed, item->span.start);
    if (reader->expanded.nodes <= DOCUMENT_NODE_LIMIT && reader->expanded.bytes <= EXPANDED_TEXT_LIMIT)
        return true;
    return document_fail_limit(reader->parsed, item->span.start,
                               "The YAML expands to more than 1,000,000 nodes or 64 MiB. Use fewer aliases.");
}

static bool read_alias(yaml_reader *reader, node *item, unsigned depth) {
    const yaml_anchor *anchor =
        map_get(&reader->anchors, str_from((const char *)reader->event.data.alias.anchor));
    if (!anchor)
        return fail(reader,
                    "No anchor of this name stands before the alias. If it is text, put it in quotes.");
    if (!anchor->finished)
        return fail(reader, "The alias stands inside its own anchor. Move it out.");
    anchor->item->repeated = reader->parsed->has_aliases = true;
    const node own = *item;
    *item = *anchor->item;
    item->next = NULL;
    item->name = own.name;
    item->name_span = own.name_span;
    item->doubled = false;
    item->span = own.span;
    item->anchor = anchor->item;
    return expand(reader, item, anchor->size, depth + anchor->height);
}

static bool is_radix_number(str text, str prefix, const char *digits) {
    return str_starts(text, prefix) && text.length > prefix.length &&
           strspn(text.data + prefix.length, digits) == text.length - prefix.length;
}

static bool read_number(arena *memory, str text, double *number) {
    static const char *const infinities[] = {".inf", ".Inf", ".INF", NULL};
    static const char *const not_numbers[] = {".nan", ".NaN", ".NAN", NULL};
    const bool negative = text.data[0] == '-';
    if (!negative && !ascii_is_digit(text.data[0]) && text.data[0] != '+' && text.data[0] != '.')
        return false;
    if (number_is_decimal(text) || is_radix_number(text, STR("0x"), "0123456789abcdefABCDEF")) {
        *number = number_parse(memory, text.data);
    } else if (is_radix_number(text, STR("0o"), "01234567")) {
        *number = 0;
        for (size_t i = 2; i < text.length; i++)
            *number = *number * 8 + (text.data[i] - '0');
    } else if (str_among(str_after(text, negative || text.data[0] == '+'), infinities, NULL)) {
        *number = negative ? -INFINITY : INFINITY;
    } else if (str_among(text, not_numbers, NULL)) {
        *number = NAN;
    } else {
        return false;
    }
    return true;
}

static void resolve_plain(arena *memory, node *item, str text) {
    static const char *const nulls[] = {"", "~", "null", "Null", "NULL", NULL};
    static const char *const booleans[] = {"true", "True", "TRUE", "false", "False", "FALSE", NULL};
    const bool is_short = text.length <= strlen("false");
    if (is_short && str_among(text, nulls, NULL)) {
        item->kind = NODE_NULL;
    } else if (is_short && str_among(text, booleans, NULL)) {
        item->kind = NODE_BOOLEAN;
        item->truth = ascii_lower(text.data[0]) == 't';
    } else if (read_number(memory, text, &item->number)) {
        item->kind = NODE_NUMBER;
    }
}

/* Sets the kind and value by the core schema of YAML 1.2. False if the tag is unknown or does not fit. */
static bool resolve_scalar(arena *memory, node *item, str text, const char *tag, bool plain) {
    static const char *const tags[] = {"!",
                                       YAML_CORE_TAG "str",
                                       YAML_CORE_TAG "null",
                                       YAML_CORE_TAG "bool",
                                       YAML_CORE_TAG "int",
                                       YAML_CORE_TAG "float",
                                       NULL};
    static const node_kind kinds[] = {NODE_STRING,  NODE_STRING, NODE_NULL,
                                      NODE_BOOLEAN, NODE_NUMBER, NODE_NUMBER};
    size_t index = 0;
    if (tag && !str_among(str_from(tag), tags, &index))
        return false;
    item->kind = NODE_STRING;
    item->text = arena_copy(memory, text);
    if (tag ? kinds[index] != NODE_STRING : plain)
        resolve_plain(memory, item, item->text);
    return !tag || item->kind == kinds[index];
}

static bool read_scalar(yaml_reader *reader, node *item, unsigned depth) {
    const yaml_event_t *event = &reader->event;
    const str text = {(const char *)event->data.scalar.value, event->data.scalar.length};
    if (!resolve_scalar(reader->memory, item, text, (const char *)event->data.scalar.tag,
                        event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE))
        return fail(reader, BAD_TAG);
    return expand(reader, item, (extent){1, text.length}, depth);
}

/* A key is taken as it is written, whatever type it would have as a value. */
static bool read_name(yaml_reader *reader, node *member, const trail *way, unsigned depth, bool *merges) {
    const yaml_event_t *event = &reader->event;
    const bool scalar = event->type == YAML_SCALAR_EVENT;
    if (!scalar && event->type != YAML_ALIAS_EVENT)
        return fail(reader, "A key must be text, not a list or a mapping.");
    if (scalar) {
        member->name_span = (span){offset_of(reader, event->start_mark), offset_of(reader, event->end_mark)};
        member->name = arena_copy(reader->memory,
                                  (str){(const char *)event->data.scalar.value, event->data.scalar.length});
        *merges = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE && str_is(member->name, "<<");
        if (!event->data.scalar.anchor)
            return expand(reader, member, (extent){0, member->name.length}, depth);
    }
    node *key = ARENA_NEW(reader->memory, node, 1);
    if (!read_node(reader, key, way, depth))
        return false;
    if (scalar) {
        /* An alias that comes later would repeat the name, so it is never renamed. */
        member->repeated = true;
        return true;
    }
    member->name = node_text(key);
    member->name_span = key->span;
    return key->kind == NODE_STRING || fail(reader, "An alias that is used as a key must name text.");
}

/* Members that the object has itself, or from an earlier mapping, win. */
static bool merge_mapping(yaml_reader *reader, node *object, node **last, map *names, const node *mapping) {
    if (mapping->kind != NODE_OBJECT)
        return document_fail(reader->parsed, mapping->span.start,
                             "`<<` merges a mapping, or a list of them.");
    FOR_EACH_CHILD (member, mapping) {
        if (map_add(reader->memory, names, member->name, member)) {
            LIST_PUSH(reader->memory, &reader->parsed->overridden, member);
            continue;
        }
        node *copy = ARENA_NEW(reader->memory, node, 1);
        *copy = *member;
        copy->next = NULL;
        copy->anchor = member->anchor ? member->anchor : member;
        copy->repeated = true;
        *(*last ? &(*last)->next : &object->first) = copy;
        *last = copy;
        object->count++;
    }
    return true;
}

static bool merge(yaml_reader *reader, node *object, const node *merges) {
    map names = {0};
    node *last = NULL;
    FOR_EACH_CHILD (member, object) {
        map_add(reader->memory, &names, member->name, member);
        last = member;
    }
    FOR_EACH_CHILD (value, merges) {
        const bool several = value->kind == NODE_ARRAY;
        for (const node *mapping = several ? value->first : value; mapping;
             mapping = several ? mapping->next : NULL)
            if (!merge_mapping(reader, object, &last, &names, mapping))
                return false;
    }
    return true;
}

static bool read_children(yaml_reader *reader, node *parent, const trail *way, unsigned depth) {
    const bool object = parent->kind == NODE_OBJECT;
    node merges = {.kind = NODE_ARRAY};
    node **link = &parent->first, **merge_link = &merges.first;
    while (next_event(reader)) {
        if (reader->event.type == (object ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT)) {
            /* A block's end mark lies past the comments that follow it; a bracket has a width. */
            if (reader->event.end_mark.index > reader->event.start_mark.index)
                parent->span.end = offset_of(reader, reader->event.end_mark);
            if (object)
                document_drop_duplicates(reader->memory, reader->parsed, parent, way);
            return !merges.first || merge(reader, parent, &merges);
        }
        node *child = ARENA_NEW(reader->memory, node, 1);
        bool is_merge = false;
        if (object && !(read_name(reader, child, way, depth, &is_merge) && next_event(reader)))
            return false;
        if (!read_node(reader, child, &(trail){way, child, parent->count}, depth))
            return false;
        node ***tail = is_merge ? &merge_link : &link;
        **tail = child;
        *tail = &child->next;
        parent->count += !is_merge;
        parent->span.end = child->span.end;
    }
    return false;
}

static bool read_collection(yaml_reader *reader, node *item, const trail *way, unsigned depth) {
    const bool object = reader->event.type == YAML_MAPPING_START_EVENT;
    const str tag = str_from((const char *)(object ? reader->event.data.mapping_start.tag
                                                   : reader->event.data.sequence_start.tag));
    if (tag.data && !str_is(tag, "!") && !str_is(tag, object ? YAML_CORE_TAG "map" : YAML_CORE_TAG "seq"))
        return fail(reader, BAD_TAG);
    item->kind = object ? NODE_OBJECT : NODE_ARRAY;
    item->block = object ? reader->event.data.mapping_start.style == YAML_BLOCK_MAPPING_STYLE
                         : reader->event.data.sequence_start.style == YAML_BLOCK_SEQUENCE_STYLE;
    return expand(reader, item, (extent){1, 0}, depth + 1) && read_children(reader, item, way, depth + 1);
}

static yaml_anchor *open_anchor(yaml_reader *reader, node *item) {
    const yaml_event_t *event = &reader->event;
    const yaml_char_t *name = event->data.sequence_start.anchor;
    if (event->type == YAML_SCALAR_EVENT)
        name = event->data.scalar.anchor;
    else if (event->type == YAML_MAPPING_START_EVENT)
        name = event->data.mapping_start.anchor;
    if (!name)
        return NULL;
    yaml_anchor *anchor = ARENA_NEW(reader->memory, yaml_anchor, 1);
    anchor->item = item;
    map_set(reader->memory, &reader->anchors, arena_copy(reader->memory, str_from((const char *)name)),
            anchor);
    return anchor;
}

static bool read_node(yaml_reader *reader, node *item, const trail *way, unsigned depth) {
    item->span.start = offset_of(reader, reader->event.start_mark);
    item->span.end = offset_of(reader, reader->event.end_mark);
    if (reader->event.type == YAML_ALIAS_EVENT)
        return read_alias(reader, item, depth);
    yaml_anchor *const anchor = open_anchor(reader, item);
    const extent before = reader->expanded;
    const unsigned deepest_before = reader->deepest;
    reader->deepest = depth;
    if (!(reader->event.type == YAML_SCALAR_EVENT ? read_scalar(reader, item, depth)
                                                  : read_collection(reader, item, way, depth)))
        return false;
    if (anchor) {
        const extent size = {reader->expanded.nodes - before.nodes, reader->expanded.bytes - before.bytes};
        *anchor = (yaml_anchor){item, size, reader->deepest - depth, true};
    }
    if (deepest_before > reader->deepest)
        reader->deepest = deepest_before;
    return true;
}

static bool is_empty_scalar(const yaml_event_t *event) {
    return event->type == YAML_SCALAR_EVENT && event->start_mark.index == event->end_mark.index;
}

/* Empty documents, such as a stray `---` leaves, are passed over. */
static void read_stream(void *context) {
    yaml_reader *const reader = context;
    document *const parsed = reader->parsed;
    while (next_event(reader) && reader->event.type != YAML_STREAM_END_EVENT) {
        if (reader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        const uint32_t start = offset_of(reader, reader->event.start_mark);
        if (!next_event(reader))
            return;
        if (is_empty_scalar(&reader->event))
            continue;
        if (parsed->root) {
            document_fail(parsed, start, "The file holds a second YAML document. Keep one.");
            return;
        }
        parsed->root = ARENA_NEW(reader->memory, node, 1);
        if (!read_node(reader, parsed->root, &(trail){NULL, parsed->root, 0}, 0))
            return;
    }
}

/* libyaml compares each directive with all before it, ahead of the first event that we could stop at. */
static bool check_directives(document *parsed) {
    const str text = parsed->source->text;
    size_t count = 0;
    for (size_t at = 0; (at += str_find(str_after(text, at), '%')) < text.length; at++) {
        const str before = str_slice(text, parsed->source->start, at);
        const bool starts_line = before.length == 0 || is_line_end(text.data[at - 1]) ||
                                 str_ends(before, STR("\xC2\x85")) || str_ends(before, STR("\xE2\x80\xA8")) ||
                                 str_ends(before, STR("\xE2\x80\xA9"));
        if (starts_line && ++count > DIRECTIVE_LIMIT)
            return document_fail_limit(parsed, at, "The YAML has more than 64 directives. Remove them.");
    }
    return true;
}

bool yaml_read(arena *memory, document *parsed) {
    if (!check_directives(parsed))
        return false;
    const source *file = parsed->source;
    yaml_reader reader = {.memory = memory, .parsed = parsed, .offset = file->start};
    if (!yaml_parser_initialize(&reader.parser))
        arena_fail(memory);
    const str text = str_after(file->text, file->start);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text.data, text.length);
    yaml_parser_set_encoding(&reader.parser, YAML_UTF8_ENCODING);
    const bool had_memory = arena_run(memory, read_stream, &reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    if (!had_memory)
        arena_fail(memory);
    return !parsed->fault.message;
}
