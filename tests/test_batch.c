/* `resolve --batch`: one answer a line, whatever the line holds. */
#include "os/os.h"
#include "support/configs.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const config_case AGENT = {.config = IN_RUNTIME("'effort':'low','maxTurns':3")};

typedef struct {
    const char *name, *request, *answer;
    const char *error; /* a phrase of it */
} line_row;

static const line_row lines[] = {
    {"nothing asked", "{}", .answer = "{'effort':'low','overridden':false}"},
    {"null is absent", "{'id':null,'op':null,'model':null,'effort':null,'keywords':null,'message':'think'}",
     .answer = "{'effort':'high','warnings':[]}"},
    {"keywords off", "{'message':'think','keywords':false}", .answer = "{'effort':'low','keyword':null}"},
    {"a NUL in the message", "{'message':'\\u0000think'}", .answer = "{'effort':'high'}"},
    {"an id of any shape", "{'id':{'a\\n':[1.5,true,null,'x']}}",
     .answer = "{'id':{'a\\n':[1.5,true,null,'x']}}"},
    {"invalid overrides are absent", "{'model':'gpt','effort':'HIGH'}",
     .answer = "{'model':'" TERRA
               "','effort':'low','overridden':false,'warnings':['invalid-model','invalid-effort']}"},
    {"a NUL does not cut an override", "{'model':'" GPT "\\u0000','effort':'high\\u0000'}",
     .answer = "{'warnings':['invalid-model','invalid-effort']}"},
    {"an invalid effort leaves the route's", "{'model':'acme:x','effort':''}",
     .answer = "{'source':'inherited','overridden':true,'warnings':['invalid-effort','unknown-model']}"},
    {"under the limit", "{'op':'limit','completed':2,'wantsTools':true}",
     .answer = "{'max_turns_hit':false}"},
    {"at the limit", "{'op':'limit','completed':3,'wantsTools':true}", .answer = "{'max_turns_hit':true}"},
    {"a final answer at the limit", "{'op':'limit','completed':3}", .answer = "{'max_turns_hit':false}"},
    {"a count that would wrap", "{'op':'limit','completed':4294967296,'wantsTools':true}",
     .answer = "{'max_turns_hit':true}"},
    {"not JSON", "think", "{}", "not JSON"},
    {"not UTF-8", "{'message':'\xFF'}", "{}", "UTF-8"},
    {"not an object", "[]", "{}", "an object"},
    {"an unknown member", "{'mesage':'x','id':4}", "{'id':4}", "did you mean \\\"message"},
    {"a member of the wrong type", "{'id':'a','keywords':'no'}", "{'id':'a'}", "a boolean"},
    {"an unknown op", "{'op':'limt'}", "{}", "did you mean \\\"limit"},
    {"another op's member", "{'completed':1}", "{}", "limit"},
    {"a negative count", "{'op':'limit','completed':-1}", "{}", "whole number"},
    {"a fractional count", "{'op':'limit','completed':1.5}", "{}", "whole number"},
};

static run_result serve(const char *requests) {
    return config_case_run(&AGENT, CALL("resolve", "--batch"), str_from(double_quoted(requests)));
}

static const char *take_line(str *rest) {
    str line;
    assert_true(str_split(rest, '\n', &line));
    return arena_copy(scratch, line).data;
}

/* Blank lines surround the request, and the last one has no line end. */
static void line_is_answered(void **state) {
    const line_row *row = *state;
    const run_result run = serve(arena_format(scratch, "\n%s\r\n \t\n{'id':'next'}", row->request));
    str rest = str_from(run.out);
    const char *answer = take_line(&rest);
    assert_json_subset(row->answer, answer);
    assert_int_equal(strstr(answer, "\"error\":") != NULL, row->error != NULL);
    if (row->error)
        assert_contains(answer, row->error);
    assert_json_subset("{'id':'next','effort':'low'}", take_line(&rest));
    assert_int_equal(rest.length, 0);
    assert_int_equal(run.status, row->error != NULL);
}

static void an_id_keeps_its_digits(void **state) {
    (void)state;
    assert_contains(serve("{'id':123456789012345678901234567890}").out,
                    "\"id\":123456789012345678901234567890,");
}

static void answers_keep_their_order_across_reads(void **state) {
    (void)state;
    enum { REQUESTS = 3000 };
    buffer requests = {.memory = scratch};
    for (int i = 0; i < REQUESTS; i++)
        buffer_format(&requests, "{'id':%d,%*s'message':''}\n", i, (int)random_below(99), "");
    str rest = str_from(serve(buffer_string(&requests)).out);
    for (int i = 0; i < REQUESTS; i++)
        assert_contains(take_line(&rest), arena_format(scratch, "\"id\":%d,\"model\"", i));
    assert_int_equal(rest.length, 0);
}

