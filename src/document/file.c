#include "document/file.h"

#include "findings/quote.h"
#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

enum { STREAM_STEP = 4096 };

typedef struct {
    int descriptor;
    size_t limit;
    size_t known_size; /* 0 for a stream */
    buffer text;
    int error;
} reading;

static void read_all(void *context) {
    reading *const job = context;
    buffer *const text = &job->text;
    buffer_reserve(text, (job->known_size < job->limit ? job->known_size : job->limit) + 1);
    while (text->length <= job->limit) {
        if (text->length >= job->known_size)
            buffer_reserve(text, STREAM_STEP);
        const ssize_t count =
            read(job->descriptor, text->data + text->length, text->capacity - text->length - 1);
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0) {
            job->error = count < 0 ? errno : 0;
            break;
        }
        text->length += (size_t)count;
        /* One byte more than its size was asked for, so the file ends here. */
        if (text->length == job->known_size)
            break;
    }
    buffer_string(text);
}

int file_read_descriptor(arena *memory, int descriptor, size_t limit, str *text) {
    reading job = {.descriptor = descriptor, .limit = limit, .text = {.memory = memory}};
    read_all(&job);
    *text = buffer_view(&job.text);
    return job.error;
}

int file_read(arena *memory, const char *path, file_choice choice, str *text) {
    return file_read_noting_link(memory, path, choice, text, NULL);
}

/* Refusing a link first costs a plain file no further system call. The open of musl follows O_CLOEXEC with a
 * needless fcntl, and its openat does not. */
static int open_noting_link(const char *path, file_choice choice, bool *is_link) {
    const int flags = O_RDONLY | O_CLOEXEC | O_NOCTTY | (choice == FILE_FOUND ? O_NONBLOCK : 0);
    if (!is_link)
        return openat(AT_FDCWD, path, flags);
    const int descriptor = openat(AT_FDCWD, path, flags | O_NOFOLLOW);
    *is_link = descriptor < 0 && errno == ELOOP;
    return *is_link ? openat(AT_FDCWD, path, flags) : descriptor;
}

int file_read_noting_link(arena *memory, const char *path, file_choice choice, str *text, bool *is_link) {
    const int descriptor = open_noting_link(path, choice, is_link);
    if (descriptor < 0)
        return choice == FILE_FOUND && errno == ENXIO ? ENOENT : errno;
    reading job = {.descriptor = descriptor, .limit = FILE_SIZE_LIMIT, .text = {.memory = memory}};
    struct stat status;
    bool had_memory = true;
    if (fstat(descriptor, &status) != 0) {
        job.error = errno;
    } else if (choice == FILE_FOUND && !S_ISREG(status.st_mode)) {
        job.error = ENOENT;
    } else {
        job.known_size = S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
        had_memory = arena_run(memory, read_all, &job);
    }
    close(descriptor);
    if (!had_memory)
        arena_fail(memory);
    *text = buffer_view(&job.text);
    return job.error;
}

const char *file_read_failure(arena *memory, const char *path, int error) {
    buffer message = {.memory = memory};
    buffer_puts(&message, "cannot read ");
    quote_append(&message, str_from(path), PATH_MAX);
    buffer_format(&message, ": %s", os_error_text(error));
    return buffer_string(&message);
}
