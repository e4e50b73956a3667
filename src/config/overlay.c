#include "config/overlay.h"

#include "base/nearest.h"
#include "config/secrets.h"
#include "config/stray_keys.h"
#include "config/validate.h"
#include "findings/quote.h"

typedef struct {
    checker *check;
    variables *set;
    map by_name; /* of pointers into set->list */
    string_list known_names;
} builder;

static node *string_node(arena *memory, str text) {
    node *item = ARENA_NEW(memory, node, 1);
    *item = (node){.kind = NODE_STRING, .text = arena_copy(memory, text)};
    return item;
}

static node *list_node(arena *memory, str text) {
    node *list = ARENA_NEW(memory, node, 1), **link = &list->first;
    list->kind = NODE_ARRAY;
    for (str part; str_split(&text, ',', &part);) {
        part = str_trim(part);
        if (part.length) {
            *link = string_node(memory, part);
            link = &(*link)->next;
            list->count++;
        }
    }
    return list;
}

/* NULL, with a finding, if it does not parse. */
static node *json_node(checker *check, const surroundings *within, const value *item, str text) {
    document *parsed = document_parse(check->memory, NULL, text, FORMAT_JSON);
    if (parsed->root) {
        secrets_hide(check->memory, parsed, item->key);
        return parsed->root;
    }
    const rule_id id = parsed->fault.over_limit ? RULE_LIMIT_EXCEEDED : RULE_INVALID_VALUE;
    checker_reject(check, within, is_loose(within, item->key), value_finding(check->memory, id, item),
                   "%s is not JSON at its character %u. %s%s", within->from->place.variable,
                   source_locate(parsed->source, parsed->fault.offset).column, parsed->fault.message,
                   within->from->origin == MONOCFG_ORIGIN_DOTENV ? " In .env, put JSON in single quotes."
                                                                 : "");
    return NULL;
}

static bool takes_json(const key *row) {
    return row->types == TYPE_OBJECT || (row->types == TYPE_ARRAY && !key_is_list(row));
}

static void reveal_if_harmless(const builder *build, const variable *given) {
    const key *row = given->from.key;
    if (given->from.origin != MONOCFG_ORIGIN_DOTENV || given->from.hidden || row->secret || takes_json(row) ||
        find_credentials(given->text).data)
        return;
    span shown = given->from.place.span;
    /* With the space that sets it off from a comment, which stays hidden. */
    shown.end += build->set->dotenv->text.data[shown.end] == ' ';
    source_reveal(build->set->dotenv, shown);
}

/* Returns the variable's value, with `below` laid over it; or `below` alone if the variable sets nothing. */
static value *read_variable(const builder *build, variable *given, const value *section, value *below) {
    checker *check = build->check;
    const key *row = given->from.key;
    value *item = ARENA_NEW(check->memory, value, 1);
    *item = (value){.key = row, .from = &given->from, .parent = section->parent, .name = section->name};
    const surroundings within = {.from = &given->from};
    if (row->status != KEY_CURRENT) {
        item->node = string_node(check->memory, given->text);
        stray_key_report(check, &within, item);
        return below;
    }
    /* JSON hides its secrets one by one, and its own line ends are no accident. */
    given->from.hidden = !takes_json(row) && (given->from.hidden || secrets_in_url(row, given->text));
    reveal_if_harmless(build, given);
    item->node = takes_json(row)    ? json_node(check, &within, item, given->text)
                 : key_is_list(row) ? list_node(check->memory, given->text)
                                    : string_node(check->memory, given->text);
    if (item->node)
        validate_value(check, within, item, below);
    else
        item->state = VALUE_INVALID;
    return item->state == VALUE_INVALID && is_loose(&within, row) ? below : item;
}

static value *new_section(arena *memory, const key *row, value *parent) {
    value *section = ARENA_NEW(memory, value, 1);
    *section = (value){
        .key = row, .parent = parent, .name = str_from(row->name), .kind = NODE_OBJECT, .state = VALUE_VALID};
    return section;
}

static void add_member(value *section, value *member) {
    member->next = section->first;
    section->first = member;
}

static void fill_section(builder *build, value *section) {
    arena *memory = build->check->memory;
    FOR_EACH_KEY (row, section->key) {
        if (key_is_any(row) || (!row->variable && !(row->types & TYPE_OBJECT)))
            continue;
        value *inner = new_section(memory, row, section);
        if (row->types & TYPE_OBJECT)
            fill_section(build, inner);
        value *member = inner->first ? inner : NULL;
        variable *const *given = row->variable ? map_get(&build->by_name, str_from(row->variable)) : NULL;
        if (given) {
            (*given)->from.key = row;
            member = read_variable(build, *given, inner, member);
        }
        if (row->variable && row->status == KEY_CURRENT)
            LIST_PUSH(memory, &build->known_names, row->variable);
        if (member)
            add_member(section, member);
    }
}

static void report_unclaimed(const builder *build, const variable *given) {
    const str name = str_from(given->from.place.variable);
    finding draft = {.rule = RULE_IGNORED_VALUE, .place = given->from.place};
    draft.place.span = given->from.name_span;
    if (str_starts(name, STR(VARIABLE_PREFIX "LOCAL_PROVIDER"))) {
        findings_add(
            build->check->found, draft,
            "%s is an older way to declare providers, and was not read. Declare them under providers, or "
            "in MONO_AGENT_PROVIDERS_JSON.",
            quote(build->check->memory, name));
        return;
    }
    draft.rule = RULE_UNKNOWN_VARIABLE;
    draft.suggestion = nearest_among(name, build->known_names.items).best;
    if (draft.suggestion)
        findings_add(build->check->found, draft,
                     "%s is not a known variable, so it sets nothing. Mend its spelling.",
                     quote(build->check->memory, name));
}

value *overlay_build(checker *check, variables *set) {
    value *root = new_section(check->memory, check->root, NULL);
    if (set->list.count) {
        builder build = {.check = check, .set = set};
        for (size_t i = 0; i < set->list.count; i++)
            map_add(check->memory, &build.by_name, str_from(set->list.items[i]->from.place.variable),
                    &set->list.items[i]);
        fill_section(&build, root);
        LIST_PUSH(check->memory, &build.known_names, NULL);
        for (size_t i = 0; i < set->list.count; i++)
            if (!set->list.items[i]->from.key)
                report_unclaimed(&build, set->list.items[i]);
    }
    /* Every config has this section, so that a missing model is noticed even without it. */
    if (!value_member(root, "runtime"))
        add_member(root, new_section(check->memory, key_child(check->root, STR("runtime")), root));
    return root;
}
