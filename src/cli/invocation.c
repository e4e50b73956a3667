#include "cli/invocation.h"

#include "document/file.h"
#include "findings/quote.h"
#include "os/os.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

const char *option_value(const invocation *call, option_id id) {
    for (size_t i = call->options.count; i-- > 0;)
        if (call->options.items[i].id == id)
            return call->options.items[i].value;
    return NULL;
}

string_list option_values(invocation *call, option_id id) {
    string_list values = {0};
    for (size_t i = 0; i < call->options.count; i++)
        if (call->options.items[i].id == id)
            LIST_PUSH(&call->memory, &values, call->options.items[i].value);
    return string_list_closed(&call->memory, values);
}

size_t option_choice(const invocation *call, option_id id) {
    size_t index = 0;
    str_among(str_from(option_value(call, id)), OPTIONS[id].choices, &index);
    return index;
}

void options_exclude(invocation *call, option_id id, option_set others) {
    for (size_t i = 0; option_value(call, id) && i < call->options.count; i++)
        if (others >> call->options.items[i].id & 1)
            die(call, "--%s cannot be used with --%s", OPTIONS[call->options.items[i].id].name,
                OPTIONS[id].name);
}

int write_all(int descriptor, str bytes) {
    while (bytes.length) {
        const ssize_t count = write(descriptor, bytes.data, bytes.length);
        if (count >= 0)
            bytes = str_after(bytes, (size_t)count);
        else if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

static _Noreturn void release_and_exit(invocation *call, exit_status status) {
    monocfg_session_close(call->session);
    monocfg_free(call->config);
    arena_free(&call->scratch);
    arena_free(&call->memory);
    exit((int)status);
}

void invocation_flush(invocation *call) {
    write_all(STDERR_FILENO, buffer_view(&call->remarks));
    const int error = write_all(STDOUT_FILENO, buffer_view(&call->results));
    call->remarks.length = call->results.length = 0;
    if (!error)
        return;
    /* A reader that has seen enough, such as `head`, needs no telling. */
    if (error != EPIPE)
        (void)fprintf(stderr, "error: cannot write the output: %s\n", os_error_text(error));
    release_and_exit(call, EXIT_TROUBLE);
}

void invocation_end(invocation *call, exit_status status) {
    invocation_flush(call);
    release_and_exit(call, status);
}

void error_print(const printer *to, const char *message) {
    print_labelled(to, STYLE_RED, "error", message);
}

void note_print(invocation *call, const char *note) {
    print_labelled(&call->err, STYLE_BLUE, "note", note);
}

void die(invocation *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(&call->memory, format, arguments);
    va_end(arguments);
    error_print(&call->err, message);
    invocation_end(call, EXIT_TROUBLE);
}

rule_id require_rule(invocation *call, str name) {
    rule_id id;
    const char *suggestion;
    if (!rule_find(name, &id, &suggestion))
        die(call, "there is no rule %s%s", quote(&call->memory, name),
            did_you_mean(&call->memory, suggestion));
    return id;
}

str read_standard_input(invocation *call, size_t limit) {
    str text;
    const int error = file_read_descriptor(&call->memory, STDIN_FILENO, limit, &text);
    if (error)
        die(call, "cannot read standard input: %s", os_error_text(error));
    return text;
}
