/* The text of `doctor`: the release, tables of what the agent runs with, the findings and the verdict. */
#include "cli/output/reports.h"

#include "checks/exposure.h"
#include "cli/output/findings_report.h"
#include "cli/output/job_table.h"
#include "cli/output/route_table.h"
#include "cli/output/setting_text.h"
#include "findings/quote.h"

static bool no_route_has_credentials(const monocfg *config) {
    for (size_t i = 0; i < config->routing.route_count; i++)
        if (!route_lacks_credentials(config, i))
            return false;
    return config->routing.route_count > 0;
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
    if (no_route_has_credentials(config))
        buffer_puts(&verdict, "; no route has credentials, so the agent cannot answer yet");
    verdict_print(to, ok, buffer_string(&verdict));
}

static const char *release_reason(arena *memory, const monocfg *config) {
    switch (config->release_source) {
    case RELEASE_FROM_OPTION:
        return "as --release says";
    case RELEASE_FROM_SETTINGS:
        return arena_format(memory, "as %s says", config->settings->path);
    case RELEASE_FROM_INSTALLED:
        return arena_format(memory, "since %s is installed (see %s)",
                            abridge(memory, str_from(config->installed.version)), config->installed.evidence);
    case RELEASE_FROM_FILES:
        return "which is a guess from the agent's files";
    default:
        return "the default release; --release picks another";
    }
}

static void print_release(const printer *to, const monocfg *config) {
    const size_t column =
        print(to, STYLE_BOLD, "Checked for mono-agent %s, ", RELEASES[config->release].name);
    print_wrapped(to, STYLE_DIM, str_from(release_reason(to->out->memory, config)), column, 2);
    print_newline(to);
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
    arena *memory = to->out->memory;
    route_table table = {.agent_config = config->found.agent_config};
    for (size_t i = 0; i < config->routing.route_count; i++) {
        const monocfg_route described = shown_route(config, i);
        /* A route whose model is invalid is left out, and the others keep their numbers. */
        const value *holder = config->uses.items[i].holder;
        route_table_add(memory, &table, holder->name.data ? 1 : holder->index + 2, &described,
                        &config->routing.routes[i].facts, value_is_invalid(config->uses.items[i].effort));
        if (route_lacks_credentials(config, i))
            route_table_mark_no_credentials(memory, &table);
    }
    print_heading(to, "Routes");
    route_table_print(to, &table);
    print_newline(to);
}

/* "a, b, c and 4 more" */
static const char *listed(arena *memory, string_list texts, const char *if_empty) {
    enum { MOST_LISTED = 12 };
    buffer text = {.memory = memory};
    for (size_t i = 0; i < texts.count && i < MOST_LISTED; i++)
        buffer_format(&text, "%s%s", i ? ", " : "", texts.items[i]);
    if (texts.count > MOST_LISTED)
        buffer_format(&text, " and %zu more", texts.count - MOST_LISTED);
    return texts.count ? buffer_string(&text) : if_empty;
}

static const char *reach_text(arena *memory, const exposed_channel *channel) {
    static const char *const words[] = {
        [REACH_NOBODY] = "nobody, since it cannot start",
        [REACH_MACHINE] = "programs on this machine",
        [REACH_KEY_HOLDERS] = "anyone on the network",
        [REACH_UNKNOWN] = "whoever the plugin lets in",
        [REACH_ANYONE] = "anyone",
    };
    const value *list = channel->allow_list;
    if (channel->who == REACH_LISTED)
        return arena_format(memory, "only %s",
                            listed(memory, shown_items(memory, list->parent, list->key->name), ""));
    if (!channel->address)
        return words[channel->who];
    const unsigned port = channel->address->port;
    return arena_format(memory, "%s, at %s on %s, %s", words[channel->who],
                        abridge(memory, channel->address->host),
                        port ? arena_format(memory, "port %u", port) : "a free port",
                        channel->has_key ? "with a key" : "no key");
}

