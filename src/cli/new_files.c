/* Creates a set of files and folders, and takes them all back if one fails. */
#include "cli/new_files.h"

#include "cli/invocation.h"
#include "cli/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

void new_files_add_folder(arena *memory, new_files *set, const char *path) {
    const str whole = str_from(path);
    for (size_t end = 1; end <= whole.length; end++)
        if (end == whole.length || path[end] == '/')
            LIST_PUSH(memory, set, ((new_file){.path = arena_copy(memory, str_slice(whole, 0, end)).data}));
}

static int create_folder(new_file *folder) {
    struct stat status;
    if (stat(folder->path, &status) == 0)
        return S_ISDIR(status.st_mode) ? 0 : ENOTDIR;
    folder->created = mkdir(folder->path, 0777) == 0;
    return folder->created ? 0 : errno;
}

/* O_EXCL follows no link, not even a dangling one. */
static int create_file(new_file *file) {
    const int descriptor = open(file->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return errno;
    file->created = true;
    const int error = write_all(descriptor, file->text);
    return close(descriptor) != 0 && !error ? errno : error;
}

int new_files_create(new_files *set, const char **failed) {
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    int error = 0;
    for (size_t i = 0; i < set->count && !error; i++) {
        new_file *next = &set->items[i];
        *failed = next->path;
        error = next->text.data ? create_file(next) : create_folder(next);
    }
    if (!error && ending_signal_is_pending())
        error = EINTR;
    if (error)
        new_files_remove(set);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return error;
}

void new_files_remove(new_files *set) {
    for (size_t i = set->count; i-- > 0;)
        if (set->items[i].created)
            set->items[i].created = remove(set->items[i].path) != 0;
}
