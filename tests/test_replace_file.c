/* How lint --fix writes: all or nothing, whatever fails, and through links with the mode kept. */
#include "cli/replace_file.h"
#include "support/linting.h"
#include "support/mishaps.h"

#include <errno.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* The limit lies above what the sanitizers and gcov write for themselves. */
enum { ROOM = 1024 * 1024, CONFIG_SIZE = ROOM + 500000, OTHER_USER = 1 };

typedef struct {
    const char *name;
    mishap what;
    const char *phrase; /* NULL if the process dies */
} accident;

/* Where the limit cuts the first write short, a second one follows for the rest. */
static const accident accidents[] = {
    {"room runs out halfway", {CALL_RENAME, EIO, .largest_file = ROOM}, "too large"},
    {"the disk is full", {CALL_WRITE, ENOSPC, .size = CONFIG_SIZE}, "No space left"},
    {"the disk turns out full at the sync", {CALL_SYNC, .error = ENOSPC}, "No space left"},
    {"the rename fails", {CALL_RENAME, .error = EROFS}, "Read-only"},
    {"the process dies halfway", {CALL_WRITE, 0, CONFIG_SIZE - ROOM, ROOM}, NULL},
    {"the process dies before the rename", {.call = CALL_RENAME}, NULL},
};

static void nothing_is_lost(void **state) {
    const accident *row = *state;
    const char *before = arena_format(scratch, "%*s", CONFIG_SIZE, FIXABLE_CONFIG);
    write_text(JSON_FILE, before);
    const run_result result = run_with_mishap(LINT_WORDS("--fix"), row->what);
    assert_exits(result, row->phrase ? 2 : 128 + SIGSYS);
    assert_true(str_is(read_text(JSON_FILE), before));
    assert_int_equal(has_temporary_file(), row->phrase == NULL);
    if (row->phrase) {
        assert_contains(result.err, "cannot fix " JSON_FILE);
        assert_contains(result.err, row->phrase);
        assert_contains(result.out, "invalid-value");
    }
    assert_exits(LINT("--fix"), 0);
    assert_int_equal(read_text(JSON_FILE).length, strlen(before));
}

static struct stat status_of(const char *path) {
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status;
}

static void the_mode_and_owner_stay(void **state) {
    (void)state;
    static const mode_t modes[] = {0600, 0664, 0755};
    const uid_t owner = geteuid() == 0 ? OTHER_USER : geteuid();
    for (size_t i = 0; i < COUNT(modes); i++) {
        const char *path = arena_format(scratch, "%zu.json", i);
        write_text(path, FIXABLE_CONFIG);
        assert_int_equal(chown(path, owner, (gid_t)-1), 0);
        assert_int_equal(chmod(path, modes[i]), 0);
        assert_exits(LINT("--fix", path), 0);
        assert_int_equal(status_of(path).st_mode & 07777, modes[i]);
        assert_int_equal(status_of(path).st_uid, owner);
    }
}

static void a_read_only_file_is_left_alone(void **state) {
    (void)state;
    write_text(JSON_FILE, FIXABLE_CONFIG);
    assert_int_equal(chmod(JSON_FILE, 0444), 0);
    const run_result result = LINT("--fix");
    assert_exits(result, 2);
    assert_contains(result.err, "read-only");
    assert_string_equal(read_text(JSON_FILE).data, FIXABLE_CONFIG);
}

static void a_file_whose_owner_would_change_is_left_alone(void **state) {
    (void)state;
    write_text(JSON_FILE, FIXABLE_CONFIG);
    if (chown(JSON_FILE, OTHER_USER, (gid_t)-1) != 0)
        skip();
    const run_result result =
        run_with_mishap(LINT_WORDS("--fix"), (mishap){CALL_CHANGE_OWNER, .error = EPERM});
    assert_exits(result, 2);
    assert_contains(result.err, "owner");
    assert_string_equal(read_text(JSON_FILE).data, FIXABLE_CONFIG);
    assert_false(has_temporary_file());
}

