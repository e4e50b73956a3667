/* The reference pages, in Markdown. */
#include "cli/output/reports.h"
#include "generate.h"
#include "ops/keys.h"

static const char *prose(arena *memory, const char *text) {
    return backslashed(memory, text, "\\*_<|[$");
}

static void write_title(buffer *out, const char *title) {
    buffer_format(out, "<!-- " GENERATED_NOTE " -->\n\n# %s\n\n", title);
}

static void write_rule(buffer *out, const rule *about) {
    arena *memory = out->memory;
    buffer_format(out, "\n## %s\n\n%s.\n\n%s\n\n%s\n", about->name, prose(memory, about->summary),
                  prose(memory, about->explanation), rule_severity_text(memory, about));
    buffer_format(out, "\nBad:\n\n```text\n%s\n```\n", rule_example_text(memory, &about->bad));
    buffer_format(out, "\nGood:\n\n```text\n%s\n```\n", rule_example_text(memory, &about->good));
}

void write_rules_page(buffer *out) {
    write_title(out, "Rules");
    buffer_puts(
        out,
        "Every finding names one of these rules, and `monocfg rules RULE` explains it in the terminal.\n"
        "An error fails a check, a warning fails it under `--strict`, and a note never does.\n"
        "`rules` in `.monocfg.yaml` sets a rule's severity, and `--ignore RULE` turns it off.\n\n"
        "An agent config is one with a known section besides `$schema`, `runtime`, `providers`, `tools`\n"
        "and `sandbox`. The examples show only the keys that matter to the rule.\n\n"
        "| Rule | Severity | Meaning |\n|---|---|---|\n");
    for (const rule *about = RULES; about < RULES + RULE_COUNT; about++)
        buffer_format(out, "| [%s](#%s) | %s | %s |\n", about->name, about->name,
                      SEVERITY_NAMES[about->severity], prose(out->memory, about->summary));
    for (const rule *about = RULES; about < RULES + RULE_COUNT; about++)
        write_rule(out, about);
}

static const char KEYS_LEGEND[] =
    "These are the keys of `mono-agent.config.json`, in every release that monocfg knows. `monocfg keys "
    "KEY`\n"
    "shows one of them in the terminal, and `monocfg schema` gives them to an editor.\n\n"
    "In a path, `[]` is an item of an array, and `*` is a name of your own. A key that ends in `Ms` counts\n"
    "milliseconds. Where a release changed something, the cell gives each value with its first release.\n\n"
    "A variable overrides its key. A list in a variable has commas between its items, and a variable whose\n"
    "name ends in `_JSON` holds the whole value as JSON. The column Notes uses these words:\n\n"
    "| Note | Meaning |\n|---|---|\n"
    "| required | The key must be set wherever its parent is; `runtime.model` always must. |\n"
    "| secret | Its value is never printed, and in the file it draws "
    "[inline-secret](rules.md#inline-secret). |\n"
    "| open | It may have other members too. |\n"
    "| text | A string that spells the value also serves. Strings are trimmed, and a blank one counts as "
    "unset. |\n"
    "| loose | A value of the wrong type does not stop the agent, though it may stop the key's channel. |\n"
    "| ignored | mono-agent accepts the key, and it has no effect. |\n"
    "| retired | mono-agent refuses to start with it: see [retired-key](rules.md#retired-key). |\n";

/* One cell of a key's row, for one release. NULL is an empty one. */
typedef const char *key_cell(arena *memory, const key *row, release_id id);

static const char *as_code(arena *memory, const char *text) {
    return text ? arena_format(memory, "`%s`", text) : NULL;
}

static const char *takes_cell(arena *memory, const key *row, release_id id) {
    (void)id;
    return prose(memory, key_takes_text(memory, row));
}

static const char *default_cell(arena *memory, const key *row, release_id id) {
    (void)id;
    return as_code(memory, key_default_text(memory, row));
}

static const char *variable_cell(arena *memory, const key *row, release_id id) {
    return as_code(memory, key_variable(row, id));
}

