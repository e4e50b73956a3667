/* Gathers the variables of the process and of .env, and reports the lines of .env that Node misreads. */
#include "config/variables.h"

#include "config/secrets.h"
#include "document/document.h"
#include "document/dotenv.h"
#include "document/file.h"
#include "findings/quote.h"

/* Wide enough to take in the near misses of our names. */
static bool may_concern_us(str name) {
    return str_starts_nocase(name, STR("mono"));
}

static void add(arena *memory, variables *set, str name, str text, layer from) {
    variable *added = ARENA_NEW(memory, variable, 1);
    name = arena_copy(memory, name);
    from.place.variable = name.data;
    *added = (variable){.text = arena_copy(memory, str_trim(text)), .from = from};
    if (from.origin == MONOCFG_ORIGIN_DOTENV)
        map_add(memory, &set->dotenv_names, name, added);
    if (!map_add(memory, &set->names, name, added) && added->text.length && may_concern_us(name))
        LIST_PUSH(memory, &set->list, added);
}

void variables_add_process(arena *memory, variables *set, const char *const *environment) {
    for (; environment && *environment; environment++) {
        str text = str_from(*environment), name;
        if (!str_split(&text, '=', &name) || !text.data)
            continue;
        if (str_is(name, "HOME") && !set->home)
            set->home = arena_copy(memory, text).data;
        add(memory, set, name, text, (layer){.origin = MONOCFG_ORIGIN_ENV});
    }
}

static void report_line(findings *found, const source *file, span part, monocfg_severity severity,
                        const char *message) {
    findings_add(found,
                 (finding){.rule = RULE_IGNORED_VALUE, .severity = severity, .place = {file, part, NULL}},
                 "%s", message);
}

static void report_unread_line(findings *found, const source *file, span part) {
    const str line = source_slice(file, part);
    if (!str_contains(line, STR(VARIABLE_PREFIX)))
        return;
    const char *unseen = invisible_advice(found->memory, line);
    report_line(
        found, file, part, MONOCFG_SEVERITY_NOTE,
        arena_format(found->memory,
                     "Node does not read this line as one of mono-agent's variables, so it sets nothing. %s",
                     unseen ? unseen : "Write NAME=value."));
}

/* A line of equals signs alone may be an ornament, so the opening marker must be there. */
static void report_conflict(findings *found, const source *file) {
    size_t at;
    const char *conflict =
        str_contains(file->text, STR("<<<<<<<")) ? text_conflict_marker(file->text, &at) : NULL;
    if (conflict)
        report_line(found, file, (span){(uint32_t)at, (uint32_t)at}, MONOCFG_SEVERITY_WARNING, conflict);
}

static bool ends_lines_with_cr_alone(str text) {
    const size_t first = str_find(text, '\r');
    return first < text.length && str_find(text, '\n') == text.length &&
           str_contains(str_after(text, first), STR("="));
}

static void report_oddities(findings *found, const source *file, const dotenv *parsed) {
    if (file->start > 0)
        findings_add(
            found, (finding){.rule = RULE_BYTE_ORDER_MARK, .place = {.file = file}},
            "The file starts with a byte order mark, which Node takes for part of the first name, so "
            "mono-agent misses that variable. Save it as UTF-8 without one.");
    if (ends_lines_with_cr_alone(file->text))
        report_line(found, file, (span){0}, MONOCFG_SEVERITY_WARNING,
                    "The lines end in a carriage return alone, so Node reads them all as one. Save the file "
                    "with LF or CRLF line ends.");
    for (size_t i = 0; i < parsed->skipped.count; i++)
        report_unread_line(found, file, parsed->skipped.items[i]);
    const str written = str_trim(file->text);
    const size_t written_end = (size_t)(written.data - file->text.data) + written.length;
    for (size_t i = 0; i < parsed->entries.count; i++) {
        const dotenv_entry *entry = &parsed->entries.items[i];
        if (!may_concern_us(entry->name))
            report_unread_line(found, file, entry->name_span);
        if (entry->only_spaces && entry->value_span.end < written_end) {
            const char *name = abridge(found->memory, entry->name);
            const finding draft = {.rule = RULE_IGNORED_VALUE, .place = {file, entry->name_span, name}};
            findings_add(found, draft,
                         "%s has only spaces after its \"=\", so Node takes the next line for its value, and "
                         "mono-agent misses that line. Remove the spaces.",
                         quote(found->memory, entry->name));
        }
    }
}

static bool reject_file(findings *found, const source *file, rule_id id, size_t offset, const char *problem) {
    const place where = {file, {(uint32_t)offset, (uint32_t)offset}, NULL};
    findings_add(found, (finding){.rule = id, .place = where}, "%s", problem);
    return false;
}

/* As for Node, a stray byte in a comment or in another program's variable does no harm. */
static bool check_own_encoding(findings *found, const source *file, const dotenv *parsed) {
    for (size_t i = 0; i < parsed->entries.count; i++) {
        const dotenv_entry *entry = &parsed->entries.items[i];
        const span whole = {entry->name_span.start, entry->value_span.end};
        size_t offset;
        const char *problem =
            may_concern_us(entry->name) ? encoding_problem(source_slice(file, whole), &offset) : NULL;
        if (problem)
            return reject_file(found, file, RULE_SYNTAX, whole.start + offset, problem);
    }
    return true;
}

bool variables_add_dotenv(findings *found, variables *set, const char *name, str text) {
    source *file = source_new(found->memory, name, text);
    if (text.length > FILE_SIZE_LIMIT)
        return reject_file(found, file, RULE_LIMIT_EXCEEDED, 0, FILE_TOO_LARGE);
    if (encoding_wide_problem(text))
        return reject_file(found, file, RULE_SYNTAX, 0, encoding_wide_problem(text));
    const dotenv parsed = dotenv_parse(found->memory, file);
    if (!check_own_encoding(found, file, &parsed))
        return false;
    secrets_hide_dotenv(file, &CONFIG_KEYS);
    for (size_t i = parsed.entries.count; i-- > 0;) {
        const dotenv_entry *entry = &parsed.entries.items[i];
        const layer from = {.origin = MONOCFG_ORIGIN_DOTENV,
                            .place = {file, entry->value_span, NULL},
                            .hidden = entry->runs_on,
                            .name_span = entry->name_span};
        add(found->memory, set, entry->name, entry->value, from);
    }
    report_conflict(found, file);
    report_oddities(found, file, &parsed);
    return true;
}
