/* The requests about models: `models` searches the catalog, and `route` says how to call one model. */
#include "ops/models.h"

#include "findings/quote.h"
#include "ops/turn.h"

model_list find_models(arena *memory, const model_registry *models, str filter) {
    const added_models *added = models->added;
    const size_t built_in = catalog_count(), count = built_in + (added ? added->names.count : 0);
    model_list found = {0};
    for (size_t i = 0; i < count; i++) {
        const str name = i < built_in ? catalog_name_at(i) : added->names.items[i - built_in];
        if (!str_contains_nocase(name, filter))
            continue;
        const listed_model model = {name, registry_facts(models, name)};
        if (model.facts.origin == MODEL_UNKNOWN || (i < built_in && model.facts.origin == MODEL_SETTINGS))
            continue;
        if (str_equal(name, filter)) {
            found.count = 0;
            LIST_PUSH(memory, &found, model);
            break;
        }
        LIST_PUSH(memory, &found, model);
    }
    return found;
}

static void write_tokens(json_writer *json, const char *name, uint32_t count) {
    if (count)
        json_count(json, name, count);
    else
        json_word(json, name, NULL);
}

static void write_details(json_writer *json, const model_details *details) {
    write_tokens(json, "contextWindow", details->context_window);
    write_tokens(json, "maxTokens", details->max_tokens);
    if (details->has_input)
        json_strings(json, "input", details->images ? NAMES("text", "image") : NAMES("text"));
    else
        json_word(json, "input", NULL);
    if (!details->has_cost) {
        json_word(json, "cost", NULL);
        return;
    }
    json_open(json, "cost", '{');
    json_number(json, "input", details->input_cost);
    json_number(json, "output", details->output_cost);
    json_close(json, '}');
}

void model_write_details(json_writer *json, const model_registry *models, str name) {
    const model_details details = registry_details(json->out->memory, models, name);
    write_details(json, &details);
}

static void write_model(json_writer *json, const model_registry *models, const listed_model *model) {
    json_open(json, NULL, '{');
    json_text(json, "model", model->name);
    json_bool(json, "newer", model->facts.origin == MODEL_CATALOG_NEWER);
    ladder_write_json(json, &model->facts);
    json_open(json, "runsAt", '{');
    for (monocfg_effort effort = MONOCFG_EFFORT_NONE; effort <= MONOCFG_EFFORT_ULTRA; effort++)
        json_word(json, monocfg_effort_name(effort),
                  monocfg_level_name(model_runs_at(&model->facts, effort)));
    json_close(json, '}');
    model_write_details(json, models, model->name);
    json_open(json, "releases", '[');
    for (release_id id = 0; id < RELEASE_COUNT; id++)
        if (release_has_model(id, model->name))
            json_word(json, NULL, RELEASES[id].name);
    json_close(json, ']');
    json_close(json, '}');
}

void models_write_members(json_writer *json, const model_registry *models, const model_list *found) {
    json_open(json, "models", '[');
    for (size_t i = 0; i < found->count; i++)
        write_model(json, models, &found->items[i]);
    json_close(json, ']');
}

const char *request_registry(const request *asked, model_registry *models) {
    const model_registry *loaded = asked->config ? &asked->config->routing.models : &(model_registry){0};
    *models = (model_registry){.release = loaded->release, .pi = loaded->pi, .added = loaded->added};
    const str version = request_text(asked, "release");
    release_id id;
    if (!version.data)
        return NULL;
    if (release_parse(version, &id) != VERSION_KNOWN)
        return arena_format(asked->memory, "release must be %s", release_choices(asked->memory));
    *models = registry_for(id, NULL, loaded->added);
    return NULL;
}

static const char *answer_models(request *asked) {
    model_registry models;
    const char *refusal = request_registry(asked, &models);
    if (refusal)
        return refusal;
    const str filter = request_text(asked, "filter");
    const model_list found =
        find_models(asked->memory, &models, filter.data ? model_ref_name(filter) : STR(""));
    models_write_members(asked->json, &models, &found);
    return NULL;
}

const operation MODELS_OPERATION = {
    .name = "models",
    .members = MEMBERS({"filter", .kind = NODE_STRING}, {"release", .kind = NODE_STRING}),
    .answer = answer_models,
};

/* NULL if the model can be called. */
static const char *route_refusal(arena *memory, const model_registry *models, str written) {
    model_ref ref;
    const ref_problem problem = model_ref_parse(written, &ref);
    const char *model = quote(memory, written);
    if (problem != REF_VALID)
        return arena_format(memory, "%s is not a model. %s", model, model_ref_advice(problem));
    if (registry_facts(models, ref.name).disabled)
        return arena_format(memory, "%s is disabled under providers", model);
    if (!registry_knows_provider(models, ref.provider))
        return arena_format(memory, "the provider of %s is neither in the catalog nor declared%s", model,
                            did_you_mean(memory, registry_suggest_provider(memory, models, &ref)));
    return NULL;
}

static const char *answer_route(request *asked) {
    const routing *table = &asked->config->routing;
    const str given = request_text(asked, "model");
    const char *refusal = given.data ? route_refusal(asked->memory, &table->models, given) : NULL;
    if (refusal)
        return refusal;
    const model_ref ref = model_ref_split(given.data ? model_ref_name(given) : table->routes[0].model);
    const model_facts facts = registry_facts(&table->models, ref.name);
    const model_details details = registry_details(asked->memory, &table->models, ref.name);
    json_writer *json = asked->json;
    json_text(json, "provider", ref.provider);
    json_string(json, "id", details.id);
    json_string(json, "api", details.api);
    json_string(json, "baseUrl", details.base_url);
    json_string(json, "apiKeyEnv", details.api_key_env);
    json_bool(json, "local", facts.origin == MODEL_LOCAL || local_type_implied(ref.provider) != LOCAL_NONE);
    json_word(json, "reasoning", REASONING_MODE_NAMES[facts.reasoning]);
    ladder_write_json(json, &facts);
    write_details(json, &details);
    return NULL;
}

const operation ROUTE_OPERATION = {
    .name = "route",
    .members = MEMBERS({"model", .kind = NODE_STRING}),
    .needs_config = true,
    .answer = answer_route,
};
