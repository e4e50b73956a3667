#include "cli/output/doctor_report.h"

#include "cli/output/findings_report.h"
#include "cli/output/route_table.h"
#include "cli/output/setting_text.h"
#include "cli/output/turn_report.h"
#include "findings/quote.h"

static const char MAIN_SETTINGS[][24] = {"runtime.model", "runtime.effort", "runtime.permissionMode",
                                         "runtime.maxTurns", "runtime.workspace"};
static const char MINOR_SECTIONS[][20] = {"runtime.retry", "runtime.compaction", "runtime.session"};

/* The main settings, then the other runtime settings that some layer sets. */
static string_list shown_settings(arena *memory, const monocfg *config) {
    string_list paths = {0};
    for (size_t i = 0; config->root && i < COUNT(MAIN_SETTINGS); i++)
        LIST_PUSH(memory, &paths, MAIN_SETTINGS[i]);
    for (size_t i = 0; i < COUNT(MINOR_SECTIONS); i++)
        FOR_EACH_VALUE (member, value_at(config->root, MINOR_SECTIONS[i]))
            LIST_PUSH(memory, &paths, value_path(memory, member));
    return paths;
}

/* The sections of which only each key by itself is checked, and keys of later releases. */
static const char *unchecked_parts(arena *memory, const monocfg *config) {
    static const char sections[][10] = {"memory", "channels", "cron",      "webhook",
                                        "slack",  "telegram", "openaiApi", "tui"};
    buffer names = {.memory = memory};
    for (size_t i = 0; i < COUNT(sections); i++)
        if (value_has_kind(value_member(config->root, sections[i]), NODE_OBJECT))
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

static monocfg_route shown_route(const monocfg *config, size_t index) {
    monocfg_route described = route_describe(&config->routing.routes[index]);
    if (value_is_secret(config->uses.items[index].model))
        described.model = SECRET_MASK;
    return described;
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

static void write_setting(json_writer *json, const monocfg *config, const char *path) {
    static const char origins[][8] = {"default", "file", "dotenv", "env"};
    const value item = value_in_force(config->root, path);
    const monocfg_value setting = value_describe(&item);
    json_open(json, path, '{');
    if (setting.type == MONOCFG_VALUE_NUMBER)
        json_number(json, "value", setting.number);
    else if (setting.type == MONOCFG_VALUE_BOOLEAN)
        json_bool(json, "value", setting.number != 0);
    else
        json_string(json, "value", setting.string);
    json_string(json, "origin", origins[setting.origin]);
    if (setting.type == MONOCFG_VALUE_INVALID)
        json_bool(json, "invalid", true);
    json_optional(json, "variable", setting.variable);
    position_write_json(json, setting.file, (position){setting.line, setting.column});
    json_close(json, '}');
}

void doctor_write_json(json_writer *json, const monocfg *config, bool ok) {
    arena *memory = json->out->memory;
    json_open(json, NULL, '{');
    json_bool(json, "ok", ok);
    json_open(json, "settings", '{');
    const string_list paths = shown_settings(memory, config);
    for (size_t i = 0; i < paths.count; i++)
        write_setting(json, config, paths.items[i]);
    json_close(json, '}');
    json_open(json, "routes", '[');
    for (size_t i = 0; i < config->routing.route_count; i++) {
        const route *configured = &config->routing.routes[i];
        const monocfg_route described = shown_route(config, i);
        json_open(json, NULL, '{');
        route_write_members(json, &described);
        ladder_write_json(json, &configured->facts);
        json_close(json, '}');
    }
    json_close(json, ']');
    findings_write_json(json, &config->found);
    json_count(json, "silenced", config->found.counts[MONOCFG_SEVERITY_OFF]);
    json_optional(json, "settingsFile", config->settings->path);
    json_close(json, '}');
    json_finish(json);
}
