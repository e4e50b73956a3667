/* Looks rows up in the key tables. */
#include "config/key.h"

#include "base/nearest.h"

const char *const TYPE_NAMES[] = {"string", "integer", "number", "boolean", "array", "object", "null", NULL};

const key *key_child(const key *parent, str name) {
    const key *any = NULL;
    FOR_EACH_KEY (child, parent) {
        if (key_is_any(child))
            any = child;
        else if (str_is(name, child->name) && !key_is_item(child))
            return child;
    }
    return any;
}

const key *key_child_in(const key *parent, str name, release_id id) {
    const key *any = NULL;
    FOR_EACH_KEY_IN (child, parent, id) {
        if (key_is_any(child))
            any = child;
        else if (str_is(name, child->name) && !key_is_item(child))
            return child;
    }
    return any;
}

bool key_allows(const key *row, node_kind kind) {
    static const type_set types[] = {[NODE_NULL] = TYPE_NULL,
                                     [NODE_BOOLEAN] = TYPE_BOOLEAN,
                                     [NODE_NUMBER] = TYPE_INTEGER | TYPE_NUMBER,
                                     [NODE_STRING] = TYPE_STRING,
                                     [NODE_ARRAY] = TYPE_ARRAY,
                                     [NODE_OBJECT] = TYPE_OBJECT};
    return row->types & types[kind];
}

bool key_tolerates(const key *parent, const key *retired, const node *written) {
    if (!retired->may_be_empty || written->kind != NODE_OBJECT)
        return false;
    const key *former = key_child(parent, str_from(retired->name));
    FOR_EACH_CHILD (member, written) {
        const key *row = key_child(former, member->name);
        if (!row || row->types != TYPE_ARRAY || member->kind != NODE_ARRAY || member->count)
            return false;
    }
    return true;
}

bool key_takes_json(const key *row) {
    if (key_is_list(row))
        return str_ends(str_from(row->variable), STR("_JSON"));
    return row->types == TYPE_OBJECT || row->types == TYPE_ARRAY;
}

const char *key_variable(const key *row, release_id id) {
    return row->channel || RELEASES[id].core_variables ? row->variable : NULL;
}

const key *key_nearest_child(const key *parent, str name, release_id id) {
    nearest search;
    nearest_start(&search, name);
    const key *best = NULL;
    FOR_EACH_KEY_IN (child, parent, id)
        if (child->status == KEY_CURRENT && !key_is_any(child) && nearest_offer(&search, child->name))
            best = child;
    return best;
}
