/* Reads a revision through `git ls-tree` and `git cat-file`, and the work tree through `git ls-files`. */
#include "cli/revision.h"

#include "base/path.h"
#include "cli/invocation.h"
#include "findings/quote.h"
#include "ops/settings_search.h"
#include "os/os.h"
#include "permission/real_path.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

str git_output(arena *memory, const char *folder, const char *const *arguments, str input,
               const char **error) {
    string_list words = {0};
    for (const char *const *word = NAMES("git", "-C", folder, "-c", "core.fsmonitor=false"); *word; word++)
        LIST_PUSH(memory, &words, *word);
    for (; *arguments; arguments++)
        LIST_PUSH(memory, &words, *arguments);
    child_result result;
    const int failure =
        child_run(memory, (child_request){string_list_closed(memory, words).items, .input = input}, &result);
    if (!failure && result.status == 0)
        return result.out;
    if (failure)
        *error = arena_format(memory, "cannot run git: %s", os_error_text(failure));
    else
        *error = arena_format(memory, "git failed: %s", abridge(memory, str_trim(result.err)));
    return (str){0};
}

static int compare_entries(const void *first, const void *second) {
    return strcmp(((const git_entry *)first)->path, ((const git_entry *)second)->path);
}

/* A tree can be made by hand, with names that git itself would never check out. */
static bool is_safe_path(str path) {
    for (str name; str_split(&path, '/', &name);)
        if (!name.length || str_is(name, ".") || str_is(name, "..") || str_equal_nocase(name, STR(".git")))
            return false;
    return true;
}

/* The entries of `git ls-tree -z` or `git ls-files -v -s -z`, sorted by path. */
static git_entries parse_entries(arena *memory, str listing) {
    git_entries entries = {0};
    for (str line, head, word; str_split(&listing, '\0', &line);) {
        if (!str_split(&line, '\t', &head) || !line.data || !is_safe_path(line))
            continue;
        git_entry entry = {.path = line.data};
        if (head.length > 2 && head.data[1] == ' ') {
            entry.is_unwatched = head.data[0] != 'H';
            head = str_after(head, 2);
        }
        if (str_starts(head, STR("120")))
            entry.type = ENTRY_LINK;
        else if (str_starts(head, STR("160")))
            entry.type = ENTRY_SUBMODULE;
        /* The id is the longest word, wherever it stands. */
        while (str_split(&head, ' ', &word))
            entry.object = word.length > entry.object.length ? word : entry.object;
        LIST_PUSH(memory, &entries, entry);
    }
    if (entries.count)
        qsort(entries.items, entries.count, sizeof *entries.items, compare_entries);
    return entries;
}

