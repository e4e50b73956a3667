/* Reads the files of an agent, from the disk or from the texts that stand in for them. */
#include "config/config.h"

#include "base/path.h"

#include <errno.h>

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
