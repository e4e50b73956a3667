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
    ADD_ROWS(the_rest_still_run, troubles);
    return run_added_tests("pins");
}
