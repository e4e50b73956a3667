/* monocfg keys and monocfg schema: the keys of a release, for a person and for an editor. */
#include "ops/keys.h"
#include "cli/catalog_options.h"
#include "cli/output/table.h"

static void print_list(const printer *to, const key_entry *entries, size_t count, size_t indent) {
    text_table rows = {0};
    for (size_t i = 0; i < count; i++)
        TABLE_ADD(to->out->memory, &rows, {entries[i].path, STYLE_BOLD},
                  {key_meaning(entries[i].path), STYLE_PLAIN});
    table_print(to, &rows, indent);
}

static void add_fact(arena *memory, text_table *rows, const char *name, const char *text) {
    if (text)
        TABLE_ADD(memory, rows, {name, STYLE_DIM}, {text, STYLE_PLAIN});
}

/* What becomes of the key in a release that does not take it; NULL if it does. */
static const char *fate_text(arena *memory, const key *row) {
    if (!row)
        return "not a key";
    if (row->status == KEY_CURRENT)
        return NULL;
    if (row->status == KEY_IGNORED)
        return "ignored";
    return row->replacement ? arena_format(memory, "refused; write %s", row->replacement) : "refused";
}

static void print_key(const printer *to, const key_entry *entry, release_id asked) {
    arena *memory = to->out->memory;
    const release_id id = key_describing_release(entry, asked);
    const key *row = entry->rows[id];
    text_table facts = {0};
    add_fact(memory, &facts, "takes", key_takes_text(memory, row));
    add_fact(memory, &facts, "default",
             row->required ? "none; it is required" : key_default_text(memory, row));
    add_fact(memory, &facts, "variable", row->status == KEY_CURRENT ? key_variable(row, id) : NULL);
    add_fact(memory, &facts, "secret", row->secret ? "yes; monocfg never prints it" : NULL);
    add_fact(memory, &facts, "releases", key_releases_text(memory, entry));
    add_fact(memory, &facts, arena_format(memory, "in %s", RELEASES[asked].name),
             fate_text(memory, entry->rows[asked]));
    print_heading(to, entry->path);
    print_wrapped(to, STYLE_PLAIN, str_from(key_meaning(entry->path)), 0, 0);
    print_newline(to);
    table_print(to, &facts, 2);
}

static exit_status run_keys(invocation *call) {
    const release_id id = registry_from_options(call, ".", NULL).release;
    const str path = str_from(call->operands.count ? call->operands.items[0] : NULL);
    const key_entries found = find_keys(&call->memory, id, path);
    if (!found.count)
        die(call, "%s", explain_no_key(&call->memory, path));
    if (call->format == OUTPUT_JSON) {
        json_open(&call->json, NULL, '{');
        keys_write_members(&call->json, id, &found);
        json_close(&call->json, '}');
        json_finish(&call->json);
    } else if (!path.data) {
        print_list(&call->out, found.items, found.count, 0);
    } else {
        print_key(&call->out, found.items, id);
        if (found.count > 1)
            print_newline(&call->out);
        print_list(&call->out, found.items + 1, found.count - 1, 2);
    }
    return EXIT_DONE;
}

const command KEYS_COMMAND = {
    .name = "keys",
    .operands = "[KEY]",
    .summary = "List the keys of the config, or explain one",
    .examples = NAMES("keys", "keys runtime.effort", "keys runtime.session --release latest"),
    .options = CATALOG_OPTIONS,
    .formats = AS(TEXT) | AS(JSON),
    .most_operands = 1,
    .run = run_keys,
};

static exit_status run_schema(invocation *call) {
    const model_registry models = registry_from_options(call, ".", NULL);
    call->json.indent = true;
    schema_write(&call->json, &models);
    return EXIT_DONE;
}

const command SCHEMA_COMMAND = {
    .name = "schema",
    .operands = "",
    .summary = "Print a JSON Schema of the config, for editors",
    .examples = NAMES("schema > mono-agent.schema.json", "schema --release 0.27 > mono-agent.schema.json"),
    .options = CATALOG_OPTIONS,
    .formats = AS(JSON),
    .run = run_schema,
};
