/* How a value is named, placed and shown. */
#include "base/number.h"
#include "config/value.h"
#include "document/key_path.h"
#include "findings/quote.h"

/* json-c clamps huge integers, so their digits cannot be trusted. */
#define LARGEST_QUOTED_NUMBER 1e18

static bool is_from_file(const value *item) {
    return item->from && item->from->origin == MONOCFG_ORIGIN_FILE;
}

place value_place(const value *item) {
    while (!item->from && item->parent)
        item = item->parent;
    place where = item->from ? item->from->place : (place){0};
    if (is_from_file(item))
        where.span = item->node->span;
    return where;
}

place value_name_place(const value *item) {
    place where = value_place(item);
    if (is_from_file(item) && item->node->name.data)
        where.span = item->node->name_span;
    else if (item->from && item->from->key && item->from->key == item->key)
        where.span = item->from->name_span;
    return where;
}

static void spell_path(buffer *path, const value *item) {
    if (!item->parent)
        return;
    spell_path(path, item->parent);
    if (item->name.data)
        key_path_add_name(path, item->name);
    else if (!item->parent->is_split)
        key_path_add_index(path, item->index);
}

const char *value_path(arena *memory, const value *item) {
    buffer path = {.memory = memory};
    spell_path(&path, item);
    return item->parent ? buffer_string(&path) : NULL;
}

const char *value_member_path(arena *memory, const value *object, const char *name) {
    buffer path = {.memory = memory};
    spell_path(&path, object);
    key_path_add_name(&path, str_from(name));
    return buffer_string(&path);
}

const char *value_subject(arena *memory, const value *item) {
    const char *variable = item->from ? item->from->place.variable : NULL;
    if (!variable)
        return item->parent ? value_path(memory, item) : "The file";
    return item->from->key == item->key
               ? variable
               : arena_format(memory, "%s in %s", value_path(memory, item), variable);
}

const char *value_quote(arena *memory, const value *item) {
    if (value_is_secret(item))
        return SECRET_MASK;
    if (item->kind == NODE_STRING)
        return quote(memory, item->text);
    if (item->kind == NODE_BOOLEAN)
        return item->truth ? "true" : "false";
    if (item->kind != NODE_NUMBER)
        return node_kind_name(item->kind);
    const bool huge = item->number > LARGEST_QUOTED_NUMBER || item->number < -LARGEST_QUOTED_NUMBER;
    return huge ? "a number of that size" : number_text(memory, item->number);
}

finding value_finding(arena *memory, rule_id id, const value *item) {
    return (finding){.rule = id, .place = value_place(item), .path = value_path(memory, item)};
}

finding value_name_finding(arena *memory, rule_id id, const value *item) {
    return (finding){.rule = id, .place = value_name_place(item), .path = value_path(memory, item)};
}

static monocfg_value describe_contents(const value *item) {
    if (item->state != VALUE_VALID)
        return (monocfg_value){.type =
                                   item->state == VALUE_UNSET ? MONOCFG_VALUE_UNSET : MONOCFG_VALUE_INVALID};
    switch (item->kind) {
    case NODE_STRING:
        return (monocfg_value){.type = MONOCFG_VALUE_STRING,
                               .string = value_is_secret(item) || is_api_key(item->text) ? SECRET_MASK
                                                                                         : item->text.data};
    case NODE_NUMBER:
        return (monocfg_value){.type = MONOCFG_VALUE_NUMBER, .number = item->number};
    case NODE_BOOLEAN:
        return (monocfg_value){.type = MONOCFG_VALUE_BOOLEAN, .number = item->truth};
    case NODE_ARRAY:
        return (monocfg_value){.type = MONOCFG_VALUE_ARRAY,
                               .number = (double)(item->node ? item->node->count : item->count)};
    default:
        return (monocfg_value){.type = item->kind == NODE_OBJECT ? MONOCFG_VALUE_OBJECT : MONOCFG_VALUE_NULL};
    }
}

monocfg_value value_describe(const value *item) {
    monocfg_value result = describe_contents(item);
    if (item->from) {
        const place where = value_place(item);
        result.origin = item->from->origin;
        result.variable = where.variable;
        if (where.file) {
            const position at = source_locate(where.file, where.span.start);
            result.file = where.file->name;
            result.line = at.line;
            result.column = at.column;
        }
    }
    return result;
}
