/* Walks a document along its key table, and builds the tree of the values in force. */
#include "config/validate.h"

#include "config/other_releases.h"
#include "config/scalars.h"
#include "config/secrets.h"
#include "effort/catalog.h"

static value *new_child(checker *check, value *parent, const key *row, const node *written) {
    value *child = arena_alloc(check->memory, sizeof *child);
    *child = (value){.key = row,
                     .from = parent->from,
                     .node = written,
                     .parent = parent,
                     .name = written->name,
                     .release = check->release};
    return child;
}

static void append(value ***link, value *parent, value *child) {
    child->parent = parent;
    child->next = NULL;
    **link = child;
    *link = &child->next;
}

/* Only choices are held to this, so few items come before the first repeat. */
static void check_unique(checker *check, const surroundings *within, value *item) {
    FOR_EACH_CHILD (earlier, item->parent) {
        if (value_equal(earlier, item)) {
            checker_reject(check, within, FAULT_REFUSED,
                           value_finding(check->memory, RULE_INVALID_VALUE, item),
                           "%s repeats %s, and mono-agent refuses to start on that. Keep one of them.",
                           value_subject(check->memory, item), value_quote(check->memory, item));
            item->state = VALUE_UNSET;
            return;
        }
    }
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
        if (array->key->unique && item->state == VALUE_VALID)
            check_unique(check, within, item);
        /* A bad choice is left out too, which keeps the search for a repeat short. */
        if (item->state == VALUE_VALID || (item->state == VALUE_INVALID && !array->key->unique)) {
            append(&link, array, item);
            array->count++;
        }
    }
}

static void note_missing_members(checker *check, const surroundings *within, const value *object) {
    FOR_EACH_KEY (row, object->key) {
        if (row->required && release_in(check->release, row->releases) && !value_at(object, row->name)) {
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
    const char *name = key_variable(row, check->release);
    const fault_effect effect = checker_effect(&missing->within, row, false);
    checker_reject(check, &missing->within, effect, draft, "%s is required. Set it%s to %s.", draft.path,
                   name ? arena_format(check->memory, ", or %s,", name) : "",
                   key_expectation(check->memory, row));
    if (effect == FAULT_STOPS_CHANNEL)
        checker_note_explained(check, draft.path);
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

/* A channel lays each of its variables over the file as it stands, so a blank one leaves the key unset. */
static const variable *erasing_variable(const checker *check, const key *row) {
    if (!row->channel || !check->variables || row->reading == READ_EXACT || key_takes_json(row))
        return NULL;
    const variable *given = variables_find(check->variables, str_from(row->variable));
    return given && given->text.length == 0 ? given : NULL;
}

static void validate_erased(checker *check, surroundings within, value *erased, const variable *blank) {
    within.shadowed_by = erased->key->variable;
    validate_value(check, within, erased, NULL);
    const value fallback = value_default(erased->key);
    if (erased->state != VALUE_VALID || value_equal(erased, &fallback))
        return;
    finding draft = {
        .rule = RULE_IGNORED_VALUE, .place = blank->from.place, .path = value_path(check->memory, erased)};
    draft.place.span = blank->from.name_span;
    findings_add(
        check->found, draft,
        "%s is set but blank, so mono-agent drops the file's %s. Remove the variable to use the file.",
        erased->key->variable, draft.path);
}

/* `providers.piNativ` is a mistyped key, not a provider. */
static bool is_mistyped_sibling(const checker *check, const key *section, const key *row,
                                const node *written) {
    return key_is_any(row) && !node_member(written, "type") &&
           key_nearest_child(section, written->name, check->release) && !catalog_has_provider(written->name);
}

/* Returns the value that stands for the member, or NULL. */
static value *validate_member(checker *check, surroundings within, value *object, const node *written,
                              value *overlay) {
    const key *row = key_child_in(object->key, written->name, check->release);
    if (row && is_mistyped_sibling(check, object->key, row, written))
        row = NULL;
    value *member = new_child(check, object, row, written);
    if (!row || row->status != KEY_CURRENT) {
        within.repeated |= written->repeated || written->doubled;
        stray_key_report(check, &within, member);
        return NULL;
    }
    const bool changed = row->releases.since || row->releases.gone;
    within.versioned = changed ? new_child(check, object, row, written) : NULL;
    value *over = take_overlay(overlay, row);
    if (over && over->from) {
        validate_hidden(check, within, member, over);
        return over;
    }
    const variable *blank = erasing_variable(check, row);
    if (blank) {
        validate_erased(check, within, member, blank);
        return NULL;
    }
    validate_value(check, within, member, over);
    return member->state == VALUE_UNSET ? over : member;
}

static void validate_members(checker *check, const surroundings *within, value *object, value *overlay) {
    value **link = &object->first;
    FOR_EACH_CHILD (written, object->node) {
        value *member = validate_member(check, *within, object, written, overlay);
        if (member)
            append(&link, object, member);
    }
    for (value *member = overlay ? overlay->first : NULL, *next; member; member = next) {
        next = member->next;
        append(&link, object, member);
        if (!member->from)
            note_missing_members(check, within, member);
    }
    note_missing_members(check, within, object);
}

/* Later releases let a model be an object that wraps the reference. An earlier one reports that, and still
 * reads the reference. */
static void unwrap_newer_model(checker *check, value *item) {
    const node *inner = node_member(item->node, "model");
    const key *newest = key_child_in(item->parent->key, item->name, RELEASE_NEWEST);
    if (!inner || !(newest->types & TYPE_OBJECT))
        return;
    other_releases_report_newer(check, item, newest->releases.since, "is an object, a form",
                                "Write the model as a string");
    item->node = inner;
}

/* So that every reader finds the reference in one place, the object becomes it, and keeps its members. */
static void unwrap_model(value *item) {
    const value *inner = value_at(item, "model");
    item->state = inner->state;
    if (value_text(inner).data) {
        item->kind = NODE_STRING;
        item->text = inner->text;
        item->node = inner->node;
    }
}

void validate_value(checker *check, surroundings within, value *item, value *overlay) {
    const key *row = item->key;
    within = checker_enter(check, within, row, item->node);
    if (row->model && !(row->types & TYPE_OBJECT) && item->parent)
        unwrap_newer_model(check, item);
    scalar_read(check, &within, item);
    if (value_text(item).data && within.from->origin == MONOCFG_ORIGIN_FILE && secrets_need_advice(item))
        LIST_PUSH(check->memory, &check->secrets, item);
    /* The parts of a string cannot be edited one by one. */
    within.repeated |= item->is_split;
    if (item->kind == NODE_ARRAY && (row->types & TYPE_ARRAY)) {
        validate_items(check, &within, item);
    } else if (value_has_kind(item, NODE_OBJECT)) {
        validate_members(check, &within, item, overlay);
        if (row->model && !key_is_item(row) && value_at(item, "model"))
            unwrap_model(item);
    } else if (overlay) {
        item->first = overlay->first;
    }
}

value *validate_document(checker *check, const document *parsed, value *overlay) {
    layer *file = ARENA_NEW(check->memory, layer, 1);
    *file = (layer){.origin = MONOCFG_ORIGIN_FILE,
                    .place = {.file = parsed->source->name ? parsed->source : NULL}};
    value *root = ARENA_NEW(check->memory, value, 1);
    *root = (value){.key = check->root, .from = file, .node = parsed->root, .release = check->release};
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
