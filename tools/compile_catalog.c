/* Turns data/models.tsv, on standard input, into the C tables that src/effort/catalog.c includes. */
#include "base/nearest.h"
#include "effort/catalog_layout.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_ROWS = CATALOG_SLOTS / 2, LONGEST_LINE = 512 };

typedef struct {
    char line[LONGEST_LINE];
    str name, provider;
    const char *version;
    model_facts facts;
} row;

static row rows[MOST_ROWS];
static size_t row_count;

static void require(bool holds, const char *what) {
    if (holds)
        return;
    (void)fprintf(stderr, "models.tsv:%zu: expected %s\n", row_count + 2, what);
    exit(EXIT_FAILURE);
}

static monocfg_effort read_level(str name) {
    const monocfg_effort level = str_is(name, "off") ? MONOCFG_EFFORT_NONE : effort_parse(name);
    require(level != MONOCFG_EFFORT_UNSET || str_is(name, "?"), "the name of a level");
    return level;
}

static model_facts read_facts(str ladder, str runs) {
    if (str_is(ladder, "-"))
        return (model_facts){.reasoning = REASONING_NONE};
    model_facts facts = {.reasoning = REASONING_EFFORT};
    str level;
    while (str_split(&ladder, ',', &level))
        facts.ladder |= LADDER_STEP(read_level(level));
    for (size_t i = 0; i < PI_LEVEL_COUNT; i++) {
        require(str_split(&runs, ',', &level), "seven levels under runs");
        facts.runs[i] = (uint8_t)read_level(level);
    }
    return facts;
}

static void read_row(row *model) {
    str rest = str_trim(str_from(model->line)), version = {0}, ladder = {0}, runs = {0};
    require(str_split(&rest, '\t', &model->name) && str_split(&rest, '\t', &version) &&
                str_split(&rest, '\t', &ladder) && str_split(&rest, '\t', &runs),
            "four columns");
    model->provider = str_slice(model->name, 0, str_find(model->name, ':'));
    require(model->provider.length < model->name.length, "provider:model");
    model->facts = read_facts(ladder, runs);
    model->line[model->name.length] = model->line[model->name.length + 1 + version.length] = '\0';
    model->version = version.data;
    require(model == rows || strcmp(model[-1].line, model->line) < 0, "rows sorted by model");
}

/* `sign` is -1 for the oldest, 1 for the newest. */
static const char *furthest_version(int sign) {
    const char *furthest = rows[0].version;
    for (size_t i = 0; i < row_count; i++)
        if (strverscmp(rows[i].version, furthest) * sign > 0)
            furthest = rows[i].version;
    return furthest;
}

static bool starts_provider(size_t index) {
    return index == 0 || index == row_count || !str_equal(rows[index].provider, rows[index - 1].provider);
}

static void write_name(str name) {
    for (size_t i = 0; i < name.length; i++)
        printf("%u,", (unsigned char)name.data[i]);
    puts("0,");
}

/* Every model's name, then every provider's. */
static void write_names(void) {
    puts("static const unsigned char CATALOG_NAMES[] = {");
    for (size_t i = 0; i < row_count; i++)
        write_name(rows[i].name);
    for (size_t i = 0; i < row_count; i++)
        if (starts_provider(i))
            write_name(rows[i].provider);
    puts("};");
}

static size_t write_rows(const char *pinned) {
    size_t offset = 0;
    puts("static const catalog_row CATALOG_ROWS[] = {");
    for (const row *model = rows; model < rows + row_count; model++) {
        printf("{%zu,%zu,{%u,%u,%s,{", offset, model->name.length, model->facts.ladder,
               model->facts.reasoning,
               strcmp(model->version, pinned) == 0 ? "MODEL_CATALOG" : "MODEL_CATALOG_NEWER");
        for (size_t i = 0; i < PI_LEVEL_COUNT; i++)
            printf("%u,", model->facts.runs[i]);
        puts("}}},");
        offset += model->name.length + 1;
    }
    puts("};");
    return offset;
}

static void write_providers(size_t offset) {
    puts("static const catalog_provider CATALOG_PROVIDERS[] = {");
    for (size_t first = 0, end = 1; end <= row_count; end++) {
        if (starts_provider(end)) {
            printf("{%zu,%zu,%zu,%zu},\n", offset, rows[first].provider.length, first, end - first);
            offset += rows[first].provider.length + 1;
            first = end;
        }
    }
    puts("};");
}

static void write_letters(void) {
    puts("static const uint64_t CATALOG_LETTERS[] = {");
    for (const row *model = rows; model < rows + row_count; model++)
        printf("%#llx,\n",
               (unsigned long long)nearest_letters(str_after(model->name, model->provider.length + 1)));
    puts("};");
}

static void write_index(void) {
    static bool taken[CATALOG_SLOTS];
    puts("static const uint16_t CATALOG_INDEX[CATALOG_SLOTS] = {");
    for (size_t i = 0; i < row_count; i++) {
        size_t slot = catalog_first_slot(rows[i].name);
        while (taken[slot])
            slot = (slot + 1) % CATALOG_SLOTS;
        taken[slot] = true;
        printf("[%zu]=%zu,\n", slot, i + 1);
    }
    puts("};");
}

int main(void) {
    require(fgets(rows[0].line, LONGEST_LINE, stdin), "a header");
    for (; fgets(rows[row_count].line, LONGEST_LINE, stdin); row_count++) {
        require(row_count + 1 < MOST_ROWS, "fewer rows, or a larger CATALOG_SLOTS");
        read_row(&rows[row_count]);
    }
    require(row_count > 0, "a row");
    const char *pinned = furthest_version(-1);
    printf("#define CATALOG_PINNED_VERSION \"%s\"\n", pinned);
    printf("#define CATALOG_LATEST_VERSION \"%s\"\n", furthest_version(1));
    write_names();
    write_providers(write_rows(pinned));
    write_letters();
    write_index();
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
