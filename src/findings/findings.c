#include "findings/findings.h"

#include "findings/masking.h"

#include <stdlib.h>

enum { LONGEST_SUGGESTION = 200, MOST_OF_ONE_RULE = 100000 };

static monocfg_severity usual_severity(const findings *found, const finding *draft) {
    if (draft->severity != MONOCFG_SEVERITY_OFF)
        return draft->severity;
    const rule *about = &RULES[draft->rule];
    return about->stops_agent && found->agent_config ? MONOCFG_SEVERITY_ERROR : about->severity;
}

/* A file is marked a line at a time, as excerpts are printed. A long one may have so many findings that,
 * after the first few, it is marked once as a whole. */
static const masking *marks_for(findings *found, const source *file) {
    enum { FEW_FINDINGS = 4 };
    if (file->text.length <= SHORT_TEXT || found->list.count < FEW_FINDINGS)
        return NULL;
    const uintptr_t identity = (uintptr_t)file;
    const str name = {(const char *)&identity, sizeof identity};
    const masking *marks = map_get(&found->marks, name);
    if (!marks && (marks = masking_new(found->memory, file)))
        map_set(found->memory, &found->marks, arena_copy(found->memory, name), marks);
    return marks;
}

/* A run in which a rule is lowered may end in "ok", so the message says why that is no contradiction. */
static const char *explain_lowering(arena *memory, const char *message) {
    static const char refusal[] = "refuses to start";
    const char *at = strstr(message, refusal);
    if (!at)
        return message;
    return arena_format(memory, "%.*swould not start%s This is no error only because you lowered the rule.",
                        (int)(at - message), message, at + strlen(refusal));
}

finding *findings_add(findings *found, finding draft, const char *format, ...) {
    const monocfg_severity usual = usual_severity(found, &draft);
    const bool chosen = !draft.locked && found->levels && found->levels->chosen[draft.rule];
    draft.severity = chosen ? found->levels->severity[draft.rule] : usual;
    if (draft.severity == MONOCFG_SEVERITY_OFF) {
        found->counts[MONOCFG_SEVERITY_OFF] += usual != MONOCFG_SEVERITY_OFF;
        return NULL;
    }
    if (++found->made[draft.rule] > MOST_OF_ONE_RULE) {
        found->counts[draft.severity]++;
        return NULL;
    }
    finding *item = arena_alloc(found->memory, sizeof *item);
    *item = draft;
    va_list arguments;
    va_start(arguments, format);
    item->message = arena_vformat(found->memory, format, arguments);
    va_end(arguments);
    if (chosen && draft.severity < MONOCFG_SEVERITY_ERROR)
        item->message = explain_lowering(found->memory, item->message);
    if (found->made[draft.rule] == MOST_OF_ONE_RULE)
        item->message = arena_format(found->memory, "%s Any further findings of this rule are not listed.",
                                     item->message);
    item->lead_length = strlen(item->message);
    item->serial = found->list.count;
    if (draft.place.file) {
        item->position = source_locate(draft.place.file, draft.place.span.start);
        item->marks = marks_for(found, draft.place.file);
    }
    findings_suggest(found, item, draft.suggestion);
    LIST_PUSH(found->memory, &found->list, item);
    found->counts[item->severity]++;
    return item;
}

void findings_suggest(findings *found, finding *item, const char *suggestion) {
    if (!item || !suggestion)
        return;
    const str text = str_from(suggestion);
    if (text.length > LONGEST_SUGGESTION || find_likely_secret(text).data) {
        item->suggestion = NULL;
        item->fix.kind = FIX_NONE;
        return;
    }
    item->suggestion = suggestion;
    item->message = arena_format(found->memory, "%s Did you mean \"%s\"?", item->message, suggestion);
}

static void change_severity(findings *found, finding *item, monocfg_severity severity) {
    if (found->levels && found->levels->chosen[item->rule])
        return;
    found->counts[item->severity]--;
    item->severity = severity;
    found->counts[item->severity]++;
}

void findings_raise(findings *found, finding *item) {
    change_severity(found, item, MONOCFG_SEVERITY_ERROR);
}

void findings_lower(findings *found, finding *item) {
    change_severity(found, item, MONOCFG_SEVERITY_NOTE);
}

static int compare_sizes(size_t a, size_t b) {
    return (a > b) - (a < b);
}

static int compare_findings(const void *left, const void *right) {
    const finding *a = *(finding *const *)left, *b = *(finding *const *)right;
    const source *file_a = a->place.file, *file_b = b->place.file;
    if (!file_a != !file_b)
        return file_a ? -1 : 1;
    const int by_name = file_a == file_b ? 0 : strcmp(file_a->name, file_b->name);
    if (by_name)
        return by_name;
    const int order = compare_sizes(a->place.span.start, b->place.span.start);
    return order ? order : compare_sizes(a->serial, b->serial);
}

void findings_sort(findings *found) {
    if (found->list.count > 1)
        qsort(found->list.items, found->list.count, sizeof(finding *), compare_findings);
}
