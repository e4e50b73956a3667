/* Cron jobs and endpoints that are written as Markdown files. Their front matter takes the keys of an entry
 * in the config's list, and becomes values like those of the config, so the same checks serve both. */
#include "base/nearest.h"
#include "base/number.h"
#include "base/path.h"
#include "config/key_rules.h"
#include "config/named_file.h"
#include "config/scalars.h"
#include "config/secrets.h"
#include "document/document.h"
#include "document/front_matter.h"
#include "findings/quote.h"
#include "jobs/reading.h"

#define MARKDOWN STR(".md")
/* JavaScript's largest safe integer. */
#define LARGEST_INTEGER 9007199254740991.0

static const char *const BOOLEANS[] = {"false", "true", NULL};

static const struct {
    const char *list;     /* the section's key whose entries have the same keys */
    const char *id;       /* the key that the file's name stands in for */
    const char *required; /* the key that every file needs */
    const char *example;
} FORMS[] = {
    [JOB_CRON] = {"jobs", "id", "expression", "expression: 0 9 * * *"},
    [JOB_WEBHOOK] = {"endpoints", "name", "path", "path: /hooks/orders"},
};

typedef struct {
    const job_reader *read;
    const source *text;
    front_matter matter;
    value *keys;
    bool runs;           /* mono-agent checks the model and effort of such a job only */
    bool lacks_required; /* and no finding says so yet */
} job_file;

static finding finding_at(const job_file *file, rule_id id, span where) {
    return (finding){.rule = id, .place = {file->text, where, NULL}};
}

static void report_no_front_matter(const job_file *file) {
    static const struct {
        const char *problem, *advice;
    } causes[] = {
        [FRONT_MATTER_ABSENT] = {"This file has no front matter",
                                 "Every .md file in this folder is read as a job. Put its keys between two "
                                 "--- lines at the top, or move the file elsewhere."},
        [FRONT_MATTER_AFTER_BOM] = {"A byte order mark hides this file's front matter",
                                    "Save it as UTF-8 without one."},
        [FRONT_MATTER_AFTER_BLANK] = {"White space before the first --- hides this file's front matter",
                                      "Make --- the very start of the file."},
        [FRONT_MATTER_TRAILING_SPACE] = {"White space after the first --- hides this file's front matter",
                                         "Remove it."},
        [FRONT_MATTER_UNCLOSED] = {"This file's front matter is empty or never ends",
                                   "Put a line that is only --- after its keys."},
    };
    outcome_report(file->read->config, OUTCOME_CHANNEL_WAITS, finding_at(file, RULE_INVALID_JOB, (span){0}),
                   causes[file->matter.state].advice, "%s", causes[file->matter.state].problem);
}

static void report_stray_line(const job_file *file, uint32_t start) {
    const finding draft = {.rule = RULE_NO_EFFECT,
                           .place = job_place_unshown(file->read->memory, file->text, (span){start, start})};
    outcome_report(file->read->config, OUTCOME_RUNS, draft,
                   "Front matter is not YAML, and each value must fit on its key's line.",
                   "This line is not `key: value`, so mono-agent ignores it");
}

static void report_unknown_key(job_file *file, const front_matter_entry *entry) {
    const job_reader *read = file->read;
    nearest search;
    nearest_start(&search, entry->name);
    FOR_EACH_KEY_IN (row, file->keys->key, read->config->release)
        if (strcmp(row->name, "prompt") != 0)
            nearest_offer(&search, row->name);
    finding draft = finding_at(file, RULE_NO_EFFECT, entry->name_span);
    draft.suggestion = search.best;
    const char *advice = invisible_advice(read->memory, entry->name);
    const key *later = key_child_in(file->keys->key, entry->name, RELEASE_NEWEST);
    const char *name = quote(read->memory, entry->name), *required = FORMS[read->kind].required;
    if (search.best && strcmp(search.best, required) == 0 && file->lacks_required) {
        file->lacks_required = false;
        draft.rule = RULE_INVALID_JOB;
        outcome_report(read->config, OUTCOME_CHANNEL_WAITS, draft, advice, "This file has %s and no %s", name,
                       required);
        return;
    }
    /* Several words, or an indented one, are more likely a line of a prompt, which may hold a secret. */
    const bool indented = entry->name_span.start > entry->line.start;
    if (!search.best && !later && (indented || str_find(entry->name, ' ') < entry->name.length)) {
        report_stray_line(file, entry->name_span.start);
        return;
    }
    if (str_is(entry->name, "prompt")) {
        advice = "The prompt is the text below the front matter.";
    } else if (later) {
        advice = "Only a later release reads it.";
        LIST_PUSH(read->memory, &read->config->newer_job_keys,
                  ((newer_setting){later->name, NULL, draft.place, later->releases.since}));
    }
    outcome_report(read->config, OUTCOME_RUNS, draft, advice,
                   "%s is not a key of this front matter, so mono-agent ignores it", name);
}

