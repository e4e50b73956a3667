/* `monocfg drift`, the calls behind it, and the example host. */
#include "launch/arguments.h"
#include "support/support.h"

#define FRAME(subtype, id, applied)                                                                          \
    "{'type':'control_response','response':{'subtype':'" subtype "','request_id':'" id                       \
    "','response':{'env':{'KEY':'TOPSECRET'},'applied':" applied "}}}\n"
#define ANSWER(model, effort)                                                                                \
    FRAME("success", "monocfg-settings-1", "{'model':'" model "','effort':" effort "}")
#define STARTED_IN(mode)                                                                                     \
    "{'type':'control_response','response':{'subtype':'success','request_id':'monocfg-initialize-1','"       \
    "response':{'current_permission_mode':'" mode "'}}}\n"
#define AGREES "{'status':'agrees','drift':[]}"
#define DIFFERS(stage, axis, wanted, running)                                                                \
    "{'drift':[{'stage':'" stage "','axis':'" axis "','wanted':'" wanted "','running':" running "}]}"

typedef struct {
    const char *name;
    const char *command; /* after `drift`, split at spaces; ' stands for " */
    const char *output;  /* the process's, on standard input */
    int status;
    const char *json; /* a subset of the result; for status 2, a part of the error */
} drift_case;

static const drift_case CASES[] = {
    {"an alias is not its id", "claude --requested {'model':'opus'} -- -m claude-opus-5-6", NULL, 1,
     DIFFERS("spawned", "model", "opus", "'claude-opus-5-6'")},
    {"a missing effort", "claude --requested {'effort':'low'} -- -p", NULL, 1,
     DIFFERS("spawned", "effort", "low", "null")},
    {"the nearest effort", "claude --requested {'effort':'none'} -- --effort low", NULL, 0, AGREES},
    {"Haiku may lack it", "claude --requested {'effort':'low'} -- -m haiku", NULL, 0, AGREES},
    {"no mode is default", "codex --requested {'permissionMode':'plan'} -- exec", NULL, 1,
     DIFFERS("spawned", "permissionMode", "plan", "'default'")},
    {"a sandbox named like a mode of Claude's", "codex --requested {'permissionMode':'manual'} -- -s manual",
     NULL, 0, AGREES},
    {"a stored bypass beside full access",
     "codex --requested {'permissionMode':'bypass'} -- -s danger-full-access", NULL, 0, AGREES},
    {"but not the other way", "codex --requested {'permissionMode':'danger-full-access'} -- --yolo", NULL, 1,
     "{'status':'differs'}"},
    {"the model's nearest effort",
     "codex --requested {'effort':'MAX'} -- -m gpt-5.5 -c model_reasoning_effort=xhigh", NULL, 0, AGREES},
    {"a mode that Claude chose itself", "claude --requested {'permissionMode':'default'} --answer - -- -p",
     STARTED_IN("auto") ANSWER("x", "null"), 1, DIFFERS("effective", "permissionMode", "default", "'auto'")},
    {"the requested mode", "claude --requested {'permissionMode':'default'} --answer - -- -p",
     STARTED_IN("manual") ANSWER("x", "null"), 0, AGREES},
    {"a stored auto beside workspace-write",
     "codex --requested {'permissionMode':'auto'} -- -s workspace-write", NULL, 0, AGREES},
    {"auto on Claude", "claude --requested {'permissionMode':'auto'} -- --permission-mode acceptEdits", NULL,
     1, "{'status':'differs'}"},
    {"bypass needs control", "claude --requested {'permissionMode':'bypass'} -- -p", NULL, 1,
     "{'status':'differs'}"},
    {"bypass under control",
     "claude --requested {'permissionMode':'bypass'} -- --permission-prompt-tool stdio", NULL, 0, AGREES},
    {"a restart is coming", "claude --restart-pending --requested {'model':'opus'}", NULL, 0,
     "{'status':'pending'}"},
    {"an alias and its family", "claude --answer - -- --model Opus[1m] --effort high",
     ANSWER("claude-opus-5-6", "'high'"), 0, AGREES},
    {"another family", "claude --answer - -- --model sonnet", ANSWER("claude-opus-5-6", "'high'"), 1,
     DIFFERS("effective", "model", "sonnet", "'claude-opus-5-6'")},
    {"an id, [1m] aside", "claude --answer - -- --model claude-opus-5", ANSWER("claude-opus-5[1m]", "null"),
     0, AGREES},
    {"a longer id", "claude --answer - -- --model claude-opus-5", ANSWER("claude-opus-5-6", "null"), 1,
     "{'status':'differs'}"},
    {"best", "claude --answer - -- --model best", ANSWER("x", "null"), 0, AGREES},
    {"a dropped effort", "claude --answer - -- --effort max", ANSWER("x", "null"), 1,
     DIFFERS("effective", "effort", "max", "null")},
    {"the last answer counts", "claude --answer - -- --effort max",
     ANSWER("x", "'low'") "{\n" ANSWER("x", "'max'") "noise", 0, AGREES},
    {"other lines are skipped", "claude --answer -",
     FRAME("error", "monocfg-settings-1", "{}") FRAME("success", "other", "{}")
         FRAME("success", "monocfg-settings-1", "[]"),
     1, "{'status':'unverified'}"},
    {"a missing file", "claude --answer absent", NULL, 2, "cannot read"},
    {"two sources", "claude --answer a --probe b", NULL, 2, "cannot be used with"},
    {"Codex is not asked", "codex --answer -", NULL, 2, "cannot be asked"},
    {"another provider", "codx", NULL, 2, "did you mean \"codex\""},
};

