#include "ops/doctor.h"

#include "checks/exposure.h"
#include "findings/quote.h"
#include "ops/findings_json.h"
#include "ops/handle.h"
#include "ops/jobs.h"
#include "ops/load.h"
#include "ops/models.h"
#include "ops/operation.h"
#include "ops/turn.h"

static const char *const MAIN_SETTINGS[] = {"runtime.model", "runtime.effort", "runtime.permissionMode",
                                            "runtime.maxTurns", "runtime.workspace"};
static const char *const MINOR_SECTIONS[] = {"runtime.retry", "runtime.compaction", "runtime.session"};

string_list shown_settings(arena *memory, const monocfg *config) {
    string_list paths = {0};
    for (size_t i = 0; config->root && i < COUNT(MAIN_SETTINGS); i++)
        if (value_in_force(config->root, MAIN_SETTINGS[i]).key)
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

bool route_lacks_credentials(const monocfg *config, size_t index) {
    const model_ref ref = model_ref_split(model_ref_name(config->routing.routes[index].model));
    return map_get(&config->providers_without_credentials, ref.provider) != NULL;
}

string_list shown_items(arena *memory, const value *holder, const char *path) {
    string_list texts = {0};
    const value list = value_in_force(holder, path);
    if (!value_has_kind(&list, NODE_ARRAY))
        return texts;
    FOR_EACH_VALUE (item, &list)
        if (value_text(item).data)
            LIST_PUSH(memory, &texts, value_is_secret(item) ? SECRET_MASK : abridge(memory, item->text));
    for (size_t i = 0; !list.first && i < list.count; i++)
        LIST_PUSH(memory, &texts, list.key->default_list[i]);
    return texts;
}

static void write_list(json_writer *json, const char *name, string_list texts) {
    json_open(json, name, '[');
    for (size_t i = 0; i < texts.count; i++)
        json_string(json, NULL, texts.items[i]);
    json_close(json, ']');
}

static void write_settings(json_writer *json, const monocfg *config) {
    json_open(json, "settings", '{');
    const string_list paths = shown_settings(json->out->memory, config);
    for (size_t i = 0; i < paths.count; i++) {
        const value item = value_in_force(config->root, paths.items[i]);
        json_open(json, paths.items[i], '{');
        setting_write_members(json, &item);
        json_close(json, '}');
    }
    json_close(json, '}');
}

static void write_routes(json_writer *json, const monocfg *config) {
    json_open(json, "routes", '[');
    for (size_t i = 0; i < config->routing.route_count; i++) {
        const route *configured = &config->routing.routes[i];
        const monocfg_route described = shown_route(config, i);
        json_open(json, NULL, '{');
        route_write_members(json, &described);
        ladder_write_json(json, &configured->facts);
        model_write_details(json, &config->routing.models, configured->model);
        if (config->found.agent_config)
            json_bool(json, "lacksCredentials", route_lacks_credentials(config, i));
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_channel(json_writer *json, const exposed_channel *channel) {
    arena *memory = json->out->memory;
    json_open(json, NULL, '{');
    json_string(json, "name", abridge(memory, channel->name));
    json_word(json, "reach", REACH_NAMES[channel->who]);
    if (channel->allow_list)
        write_list(json, "allowList",
                   shown_items(memory, channel->allow_list->parent, channel->allow_list->key->name));
    if (channel->address) {
        json_string(json, "host", abridge(memory, channel->address->host));
        json_count(json, "port", channel->address->port);
        json_bool(json, "hasKey", channel->has_key);
    }
    json_close(json, '}');
}

static void write_sandbox(json_writer *json, const value *sandbox) {
    arena *memory = json->out->memory;
    const value network = value_in_force(sandbox, "network.mode"),
                fallback = value_in_force(sandbox, "fallback");
    json_open(json, "sandbox", '{');
    json_optional(json, "network", value_text(&network).data);
    write_list(json, "allowlist", shown_items(memory, sandbox, "network.allowlist"));
    write_list(json, "readableRoots", shown_items(memory, sandbox, "readableRoots"));
    write_list(json, "writableRoots", shown_items(memory, sandbox, "writableRoots"));
    json_optional(json, "fallback", value_text(&fallback).data);
    json_close(json, '}');
}

static void write_exposure(json_writer *json, const monocfg *config) {
    const exposure exposed = exposure_of(json->out->memory, config);
    json_open(json, "exposure", '{');
    json_open(json, "channels", '[');
    for (size_t i = 0; i < exposed.channels.count; i++)
        write_channel(json, &exposed.channels.items[i]);
    json_close(json, ']');
    json_open(json, "tools", '{');
    json_bool(json, "all", exposed.all_tools);
    write_list(json, "allowed", exposed.tools);
    write_list(json, "denied", exposed.denied);
    write_list(json, "runCommands", exposed.command_tools);
    write_list(json, "writeFiles", exposed.writing_tools);
    json_close(json, '}');
    if (exposed.sandboxed)
        write_sandbox(json, value_at(config->root, "sandbox"));
    else
        json_string(json, "sandbox", NULL);
    json_close(json, '}');
}

void doctor_write_members(json_writer *json, const monocfg *config, bool ok) {
    json_bool(json, "ok", ok);
    json_open(json, "release", '{');
    json_word(json, "version", RELEASES[config->release].name);
    json_word(json, "source", RELEASE_SOURCE_NAMES[config->release_source]);
    json_close(json, '}');
    write_settings(json, config);
    write_routes(json, config);
    jobs_write_members(json, config);
    if (config->found.agent_config)
        write_exposure(json, config);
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
    return arena_string(asked->memory, config->error);
}

const operation DOCTOR_OPERATION = {
    .name = "doctor",
    .members = MEMBERS({"strict", .kind = NODE_BOOLEAN}),
    .answer = answer_doctor,
};
