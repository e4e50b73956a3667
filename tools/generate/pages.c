/* The reference pages, in Markdown. */
#include "base/number.h"
#include "cli/output/rule_report.h"
#include "config/expectation.h"
#include "generate.h"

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
    "Every key of `mono-agent.config.json`. In a path, `[]` is an array's item and `*` is a name of your "
    "own.\n"
    "A variable overrides its key, and is read as `text`; a list in one is comma-separated, and one whose\n"
    "name ends in `_JSON` replaces the whole value.\n\n"
    "| Reading | A value is taken when |\n|---|---|\n"
    "| exact | it has the JSON type |\n"
    "| text | it has the type, or is a string that spells it; strings are trimmed, and a blank one is unset "
    "|\n"
    "| loose | it has the type; a bad one only draws [ignored-value](rules.md#ignored-value) |\n\n"
    "| Note | Meaning |\n|---|---|\n"
    "| required | it must be set where its parent is; `runtime.model` always must |\n"
    "| secret | its value is never printed, and in the file it draws [inline-secret](rules.md#inline-secret) "
    "|\n"
    "| open | it may have other members too |\n"
    "| switchable | with `enabled: false`, everything in it is loose |\n"
    "| retired | mono-agent 0.22 refuses it: [retired-key](rules.md#retired-key) |\n"
    "| newer | only later releases have it, and it is not checked: [newer-key](rules.md#newer-key) |\n";

static const char *default_json(arena *memory, const key *row) {
    if (row->types & TYPE_STRING)
        return arena_format(memory, "\"%s\"", row->default_text);
    if (row->types & TYPE_BOOLEAN)
        return row->default_number != 0 ? "true" : "false";
    if (!(row->types & TYPE_ARRAY))
        return number_text(memory, row->default_number);
    buffer text = {.memory = memory};
    json_strings(&(json_writer){.out = &text}, NULL, row->default_list);
    return buffer_string(&text);
}

static const char *key_notes(arena *memory, const key *row) {
    if (row->status == KEY_RETIRED)
        return row->replacement ? arena_format(memory, "retired; write `%s`", row->replacement) : "retired";
    const struct {
        bool applies;
        const char *note;
    } notes[] = {{row->required, "required"},
                 {row->secret, "secret"},
                 {row->open, "open"},
                 {row->switchable, "switchable"},
                 {row->status == KEY_NEWER, "newer"}};
    buffer text = {.memory = memory};
    for (size_t i = 0; i < COUNT(notes); i++)
        if (notes[i].applies)
            buffer_format(&text, "%s%s", text.length ? ", " : "", notes[i].note);
    return buffer_string(&text);
}

static const char *code_or_blank(arena *memory, const char *text) {
    return text ? arena_format(memory, "`%s`", text) : "";
}

static void write_key_rows(buffer *out, const key *row, const char *path) {
    static const char *const readings[] = {
        [READ_EXACT] = "exact", [READ_TEXT] = "text", [READ_LOOSE] = "loose"};
    arena *memory = out->memory;
    const bool current = row->status == KEY_CURRENT;
    buffer_format(out, "| `%s` | %s | %s | %s | %s | %s |\n", path,
                  current ? prose(memory, key_expectation(memory, row)) : "",
                  code_or_blank(memory, row->has_default ? default_json(memory, row) : NULL),
                  code_or_blank(memory, row->variable), current ? readings[row->reading] : "",
                  key_notes(memory, row));
    FOR_EACH_KEY (child, row) {
        /* "An array of strings" has said all there is to say of a plain item. */
        if (!key_is_list(row) || child->choices || child->bounded || child->model || child->secret)
            write_key_rows(out, child,
                           arena_format(memory, "%s%s%s", path, key_is_item(child) ? "" : ".", child->name));
    }
}

void write_keys_page(buffer *out) {
    write_title(out, "Keys");
    buffer_puts(out, KEYS_LEGEND);
    FOR_EACH_KEY (section, &CONFIG_KEYS) {
        buffer_format(out, "\n## `%s`\n\n", section->name);
        buffer_puts(out,
                    "| Key | Takes | Default | Variable | Reading | Notes |\n|---|---|---|---|---|---|\n");
        write_key_rows(out, section, section->name);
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
