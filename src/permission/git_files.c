/* Follows git's own pointers, as far as they can be read without running it. */
#include "permission/git_files.h"

#include "base/buffer.h"
#include "base/path.h"
#include "document/file.h"

#include <dirent.h>

enum {
    DEEPEST_REPOSITORY = 64, /* components; each look costs as much as the path is long */
    MOST_INCLUDES = 16,
};

/* The keys of git's config, less their sections, whose value names a file or a program. */
static const char *const FILE_KEYS[] = {"hooksPath", "path",     "fsmonitor",  "editor",  "pager",  "clean",
                                        "smudge",    "process",  "textconv",   "command", "driver", "program",
                                        "helper",    "external", "sshCommand", "askPass", "cmd",    NULL};

typedef struct {
    arena *memory;
    git_files *files;      /* what has been found */
    const char *home;      /* or NULL */
    const char *work_tree; /* git runs hooks and programs from here */
    unsigned includes;     /* how many included files have been read */
} repository;

static const char *add(repository *found, const char *folder, str name, bool is_in_git) {
    if (found->home && str_starts(name, STR("~/"))) {
        folder = found->home;
        name = str_after(name, 2);
    }
    const char *path = path_tidy(found->memory, path_join(found->memory, folder, name));
    LIST_PUSH(found->memory, found->files, ((git_file){path, is_in_git}));
    return path;
}

static str read_if_there(repository *found, const char *path) {
    str text;
    return file_read(found->memory, path, FILE_FOUND, &text) == 0 ? text : (str){0};
}

static void add_hooks(repository *found, const char *folder, str name, bool is_in_git) {
    const char *hooks = add(found, folder, name, is_in_git);
    /* A failed allocation must not leave the listing open, so the names go on the stack first. */
    char links[PATH_MAX];
    size_t length = 0;
    DIR *listing = opendir(hooks);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        const size_t size = strlen(entry->d_name);
        /* No hook that git runs has a dot in its name. */
        if (entry->d_type != DT_REG && !strchr(entry->d_name, '.') && length + size < sizeof links) {
            memcpy(links + length, entry->d_name, size);
            length += size;
            links[length++] = '/';
        }
    }
    if (listing)
        closedir(listing);
    for (str rest = {links, length}, link; path_next(&rest, &link);)
        add(found, hooks, link, is_in_git);
}

static bool is_among(char c, const char *set) {
    return c && strchr(set, c);
}

/* Takes a value off *rest, without its quotes, escapes and comment. A closing backslash joins two lines. */
static str take_value(arena *memory, str *rest) {
    buffer value = {.memory = memory};
    bool quoted = false, goes_on = true;
    for (str line; goes_on && str_split(rest, '\n', &line);) {
        line.length -= str_ends(line, STR("\r"));
        goes_on = false;
        for (size_t i = 0; i < line.length && (quoted || !is_among(line.data[i], "#;")); i++) {
            if (line.data[i] == '"')
                quoted = !quoted;
            else if (line.data[i] == '\\' && ++i == line.length)
                goes_on = true;
            else
                buffer_putc(&value, line.data[i]);
        }
    }
    return str_trim(str_from(buffer_string(&value)));
}

static str without_shell_quotes(str word) {
    while (word.length && is_among(word.data[0], "\"'!"))
        word = str_after(word, 1);
    while (word.length && is_among(word.data[word.length - 1], "\"'"))
        word.length--;
    return word;
}

/* Any argument may be a script, as in `sh filter`. A program without a slash is found through PATH. */
static void add_scripts(repository *found, str command) {
    const char *first = command.data;
    for (str word; str_split(&command, ' ', &word);) {
        struct stat status;
        if (word.data == first && !str_contains(word, STR("/")))
            continue;
        word = without_shell_quotes(word);
        if (word.length && stat(add(found, found->work_tree, word, false), &status) == 0 &&
            S_ISDIR(status.st_mode))
            found->files->count--;
    }
}

