/* The calls that differ between systems, and running another program. */
#include "support/support.h"

#include "cli/child.h"
#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static void errors_have_the_same_words_everywhere(void **state) {
    (void)state;
    assert_string_equal(os_error_text(ELOOP), "Too many levels of symbolic links");
    assert_string_equal(os_error_text(ENAMETOOLONG), "File name too long");
    assert_string_equal(os_error_text(ENOENT), "No such file or directory");
}

static void descriptors_close_on_exec(void **state) {
    (void)state;
    int descriptors[3];
    assert_int_equal(os_pipe(descriptors), 0);
    descriptors[2] = os_hold_directory(".");
    for (size_t i = 0; i < COUNT(descriptors); i++) {
        assert_int_equal(fcntl(descriptors[i], F_GETFD), FD_CLOEXEC);
        close(descriptors[i]);
    }
}

static void only_a_directory_is_held(void **state) {
    (void)state;
    write_text("file", "");
    assert_int_equal(os_hold_directory("file"), -1);
    assert_int_equal(errno, ENOTDIR);
}

static void the_program_knows_its_path(void **state) {
    (void)state;
    const str path = str_from(os_program_path(scratch));
    assert_true(str_starts(path, STR("/")) && str_ends(path, STR("/tests/test_os")));
}

static void a_child_gives_its_status_and_both_streams(void **state) {
    (void)state;
    const child_request request = {.arguments = WORDS("sh", "-c", "echo $WORD; echo oops >&2; exit 3"),
                                   .environment = WORDS("WORD=hello")};
    child_result result;
    assert_int_equal(child_run(scratch, request, &result), 0);
    assert_int_equal(result.status, 3);
    assert_string_equal(result.out.data, "hello\n");
    assert_string_equal(result.err.data, "oops\n");
}

static void input_may_outgrow_a_pipe_whether_or_not_it_is_read(void **state) {
    (void)state;
    buffer input = {.memory = scratch};
    buffer_repeat(&input, 'x', 3000000);
    child_request request = {.arguments = WORDS("cat"), .input = buffer_view(&input)};
    child_result result;
    assert_int_equal(child_run(scratch, request, &result), 0);
    assert_true(str_equal(result.out, request.input));
    request.arguments = WORDS("sh", "-c", "kill -PIPE $$");
    assert_int_equal(child_run(scratch, request, &result), 0);
    assert_int_equal(result.status, 128 + SIGPIPE);
}

static void a_missing_program_is_an_error(void **state) {
    (void)state;
    child_result result;
    assert_int_equal(child_run(scratch, (child_request){.arguments = WORDS("./absent")}, &result), ENOENT);
}

int main(void) {
    (void)signal(SIGPIPE, SIG_IGN);
    ADD_TEST(errors_have_the_same_words_everywhere);
    ADD_TEST(descriptors_close_on_exec);
    ADD_TEST(only_a_directory_is_held);
    ADD_TEST(the_program_knows_its_path);
    ADD_TEST(a_child_gives_its_status_and_both_streams);
    ADD_TEST(input_may_outgrow_a_pipe_whether_or_not_it_is_read);
    ADD_TEST(a_missing_program_is_an_error);
    return run_added_tests("os");
}
