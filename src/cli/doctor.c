#include "cli/loading.h"
#include "cli/output/findings_report.h"
#include "cli/output/reports.h"

static const char *config_path(invocation *call) {
    options_exclude(call, OPTION_CONSUMER, WITH(CONFIG));
    const char *named =
        option_value(call, option_value(call, OPTION_CONSUMER) ? OPTION_CONSUMER : OPTION_CONFIG);
    if (named && call->operands.count)
        die(call, "the config is named twice; give a PATH or the option, not both");
    return call->operands.count ? call->operands.items[0] : named;
}

static void write_json(json_writer *json, const monocfg *config, bool ok) {
    json_open(json, NULL, '{');
    doctor_write_members(json, config, ok);
    json_close(json, '}');
    json_finish(json);
}

static void write_sarif(invocation *call, const monocfg *config, const char *file) {
    sarif_start(&call->json);
    for (size_t i = 0; i < config->found.list.count; i++)
        sarif_write_result(&call->json, config->found.list.items[i], file, config->directory);
    sarif_end(&call->json, true);
}

static exit_status run(invocation *call) {
    load_request request = request_from_options(call, config_path(call));
    request.depth = CHECK_MACHINE;
    request.guesses_release = true;
    const monocfg *config = load_or_die(call, &request);
    const bool ok = findings_pass(config->found.counts, option_value(call, OPTION_STRICT));
    const char *file = config->path ? config->path : CONFIG_NAME;
    if (call->format == OUTPUT_TEXT)
        doctor_print(&call->out, config, ok);
    else if (call->format == OUTPUT_JSON)
        write_json(&call->json, config, ok);
    else if (call->format == OUTPUT_SARIF)
        write_sarif(call, config, file);
    else
        for (size_t i = 0; i < config->found.list.count; i++)
            finding_write_github(&call->results, config->found.list.items[i], file);
    return ok ? EXIT_DONE : EXIT_FAILED;
}

const command DOCTOR_COMMAND = {
    .name = "doctor",
    .alias = "validate",
    .operands = "[PATH]",
    .summary = "Show what an agent will run with on this machine, and every finding",
    .examples = NAMES("doctor", "doctor agents/support --strict", "doctor --env-file production.env --json"),
    .options = WITH_LOADING | WITH(CONSUMER) | WITH(STRICT),
    .formats = AS(TEXT) | AS(JSON) | AS(GITHUB) | AS(SARIF),
    .most_operands = 1,
    .run = run,
};
