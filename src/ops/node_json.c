#include "ops/node_json.h"

static void write_children(json_writer *json, const char *name, const node *item, const source *origin) {
    const bool object = item->kind == NODE_OBJECT;
    json_open(json, name, object ? '{' : '[');
    FOR_EACH_CHILD (child, item) {
        if (object)
            json_name(json, child->name);
        node_write_json(json, NULL, child, origin);
    }
    json_close(json, object ? '}' : ']');
}

void node_write_json(json_writer *json, const char *name, const node *item, const source *origin) {
    if (node_is_container(item))
        write_children(json, name, item, origin);
    else if (item->kind == NODE_BOOLEAN)
        json_bool(json, name, item->truth);
    else if (item->kind != NODE_NUMBER)
        json_text(json, name, node_text(item));
    else if (origin)
        json_raw(json, name, source_slice(origin, item->span));
    else
        json_number(json, name, item->number);
}
