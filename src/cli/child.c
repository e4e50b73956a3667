/* Starts a program on three pipes, and serves them together, so that neither side waits on a full one. */
#include "cli/child.h"

#include "base/buffer.h"
#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STREAMS = 3, READ_SIZE = 16 * 1024, SIGNAL_STATUS = 128 };

/* The arrays are indexed by the child's descriptor. An end that is not open is -1. */
typedef struct {
    struct pollfd ours[STREAMS];
    int theirs[STREAMS];
    str unwritten;
    buffer printed[STREAMS];
} child_pipes;

void close_once(int *descriptor) {
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static int open_pipes(child_pipes *pipes) {
    for (int stream = 0; stream < STREAMS; stream++) {
        int ends[2];
        const int error = os_pipe(ends);
        if (error)
            return error;
        const bool we_write = stream == STDIN_FILENO;
        pipes->ours[stream] = (struct pollfd){.fd = ends[we_write], .events = we_write ? POLLOUT : POLLIN};
        pipes->theirs[stream] = ends[!we_write];
    }
    return fcntl(pipes->ours[STDIN_FILENO].fd, F_SETFL, O_NONBLOCK) == 0 ? 0 : errno;
}

/* posix_spawnp changes neither list, whatever its type says. */
static char *const *without_const(const char *const *words) {
    char *const *same;
    memcpy(&same, &words, sizeof same);
    return same;
}

int child_start(child_request request, const int streams[3], pid_t group, pid_t *child) {
    sigset_t all, none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK |
                                              (group ? POSIX_SPAWN_SETPGROUP : 0));
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int error = 0;
    for (int stream = 0; stream < STREAMS && !error; stream++) {
        if (streams[stream] < 0)
            error = posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
        else
            error = posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    }
    if (!error)
        error =
            posix_spawnp(child, request.arguments[0], &actions, &attributes, without_const(request.arguments),
                         without_const(request.environment ? request.environment : os_environment()));
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

static bool can_be_retried(ssize_t count) {
    return count < 0 && (errno == EINTR || errno == EAGAIN);
}

/* These two return false once their pipe is done with. */
static bool write_some(int descriptor, str *unwritten) {
    const ssize_t count = unwritten->length ? write(descriptor, unwritten->data, unwritten->length) : 0;
    if (count > 0)
        *unwritten = str_after(*unwritten, (size_t)count);
    return count > 0 || can_be_retried(count);
}

static bool read_some(int descriptor, buffer *printed) {
    const ssize_t count = read(descriptor, buffer_reserve(printed, READ_SIZE), READ_SIZE);
    if (count > 0)
        printed->length += (size_t)count;
    return count > 0 || can_be_retried(count);
}

static int exchange(child_pipes *pipes) {
    for (int still_open = STREAMS; still_open;) {
        if (poll(pipes->ours, STREAMS, -1) < 0) {
            if (errno == EINTR)
                continue;
            return errno;
        }
        for (int stream = 0; stream < STREAMS; stream++) {
            struct pollfd *end = &pipes->ours[stream];
            if (!end->revents)
                continue;
            const bool goes_on = stream == STDIN_FILENO ? write_some(end->fd, &pipes->unwritten)
                                                        : read_some(end->fd, &pipes->printed[stream]);
            if (!goes_on) {
                close_once(&end->fd);
                still_open--;
            }
        }
    }
    return 0;
}

static int reap(pid_t child, int *status) {
    int raw;
    while (waitpid(child, &raw, 0) < 0)
        if (errno != EINTR)
            return errno;
    *status = WIFEXITED(raw) ? WEXITSTATUS(raw) : SIGNAL_STATUS + WTERMSIG(raw);
    return 0;
}

static str finished(buffer *text) {
    return (str){buffer_string(text), text->length};
}

int child_run(arena *memory, child_request request, child_result *result) {
    child_pipes pipes = {.unwritten = request.input};
    for (int stream = 0; stream < STREAMS; stream++) {
        pipes.ours[stream].fd = pipes.theirs[stream] = -1;
        pipes.printed[stream].memory = memory;
    }
    /* If whoever started us ignores SIGCHLD, so do we, and the child's status would be thrown away. */
    (void)signal(SIGCHLD, SIG_DFL);
    pid_t child = 0;
    int error = open_pipes(&pipes);
    if (!error)
        error = child_start(request, pipes.theirs, 0, &child);
    const bool started = !error;
    for (int stream = 0; stream < STREAMS; stream++)
        close_once(&pipes.theirs[stream]);
    if (started)
        error = exchange(&pipes);
    for (int stream = 0; stream < STREAMS; stream++)
        close_once(&pipes.ours[stream].fd);
    *result = (child_result){.out = finished(&pipes.printed[STDOUT_FILENO]),
                             .err = finished(&pipes.printed[STDERR_FILENO])};
    const int wait_error = started ? reap(child, &result->status) : 0;
    return error ? error : wait_error;
}
