/* monocfg test: the examples' own test files, what a miss shows, and which files are refused. */
#include "support/linting.h"

#include <glob.h>

#define CONFIG YAML_RUNTIME "  effort: low\n  fallbacks: [{model: 'openai:gpt-5', effort: high}]\n"

static void every_example_passes(void **state) {
    (void)state;
    glob_t found;
    assert_int_equal(glob(SOURCE_FOLDER "/examples/*/agent.test.yaml", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const run_result result = MONOCFG("test", found.gl_pathv[i]);
        assert_exits(result, 0);
        assert_contains(result.out, " passed, 0 failed");
    }
    globfree(&found);
}

typedef struct {
    const char *name, *cases;
    int status;
    const char *phrase;
} outcome;

static const outcome outcomes[] = {
    {"a message raises the effort", "{message: think, expect: {effort: high, overridden: true}}", 0,
     "1 passed"},
    {"keywords can be off", "{message: think, keywords: false, expect: {effort: low}}", 0, "1 passed"},
    {"a case picks a model and an effort",
     "{model: 'openai:gpt-5', effort: medium, "
     "expect: {model: 'openai:gpt-5', effort: medium, keyword: null}}",
     0, "1 passed"},
    {"variables may be any scalar, and last one case",
     "{env: {MONO_AGENT_MAX_TURNS: 3, MONO_AGENT_EFFORT: high, MONO_AGENT_COMPACTION_ENABLED: false, "
     "MONO_AGENT_SESSION_ROLLOVER_NOTICE: true}, expect: {maxTurns: 3, effort: high}}, "
     "{expect: {maxTurns: 0, effort: low}}",
     0, "2 passed"},
    {"a miss shows both values", "{name: cheap, expect: {effort: high}}", 1,
     "FAIL cheap (a/t.yaml:1)\n  effort: expected \"high\", got \"low\"\n0 passed, 1 failed"},
    {"later cases run after a miss", "{expect: {maxTurns: 1}}, {expect: {maxTurns: 0}}", 1,
     "FAIL case 1 (a/t.yaml:1)\n  maxTurns: expected 1, got 0\n1 passed, 1 failed"},
    {"types must agree", "{expect: {overridden: 'false'}}", 1, "expected \"false\", got false"},
    {"a miss within a list has a path", "{expect: {chain: [{}, {effort: low}]}}", 1,
     "chain[1].effort: expected"},
    {"a list's length must agree", "{expect: {chain: [{}]}}", 1,
     "chain: expected 1 item [{}], got 2 items [{\"model\":"},
    {"a mistyped effort is a miss", "{effort: lwo, expect: {effort: low}}", 1, "effort \"lwo\" is invalid"},
    {"a malformed model is a miss", "{model: gpt-5, expect: {effort: low}}", 1, "model \"gpt-5\" is invalid"},
    {"a case may expect that warning", "{effort: lwo, expect: {warnings: [invalid-effort]}}", 0, "1 passed"},
    {"the workspace need not exist",
     "{env: {MONO_AGENT_WORKSPACE: /absent/agent}, expect: {workspace: /absent/agent}}", 0, "1 passed"},
    {"an expect of empty objects is refused", "{expect: {retry: {}}}", 2, "cannot fail"},
    {"a mistyped member is a miss", "{expect: {efort: low}}", 1, "did you mean \"effort\""},
    {"a config with errors fails its case", "{env: {MONO_AGENT_EFFORT: x}, expect: {effort: low}}", 1,
     "the config has errors"},
    {"a case pins a decision", "{permit: {tool: Bash, mode: plan}, expect: {decision: deny}}", 0, "1 passed"},
    {"a decision can miss", "{permit: {tool: Bash}, expect: {decision: deny}}", 1, "got \"ask\""},
    {"a decision needs a tool", "{permit: {path: a}, expect: {decision: deny}}", 2, "tool is required"},
    {"a case asks one thing", "{job: a, message: b, expect: {effort: low}}", 2, "cannot also have message"},
    {"an absent job is a miss", "{job: a, expect: {effort: low}}", 1, "no job called \"a\""},
    {"no cases is refused", "", 2, "no cases"},
    {"an empty expect is refused", "{expect: {}}", 2, "cannot fail"},
    {"a case needs expect", "{message: a}", 2, "cases[0].expect is required"},
    {"a mistyped key is refused", "{mesage: a, expect: {effort: low}}", 2, "did you mean \"message\""},
    {"a file that does not parse is refused", "{", 2, "syntax"},
};

static void cases_come_out(void **state) {
    const outcome *row = *state;
    write_text("a/" YAML_FILE, CONFIG);
    write_text("a/t.yaml", arena_format(scratch, "cases: [%s]\n", row->cases));
    const run_result result = run_program((run_request){.arguments = WORDS(PROGRAM, "test", "./a/t.yaml"),
                                                        .environment = WORDS("MONO_AGENT_EFFORT=max")});
    assert_exits(result, row->status);
    assert_contains(row->status == 2 ? result.err : result.out, row->phrase);
}

#define EXPECTS_LOW "cases:\n  - name: cheap\n    expect: {effort: low}\n"

static void the_config_is_relative_to_the_file_unless_an_option_names_it(void **state) {
    (void)state;
    write_text("configs/low.yaml", CONFIG);
    write_text("other.json", SOUND_CONFIG);
    write_text("tests/t.yaml", "config: ../configs/low.yaml\n" EXPECTS_LOW);
    assert_exits(MONOCFG("test", "tests/t.yaml"), 0);
    assert_exits(MONOCFG("test", "tests/t.yaml", "--config=other.json"), 1);
    write_text("configs/.env", "MONO_AGENT_EFFORT=high\n");
    assert_contains(MONOCFG("test", "tests/t.yaml").out, "got \"high\"");
}

static void json_lists_the_cases_of_every_file(void **state) {
    (void)state;
    write_text("a/" YAML_FILE, CONFIG);
    write_text("a/t.yaml", EXPECTS_LOW);
    write_text("b/" JSON_FILE, SOUND_CONFIG);
    write_text("b/t.yaml", EXPECTS_LOW);
    const run_result result = MONOCFG("test", "--json", "a/t.yaml", "b/t.yaml");
    assert_exits(result, 1);
    assert_json_subset("{'ok':false,'passed':1,'failed':1,'cases':["
                       "{'name':'cheap','file':'a/t.yaml','line':2,'ok':true,'misses':[]},"
                       "{'file':'b/t.yaml','ok':false}]}",
                       result.out);
}

static void a_case_pins_a_job_whatever_the_others_do(void **state) {
    (void)state;
    write_text(YAML_FILE, CONFIG "context: {identityPath: I.md}\n");
    write_text("cron/a.md", "---\nexpression: 0 9 * * *\n---\nThink.");
    write_text("cron/b.md", "---\nexpression: 0 25 * * *\n---\nGo.");
    write_text("t.yaml", EXPECTS_LOW "  - {job: a, expect: {effort: high, timezone: UTC}}\n"
                                     "  - {job: b, expect: {effort: low}}\n");
    const run_result result = MONOCFG("test", "t.yaml");
    assert_contains(result.out, "the job \"b\" has an error");
    assert_contains(result.out, "2 passed, 1 failed");
}

static void a_folder_is_searched_and_each_config_has_its_own_settings(void **state) {
    (void)state;
    make_folder(".git");
    make_folder("empty");
    write_text("a/" YAML_FILE, CONFIG);
    write_text("a/.monocfg.yaml", "release: '0.23'\n");
    write_text("a/other.yaml", "{");
    write_text("b/c/" YAML_FILE, CONFIG);
    write_text("a/a.test.yaml", "cases: [{name: a < b, message: think, expect: {effort: high}}]");
    write_text("b/c/b.test.yaml", "cases: [{message: think, expect: {effort: high}}]");
    assert_contains(MONOCFG("test").out, "got \"low\"\n1 passed, 1 failed");
    assert_contains(MONOCFG("test", "b", "./b/c/b.test.yaml").out, "1 passed, 0 failed");
    const run_result result = MONOCFG("test", "a", "b", "empty", "--format=junit");
    assert_exits(result, 2);
    assert_contains(result.err, "found no *.test.yaml");
    assert_contains(result.out, "a &#60; b");
    assert_contains(result.out, "<failure");
    assert_contains(result.out, "<error");
}

static void a_stray_stdin_filename_is_refused(void **state) {
    (void)state;
    write_text(YAML_FILE, CONFIG);
    write_text("t.yaml", EXPECTS_LOW);
    assert_exits(MONOCFG("test", "t.yaml", "--stdin-filename=a.json"), 2);
}

static void secrets_in_a_test_file_are_not_shown(void **state) {
    (void)state;
    write_text(YAML_FILE, CONFIG);
    write_text("t.yaml", "cases: [{env: {KEY: hunter}, message: use hunter, expct: {effort: low}}]");
    const run_result result = MONOCFG("test", "t.yaml");
    assert_contains(result.err, "expct");
    assert_lacks(result.err, "hunter");
}

typedef struct {
    const char *name, *file, *phrase;
} trouble;

static const trouble troubles[] = {
    {"the rest run after an unreadable test file", "absent.yaml", "cannot read absent.yaml"},
    {"the rest run after an unreadable config", "orphan.yaml", "cannot read absent.json"},
};

static void the_rest_still_run(void **state) {
    const trouble *row = *state;
    write_text(YAML_FILE, CONFIG);
    write_text("t.yaml", EXPECTS_LOW);
    write_text("orphan.yaml", "config: absent.json\n" EXPECTS_LOW);
    const run_result result = MONOCFG("test", "--json", row->file, "t.yaml");
    assert_exits(result, 2);
    assert_contains(result.err, row->phrase);
    assert_json_subset("{'ok':false,'passed':1}", result.out);
}

int main(void) {
    ADD_TEST(every_example_passes);
    ADD_ROWS(cases_come_out, outcomes);
    ADD_TEST(the_config_is_relative_to_the_file_unless_an_option_names_it);
    ADD_TEST(json_lists_the_cases_of_every_file);
    ADD_TEST(a_case_pins_a_job_whatever_the_others_do);
    ADD_TEST(a_folder_is_searched_and_each_config_has_its_own_settings);
    ADD_TEST(a_stray_stdin_filename_is_refused);
    ADD_TEST(secrets_in_a_test_file_are_not_shown);
    ADD_ROWS(the_rest_still_run, troubles);
    return run_added_tests("pins");
}
