/* Compares what a test case expects with an answer, and words each difference. */
#include "ops/subset.h"

#include "base/nearest.h"
#include "document/key_path.h"
#include "findings/quote.h"
#include "ops/node_json.h"

typedef struct {
    arena *memory;
    buffer path;
    string_list *misses;
} comparison;

static const char *show(arena *memory, const node *item) {
    buffer text = {.memory = memory};
    if (item->kind == NODE_ARRAY && item->first && item->first->kind == NODE_OBJECT)
        buffer_format(&text, "%zu item%s ", item->count, item->count == 1 ? "" : "s");
    node_write_json(&(json_writer){.out = &text}, NULL, item, NULL);
    return abridge(memory, buffer_view(&text));
}

static bool is_alike(const node *a, const node *b) {
    if (a->kind != b->kind)
        return false;
    switch (a->kind) {
    case NODE_STRING:
        return str_equal(a->text, b->text);
    case NODE_NUMBER:
        return a->number == b->number;
    case NODE_BOOLEAN:
        return a->truth == b->truth;
    case NODE_ARRAY:
        return a->count == b->count;
    default:
        return true;
    }
}

static void report_absent(comparison *pair, const node *wanted, const node *parent) {
    nearest search;
    nearest_start(&search, wanted->name);
    FOR_EACH_CHILD (member, parent)
        nearest_offer(&search, member->name.data);
    LIST_PUSH(pair->memory, pair->misses,
              arena_format(pair->memory, "%s: the answer has no such member%s", buffer_string(&pair->path),
                           did_you_mean(pair->memory, search.best)));
}

static void compare(comparison *pair, const node *wanted, const node *got) {
    if (!is_alike(wanted, got)) {
        LIST_PUSH(pair->memory, pair->misses,
                  arena_format(pair->memory, "%s: expected %s, got %s", buffer_string(&pair->path),
                               show(pair->memory, wanted), show(pair->memory, got)));
        return;
    }
    if (!node_is_container(wanted))
        return;
    const size_t length = pair->path.length;
    const node *item = got->first;
    size_t index = 0;
    FOR_EACH_CHILD (child, wanted) {
        if (wanted->kind == NODE_ARRAY) {
            key_path_add_index(&pair->path, index++);
            compare(pair, child, item);
            item = item->next;
        } else {
            key_path_add_name(&pair->path, child->name);
            const node *member = node_member(got, child->name.data);
            if (member)
                compare(pair, child, member);
            else
                report_absent(pair, child, got);
        }
        pair->path.length = length;
    }
}

void subset_compare(arena *memory, const node *wanted, const node *got, string_list *misses) {
    compare(&(comparison){memory, {.memory = memory}, misses}, wanted, got);
}
