#include "launch/record.h"

#include "base/nearest.h"
#include "document/document.h"
#include "findings/quote.h"

const char *record_get(const monocfg_runtime *record, axis which) {
    return which == AXIS_MODEL    ? record->model
           : which == AXIS_EFFORT ? record->effort
                                  : record->permission_mode;
}

const char *record_copy_value(arena *memory, const char *value) {
    return value ? arena_copy(memory, str_from(value)).data : NULL;
}

monocfg_runtime record_copy(arena *memory, monocfg_runtime record) {
    return (monocfg_runtime){record_copy_value(memory, record.model),
                             record_copy_value(memory, record.effort),
                             record_copy_value(memory, record.permission_mode)};
}

void record_write(json_writer *json, const char *name, const monocfg_runtime *record) {
    json_open(json, name, '{');
    for (axis which = 0; AXIS_NAMES[which]; which++)
        json_optional(json, AXIS_NAMES[which], record_get(record, which));
    json_close(json, '}');
}

static const char *unknown_member(arena *memory, str name) {
    const char *meant = nearest_among(name, AXIS_NAMES).best;
    return arena_format(memory, "there is no such setting%s", meant ? did_you_mean(memory, meant) : ".");
}

bool record_parse(arena *memory, const char *text, const char *origin, monocfg_runtime *record,
                  string_list *notes) {
    const node *root = document_parse_message(memory, str_from(text))->root;
    if (!root || root->kind != NODE_OBJECT)
        return false;
    const char *values[RECORD_AXES] = {0};
    FOR_EACH_CHILD (member, root) {
        const str value = node_text(member);
        const char *problem = NULL;
        size_t which;
        if (!str_among(member->name, AXIS_NAMES, &which))
            problem = unknown_member(memory, member->name);
        else if (value.length && str_find(value, '\0') == value.length)
            values[which] = value.data;
        else if (member->kind != NODE_NULL)
            problem = "it must be a name, as a string.";
        if (problem)
            LIST_PUSH(memory, notes,
                      arena_format(memory, "The %s %s is not used: %s", origin, quote(memory, member->name),
                                   problem));
    }
    *record = (monocfg_runtime){values[AXIS_MODEL], values[AXIS_EFFORT], values[AXIS_MODE]};
    return true;
}
