/* The search goes down one level at a time. Threads list a level's folders, and this thread sorts out what
 * they hold. */
#include "cli/discovery.h"

#include "base/glob.h"
#include "base/path.h"
#include "cli/git_ignore.h"
#include "cli/workers.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* A longer listing takes more time to search than the file system does. */
enum { MOST_NEIGHBOURS = 64 };

/* A folder that was named, or the root of a repository below one. git is asked about what lies in it. */
typedef struct ignore_scope {
    const char *given;          /* its path, as those of the files below it start */
    const char *path;           /* absolute, and without links */
    const char *repository;     /* its root, or NULL */
    struct ignore_scope *outer; /* NULL for a named folder */
    bool asked;                 /* whether git ignores the folder itself */
} ignore_scope;

typedef struct {
    const char *path;
    const folder_settings *settings; /* its parent's, until it is listed; NULL for a named path */
    ignore_scope *scope;
    /* From its listing: */
    string_list files, folders; /* the paths of those to take, and of those to search */
    string_list names;          /* of everything in it, up to one more than MOST_NEIGHBOURS */
    bool has_settings, has_git;
    int error;
} folder;

typedef LIST(folder) folder_list;

typedef struct {
    found_file file;
    const ignore_scope *scope; /* NULL if git has no say */
} candidate;

typedef struct {
    const search_plan *plan;
    arena *memory;
    map named; /* the plan's paths, which a search leaves to their own turn */
    folder_list level;
    LIST(candidate) candidates;
    git_questions questions;
} search;

static bool is_wanted(const search_plan *plan, str name) {
    for (const char *const *pattern = plan->names; *pattern; pattern++)
        if ((*pattern)[0] == '*' ? glob_match(str_from(*pattern), name) : str_is(name, *pattern))
            return true;
    return false;
}

/* A link to nothing counts as a file, so that it is reported. A FIFO, a device or a link to a folder does
 * not. */
static void note_entry(const search_plan *plan, folder *listed, const struct dirent *entry, arena *memory) {
    static const char *const skipped[] = {".git", "node_modules", NULL};
    const str name = str_from(entry->d_name);
    if (str_is(name, ".") || str_is(name, ".."))
        return;
    if (listed->names.count <= MOST_NEIGHBOURS)
        LIST_PUSH(memory, &listed->names, arena_copy(memory, name).data);
    listed->has_git |= str_is(name, ".git");
    listed->has_settings |= str_is(name, SETTINGS_NAME) || str_is(name, SETTINGS_MISNAMED);
    const bool wanted = is_wanted(plan, name),
               may_be_folder = entry->d_type == DT_DIR || entry->d_type == DT_UNKNOWN;
    if (!wanted && (!may_be_folder || str_among(name, skipped, NULL) ||
                    (!plan->with_ignored && str_is(name, ".mono-agent"))))
        return;
    const char *path = path_join(memory, listed->path, name);
    struct stat status;
    if (entry->d_type == DT_DIR || (may_be_folder && lstat(path, &status) == 0 && S_ISDIR(status.st_mode)))
        LIST_PUSH(memory, &listed->folders, path);
    else if (wanted && (entry->d_type == DT_REG || stat(path, &status) != 0 || S_ISREG(status.st_mode)))
        LIST_PUSH(memory, &listed->files, path);
}

typedef struct {
    const search_plan *plan;
    folder *listed;
    DIR *entries;
    arena *memory;
} listing;

static void read_entries(void *context) {
    const listing *job = context;
    for (const struct dirent *entry; errno = 0, entry = readdir(job->entries);)
        note_entry(job->plan, job->listed, entry, job->memory);
    job->listed->error = errno;
}

static void list_folder(void *context, size_t index, arena *memory) {
    const search *walk = context;
    folder *listed = &walk->level.items[index];
    listing job = {walk->plan, listed, opendir(listed->path), memory};
    if (!job.entries) {
        listed->error = errno;
        return;
    }
    const bool had_memory = arena_run(memory, read_entries, &job);
    closedir(job.entries);
    if (!had_memory)
        arena_fail(memory);
    /* Threads share this work, and it leaves little for the final sort. */
    string_list_sort(&listed->folders);
}

/* For a path that was found in the scope. The search follows no link, so this needs no system call. */
static const char *real_path_in(const search *walk, const ignore_scope *scope, const char *path) {
    str rest = STR("");
    path_within(str_from(path), str_from(scope->given), &rest);
    if (path_is_absolute(rest))
        rest = str_after(rest, 1);
    return rest.length ? path_join(walk->memory, scope->path, rest) : scope->path;
}

static bool is_left_out(const search *walk, const folder *parent, const char *path) {
    const exclude_set *excludes = walk->plan->with_excluded ? NULL : parent->settings->excludes;
    return map_get(&walk->named, str_from(path)) ||
           (excludes && exclude_set_covers(walk->memory, excludes, real_path_in(walk, parent->scope, path)));
}

static void ask_git(search *walk, const ignore_scope *scope, const char *path) {
    if (scope->repository && strcmp(scope->repository, path) != 0)
        LIST_PUSH(walk->memory, &walk->questions, ((git_question){scope->repository, path}));
}

