/* The probe, against a script that stands in for Claude. */
#include "cli/probe.h"
#include "support/support.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define MOCK (SOURCE_FOLDER "/tests/mocks/claude")
#define PROBE(...)                                                                                           \
    run_program((run_request){                                                                               \
        .arguments = WORDS((PROGRAM), "drift", "claude", "--json", "--probe", MOCK, "--", __VA_ARGS__)})

/* Every process that a test starts inherits this pipe, so it closes only when they have all ended. One that
 * was left running would sleep on for a minute. */
static int witness[2];

static void watch_processes(void) {
    assert_int_equal(pipe(witness), 0);
}

static void assert_group_was_killed(void) {
    assert_int_equal(access("processes", F_OK), 0);
    close(witness[1]);
    assert_int_equal(poll(&(struct pollfd){.fd = witness[0], .events = POLLIN}, 1, 30000), 1);
    close(witness[0]);
}

static void asks_both_questions_and_prints_no_frame(void **state) {
    (void)state;
    watch_processes();
    const run_result got =
        PROBE("answers", "--model", "opus", "--permission-mode", "plan", "--verbose", "--", "hello");
    assert_int_equal(got.status, 0);
    assert_json_subset("{'status':'agrees','event':{'effective_model':'claude-opus-5-6'}}", got.out);
    assert_lacks(got.out, "TOPSECRET");
    assert_string_equal(got.err, "");
    assert_string_equal(read_text("arguments").data,
                        "answers\n--model\nopus\n--permission-mode\nplan\n--verbose\n"
                        "--input-format\nstream-json\n--output-format\nstream-json\n");
    assert_contains(strstr(read_text("questions").data, "\"initialize\""), "\"get_settings\"");
    assert_group_was_killed();
}

static void compares_the_mode(void **state) {
    (void)state;
    const run_result got = PROBE("answers", "--permission-mode", "auto");
    assert_int_equal(got.status, 1);
    assert_json_subset(
        "{'drift':[{'stage':'effective','axis':'permissionMode','wanted':'auto','running':'plan'}]}",
        got.out);
}

static void says_why_a_program_did_not_start(void **state) {
    (void)state;
    if (getenv("TEST_EMULATOR"))
        skip(); /* under qemu-user, posix_spawn reports no failure to execute */
    const run_result missing =
        run_program((run_request){.arguments = WORDS((PROGRAM), "drift", "claude", "--probe", "./absent")});
    assert_int_equal(missing.status, 1);
    assert_contains(missing.out, "unverified");
    assert_contains(missing.err, "Cannot start \"./absent\"");
}

static void says_that_a_program_ended_without_an_answer(void **state) {
    (void)state;
    watch_processes();
    const run_result ended = PROBE("exits");
    assert_int_equal(ended.status, 1);
    assert_contains(ended.err, "ended without an answer");
    assert_lacks(ended.err, "TOPSECRET");
    assert_group_was_killed();
}

static void starts_nothing_when_stopped(void **state) {
    (void)state;
    assert_int_equal(run_program((run_request){.arguments = WORDS((PROGRAM), "drift", "claude", "--stopped",
                                                                  "--probe", MOCK)})
                         .status,
                     0);
    assert_int_not_equal(access("processes", F_OK), 0);
}

static void restores_the_signals_that_we_ignore_or_hold(void **state) {
    (void)state;
    if (access("/proc/self/status", R_OK) != 0)
        skip();
    assert_int_equal(PROBE("dispositions").status, 0);
    const char *text = read_text("dispositions").data;
    const unsigned long long standard = 0x7FFFFFFF;
    assert_int_equal(strtoull(strstr(text, "SigIgn:") + 7, NULL, 16) & standard, 0);
    assert_int_equal(strtoull(strstr(text, "SigBlk:") + 7, NULL, 16) & standard, 0);
}

typedef struct {
    const char *name;
    int milliseconds;
    probe_outcome outcome;
    uint32_t answered;
} behaviour;

static const behaviour BEHAVIOURS[] = {
    {"silent", 1500, PROBE_TIMED_OUT, 0},
    {"floods", 1500, PROBE_TIMED_OUT, 0},
    {"floods-one-line", 1500, PROBE_TIMED_OUT, 0},
    {"skips-initialize", 1500, PROBE_TIMED_OUT, 1U << MONOCFG_QUESTION_SETTINGS},
    {"refuses-initialize", 60000, PROBE_ANSWERED, 3},
    {"leaves-the-group", 60000, PROBE_ANSWERED, 3},
    {"long-line", 60000, PROBE_ANSWERED, 3},
};

static void copes(void **state) {
    const behaviour *row = *state;
    watch_processes();
    answer_stream stream = answer_stream_start(scratch);
    assert_int_equal(probe_run(WORDS(MOCK, row->name), row->milliseconds, &stream), row->outcome);
    assert_int_equal(stream.answer.answered, row->answered);
    assert_group_was_killed();
}

typedef struct {
    const char *name;
    int number;
} interruption;

static const interruption INTERRUPTIONS[] = {{"TERM", SIGTERM}, {"ALRM", SIGALRM}, {"KILL", SIGKILL}};

static void ends_the_group_when_we_are_ended(void **state) {
    const interruption *row = *state;
    watch_processes();
    assert_int_equal(PROBE("signals", row->name).status, 128 + row->number);
    assert_group_was_killed();
}

int main(void) {
    ADD_TEST(asks_both_questions_and_prints_no_frame);
    ADD_TEST(compares_the_mode);
    ADD_TEST(says_why_a_program_did_not_start);
    ADD_TEST(says_that_a_program_ended_without_an_answer);
    ADD_TEST(starts_nothing_when_stopped);
    ADD_TEST(restores_the_signals_that_we_ignore_or_hold);
    ADD_ROWS(copes, BEHAVIOURS);
    ADD_ROWS(ends_the_group_when_we_are_ended, INTERRUPTIONS);
    return run_added_tests("probe");
}
