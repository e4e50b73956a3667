/* Reads one value by its key's row: its type, its spelling and its bounds. */
#include "config/scalars.h"

#include "base/nearest.h"
#include "base/number.h"
#include "base/utf8.h"
#include "config/other_releases.h"
#include "effort/model_ref.h"
#include "findings/quote.h"

#include <math.h>

static const char *bounds_text(arena *memory, const key *row) {
    if (!row->bounded)
        return "";
    const char *least = number_text(memory, row->least), *most = number_text(memory, row->most);
    if (row->types & (TYPE_INTEGER | TYPE_NUMBER)) {
        if (isinf(row->most))
            return arena_format(memory, " of at least %s", least);
        return arena_format(memory, " from %s to %s%s", least, most, row->or_zero ? ", or 0" : "");
    }
    if (isinf(row->most))
        return " that is not empty";
    if (row->types & TYPE_ARRAY)
        return arena_format(memory, " of at most %s item%s", most, row->most == 1 ? "" : "s");
    return arena_format(memory, " of %s to %s %s", least, most, row->in_bytes ? "bytes" : "characters");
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
    if (row->choices && row->bounded)
        return arena_format(memory, "an integer%s, or %s", bounds_text(memory, row),
                            quote(memory, str_from(row->choices[0])));
    if (row->choices)
        return list_choices(memory, row->choices);
    if (row->unique)
        return arena_format(memory, "one or more of %s", list_choices(memory, row->children->choices));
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

static void reject_as(checker *check, const surroundings *within, value *item, finding draft,
                      const char *written, bool misshapen) {
    const bool skipped = item->kind == NODE_NULL && item->key->skips_null;
    const fault_effect effect = skipped ? FAULT_SKIPPED : checker_effect(within, item->key, misshapen);
    const bool may_go = item->kind == NODE_NULL && item->name.data && !item->key->required;
    const char *elsewhere = other_releases_hint(check, within, &draft);
    checker_reject(check, within, effect, draft, "%s cannot be %s. Write %s%s.%s",
                   value_subject(check->memory, item), written, key_expectation(check->memory, item->key),
                   may_go ? ", or leave it out" : "", elsewhere);
    checker_discard(check, item, effect);
}

static void reject(checker *check, const surroundings *within, value *item, const char *const *choices) {
    finding draft = value_finding(check->memory, RULE_INVALID_VALUE, item);
    if (choices && item->kind == NODE_STRING && !value_is_secret(item)) {
        const nearest search = nearest_among(str_trim(item->text), choices);
        draft.suggestion = search.best;
        if (search.best && search.distance == 0 && choices == item->key->choices)
            draft.fix = (fix_intent){.kind = FIX_REPLACE, .subject = item->node};
    }
    const char *written = value_quote(check->memory, item);
    if (item->kind == NODE_ARRAY)
        written = item->node->count ? "that long" : "empty";
    reject_as(check, within, item, draft, written, item->kind == NODE_STRING && item->text.length == 0);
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

static void trim(arena *memory, value *item) {
    const str trimmed = str_trim(item->text);
    if (trimmed.length < item->text.length)
        item->text = arena_copy(memory, trimmed);
}

node *scalar_split(arena *memory, const node *string) {
    node *list = ARENA_NEW(memory, node, 1), **link = &list->first;
    *list = *string;
    list->kind = NODE_ARRAY;
    list->first = NULL;
    list->count = 0;
    for (str rest = string->text, part; str_split(&rest, ',', &part);) {
        part = str_trim(part);
        if (part.length) {
            node *item = *link = ARENA_NEW(memory, node, 1);
            *item = *string;
            item->next = NULL;
            item->name = (str){0};
            item->text = arena_copy(memory, part);
            link = &item->next;
            list->count++;
        }
    }
    return list;
}

static void read_text(checker *check, const surroundings *within, value *item) {
    trim(check->memory, item);
    if (item->text.length == 0) {
        item->state = VALUE_UNSET;
    } else if (key_is_list(item->key)) {
        item->node = scalar_split(check->memory, item->node);
        item->kind = NODE_ARRAY;
        item->is_split = true;
    } else if (!(item->key->types & TYPE_STRING)) {
        read_spelling(check, within, item);
    }
}

static void check_model(checker *check, const surroundings *within, value *item) {
    model_ref ref;
    const ref_problem problem = model_ref_parse(item->text, &ref);
    if (problem == REF_VALID)
        return;
    finding draft = value_finding(check->memory, RULE_INVALID_MODEL, item);
    const bool secret = value_is_secret(item);
    if (!secret && model_ref_modernise(check->memory, item->text))
        draft.fix = (fix_intent){.kind = FIX_REPLACE, .subject = item->node};
    const fault_effect effect = checker_effect(within, item->key, false);
    finding *made = checker_reject(check, within, effect, draft, "%s cannot be %s. %s",
                                   value_subject(check->memory, item), value_quote(check->memory, item),
                                   model_ref_advice(problem));
    if (!secret)
        LIST_PUSH(check->memory, &check->bad_references, ((bad_reference){made, item}));
    checker_discard(check, item, effect);
}

static void check_not_renamed(checker *check, const surroundings *within, value *item) {
    for (const char *const *pair = item->key->renamed; *pair; pair += 2) {
        if (!str_is(item->text, pair[0]))
            continue;
        finding draft = value_finding(check->memory, RULE_INVALID_VALUE, item);
        draft.suggestion = pair[1];
        check->misfits++;
        checker_reject(check, within, FAULT_REFUSED, draft,
                       "%s cannot be \"%s\": mono-agent %s renamed that, and refuses to start with the old "
                       "name.",
                       value_subject(check->memory, item), pair[0], RELEASES[item->key->releases.since].name);
        checker_discard(check, item, FAULT_REFUSED);
    }
}

static bool within_bounds(const key *row, double measure) {
    return !row->bounded || (measure >= row->least && measure <= row->most) || (row->or_zero && measure == 0);
}

static bool string_fits(const key *row, str text) {
    if (row->choices)
        return str_among(text, row->choices, NULL);
    return !row->bounded ||
           within_bounds(row, (double)(row->in_bytes ? str_trim(text).length : utf8_count(text)));
}

static bool number_fits(arena *memory, const key *row, double number) {
    if (row->choices && !(row->types & TYPE_STRING))
        return str_among(str_from(number_text(memory, number)), row->choices, NULL);
    return (row->types & TYPE_NUMBER ? isfinite(number) : number_is_whole(number)) &&
           within_bounds(row, number);
}

static bool meets_constraints(arena *memory, const value *item) {
    switch (item->kind) {
    case NODE_STRING:
        return string_fits(item->key, item->text);
    case NODE_NUMBER:
        return number_fits(memory, item->key, item->number);
    case NODE_ARRAY:
        return within_bounds(item->key, (double)item->node->count);
    default:
        return true;
    }
}

static void copy_scalar(value *item) {
    const node *written = item->node;
    item->state = VALUE_VALID;
    item->kind = written->kind;
    if (written->kind == NODE_STRING)
        item->text = written->text;
    else if (written->kind == NODE_NUMBER)
        item->number = written->number;
    else if (written->kind == NODE_BOOLEAN)
        item->truth = written->truth;
}

/* Whether the release takes a number or boolean for this key's string, and a string for its list. */
static bool is_coerced(const checker *check, const surroundings *within, const key *row) {
    return RELEASES[check->release].coerces && row->reading == READ_TEXT && !within->section &&
           !key_is_item(row);
}

static void spell_out(arena *memory, value *item) {
    if (item->kind == NODE_BOOLEAN)
        item->text = str_from(item->truth ? "true" : "false");
    else
        item->text = str_from(number_text(memory, item->number));
    item->kind = NODE_STRING;
}

/* Whatever a variable spells directly is text; what stands in its JSON is read as in a file. */
static bool reads_as_text(const checker *check, const surroundings *within, const key *row) {
    if (row->types & (TYPE_STRING | TYPE_INTEGER | TYPE_NUMBER | TYPE_BOOLEAN))
        return row->reading == READ_TEXT || within->from->key == row;
    return key_is_list(row) && is_coerced(check, within, row);
}

/* Leaves the item with a kind that its key allows, or unset, or rejected. */
static void read_kind(checker *check, const surroundings *within, value *item) {
    const key *row = item->key;
    const bool is_scalar = item->kind == NODE_NUMBER || item->kind == NODE_BOOLEAN;
    if (is_scalar && (row->types & TYPE_STRING) && !key_is_list(row) && is_coerced(check, within, row))
        spell_out(check->memory, item);
    if (item->kind == NODE_STRING && reads_as_text(check, within, row)) {
        read_text(check, within, item);
    } else if (!key_allows(row, item->kind)) {
        reject_as(check, within, item, value_finding(check->memory, RULE_WRONG_TYPE, item),
                  node_kind_name(item->kind), true);
    } else if (item->kind == NODE_STRING && within->section && row->reading == READ_LOOSE) {
        /* The channels trim their strings. */
        trim(check->memory, item);
        if (item->text.length == 0 && !row->bounded)
            item->state = VALUE_UNSET;
    }
}

void scalar_read(checker *check, const surroundings *within, value *item) {
    const key *row = item->key;
    copy_scalar(item);
    read_kind(check, within, item);
    if (item->state != VALUE_VALID)
        return;
    if (row->model && item->kind == NODE_STRING)
        check_model(check, within, item);
    else if (row->renamed)
        check_not_renamed(check, within, item);
    else if (!meets_constraints(check->memory, item))
        reject(check, within, item, row->choices);
}
