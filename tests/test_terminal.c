/* Colour, and text that fits a terminal of 80 columns. */
#include "cli/output/printer.h"
#include "support/configs.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { COLUMNS = 80 };

static int terminal;

static void write_to_the_terminal(void) {
    dup2(terminal, STDOUT_FILENO);
    dup2(terminal, STDERR_FILENO);
}

/* Nothing reads until the program ends, so what it prints must fit the terminal's buffer of 4 KiB or more. */
static const char *on_terminal(const config_case *given, const char *const *arguments) {
    const int master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    terminal = open(ptsname(master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_int_equal(ioctl(terminal, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = COLUMNS}), 0);
    const run_request request = {arguments, config_case_write(given), {0}, write_to_the_terminal};
    assert_in_range(run_program(request).status, 0, 2);
    close(terminal);
    buffer shown = {.memory = scratch};
    for (char byte; read(master, &byte, 1) == 1;)
        if (byte != '\r')
            buffer_putc(&shown, byte);
    close(master);
    assert_true(shown.length > 0);
    return buffer_string(&shown);
}

static const char *without_colour(const char *text) {
    buffer plain = {.memory = scratch};
    for (; *text; text++) {
        if (*text == '\x1b')
            text += strcspn(text, "m");
        else
            buffer_putc(&plain, *text);
    }
    return buffer_string(&plain);
}

typedef struct {
    const char *name, *config;
    const char *command, *argument;
} screen_row;

#define WIDE "\u65E5\u672C\u8A9E\u65E5\u672C\u8A9E\u65E5\u672C\u8A9E\u65E5\u672C\u8A9E"
#define ROUTES                                                                                               \
    IN_RUNTIME("'fallbacks':[{'model':'anthropic:claude-sonnet-4-5-20250929'},{'model':'" GPT                \
               "','effort':'max'}]")

static const screen_row screens[] = {
    {"doctor", ROUTES, "doctor", "--"},
    {"a suggestion near the edge", IN_RUNTIME("'permissionMode':'bypass_permissions'"), "doctor", "--"},
    {"an excerpt with tabs", "{\n\t\t\t\t'runtime': {'model': '" TERRA "', 'maxTurns': 1000}}", "doctor",
     "--"},
    {"an excerpt with wide characters", "{'agent':{'name':'" WIDE WIDE WIDE "'},'runtime':1}", "doctor",
     "--"},
    {"resolve", ROUTES, "resolve", "ultrathink"},
    {"a usage error", NULL, "resolve", "--model=claude:claude-opus-4-8"},
    {"models", NULL, "models", "amazon-bedrock:us.anthropic.claude-sonnet"},
    {"the rules", NULL, "rules", "--color=never"},
    {"one rule", NULL, "rules", "effort-unsupported"},
    {"help", NULL, "help", "--"},
    {"doctor's help", NULL, "help", "doctor"},
    {"resolve's help", NULL, "help", "resolve"},
};

static void screen_fits(void **state) {
    const screen_row *row = *state;
    const config_case given = {.config = row->config};
    const char *plain = on_terminal(&given, CALL(row->command, "--color=never", row->argument));
    assert_string_equal(without_colour(on_terminal(&given, CALL(row->command, row->argument))), plain);
    for (str rest = str_from(plain), line; str_split(&rest, '\n', &line);)
        if (display_width(line) > COLUMNS)
            fail_msg("too wide:\n%.*s", (int)line.length, line.data);
}

static void colour_is_for_terminals_unless_asked(void **state) {
    (void)state;
    const config_case usual = {0}, no_color = {.environment = WORDS("NO_COLOR=1")};
    const char *const *doctor = CALL("doctor");
    assert_contains(on_terminal(&usual, doctor), "\x1b[");
    assert_contains(on_terminal(&(config_case){.environment = WORDS("NO_COLOR=")}, doctor), "\x1b[");
    assert_lacks(on_terminal(&no_color, doctor), "\x1b");
    assert_lacks(on_terminal(&(config_case){.environment = WORDS("TERM=dumb")}, doctor), "\x1b");
    assert_lacks(RUN_ON(&usual, "doctor").out, "\x1b");
    assert_contains(RUN_ON(&no_color, "doctor", "--color=always").out, "\x1b[");
    assert_lacks(RUN_ON(&usual, "doctor", "--color=always", "--json").out, "\x1b");
}

static void wrapping_cannot_start_a_workflow_command(void **state) {
    (void)state;
    const config_case given = {.config =
                                   arena_format(scratch, AT_EFFORT(TERRA, "%s"), text_repeated("::x ", 19))};
    const char *shown = on_terminal(&given, CALL("doctor", "--color=never"));
    assert_contains(shown, "::x");
    assert_lacks(shown, "\n  ::");
}

int main(void) {
    ADD_ROWS(screen_fits, screens);
    ADD_TEST(colour_is_for_terminals_unless_asked);
    ADD_TEST(wrapping_cannot_start_a_workflow_command);
    return run_added_tests("terminal");
}
