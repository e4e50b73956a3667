/* Reads each variable by the row of the key that it sets. */
#include "config/overlay.h"

#include "config/scalars.h"
#include "config/secrets.h"
#include "config/validate.h"

typedef struct {
    checker *check;
    map by_name; /* of pointers into the list of variables */
} builder;

static node *string_node(arena *memory, str text) {
    node *item = ARENA_NEW(memory, node, 1);
    *item = (node){.kind = NODE_STRING, .text = arena_copy(memory, text)};
    return item;
}

/* NULL, with a finding, if it does not parse. */
static node *json_node(checker *check, const surroundings *within, value *item, str text) {
    document *parsed = document_parse(check->memory, NULL, text, FORMAT_JSON);
    if (parsed->root) {
        secrets_hide(check->memory, parsed, item->key);
        return parsed->root;
    }
    const rule_id id = parsed->fault.over_limit ? RULE_LIMIT_EXCEEDED : RULE_INVALID_VALUE;
    const fault_effect effect = checker_effect(within, item->key, false);
    checker_reject(check, within, effect, value_finding(check->memory, id, item),
                   "%s is not JSON at its character %u. %s%s", within->from->place.variable,
                   source_locate(parsed->source, parsed->fault.offset).column, parsed->fault.message,
                   within->from->origin == MONOCFG_ORIGIN_DOTENV ? " In .env, put JSON in single quotes."
                                                                 : "");
    checker_discard(check, item, effect);
    return NULL;
}

/* Returns the variable's value, with `below` laid over it; or `below` alone if the variable sets nothing. */
static value *read_variable(const builder *build, surroundings within, variable *given, const value *section,
                            value *below) {
    checker *check = build->check;
    const key *row = given->from.key;
    value *item = ARENA_NEW(check->memory, value, 1);
    *item = (value){.key = row,
                    .from = &given->from,
                    .parent = section->parent,
                    .name = section->name,
                    .release = check->release};
    within.from = &given->from;
    if (row->status != KEY_CURRENT) {
        item->node = string_node(check->memory, given->text);
        stray_key_report(check, &within, item);
        return below;
    }
    /* JSON hides its secrets one by one, and its own line ends are no accident. */
    given->from.hidden =
        !key_takes_json(row) && (given->from.hidden || secrets_in_variable(row, given->text));
    item->node = string_node(check->memory, given->text);
    if (key_takes_json(row))
        item->node = json_node(check, &within, item, given->text);
    else if (row->types == TYPE_ARRAY)
        item->node = scalar_split(check->memory, item->node);
    if (item->node)
        validate_value(check, within, item, below);
    return item->state == VALUE_UNSET ? below : item;
}

static value *new_section(const checker *check, const key *row, value *parent) {
    value *section = ARENA_NEW(check->memory, value, 1);
    *section = (value){.key = row,
                       .parent = parent,
                       .name = str_from(row->name),
                       .kind = NODE_OBJECT,
                       .state = VALUE_VALID,
                       .release = check->release};
    return section;
}

static void add_member(value *section, value *member) {
    member->next = section->first;
    section->first = member;
}

/* `written` is what the file has for the section, or NULL. */
static void fill_section(builder *build, surroundings within, value *section, const node *written) {
    const checker *check = build->check;
    FOR_EACH_KEY_IN (row, section->key, check->release) {
        const char *name = key_variable(row, check->release);
        variable *const *given = name ? map_get(&build->by_name, str_from(name)) : NULL;
        if (key_is_any(row) || (!given && !(row->types & TYPE_OBJECT)))
            continue;
        value *inner = new_section(check, row, section);
        if (row->types & TYPE_OBJECT) {
            const node *below = node_member(written, row->name);
            fill_section(build, checker_enter(check, within, row, below), inner, below);
        }
        value *member = inner->first ? inner : NULL;
        if (given) {
            (*given)->from.key = row;
            member = read_variable(build, within, *given, inner, member);
        }
        if (member)
            add_member(section, member);
    }
}

value *overlay_build(checker *check, variables *set, const node *written) {
    value *root = new_section(check, check->root, NULL);
    if (set->list.count) {
        builder build = {.check = check};
        for (size_t i = 0; i < set->list.count; i++)
            map_add(check->memory, &build.by_name, str_from(set->list.items[i]->from.place.variable),
                    &set->list.items[i]);
        fill_section(&build, (surroundings){0}, root, written);
    }
    /* Every config has this section, so that a missing model is noticed even without it. */
    if (!value_at(root, "runtime"))
        add_member(root, new_section(check, key_child(check->root, STR("runtime")), root));
    return root;
}
