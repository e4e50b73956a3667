/* Runs `git check-ignore`, once for each repository where it can. */
#include "cli/git_ignore.h"

#include "base/buffer.h"
#include "base/path.h"
#include "cli/child.h"
#include "os/os.h"

#include <stdlib.h>

/* git compares each path with every tracked file, which takes seconds for thousands of agents. Above this
 * many paths, a first call without the index picks out the few that any pattern matches. */
enum { MOST_PATHS_AT_ONCE = 500 };

/* A git hook is told where its own repository is, which would mislead git about a submodule. */
static const char *const *environment_without_repository(arena *memory) {
    string_list kept = {0};
    for (const char *const *entry = os_environment(); *entry; entry++) {
        const str name = {*entry, strcspn(*entry, "=")};
        if (!str_among(name, NAMES("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"), NULL))
            LIST_PUSH(memory, &kept, *entry);
    }
    return string_list_closed(memory, kept).items;
}

/* Leaves only the ignored ones in `paths`, where each ends in a NUL. False if git gave up on the way. A
 * repository's own config could make the file system monitor run a command, so that is turned off. */
static bool keep_ignored(arena *memory, const char *repository, str *paths, bool with_index) {
    enum { NONE_IGNORED = 1 };
    if (paths->length == 0)
        return true;
    const child_request request = {NAMES("git", "-C", repository, "-c", "core.fsmonitor=false",
                                         "check-ignore", "-z", "--stdin", with_index ? NULL : "--no-index"),
                                   environment_without_repository(memory), *paths};
    child_result result;
    const bool ran = child_run(memory, request, &result) == 0;
    *paths = ran ? result.out : STR("");
    return ran && result.status <= NONE_IGNORED;
}

static void ask_repository(arena *memory, const git_question *questions, size_t count, map *ignored) {
    const char *repository = questions->repository;
    buffer asked = {.memory = memory};
    for (size_t i = 0; i < count; i++) {
        /* The dot keeps git from reading a leading colon as a pattern. */
        buffer_puts(&asked, "./");
        buffer_puts(&asked, path_relative(memory, repository, questions[i].path));
        buffer_putc(&asked, '\0');
    }
    str paths = buffer_view(&asked);
    /* With the index, git also gives up at any path inside a submodule that is not checked out. */
    if (count > MOST_PATHS_AT_ONCE || !keep_ignored(memory, repository, &paths, true)) {
        paths = buffer_view(&asked);
        keep_ignored(memory, repository, &paths, false);
        keep_ignored(memory, repository, &paths, true);
    }
    for (str path; str_split(&paths, '\0', &path) && path.length;)
        map_add(memory, ignored, str_from(path_absolute(memory, repository, path.data)), repository);
}

static int compare_repositories(const void *left, const void *right) {
    const char *a = ((const git_question *)left)->repository, *b = ((const git_question *)right)->repository;
    return strcmp(a, b);
}

map git_ignored_paths(arena *memory, git_questions questions) {
    map ignored = {0};
    if (questions.count)
        qsort(questions.items, questions.count, sizeof questions.items[0], compare_repositories);
    for (size_t start = 0, end = 0; start < questions.count; start = end) {
        while (end < questions.count &&
               compare_repositories(&questions.items[start], &questions.items[end]) == 0)
            end++;
        ask_repository(memory, &questions.items[start], end - start, &ignored);
    }
    return ignored;
}

const bool *git_ignores_each(settings_search *search, string_list paths) {
    arena *memory = search->memory;
    const char **real = ARENA_NEW(memory, const char *, paths.count);
    git_questions questions = {0};
    for (size_t i = 0; i < paths.count; i++) {
        real[i] = real_path_of(search, paths.items[i]);
        const char *repository = repository_of_folder(search, path_parent(memory, real[i]));
        if (repository)
            LIST_PUSH(memory, &questions, ((git_question){repository, real[i]}));
    }
    const map ignored = git_ignored_paths(memory, questions);
    bool *answers = ARENA_NEW(memory, bool, paths.count);
    for (size_t i = 0; i < paths.count; i++)
        answers[i] = map_get(&ignored, str_from(real[i]));
    return answers;
}
