/* Looks into a loaded config, and reads its files from the disk or from the texts that stand in for them. */
#include "config/config.h"

#include "base/path.h"

#include <errno.h>

bool config_lookup(const monocfg *config, str path, value *out) {
    if (value_lookup(config->root, path, out))
        return true;
    *out = (value){.key = &CONFIG_KEYS};
    for (size_t i = 0; i < config->found.list.count; i++) {
        const char *blamed = config->found.list.items[i]->path;
        if (blamed && str_is(path, blamed))
            return true;
    }
    return false;
}

static const file_override *find_override(arena *memory, const monocfg *config, const char *path) {
    if (config->overrides.count == 0)
        return NULL;
    return map_get(&config->overrides_by_path, str_from(path_tidy(memory, path)));
}

void config_set_overrides(monocfg *config, override_list overrides) {
    config->overrides = overrides;
    for (size_t i = 0; i < overrides.count; i++)
        map_add(&config->memory, &config->overrides_by_path, str_from(overrides.items[i].path),
                &overrides.items[i]);
}

const file_override *config_override(monocfg *config, const char *path) {
    return find_override(&config->memory, config, path);
}

int config_read_file_into(arena *memory, const monocfg *config, const char *path, file_choice choice,
                          str *text) {
    const file_override *override = find_override(memory, config, path);
    if (!override)
        return file_read(memory, path, choice, text);
    *text = override->text;
    return text->data ? 0 : ENOENT;
}

int config_read_file(monocfg *config, const char *path, file_choice choice, str *text) {
    return config_read_file_into(&config->memory, config, path, choice, text);
}
