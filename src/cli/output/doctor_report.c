#include "cli/output/doctor_report.h"

#include "cli/output/findings_report.h"
#include "cli/output/route_table.h"
#include "cli/output/setting_text.h"
#include "cli/output/turn_report.h"
#include "findings/quote.h"

/* The sections of which only each key by itself is checked, and keys of later releases. */
static const char *unchecked_parts(arena *memory, const monocfg *config) {
    static const char sections[][10] = {"memory", "channels", "cron",      "webhook",
                                        "slack",  "telegram", "openaiApi", "tui"};
    buffer names = {.memory = memory};
    for (size_t i = 0; i < COUNT(sections); i++)
        if (value_has_kind(value_at(config->root, sections[i]), NODE_OBJECT))
            buffer_format(&names, "%s, ", sections[i]);
    if (config->has_newer_keys)
        buffer_puts(&names, "newer keys, ");
    return names.length ? arena_copy(memory, (str){names.data, names.length - 2}).data : NULL;
}

static void print_verdict(const printer *to, const monocfg *config, bool ok) {
    arena *memory = to->out->memory;
    const size_t *counts = config->found.counts;
    buffer verdict = {.memory = memory};
    buffer_puts(&verdict, findings_tally(memory, counts));
    if (config->settings->path)
        buffer_format(&verdict, "; %zu silenced, with the settings in %s", counts[MONOCFG_SEVERITY_OFF],
                      config->settings->path);
    else if (counts[MONOCFG_SEVERITY_OFF])
        buffer_format(&verdict, "; %zu silenced by --ignore", counts[MONOCFG_SEVERITY_OFF]);
    const char *unchecked = unchecked_parts(memory, config);
    if (unchecked)
        buffer_format(&verdict, "; partly unchecked: %s (see docs/differences.md)", unchecked);
    verdict_print(to, ok, buffer_string(&verdict));
}

static void print_settings(const printer *to, const monocfg *config) {
    arena *memory = to->out->memory;
    const string_list paths = shown_settings(memory, config);
    text_table rows = {0};
    for (size_t i = 0; i < paths.count; i++)
        setting_add_row(memory, &rows, config, paths.items[i]);
    print_config_heading(to, "Runtime", config);
    table_print(to, &rows, 2);
    print_newline(to);
}

static void print_routes(const printer *to, const monocfg *config) {
    route_table table = {0};
    for (size_t i = 0; i < config->routing.route_count; i++) {
        const route *configured = &config->routing.routes[i];
        const monocfg_route described = shown_route(config, i);
        /* A route whose model is invalid is left out, and the others keep their numbers. */
        const value *holder = config->uses.items[i].model->parent;
        route_table_add(to->out->memory, &table, holder->name.data ? 1 : holder->index + 2, &described,
                        &configured->facts, value_is_invalid(config->uses.items[i].effort));
    }
    print_heading(to, "Routes");
    route_table_print(to, &table);
    print_newline(to);
}

void doctor_print(const printer *to, const monocfg *config, bool ok) {
    if (config->root)
        print_settings(to, config);
    if (config->routing.route_count)
        print_routes(to, config);
    findings_print(to, &config->found, MONOCFG_SEVERITY_NOTE);
    print_verdict(to, config, ok);
}
