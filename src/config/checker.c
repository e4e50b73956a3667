#include "config/checker.h"

#include "config/secrets.h"

bool is_loose(const surroundings *within, const key *row) {
    return within->disabled || row->reading == READ_LOOSE;
}

static bool is_lowered(const findings *found, rule_id id) {
    return found->levels && found->levels->chosen[id] &&
           found->levels->severity[id] != MONOCFG_SEVERITY_ERROR;
}

finding *checker_reject(checker *check, const surroundings *within, bool loose, finding draft,
                        const char *format, ...) {
    check->rejections++;
    if (within->repeated || within->from->origin != MONOCFG_ORIGIN_FILE)
        draft.fix.kind = FIX_NONE;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(check->memory, format, arguments);
    va_end(arguments);
    if (within->shadowed_by && (loose || !is_lowered(check->found, draft.rule))) {
        draft.rule = RULE_SHADOWED_INVALID;
        return findings_add(check->found, draft, "%s For now, %s hides it.", message, within->shadowed_by);
    }
    if (loose)
        draft.rule = RULE_IGNORED_VALUE;
    return findings_add(check->found, draft, "%s%s", message, loose ? " Until then it has no effect." : "");
}

void checker_excuse(checker *check, const char *path) {
    map_add(check->memory, &check->excused, str_from(path), path);
}

bool checker_lacks(const checker *check, const value *object, const char *path) {
    if (value_at(object, path))
        return false;
    if (check->excused.count == 0)
        return true;
    const str whole = str_from(value_member_path(check->memory, object, path));
    /* A section that only variables fill may itself be the mistyped key. */
    for (size_t end = object->from ? whole.length - strlen(path) : 0; end <= whole.length; end++)
        if ((end == whole.length || whole.data[end] == '.') &&
            map_get(&check->excused, str_slice(whole, 0, end)))
            return false;
    return true;
}

bool checker_accept_document(checker *check, document *parsed) {
    const source *file = parsed->source;
    if (!parsed->root) {
        const finding draft = {.rule = parsed->fault.over_limit ? RULE_LIMIT_EXCEEDED : RULE_SYNTAX,
                               .place = {file, {parsed->fault.offset, parsed->fault.offset}, NULL}};
        findings_add(check->found, draft, "%s", parsed->fault.message);
        return false;
    }
    check->format = parsed->format;
    secrets_hide(check->memory, parsed, check->root);
    if (file->start > 0)
        findings_add(
            check->found,
            (finding){.rule = RULE_BYTE_ORDER_MARK, .place = {.file = file}, .fix = {.kind = FIX_DROP_BOM}},
            "The file starts with a byte order mark%s. Save it as UTF-8 without one.",
            parsed->format == FORMAT_JSON ? ", and mono-agent refuses to start on that" : "");
    for (size_t i = 0; i < parsed->duplicates.count; i++) {
        const duplicate_key *twice = &parsed->duplicates.items[i];
        const finding draft = {
            .rule = RULE_DUPLICATE_KEY, .place = {file, twice->member->name_span, NULL}, .path = twice->path};
        findings_add(check->found, draft,
                     "%s is set again here, and the earlier value is lost. Keep one of them.", twice->path);
    }
    return true;
}
