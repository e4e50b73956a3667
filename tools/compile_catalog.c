/* Turns data/models.tsv, on standard input, into the C tables that src/effort/catalog.c includes. */
#include "effort/catalog_layout.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_MODELS = CATALOG_SLOTS / 2, MOST_VERSIONS = sizeof(pi_set) * CHAR_BIT, LONGEST_LINE = 512 };

enum {
    COLUMN_MODEL,
    COLUMN_PI,
    COLUMN_LADDER,
    COLUMN_RUNS,
    COLUMN_CONTEXT_WINDOW,
    COLUMN_MAX_TOKENS,
    COLUMN_INPUT,
    COLUMN_INPUT_COST,
    COLUMN_OUTPUT_COST,
    COLUMN_CONTEXT_1M,
    COLUMN_API,
    COLUMN_BASE_URL,
    COLUMN_COUNT,
};

/* Texts without repeats, in the order in which they first came. */
typedef struct {
    str items[UINT16_MAX];
    size_t count;
} pool;

static pool versions, names, facts, numbers, words;
static catalog_model models[MOST_MODELS + 1];
static catalog_row rows[UINT16_MAX];
static catalog_row_details details[UINT16_MAX];
static size_t row_count, line_number, text_length;

static void require(bool holds, const char *what) {
    if (holds)
        return;
    (void)fprintf(stderr, "models.tsv:%zu: expected %s\n", line_number, what);
    exit(EXIT_FAILURE);
}

static size_t pool_find(const pool *texts, str text) {
    size_t index = 0;
    while (index < texts->count && !str_equal(texts->items[index], text))
        index++;
    return index;
}

/* Returns its index, which is at most `highest`. */
static uint16_t pool_add(pool *texts, str text, size_t highest) {
    const size_t index = pool_find(texts, text);
    if (index == texts->count) {
        require(index < highest, "fewer different values, or wider members in catalog_layout.h");
        texts->items[texts->count++] = str_from(strndup(text.data, text.length));
    }
    return (uint16_t)index;
}

static uint16_t add_number(str column) {
    const bool unknown = str_is(column, "?");
    require(unknown || (column.length && strspn(column.data, "0123456789.") == column.length), "a number");
    return pool_add(&numbers, unknown ? STR("-1") : column, UINT16_MAX);
}

static uint8_t add_word(str column) {
    return (uint8_t)pool_add(&words, str_is(column, "-") ? STR("") : column, UINT8_MAX);
}

/* One version, or the first and the last with a dash between them. */
static pi_set read_versions(str column) {
    const size_t dash = str_find(column, '-'), first = pool_find(&versions, str_slice(column, 0, dash));
    const size_t last = dash < column.length ? pool_find(&versions, str_after(column, dash + 1)) : first;
    require(first <= last && last < versions.count, "versions that the first line lists");
    return (pi_set)((2U << last) - (1U << first));
}

static monocfg_effort read_level(str name) {
    const monocfg_effort level = str_is(name, "off") ? MONOCFG_EFFORT_NONE : effort_parse(name);
    require(level != MONOCFG_EFFORT_UNSET || str_is(name, "?"), "the name of a level");
    return level;
}

/* The pool holds each as the C that initialises it. */
static uint16_t add_facts(str ladder, str runs) {
    if (str_is(ladder, "-"))
        return pool_add(&facts, STR(".reasoning=REASONING_NONE"), UINT16_MAX);
    unsigned steps = 0;
    str level;
    while (str_split(&ladder, ',', &level))
        steps |= LADDER_STEP(read_level(level));
    char text[LONGEST_LINE];
    size_t length = (size_t)snprintf(text, sizeof text, ".ladder=%u,.runs={", steps);
    for (size_t i = 0; i < PI_LEVEL_COUNT; i++) {
        require(str_split(&runs, ',', &level), "seven levels under runs");
        text[length++] = (char)('0' + read_level(level));
        text[length++] = i + 1 < PI_LEVEL_COUNT ? ',' : '}';
    }
    return pool_add(&facts, (str){text, length}, UINT16_MAX);
}

static catalog_model *add_model(str name) {
    require(str_find(name, ':') < name.length, "provider:model");
    const size_t before = names.count, index = pool_add(&names, name, MOST_MODELS);
    require(index + 1 == names.count &&
                (index == 0 || strcmp(names.items[index - 1].data, names.items[index].data) < 0),
            "rows sorted by model");
    if (names.count > before)
        models[index].first_row = (uint16_t)row_count;
    return &models[index];
}