/* A list, which only `preflight` is, is written as JSON. Returns false unless it has only words. */
static bool read_list(arena *memory, value *list) {
    const node *written = document_parse_message(memory, list->text)->root;
    if (!written || written->kind != NODE_ARRAY || !written->count)
        return false;
    value *words = ARENA_NEW(memory, value, written->count);
    uint32_t index = 0;
    FOR_EACH_CHILD (word, written) {
        const str text = node_text(word);
        if (!str_trim(text).length || str_find(text, '\0') < text.length)
            return false;
        words[index] = (value){.key = list->key->children,
                               .from = list->from,
                               .node = list->node,
                               .parent = list,
                               .next = word->next ? &words[index + 1] : NULL,
                               .text = text,
                               .index = index,
                               .kind = NODE_STRING,
                               .state = VALUE_VALID};
        index++;
    }
    list->kind = NODE_ARRAY;
    list->first = words;
    list->count = written->count;
    return true;
}

/* Gives the value its type. Returns false if its key does not allow it. */
static bool read_spelling(arena *memory, value *item) {
    const key *row = item->key;
    const str text = item->text;
    model_ref ref;
    if (row->model)
        return model_ref_parse(text, &ref) == REF_VALID;
    if (row->choices)
        return str_among(text, row->choices, NULL);
    if (row->types == TYPE_ARRAY)
        return read_list(memory, item);
    if (row->types == TYPE_BOOLEAN) {
        if (!str_among(text, BOOLEANS, NULL))
            return false;
        item->kind = NODE_BOOLEAN;
        item->truth = str_is(text, "true");
    } else if (row->types == TYPE_INTEGER) {
        const double number = number_digits(text) == text.length ? number_parse(memory, text.data) : -1;
        if (number < row->least || number > row->most || number > LARGEST_INTEGER)
            return false;
        item->kind = NODE_NUMBER;
        item->number = number;
    }
    return true;
}

static void report_bad_value(const job_file *file, const value *item) {
    monocfg *config = file->read->config;
    arena *memory = &config->memory;
    const key *row = item->key;
    finding draft = value_finding(memory, row->model ? RULE_INVALID_MODEL : RULE_INVALID_VALUE, item);
    const char *advice = arena_format(memory, "Write %s.", key_expectation(memory, row));
    model_ref ref;
    if (row->types == TYPE_ARRAY) {
        advice = "Write the program and its arguments as a JSON array, as in [\"node\", \"check.js\"].";
    } else if (str_contains(item->text, STR(" #"))) {
        advice = "Front matter is not YAML, and a comment needs a line of its own.";
    } else if (row->model) {
        advice = model_ref_advice(model_ref_parse(item->text, &ref));
        draft.suggestion = registry_suggest_reference(memory, &config->routing.models, item->text);
    } else if (row->choices || row->types == TYPE_BOOLEAN) {
        draft.suggestion = nearest_among(item->text, row->choices ? row->choices : BOOLEANS).best;
    }
    const char *written = value_quote(memory, item);
    if (!row->model && row->choices != EFFORT_NAMES) {
        outcome_report(config, OUTCOME_CHANNEL_WAITS, draft, advice, "%s cannot be %s", row->name, written);
    } else if (file->runs) {
        outcome_report(config, OUTCOME_REFUSES, draft, advice, "%s cannot be %s", row->name, written);
    } else {
        draft.rule = RULE_IGNORED_VALUE;
        outcome_report(config, OUTCOME_RUNS, draft, advice,
                       "%s cannot be %s. mono-agent overlooks that only while this job is off", row->name,
                       written);
    }
}

