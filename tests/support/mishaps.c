#include "support/mishaps.h"

#include <glob.h>
#include <sys/resource.h>
#include <unistd.h>

enum { NO_FILTERS = 77 };

static mishap planned;

#ifdef __linux__
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#ifdef SYS_rename
#define SYS_RENAME SYS_rename
#else
#define SYS_RENAME SYS_renameat
#endif

static bool install_filter(void) {
    static const uint32_t calls[] = {SYS_write, SYS_fsync, SYS_RENAME, SYS_fchown};
    const uint32_t action =
        planned.error ? SECCOMP_RET_ERRNO | (uint32_t)planned.error : SECCOMP_RET_KILL_PROCESS;
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, calls[planned.call], 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[2])),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, planned.size, 0, planned.size != 0),
        BPF_STMT(BPF_RET | BPF_K, action),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    const struct sock_fprog filter = {COUNT(steps), steps};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}
#else
static bool install_filter(void) {
    return false;
}
#endif

static void prepare(void) {
    const struct rlimit room = {planned.largest_file, planned.largest_file};
    if (setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) != 0 ||
        (planned.largest_file && setrlimit(RLIMIT_FSIZE, &room) != 0) || !install_filter())
        _exit(NO_FILTERS);
}

run_result run_with_mishap(const char *const *arguments, mishap what) {
    planned = what;
    const run_result result = run_program((run_request){.arguments = arguments, .prepare = prepare});
    if (result.status == NO_FILTERS)
        skip();
    return result;
}

bool has_temporary_file(void) {
    glob_t found;
    const bool any = glob(".monocfg-*", 0, NULL, &found) == 0;
    globfree(&found);
    return any;
}
