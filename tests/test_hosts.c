/* Runs the hosts in examples/hosts. */
#include "support/support.h"

#include <stdlib.h>

#define HOSTS SOURCE_FOLDER "/examples/hosts"
#ifdef __APPLE__
#define LIBRARY BUILD_FOLDER "/libmonocfg.dylib"
#else
#define LIBRARY BUILD_FOLDER "/libmonocfg.so"
#endif
#define AGENT SOURCE_FOLDER "/examples/support-agent"

/* Python cannot load a library that needs a sanitizer's runtime. */
static bool library_is_sanitized(void) {
    const str library = read_text(LIBRARY);
    return str_contains(library, STR("__asan_init")) || str_contains(library, STR("__tsan_init"));
}

typedef enum { HOST_C, HOST_PYTHON } host_language;

typedef struct {
    const char *name;
    host_language language;
    const char *prints;
} host_row;

#define BASH_ASKS "Bash needs approval while runtime.permissionMode is acceptEdits\n"
#define NO_REPL "NodeRepl is in tools.disallowedTools\n"

// clang-format off
static const host_row RUNS[] = {
    {"the C host", HOST_C,
     "> ultrathink: why did the deploy fail?\n"
     "  call openai-codex:gpt-5.6-terra at max\n"
     "    wait 1000 ms\n"
     "  call openai-codex:gpt-5.6-terra at max\n"
     "    fail over\n"
     "  call anthropic:claude-sonnet-4-6 at xhigh\n"
     "    fail over\n"
     "  call openai:gpt-5.5 at low\n"
     "    run Read\n"
     "  call openai:gpt-5.5 at low\n"
     "answered\n"
     "> draft a reply\n"
     "  call openai-codex:gpt-5.6-terra at medium\n"
     "    run Write\n"
     "  call openai-codex:gpt-5.6-terra at medium\n"
     "    the person declines: " BASH_ASKS
     "  call openai-codex:gpt-5.6-terra at medium\n"
     "    refuse NodeRepl: " NO_REPL
     "  call openai-codex:gpt-5.6-terra at medium\n"
     "max_turns_hit\n"},
    {"the Python host", HOST_PYTHON,
     "> good morning\n"
     "  openai-codex:gpt-5.6-terra at medium\n"
     "> ultrathink: why did the deploy fail?\n"
     "  openai-codex:gpt-5.6-terra at max\n"
     "Write: allow\n"
     "Read: ask\n"
     "NodeRepl: deny\n"},
};
// clang-format on

static run_result run_host(host_language language, const char *config, const char *variable) {
    if (language != HOST_C && (getenv("TEST_EMULATOR") || getenv("TEST_FOREIGN_LIBC")))
        skip();
    if (language == HOST_PYTHON && (!has_program("python3") || library_is_sanitized()))
        skip();
    const char *const *const commands[] = {
        [HOST_C] = WORDS(BUILD_FOLDER "/examples/host", config),
        [HOST_PYTHON] = WORDS("python3", (HOSTS "/host.py"), config, (LIBRARY)),
    };
    return run_program((run_request){.arguments = commands[language], .environment = WORDS(variable)});
}

static void assert_fails_saying(run_result result, const char *message) {
    assert_int_equal(result.status, 1);
    assert_string_equal(result.out, "");
    assert_contains(result.err, message);
}

static void host_runs_and_reports_a_bad_config(void **state) {
    const host_row *row = *state;
    const run_result result = run_host(row->language, AGENT, NULL);
    assert_string_equal(result.err, "");
    assert_string_equal(result.out, row->prints);
    assert_int_equal(result.status, 0);
    assert_fails_saying(run_host(row->language, AGENT, "MONO_AGENT_EFFORT=huge"), "\"huge\"");
    assert_fails_saying(run_host(row->language, "absent.json", NULL), "cannot read absent.json");
}

int main(void) {
    ADD_ROWS(host_runs_and_reports_a_bad_config, RUNS);
    return run_added_tests("hosts");
}
