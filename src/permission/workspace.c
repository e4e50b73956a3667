/* Holds the workspace open, and checks that its path still leads to it. */
#include "permission/workspace.h"

#include "os/os.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

int workspace_open(arena *memory, const char *absolute_path, workspace *out) {
    *out = (workspace){.path = absolute_path, .real = absolute_path};
    char real[PATH_MAX];
    if (!realpath(absolute_path, real))
        return errno;
    out->real = arena_string(memory, real);
    struct stat status;
    out->descriptor = os_hold_directory(real);
    out->held = out->descriptor >= 0;
    if (!out->held || fstat(out->descriptor, &status) != 0)
        return errno;
    out->device = status.st_dev;
    out->inode = status.st_ino;
    return 0;
}

bool workspace_is_intact(const workspace *folder) {
    char real[PATH_MAX];
    struct stat status;
    return folder->held && realpath(folder->path, real) && strcmp(real, folder->real) == 0 &&
           stat(real, &status) == 0 && status.st_dev == folder->device && status.st_ino == folder->inode;
}

void workspace_close(workspace *folder) {
    if (folder->held)
        close(folder->descriptor);
    folder->held = false;
}
