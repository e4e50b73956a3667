#include "cli/replace_file.h"

#include "base/path.h"
#include "cli/invocation.h"
#include "cli/signals.h"
#include "document/file.h"
#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MODE_BITS = 07777, NEW_FILE_MODE = 0666, ANY_WRITE = S_IWUSR | S_IWGRP | S_IWOTH };

typedef struct {
    arena *memory;
    const char *target; /* with no link in it */
    str before, after;
    struct stat status; /* of the old file; for a new one, only the mode */
    bool unchanged;
} replacement;

static const char *keep_owner(int descriptor, const struct stat *original) {
    struct stat made;
    if (fstat(descriptor, &made) == 0 && made.st_uid == original->st_uid && made.st_gid == original->st_gid)
        return NULL;
    if (fchown(descriptor, original->st_uid, original->st_gid) == 0)
        return NULL;
    return errno == EPERM || errno == EINVAL ? "its owner or group could not be kept" : os_error_text(errno);
}

static const char *fill(const replacement *job, int descriptor) {
    const char *failure = job->before.data ? keep_owner(descriptor, &job->status) : NULL;
    if (failure)
        return failure;
    int error = write_all(descriptor, job->after);
    if (!error && (fchmod(descriptor, job->status.st_mode & MODE_BITS) != 0 || fsync(descriptor) != 0))
        error = errno;
    return error ? os_error_text(error) : NULL;
}

static void compare_target(void *context) {
    replacement *job = context;
    struct stat status;
    str current;
    if (job->before.data)
        job->unchanged =
            file_read(job->memory, job->target, FILE_FOUND, &current) == 0 && str_equal(current, job->before);
    else
        job->unchanged = lstat(job->target, &status) != 0;
}

/* A sync can take long, so the file is compared after it: an edit saved meanwhile would be lost. */
static const char *commit(replacement *job, const char *temporary) {
    if (!arena_run(job->memory, compare_target, job))
        return os_error_text(ENOMEM);
    if (!job->unchanged)
        return "it changed while it was being checked";
    if (ending_signal_is_pending())
        return "the program was interrupted";
    return rename(temporary, job->target) == 0 ? NULL : os_error_text(errno);
}

static const char *write_beside(replacement *job, char *temporary) {
    const int descriptor = mkostemp(temporary, O_CLOEXEC);
    if (descriptor < 0)
        return os_error_text(errno);
    const char *failure = fill(job, descriptor);
    if (close(descriptor) != 0 && !failure)
        failure = os_error_text(errno);
    if (!failure)
        failure = commit(job, temporary);
    if (failure)
        unlink(temporary);
    return failure;
}

static const char *inspect_target(replacement *job) {
    char target[PATH_MAX];
    if (!realpath(job->target, target) || stat(target, &job->status) != 0)
        return os_error_text(errno);
    job->target = arena_string(job->memory, target);
    if (!S_ISREG(job->status.st_mode))
        return "it is not a regular file";
    /* A rename would succeed all the same, and root may write anything. */
    if (!(job->status.st_mode & ANY_WRITE) || (access(target, W_OK) != 0 && errno == EACCES))
        return "it is read-only";
    return NULL;
}

static mode_t new_file_mode(void) {
    const mode_t mask = umask(0);
    umask(mask);
    return NEW_FILE_MODE & ~mask;
}

const char *replace_file(arena *memory, const char *path, str before, str after) {
    replacement job = {memory, path, before, after, {.st_mode = new_file_mode()}, false};
    const char *failure = before.data ? inspect_target(&job) : NULL;
    if (failure)
        return failure;
    buffer temporary = {.memory = memory};
    buffer_puts(&temporary, path_join(memory, path_parent(memory, job.target), STR(".monocfg-XXXXXX")));
    buffer_string(&temporary);

    const sigset_t endings = ending_signals();
    sigset_t earlier;
    pthread_sigmask(SIG_BLOCK, &endings, &earlier);
    failure = write_beside(&job, temporary.data);
    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
    return failure;
}
