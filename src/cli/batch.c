/* Splits standard input into lines, holding no more than one at a time. */
#include "cli/batch.h"

#include "cli/loading.h"
#include "os/os.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

enum {
    LINE_LIMIT = 64 * 1024 * 1024,
    READ_STEP = 64 * 1024,
    FLUSH_AT = 64 * 1024,
    LONGEST_KEPT = 1024 * 1024
};

typedef struct {
    invocation *call;
    buffer pending; /* the start of a line whose end has not come yet */
    bool too_long;  /* that line is being thrown away */
    bool failed;
} line_server;

static void serve_line(line_server *server, str line) {
    invocation *call = server->call;
    const char *answer = NULL;
    monocfg_status status = MONOCFG_OK;
    if (server->too_long || line.length > LINE_LIMIT) {
        answer = "{\"error\":\"the line is over 64 MiB\"}";
        status = MONOCFG_INVALID;
    } else if (str_trim(line).length) {
        status = monocfg_ask(call->session, line.data, line.length, &answer);
    }
    if (status == MONOCFG_NO_MEMORY)
        arena_fail(&call->memory);
    if (answer) {
        buffer_puts(&call->results, answer);
        buffer_putc(&call->results, '\n');
    }
    server->failed |= status != MONOCFG_OK;
    server->too_long = false;
    if (server->call->results.length >= FLUSH_AT)
        invocation_flush(server->call);
}

/* One long line must not leave the process large for good. What is pending is no more than one read. */
static void give_back_memory(buffer *pending) {
    char rest[READ_STEP];
    const str kept = {memcpy(rest, pending->data, pending->length), pending->length};
    arena_free(pending->memory);
    *pending = (buffer){.memory = pending->memory};
    buffer_put(pending, kept);
    os_return_freed_memory();
}

/* No line ends before `searched`. */
static void serve_lines(line_server *server, size_t searched) {
    buffer *pending = &server->pending;
    size_t start = 0;
    for (size_t end = searched;
         (end += str_find(str_after(buffer_view(pending), end), '\n')) < pending->length; start = ++end)
        serve_line(server, str_slice(buffer_view(pending), start, end));
    pending->length -= start;
    if (start)
        memmove(pending->data, pending->data + start, pending->length);
    if (pending->length > LINE_LIMIT) {
        server->too_long = true;
        pending->length = 0;
    }
    if (pending->length <= READ_STEP && pending->capacity > LONGEST_KEPT)
        give_back_memory(pending);
}

static size_t read_more(line_server *server) {
    invocation_flush(server->call);
    char *end = buffer_reserve(&server->pending, READ_STEP);
    for (;;) {
        const ssize_t count = read(STDIN_FILENO, end, READ_STEP);
        if (count >= 0)
            return (size_t)count;
        if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, -1);
        else if (errno != EINTR)
            die(server->call, "cannot read standard input: %s", os_error_text(errno));
    }
}

static void serve(void *context) {
    line_server *server = context;
    for (size_t count; (count = read_more(server)) > 0;) {
        server->pending.length += count;
        serve_lines(server, server->pending.length - count);
    }
    serve_line(server, buffer_view(&server->pending));
}

exit_status batch_serve(invocation *call) {
    call->session = monocfg_session_open(load_usable(call));
    line_server server = {.call = call, .pending = {.memory = &call->scratch}};
    if (!call->session || !arena_run(&call->scratch, serve, &server))
        arena_fail(&call->memory);
    return server.failed ? EXIT_FAILED : EXIT_DONE;
}
