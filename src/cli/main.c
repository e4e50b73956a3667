#include "cli/help.h"

#include <signal.h>
#include <unistd.h>

typedef struct {
    invocation call;
    char *const *arguments;
    exit_status status;
} program;

static void run(void *context) {
    program *self = context;
    invocation *call = &self->call;
    invocation_parse(call, self->arguments);
    if (option_value(call, OPTION_HELP))
        help_print(&call->out, call->command);
    else if (option_value(call, OPTION_VERSION))
        version_print(&call->out);
    else
        self->status = call->command->run(call);
}

int main(int count, char **arguments) {
    /* So that a closed pipe or a file size limit is an error to report, not a sudden death. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    program self = {.arguments = arguments + (count > 0)};
    if (!arena_run(&self.call.memory, run, &self)) {
        write_all(STDERR_FILENO, STR("error: out of memory\n"));
        self.call.results.length = 0;
        self.status = EXIT_TROUBLE;
    }
    invocation_end(&self.call, self.status);
}
