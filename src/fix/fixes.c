#include "fix/fixes.h"

#include "base/buffer.h"

#include <stdlib.h>

static int compare_plans(const void *left, const void *right) {
    const edit_list *a = left, *b = right;
    return (a->items[0].span.start > b->items[0].span.start) -
           (a->items[0].span.start < b->items[0].span.start);
}

typedef struct {
    const fixed_text *before;
    buffer text;
    uint32_t *origins;
    uint32_t copied; /* how much of the old text is dealt with */
} rewrite;

static void copy_up_to(rewrite *out, uint32_t end) {
    for (uint32_t at = out->copied; at < end; at++)
        out->origins[out->text.length + (at - out->copied)] =
            out->before->origins ? out->before->origins[at] : at;
    buffer_put(&out->text, str_slice(out->before->text, out->copied, end));
}

static void apply(rewrite *out, const edit *change) {
    copy_up_to(out, change->span.start);
    for (size_t i = 0; i < change->text.length; i++)
        out->origins[out->text.length + i] = FIX_INSERTED;
    buffer_put(&out->text, change->text);
    out->copied = change->span.end;
}

fixed_text fixes_apply(arena *memory, const monocfg *config, const fixed_text *before) {
    LIST(edit_list) plans = {0};
    size_t longest = before->text.length;
    for (size_t i = 0; i < config->found.list.count; i++) {
        const edit_list plan = config->found.list.items[i]->edits;
        for (size_t j = 0; j < plan.count; j++)
            longest += plan.items[j].text.length;
        if (plan.count)
            LIST_PUSH(memory, &plans, plan);
    }
    if (plans.count == 0)
        return *before;
    qsort(plans.items, plans.count, sizeof plans.items[0], compare_plans);

    rewrite out = {before, {.memory = memory}, ARENA_NEW(memory, uint32_t, longest), 0};
    buffer_reserve(&out.text, longest);
    size_t fix_count = before->fix_count;
    for (const edit_list *plan = plans.items; plan < plans.items + plans.count; plan++) {
        if (plan->items[0].span.start < out.copied)
            continue;
        for (size_t i = 0; i < plan->count; i++)
            apply(&out, &plan->items[i]);
        fix_count++;
    }
    copy_up_to(&out, (uint32_t)before->text.length);
    return (fixed_text){{buffer_string(&out.text), out.text.length}, out.origins, fix_count};
}
