/* How lint --fix writes: all or nothing, whatever fails, and through links with the mode kept. */
#include "cli/replace_file.h"
#include "support/linting.h"

#include <errno.h>
#include <glob.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The limit lies above what the sanitizers and gcov write for themselves. */
enum { ROOM = 1024 * 1024, CONFIG_SIZE = ROOM + 500000, ANY_SIZE = 0, NO_FILTERS = 77 };

#ifdef SYS_rename
#define RENAME_CALL SYS_rename
#else
#define RENAME_CALL SYS_renameat
#endif

typedef struct {
    const char *name;
    void (*prepare)(void);
    int status;
    const char *phrase; /* NULL if the process dies */
} mishap;

static void set_limit(unsigned resource, rlim_t most) {
    if (setrlimit(resource, &(struct rlimit){most, most}) != 0)
        _exit(126);
}

/* Answers the system call with `action` when its third argument is `size`. */
static void intercept(uint32_t call, uint32_t size, uint32_t action) {
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[2])),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, size, 0, size != ANY_SIZE),
        BPF_STMT(BPF_RET | BPF_K, action),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    const struct sock_fprog filter = {COUNT(steps), steps};
    set_limit(RLIMIT_CORE, 0);
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
        _exit(NO_FILTERS);
}

static void run_out_halfway(void) {
    set_limit(RLIMIT_FSIZE, ROOM);
}

/* The limit cuts the first write short, and the one for the rest is fatal. */
static void die_halfway(void) {
    run_out_halfway();
    intercept(SYS_write, CONFIG_SIZE - ROOM, SECCOMP_RET_KILL_PROCESS);
}

static void refuse_write(void) {
    intercept(SYS_write, CONFIG_SIZE, SECCOMP_RET_ERRNO | ENOSPC);
}

static void refuse_sync(void) {
    intercept(SYS_fsync, ANY_SIZE, SECCOMP_RET_ERRNO | ENOSPC);
}

static void refuse_rename(void) {
    intercept(RENAME_CALL, ANY_SIZE, SECCOMP_RET_ERRNO | EROFS);
}

static void refuse_owner(void) {
    intercept(SYS_fchown, ANY_SIZE, SECCOMP_RET_ERRNO | EDQUOT);
}

static void die_before_rename(void) {
    intercept(RENAME_CALL, ANY_SIZE, SECCOMP_RET_KILL_PROCESS);
}

static const mishap mishaps[] = {
    {"room runs out halfway", run_out_halfway, 2, "File too large"},
    {"the disk is full", refuse_write, 2, "No space left"},
    {"the disk turns out full at the sync", refuse_sync, 2, "No space left"},
    {"the owner's quota is used up", refuse_owner, 2, "quota"},
    {"the rename fails", refuse_rename, 2, "Read-only"},
    {"the process dies halfway", die_halfway, 128 + SIGSYS, NULL},
    {"the process dies before the rename", die_before_rename, 128 + SIGSYS, NULL},
};

static bool has_temporary_file(void) {
    glob_t found;
    const bool any = glob(".monocfg-*", 0, NULL, &found) == 0;
    globfree(&found);
    return any;
}

static void nothing_is_lost(void **state) {
    const mishap *row = *state;
    const char *before = arena_format(scratch, "%*s", CONFIG_SIZE, FIXABLE_CONFIG);
    write_text(JSON_FILE, before);
    const run_result result =
        run_program((run_request){.arguments = LINT_WORDS("--fix"), .prepare = row->prepare});
    if (result.status == NO_FILTERS)
        skip();
    assert_exits(result, row->status);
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
    static const mode_t modes[] = {0600, 0664, 0755, 0444};
    const uid_t owner = geteuid() == 0 ? 1 : geteuid();
    for (size_t i = 0; i < COUNT(modes); i++) {
        const char *path = arena_format(scratch, "%zu.json", i);
        write_text(path, FIXABLE_CONFIG);
        assert_int_equal(chown(path, owner, (gid_t)-1), 0);
        assert_int_equal(chmod(path, modes[i]), 0);
        assert_exits(LINT("--fix", path), 0);
        assert_int_equal(status_of(path).st_mode & ALLPERMS, modes[i]);
        assert_int_equal(status_of(path).st_uid, owner);
    }
}

static void links_are_followed_and_their_file_fixed_once(void **state) {
    (void)state;
    write_text("real/config", FIXABLE_CONFIG);
    make_link("a/" JSON_FILE, "../real/config");
    make_link("b/" JSON_FILE, "../a/" JSON_FILE);
    assert_json_subset("{'ok':true,'files':2,'fixed':1}", LINT("--fix", "--json").out);
    assert_true(S_ISLNK(status_of("a/" JSON_FILE).st_mode) && S_ISLNK(status_of("b/" JSON_FILE).st_mode));
    assert_contains(read_text("real/config").data, "\"high\"");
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
    assert_int_equal(mkfifo("pipe", 0644), 0);
    assert_contains(replace_file(scratch, "pipe", STR(""), STR("fixed")), "not a regular file");
}

int main(void) {
    ADD_ROWS(nothing_is_lost, mishaps);
    ADD_TEST(the_mode_and_owner_stay);
    ADD_TEST(links_are_followed_and_their_file_fixed_once);
    ADD_TEST(a_sound_file_is_not_written);
    ADD_TEST(only_the_file_that_was_checked_is_replaced);
    return run_added_tests("replace_file");
}
