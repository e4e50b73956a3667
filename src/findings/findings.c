#include "findings/findings.h"

#include "findings/quote.h"

#include <stdlib.h>

enum { LONGEST_SUGGESTION = 200 };

static monocfg_severity usual_severity(const findings *found, const finding *draft) {
    if (draft->severity != MONOCFG_SEVERITY_OFF)
        return draft->severity;
    const rule *about = &RULES[draft->rule];
    return about->stops_agent && found->agent_config ? MONOCFG_SEVERITY_ERROR : about->severity;
}

finding *findings_add(findings *found, finding draft, const char *format, ...) {
    const monocfg_severity usual = usual_severity(found, &draft);
    const bool chosen = !draft.locked && found->levels && found->levels->chosen[draft.rule];
    draft.severity = chosen ? found->levels->severity[draft.rule] : usual;
    if (draft.severity == MONOCFG_SEVERITY_OFF) {
        found->counts[MONOCFG_SEVERITY_OFF] += usual != MONOCFG_SEVERITY_OFF;
        return NULL;
    }
    finding *item = arena_alloc(found->memory, sizeof *item);
    *item = draft;
    va_list arguments;
    va_start(arguments, format);
    item->message = arena_vformat(found->memory, format, arguments);
    va_end(arguments);
    item->lead_length = strlen(item->message);
    item->serial = found->list.count;
    if (draft.place.file)
        item->position = source_locate(draft.place.file, draft.place.span.start);
    findings_suggest(found, item, draft.suggestion);
    LIST_PUSH(found->memory, &found->list, item);
    found->counts[item->severity]++;
    return item;
}

void findings_suggest(findings *found, finding *item, const char *suggestion) {
    if (!item || !suggestion)
        return;
    const str text = str_from(suggestion);
    if (text.length > LONGEST_SUGGESTION || find_credentials(text).data) {
        item->suggestion = NULL;
        item->fix.kind = FIX_NONE;
        return;
    }
    item->suggestion = suggestion;
    item->message = arena_format(found->memory, "%s Did you mean \"%s\"?", item->message, suggestion);
}

void findings_raise(findings *found, finding *item) {
    if (found->levels && found->levels->chosen[item->rule])
        return;
    found->counts[item->severity]--;
    item->severity = MONOCFG_SEVERITY_ERROR;
    found->counts[item->severity]++;
}

static int compare_sizes(size_t a, size_t b) {
    return (a > b) - (a < b);
}

static int compare_findings(const void *left, const void *right) {
    const finding *a = *(finding *const *)left, *b = *(finding *const *)right;
    const source *file_a = a->place.file, *file_b = b->place.file;
    if (file_a != file_b)
        return file_a && file_b ? strcmp(file_a->name, file_b->name) : file_a ? -1 : 1;
    const int order = compare_sizes(a->place.span.start, b->place.span.start);
    return order ? order : compare_sizes(a->serial, b->serial);
}

void findings_sort(findings *found) {
    if (found->list.count > 1)
        qsort(found->list.items, found->list.count, sizeof(finding *), compare_findings);
}