/* Threads would load the file at once, and then all fix it or find it changed. Its size keeps each busy for
 * longer than another takes to start. */
static void links_are_followed_and_their_file_fixed_once(void **state) {
    (void)state;
    write_text("real/config", arena_format(scratch, "%*s", ROOM, FIXABLE_CONFIG));
    for (int i = 0; i < 80; i++)
        make_link(arena_format(scratch, "%d/" JSON_FILE, i), i ? "../0/" JSON_FILE : "../real/config");
    const run_result result = LINT("--fix", "--json");
    assert_exits(result, 0);
    assert_json_subset("{'ok':true,'files':80,'fixed':1}", result.out);
    assert_true(S_ISLNK(status_of("0/" JSON_FILE).st_mode) && S_ISLNK(status_of("1/" JSON_FILE).st_mode));
    assert_contains(read_text("real/config").data, "\"high\"");
}

static void (*during_sync)(void);

/* Stands in for the C library's in this program, so that something can happen at the slowest moment. */
int fsync(int fd) {
    (void)fd;
    if (during_sync)
        during_sync();
    during_sync = NULL;
    return 0;
}

static void save_an_edit(void) {
    write_text("file", "edited");
}

static void an_edit_saved_during_the_sync_is_kept(void **state) {
    (void)state;
    write_text("file", "old");
    during_sync = save_an_edit;
    assert_contains(replace_file(scratch, "file", STR("old"), STR("fixed")), "changed");
    assert_string_equal(read_text("file").data, "edited");
    assert_false(has_temporary_file());
}

static int signal_to_send;

static void send_signal(void) {
    kill(getpid(), signal_to_send);
}

static void a_signal_leaves_no_temporary_file(void **state) {
    (void)state;
    static const int signals[] = {SIGINT, SIGTERM};
    write_text("file", "old");
    for (size_t i = 0; i < COUNT(signals); i++) {
        const pid_t child = fork();
        if (child == 0) {
            signal_to_send = signals[i];
            during_sync = send_signal;
            (void)signal(signal_to_send, SIG_DFL);
            replace_file(scratch, "file", STR("old"), STR("fixed"));
            _exit(0);
        }
        int status;
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == signals[i]);
        assert_string_equal(read_text("file").data, "old");
        assert_false(has_temporary_file());
    }
}

static void a_sound_file_is_not_written(void **state) {
    (void)state;
    write_text(JSON_FILE, SOUND_CONFIG);
    const ino_t before = status_of(JSON_FILE).st_ino;
    assert_exits(LINT("--fix"), 0);
    assert_int_equal(status_of(JSON_FILE).st_ino, before);
}

static void only_the_file_that_was_checked_is_replaced(void **state) {
    (void)state;
    write_text("edited", "newer");
    assert_contains(replace_file(scratch, "edited", STR("older"), STR("fixed")), "changed");
    assert_string_equal(read_text("edited").data, "newer");
    assert_contains(replace_file(scratch, "gone", STR(""), STR("fixed")), "No such file");
    assert_contains(replace_file(scratch, "edited", (str){0}, STR("new")), "changed");
    assert_int_equal(mkfifo("pipe", 0644), 0);
    assert_contains(replace_file(scratch, "pipe", STR(""), STR("fixed")), "not a regular file");
}

int main(void) {
    ADD_ROWS(nothing_is_lost, accidents);
    ADD_TEST(a_read_only_file_is_left_alone);
    ADD_TEST(a_file_whose_owner_would_change_is_left_alone);
    ADD_TEST(an_edit_saved_during_the_sync_is_kept);
    ADD_TEST(a_signal_leaves_no_temporary_file);
    ADD_TEST(the_mode_and_owner_stay);
    ADD_TEST(links_are_followed_and_their_file_fixed_once);
    ADD_TEST(a_sound_file_is_not_written);
    ADD_TEST(only_the_file_that_was_checked_is_replaced);
    return run_added_tests("replace_file");
}