static value *new_value(const job_file *file, const key *row, const front_matter_entry *entry) {
    arena *memory = file->read->memory;
    node *written = ARENA_NEW(memory, node, 1);
    *written = (node){.name = str_from(row->name),
                      .name_span = entry->name_span,
                      .span = entry->value_span,
                      .text = entry->value,
                      .kind = NODE_STRING};
    value *item = ARENA_NEW(memory, value, 1);
    *item = (value){.key = row,
                    .from = file->keys->from,
                    .node = written,
                    .parent = file->keys,
                    .name = written->name,
                    .text = entry->value,
                    .kind = NODE_STRING,
                    .state = VALUE_VALID};
    return item;
}

/* From the last entry back, since the last of a name wins. */
static void read_entries(job_file *file) {
    const job_reader *read = file->read;
    map seen = {0};
    for (size_t i = file->matter.entries.count; i-- > 0;) {
        const front_matter_entry *entry = &file->matter.entries.items[i];
        const key *row = key_child_in(file->keys->key, entry->name, read->config->release);
        if (!row || str_is(entry->name, "prompt")) {
            report_unknown_key(file, entry);
        } else if (map_add(read->memory, &seen, entry->name, entry)) {
            outcome_report(read->config, OUTCOME_RUNS, finding_at(file, RULE_NO_EFFECT, entry->name_span),
                           "Keep one of them.", "%s is set again below, so mono-agent ignores this line",
                           row->name);
        } else if (entry->value.length) {
            value *item = new_value(file, row, entry);
            if (!read_spelling(read->memory, item)) {
                report_bad_value(file, item);
                item->state = VALUE_INVALID;
            }
            item->next = file->keys->first;
            file->keys->first = item;
        }
    }
    for (size_t i = 0; i < file->matter.skipped.count; i++)
        report_stray_line(file, file->matter.skipped.items[i].start);
}

static value *new_root(arena *memory, const source *text, const key *row) {
    layer *from = ARENA_NEW(memory, layer, 1);
    *from = (layer){.origin = MONOCFG_ORIGIN_FILE, .place = {.file = text}};
    node *written = ARENA_NEW(memory, node, 1);
    written->kind = NODE_OBJECT;
    value *root = ARENA_NEW(memory, value, 1);
    *root = (value){.key = row, .from = from, .node = written, .kind = NODE_OBJECT, .state = VALUE_VALID};
    return root;
}

static void add_job(job_file *file, const char *name) {
    const job_reader *read = file->read;
    const front_matter_entry *enabled = front_matter_find(&file->matter, "enabled");
    file->runs = !(enabled && str_is(enabled->value, "false")) &&
                 (read->kind == JOB_CRON || value_is_boolean(value_at(read->section, "enabled"), true));
    const front_matter_entry *required = front_matter_find(&file->matter, FORMS[read->kind].required);
    file->lacks_required = !required || !required->value.length;
    read_entries(file);
    job *item = job_add(read, file->keys);
    item->file = name;
    item->text = file->text;
    item->body = file->matter.body;
    if (item->body.end > item->body.start)
        item->prompt = arena_copy(read->memory, source_slice(file->text, item->body));
    item->id = job_setting(read->memory, file->keys, FORMS[read->kind].id);
    if (!item->id.data) {
        const str stem = path_name(str_from(name));
        item->id = arena_copy(read->memory, str_slice(stem, 0, stem.length - MARKDOWN.length));
    }
    if (file->lacks_required)
        outcome_report(read->config, OUTCOME_CHANNEL_WAITS, finding_at(file, RULE_INVALID_JOB, (span){0}),
                       arena_format(read->memory, "Add a line such as `%s`.", FORMS[read->kind].example),
                       "This file's front matter has no %s", FORMS[read->kind].required);
    if (read->kind == JOB_CRON && !item->prompt.data)
        outcome_report(read->config, OUTCOME_CHANNEL_WAITS,
                       finding_at(file, RULE_INVALID_JOB, file->matter.closing),
                       "Write what the agent should do below this line.", "This cron job has no prompt");
}