static void read_config(repository *found, const char *path) {
    const str text = read_if_there(found, path);
    for (str rest = text, line, key; str_split(&rest, '\n', &line);) {
        str_split(&line, '=', &key);
        const size_t section_end = str_find(key, ']');
        key = str_trim(str_after(key, section_end < key.length ? section_end + 1 : 0));
        if (!line.data || !name_among_any_case(key, FILE_KEYS))
            continue;
        rest = str_after(text, (size_t)(line.data - text.data));
        const str value = take_value(found->memory, &rest);
        if (!value.length)
            continue;
        if (str_equal_nocase(key, STR("hooksPath")))
            add_hooks(found, found->work_tree, value, false);
        else if (!str_equal_nocase(key, STR("path")))
            add_scripts(found, value);
        else if (found->includes++ < MOST_INCLUDES)
            read_config(found, add(found, path_parent(found->memory, path), value, false));
    }
}

static void add_git_folder(repository *found, const char *folder) {
    add_hooks(found, folder, STR("hooks"), true);
    read_config(found, add(found, folder, STR("config"), true));
    read_config(found, path_join(found->memory, folder, STR("config.worktree")));
}

static void add_repository(repository *found, bool git_is_folder) {
    const char *folder = add(found, found->work_tree, STR(".git"), true);
    const str pointer = git_is_folder ? (str){0} : read_if_there(found, folder);
    if (str_starts(pointer, STR("gitdir:")))
        folder = add(found, found->work_tree, str_trim(str_after(pointer, STR("gitdir:").length)), true);
    add_git_folder(found, folder);
    const str common = read_if_there(found, path_join(found->memory, folder, STR("commondir")));
    if (common.length)
        add_git_folder(found, add(found, folder, str_trim(common), true));
    if (found->home) {
        read_config(found, add(found, found->home, STR(".gitconfig"), false));
        read_config(found, add(found, found->home, STR(".config/git/config"), false));
    }
}

/* The type of the entry itself, even if it is a link; 0 if there is none. */
static mode_t entry_type(full_path *folder, str name) {
    struct stat status;
    if (!full_path_push(folder, name))
        return 0;
    const bool is_there = lstat(folder->text, &status) == 0;
    full_path_pop(folder);
    return is_there ? status.st_mode : 0;
}

static bool is_listed(const git_files *files, const full_path *work_tree) {
    for (size_t i = 0; i < files->count; i++) {
        str rest;
        if (path_within(str_from(files->items[i].path), full_path_view(work_tree), &rest) &&
            path_within(rest, STR(".git"), &rest) && !rest.length)
            return true;
    }
    return false;
}

void git_files_add(arena *memory, git_files *files, str path, const char *home) {
    full_path folder = {.length = 0};
    str name;
    size_t depth = 0;
    do {
        const mode_t type = is_listed(files, &folder) ? 0 : entry_type(&folder, STR(".git"));
        if (type) {
            const char *work_tree = arena_copy(memory, str_from(full_path_name(&folder))).data;
            add_repository(&(repository){memory, files, home, .work_tree = work_tree}, S_ISDIR(type));
        }
    } while (depth++ < DEEPEST_REPOSITORY && path_next(&path, &name) && full_path_push(&folder, name));
}

bool git_would_obey(const full_path *path) {
    full_path folder = {.length = 0};
    str rest = full_path_view(path), name;
    for (size_t depth = 0; depth < DEEPEST_REPOSITORY && path_next(&rest, &name); depth++) {
        if (name_among_any_case(name, NAMES("config", "config.worktree", "commondir", "hooks"))) {
            /* On a disk that ignores case, a web project's folder `Head` would be found too. */
            const mode_t head = entry_type(&folder, STR("HEAD"));
            if (head && !S_ISDIR(head))
                return true;
        }
        full_path_push(&folder, name);
    }
    return false;
}
