#include "ops/doctor.h"

#include "findings/quote.h"
#include "ops/findings_json.h"
#include "ops/handle.h"
#include "ops/load.h"
#include "ops/operation.h"
#include "ops/turn.h"

static const char MAIN_SETTINGS[][24] = {"runtime.model", "runtime.effort", "runtime.permissionMode",
                                         "runtime.maxTurns", "runtime.workspace"};
static const char MINOR_SECTIONS[][20] = {"runtime.retry", "runtime.compaction", "runtime.session"};

/* The main settings, then the other runtime settings that some layer sets. */
string_list shown_settings(arena *memory, const monocfg *config) {
    string_list paths = {0};
    for (size_t i = 0; config->root && i < COUNT(MAIN_SETTINGS); i++)
        LIST_PUSH(memory, &paths, MAIN_SETTINGS[i]);
    for (size_t i = 0; i < COUNT(MINOR_SECTIONS); i++)
        FOR_EACH_VALUE (member, value_at(config->root, MINOR_SECTIONS[i]))
            LIST_PUSH(memory, &paths, value_path(memory, member));
    return paths;
}

monocfg_route shown_route(const monocfg *config, size_t index) {
    monocfg_route described = route_describe(&config->routing.routes[index]);
    if (value_is_secret(config->uses.items[index].model))
        described.model = SECRET_MASK;
    return described;
}

void doctor_write_members(json_writer *json, const monocfg *config, bool ok) {
    arena *memory = json->out->memory;
    json_bool(json, "ok", ok);
    json_open(json, "settings", '{');
    const string_list paths = shown_settings(memory, config);
    for (size_t i = 0; i < paths.count; i++) {
        const value item = value_in_force(config->root, paths.items[i]);
        json_open(json, paths.items[i], '{');
        setting_write_members(json, &item);
        json_close(json, '}');
    }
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
}

/* The files are read again, since the answer is about the agent's next start. */
static const char *answer_doctor(request *asked) {
    if (!asked->config)
        return CONFIG_NOT_LOADED;
    load_request again = *asked->config->request;
    again.depth = CHECK_MACHINE;
    again.guesses_release = true;
    const monocfg *config = asked->loaded = config_load(&again);
    if (!config)
        arena_fail(asked->memory);
    if (!config->error)
        doctor_write_members(asked->json, config,
                             findings_pass(config->found.counts, request_flag(asked, "strict")));
    return config->error ? arena_copy(asked->memory, str_from(config->error)).data : NULL;
}

const operation DOCTOR_OPERATION = {
    .name = "doctor",
    .members = MEMBERS({"strict", .kind = NODE_BOOLEAN}),
    .answer = answer_doctor,
};
