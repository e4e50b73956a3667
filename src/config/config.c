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

const file_override *config_override(monocfg *config, const char *path) {
    if (config->overrides.count)
        path = path_tidy(&config->memory, path);
    for (size_t i = 0; i < config->overrides.count; i++)
        if (strcmp(config->overrides.items[i].path, path) == 0)
            return &config->overrides.items[i];
    return NULL;
}

int config_read_file(monocfg *config, const char *path, file_choice choice, str *text) {
    const file_override *override = config_override(config, path);
    if (!override)
        return file_read(&config->memory, path, choice, text);
    *text = override->text;
    return text->data ? 0 : ENOENT;
}