static void read_row(str line) {
    str column[COLUMN_COUNT];
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        require(str_split(&line, '\t', &column[i]), "twelve columns");
    catalog_model *model = add_model(column[COLUMN_MODEL]);
    const pi_set held_by = read_versions(column[COLUMN_PI]);
    require(!(model->versions & held_by), "one row for each model and version");
    require(row_count < COUNT(rows), "fewer rows");
    model->versions |= held_by;
    rows[row_count] = (catalog_row){held_by, add_facts(column[COLUMN_LADDER], column[COLUMN_RUNS])};
    catalog_row_details *more = &details[row_count++];
    more->context_window = add_number(column[COLUMN_CONTEXT_WINDOW]);
    more->max_tokens = add_number(column[COLUMN_MAX_TOKENS]);
    more->input_cost = add_number(column[COLUMN_INPUT_COST]);
    more->output_cost = add_number(column[COLUMN_OUTPUT_COST]);
    more->api = add_word(column[COLUMN_API]);
    more->base_url = add_word(column[COLUMN_BASE_URL]);
    more->images = str_contains(column[COLUMN_INPUT], STR("image"));
    more->context_1m = str_is(column[COLUMN_CONTEXT_1M], "yes");
}

static void read_header(str line) {
    const str lead = STR("# Pi ");
    require(str_starts(line, lead), "\"# Pi\" and the versions");
    str rest = str_after(line, lead.length), version;
    while (str_split(&rest, ' ', &version))
        pool_add(&versions, version, MOST_VERSIONS);
}

/* Returns its offset. It is written as numbers, since C does not promise string literals of this length. */
static uint32_t write_text(str text) {
    for (size_t i = 0; i < text.length; i++)
        printf("%u,", (unsigned char)text.data[i]);
    puts("0,");
    text_length += text.length + 1;
    return (uint32_t)(text_length - text.length - 1);
}

static str provider_of(size_t model) {
    return str_slice(names.items[model], 0, str_find(names.items[model], ':'));
}

/* CATALOG_TEXT, and the two tables that name the rest of it after the models. */
static void write_texts(void) {
    static catalog_provider providers[MOST_MODELS];
    uint32_t word_offsets[UINT8_MAX];
    size_t count = 0;
    puts("static const unsigned char CATALOG_TEXT[] = {");
    for (size_t i = 0; i < names.count; i++)
        models[i].name = write_text(names.items[i]);
    models[names.count].name = (uint32_t)text_length;
    for (size_t i = 0; i < names.count; i++) {
        const str name = provider_of(i);
        if (i == 0 || !str_equal(name, provider_of(i - 1)))
            providers[count++] =
                (catalog_provider){write_text(name), (uint16_t)name.length, .first_model = (uint16_t)i};
        providers[count - 1].end = (uint16_t)(i + 1);
        providers[count - 1].versions |= models[i].versions;
    }
    for (size_t i = 0; i < words.count; i++)
        word_offsets[i] = write_text(words.items[i]);
    puts("};\nstatic const catalog_provider CATALOG_PROVIDERS[] = {");
    for (const catalog_provider *each = providers; each < providers + count; each++)
        printf("{%u,%u,%u,%u,%u},\n", each->name, each->length, each->first_model, each->end, each->versions);
    puts("};\nstatic const uint32_t CATALOG_WORDS[] = {");
    for (size_t i = 0; i < words.count; i++)
        printf("%u,\n", word_offsets[i]);
    puts("};");
}

static void write_pool(const char *declaration, const pool *texts, const char *format, const char *last) {
    printf("%s[] = {\n", declaration);
    for (size_t i = 0; i < texts->count; i++)
        printf(format, texts->items[i].data);
    printf("%s};\n", last);
}

static void write_rows(void) {
    puts("static const catalog_model CATALOG_MODELS[] = {");
    for (const catalog_model *model = models; model <= models + names.count; model++)
        printf("{%u,%u,%u},\n", model->name, model->first_row, model->versions);
    puts("};\nstatic const catalog_row CATALOG_ROWS[] = {");
    for (const catalog_row *row = rows; row < rows + row_count; row++)
        printf("{%u,%u},\n", row->versions, row->facts);
    puts("};\nstatic const catalog_row_details CATALOG_ROW_DETAILS[] = {");
    for (const catalog_row_details *row = details; row < details + row_count; row++)
        printf("{%u,%u,%u,%u,%u,%u,%d,%d},\n", row->context_window, row->max_tokens, row->input_cost,
               row->output_cost, row->api, row->base_url, row->images, row->context_1m);
    puts("};");
}

static void write_index(void) {
    static bool taken[CATALOG_SLOTS];
    puts("static const uint16_t CATALOG_INDEX[CATALOG_SLOTS] = {");
    for (size_t i = 0; i < names.count; i++) {
        size_t slot = catalog_first_slot(names.items[i]);
        while (taken[slot])
            slot = (slot + 1) % CATALOG_SLOTS;
        taken[slot] = true;
        printf("[%zu]=%zu,\n", slot, i + 1);
    }
    puts("};");
}

int main(void) {
    for (char line[LONGEST_LINE]; fgets(line, sizeof line, stdin);) {
        if (++line_number == 1)
            read_header(str_trim(str_from(line)));
        else if (line_number > 2)
            read_row(str_trim(str_from(line)));
    }
    require(row_count > 0, "a row");
    write_pool("const char *const PI_VERSIONS", &versions, "\"%s\",\n", "NULL");
    write_pool("static const model_facts CATALOG_FACTS", &facts, "{%s},\n", "");
    write_pool("static const double CATALOG_NUMBERS", &numbers, "%s,\n", "");
    write_texts();
    write_rows();
    write_index();
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
