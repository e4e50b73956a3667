/* The public calls that load a config and look into it. */
#include "api/sized.h"
#include "ops/load.h"

const char *monocfg_version(void) {
    return MONOCFG_VERSION;
}

static monocfg_status load(load_request request, const monocfg_options *options, monocfg **out) {
    if (out)
        *out = NULL;
    if (!out || !sized_read(&request.options, sizeof request.options, options))
        return MONOCFG_BAD_ARGUMENT;
    if (request.depth == CHECK_MACHINE && (request.options.flags & MONOCFG_LOAD_FILES_ONLY))
        request.depth = CHECK_FOLDER;
    *out = config_load(&request);
    return *out ? (*out)->status : MONOCFG_NO_MEMORY;
}

monocfg_status monocfg_load(const char *path, const monocfg_options *options, monocfg **out) {
    return load((load_request){.path = path}, options, out);
}

monocfg_status monocfg_check(const char *path, const monocfg_options *options, monocfg **out) {
    return load((load_request){.path = path, .depth = CHECK_MACHINE}, options, out);
}

monocfg_status monocfg_reload(const monocfg *config, uint32_t flags, monocfg **out) {
    if (out)
        *out = NULL;
    if (!config || !out)
        return MONOCFG_BAD_ARGUMENT;
    *out = config_reload(config, flags & MONOCFG_RELOAD_FORCE);
    return *out ? (*out)->status : MONOCFG_NO_MEMORY;
}

const char *monocfg_error(const monocfg *config) {
    return config ? config->error : NULL;
}

monocfg_status monocfg_finding_at(const monocfg *config, size_t index, monocfg_finding *out) {
    if (!config || !sized_is_set(out))
        return MONOCFG_BAD_ARGUMENT;
    if (index >= config->found.list.count)
        return MONOCFG_NOT_FOUND;
    const finding *item = config->found.list.items[index];
    const monocfg_finding result = {.severity = item->severity,
                                    .rule = RULES[item->rule].name,
                                    .message = item->message,
                                    .path = item->path,
                                    .suggestion = item->suggestion,
                                    .variable = item->place.variable,
                                    .file = item->place.file ? item->place.file->name : NULL,
                                    .line = item->position.line,
                                    .column = item->position.column};
    sized_write(out, &result, sizeof result);
    return MONOCFG_OK;
}

monocfg_status monocfg_value_get(const monocfg *config, const char *path, monocfg_value *out) {
    if (!config || !path || !sized_is_set(out))
        return MONOCFG_BAD_ARGUMENT;
    if (!config->root)
        return MONOCFG_INVALID;
    value item;
    if (!config_lookup(config, str_from(path), &item))
        return MONOCFG_NOT_FOUND;
    const monocfg_value result = value_describe(&item);
    sized_write(out, &result, sizeof result);
    return MONOCFG_OK;
}