static void a_line_stops_after_64_mib(void **state) {
    (void)state;
    enum { LIMIT = 64 * 1024 * 1024 };
    static const size_t lengths[] = {LIMIT, LIMIT + 1, LIMIT + LIMIT / 64};
    const str request = STR("{\"id\":1}");
    buffer input = {.memory = scratch};
    buffer_reserve(&input, lengths[2] + 2 * request.length);
    for (size_t i = 0; i < COUNT(lengths); i++) {
        input.length = 0;
        buffer_put(&input, request);
        buffer_repeat(&input, ' ', lengths[i] - request.length);
        buffer_puts(&input, "\n{}");
        const run_result run = config_case_run(&AGENT, CALL("resolve", "--batch"), buffer_view(&input));
        str rest = str_from(run.out);
        assert_contains(take_line(&rest), i ? "over 64 MiB" : "\"id\":1,\"model\"");
        assert_json_subset("{'effort':'low'}", take_line(&rest));
        assert_int_equal(run.status, i > 0);
    }
}

typedef struct {
    pid_t child;
    FILE *requests, *answers;
} co_process;

/* Its input does not block, as a host's event loop may leave it. The alarm ends a wait for an unflushed
 * answer. */
static co_process start(void) {
    int in[2], out[2];
    assert_int_equal(os_pipe(in) | os_pipe(out), 0);
    config_case_write(&AGENT);
    const pid_t child = fork();
    if (child == 0) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        fcntl(STDIN_FILENO, F_SETFL, O_NONBLOCK);
        alarm(120);
        execl("/bin/sh", "sh", "-c", "exec $TEST_EMULATOR \"$0\" resolve --batch --no-env", PROGRAM,
              (char *)NULL);
        _exit(127);
    }
    close(in[0]);
    close(out[1]);
    return (co_process){child, fdopen(in[1], "w"), fdopen(out[0], "r")};
}

static void ask(const co_process *server, const char *requests, const char *wanted) {
    char answer[4096];
    assert_true(fputs(double_quoted(requests), server->requests) >= 0 && fflush(server->requests) == 0);
    assert_non_null(fgets(answer, sizeof answer, server->answers));
    assert_json_subset(wanted, answer);
}

static void a_host_converses_and_reloads(void **state) {
    (void)state;
    const co_process server = start();
    ask(&server, "{'message':'think'}\n{'id'", "{'effort':'high'}");
    ask(&server, ":2}\n", "{'id':2,'effort':'low'}");
    config_case_write(&(config_case){.config = AT_EFFORT(GPT, "medium")});
    ask(&server, "{}\n", "{'model':'" TERRA "'}");
    ask(&server, "{'op':'reload','id':3}\n", "{'id':3,'ok':true,'findings':[{'rule':'identity-missing'}]}");
    write_text(CONFIG_FILE, "{");
    ask(&server, "{'op':'reload'}\n", "{'ok':false,'findings':[{'rule':'syntax'}]}");
    assert_int_equal(unlink(CONFIG_FILE), 0);
    ask(&server, "{'op':'reload'}\n", "{'ok':false}");
    ask(&server, "{}\n", "{'model':'" GPT "','effort':'medium'}");
    int status = -1;
    assert_int_equal(fclose(server.requests), 0);
    waitpid(server.child, &status, 0);
    assert_int_equal(fclose(server.answers) | status, 0);
}

static void a_request_that_follows_a_long_one_is_whole(void **state) {
    (void)state;
    str rest = str_from(
        serve(arena_format(scratch, "{'message':'%3000000s'}\n{'id':1,'message':'%100000s'}\n", "", "think"))
            .out);
    assert_json_subset("{'effort':'low'}", take_line(&rest));
    assert_json_subset("{'id':1,'effort':'high'}", take_line(&rest));
}

int main(void) {
    ADD_TEST(a_request_that_follows_a_long_one_is_whole);
    ADD_ROWS(line_is_answered, lines);
    ADD_TEST(an_id_keeps_its_digits);
    ADD_TEST(answers_keep_their_order_across_reads);
    ADD_TEST(a_line_stops_after_64_mib);
    ADD_TEST(a_host_converses_and_reloads);
    return run_added_tests("batch");
}