/* The index of the first entry whose path is not before this one. */
static size_t first_from(const git_entries *entries, const char *path) {
    size_t low = 0, high = entries->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (strcmp(entries->items[middle].path, path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

git_entry *git_entries_find(const git_entries *entries, const char *path) {
    const size_t at = first_from(entries, path);
    return at < entries->count && strcmp(entries->items[at].path, path) == 0 ? &entries->items[at] : NULL;
}

/* ---- What has changed ---- */

static void mark_changed(revision *base, const char *from_top) {
    const char *path = path_absolute(base->memory, base->top, from_top);
    map_add(base->memory, &base->changed, str_from(path), base);
    while (!map_add(base->memory, &base->above_changed, str_from(path), base))
        path = path_parent(base->memory, path);
    base->all_changed |= str_among(path_name(str_from(from_top)),
                                   NAMES(SETTINGS_NAME, SETTINGS_MISNAMED, ".gitattributes"), NULL);
}

/* A link or a submodule always counts as changed, since what lies behind it is not known here. */
static void mark_differences(revision *base, const git_entries *entries, const git_entries *others) {
    for (size_t i = 0; i < entries->count; i++) {
        const git_entry *entry = &entries->items[i], *other = git_entries_find(others, entry->path);
        const bool differs = !other || other->type != entry->type ||
                             !str_equal(other->object, entry->object) || entry->is_unwatched;
        if (differs || entry->type != ENTRY_FILE)
            mark_changed(base, entry->path);
        base->all_changed |= differs && entry->type == ENTRY_LINK;
    }
}

static void find_changes(revision *base) {
    arena *memory = base->memory;
    base->tracked = parse_entries(
        memory, git_output(memory, base->top, NAMES("ls-files", "-v", "-s", "-z"), STR(""), &base->error));
    mark_differences(base, &base->entries, &base->tracked);
    mark_differences(base, &base->tracked, &base->entries);
    str unstaged = git_output(
        memory, base->top, NAMES("ls-files", "-z", "--modified", "--others", "--directory", UNTRACKED_SKIPS),
        STR(""), &base->error);
    for (str path; str_split(&unstaged, '\0', &path) && path.length;) {
        const git_entry *entry = git_entries_find(&base->tracked, path.data);
        base->all_changed |= entry && entry->type == ENTRY_LINK;
        mark_changed(base, path.data);
    }
}

bool revision_may_differ(const revision *base, const char *path) {
    char walked[PATH_MAX];
    size_t length = 0;
    /* Each step is looked at, since a later `..` does not undo a link. */
    for (str rest = str_from(path), name; path_next(&rest, &name);) {
        if (str_is(name, "..")) {
            length -= length ? path_name((str){walked, length}).length + 1 : 0;
            continue;
        }
        if (length + name.length >= sizeof walked)
            return true;
        walked[length++] = '/';
        memcpy(walked + length, name.data, name.length);
        length += name.length;
        if (map_get(&base->changed, (str){walked, length}))
            return true;
    }
    return base->all_changed || !length || map_get(&base->above_changed, (str){walked, length});
}

/* ---- The copy ---- */

static void want_entry(revision *base, git_entry *entry) {
    if (!entry || entry->is_wanted || entry->type == ENTRY_SUBMODULE)
        return;
    entry->is_wanted = true;
    LIST_PUSH(base->memory, &base->waiting, entry);
}

/* Asks for what a path leads to, and adds the links in there to *links. */
static void want_target(revision *base, const char *path, string_list *links) {
    arena *memory = base->memory;
    full_path real;
    if (path_as_real("/", str_from(path), &real, NULL) != 0 ||
        !path_within(full_path_view(&real), str_from(base->copy), NULL))
        return;
    const git_entries *entries = &base->entries;
    const char *from_top = path_relative(memory, base->copy, full_path_name(&real));
    want_entry(base, git_entries_find(entries, from_top));
    const str folder = str_from(strcmp(from_top, ".") == 0 ? "" : arena_format(memory, "%s/", from_top));
    for (size_t at = first_from(entries, folder.data);
         at < entries->count && str_starts(str_from(entries->items[at].path), folder); at++) {
        git_entry *entry = &entries->items[at];
        want_entry(base, entry);
        if (entry->type == ENTRY_LINK && !entry->is_followed)
            LIST_PUSH(memory, links, path_join(memory, base->copy, str_from(entry->path)));
        entry->is_followed = true;
    }
}

void revision_want(revision *base, const char *path) {
    string_list links = {0};
    want_target(base, path, &links);
    for (size_t i = 0; i < links.count; i++)
        want_target(base, links.items[i], &links);
}

void revision_want_above(revision *base, const char *folder, const char *name) {
    for (;; folder = path_parent(base->memory, folder)) {
        const char *path = path_join(base->memory, folder, str_from(name));
        const git_entry *entry = git_entries_find(&base->entries, path);
        if (entry && (!entry->is_wanted || entry->type == ENTRY_LINK))
            revision_want(base, path_join(base->memory, base->copy, str_from(path)));
        if (strcmp(folder, ".") == 0)
            return;
    }
}

/* A link among the parents is refused, so nothing is ever written outside the copy. */
static int make_parents(char *path, size_t known) {
    for (char *slash = path + known; (slash = strchr(slash + 1, '/'));) {
        struct stat status;
        *slash = '\0';
        const bool is_folder = lstat(path, &status) == 0 ? S_ISDIR(status.st_mode) : mkdir(path, 0700) == 0;
        *slash = '/';
        if (!is_folder)
            return ENOTDIR;
    }
    return 0;
}

static int write_entry(const revision *base, const git_entry *entry, str content) {
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s", base->copy, entry->path) >= (int)sizeof path)
        return ENAMETOOLONG;
    int error = make_parents(path, strlen(base->copy));
    if (error)
        return error;
    if (entry->type == ENTRY_LINK)
        return symlink(arena_copy(base->memory, content).data, path) == 0 ? 0 : errno;
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0)
        return errno;
    error = write_all(file, content);
    return close(file) == 0 ? error : errno;
}

bool revision_fetch(revision *base) {
    arena *memory = base->memory;
    if (base->error || !base->waiting.count)
        return false;
    buffer objects = {.memory = memory};
    for (size_t i = 0; i < base->waiting.count; i++)
        buffer_format(&objects, "%.*s\n", (int)base->waiting.items[i]->object.length,
                      base->waiting.items[i]->object.data);
    str rest = git_output(memory, base->top, NAMES("cat-file", "--batch=%(objectsize)"),
                          buffer_view(&objects), &base->error);
    for (size_t i = 0; i < base->waiting.count && !base->error; i++) {
        const git_entry *entry = base->waiting.items[i];
        char *end;
        const size_t size = strtoul(rest.data, &end, 10), start = (size_t)(end - rest.data) + 1;
        const bool is_whole = *end == '\n' && size < rest.length - start;
        const int error = is_whole ? write_entry(base, entry, str_slice(rest, start, start + size)) : ENOENT;
        if (error)
            base->error =
                arena_format(memory, "cannot copy %s out of git: %s", entry->path, os_error_text(error));
        else
            rest = str_after(rest, start + size + 1);
    }
    base->waiting.count = 0;
    return !base->error;
}

static void make_copy(revision *base) {
    arena *memory = base->memory;
    const char *given = getenv("TMPDIR"), *folder = given && given[0] ? given : "/tmp";
    char real[PATH_MAX], made[PATH_MAX];
    if (!realpath(folder, real) ||
        snprintf(made, sizeof made, "%s/monocfg-XXXXXX", real) >= (int)sizeof made || !mkdtemp(made)) {
        base->error = arena_format(memory, "cannot make a folder in %s: %s", folder, os_error_text(errno));
        return;
    }
    base->copy = arena_string(memory, made);
    /* The search for settings ends at the root of a repository. */
    mkdir(path_join(memory, base->copy, STR(".git")), 0700);
}

void revision_open(revision *base, const char *folder, const char *name) {
    arena *memory = base->memory;
    const str top = git_output(memory, folder, NAMES("rev-parse", "--show-toplevel"), STR(""), &base->error);
    if (base->error)
        return;
    base->top = arena_copy(memory, str_slice(top, 0, top.length - str_ends(top, STR("\n")))).data;
    const char *ignored = NULL;
    const str tree = name[0] == '-'
                         ? (str){0}
                         : git_output(memory, base->top, NAMES("ls-tree", "-r", "-z", "--full-tree", name),
                                      STR(""), &ignored);
    if (!tree.data) {
        base->error = arena_format(memory, "git has no revision %s; in a shallow clone, fetch it first",
                                   quote(memory, str_from(name)));
        return;
    }
    base->entries = parse_entries(memory, tree);
    find_changes(base);
    make_copy(base);
    for (size_t i = 0; i < base->entries.count; i++)
        if (base->entries.items[i].type == ENTRY_LINK)
            want_entry(base, &base->entries.items[i]);
    revision_fetch(base);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *level) {
    (void)status, (void)type, (void)level;
    (void)remove(path);
    return 0;
}

void revision_close(revision *base) {
    enum { OPEN_FOLDERS = 16 };
    if (base->copy)
        nftw(base->copy, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    base->copy = NULL;
}
