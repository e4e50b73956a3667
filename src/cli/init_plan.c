/* Builds the config of a new agent, and has the loader judge it on each release. */
#include "cli/init_plan.h"

#include "findings/quote.h"

static bool is_served_by(const char *model, const char *provider) {
    return str_is(model_ref_split(model_ref_name(str_trim(str_from(model)))).provider, provider);
}

static bool uses_provider(const init_plan *plan, const char *provider) {
    for (size_t i = 0; i < plan->fallbacks.count; i++)
        if (is_served_by(plan->fallbacks.items[i], provider))
            return true;
    return is_served_by(plan->model, provider);
}

static void write_runtime(json_writer *json, const init_plan *plan) {
    json_open(json, "runtime", '{');
    json_string(json, "model", plan->model);
    json_optional(json, "effort", plan->effort);
    if (plan->fallbacks.count) {
        json_open(json, "fallbacks", '[');
        for (size_t i = 0; i < plan->fallbacks.count; i++) {
            json_open(json, NULL, '{');
            json_string(json, "model", plan->fallbacks.items[i]);
            json_close(json, '}');
        }
        json_close(json, ']');
    }
    json_word(json, "workspace", INIT_WORKSPACE);
    json_close(json, '}');
}

/* A local provider whose name implies its type needs only an empty entry. */
static void write_providers(json_writer *json, const init_plan *plan) {
    bool opened = false;
    for (const char *const *name = LOCAL_TYPE_NAMES; *name; name++) {
        if (local_type_implied(str_from(*name)) == LOCAL_NONE || !uses_provider(plan, *name))
            continue;
        if (!opened)
            json_open(json, "providers", '{');
        opened = true;
        json_raw(json, *name, STR("{}"));
    }
    if (opened)
        json_close(json, '}');
}

str init_plan_text(arena *memory, const init_plan *plan) {
    buffer text = {.memory = memory};
    json_writer json = {.out = &text, .indent = true};
    json_open(&json, NULL, '{');
    write_runtime(&json, plan);
    json_open(&json, "context", '{');
    json_word(&json, "identityPath", INIT_IDENTITY);
    json_close(&json, '}');
    write_providers(&json, plan);
    json_close(&json, '}');
    json_finish(&json);
    return buffer_view(&text);
}

/* What `doctor --strict` would fail on, in the models and efforts that were chosen. */
static bool is_refusal(const finding *item) {
    return item->severity >= MONOCFG_SEVERITY_WARNING;
}

/* Without its place, which is in a file that does not exist yet. */
static const char *finding_text(arena *memory, const finding *item) {
    if (!item->suggestion)
        return item->message;
    const int without_period = (int)item->lead_length - 1;
    return arena_format(memory, "%.*s%s", without_period, item->message,
                        did_you_mean(memory, item->suggestion));
}

static const monocfg *load_on(invocation *call, const init_plan *plan, release_id id) {
    static const bool not_made_yet[RULE_COUNT] = {[RULE_WORKSPACE_MISSING] = true};
    const str text = init_plan_text(&call->memory, plan);
    const load_request request = {.settings = &plan->settings,
                                  .ignored = not_made_yet,
                                  .options = {.flags = MONOCFG_LOAD_NO_DOTENV | MONOCFG_LOAD_FILES_ONLY,
                                              .release = RELEASES[id].name,
                                              .text = text.data,
                                              .text_length = text.length}};
    return load_or_die(call, &request);
}

static const finding *first_refusal(const monocfg *config) {
    for (size_t i = 0; i < config->found.list.count; i++)
        if (is_refusal(config->found.list.items[i]))
            return config->found.list.items[i];
    return NULL;
}

const monocfg *init_plan_check(invocation *call, const init_plan *plan) {
    const release_id last = plan->release_is_stated ? plan->release : RELEASE_NEWEST;
    for (release_id id = plan->release; id <= last; id++) {
        const monocfg *config = load_on(call, plan, id);
        if (!first_refusal(config))
            return config;
    }
    const findings *found = &load_on(call, plan, plan->release)->found;
    for (size_t i = 0; i < found->list.count; i++)
        if (is_refusal(found->list.items[i]))
            error_print(&call->err, finding_text(&call->memory, found->list.items[i]));
    invocation_end(call, EXIT_TROUBLE);
}

void init_plan_warn(invocation *call, const init_plan *plan) {
    for (release_id id = plan->release; id < RELEASE_COUNT; id++) {
        const finding *refusal = first_refusal(load_on(call, plan, id));
        if (refusal) {
            print_labelled(&call->err, STYLE_YELLOW, "warning",
                           arena_format(&call->memory, "this agent does not suit mono-agent %s: %s",
                                        RELEASES[id].name, finding_text(&call->memory, refusal)));
            return;
        }
    }
}
