#include "ops/models.h"
#include "cli/loading.h"
#include "cli/output/route_table.h"
#include "cli/output/turn_report.h"
#include "findings/quote.h"

static const char *describe(arena *memory, const model_facts *facts) {
    const char *origin = facts->origin == MODEL_CATALOG_NEWER ? " (newer Pi)"
                         : facts->origin == MODEL_SETTINGS    ? " (settings)"
                                                              : "";
    return arena_format(memory, "%s%s",
                        facts->ladder ? ladder_text(memory, facts->ladder, " ") : "does not reason", origin);
}

static void print_efforts(const printer *to, const model_facts *facts) {
    arena *memory = to->out->memory;
    text_table rows = {0};
    TABLE_ADD(memory, &rows, {"effort", STYLE_DIM}, {"on the ladder", STYLE_DIM}, {"handed to Pi", STYLE_DIM},
              {"runs at", STYLE_DIM});
    for (monocfg_effort effort = MONOCFG_EFFORT_NONE; effort <= MONOCFG_EFFORT_ULTRA; effort++)
        TABLE_ADD(memory, &rows, {monocfg_effort_name(effort), STYLE_PLAIN},
                  {ladder_has(facts->ladder, effort) ? "yes" : "no", STYLE_PLAIN},
                  {monocfg_level_name(model_thinking_level(facts, effort)), STYLE_PLAIN},
                  runs_at_cell(facts, effort));
    print_newline(to);
    table_print(to, &rows, 2);
}

static void print_models(const printer *to, const model_list *models) {
    arena *memory = to->out->memory;
    text_table rows = {0};
    for (size_t i = 0; i < models->count; i++)
        TABLE_ADD(memory, &rows, {models->items[i].name.data, STYLE_BOLD},
                  {describe(memory, models->items[i].facts), STYLE_PLAIN});
    table_print(to, &rows, 0);
    if (models->count == 1)
        print_efforts(to, models->items[0].facts);
}

/* The provider or id that a filter without a colon may have meant. */
static const char *nearest_part(str filter) {
    nearest search;
    nearest_start(&search, filter);
    catalog_offer_providers(&search);
    for (size_t i = 0; i < catalog_count(); i++)
        nearest_offer(&search, model_ref_split(catalog_at(i).name).model.data);
    return search.best;
}

static exit_status run(invocation *call) {
    arena *memory = &call->memory;
    load_request request = request_from_options(call, NULL);
    const model_directory directory = {.added = &share_settings(call, &request)->models};
    const str filter = model_ref_name(str_from(call->operands.count ? call->operands.items[0] : ""));
    const model_list models = find_models(memory, directory.added, filter);
    if (call->format == OUTPUT_JSON) {
        json_open(&call->json, NULL, '{');
        models_write_members(&call->json, &models);
        json_close(&call->json, '}');
        json_finish(&call->json);
    } else {
        print_models(&call->out, &models);
    }
    if (models.count)
        return EXIT_DONE;
    const char *suggestion = str_find(filter, ':') < filter.length
                                 ? directory_suggest_listed(memory, &directory, filter)
                                 : nearest_part(filter);
    error_print(&call->err, arena_format(memory, "no model matches %s%s", quote(memory, filter),
                                         did_you_mean(memory, suggestion)));
    return EXIT_FAILED;
}

const command MODELS_COMMAND = {
    .name = "models",
    .operands = "[FILTER]",
    .summary = "List the catalog, or show what each effort runs at on one model",
    .examples = NAMES("models openai-codex", "models google:gemma-4-31b-it"),
    .options = WITH(SETTINGS),
    .formats = AS(TEXT) | AS(JSON),
    .most_operands = 1,
    .run = run,
};
