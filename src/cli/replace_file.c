#include "cli/replace_file.h"

#include "base/path.h"
#include "cli/invocation.h"
#include "document/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Only root may give a file away. Anyone else keeps the group if they can, as an editor would. */
static int write_like(int descriptor, const struct stat *original, str text) {
    if (fchown(descriptor, original->st_uid, original->st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, original->st_gid) != 0 && errno != EPERM && errno != EINVAL)
        return errno;
    const int error = write_all(descriptor, text);
    if (error)
        return error;
    return fchmod(descriptor, original->st_mode & ALLPERMS) == 0 && fsync(descriptor) == 0 ? 0 : errno;
}

static int write_beside(char *temporary, const char *target, const struct stat *original, str text) {
    const int descriptor = mkostemp(temporary, O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    int error = write_like(descriptor, original, text);
    if (close(descriptor) != 0 && !error)
        error = errno;
    if (!error && rename(temporary, target) != 0)
        error = errno;
    if (error)
        unlink(temporary);
    return error;
}

const char *replace_file(arena *memory, const char *path, str before, str after) {
    char target[PATH_MAX];
    struct stat status;
    if (!realpath(path, target) || stat(target, &status) != 0)
        return file_error_text(memory, errno);
    if (!S_ISREG(status.st_mode))
        return "it is not a regular file";
    str current;
    if (file_read(memory, target, FILE_FOUND, &current) != 0 || !str_equal(current, before))
        return "it changed while it was being checked";
    buffer temporary = {.memory = memory};
    buffer_puts(&temporary, path_join(memory, path_parent(memory, target), STR(".monocfg-XXXXXX")));
    buffer_string(&temporary);
    const int error = write_beside(temporary.data, target, &status, after);
    return error ? file_error_text(memory, error) : NULL;
}
