/* Recognises protected files, under whatever name a call reaches them. */
#include "permission/protected.h"

#include "base/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

const sensitive_name SENSITIVE_NAMES[] = {
    /* Git and its hook managers. A folder with HEAD, config, objects and refs is a repository. */
    {".git", true},
    {"HEAD", false},
    {".gitconfig", false},
    {".config/git", true},
    {".githooks", true},
    {".husky", true},
    {".pre-commit-config.yaml", false},
    {"lefthook.yml", false},
    {"lefthook.yaml", false},
    {".lefthook.yml", false},
    {"lefthook-local.yml", false},
    {".github/workflows", true},
    {"node_modules", true},
    /* Coding agents. */
    {".claude", true},
    {".claude.json", false},
    {".codex", true},
    {".pi", true},
    {".mcp.json", false},
    {"CLAUDE.md", false},
    {"CLAUDE.local.md", false},
    {"AGENTS.md", false},
    {"AGENTS.override.md", false},
    /* Shells. */
    {".profile", false},
    {".bashrc", false},
    {".bash_profile", false},
    {".bash_login", false},
    {".bash_logout", false},
    {".bash_aliases", false},
    {".zshenv", false},
    {".zprofile", false},
    {".zshrc", false},
    {".zlogin", false},
    {".zlogout", false},
    {".envrc", false},
    {0},
};

const char *const ENV_TEMPLATES[] = {".env.example", ".env.sample", ".env.template", NULL};

const sensitive_name *sensitive_name_in(str path) {
    for (str from = path, name; path_next(&path, &name); from = path) {
        for (const sensitive_name *row = SENSITIVE_NAMES; row->name; row++) {
            str below;
            if (ascii_lower(row->name[0]) == ascii_lower(name.data[0]) &&
                path_within_any_case(from, str_from(row->name), &below) && (row->folder || !below.length))
                return row;
        }
    }
    return NULL;
}

bool is_env_file_name(str name) {
    return str_starts_nocase(name, STR(".env"));
}

bool is_secret_file_name(str name) {
    return is_env_file_name(name) && !name_among_any_case(name, ENV_TEMPLATES);
}

bool either_name(const call_target *target, bool (*test)(str name)) {
    return test(path_name(full_path_view(&target->written))) ||
           test(path_name(full_path_view(&target->real)));
}

static bool has_component(const full_path *path, str wanted) {
    str rest = full_path_view(path);
    for (str name; path_next(&rest, &name);)
        if (str_equal_nocase(name, wanted))
            return true;
    return false;
}

static bool lies_in(const full_path *path, const full_path *folder) {
    return path_within_any_case(full_path_view(path), full_path_view(folder), NULL);
}

bool target_is_within(const call_target *target, const char *file) {
    struct stat status;
    const bool is_there = lstat(file, &status) == 0, is_link = is_there && S_ISLNK(status.st_mode);
    /* Comparing identities also catches a hard link. */
    if (is_there && target->exists && (!is_link || stat(file, &status) == 0) &&
        status.st_dev == target->status.st_dev && status.st_ino == target->status.st_ino)
        return true;
    /* Only a link could end up under another name, and only `..` could hide one. */
    const str name = path_name(str_from(file));
    if (!is_link && !strstr(file, "..") && name.length && !has_component(&target->real, name) &&
        !has_component(&target->written, name))
        return false;
    full_path place;
    return (path_as_real("/", str_from(file), &place, NULL) == 0 && lies_in(&target->real, &place)) ||
           (path_as_written("/", str_from(file), &place) == 0 && lies_in(&target->written, &place));
}

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

const guarded_file *guarded_files_find(const guarded_files *files, unsigned guards,
                                       const call_target *target) {
    for (size_t i = 0; i < files->count; i++) {
        const guarded_file *file = &files->items[i];
        if (!(file->guards & guards))
            continue;
        /* Without HOME, any folder could be it. */
        if (file->path[0] == '~') {
            if (str_ends_nocase(full_path_view(&target->real), str_from(file->path + 1)))
                return file;
        } else if (target_is_within(target, file->path)) {
            /* A folder that has the name of a secret file, such as Python's `.env`, holds ordinary files. */
            if (guards != GUARD_SECRET || !is_folder(file->path))
                return file;
        }
    }
    return NULL;
}

