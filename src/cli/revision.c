/* Reads a revision through `git ls-tree` and `git cat-file`. */
#include "cli/revision.h"

#include "base/path.h"
#include "cli/invocation.h"
#include "findings/quote.h"
#include "os/os.h"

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

git_entries git_entries_parse(arena *memory, str listing) {
    git_entries entries = {0};
    for (str line, head, word; str_split(&listing, '\0', &line);) {
        if (!str_split(&line, '\t', &head) || !line.data || !is_safe_path(line))
            continue;
        git_entry entry = {.path = line.data};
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

static void want_entry(revision *base, git_entry *entry) {
    if (!entry || entry->is_wanted || entry->type == ENTRY_SUBMODULE)
        return;
    entry->is_wanted = true;
    LIST_PUSH(base->memory, &base->waiting, entry);
}

void revision_want(revision *base, const char *path) {
    const git_entries *entries = &base->entries;
    want_entry(base, git_entries_find(entries, path));
    const str folder = str_from(strcmp(path, ".") == 0 ? "" : arena_format(base->memory, "%s/", path));
    for (size_t at = first_from(entries, folder.data);
         at < entries->count && str_starts(str_from(entries->items[at].path), folder); at++)
        want_entry(base, &entries->items[at]);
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
    const char *given = getenv("TMPDIR"), *place = given && given[0] ? given : "/tmp";
    char real[PATH_MAX], made[PATH_MAX];
    if (!realpath(place, real) ||
        snprintf(made, sizeof made, "%s/monocfg-XXXXXX", real) >= (int)sizeof made || !mkdtemp(made)) {
        base->error = arena_format(memory, "cannot make a folder in %s: %s", place, os_error_text(errno));
        return;
    }
    base->copy = arena_copy(memory, str_from(made)).data;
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
    base->entries = git_entries_parse(memory, tree);
    make_copy(base);
    for (size_t i = 0; i < base->entries.count; i++)
        if (base->entries.items[i].type == ENTRY_LINK)
            want_entry(base, &base->entries.items[i]);
    revision_fetch(base);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *position) {
    (void)status, (void)type, (void)position;
    (void)remove(path);
    return 0;
}

void revision_close(revision *base) {
    enum { OPEN_FOLDERS = 16 };
    if (base->copy)
        nftw(base->copy, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    base->copy = NULL;
}
