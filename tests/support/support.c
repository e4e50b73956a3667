#include "support/support.h"

#include "base/path.h"
#include "cli/invocation.h"
#include "document/file.h"
#include "ops/subset.h"
#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* musl's nftw goes no deeper than the folders that it may hold open. */
enum { MOST_TESTS = 4096, SECONDS_ALLOWED = 120, OPEN_FOLDERS = 512 };

static arena scratch_memory;
arena *const scratch = &scratch_memory;
static char folder[PATH_MAX];
static struct CMUnitTest tests[MOST_TESTS];
static size_t test_count;
static uint64_t random_state;

const char *scratch_folder(void) {
    return folder;
}

static int enter_scratch(void **state) {
    (void)state;
    random_state = UINT64_C(0x2545F4914F6CDD1D);
    char name[] = "/tmp/monocfg-test-XXXXXX";
    return mkdtemp(name) && realpath(name, folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static int leave_scratch(void **state) {
    (void)state;
    arena_free(scratch);
    return chdir("/") == 0 ? nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) : -1;
}

void add_test(const char *name, CMUnitTestFunction test, const void *state) {
    if (test_count == MOST_TESTS)
        abort();
    /* cmocka's state is not const, though no test writes to its row. */
    const union {
        const void *given;
        void *passed;
    } row = {state};
    tests[test_count++] = (struct CMUnitTest){name, test, enter_scratch, leave_scratch, row.passed};
}

int run_added_tests(const char *group) {
    return _cmocka_run_group_tests(group, tests, test_count, NULL, NULL) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

void make_folder(const char *path) {
    if (access(path, F_OK) == 0)
        return;
    make_folder(path_parent(scratch, path));
    assert_int_equal(mkdir(path, 0755), 0);
}

void make_link(const char *path, const char *target) {
    make_folder(path_parent(scratch, path));
    assert_int_equal(symlink(target, path), 0);
}

void write_bytes(const char *path, str bytes) {
    make_folder(path_parent(scratch, path));
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    assert_true(descriptor >= 0);
    assert_int_equal(write_all(descriptor, bytes), 0);
    close(descriptor);
}

void write_text(const char *path, const char *text) {
    write_bytes(path, str_from(text));
}

static str read_and_close(int descriptor) {
    str text;
    assert_int_equal(lseek(descriptor, 0, SEEK_SET), 0);
    assert_int_equal(file_read_descriptor(scratch, descriptor, SIZE_MAX / 2, &text), 0);
    close(descriptor);
    return text;
}

str read_text(const char *path) {
    const int descriptor = open(path, O_RDONLY);
    if (descriptor < 0)
        fail_msg("cannot read %s: %s", path, os_error_text(errno));
    return read_and_close(descriptor);
}

static char *const *writable(const char *const *words) {
    const union {
        const char *const *given;
        char *const *passed;
    } list = {words};
    return list.passed;
}

static char *const *child_environment(const char *const *added) {
    static const char *const kept[] = {"PATH=", "ASAN_", "UBSAN_", "TSAN_", "GCOV_", "QEMU_"};
    string_list entries = {0};
    for (; added && *added; added++)
        LIST_PUSH(scratch, &entries, *added);
    for (const char *const *entry = os_environment(); *entry; entry++)
        for (size_t i = 0; i < COUNT(kept); i++)
            if (str_starts(str_from(*entry), str_from(kept[i])))
                LIST_PUSH(scratch, &entries, *entry);
    LIST_PUSH(scratch, &entries, NULL);
    return writable(entries.items);
}

/* An emulator does not follow into the programs that a test starts, so ours are handed to it again. */
static char *const *child_arguments(const char *const *arguments) {
    string_list words = {0};
    const char *emulator = getenv("TEST_EMULATOR");
    if (emulator && str_starts(str_from(arguments[0]), STR(BUILD_FOLDER)))
        LIST_PUSH(scratch, &words, emulator);
    do
        LIST_PUSH(scratch, &words, *arguments);
    while (*arguments++);
    return writable(words.items);
}

/* An open file that has no name. */
static int open_stream(void) {
    char name[] = "/tmp/monocfg-stream-XXXXXX";
    const int descriptor = mkostemp(name, O_CLOEXEC);
    assert_true(descriptor >= 0 && unlink(name) == 0);
    return descriptor;
}

/* Looks on our own PATH, since a test may give the child another. */
static const char *find_program(const char *name) {
    str folders = str_from(getenv("PATH")), each;
    while (!strchr(name, '/') && str_split(&folders, ':', &each)) {
        const char *path = arena_format(scratch, "%.*s/%s", (int)each.length, each.data, name);
        if (access(path, X_OK) == 0)
            return path;
    }
    return name;
}

bool has_program(const char *name) {
    return strchr(find_program(name), '/') != NULL;
}

run_result run_program(run_request request) {
    int streams[3];
    for (size_t i = 0; i < COUNT(streams); i++)
        streams[i] = open_stream();
    assert_int_equal(write_all(streams[0], request.input), 0);
    assert_int_equal(lseek(streams[0], 0, SEEK_SET), 0);
    char *const *arguments = child_arguments(request.arguments);
    char *const *environment = child_environment(request.environment);
    const char *program = find_program(arguments[0]);
    const pid_t child = fork();
    if (child == 0) {
        for (int i = 0; i < (int)COUNT(streams); i++)
            dup2(streams[i], i);
        alarm(SECONDS_ALLOWED);
        if (request.prepare)
            request.prepare();
        execve(program, arguments, environment);
        _exit(127);
    }
    int status = 0;
    assert_true(child > 0 && waitpid(child, &status, 0) == child);
    close(streams[0]);
    const run_result result = {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                               read_and_close(streams[1]).data, read_and_close(streams[2]).data};
    /* A sanitizer's exit status could pass for one of ours. */
    assert_lacks(result.err, "Sanitizer");
    assert_lacks(result.err, "runtime error:");
    return result;
}

void assert_contains(const char *text, const char *part) {
    if (!text || !strstr(text, part))
        fail_msg("expected to find\n%s\nin\n%.4000s", part, text ? text : "(null)");
}

void assert_lacks(const char *text, const char *part) {
    if (strstr(text, part))
        fail_msg("did not expect\n%s\nin\n%.4000s", part, text);
}

const char *double_quoted(const char *text) {
    buffer result = {.memory = scratch};
    for (; *text; text++)
        buffer_putc(&result, (char)(*text == '\'' ? '"' : *text));
    return buffer_string(&result);
}

static const node *parse_json(const char *text) {
    const document *parsed = document_parse_message(scratch, str_from(text));
    if (!parsed->root)
        fail_msg("%s\nin\n%.4000s", parsed->fault.message, text);
    return parsed->root;
}

void assert_json_subset(const char *wanted, const char *got) {
    string_list misses = {0};
    subset_compare(scratch, parse_json(double_quoted(wanted)), parse_json(got), &misses);
    if (misses.count)
        fail_msg("%s\nin\n%.4000s", misses.items[0], got);
}

uint32_t random_below(size_t limit) {
    random_state = random_state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)((random_state >> 33) % limit);
}
