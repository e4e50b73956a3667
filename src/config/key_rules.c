#include "config/key_rules.h"

bool value_is_filled(const value *item) {
    if (!item || item->state != VALUE_VALID)
        return false;
    if (item->kind == NODE_STRING)
        return str_trim(item->text).length > 0;
    return item->kind != NODE_NULL && (item->kind != NODE_ARRAY || item->count > 0);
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

static bool holds(const checker *check, const value *object, const char *path, const condition *asked) {
    const value *written = value_at(object, path);
    if (value_is_invalid(written) || (!written && !checker_lacks(check, object, path)))
        return false;
    if (asked->kind == WHEN_SET || asked->kind == WHEN_UNSET)
        return value_is_filled(written) == (asked->kind == WHEN_SET);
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

void key_rules_check(monocfg *config, const checker *check, const value *object, const key_rule *rows,
                     size_t count) {
    if (!value_has_kind(object, NODE_OBJECT))
        return;
    for (const key_rule *row = rows; row < rows + count; row++) {
        if (!release_in(config->release, row->releases) || !all_hold(config, check, object, row))
            continue;
        const finding draft = finding_below(&config->memory, row->rule, object, row->when[0].path);
        outcome_report(config, row->outcome, draft, row->advice, "%s %s", draft.path, row->problem);
    }
}
