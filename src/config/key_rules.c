#include "config/key_rules.h"

bool value_is_filled(const value *item) {
    if (!item || item->state != VALUE_VALID)
        return false;
    if (item->kind == NODE_STRING)
        return str_trim(item->text).length > 0;
    if (item->kind != NODE_ARRAY && item->kind != NODE_OBJECT)
        return item->kind != NODE_NULL;
    FOR_EACH_VALUE (child, item)
        if (value_is_invalid(child) || value_is_filled(child))
            return true;
    return false;
}

str text_in_force(const value *object, const char *path) {
    return str_trim(value_text_in_force(object, path));
}

static const value *value_below(const value *object, const char *path) {
    return path[0] ? value_at(object, path) : object;
}

finding finding_below(arena *memory, rule_id id, const value *object, const char *path) {
    const value *nearest_value = object, *found = NULL;
    for (str rest = str_from(path), name; str_split(&rest, '.', &name); nearest_value = found) {
        found = value_member_named(nearest_value, name);
        if (!found)
            break;
    }
    return (finding){.rule = id,
                     .path = value_member_path(memory, object, path),
                     .place = found ? value_place(found) : value_name_place(nearest_value)};
}

finding *value_report(monocfg *config, rule_id id, outcome result, const value *item, const char *problem,
                      const char *advice) {
    arena *memory = &config->memory;
    return outcome_report(config, result, value_finding(memory, id, item), advice, "%s is %s, which %s",
                          value_subject(memory, item), value_quote(memory, item), problem);
}

static bool holds(const checker *check, const value *object, const char *path, const condition *asked) {
    const value *written = value_below(object, path);
    if (value_is_invalid(written))
        return false;
    /* A value that was skipped with only a warning is really unset, and what follows from that counts. */
    if (!written && findings_have_errors(check->found) && !checker_lacks(check, object, path))
        return false;
    if (asked->kind == WHEN_SET || asked->kind == WHEN_UNSET)
        return value_is_filled(written) == (asked->kind == WHEN_SET);
    if (asked->kind == WHEN_FAILS)
        return value_is_filled(written) && !asked->test(written);
    const value item = written ? *written : value_in_force(object, path);
    if (asked->kind == WHEN_ON || asked->kind == WHEN_OFF)
        return value_is_boolean(&item, true) == (asked->kind == WHEN_ON);
    if (asked->kind == WHEN_TEST)
        return item.state == VALUE_VALID && asked->test(&item);
    return str_is(value_text(&item), asked->text) == (asked->kind == WHEN_IS);
}

static bool all_hold(const monocfg *config, const checker *check, const value *object, const key_rule *row) {
    for (const condition *asked = row->when; asked < row->when + MOST_CONDITIONS && asked->path; asked++) {
        const bool from_root = asked->path[0] == '/';
        if (!holds(check, from_root ? config->root : object, asked->path + from_root, asked))
            return false;
    }
    return true;
}

static void report(monocfg *config, const value *object, const key_rule *row) {
    arena *memory = &config->memory;
    const value *item = value_below(object, row->when[0].path);
    if (row->when[0].kind == WHEN_FAILS) {
        value_report(config, row->rule, row->outcome, item, row->problem, row->advice);
        return;
    }
    const finding draft = item ? value_finding(memory, row->rule, item)
                               : finding_below(memory, row->rule, object, row->when[0].path);
    outcome_report(config, row->outcome, draft, row->advice, "%s %s", draft.path, row->problem);
}

void key_rules_check(monocfg *config, const checker *check, const value *object, const key_rule *rows,
                     size_t count) {
    if (!object || object->state != VALUE_VALID)
        return;
    for (const key_rule *row = rows; row < rows + count; row++)
        if (release_in(config->release, row->releases) && all_hold(config, check, object, row))
            report(config, object, row);
}

void key_rules_check_each(monocfg *config, const checker *check, const value *list, const key_rule *rows,
                          size_t count) {
    FOR_EACH_VALUE (item, list)
        key_rules_check(config, check, item, rows, count);
}

void unique_rule_check(monocfg *config, const value *list, unique_rule wanted) {
    arena *memory = &config->memory;
    map seen = {0};
    FOR_EACH_VALUE (item, list) {
        const value *naming = wanted.member ? value_at(item, wanted.member) : item;
        if (!value_has_kind(naming, NODE_STRING) || !value_is_filled(naming))
            continue;
        str name = str_trim(naming->text);
        if (wanted.name_of)
            name = wanted.name_of(name);
        const value *earlier =
            map_add(memory, &seen, wanted.any_case ? lower_case(memory, name) : name, naming);
        if (earlier)
            value_report(config, wanted.rule, wanted.outcome, naming,
                         arena_format(memory, "repeats %s", value_path(memory, earlier)),
                         "Remove or rename one of them.");
    }
}

str lower_case(arena *memory, str text) {
    char *lower = arena_alloc(memory, text.length + 1);
    for (size_t i = 0; i < text.length; i++)
        lower[i] = ascii_lower(text.data[i]);
    lower[text.length] = '\0';
    return (str){lower, text.length};
}
