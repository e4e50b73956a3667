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
    FOR_EACH_KEY_IN(child, parent, id) {
        if (key_is_any(child))
            any = child;
        else if (str_is(name, child->name) && !key_is_item(child))
            return child;
    }
    return any;
}

const char *key_variable(const key *row, release_id id) {
    return row->channel || RELEASES[id].core_variables ? row->variable : NULL;
}

const key *key_nearest_child(const key *parent, str name) {
    nearest search;
    nearest_start(&search, name);
    const key *best = NULL;
    FOR_EACH_KEY (child, parent)
        if (child->status == KEY_CURRENT && !key_is_any(child) && nearest_offer(&search, child->name))
            best = child;
    return best;
}
