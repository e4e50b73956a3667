#include "ops/settings_search.h"

#include "base/path.h"
#include "document/file.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

static const settings *read_settings(settings_search *search, const char *path) {
    arena *memory = search->memory;
    str text;
    const int error = file_read(memory, path, FILE_NAMED, &text);
    search->status = error == ENOENT ? MONOCFG_NOT_FOUND : MONOCFG_UNREADABLE;
    if (error) {
        search->error = file_read_failure(memory, path, error);
        return NULL;
    }
    path = path_tidy(memory, path);
    if (str_trim(text).length)
        LIST_PUSH(memory, &search->filled_files, path);
    settings *parsed = ARENA_NEW(memory, settings, 1);
    search->found = (findings){.memory = memory};
    if (settings_parse(&search->found, path, text, parsed))
        return parsed;
    finding *const *first = search->found.list.items;
    while ((*first)->severity != MONOCFG_SEVERITY_ERROR)
        first++;
    search->error = arena_format(memory, "%s:%u:%u: %s", path, (*first)->position.line,
                                 (*first)->position.column, (*first)->message);
    return NULL;
}

static const char *nearest_settings(arena *memory) {
    char directory[PATH_MAX];
    const char *path = SETTINGS_NAME;
    for (str rest = str_from(getcwd(directory, sizeof directory)), name;;
         path = arena_format(memory, "../%s", path)) {
        struct stat status;
        if (stat(path, &status) == 0 && S_ISREG(status.st_mode))
            return path;
        if (!path_next(&rest, &name))
            return NULL;
    }
}

const settings *settings_for_folder(settings_search *search, const char *folder) {
    static const settings none;
    (void)folder;
    if (search->shared)
        return search->shared;
    const char *path = search->options->settings_file;
    if (!path && (search->options->flags & MONOCFG_LOAD_FIND_SETTINGS))
        path = nearest_settings(search->memory);
    return search->shared = path ? read_settings(search, path) : &none;
}

bool config_find_settings(monocfg *config, const monocfg_options *options) {
    settings_search search = {.memory = &config->memory, .options = options};
    const settings *chosen = settings_for_folder(&search, config->folder);
    if (!chosen) {
        config->found = search.found;
        config->status = search.status;
        config->error = search.error;
        return false;
    }
    config->settings = chosen;
    for (size_t i = 0; i < search.filled_files.count; i++)
        LIST_PUSH(&config->memory, &config->filled_files, search.filled_files.items[i]);
    return true;
}
