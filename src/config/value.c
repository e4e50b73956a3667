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

const value *value_at(const value *root, const char *path) {
    str rest = str_from(path), name;
    while (root && str_split(&rest, '.', &name))
        root = value_member_named(root, name);
    return root;
}

static value default_of(const key *row) {
    value fallback = {.key = row, .state = row->has_default ? VALUE_VALID : VALUE_UNSET};
    if (!row->has_default)
        return fallback;
    if (row->types & TYPE_STRING) {
        fallback.kind = NODE_STRING;
        fallback.text = str_from(row->default_text);
    } else if (row->types & TYPE_BOOLEAN) {
        fallback.kind = NODE_BOOLEAN;
        fallback.truth = row->default_number != 0;
    } else if (row->types & TYPE_ARRAY) {
        fallback.kind = NODE_ARRAY;
        while (row->default_list[fallback.count])
            fallback.count++;
    } else {
        fallback.kind = NODE_NUMBER;
        fallback.number = row->default_number;
    }
    return fallback;
}

static bool step_to_member(value *at, str name) {
    const key *row = key_child(at->key, name);
    if (!row || row->status != KEY_CURRENT)
        return false;
    const value *member = value_member_named(at, name);
    *at = member ? *member : default_of(row);
    at->key = row;
    return true;
}

/* `index` is what follows the `[`. Items that were skipped do not count. */
static bool step_to_item(value *at, str index) {
    const size_t digits = number_digits(index);
    if (digits == 0 || digits > 9 || !str_is(str_after(index, digits), "]") ||
        !value_has_kind(at, NODE_ARRAY))
        return false;
    size_t wanted = 0;
    for (size_t i = 0; i < digits; i++)
        wanted = wanted * 10 + (size_t)(index.data[i] - '0');
    if (wanted >= at->count)
        return false;
    const value *item = at->first;
    for (size_t i = 0; item && i < wanted; i++)
        item = item->next;
    *at = item ? *item
               : (value){.key = at->key->children,
                         .state = VALUE_VALID,
                         .kind = NODE_STRING,
                         .text = str_from(at->key->default_list[wanted])};
    return true;
}

bool value_lookup(const value *root, str path, value *out) {
    *out = *root;
    for (str step, part; str_split(&path, '.', &step);) {
        if (!str_split(&step, '[', &part) || !step_to_member(out, part))
            return false;
        while (str_split(&step, '[', &part))
            if (!step_to_item(out, part))
                return false;
    }
    return true;
}

value value_in_force(const value *root, const char *path) {
    value found;
    return value_lookup(root, str_from(path), &found) ? found : (value){0};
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
