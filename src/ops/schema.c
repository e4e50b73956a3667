#include "ops/schema.h"

#include "config/key.h"

#include <math.h>

/* JSON Schema cannot trim, or compare a string as a number, so these strings pass on their form alone. */
#define BLANK "^\\s*$"
#define DIGITS "^\\s*[0-9]*\\s*$"
#define TRUTH "^\\s*(true|false)?\\s*$"
#define MODEL "^\\s*([A-Za-z0-9][A-Za-z0-9._-]*:.+)?\\s*$"

static void write_key(json_writer *json, const char *name, const key *row);

static void write_types(json_writer *json, type_set types) {
    const bool several = types & (types - 1);
    if (several)
        json_open(json, "type", '[');
    for (size_t bit = 0; TYPE_NAMES[bit]; bit++)
        if (types >> bit & 1)
            json_word(json, several ? NULL : "type", TYPE_NAMES[bit]);
    if (several)
        json_close(json, ']');
}

static void write_bounds(json_writer *json, const key *row) {
    const bool text = row->types & TYPE_STRING, array = row->types & TYPE_ARRAY;
    json_number(json, text ? "minLength" : array ? "minItems" : "minimum", row->least);
    if (!isinf(row->most))
        json_number(json, text ? "maxLength" : array ? "maxItems" : "maximum", row->most);
}

static void write_choices(json_writer *json, const key *row) {
    json_open(json, "enum", '[');
    for (const char *const *choice = row->choices; *choice; choice++) {
        if (row->types & TYPE_STRING)
            json_word(json, NULL, *choice);
        else
            json_raw(json, NULL, str_from(*choice));
    }
    json_close(json, ']');
}

static void write_default(json_writer *json, const key *row) {
    if (row->types & TYPE_STRING)
        json_string(json, "default", row->default_text);
    else if (row->types & TYPE_BOOLEAN)
        json_bool(json, "default", row->default_number != 0);
    else if (row->types & TYPE_ARRAY)
        json_strings(json, "default", row->default_list);
    else
        json_number(json, "default", row->default_number);
}

/* A key that a variable can supply is not required of the file. */
static void write_members(json_writer *json, const key *row) {
    const key *any = NULL;
    string_list required = {0};
    json_open(json, "properties", '{');
    FOR_EACH_KEY (child, row) {
        if (key_is_any(child))
            any = child;
        else if (child->status != KEY_RETIRED)
            write_key(json, child->name, child);
        if (child->required && !child->variable)
            LIST_PUSH(json->out->memory, &required, child->name);
    }
    json_close(json, '}');
    if (required.count)
        json_strings(json, "required", string_list_closed(json->out->memory, required).items);
    if (any)
        write_key(json, "additionalProperties", any);
    else if (!row->open)
        json_bool(json, "additionalProperties", false);
}

static void write_constraints(json_writer *json, const key *row) {
    /* Later releases wrap a model in an object. */
    write_types(json, (type_set)(row->types | (row->model ? TYPE_OBJECT : 0)));
    if (row->choices)
        write_choices(json, row);
    if (row->bounded)
        write_bounds(json, row);
    if (row->model)
        json_string(json, "pattern", MODEL);
    if (row->types & TYPE_ARRAY)
        write_key(json, "items", row->children);
    if (row->types & TYPE_OBJECT)
        write_members(json, row);
    else if (row->model)
        json_strings(json, "required", NAMES("model"));
}

/* The strings that a key takes besides those of its own type and constraints; NULL if there are none. */
static const char *spelling_of(const key *row) {
    if (row->reading != READ_TEXT)
        return NULL;
    if (row->types & (TYPE_INTEGER | TYPE_BOOLEAN))
        return row->types & TYPE_INTEGER ? DIGITS : TRUTH;
    return row->choices || row->bounded ? BLANK : NULL;
}

static void write_alternatives(json_writer *json, const key *row, const char *spelling) {
    json_open(json, "anyOf", '[');
    json_open(json, NULL, '{');
    write_constraints(json, row);
    json_close(json, '}');
    json_open(json, NULL, '{');
    write_types(json, TYPE_STRING);
    json_string(json, "pattern", spelling);
    json_close(json, '}');
    json_close(json, ']');
}

static void write_key(json_writer *json, const char *name, const key *row) {
    json_open(json, name, '{');
    if (row->status == KEY_NEWER) {
        json_word(json, "description", "Only releases after mono-agent 0.22 have this key.");
    } else {
        if (row->variable)
            json_string(json, "description",
                        arena_format(json->out->memory, "%s overrides it.", row->variable));
        if (spelling_of(row))
            write_alternatives(json, row, spelling_of(row));
        else
            write_constraints(json, row);
        if (row->has_default)
            write_default(json, row);
    }
    json_close(json, '}');
}

void schema_write(json_writer *json) {
    json_open(json, NULL, '{');
    json_word(json, "$schema", "http://json-schema.org/draft-07/schema#");
    json_word(json, "title", "mono-agent.config.json");
    write_constraints(json, &CONFIG_KEYS);
    json_close(json, '}');
    json_finish(json);
}
