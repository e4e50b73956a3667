/* Finds a value by its path, fills in defaults, and compares values. */
#include "config/value.h"

#include "base/number.h"

const value *value_member_named(const value *object, str name) {
    if (!object)
        return NULL;
    if (object->kind != NODE_ARRAY)
        FOR_EACH_CHILD (member, object)
            if (str_equal(member->name, name))
                return member;
    return value_is_invalid(object) ? object : NULL;
}

/* The checks make over a hundred calls for each agent, and for such short names a loop beats the C library.
 */
const value *value_at(const value *object, const char *path) {
    while (object && path) {
        size_t length = 0;
        while (path[length] && path[length] != '.')
            length++;
        object = value_member_named(object, (str){path, length});
        path = path[length] ? path + length + 1 : NULL;
    }
    return object;
}

value value_default(const key *row) {
    value fallback = {.key = row, .state = row->has_default ? VALUE_VALID : VALUE_UNSET};
    if (!row->has_default)
        return fallback;
    if (row->types & TYPE_ARRAY) {
        fallback.kind = NODE_ARRAY;
        while (row->default_list[fallback.count])
            fallback.count++;
    } else if (row->types & TYPE_BOOLEAN) {
        fallback.kind = NODE_BOOLEAN;
        fallback.truth = row->default_number != 0;
    } else if (row->types & (TYPE_INTEGER | TYPE_NUMBER)) {
        fallback.kind = NODE_NUMBER;
        fallback.number = row->default_number;
    } else {
        fallback.kind = NODE_STRING;
        fallback.text = str_from(row->default_text);
    }
    return fallback;
}

static bool ends_name(str path, size_t at) {
    return at == path.length || path.data[at] == '.' || path.data[at] == '[';
}

/* The length of the name that `path` starts with. A freely named member, such as a provider, may have dots
 * in its name. */
static size_t name_length(const value *object, str path) {
    size_t length = 0;
    while (!ends_name(path, length))
        length++;
    FOR_EACH_VALUE (member, object)
        if (member->name.length > length && key_is_any(member->key) && str_starts(path, member->name) &&
            ends_name(path, member->name.length))
            length = member->name.length;
    return length;
}

static bool step_to_member(value *at, str *path, release_id id) {
    const str name = str_slice(*path, 0, name_length(at, *path));
    *path = str_after(*path, name.length);
    const key *row = key_child_in(at->key, name, id);
    if (!row || row->status != KEY_CURRENT)
        return false;
    const value *member = value_member_named(at, name);
    *at = member ? *member : value_default(row);
    at->key = row;
    return true;
}

/* `path` starts with a bracket. An item that was skipped keeps its index, and is unset. */
static bool step_to_item(value *at, str *path) {
    const str index = str_after(*path, 1);
    const size_t digits = number_digits(index);
    if (digits == 0 || !str_starts(str_after(index, digits), STR("]")) || !value_has_kind(at, NODE_ARRAY))
        return false;
    *path = str_after(index, digits + 1);
    const size_t wanted = number_of_digits(str_slice(index, 0, digits));
    if (wanted >= (at->node ? at->node->count : at->count))
        return false;
    const value *item = at->first;
    while (item && item->index < wanted)
        item = item->next;
    value found = {.key = at->key->children};
    if (item && item->index == wanted) {
        found = *item;
    } else if (!at->node) {
        found.state = VALUE_VALID;
        found.kind = NODE_STRING;
        found.text = str_from(at->key->default_list[wanted]);
    }
    *at = found;
    return true;
}

bool value_lookup(const value *root, str path, value *out) {
    *out = *root;
    while (step_to_member(out, &path, root->release)) {
        while (str_starts(path, STR("[")))
            if (!step_to_item(out, &path))
                return false;
        if (!str_starts(path, STR(".")))
            return path.length == 0;
        path = str_after(path, 1);
    }
    return false;
}

value value_in_force(const value *object, const char *path) {
    value found;
    if (!object || !value_lookup(object, str_from(path), &found))
        return (value){0};
    found.release = object->release;
    return found;
}

str value_text_in_force(const value *object, const char *path) {
    const value found = value_in_force(object, path);
    return value_text(&found);
}

/* Members are compared in order, which keeps it linear; reordered ones count as different. */
static bool children_equal(const value *a, const value *b) {
    for (a = a->first, b = b->first; a && b; a = a->next, b = b->next)
        if (!str_equal(a->name, b->name) || !value_equal(a, b))
            return false;
    return !a && !b;
}

bool value_equal(const value *a, const value *b) {
    if (a->kind != b->kind || a->state != VALUE_VALID || b->state != VALUE_VALID)
        return false;
    switch (a->kind) {
    case NODE_STRING:
        return str_equal(a->text, b->text);
    case NODE_NUMBER:
        return a->number == b->number;
    case NODE_BOOLEAN:
        return a->truth == b->truth;
    default:
        return children_equal(a, b);
    }
}
