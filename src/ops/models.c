#include "ops/models.h"

#include "ops/operation.h"
#include "ops/turn.h"

/* A model's whole name finds only that model, though it may be part of longer ones. */
model_list find_models(arena *memory, const added_models *added, str filter) {
    model_list found = {0};
    for (size_t i = 0; i < catalog_count() + added->list.count; i++) {
        const listed_model model =
            i < catalog_count() ? catalog_at(i) : added->list.items[i - catalog_count()];
        const model_facts *replacement = map_get(&added->by_name, model.name);
        if ((replacement && replacement != model.facts) || !str_contains_nocase(model.name, filter))
            continue;
        const bool whole = str_equal(model.name, filter);
        found.count = whole ? 0 : found.count;
        LIST_PUSH(memory, &found, model);
        if (whole)
            break;
    }
    return found;
}

void models_write_members(json_writer *json, const model_list *models) {
    json_open(json, "models", '[');
    for (size_t i = 0; i < models->count; i++) {
        const model_facts *facts = models->items[i].facts;
        json_open(json, NULL, '{');
        json_text(json, "model", models->items[i].name);
        json_bool(json, "newer", facts->origin == MODEL_CATALOG_NEWER);
        ladder_write_json(json, facts);
        json_open(json, "runsAt", '{');
        for (monocfg_effort effort = MONOCFG_EFFORT_NONE; effort <= MONOCFG_EFFORT_ULTRA; effort++)
            json_word(json, monocfg_effort_name(effort), monocfg_level_name(model_runs_at(facts, effort)));
        json_close(json, '}');
        json_close(json, '}');
    }
    json_close(json, ']');
}

static const char *answer_models(request *asked) {
    static const added_models none;
    const str filter = request_text(asked, "filter");
    const model_list models =
        find_models(asked->memory, asked->config ? &asked->config->settings->models : &none,
                    filter.data ? model_ref_name(filter) : STR(""));
    models_write_members(asked->json, &models);
    return NULL;
}

const operation MODELS_OPERATION = {
    .name = "models",
    .members = MEMBERS({"filter", .kind = NODE_STRING}),
    .answer = answer_models,
};
