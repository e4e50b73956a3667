#include "fix/fixes.h"

#include "base/buffer.h"
#include "fix/survey.h"

#include <stdlib.h>

/* Rounds */

bool round_conflicts(const round_edits *taken, const edit *change) {
    return taken->reached &&
           memchr(taken->reached + change->reach.start, true, change->reach.end - change->reach.start);
}

void round_take(arena *memory, round_edits *taken, const edit *change) {
    if (!taken->reached)
        taken->reached = ARENA_NEW(memory, bool, change->file->text.length + 1);
    memset(taken->reached + change->reach.start, true, change->reach.end - change->reach.start);
    LIST_PUSH(memory, &taken->edits, *change);
}

static int compare_numbers(size_t a, size_t b) {
    return (a > b) - (a < b);
}

/* An insertion comes before a deletion that starts at the same place. */
static int compare_edits(const void *left, const void *right) {
    const edit *a = left, *b = right;
    const int order = compare_numbers(a->span.start, b->span.start);
    return order ? order : compare_numbers(a->span.end, b->span.end);
}

static void copy_part(buffer *text, uint32_t *origins, const fixed_text *before, span part) {
    for (uint32_t at = part.start; at < part.end; at++)
        origins[text->length + (at - part.start)] = before->origins ? before->origins[at] : at;
    buffer_put(text, str_slice(before->text, part.start, part.end));
}

fixed_text round_apply(arena *memory, round_edits *taken, const fixed_text *before) {
    if (taken->edits.count == 0)
        return *before;
    qsort(taken->edits.items, taken->edits.count, sizeof(edit), compare_edits);
    size_t longest = before->text.length;
    for (size_t i = 0; i < taken->edits.count; i++)
        longest += taken->edits.items[i].text.length;
    buffer text = {.memory = memory};
    buffer_reserve(&text, longest);
    uint32_t *origins = ARENA_NEW(memory, uint32_t, longest), copied = 0;
    for (size_t i = 0; i < taken->edits.count; i++) {
        const edit *change = &taken->edits.items[i];
        if (change->span.start > copied)
            copy_part(&text, origins, before, (span){copied, change->span.start});
        for (size_t at = 0; at < change->text.length; at++)
            origins[text.length + at] = FIX_INSERTED;
        buffer_put(&text, change->text);
        copied = change->span.end > copied ? change->span.end : copied;
    }
    copy_part(&text, origins, before, (span){copied, (uint32_t)before->text.length});
    return (fixed_text){{buffer_string(&text), text.length}, origins, before->fix_count};
}

/* The fixes of `lint --fix` */

static edit_list plan_spelling(arena *memory, const document *parsed, const finding *item) {
    editor change = {.memory = memory, .file = parsed->source, .format = parsed->format};
    const node *subject = item->fix.subject;
    if (item->fix.kind == FIX_DROP_BOM)
        edit_text(&change, (span){0, parsed->source->start}, STR(""));
    else if (item->fix.kind == FIX_RENAME && item->suggestion)
        edit_string(&change, subject->name_span, subject->name, item->suggestion);
    else if (item->fix.kind == FIX_REPLACE && item->suggestion && !subject->repeated)
        edit_string(&change, subject->span, subject->text, item->suggestion);
    return change.failed ? (edit_list){0} : change.edits;
}

static str offset_name(const uint32_t *offset) {
    return (str){(const char *)offset, sizeof *offset};
}

/* Whether it is of a rule that a file written for an earlier release can break. */
static bool may_be_outdated(const finding *item) {
    switch (item->rule) {
    case RULE_RETIRED_KEY:
    case RULE_UNKNOWN_KEY:
    case RULE_DUPLICATE_KEY:
    case RULE_INVALID_VALUE:
    case RULE_IGNORED_VALUE:
    case RULE_INVALID_MODEL:
    case RULE_INVALID_JOB:
    case RULE_UNKNOWN_PROVIDER:
    case RULE_MATCHES_NOTHING:
        return true;
    default:
        return false;
    }
}

/* An automatic step of a migration is the fix for the finding at its place. */
static void attach_steps(findings *found, const document *parsed, release_id id) {
    survey look = {.memory = found->memory, .target = id, .from = id, .config = parsed};
    steps_find(&look);
    map by_offset = {0};
    for (size_t i = 0; i < look.steps.count; i++) {
        const step *each = &look.steps.items[i];
        if (each->grade == GRADE_AUTOMATIC && !each->kind->harmless)
            map_add(found->memory, &by_offset, offset_name(&each->place.span.start), each);
    }
    for (size_t i = 0; i < found->list.count; i++) {
        finding *item = found->list.items[i];
        const step *fix = map_get(&by_offset, offset_name(&item->place.span.start));
        if (fix && item->place.file == parsed->source && item->edits.count == 0 && may_be_outdated(item) &&
            (item->rule == RULE_DUPLICATE_KEY) == fix->kind->of_duplicates)
            item->edits = fix->edits;
    }
}

void fixes_plan(monocfg *config) {
    findings *found = &config->found;
    const document *parsed = config->document;
    bool any_left = false;
    for (size_t i = 0; parsed && i < found->list.count; i++) {
        finding *item = found->list.items[i];
        if (item->place.file != parsed->source)
            continue;
        item->edits = plan_spelling(found->memory, parsed, item);
        any_left |= item->edits.count == 0 && may_be_outdated(item);
    }
    if (any_left && parsed->root)
        attach_steps(found, parsed, config->release);
}

static size_t reach_of(const edit_list *fix) {
    size_t total = 0;
    for (size_t i = 0; i < fix->count; i++)
        total += fix->items[i].reach.end - fix->items[i].reach.start;
    return total;
}

/* A fix that depends on a whole section waits for the small ones inside it. */
static int compare_fixes(const void *left, const void *right) {
    const edit_list *a = left, *b = right;
    const int order = compare_numbers(reach_of(a), reach_of(b));
    return order ? order : compare_edits(a->items, b->items);
}

fixed_text fixes_apply(arena *memory, const monocfg *config, const fixed_text *before) {
    LIST(edit_list) fixes = {0};
    for (size_t i = 0; i < config->found.list.count; i++)
        if (config->found.list.items[i]->edits.count)
            LIST_PUSH(memory, &fixes, config->found.list.items[i]->edits);
    if (fixes.count == 0)
        return *before;
    qsort(fixes.items, fixes.count, sizeof fixes.items[0], compare_fixes);

    round_edits taken = {0};
    size_t made = 0;
    for (const edit_list *fix = fixes.items; fix < fixes.items + fixes.count; fix++) {
        bool waits = false;
        for (size_t i = 0; i < fix->count; i++)
            waits |= round_conflicts(&taken, &fix->items[i]);
        for (size_t i = 0; !waits && i < fix->count; i++)
            round_take(memory, &taken, &fix->items[i]);
        made += !waits;
    }
    fixed_text after = round_apply(memory, &taken, before);
    after.fix_count += made;
    return after;
}
