/* Writes one release's key tables as a JSON Schema (draft 7), for editors. */
#include "ops/keys.h"
#include "ops/models.h"
#include "permission/tools.h"

#include <math.h>

/* JSON Schema cannot trim, or compare a string as a number, so these strings pass on their form alone. */
#define ANY_TEXT ""
#define BLANK "^\\s*$"
#define DIGITS "^\\s*[0-9]*\\s*$"
#define DECIMAL "^\\s*[0-9.]*\\s*$"
#define TRUTH "^\\s*(true|false)?\\s*$"
#define MODEL "^\\s*([A-Za-z0-9][A-Za-z0-9._-]*:.+)?\\s*$"

/* A key of one release, and where it stands. */
typedef struct {
    const key *row;
    release_id release;
    const char *path;
} schema_key;

static void write_key(json_writer *json, const char *name, schema_key at);

static schema_key member_of(json_writer *json, schema_key parent, const key *row) {
    return (schema_key){row, parent.release, key_path_below(json->out->memory, parent.path, row)};
}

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

static void write_bounds(json_writer *json, const key *row, type_set types) {
    const char *least = "minimum", *most = "maximum";
    if (types & TYPE_ARRAY) {
        least = "minItems";
        most = "maxItems";
    } else if (types & TYPE_STRING) {
        least = "minLength";
        most = "maxLength";
    }
    json_number(json, least, row->least);
    if (!isinf(row->most))
        json_number(json, most, row->most);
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

/* Draft 7 ignores whatever stands beside a $ref, so it is wrapped. */
static void refer_to(json_writer *json, const char *definition) {
    json_open(json, "allOf", '[');
    json_open(json, NULL, '{');
    json_string(json, "$ref", arena_format(json->out->memory, "#/definitions/%s", definition));
    json_close(json, '}');
    json_close(json, ']');
}

/* A key that a variable can supply is not required of the file. */
static void write_members(json_writer *json, schema_key at) {
    const key *any = NULL;
    string_list required = {0};
    json_open(json, "properties", '{');
    FOR_EACH_KEY_IN (child, at.row, at.release) {
        if (key_is_any(child))
            any = child;
        else if (child->status != KEY_RETIRED || child->may_be_empty)
            write_key(json, child->name, member_of(json, at, child));
        if (child->required && !key_variable(child, at.release))
            LIST_PUSH(json->out->memory, &required, child->name);
    }
    json_close(json, '}');
    if (required.count)
        json_strings(json, "required", string_list_closed(json->out->memory, required).items);
    if (any)
        write_key(json, "additionalProperties", member_of(json, at, any));
    else if (!at.row->open)
        json_bool(json, "additionalProperties", false);
}

/* Such as a size that may also be "unlimited". */
static bool is_number_or_word(const key *row) {
    return row->choices && (row->types & TYPE_STRING) && (row->types & TYPE_INTEGER);
}

/* The types of the key's main form. Its other forms are alternatives. */
static type_set main_types(schema_key at) {
    const key *row = at.row;
    if (is_number_or_word(row) || key_is_list(row))
        return row->types & (type_set)~TYPE_STRING;
    const bool coerced = RELEASES[at.release].coerces && row->reading == READ_TEXT &&
                         row->types == TYPE_STRING && !row->choices && !row->model && !key_is_item(row);
    return coerced ? TYPE_STRING | TYPE_NUMBER | TYPE_BOOLEAN : row->types;
}

static void write_main_form(json_writer *json, schema_key at) {
    const key *row = at.row;
    const type_set types = main_types(at);
    write_types(json, types);
    if (row->choices && !is_number_or_word(row))
        write_choices(json, row);
    if (row->bounded)
        write_bounds(json, row, types);
    if (row->unique)
        json_bool(json, "uniqueItems", true);
    if (row->model)
        refer_to(json, "model");
    if (str_ends_nocase(str_from(at.path), STR("allowedTools" KEY_ITEM)))
        refer_to(json, "tool");
    if (types & TYPE_ARRAY)
        write_key(json, "items", member_of(json, at, key_next_in(row->children, at.release)));
    if (types & TYPE_OBJECT)
        write_members(json, at);
}

/* Any number of the names, with commas between them. */
static const char *chain_pattern(arena *memory, const char *const *names) {
    buffer pattern = {.memory = memory};
    buffer_puts(&pattern, "^[\\s,]*((");
    for (const char *const *name = names; *name; name++)
        buffer_format(&pattern, "%s%s", name == names ? "" : "|", *name);
    buffer_puts(&pattern, ")\\s*(,[\\s,]*|$))*$");
    return buffer_string(&pattern);
}

/* The pattern of the strings that a key takes besides its main form; NULL if there are none. */
static const char *spelling_of(arena *memory, schema_key at) {
    const key *row = at.row;
    if (row->reading != READ_TEXT)
        return NULL;
    if (key_is_list(row)) {
        if (!(row->types & TYPE_STRING) && !RELEASES[at.release].coerces)
            return NULL;
        return row->children->choices ? chain_pattern(memory, row->children->choices) : ANY_TEXT;
    }
    if (row->types & TYPE_NUMBER)
        return DECIMAL;
    if (row->types & (TYPE_INTEGER | TYPE_BOOLEAN))
        return row->types & TYPE_INTEGER ? DIGITS : TRUTH;
    return row->choices || row->bounded ? BLANK : NULL;
}

static void write_forms(json_writer *json, schema_key at) {
    const key *row = at.row;
    const char *spelling = spelling_of(json->out->memory, at);
    if (!spelling && !row->or_zero && !is_number_or_word(row)) {
        write_main_form(json, at);
        return;
    }
    json_open(json, "anyOf", '[');
    json_open(json, NULL, '{');
    write_main_form(json, at);
    json_close(json, '}');
    if (row->or_zero)
        json_raw(json, NULL, STR("{\"const\": 0}"));
    if (is_number_or_word(row)) {
        json_open(json, NULL, '{');
        write_choices(json, row);
        json_close(json, '}');
    }
    if (spelling) {
        json_open(json, NULL, '{');
        write_types(json, TYPE_STRING);
        json_string(json, "pattern", spelling);
        if (key_is_list(row) && row->children->choices)
            json_strings(json, "examples", row->children->choices);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_key(json_writer *json, const char *name, schema_key at) {
    arena *memory = json->out->memory;
    const key *row = at.row;
    const char *meaning = key_meaning(at.path), *override = key_variable(row, at.release);
    const char *fallback = key_default_text(memory, row);
    json_open(json, name, '{');
    json_optional(json, "description",
                  meaning && override ? arena_format(memory, "%s %s overrides it.", meaning, override)
                                      : meaning);
    if (row->status == KEY_CURRENT)
        write_forms(json, at);
    else
        json_string(json, "deprecationMessage",
                    arena_format(memory, "This has no effect in mono-agent %s.", RELEASES[at.release].name));
    if (row->may_be_empty)
        json_raw(json, "additionalProperties", STR("{\"const\": []}"));
    if (fallback)
        json_raw(json, "default", str_from(fallback));
    json_close(json, '}');
}

/* An editor offers `examples` as completions, and a validator ignores them. */
static void write_definitions(json_writer *json, const model_registry *models) {
    const model_list listed = find_models(json->out->memory, models, STR(""));
    json_open(json, "definitions", '{');
    json_open(json, "model", '{');
    json_string(json, "pattern", MODEL);
    json_open(json, "examples", '[');
    for (size_t i = 0; i < listed.count; i++)
        if (listed.items[i].facts.origin != MODEL_CATALOG_NEWER)
            json_text(json, NULL, listed.items[i].name);
    json_close(json, ']');
    json_close(json, '}');
    json_open(json, "tool", '{');
    json_open(json, "examples", '[');
    for (const tool *each = TOOLS; each->name; each++)
        if (release_in(models->release, each->releases))
            json_word(json, NULL, each->name);
    json_close(json, ']');
    json_close(json, '}');
    json_close(json, '}');
}

void schema_write(json_writer *json, const model_registry *models) {
    json_open(json, NULL, '{');
    json_word(json, "$schema", "http://json-schema.org/draft-07/schema#");
    json_word(json, "title", "mono-agent.config.json");
    json_string(json, "description",
                arena_format(json->out->memory, "The config of an agent on mono-agent %s.",
                             RELEASES[models->release].name));
    write_main_form(json, (schema_key){&CONFIG_KEYS, models->release, ""});
    write_definitions(json, models);
    json_close(json, '}');
    json_finish(json);
}
