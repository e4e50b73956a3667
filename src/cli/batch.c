/* Splits standard input into lines, holding no more than one at a time. */
#include "cli/batch.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

enum { LINE_LIMIT = 64 * 1024 * 1024, READ_STEP = 64 * 1024, FLUSH_AT = 64 * 1024 };

typedef struct {
    invocation *call;
    batch_session session;
    buffer pending; /* the start of a line whose end has not come yet */
    bool too_long;  /* that line is being thrown away */
    bool failed;
} line_server;

static void serve_line(line_server *server, char *line, size_t length) {
    line[length] = '\0';
    if (server->too_long || length > LINE_LIMIT) {
        batch_refuse(server->session.json, "the line is over 64 MiB");
        server->failed = true;
    } else if (str_trim((str){line, length}).length) {
        server->failed |= !batch_answer(&server->session, (str){line, length});
    }
    server->too_long = false;
    if (server->call->results.length >= FLUSH_AT)
        invocation_flush(server->call);
}

/* No line ends before `searched`. */
static void serve_lines(line_server *server, size_t searched) {
    buffer *pending = &server->pending;
    size_t start = 0;
    for (size_t end = searched;
         (end += str_find(str_after(buffer_view(pending), end), '\n')) < pending->length; start = ++end)
        serve_line(server, pending->data + start, end - start);
    pending->length -= start;
    if (start)
        memmove(pending->data, pending->data + start, pending->length);
    if (pending->length > LINE_LIMIT) {
        server->too_long = true;
        pending->length = 0;
    }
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
            die(server->call, "cannot read standard input: %s", strerror(errno));
    }
}

exit_status batch_serve(invocation *call) {
    const load_request request = request_from_options(call, option_value(call, OPTION_CONFIG));
    if (!report_errors(call, load_or_die(call, &request)))
        return EXIT_FAILED;
    line_server server = {.call = call,
                          .session = {.config = &call->config, .again = &request, .json = &call->json},
                          .pending = {.memory = &call->memory}};
    for (size_t count; (count = read_more(&server)) > 0;) {
        server.pending.length += count;
        serve_lines(&server, server.pending.length - count);
    }
    serve_line(&server, server.pending.data, server.pending.length);
    batch_release(&server.session);
    return server.failed ? EXIT_FAILED : EXIT_DONE;
}
