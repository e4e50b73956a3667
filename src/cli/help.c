#include "cli/help.h"

#include "cli/output/table.h"
#include "effort/catalog.h"
#include "findings/quote.h"

const char *option_description(arena *memory, const command *which, option_id id) {
    const char *formats[OUTPUT_COUNT + 1];
    const char *const *choices = command_choices(which, id, formats);
    return choices ? arena_format(memory, "%s: %s", OPTIONS[id].help, list_choices(memory, choices))
                   : OPTIONS[id].help;
}

static void print_section(const printer *to, const char *heading, const text_table *rows) {
    print_newline(to);
    print_heading(to, heading);
    table_print(to, rows, 2);
}

static void print_options(const printer *to, const command *which) {
    arena *memory = to->out->memory;
    text_table rows = {0};
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        const option *about = &OPTIONS[id];
        if (!(command_options(which) >> id & 1))
            continue;
        const char *letter = about->letter ? arena_format(memory, "-%c, ", about->letter) : "";
        TABLE_ADD(memory, &rows,
                  {arena_format(memory, "%s--%s %s", letter, about->name,
                                about->value_name ? about->value_name : ""),
                   STYLE_BOLD},
                  {option_description(memory, which, id), STYLE_PLAIN});
    }
    print_section(to, "Options", &rows);
}

static void print_commands(const printer *to) {
    text_table rows = {0};
    for (const command *const *each = COMMANDS; *each; each++)
        TABLE_ADD(to->out->memory, &rows, {(*each)->name, STYLE_BOLD}, {(*each)->summary, STYLE_PLAIN});
    print_section(to, "Commands", &rows);
}

void help_print(const printer *to, const command *which) {
    static const char *const first_steps[] = {"init my-agent", "doctor my-agent", "lint --help", NULL};
    print_wrapped(to, STYLE_PLAIN, str_from(which ? which->summary : PROGRAM_SUMMARY), 0, 0);
    print_newline(to);
    print_text(to, STYLE_BOLD, STR("Usage: "));
    print(to, STYLE_PLAIN, "monocfg %s [OPTIONS] %s", which ? which->name : "COMMAND",
          which ? which->operands : "...");
    print_newline(to);
    if (!which)
        print_commands(to);
    print_options(to, which);
    print_newline(to);
    print_heading(to, "Examples");
    for (const char *const *example = which ? which->examples : first_steps; *example; example++) {
        print(to, STYLE_PLAIN, "  monocfg %s", *example);
        print_newline(to);
    }
}

void version_print(const printer *to) {
    print(to, STYLE_PLAIN, "monocfg %s (catalog: %zu models, from pi-ai %s to %s)", monocfg_version(),
          catalog_count(), PI_VERSIONS[0], PI_VERSIONS[pi_latest()]);
    print_newline(to);
}