static const char *notes_cell(arena *memory, const key *row, release_id id) {
    (void)id;
    if (row->status == KEY_IGNORED)
        return "ignored";
    if (row->status == KEY_RETIRED)
        return row->replacement ? arena_format(memory, "retired, for `%s`", row->replacement) : "retired";
    const struct {
        bool applies;
        const char *note;
    } notes[] = {{row->required, "required"},
                 {row->secret, "secret"},
                 {row->open, "open"},
                 {row->reading == READ_TEXT, "text"},
                 {row->reading == READ_LOOSE, "loose"}};
    buffer text = {.memory = memory};
    for (size_t i = 0; i < COUNT(notes); i++)
        if (notes[i].applies)
            buffer_format(&text, "%s%s", text.length ? ", " : "", notes[i].note);
    return buffer_string(&text);
}

/* The cell's first value, then each change. Only the notes go on where a release no longer takes the key. */
static void write_history(buffer *out, const key_entry *entry, key_cell *cell_of) {
    const char *before = NULL;
    buffer_puts(out, " ");
    for (release_id id = 0; id < RELEASE_COUNT; id++) {
        const key *row = entry->rows[id];
        if (!row || (row->status != KEY_CURRENT && cell_of != notes_cell))
            continue;
        const char *text = cell_of(out->memory, row, id);
        text = text ? text : "";
        if (!before)
            buffer_puts(out, text);
        else if (strcmp(before, text) != 0)
            buffer_format(out, "%sfrom %s: %s", out->data[out->length - 1] == ' ' ? "" : "; ",
                          RELEASES[id].name, text[0] ? text : "none");
        before = text;
    }
    buffer_puts(out, " |");
}

void write_keys_page(buffer *out) {
    static key_cell *const cells[] = {takes_cell, default_cell, variable_cell, notes_cell};
    arena *memory = out->memory;
    const key_entries all = keys_of_all_releases(memory);
    write_title(out, "Keys");
    buffer_puts(out, KEYS_LEGEND);
    for (const key_entry *entry = all.items; entry < all.items + all.count; entry++) {
        if (!strchr(entry->path, '.'))
            buffer_format(
                out,
                "\n## `%s`\n\n| Key | What it does | Releases | Takes | Default | Variable | Notes |\n"
                "|---|---|---|---|---|---|---|\n",
                entry->path);
        const char *meaning = key_meaning(entry->path);
        buffer_format(out, "| `%s` | %s | %s |", entry->path, meaning ? prose(memory, meaning) : "",
                      key_releases_text(memory, entry));
        for (size_t i = 0; i < COUNT(cells); i++)
            write_history(out, entry, cells[i]);
        buffer_putc(out, '\n');
    }
}

static void write_options(buffer *out, const command *which) {
    if (own_options(which))
        buffer_puts(out, "\n| Option | Meaning |\n|---|---|\n");
    for (option_id id = 0; option_seek(own_options(which), &id); id++)
        buffer_format(out, "| `%s` | %s |\n", option_usage(out->memory, id),
                      prose(out->memory, option_description(out->memory, which, id)));
}

static void write_command(buffer *out, const command *which) {
    buffer_format(out, "\n## %s\n\n%s.\n", which->name, prose(out->memory, which->summary));
    if (which->alias)
        buffer_format(out, "`%s` is another name for it.\n", which->alias);
    buffer_format(out, "\n```text\n%s\n```\n", command_usage(out->memory, which));
    write_options(out, which);
    buffer_puts(out, "\n```sh\n");
    for (const char *const *example = which->examples; *example; example++)
        buffer_format(out, "monocfg %s\n", *example);
    buffer_puts(out, "```\n");
}

void write_commands_page(buffer *out) {
    write_title(out, "Commands");
    buffer_puts(out, "| Command | Does |\n|---|---|\n");
    for (const command *const *each = COMMANDS; *each; each++)
        buffer_format(out, "| [%s](#%s) | %s |\n", (*each)->name, (*each)->name,
                      prose(out->memory, (*each)->summary));
    buffer_format(out, "\n## For every command\n\n%s\n", CONVENTIONS);
    write_options(out, NULL);
    buffer_puts(out, "\n| Exit status | Meaning |\n|---|---|\n");
    for (size_t status = 0; status < COUNT(EXIT_MEANINGS); status++)
        buffer_format(out, "| %zu | %s |\n", status, EXIT_MEANINGS[status]);
    for (const command *const *each = COMMANDS; *each; each++)
        write_command(out, *each);
}
