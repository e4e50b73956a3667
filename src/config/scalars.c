#include "config/scalars.h"

#include "base/nearest.h"
#include "base/number.h"
#include "base/utf8.h"
#include "config/expectation.h"
#include "effort/model_ref.h"

#include <math.h>

static type_set types_of(node_kind kind) {
    static const type_set types[] = {[NODE_NULL] = TYPE_NULL,
                                     [NODE_BOOLEAN] = TYPE_BOOLEAN,
                                     [NODE_NUMBER] = TYPE_INTEGER | TYPE_NUMBER,
                                     [NODE_STRING] = TYPE_STRING,
                                     [NODE_ARRAY] = TYPE_ARRAY,
                                     [NODE_OBJECT] = TYPE_OBJECT};
    return types[kind];
}

/* Whatever a variable spells directly is text; what stands in its JSON is read as in a file. */
static bool reads_as_text(const surroundings *within, const value *item) {
    return (item->key->reading == READ_TEXT && !within->disabled) || within->from->key == item->key;
}

static void reject(checker *check, const surroundings *within, value *item, const char *const *choices) {
    finding draft = value_finding(check->memory, RULE_INVALID_VALUE, item);
    if (choices && item->kind == NODE_STRING && !value_is_secret(item)) {
        const nearest search = nearest_among(str_trim(item->text), choices);
        draft.suggestion = search.best;
        if (search.best && search.distance == 0 && choices == item->key->choices)
            draft.fix = (fix_intent){FIX_REPLACE, item->node, NULL};
    }
    const char *written = item->kind == NODE_ARRAY ? "that long" : value_quote(check->memory, item);
    checker_reject(check, within, is_loose(within, item->key), draft, "%s cannot be %s. Write %s.",
                   value_subject(check->memory, item), written, key_expectation(check->memory, item->key));
    item->state = VALUE_INVALID;
}

static void reject_type(checker *check, const surroundings *within, value *item) {
    checker_reject(
        check, within, is_loose(within, item->key), value_finding(check->memory, RULE_WRONG_TYPE, item),
        "%s cannot be %s. Write %s%s.", value_subject(check->memory, item), node_kind_name(item->kind),
        key_expectation(check->memory, item->key),
        item->kind == NODE_NULL && item->name.data && !item->key->required ? ", or leave it out" : "");
    item->state = VALUE_INVALID;
}

/* Turns a string into the boolean or number that it spells. */
static void read_spelling(checker *check, const surroundings *within, value *item) {
    static const char *const booleans[] = {"false", "true", NULL};
    const type_set types = item->key->types;
    const str text = item->text;
    size_t truth;
    if ((types & TYPE_BOOLEAN) && str_among(text, booleans, &truth)) {
        item->kind = NODE_BOOLEAN;
        item->truth = truth;
    } else if (((types & TYPE_INTEGER) && number_digits(text) == text.length) ||
               ((types & TYPE_NUMBER) && number_is_decimal(text))) {
        item->kind = NODE_NUMBER;
        item->number = number_parse(check->memory, text.data);
    } else {
        reject(check, within, item, types & TYPE_BOOLEAN ? booleans : NULL);
    }
}

static void read_text(checker *check, const surroundings *within, value *item) {
    const str trimmed = str_trim(item->text);
    if (trimmed.length < item->text.length)
        item->text = arena_copy(check->memory, trimmed);
    if (trimmed.length == 0)
        item->state = VALUE_UNSET;
    else if (!(item->key->types & TYPE_STRING))
        read_spelling(check, within, item);
}

static void check_model(checker *check, const surroundings *within, value *item) {
    model_ref ref;
    const ref_problem problem = model_ref_parse(item->text, &ref);
    if (problem == REF_VALID)
        return;
    finding draft = value_finding(check->memory, RULE_INVALID_MODEL, item);
    const bool secret = value_is_secret(item);
    if (!secret && model_ref_modernise(check->memory, item->text))
        draft.fix = (fix_intent){FIX_REPLACE, item->node, NULL};
    finding *made = checker_reject(check, within, is_loose(within, item->key), draft, "%s cannot be %s. %s",
                                   value_subject(check->memory, item), value_quote(check->memory, item),
                                   model_ref_advice(problem));
    if (!secret)
        LIST_PUSH(check->memory, &check->bad_references, ((bad_reference){made, item}));
    item->state = VALUE_INVALID;
}

static bool within_bounds(const key *row, double measure) {
    return !row->bounded || (measure >= row->least && measure <= row->most);
}

static bool meets_constraints(arena *memory, const value *item) {
    const key *row = item->key;
    switch (item->kind) {
    case NODE_STRING:
        return row->choices ? str_among(item->text, row->choices, NULL)
                            : !row->bounded || within_bounds(row, (double)utf8_count(item->text));
    case NODE_NUMBER:
        return (row->types & TYPE_NUMBER ? isfinite(item->number) : number_is_whole(item->number)) &&
               within_bounds(row, item->number) &&
               (!row->choices || str_among(str_from(number_text(memory, item->number)), row->choices, NULL));
    case NODE_ARRAY:
        return within_bounds(row, (double)item->node->count);
    default:
        return true;
    }
}

/* Later releases write a model as an object that wraps the reference. */
static void unwrap_model(checker *check, value *item) {
    const node *inner = node_member(item->node, "model");
    if (!inner)
        return;
    findings_add(check->found, value_name_finding(check->memory, RULE_NEWER_KEY, item),
                 "%s is an object, which only later releases read; mono-agent 0.22 refuses to start on it. "
                 "For 0.22, write the model as a string.",
                 value_subject(check->memory, item));
    item->node = inner;
}

void scalar_read(checker *check, const surroundings *within, value *item) {
    const key *row = item->key;
    if (row->model && !(row->types & TYPE_OBJECT))
        unwrap_model(check, item);
    const node *written = item->node;
    item->state = VALUE_VALID;
    item->kind = written->kind;
    if (written->kind == NODE_STRING)
        item->text = written->text;
    else if (written->kind == NODE_NUMBER)
        item->number = written->number;
    else if (written->kind == NODE_BOOLEAN)
        item->truth = written->truth;

    const bool spellable = row->types & (TYPE_STRING | TYPE_INTEGER | TYPE_NUMBER | TYPE_BOOLEAN);
    if (item->kind == NODE_STRING && spellable && reads_as_text(within, item))
        read_text(check, within, item);
    else if (!(row->types & types_of(item->kind)))
        reject_type(check, within, item);
    if (item->state != VALUE_VALID)
        return;
    if (row->model && item->kind == NODE_STRING)
        check_model(check, within, item);
    else if (!meets_constraints(check->memory, item))
        reject(check, within, item, row->choices);
}
