#include "fix/edits.h"

#include "base/json_writer.h"

typedef struct {
    arena *memory;
    const char *text;
    document_format format;
    edit_list edits;
} planner;

static void add(planner *plan, uint32_t start, uint32_t end, str text) {
    LIST_PUSH(plan->memory, &plan->edits, ((edit){{start, end}, text}));
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

static bool is_space(char c) {
    return is_blank(c) || is_line_end(c);
}

static uint32_t skip_forward(const planner *plan, uint32_t at, bool (*skips)(char)) {
    while (skips(plan->text[at]))
        at++;
    return at;
}

static uint32_t skip_back(const planner *plan, uint32_t at, bool (*skips)(char)) {
    while (at > 0 && skips(plan->text[at - 1]))
        at--;
    return at;
}

/* Changes a string within its quotes, if it has any. The search runs backwards, past a YAML anchor or tag. */
static void replace_string(planner *plan, span within, str old, const char *replacement) {
    old = str_trim(old);
    const str written = {plan->text + within.start, within.end - within.start};
    const bool escaped = str_starts(written, STR("\"")) && str_find(written, '\\') < written.length;
    if (escaped) {
        buffer quoted = {.memory = plan->memory};
        json_string(&(json_writer){.out = &quoted}, NULL, replacement);
        add(plan, within.start, within.end, buffer_view(&quoted));
        return;
    }
    const uint32_t length = (uint32_t)old.length;
    uint32_t end = skip_back(plan, within.end, is_space);
    if (end > within.start && (plan->text[end - 1] == '"' || plan->text[end - 1] == '\''))
        end = skip_back(plan, end - 1, is_space);
    if (end >= within.start + length && str_equal((str){plan->text + end - length, length}, old))
        add(plan, end - length, end, str_from(replacement));
}

/* Between braces, a member goes with one of the commas beside it. */
static void delete_in_braces(planner *plan, const node *member) {
    const uint32_t start = member->name_span.start, end = member->span.end;
    const uint32_t before = skip_back(plan, start, is_space), after = skip_forward(plan, end, is_space);
    /* In YAML, a comma on an earlier line may be part of a comment; and a trailing one does no harm. */
    const bool own_comma = plan->format == FORMAT_JSON || before == skip_back(plan, start, is_blank);
    const uint32_t next = plan->text[after] == ',' ? skip_forward(plan, after + 1, is_space) : 0;
    /* A comment needs the space before it. */
    if (next)
        add(plan, start, plan->text[next] == '#' ? after + 1 : next, STR(""));
    else if (plan->text[after] == '}')
        add(plan, own_comma ? before - (plan->text[before - 1] == ',') : start, end, STR(""));
}

static uint32_t past_line_end(const planner *plan, uint32_t at) {
    at += plan->text[at] == '\r';
    return at + (plan->text[at] == '\n');
}

/* In a YAML block its lines go, but a comment after it stays. */
static void delete_in_block(planner *plan, const node *member, const node *parent) {
    const uint32_t start = member->name_span.start, line = skip_back(plan, start, is_blank);
    const uint32_t end = skip_back(plan, member->span.end, is_space);
    const uint32_t after = skip_forward(plan, end, is_blank);
    if (line > 0 && !is_line_end(plan->text[line - 1]))
        return;
    if (parent->count == 1)
        add(plan, start, end, STR("{}"));
    else if (plan->text[after] == '#')
        add(plan, start, after, STR(""));
    else
        add(plan, line, past_line_end(plan, after), STR(""));
    /* Two deletions at once could leave the mapping with nothing, which is null. So this one claims the rest
     * of it, and the other waits for the next round. */
    if (parent->span.end > plan->edits.items[0].span.end)
        add(plan, parent->span.end, parent->span.end, STR(""));
}

static void wrap_models(planner *plan, const node *list, const char *new_name) {
    replace_string(plan, list->name_span, list->name, new_name);
    FOR_EACH_CHILD (model, list) {
        add(plan, model->span.start, model->span.start, STR("{\"model\": "));
        add(plan, model->span.end, model->span.end, STR("}"));
    }
}

static bool holds_repeated(const node *item) {
    if (!item->repeated && node_is_container(item))
        FOR_EACH_CHILD (child, item)
            if (holds_repeated(child))
                return true;
    return item->repeated;
}

static edit_list plan_fix(arena *memory, const document *parsed, const finding *item) {
    planner plan = {memory, parsed->source->text.data, parsed->format, {0}};
    const node *subject = item->fix.subject, *parent = item->fix.parent;
    if ((item->fix.kind == FIX_DELETE || item->fix.kind == FIX_REPLACE) && holds_repeated(subject))
        return plan.edits;
    switch (item->fix.kind) {
    case FIX_DROP_BOM:
        add(&plan, 0, parsed->source->start, STR(""));
        break;
    case FIX_RENAME:
        replace_string(&plan, subject->name_span, subject->name, item->suggestion);
        break;
    case FIX_REPLACE:
        replace_string(&plan, subject->span, subject->text, item->suggestion);
        break;
    case FIX_DELETE:
        if (parent->block)
            delete_in_block(&plan, subject, parent);
        else
            delete_in_braces(&plan, subject);
        break;
    case FIX_MODELS_TO_LIST:
        wrap_models(&plan, subject, item->suggestion);
        break;
    case FIX_NONE:
        break;
    }
    return plan.edits;
}

void edits_plan(findings *found, const document *parsed) {
    for (size_t i = 0; i < found->list.count; i++)
        found->list.items[i]->edits = plan_fix(found->memory, parsed, found->list.items[i]);
}