/* Listing a small folder costs less than asking for each sensitive name, and most folders hold no link. */
static bool may_hold_link(const workspace *folder) {
    enum { SMALL_FOLDER = 4096 }; /* bytes; one block on most disks */
    struct stat status;
    if (fstat(folder->descriptor, &status) != 0 || status.st_size > SMALL_FOLDER)
        return true;
    DIR *listing = opendir(folder->real);
    if (!listing)
        return true;
    const struct dirent *entry;
    errno = 0;
    do
        entry = readdir(listing);
    while (entry && entry->d_type != DT_LNK && entry->d_type != DT_UNKNOWN);
    const bool may = entry || errno;
    closedir(listing);
    return may;
}

static bool is_link_in(const workspace *folder, const char *name) {
    struct stat status;
    return fstatat(folder->descriptor, name, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISLNK(status.st_mode);
}

const sensitive_name *sensitive_link_to(const call_target *target, const workspace *folder) {
    const bool has_links = may_hold_link(folder);
    for (const sensitive_name *row = SENSITIVE_NAMES; row->name; row++) {
        char path[PATH_MAX];
        /* In a name of two components, either may be the link. */
        if ((strchr(row->name, '/') || (has_links && is_link_in(folder, row->name))) &&
            snprintf(path, sizeof path, "%s/%s", folder->real, row->name) < (int)sizeof path &&
            target_is_within(target, path))
            return row;
    }
    return NULL;
}

/* ---- Looking through a folder before a search ---- */

enum { SEARCH_DEPTH_LIMIT = 128 }; /* each level holds a descriptor */

#define HOLDS_SECRET "the folder holds a file that may have secrets"
#define NOT_SEEN "the folder could not be looked through for files with secrets"

typedef struct {
    const guarded_files *files;
    size_t entries;    /* seen so far */
    call_target entry; /* `written` is the entry being looked at */
} folder_search;

static bool is_secret_link(folder_search *search) {
    call_target *entry = &search->entry;
    entry->exists = stat(entry->written.text, &entry->status) == 0;
    return entry->exists && !S_ISDIR(entry->status.st_mode) &&
           (path_as_real("/", full_path_view(&entry->written), &entry->real, NULL) != 0 ||
            either_name(entry, is_secret_file_name) ||
            guarded_files_find(search->files, GUARD_SECRET, entry));
}

static mode_t entry_type(DIR *folder, const struct dirent *entry) {
    if (entry->d_type == DT_DIR || entry->d_type == DT_REG)
        return entry->d_type == DT_DIR ? S_IFDIR : S_IFREG;
    struct stat status;
    return fstatat(dirfd(folder), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 ? status.st_mode
                                                                                    : S_IFREG;
}

static const char *look_through(folder_search *search, int parent, const char *name, unsigned depth);

static const char *look_at(folder_search *search, DIR *folder, const struct dirent *entry, unsigned depth) {
    const str name = str_from(entry->d_name);
    if (str_among(name, NAMES(".", "..", ".git", "node_modules"), NULL))
        return NULL;
    if (++search->entries > SEARCH_ENTRY_LIMIT)
        return "the folder is too large to look through for files with secrets";
    if (!full_path_push(&search->entry.written, name))
        return NOT_SEEN;
    const mode_t type = entry_type(folder, entry);
    const char *why = NULL;
    if (S_ISDIR(type))
        why = look_through(search, dirfd(folder), entry->d_name, depth + 1);
    else if (S_ISLNK(type) ? is_secret_link(search) : is_secret_file_name(name))
        why = HOLDS_SECRET;
    full_path_pop(&search->entry.written);
    return why;
}

static const char *look_through(folder_search *search, int parent, const char *name, unsigned depth) {
    if (depth > SEARCH_DEPTH_LIMIT)
        return NOT_SEEN;
    const int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor < 0)
        return errno == ENOENT ? NULL : NOT_SEEN;
    DIR *folder = fdopendir(descriptor);
    if (!folder) {
        close(descriptor);
        return NOT_SEEN;
    }
    const char *why = NULL;
    for (const struct dirent *entry; !why && (entry = readdir(folder));)
        why = look_at(search, folder, entry, depth);
    closedir(folder);
    return why;
}

const char *search_would_read_secrets(const guarded_files *files, const call_target *target) {
    folder_search search = {.files = files};
    for (size_t i = 0; i < files->count; i++) {
        const guarded_file *file = &files->items[i];
        struct stat status;
        if ((file->guards & GUARD_SECRET) && file->path[0] == '/' && stat(file->path, &status) == 0 &&
            !S_ISDIR(status.st_mode) &&
            path_as_real("/", str_from(file->path), &search.entry.real, NULL) == 0 &&
            lies_in(&search.entry.real, &target->real))
            return HOLDS_SECRET;
    }
    search.entry.written = target->real;
    return look_through(&search, AT_FDCWD, full_path_name(&target->real), 0);
}
