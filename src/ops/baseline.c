/* Reads and writes a baseline, and pairs each finding with at most one of its entries. */
#include "ops/baseline.h"

#include "base/json_writer.h"
#include "base/path.h"
#include "config/key_rows.h"
#include "config/validate.h"
#include "findings/quote.h"

#include <stdlib.h>

static const key ENTRY[] = {{"rule", STRING, REQUIRED},
                            {"file", STRING, REQUIRED, NOT_EMPTY},
                            {"key", STRING},
                            {"reason", STRING},
                            {0}};
static const key SECTIONS[] = {
    {"findings", .types = TYPE_ARRAY | TYPE_NULL, .children = (const key[]){{KEY_ITEM, OBJECT(ENTRY)}, {0}}},
    {0}};
static const key BASELINE_KEYS = {"", OBJECT(SECTIONS)};

/* The entries of one identity that no finding has matched yet. */
typedef struct {
    baseline_entry *first, *last;
} entry_queue;

static entry_queue *queue_of(baseline *accepted, const baseline_entry *entry) {
    /* Spelled as the file will spell it, since a name that is not UTF-8 loses bytes there. */
    buffer spelled = {.memory = accepted->memory};
    buffer_puts(&spelled, RULES[entry->rule].name);
    json_put_string(&spelled, str_from(entry->file));
    json_put_string(&spelled, str_from(entry->key));
    const str identity = buffer_view(&spelled);
    entry_queue *const *known = map_get(&accepted->unmatched, identity);
    if (known)
        return *known;
    entry_queue **slot = ARENA_NEW(accepted->memory, entry_queue *, 1);
    map_set(accepted->memory, &accepted->unmatched, identity, slot);
    return *slot = ARENA_NEW(accepted->memory, entry_queue, 1);
}

static baseline_entry *add_entry(baseline *accepted, baseline_entry entry) {
    baseline_entry *added = memcpy(arena_alloc(accepted->memory, sizeof entry), &entry, sizeof entry);
    LIST_PUSH(accepted->memory, &accepted->entries, added);
    return added;
}

static baseline_entry entry_for(rule_id id, const char *file, const char *key_path) {
    return (baseline_entry){.rule = id, .file = file, .key = key_path ? key_path : ""};
}

static void read_entry(baseline *accepted, findings *found, const value *written) {
    const value *name = value_at(written, "rule");
    finding draft = value_finding(found->memory, RULE_INVALID_VALUE, name);
    rule_id id;
    if (!rule_find(name->text, &id, &draft.suggestion)) {
        findings_add(found, draft, "There is no rule %s. `monocfg rules` lists them.",
                     quote(found->memory, name->text));
        return;
    }
    const char *file =
        path_absolute(accepted->memory, accepted->folder, value_at(written, "file")->text.data);
    baseline_entry *entry =
        add_entry(accepted, entry_for(id, file, value_text(value_at(written, "key")).data));
    entry->reason = value_text(value_at(written, "reason")).data;
    entry->written = written;
    entry_queue *queue = queue_of(accepted, entry);
    *(queue->first ? &queue->last->twin : &queue->first) = entry;
    queue->last = entry;
}

bool baseline_parse(baseline *accepted, findings *found, const char *path, str text) {
    FOR_EACH_VALUE (written, value_at(validate_own_file(found, path, text, &BASELINE_KEYS), "findings"))
        read_entry(accepted, found, written);
    findings_sort(found);
    return !findings_have_errors(found);
}

bool baseline_accepts(baseline *accepted, rule_id id, const char *file, const char *key_path) {
    const baseline_entry wanted = entry_for(id, file, key_path);
    entry_queue *queue = queue_of(accepted, &wanted);
    if (!queue->first)
        return false;
    queue->first->matched = true;
    queue->first = queue->first->twin;
    return true;
}

void baseline_add(baseline *accepted, rule_id id, const char *file, const char *key_path) {
    add_entry(accepted, entry_for(id, file, key_path))->matched = true;
}

void baseline_report_stale(findings *found, const baseline_entry *entry) {
    arena *memory = found->memory;
    findings_add(found, value_finding(memory, RULE_STALE_BASELINE, value_at(entry->written, "rule")),
                 "%s has no %s finding for this entry to accept. Remove the entry, or run lint with "
                 "--update-baseline.",
                 value_quote(memory, value_at(entry->written, "file")), RULES[entry->rule].name);
}

static int compare_entries(const void *left, const void *right) {
    const baseline_entry *a = *(baseline_entry *const *)left, *b = *(baseline_entry *const *)right;
    const char *const texts[][2] = {{a->file, b->file},
                                    {RULES[a->rule].name, RULES[b->rule].name},
                                    {a->key, b->key},
                                    {a->reason ? a->reason : "", b->reason ? b->reason : ""}};
    int order = 0;
    for (size_t i = 0; i < COUNT(texts) && order == 0; i++)
        order = strcmp(texts[i][0], texts[i][1]);
    return order;
}

/* A JSON string is a YAML string too. */
static void write_member(buffer *out, const char *name, const char *text) {
    if (!text || !text[0])
        return;
    buffer_format(out, "    %s: ", name);
    json_put_string(out, str_from(text));
    buffer_putc(out, '\n');
}

str baseline_text(baseline *accepted) {
    buffer out = {.memory = accepted->memory};
    buffer_puts(
        &out,
        "# Findings that `monocfg lint --baseline` leaves out. Give an entry a `reason` to say why it is\n"
        "# accepted: --update-baseline keeps reasons, but not comments.\nfindings:\n");
    if (accepted->entries.count)
        qsort(accepted->entries.items, accepted->entries.count, sizeof(baseline_entry *), compare_entries);
    for (size_t i = 0; i < accepted->entries.count; i++) {
        const baseline_entry *entry = accepted->entries.items[i];
        buffer_format(&out, "  - rule: %s\n", RULES[entry->rule].name);
        write_member(&out, "file", path_relative(accepted->memory, accepted->folder, entry->file));
        write_member(&out, "key", entry->key);
        write_member(&out, "reason", entry->reason);
    }
    return buffer_view(&out);
}