/* Reports a file that has no text for us. */
static bool is_readable(monocfg *config, const named_file *found) {
    arena *memory = &config->memory;
    if (found->is_link || found->state == NAMED_SPECIAL)
        outcome_report(config, OUTCOME_RUNS, named_file_finding(memory, RULE_UNUSABLE_FILE, found),
                       "Put a regular file in its place.", "%s is %s, so mono-agent skips it",
                       quote(memory, str_from(found->path)),
                       found->is_link ? "a link" : "not a regular file");
    else if (found->state == NAMED_HUGE)
        findings_add(&config->found, named_file_finding(memory, RULE_LIMIT_EXCEEDED, found), FILE_TOO_LARGE);
    else if (found->state == NAMED_UNREADABLE)
        named_file_report(config, NULL, found, OUTCOME_CHANNEL_WAITS, NULL);
    return !found->is_link && (found->state == NAMED_TEXT || found->state == NAMED_BINARY);
}

static void read_file(const job_reader *read, const key *row, const char *name) {
    monocfg *config = read->config;
    const named_file found = named_file_read(config, str_from(name));
    if (!is_readable(config, &found))
        return;
    source *text = source_new(read->memory, found.path, found.text);
    job_file file = {read, text, front_matter_parse(read->memory, text),
                     .keys = new_root(read->memory, text, row)};
    const bool present = file.matter.state == FRONT_MATTER_PRESENT;
    if (found.state == NAMED_TEXT)
        secrets_hide_front_matter(text, row);
    else if (present)
        named_file_report(config, NULL, &found, OUTCOME_RUNS,
                          "mono-agent replaces the bytes that it cannot read. Save it as UTF-8.");
    size_t offset = 0;
    const char *conflict = text_conflict_marker(found.text, &offset);
    if (conflict) {
        finding draft = finding_at(&file, RULE_UNUSABLE_FILE, (span){(uint32_t)offset, (uint32_t)offset});
        /* With its front matter whole, the job still runs. */
        draft.severity = present ? MONOCFG_SEVERITY_WARNING : MONOCFG_SEVERITY_ERROR;
        findings_add(&config->found, draft, "%s", conflict);
    }
    if (present)
        add_job(&file, name);
    else if (found.state == NAMED_BINARY)
        named_file_report(config, NULL, &found, OUTCOME_CHANNEL_WAITS, encoding_wide_problem(found.text));
    else if (!conflict)
        report_no_front_matter(&file);
}

size_t job_files_read(const job_reader *read) {
    const char *section_name = JOB_KIND_NAMES[read->kind];
    const str named = job_setting(read->memory, read->section, "dir");
    const str name = named.data ? named : str_from(section_name);
    const value *naming = named.data ? value_at(read->section, "dir") : NULL;
    const named_file folder = named_folder_list(read->config, name);
    if (folder.state == NAMED_ABSENT && naming)
        named_file_report(read->config, naming, &folder, OUTCOME_RUNS, "mono-agent finds no jobs there.");
    else if (folder.state != NAMED_ABSENT && folder.state != NAMED_FOLDER)
        named_file_report(read->config, naming, &folder, OUTCOME_CHANNEL_WAITS, NULL);
    if (!folder.names.count)
        return 0;
    const key *section = key_child_in(&CONFIG_KEYS, str_from(section_name), read->config->release);
    const key *row = key_child_in(section, str_from(FORMS[read->kind].list), read->config->release)->children;
    const size_t before = read->jobs->count;
    for (size_t i = 0; i < folder.names.count; i++) {
        const str entry = str_from(folder.names.items[i]);
        if (str_ends_nocase(entry, MARKDOWN))
            read_file(read, row, path_tidy(read->memory, path_join(read->memory, name.data, entry)));
    }
    return read->jobs->count - before;
}
