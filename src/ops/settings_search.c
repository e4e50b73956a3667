/* Each folder is looked at once, and takes over what is known of its parent. */
#include "ops/settings_search.h"

#include "base/path.h"
#include "document/file.h"
#include "permission/real_path.h"

#include <errno.h>
#include <limits.h>
#include <unistd.h>

typedef struct folder_facts folder_facts;
struct folder_facts {
    const char *path;                /* absolute, and without links */
    folder_facts *parent;            /* NULL at the top of a repository or of the file system */
    const char *repository;          /* its root, or NULL */
    bool searched;                   /* for settings */
    const folder_settings *settings; /* NULL if there is no file here or above */
};

static const folder_settings NO_SETTINGS;

static bool holds(settings_search *search, const char *folder, const char *name) {
    return access(path_join(search->memory, folder, str_from(name)), F_OK) == 0;
}

static folder_facts *facts_of(settings_search *search, const char *absolute) {
    folder_facts *const *known = map_get(&search->folders, str_from(absolute));
    if (known)
        return *known;
    folder_facts **slot = ARENA_NEW(search->memory, folder_facts *, 1);
    folder_facts *facts = *slot = ARENA_NEW(search->memory, folder_facts, 1);
    facts->path = absolute;
    if (holds(search, absolute, ".git")) {
        facts->repository = absolute;
    } else if (absolute[1]) {
        facts->parent = facts_of(search, path_parent(search->memory, absolute));
        facts->repository = facts->parent->repository;
    }
    map_set(search->memory, &search->folders, str_from(absolute), slot);
    return facts;
}

const char *real_path_of(settings_search *search, const char *path) {
    char directory[PATH_MAX];
    if (!search->directory)
        search->directory =
            getcwd(directory, sizeof directory) ? arena_string(search->memory, directory) : "/";
    full_path real;
    if (path_as_real(search->directory, str_from(path), &real, NULL) != 0)
        return path_absolute(search->memory, search->directory, path);
    return arena_copy(search->memory, str_from(full_path_name(&real))).data;
}

/* Gives `near` each setting that it lacks and `far` has. */
static void inherit(arena *memory, folder_settings *near, const folder_settings *far) {
    settings_inherit(memory, &near->merged, &far->merged);
    if (!near->excludes)
        near->excludes = far->excludes;
    for (size_t i = 0; i < far->filled_files.count; i++)
        LIST_PUSH(memory, &near->filled_files, far->filled_files.items[i]);
}

static const folder_settings *failure(folder_settings *result, monocfg_status status, const char *error) {
    result->status = status;
    result->error = error;
    return result;
}

/* Reads the file that the options name, or else the one in `folder`. If that is absent, it returns `above`,
 * which may be NULL. */
static const folder_settings *read_settings(settings_search *search, const char *folder,
                                            const folder_settings *above) {
    arena *memory = search->memory;
    const char *named = search->options->settings_file;
    const file_choice choice = named ? FILE_NAMED : FILE_FOUND;
    const char *opened = named ? path_tidy(memory, named) : path_join(memory, folder, STR(SETTINGS_NAME));
    const char *path = named ? opened : path_relative(memory, search->directory, opened);
    str text;
    const int error = file_read(memory, opened, choice, &text);
    if (choice == FILE_FOUND && (error == ENOENT || error == ENOTDIR))
        return above;
    folder_settings *result = ARENA_NEW(memory, folder_settings, 1);
    result->found.memory = memory;
    if (error)
        return failure(result, error == ENOENT ? MONOCFG_NOT_FOUND : MONOCFG_UNREADABLE,
                       file_read_failure(memory, path, error));
    if (!settings_parse(&result->found, path, text, &result->merged)) {
        finding *const *first = result->found.list.items;
        while ((*first)->severity != MONOCFG_SEVERITY_ERROR)
            first++;
        return failure(result, MONOCFG_UNREADABLE,
                       arena_format(memory, "%s:%u:%u: %s", path, (*first)->position.line,
                                    (*first)->position.column, (*first)->message));
    }
    if (str_trim(text).length)
        LIST_PUSH(memory, &result->filled_files, path);
    if (result->merged.has_excludes)
        result->excludes = exclude_set_new(memory, folder, result->merged.excludes);
    if (above)
        inherit(memory, result, above);
    return result;
}

static const folder_settings *settings_in(settings_search *search, folder_facts *folder) {
    if (folder->searched)
        return folder->settings;
    arena *memory = search->memory;
    const folder_settings *above = folder->parent ? settings_in(search, folder->parent) : NULL;
    folder->searched = true;
    if (above && above->error)
        return folder->settings = above;
    if (holds(search, folder->path, SETTINGS_NAME))
        return folder->settings = read_settings(search, folder->path, above);
    if (!holds(search, folder->path, SETTINGS_MISNAMED))
        return folder->settings = above;
    const char *shown = path_relative(memory, search->directory, folder->path);
    const char *error =
        arena_format(memory, "%s is not read, since settings are named " SETTINGS_NAME "; rename it",
                     path_join(memory, shown, STR(SETTINGS_MISNAMED)));
    return folder->settings = failure(ARENA_NEW(memory, folder_settings, 1), MONOCFG_UNREADABLE, error);
}

/* The nearest file at or above the working directory, even beyond a repository's root. */
static const folder_settings *settings_of_working_directory(settings_search *search) {
    for (folder_facts *folder = facts_of(search, search->directory);;) {
        const folder_settings *found = settings_in(search, folder);
        if (found || !folder->repository || !folder->repository[1])
            return found ? found : &NO_SETTINGS;
        folder = facts_of(search, path_parent(search->memory, folder->repository));
    }
}

const folder_settings *settings_for_real_folder(settings_search *search, const char *folder) {
    const char *named = search->options->settings_file;
    if (named) {
        if (!search->fallback)
            search->fallback =
                read_settings(search, real_path_of(search, path_parent(search->memory, named)), NULL);
        return search->fallback;
    }
    if (!(search->options->flags & MONOCFG_LOAD_FIND_SETTINGS))
        return &NO_SETTINGS;
    const folder_settings *found = settings_in(search, facts_of(search, folder));
    if (!found && !search->fallback)
        search->fallback = settings_of_working_directory(search);
    return found ? found : search->fallback;
}

const folder_settings *settings_for_folder(settings_search *search, const char *folder) {
    const bool is_searched =
        !search->options->settings_file && (search->options->flags & MONOCFG_LOAD_FIND_SETTINGS);
    return settings_for_real_folder(search, is_searched ? real_path_of(search, folder) : folder);
}

const char *repository_of_folder(settings_search *search, const char *folder) {
    return facts_of(search, folder)->repository;
}

bool config_find_settings(monocfg *config, const monocfg_options *options) {
    settings_search search = {.memory = &config->memory, .options = options, .directory = config->directory};
    const folder_settings *chosen = settings_for_folder(&search, config->folder);
    if (chosen->error) {
        config->found = chosen->found;
        config->status = chosen->status;
        config->error = chosen->error;
        return false;
    }
    config->settings = &chosen->merged;
    for (size_t i = 0; i < chosen->filled_files.count; i++)
        LIST_PUSH(&config->memory, &config->filled_files, chosen->filled_files.items[i]);
    return true;
}