static void add_candidate(search *walk, found_file file, ignore_scope *scope) {
    if (walk->plan->with_ignored || !scope || !scope->repository)
        scope = NULL;
    LIST_PUSH(walk->memory, &walk->candidates, ((candidate){file, scope}));
    if (scope)
        ask_git(walk, scope, real_path_in(walk, scope, file.path));
    for (; scope && !scope->asked; scope = scope->outer) {
        scope->asked = true;
        ask_git(walk, scope->outer ? scope->outer : scope, scope->path);
    }
}

/* For a folder that cannot simply take over its parent's settings and scope. */
static void look_up_folder(search *walk, folder *listed) {
    settings_search *lookup = walk->plan->settings;
    const char *real =
        listed->scope ? real_path_in(walk, listed->scope, listed->path) : real_path_of(lookup, listed->path);
    listed->settings = settings_for_real_folder(lookup, real);
    if (listed->scope && !listed->has_git)
        return;
    ignore_scope *scope = ARENA_NEW(walk->memory, ignore_scope, 1);
    *scope = (ignore_scope){listed->path, real, repository_of_folder(lookup, real), listed->scope, false};
    listed->scope = scope;
}

static void take_listing(search *walk, folder *listed, folder_list *next) {
    settings_search *lookup = walk->plan->settings;
    const bool named = !listed->settings;
    if (named && listed->error) {
        /* It is a file, or whoever reads it will say what is wrong. */
        const char *parent = path_parent(walk->memory, listed->path);
        add_candidate(walk, (found_file){listed->path, .settings = settings_for_folder(lookup, parent)},
                      NULL);
        return;
    }
    if (named || listed->has_settings || listed->has_git)
        look_up_folder(walk, listed);
    if (listed->error)
        add_candidate(walk, (found_file){listed->path, listed->settings, .error = listed->error},
                      listed->scope);
    /* To name an agent's folder is to name its config. */
    ignore_scope *scope = named && strcmp(listed->path, ".") != 0 ? NULL : listed->scope;
    const bool knows_all = !listed->error && listed->names.count <= MOST_NEIGHBOURS;
    for (size_t i = 0; i < listed->files.count; i++)
        if (!is_left_out(walk, listed, listed->files.items[i]))
            add_candidate(
                walk,
                (found_file){listed->files.items[i], listed->settings, 0, knows_all ? &listed->names : NULL},
                scope);
    for (size_t i = 0; i < listed->folders.count; i++)
        if (!is_left_out(walk, listed, listed->folders.items[i]))
            LIST_PUSH(walk->memory, next,
                      ((folder){.path = listed->folders.items[i],
                                .settings = listed->settings,
                                .scope = listed->scope}));
}

/* Whoever names an ignored folder wants what is in it. */
static bool is_ignored(const map *ignored, const ignore_scope *scope, const char *path) {
    for (; scope->outer; path = scope->path, scope = scope->outer)
        if (map_get(ignored, str_from(path)))
            return true;
    return map_get(ignored, str_from(path)) && !map_get(ignored, str_from(scope->path));
}

static int compare_paths(const void *left, const void *right) {
    return strcmp(((const found_file *)left)->path, ((const found_file *)right)->path);
}

found_files discover(const search_plan *plan) {
    arena *memory = plan->settings->memory;
    search walk = {.plan = plan, .memory = memory};
    for (size_t i = 0; i < plan->paths.count; i++)
        if (!map_add(memory, &walk.named, str_from(plan->paths.items[i]), plan))
            LIST_PUSH(memory, &walk.level, ((folder){.path = plan->paths.items[i]}));
    while (walk.level.count) {
        workers_run(memory, (task_set){.count = walk.level.count, .run = list_folder, .context = &walk});
        folder_list next = {0};
        for (size_t i = 0; i < walk.level.count; i++)
            next.capacity += walk.level.items[i].folders.count;
        next.items = ARENA_NEW(memory, folder, next.capacity);
        for (size_t i = 0; i < walk.level.count; i++)
            take_listing(&walk, &walk.level.items[i], &next);
        walk.level = next;
    }
    /* Whoever stands in the folder of the only agent means that one, and need not wait for git. */
    if (walk.candidates.count == 1 && !strchr(walk.candidates.items[0].file.path, '/'))
        walk.questions.count = 0;
    const map ignored = git_ignored_paths(memory, walk.questions);
    found_files found = {ARENA_NEW(memory, found_file, walk.candidates.count), 0, walk.candidates.count};
    for (size_t i = 0; i < walk.candidates.count; i++) {
        const candidate *each = &walk.candidates.items[i];
        if (!ignored.count || !each->scope ||
            !is_ignored(&ignored, each->scope, real_path_in(&walk, each->scope, each->file.path)))
            LIST_PUSH(memory, &found, each->file);
    }
    if (found.count)
        qsort(found.items, found.count, sizeof found.items[0], compare_paths);
    return found;
}

const char *config_above(arena *memory, const char *file) {
    for (const char *above = file; above[1];) {
        above = path_parent(memory, above);
        for (const char *const *name = CONFIG_NAMES; *name; name++) {
            const char *config = path_join(memory, above, str_from(*name));
            if (access(config, F_OK) == 0)
                return config;
        }
    }
    return NULL;
}