static const char *tools_text(arena *memory, const exposure *exposed) {
    const char *names = listed(memory, exposed->tools, "none");
    if (exposed->all_tools)
        names = exposed->denied.count
                    ? arena_format(memory, "all but %s", listed(memory, exposed->denied, ""))
                    : "all";
    const bool runs = exposed->command_tools.count > 0, writes = exposed->writing_tools.count > 0;
    if (!runs && !writes)
        return names;
    return arena_format(memory, "%s; it can %s%s%s", names, runs ? "run commands" : "",
                        runs && writes ? " and " : "", writes ? "write files" : "");
}

static void add_sandbox(arena *memory, text_table *rows, const value *sandbox) {
    const value mode = value_in_force(sandbox, "network.mode");
    const char *network = value_text(&mode).data ? mode.text.data : "invalid";
    if (strcmp(network, "allowlist") == 0)
        network = listed(memory, shown_items(memory, sandbox, "network.allowlist"), "none");
    const char *reads = listed(memory, shown_items(memory, sandbox, "readableRoots"), "nothing");
    const char *writes = listed(memory, shown_items(memory, sandbox, "writableRoots"), "nothing");
    TABLE_ADD(memory, rows, {"sandbox", STYLE_PLAIN},
              {arena_format(memory, "reads: %s", reads), STYLE_PLAIN});
    TABLE_ADD(memory, rows, {"", STYLE_PLAIN}, {arena_format(memory, "writes: %s", writes), STYLE_PLAIN});
    TABLE_ADD(memory, rows, {"", STYLE_PLAIN}, {arena_format(memory, "network: %s", network), STYLE_PLAIN});
}

static void print_exposure(const printer *to, const monocfg *config) {
    arena *memory = to->out->memory;
    const exposure exposed = exposure_of(memory, config);
    text_table rows = {0};
    for (size_t i = 0; i < exposed.channels.count; i++) {
        const exposed_channel *channel = &exposed.channels.items[i];
        TABLE_ADD(memory, &rows, {abridge(memory, channel->name), STYLE_PLAIN},
                  {reach_text(memory, channel), channel->who == REACH_ANYONE ? STYLE_YELLOW : STYLE_PLAIN});
    }
    TABLE_ADD(memory, &rows, {"tools", STYLE_PLAIN}, {tools_text(memory, &exposed), STYLE_PLAIN});
    if (exposed.sandboxed)
        add_sandbox(memory, &rows, value_at(config->root, "sandbox"));
    else
        TABLE_ADD(memory, &rows, {"sandbox", STYLE_PLAIN},
                  {"no sandbox, so commands have all of your rights", STYLE_PLAIN});
    print_heading(to, "Exposure");
    table_print(to, &rows, 2);
    print_newline(to);
}

/* These come several at a time, and the line that names the model tells nothing more. */
static bool needs_no_excerpt(const finding *item) {
    return item->rule == RULE_NO_CREDENTIALS && item->severity == MONOCFG_SEVERITY_NOTE;
}

static void print_credential_notes(const printer *to, const findings *found) {
    const char *label = arena_format(to->out->memory, "note[%s]", RULES[RULE_NO_CREDENTIALS].name);
    bool any = false;
    for (size_t i = 0; i < found->list.count; i++) {
        if (needs_no_excerpt(found->list.items[i])) {
            print_labelled(to, STYLE_BLUE, label, found->list.items[i]->message);
            any = true;
        }
    }
    if (any)
        print_newline(to);
}

/* The worst come last, where they stay on the screen beside the verdict. */
static void print_findings(const printer *to, const findings *found) {
    print_credential_notes(to, found);
    for (monocfg_severity severity = MONOCFG_SEVERITY_NOTE; severity <= MONOCFG_SEVERITY_ERROR; severity++)
        for (size_t i = 0; i < found->list.count; i++)
            if (found->list.items[i]->severity == severity && !needs_no_excerpt(found->list.items[i]))
                finding_print(to, found->list.items[i]);
}

void doctor_print(const printer *to, const monocfg *config, bool ok) {
    if (config->root) {
        print_release(to, config);
        print_settings(to, config);
    }
    if (config->routing.route_count)
        print_routes(to, config);
    jobs_print(to, config);
    if (config->found.agent_config)
        print_exposure(to, config);
    print_findings(to, &config->found);
    print_verdict(to, config, ok);
}
