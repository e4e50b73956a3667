#include "cli/git_ignore.h"

#include "base/buffer.h"
#include "base/path.h"
#include "cli/child.h"

#include <stdlib.h>

/* git compares each path with every tracked file, which takes seconds for thousands of agents. Above this
 * many paths, a first call without the index picks out the few that any pattern matches. */
enum { MOST_PATHS_AT_ONCE = 500 };

/* Both take and give paths that each end in a NUL. A repository's own config could make the file system
 * monitor run a command, so that is turned off. */
static str check_ignore(arena *memory, const char *repository, str paths, bool with_index) {
    const char *const *arguments = NAMES("git", "-C", repository, "-c", "core.fsmonitor=false",
                                         "check-ignore", "-z", "--stdin", with_index ? NULL : "--no-index");
    child_result result;
    if (paths.length == 0 ||
        child_run(memory, (child_request){.arguments = arguments, .input = paths}, &result) != 0)
        return STR("");
    return result.out;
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
    if (count > MOST_PATHS_AT_ONCE)
        paths = check_ignore(memory, repository, paths, false);
    paths = check_ignore(memory, repository, paths, true);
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
