/* Reads Claude's output line by line, and runs the probe in a process group that never outlives us. */
#include "cli/probe.h"

#include "cli/child.h"
#include "cli/invocation.h"
#include "cli/signals.h"
#include "launch/drift.h"
#include "os/os.h"

#include <errno.h>
#include <poll.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

answer_stream answer_stream_start(arena *memory) {
    return (answer_stream){.answer = MONOCFG_INIT(monocfg_answer),
                           .line = arena_alloc(memory, ANSWER_LONGEST_LINE)};
}

static void end_line(answer_stream *stream) {
    if (stream->length && !stream->too_long &&
        monocfg_answer_read(stream->line, stream->length, &stream->answer) == MONOCFG_NO_MEMORY)
        stream->error = ENOMEM;
    stream->length = 0;
    stream->too_long = false;
}

bool answer_stream_read(answer_stream *stream, int descriptor) {
    char bytes[16 * 1024];
    const ssize_t count = read(descriptor, bytes, sizeof bytes);
    if (count < 0 && errno == EINTR)
        return true;
    if (count <= 0) {
        stream->error = count < 0 ? errno : 0;
        end_line(stream);
        return false;
    }
    for (str rest = {bytes, (size_t)count}, piece; str_split(&rest, '\n', &piece);) {
        stream->too_long |= piece.length > ANSWER_LONGEST_LINE - stream->length;
        if (!stream->too_long) {
            memcpy(stream->line + stream->length, piece.data, piece.length);
            stream->length += piece.length;
        }
        if (rest.data)
            end_line(stream);
    }
    return !stream->error;
}

/* ---- The probe ---- */

enum { READ_END, WRITE_END };

/* A descriptor that is not open is -1, and a process that was not started is 0. */
typedef struct {
    int input[2], output[2], lifeline[2];
    pid_t child, guard;
} probe;

static int64_t now_in_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void kill_group(pid_t leader) {
    if (leader > 0)
        kill(-leader, SIGKILL);
}

/* Both fit in an empty pipe, so this cannot block, whatever the child will do. */
static int write_questions(int descriptor) {
    char lines[2 * MONOCFG_QUESTION_SIZE];
    const uint64_t serial = (uint64_t)now_in_milliseconds() << 22 | (uint64_t)getpid();
    size_t length = monocfg_question_line(MONOCFG_QUESTION_INITIALIZE, serial, lines);
    length += monocfg_question_line(MONOCFG_QUESTION_SETTINGS, serial, lines + length);
    return write_all(descriptor, (str){lines, length});
}

/* It joins the guard's process group, and gets none of our ignored signals. What it writes to standard error
 * could hold secrets, so that is dropped. */
static int spawn(probe *self, const char *const *words) {
    const int streams[] = {self->input[READ_END], self->output[WRITE_END], -1};
    pid_t child;
    const int error = child_start((child_request){.arguments = words}, streams, self->guard, &child);
    self->child = error ? 0 : child;
    return error;
}

/* Nothing can hold back SIGKILL. So the group is led by a guard, which waits for our end of a pipe to close
 * and then kills it in our place. The pipe brings the child's id, in case the child makes its own group. */
static _Noreturn void stand_guard(const probe *self) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    close(self->lifeline[WRITE_END]);
    pid_t child = 0;
    while (read(self->lifeline[READ_END], &child, sizeof child) > 0)
        continue;
    kill_group(child);
    kill_group(getpid());
    _exit(0);
}

static int start(probe *self, const char *const *words) {
    if (os_pipe(self->lifeline) != 0 || (self->guard = fork()) < 0)
        return errno;
    if (self->guard == 0)
        stand_guard(self);
    if (setpgid(self->guard, self->guard) != 0 || os_pipe(self->input) != 0 || os_pipe(self->output) != 0)
        return errno;
    int error = write_questions(self->input[WRITE_END]);
    if (!error)
        error = spawn(self, words);
    close_once(&self->output[WRITE_END]);
    return error
               ? error
               : write_all(self->lifeline[WRITE_END], (str){(const char *)&self->child, sizeof self->child});
}

static probe_outcome listen_until(const probe *self, int64_t deadline, answer_stream *stream) {
    enum { SIGNAL_CHECK_MILLISECONDS = 20 };
    struct pollfd output = {.fd = self->output[READ_END], .events = POLLIN};
    while (!answer_has(&stream->answer, MONOCFG_QUESTION_SETTINGS) ||
           !answer_has(&stream->answer, MONOCFG_QUESTION_INITIALIZE)) {
        if (now_in_milliseconds() >= deadline)
            return PROBE_TIMED_OUT;
        if (ending_signal_is_pending())
            return PROBE_ENDED;
        if (poll(&output, 1, SIGNAL_CHECK_MILLISECONDS) > 0 && !answer_stream_read(stream, output.fd))
            return PROBE_ENDED;
    }
    return PROBE_ANSWERED;
}

/* Its group goes first: until it is reaped, its id cannot be given to another. */
static void kill_and_reap(pid_t process) {
    if (process <= 0)
        return;
    kill_group(process);
    kill(process, SIGKILL);
    while (waitpid(process, NULL, 0) < 0 && errno == EINTR)
        continue;
}

static void stop(probe *self) {
    kill_and_reap(self->guard);
    kill_and_reap(self->child);
    for (size_t end = READ_END; end <= WRITE_END; end++) {
        close_once(&self->input[end]);
        close_once(&self->output[end]);
        close_once(&self->lifeline[end]);
    }
}

probe_outcome probe_run(const char *const *words, int milliseconds, answer_stream *stream) {
    const int64_t deadline = now_in_milliseconds() + milliseconds;
    sigset_t earlier;
    probe self = {.input = {-1, -1}, .output = {-1, -1}, .lifeline = {-1, -1}};
    /* The signals that would end us wait until the child is gone. */
    const sigset_t held = ending_signals();
    sigprocmask(SIG_BLOCK, &held, &earlier);
    stream->error = start(&self, words);
    const probe_outcome outcome = stream->error ? PROBE_NOT_STARTED : listen_until(&self, deadline, stream);
    stop(&self);
    /* A signal that was held back takes effect here. */
    sigprocmask(SIG_SETMASK, &earlier, NULL);
    return outcome;
}
