/* The requests that load a config and look into it: load, reload and get. */
#include "ops/handle.h"

#include "findings/quote.h"
#include "ops/findings_json.h"
#include "ops/load.h"
#include "ops/operation.h"

static const char *report_load(request *asked, monocfg *loaded) {
    asked->loaded = loaded;
    if (!loaded)
        arena_fail(asked->memory);
    asked->replaces = config_is_usable(loaded);
    json_bool(asked->json, "ok", asked->replaces);
    findings_write_json(asked->json, &loaded->found);
    json_optional(asked->json, "reason", loaded->error);
    return NULL;
}

static const char *answer_load(request *asked) {
    string_list environment = {0};
    const node *given = request_node(asked, "env");
    for (const node *each = given ? given->first : NULL; each; each = each->next) {
        if (each->kind != NODE_STRING)
            return "each member of env must be a string";
        if (strcspn(each->name.data, "=") < each->name.length || strlen(each->text.data) < each->text.length)
            return arena_format(asked->memory,
                                "%s in env cannot have = or a NUL in its name, or a NUL in its value",
                                quote(asked->memory, each->name));
        LIST_PUSH(asked->memory, &environment,
                  arena_format(asked->memory, "%s=%s", each->name.data, each->text.data));
    }
    const load_request wanted = {
        .path = request_text(asked, "path").data,
        .options = {.flags = MONOCFG_LOAD_FIND_SETTINGS,
                    .environment = string_list_closed(asked->memory, environment).items,
                    .env_file = request_text(asked, "envFile").data,
                    .settings_file = request_text(asked, "settings").data,
                    .release = request_text(asked, "release").data}};
    return report_load(asked, config_load(&wanted));
}

const operation LOAD_OPERATION = {
    .name = "load",
    .members = MEMBERS({"path", .kind = NODE_STRING, .no_nul = true}, {"env", .kind = NODE_OBJECT},
                       {"envFile", .kind = NODE_STRING, .no_nul = true},
                       {"settings", .kind = NODE_STRING, .no_nul = true},
                       {"release", .kind = NODE_STRING, .no_nul = true}),
    .answer = answer_load,
};

static const char *answer_reload(request *asked) {
    if (!asked->config)
        return CONFIG_NOT_LOADED;
    return report_load(asked, config_reload(asked->config, request_flag(asked, "force")));
}

const operation RELOAD_OPERATION = {
    .name = "reload",
    .members = MEMBERS({"force", .kind = NODE_BOOLEAN}),
    .answer = answer_reload,
};

void setting_write_members(json_writer *json, const value *item) {
    static const char *const origins[] = {"default", "file", "dotenv", "env"};
    const monocfg_value setting = value_describe(item);
    if (setting.type == MONOCFG_VALUE_NUMBER || setting.type == MONOCFG_VALUE_ARRAY)
        json_number(json, "value", setting.number);
    else if (setting.type == MONOCFG_VALUE_BOOLEAN)
        json_bool(json, "value", setting.number != 0);
    else
        json_string(json, "value", setting.string);
    json_word(json, "origin", origins[setting.origin]);
    if (setting.type == MONOCFG_VALUE_INVALID)
        json_bool(json, "invalid", true);
    json_optional(json, "variable", setting.variable);
    position_write_json(json, setting.file, (position){setting.line, setting.column});
}

static const char *answer_get(request *asked) {
    static const char *const types[] = {"unset",   "invalid", "string", "number",
                                        "boolean", "null",    "array",  "object"};
    const str path = request_text(asked, "path");
    value item;
    if (!config_lookup(asked->config, path, &item))
        return arena_format(asked->memory, "%s names no key or item of the config",
                            quote(asked->memory, path));
    json_word(asked->json, "type", types[value_describe(&item).type]);
    setting_write_members(asked->json, &item);
    return NULL;
}

const operation GET_OPERATION = {
    .name = "get",
    .members = MEMBERS({"path", .kind = NODE_STRING, .required = true}),
    .needs_config = true,
    .answer = answer_get,
};
