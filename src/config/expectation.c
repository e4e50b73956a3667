#include "config/expectation.h"

#include "base/number.h"
#include "findings/quote.h"

#include <math.h>

static const char *bounds_text(arena *memory, const key *row) {
    if (!row->bounded)
        return "";
    const char *least = number_text(memory, row->least), *most = number_text(memory, row->most);
    if (row->types & TYPE_ARRAY)
        return arena_format(memory, " of at most %s item%s", most, row->most == 1 ? "" : "s");
    if (row->types & TYPE_STRING)
        return isinf(row->most) ? " that is not empty"
                                : arena_format(memory, " of %s to %s characters", least, most);
    return isinf(row->most) ? arena_format(memory, " of at least %s", least)
                            : arena_format(memory, " from %s to %s", least, most);
}

static const char *type_text(arena *memory, const key *row, unsigned type) {
    switch (type) {
    case TYPE_STRING:
        return row->model ? "a model as \"provider:model\"" : "a string";
    case TYPE_INTEGER:
        return "an integer";
    case TYPE_NUMBER:
        return "a number";
    case TYPE_BOOLEAN:
        return "true or false";
    case TYPE_ARRAY:
        return key_is_list(row) ? "an array of strings" : "an array";
    case TYPE_OBJECT:
        FOR_EACH_KEY (child, row)
            if (child->required)
                return arena_format(memory, "an object such as {\"%s\": ...}", child->name);
        return "an object";
    default:
        return "null";
    }
}

const char *key_expectation(arena *memory, const key *row) {
    if (row->choices)
        return list_choices(memory, row->choices);
    buffer text = {.memory = memory};
    for (unsigned type = 1; type <= TYPE_NULL; type <<= 1) {
        if (row->types & type) {
            buffer_puts(&text, text.length ? ", or " : "");
            buffer_puts(&text, type_text(memory, row, type));
        }
    }
    buffer_puts(&text, bounds_text(memory, row));
    return buffer_string(&text);
}
