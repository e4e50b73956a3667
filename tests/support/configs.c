/* Loads a row of a test table, and compares what it gives with what the row says. */
#include "support/configs.h"

#include "ops/load.h"

static const char *config_text(const config_case *row) {
    return double_quoted(row->config ? row->config : ON_MODEL(TERRA));
}

static void write_unmarked(const char *path, const char *text) {
    const char *mark = strchr(text, '^');
    write_text(path, mark ? arena_format(scratch, "%.*s%s", (int)(mark - text), text, mark + 1) : text);
}

const char *const *config_case_write(const config_case *row) {
    write_unmarked(CONFIG_FILE, config_text(row));
    if (row->dotenv)
        write_unmarked(".env", row->dotenv);
    string_list environment = {0};
    for (const char *const *entry = row->environment; entry && *entry; entry++)
        LIST_PUSH(scratch, &environment, *entry);
    if (row->file)
        write_text(row->file, row->content);
    if (strstr(config_text(row), double_quoted(WITH_IDENTITY)))
        write_text("IDENTITY.md", "You answer questions.\n");
    else if (!row->no_identity)
        LIST_PUSH(scratch, &environment, IDENTITY_VARIABLE);
    LIST_PUSH(scratch, &environment, NULL);
    return environment.items;
}

const monocfg *config_case_load(const config_case *row) {
    static monocfg *loaded;
    monocfg_free(loaded);
    const monocfg_options options = {.size = sizeof options,
                                     .flags = row->as_lint ? MONOCFG_LOAD_FILES_ONLY : 0,
                                     .environment = config_case_write(row),
                                     .release = row->release};
    if (row->as_lint)
        loaded =
            config_load(&(load_request){.options = options, .depth = CHECK_FOLDER, .guesses_release = true});
    else
        assert_in_range(monocfg_load(NULL, &options, &loaded), MONOCFG_OK, MONOCFG_INVALID);
    return loaded;
}

run_result config_case_run(const config_case *row, const char *const *arguments, str input) {
    return run_program((run_request){arguments, config_case_write(row), input, NULL});
}

static void summarise(buffer *out, const monocfg_finding *item) {
    rule_id id;
    const char *suggestion;
    assert_true(rule_find(str_from(item->rule), &id, &suggestion));
    buffer_format(out, "%s%s", out->length ? "; " : "", item->rule);
    if (item->severity != RULES[id].severity)
        buffer_format(out, "(%s)", SEVERITY_NAMES[item->severity]);
    if (item->path)
        buffer_format(out, " %s", item->path);
    const str prefix = STR(VARIABLE_PREFIX), name = str_from(item->variable);
    if (name.data)
        buffer_format(out, " $%s", name.data + (str_starts(name, prefix) ? prefix.length : 0));
    if (item->suggestion)
        buffer_format(out, " > %s", item->suggestion);
}

const char *findings_summary(const monocfg *config) {
    buffer summary = {.memory = scratch};
    monocfg_finding item = MONOCFG_INIT(monocfg_finding);
    for (size_t i = 0; monocfg_finding_at(config, i, &item) == MONOCFG_OK; i++)
        summarise(&summary, &item);
    return buffer_string(&summary);
}

static void assert_at_mark(const config_case *row, const char *file, uint32_t line, uint32_t column) {
    const bool in_dotenv = row->dotenv && strchr(row->dotenv, '^');
    const char *text = in_dotenv ? row->dotenv : config_text(row);
    if (!strchr(text, '^'))
        return;
    unsigned marked_line = 1, marked_column = 1;
    for (; *text != '^'; text++) {
        marked_line += *text == '\n';
        marked_column = *text == '\n' ? 1 : marked_column + (((unsigned char)*text & 0xC0) != 0x80);
    }
    assert_string_equal(
        arena_format(scratch, "%s:%u:%u", file ? file : "nowhere", line, column),
        arena_format(scratch, "%s:%u:%u", in_dotenv ? ".env" : CONFIG_FILE, marked_line, marked_column));
}

static const char *contents_text(const monocfg_value *item) {
    static const char *const types[] = {"unset", "invalid", NULL, NULL, NULL, "null", NULL, "object"};
    switch (item->type) {
    case MONOCFG_VALUE_STRING:
        return item->string;
    case MONOCFG_VALUE_NUMBER:
        return arena_format(scratch, "%.10g", item->number);
    case MONOCFG_VALUE_BOOLEAN:
        return item->number != 0 ? "true" : "false";
    case MONOCFG_VALUE_ARRAY:
        return arena_format(scratch, "[%g]", item->number);
    default:
        return types[item->type];
    }
}

static void check_value(const config_case *row, const monocfg *config) {
    static const char *const origins[] = {"default", "file", "dotenv", "env"};
    const char *path = arena_copy(scratch, (str){row->value, strcspn(row->value, " ")}).data;
    monocfg_value item = MONOCFG_INIT(monocfg_value);
    assert_int_equal(monocfg_value_get(config, path, &item), MONOCFG_OK);
    assert_string_equal(
        arena_format(scratch, "%s = %s from %s", path, contents_text(&item), origins[item.origin]),
        row->value);
    assert_int_equal(item.variable != NULL, item.origin >= MONOCFG_ORIGIN_DOTENV);
    if (!row->finds)
        assert_at_mark(row, item.file, item.line, item.column);
}

static void check_paths_work(const monocfg *config) {
    monocfg_finding item = MONOCFG_INIT(monocfg_finding);
    for (size_t i = 0; config->root && monocfg_finding_at(config, i, &item) == MONOCFG_OK; i++) {
        monocfg_value blamed = MONOCFG_INIT(monocfg_value);
        if (item.path)
            assert_int_equal(monocfg_value_get(config, item.path, &blamed), MONOCFG_OK);
    }
}

void config_case_check(const config_case *row) {
    const monocfg *config = config_case_load(row);
    assert_string_equal(findings_summary(config), row->finds ? row->finds : "");
    monocfg_finding first = MONOCFG_INIT(monocfg_finding);
    if (monocfg_finding_at(config, 0, &first) == MONOCFG_OK)
        assert_at_mark(row, first.file, first.line, first.column);
    if (row->says)
        assert_contains(first.message, row->says);
    if (row->value)
        check_value(row, config);
    check_paths_work(config);
}

void config_case_holds(void **state) {
    config_case_check(*state);
}

const char *text_repeated(const char *part, size_t count) {
    buffer text = {.memory = scratch};
    while (count-- > 0)
        buffer_puts(&text, part);
    return buffer_string(&text);
}
