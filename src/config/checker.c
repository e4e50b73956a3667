/* Decides what a fault does to mono-agent, and reports it accordingly. */
#include "config/checker.h"

#include "config/secrets.h"

/* The variable that is set for the key, blank or not; or NULL. */
static const variable *variable_of(const checker *check, const key *row) {
    const char *name = check->variables ? key_variable(row, check->release) : NULL;
    return name ? variables_find(check->variables, str_from(name)) : NULL;
}

/* Whether the section has a list of jobs or endpoints, which takes the place of its own single one. */
static bool has_entries(const checker *check, const key *section, const node *written) {
    FOR_EACH_KEY_IN (row, section, check->release) {
        if (row->types == TYPE_ARRAY && row->children->switchable) {
            const variable *given = variable_of(check, row);
            return (given && given->text.length) || node_member(written, row->name);
        }
    }
    return false;
}

static bool is_switched_on(const checker *check, const key *row, const node *written) {
    const key *enabled = key_child_in(row, STR("enabled"), check->release);
    const variable *given = variable_of(check, enabled);
    /* A misspelt "true" was meant to switch it on. */
    if (given)
        return given->text.length && !str_is(given->text, "false");
    const node *flag = node_member(written, "enabled");
    return flag && flag->kind == NODE_BOOLEAN ? flag->truth : enabled->default_number != 0;
}

static bool has_first_key(const checker *check, const key *section, const node *written) {
    const variable *given = variable_of(check, section->children);
    return str_trim(given ? given->text : node_text(node_member(written, section->children->name))).length >
           0;
}

surroundings checker_enter(const checker *check, surroundings outside, const key *row, const node *written) {
    surroundings within = outside;
    if (row->stops_channel || row->dispensable)
        within.section = row;
    if (row->independent)
        within.off = false;
    if (row->switchable && !is_switched_on(check, row, written))
        within.off = true;
    within.unread |= row->only_when_on && (within.off || outside.beside_entries);
    within.unread |= row->single_only && outside.beside_entries;
    within.unread |= row->needs_first && !has_first_key(check, row, written);
    within.beside_entries = row->stops_channel && has_entries(check, row, written);
    within.repeated |= written && written->repeated;
    return within;
}

fault_effect checker_effect(const surroundings *within, const key *row, bool misshapen) {
    if (within->unread)
        return FAULT_SKIPPED;
    if (within->section && within->section->dispensable)
        return FAULT_DROPS_SECTION;
    /* A job's model and effort are strict, but only once they are strings. */
    if (within->section && misshapen && row->only_when_on)
        return FAULT_SKIPPED;
    if (row->reading != READ_LOOSE)
        return FAULT_REFUSED;
    const bool passed_over = misshapen && !row->typed && !row->required;
    return within->section && !passed_over ? FAULT_STOPS_CHANNEL : FAULT_SKIPPED;
}

static bool is_lowered(const findings *found, rule_id id) {
    return found->levels && found->levels->chosen[id] &&
           found->levels->severity[id] != MONOCFG_SEVERITY_ERROR;
}

static const char *consequence(arena *memory, const surroundings *within, fault_effect effect) {
    switch (effect) {
    case FAULT_SKIPPED:
        return " Until then it has no effect.";
    case FAULT_DROPS_SECTION:
        return arena_format(memory, " Until then, mono-agent starts without %s.", within->section->name);
    case FAULT_STOPS_CHANNEL:
        return " Until then, mono-agent runs without this whole channel.";
    default:
        return "";
    }
}

finding *checker_reject(checker *check, const surroundings *within, fault_effect effect, finding draft,
                        const char *format, ...) {
    check->rejections++;
    if (within->repeated || within->from->origin != MONOCFG_ORIGIN_FILE)
        draft.fix.kind = FIX_NONE;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(check->memory, format, arguments);
    va_end(arguments);
    if (within->shadowed_by && (effect != FAULT_REFUSED || !is_lowered(check->found, draft.rule))) {
        draft.rule = RULE_SHADOWED_INVALID;
        return findings_add(check->found, draft, "%s For now, %s hides it.", message, within->shadowed_by);
    }
    const bool channel_down =
        effect == FAULT_STOPS_CHANNEL && check->whole_agent && check->found->agent_config;
    if (effect != FAULT_REFUSED)
        draft.rule = channel_down ? RULE_CHANNEL_DOWN : RULE_IGNORED_VALUE;
    finding *made =
        findings_add(check->found, draft, "%s%s", message, consequence(check->memory, within, effect));
    check->channel_errors += channel_down && made && made->severity == MONOCFG_SEVERITY_ERROR;
    return made;
}

void checker_discard(checker *check, value *item, fault_effect effect) {
    item->state = effect == FAULT_REFUSED ? VALUE_INVALID : VALUE_UNSET;
    /* A value that is merely skipped may leave a gap that is a fault of its own, such as no allow-list. */
    if (effect != FAULT_REFUSED && (effect != FAULT_SKIPPED || item->key->required))
        checker_note_explained(check, value_path(check->memory, item));
}

void checker_note_explained(checker *check, const char *path) {
    map_add(check->memory, &check->explained, str_from(path), path);
}

bool checker_lacks(const checker *check, const value *object, const char *path) {
    if (value_at(object, path))
        return false;
    if (check->explained.count == 0)
        return true;
    const str whole = str_from(value_member_path(check->memory, object, path));
    /* A section that only variables fill may itself be the mistyped key. */
    for (size_t end = object->from ? whole.length - strlen(path) : 0; end <= whole.length; end++)
        if ((end == whole.length || whole.data[end] == '.') &&
            map_get(&check->explained, str_slice(whole, 0, end)))
            return false;
    return true;
}

static void report_byte_order_mark(checker *check, const source *file) {
    const finding draft = {
        .rule = RULE_BYTE_ORDER_MARK, .place = {.file = file}, .fix = {.kind = FIX_DROP_BOM}};
    const char *problem =
        check->found->agent_config ? "so mono-agent refuses to start" : "which mono-agent cannot read";
    checker_raise_later(
        check,
        findings_add(check->found, draft,
                     "The file starts with a byte order mark, %s. Save it as UTF-8 without one.", problem));
}

static void report_duplicate(checker *check, const source *file, const duplicate_key *twice) {
    const release *about = &RELEASES[check->release];
    const finding draft = {
        .rule = RULE_DUPLICATE_KEY, .place = {file, twice->member->name_span, NULL}, .path = twice->path};
    if (about->refuses_duplicates)
        checker_raise_later(
            check, findings_add(check->found, draft,
                                "%s is set again here, which fails the checks that mono-agent %s makes "
                                "before it starts. Keep one of them.",
                                twice->path, about->name));
    else
        findings_add(check->found, draft,
                     "%s is set again here, and the earlier value is lost. Keep one of them.", twice->path);
}

bool checker_accept_document(checker *check, document *parsed) {
    const source *file = parsed->source;
    if (!parsed->root) {
        const finding draft = {.rule = parsed->fault.over_limit ? RULE_LIMIT_EXCEEDED : RULE_SYNTAX,
                               .place = {file, {parsed->fault.offset, parsed->fault.offset}, NULL}};
        findings_add(check->found, draft, "%s", parsed->fault.message);
        return false;
    }
    secrets_hide(check->memory, parsed, check->root);
    if (file->start > 0)
        report_byte_order_mark(check, file);
    for (size_t i = 0; i < parsed->duplicates.count; i++)
        report_duplicate(check, file, &parsed->duplicates.items[i]);
    return true;
}
