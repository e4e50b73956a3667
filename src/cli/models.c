/* monocfg models: the catalog as a table, and for one model what each effort runs at. The table has no
 * heading, since scripts take the first word of each line for a model. */
#include "ops/models.h"
#include "cli/catalog_options.h"
#include "cli/output/route_table.h"
#include "findings/quote.h"

/* What sets the model apart from one that this and every later release has; otherwise empty. */
static const char *remark(arena *memory, const model_registry *models, const listed_model *model) {
    if (model->facts.origin == MODEL_SETTINGS)
        return "settings";
    const bool newer = model->facts.origin == MODEL_CATALOG_NEWER;
    if (models->pi != pi_of_release(models->release))
        return newer ? "newer Pi" : "";
    const release_id change =
        pi_set_first_release(catalog_model_versions(model->name), models->release, newer);
    if (change == RELEASE_COUNT)
        return newer ? "newer Pi" : "";
    return arena_format(memory, "%s %s", newer ? "from" : "gone in", RELEASES[change].name);
}

static const char *price_text(arena *memory, const model_details *details) {
    if (!details->has_cost)
        return "-";
    return arena_format(memory, "$%.4g in, $%.4g out", details->input_cost, details->output_cost);
}

static const char *tokens_text(arena *memory, uint32_t count, const char *of) {
    return count ? arena_format(memory, "%s %u", of, count) : "-";
}

static const char *input_text(const model_details *details) {
    if (!details->has_input)
        return "-";
    return details->images ? "text,image" : "text";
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

static void print_models(const printer *to, const model_registry *models, const model_list *found) {
    arena *memory = to->out->memory;
    text_table rows = {0};
    for (const listed_model *model = found->items; model < found->items + found->count; model++) {
        const model_details details = registry_details(memory, models, model->name);
        const char *said = remark(memory, models, model), *price = price_text(memory, &details);
        TABLE_ADD(memory, &rows, {model->name.data, STYLE_BOLD},
                  {ladder_brief(memory, &model->facts), STYLE_PLAIN},
                  {tokens_text(memory, details.context_window, "window"), STYLE_PLAIN},
                  {tokens_text(memory, details.max_tokens, "answer"), STYLE_PLAIN},
                  {input_text(&details), STYLE_PLAIN},
                  {said[0] ? arena_format(memory, "%s (%s)", price, said) : price, STYLE_PLAIN});
    }
    table_print(to, &rows, 0);
    if (found->count == 1)
        print_efforts(to, &found->items[0].facts);
}

/* The provider or id that a filter without a colon may have meant. */
static const char *nearest_part(const model_registry *models, str filter) {
    nearest search;
    nearest_start(&search, filter);
    catalog_offer_providers(&search, models->pi);
    catalog_offer_models(&search, models->pi, (str){0});
    return search.best;
}

static const char *explain_no_match(arena *memory, const model_registry *models, str filter) {
    const release_id first = pi_set_first_release(catalog_model_versions(filter), 0, true);
    if (first < RELEASE_COUNT)
        return arena_format(memory, "the catalog of Pi %s does not have %s; `--release %s` shows it",
                            PI_VERSIONS[models->pi], quote(memory, filter), RELEASES[first].name);
    const char *suggestion = str_find(filter, ':') < filter.length
                                 ? registry_suggest_listed(memory, models, filter)
                                 : nearest_part(models, filter);
    return arena_format(memory, "no model matches %s%s", quote(memory, filter),
                        did_you_mean(memory, suggestion));
}

static exit_status run(invocation *call) {
    const model_registry models = registry_from_options(call, ".", NULL);
    const str filter = model_ref_name(str_from(call->operands.count ? call->operands.items[0] : ""));
    const model_list found = find_models(&call->memory, &models, filter);
    if (call->format == OUTPUT_JSON) {
        json_open(&call->json, NULL, '{');
        models_write_members(&call->json, &models, &found);
        json_close(&call->json, '}');
        json_finish(&call->json);
    } else if (found.count) {
        print_models(&call->out, &models, &found);
    }
    if (found.count)
        return EXIT_DONE;
    error_print(&call->err, explain_no_match(&call->memory, &models, filter));
    return EXIT_FAILED;
}

const command MODELS_COMMAND = {
    .name = "models",
    .operands = "[FILTER]",
    .summary = "List the catalog, or show what each effort runs at on one model",
    .examples =
        NAMES("models openai-codex", "models google:gemma-4-31b-it", "models anthropic --release latest"),
    .options = CATALOG_OPTIONS,
    .formats = AS(TEXT) | AS(JSON),
    .most_operands = 1,
    .run = run,
};
