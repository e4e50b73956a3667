#include "config/validate.h"

#include "config/expectation.h"
#include "config/scalars.h"
#include "config/stray_keys.h"
#include "effort/catalog.h"

static value *new_child(checker *check, value *parent, const key *row, const node *written) {
    value *child = arena_alloc(check->memory, sizeof *child);
    *child =
        (value){.key = row, .from = parent->from, .node = written, .parent = parent, .name = written->name};
    return child;
}

static void append(value ***link, value *parent, value *child) {
    child->parent = parent;
    child->next = NULL;
    **link = child;
    *link = &child->next;
}

/* Whether the value takes its place in the tree. */
static bool is_kept(checker *check, const surroundings *within, const value *item) {
    if (item->state != VALUE_INVALID || !is_loose(within, item->key))
        return item->state != VALUE_UNSET;
    checker_excuse(check, value_path(check->memory, item));
    return false;
}

static void validate_items(checker *check, const surroundings *within, value *array) {
    value **link = &array->first;
    uint32_t index = 0;
    array->count = 0;
    FOR_EACH_CHILD (written, array->node) {
        value *item = new_child(check, array, array->key->children, written);
        item->name = (str){0};
        item->index = index++;
        validate_value(check, *within, item, NULL);
        if (is_kept(check, within, item)) {
            append(&link, array, item);
            array->count++;
        }
    }
}

static void note_missing_members(checker *check, const surroundings *within, const value *object) {
    FOR_EACH_KEY (row, object->key) {
        if (row->required && !value_member(object, row->name)) {
            LIST_PUSH(check->memory, &check->missing, ((missing_key){object, row, *within}));
            check->rejections++;
        }
    }
}

static void report_missing(checker *check, const missing_key *missing) {
    const key *row = missing->key;
    if (!checker_lacks(check, missing->object, row->name))
        return;
    /* Only runtime.model is required and has a variable. Without it nothing can be resolved. */
    const finding draft = {.rule = RULE_MISSING_KEY,
                           .locked = row->variable && !check->files_only,
                           .place = value_name_place(missing->object),
                           .path = value_member_path(check->memory, missing->object, row->name)};
    const char *other_way = row->variable ? arena_format(check->memory, ", or %s,", row->variable) : "";
    checker_reject(check, &missing->within, is_loose(&missing->within, row), draft,
                   "%s is required. Set it%s to %s.", draft.path, other_way,
                   key_expectation(check->memory, row));
}

/* Takes the overlay's member for that key out of it. */
static value *take_overlay(value *overlay, const key *row) {
    for (value **link = overlay ? &overlay->first : NULL; link && *link; link = &(*link)->next) {
        value *member = *link;
        if (member->key == row) {
            *link = member->next;
            return member;
        }
    }
    return NULL;
}

/* Checks a member that a variable replaces, so that its faults are not forgotten. */
static void validate_hidden(checker *check, surroundings within, value *hidden, const value *winner) {
    const size_t rejections = check->rejections;
    if (winner->state == VALUE_VALID)
        within.shadowed_by = winner->from->place.variable;
    validate_value(check, within, hidden, NULL);
    if (within.shadowed_by && within.from->origin == MONOCFG_ORIGIN_FILE && hidden->state == VALUE_VALID &&
        check->rejections == rejections && !value_equal(hidden, winner))
        findings_add(check->found, value_finding(check->memory, RULE_ENV_OVERRIDE, winner),
                     "%s hides the file's %s, which is %s. Unset it to use the file.", within.shadowed_by,
                     value_path(check->memory, hidden),
                     node_is_container(hidden->node) ? "different" : value_quote(check->memory, hidden));
}

/* `providers.piNativ` is a mistyped key, not a provider. */
static bool is_mistyped_sibling(const key *section, const key *row, const node *written) {
    return key_is_any(row) && !node_member(written, "type") && key_nearest_child(section, written->name) &&
           !catalog_has_provider(written->name);
}

/* Returns the value that stands for the member, or NULL. */
static value *validate_member(checker *check, surroundings within, value *object, const node *written,
                              value *overlay) {
    const key *row = key_child(object->key, written->name);
    if (row && is_mistyped_sibling(object->key, row, written))
        row = NULL;
    value *member = new_child(check, object, row, written);
    if (!row || row->status != KEY_CURRENT) {
        within.repeated |= written->repeated || written->doubled;
        stray_key_report(check, &within, member);
        return NULL;
    }
    value *over = take_overlay(overlay, row);
    if (over && over->from) {
        validate_hidden(check, within, member, over);
        return over;
    }
    validate_value(check, within, member, over);
    return is_kept(check, &within, member) ? member : over;
}

static void validate_members(checker *check, surroundings within, value *object, value *overlay) {
    const node *enabled = object->key->switchable ? node_member(object->node, "enabled") : NULL;
    within.disabled |= enabled && enabled->kind == NODE_BOOLEAN && !enabled->truth;
    value **link = &object->first;
    FOR_EACH_CHILD (written, object->node) {
        value *member = validate_member(check, within, object, written, overlay);
        if (member)
            append(&link, object, member);
    }
    for (value *member = overlay ? overlay->first : NULL, *next; member; member = next) {
        next = member->next;
        append(&link, object, member);
        if (!member->from)
            note_missing_members(check, &within, member);
    }
    note_missing_members(check, &within, object);
}

void validate_value(checker *check, surroundings within, value *item, value *overlay) {
    within.repeated |= item->node->repeated;
    scalar_read(check, &within, item);
    if (value_text(item).data && within.from->origin == MONOCFG_ORIGIN_FILE && value_is_secret(item))
        LIST_PUSH(check->memory, &check->secrets, item);
    if (item->kind == NODE_ARRAY && (item->key->types & TYPE_ARRAY))
        validate_items(check, &within, item);
    else if (value_has_kind(item, NODE_OBJECT))
        validate_members(check, within, item, overlay);
    else if (overlay)
        item->first = overlay->first;
}

value *validate_document(checker *check, const document *parsed, value *overlay) {
    layer *file = ARENA_NEW(check->memory, layer, 1);
    *file = (layer){.origin = MONOCFG_ORIGIN_FILE,
                    .place = {.file = parsed->source->name ? parsed->source : NULL}};
    value *root = ARENA_NEW(check->memory, value, 1);
    *root = (value){.key = check->root, .from = file, .node = parsed->root};
    validate_value(check, (surroundings){.from = file}, root, overlay);
    /* Only now, since a misplaced key anywhere in the file may explain one. */
    for (size_t i = 0; i < check->missing.count; i++)
        report_missing(check, &check->missing.items[i]);
    return root;
}

const value *validate_own_file(findings *found, const char *name, str text, const key *root) {
    checker check = {.memory = found->memory, .found = found, .root = root};
    document *parsed = document_parse(found->memory, name, text, FORMAT_YAML);
    if (!checker_accept_document(&check, parsed))
        return NULL;
    const value *values = validate_document(&check, parsed, NULL);
    return findings_have_errors(found) ? NULL : values;
}