static run_result run_drift(const char *command, const char *output) {
    string_list words =
        words_split(scratch, double_quoted(arena_format(scratch, "monocfg drift %s", command)));
    words.items[0] = PROGRAM;
    return run_program(
        (run_request){.arguments = words.items, .input = str_from(double_quoted(output ? output : ""))});
}

static void compares(void **state) {
    const drift_case *row = *state;
    const run_result text = run_drift(row->command, row->output);
    const run_result json = run_drift(arena_format(scratch, "--json %s", row->command), row->output);
    assert_int_equal(text.status, row->status);
    assert_int_equal(json.status, row->status);
    assert_lacks(arena_format(scratch, "%s%s%s%s", text.out, text.err, json.out, json.err), "TOPSECRET");
    if (row->status == 2)
        assert_contains(json.err, row->json);
    else
        assert_json_subset(row->json, json.out);
}

static void the_event_leaves_out_what_is_absent(void **state) {
    (void)state;
    assert_contains(
        run_drift("claude --json --id b1 --answer - -- -m x --permission-mode manual", ANSWER("x", "null"))
            .out,
        double_quoted("{'blockid':'b1','running':true,'restart_pending':false,'model':'x',"
                      "'permission_mode':'default','effective_model':'x'}"));
    assert_string_equal(run_drift("claude --json --stopped --requested {'model':'y'} -- -m x", NULL).out,
                        double_quoted("{'status':'unknown','event':{'blockid':'','running':false,"
                                      "'restart_pending':false},'drift':[]}\n"));
}

static void the_text_names_each_difference(void **state) {
    (void)state;
    const char *text = run_drift("claude --answer - -- --effort max", ANSWER("\\u001b[2J", "'high'")).out;
    assert_contains(text, "effective effort: wanted \"max\", running \"high\"");
    assert_lacks(text, "\x1b");
}

static void a_long_value_is_cut_between_characters(void **state) {
    (void)state;
    monocfg_answer answer = MONOCFG_INIT(monocfg_answer);
    const char *line = double_quoted(ANSWER("x", "'012345678901234567890123456789\\u00e9'"));
    assert_int_equal(monocfg_answer_read(line, strlen(line) - 2, &answer), MONOCFG_NOT_FOUND);
    assert_int_equal(monocfg_answer_read(line, strlen(line), &answer), MONOCFG_OK);
    assert_string_equal(answer.effort, "012345678901234567890123456789");
}

static void bad_calls_are_refused(void **state) {
    (void)state;
    monocfg_answer unsized = {0};
    monocfg_drift_request request = {.size = sizeof request, .provider = "gemini"};
    monocfg_drift *drift;
    char line[MONOCFG_QUESTION_SIZE];
    assert_int_equal(monocfg_drift_check(&request, &drift), MONOCFG_NOT_FOUND);
    assert_null(drift);
    request.answer = &unsized;
    assert_int_equal(monocfg_drift_check(&request, &drift), MONOCFG_BAD_ARGUMENT);
    assert_int_equal(monocfg_answer_read("", 0, &unsized), MONOCFG_BAD_ARGUMENT);
    assert_int_equal(monocfg_question_line((monocfg_question)2, 1, line), 0);
    assert_true(monocfg_question_line(MONOCFG_QUESTION_INITIALIZE, UINT64_MAX, line) < sizeof line);
}

static void the_example_host_runs_the_whole_sequence(void **state) {
    (void)state;
    const run_result got = run_program(
        (run_request){.arguments = WORDS(BUILD_FOLDER "/examples/launcher", "claude-opus-5-6", "max"),
                      .input = str_from(double_quoted(ANSWER("claude-opus-5-6", "'high'")))});
    assert_int_equal(got.status, 1);
    assert_contains(got.out, "\"agent:provider_flags\":\"--add-dir docs\"");
    assert_contains(got.out, double_quoted("ask: {'type':'control_request','request_id':'monocfg-settings-1',"
                                           "'request':{'subtype':'get_settings'}}\n"));
    assert_contains(got.out, "\"effective_effort\":\"high\"}\nstatus: differs\n");
}

int main(void) {
    ADD_ROWS(compares, CASES);
    ADD_TEST(the_event_leaves_out_what_is_absent);
    ADD_TEST(the_text_names_each_difference);
    ADD_TEST(a_long_value_is_cut_between_characters);
    ADD_TEST(bad_calls_are_refused);
    ADD_TEST(the_example_host_runs_the_whole_sequence);
    return run_added_tests("drift");
}
