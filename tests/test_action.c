/* The GitHub Action's checking step, run as the runner runs it, with its inputs in variables. */
#include "support/linting.h"

#define SCRIPT "action/tools/action-lint"
#define ACTION(...) run_action(WORDS(__VA_ARGS__))

/* The script runs the monocfg that was built beside it. */
static run_result run_action(const char *const *inputs) {
    string_list words = {0};
    for (const char *const *word =
             WORDS("env", "INPUT_PATHS=.", "INPUT_STRICT=false", "INPUT_SETTINGS=", "INPUT_SARIF_FILE=",
                   "INPUT_BASELINE=", "INPUT_DIFF_BASE=", "INPUT_FAIL_ON=", "GITHUB_STEP_SUMMARY=summary.md");
         *word; word++)
        LIST_PUSH(scratch, &words, *word);
    for (; *inputs; inputs++)
        LIST_PUSH(scratch, &words, *inputs);
    LIST_PUSH(scratch, &words, SCRIPT);
    return run_program((run_request){.arguments = string_list_closed(scratch, words).items});
}

static void plant(void) {
    make_link(SCRIPT, SOURCE_FOLDER "/tools/action-lint");
    make_link("action/build/monocfg", PROGRAM);
    write_text(".monocfg.yaml", "rules: {identity-missing: off}\n");
    write_text("sound/" JSON_FILE, SOUND_CONFIG);
    write_text("-odd $(name) */" JSON_FILE, BYPASS_CONFIG);
}

static void paths_are_lines_and_never_code(void **state) {
    (void)state;
    plant();
    const run_result result = ACTION("INPUT_PATHS=sound\r\n\n  -odd $(name) *\n");
    assert_exits(result, 0);
    assert_contains(result.out, "::warning file=-odd $(name) */" JSON_FILE);
    assert_contains(result.err, "in 2 files");
    assert_exits(ACTION("INPUT_PATHS=s*"), 2);
}

static void settings_and_a_baseline_are_passed_on(void **state) {
    (void)state;
    plant();
    assert_exits(ACTION("INPUT_STRICT=true"), 1);
    write_text("my team.yaml", "rules: {identity-missing: off, permission-bypass: off}\n");
    assert_exits(ACTION("INPUT_STRICT=true", "INPUT_SETTINGS=my team.yaml"), 0);
    assert_exits(MONOCFG("lint", "--baseline=my base", "--update-baseline"), 0);
    assert_exits(ACTION("INPUT_STRICT=true", "INPUT_BASELINE=my base"), 0);
}

static void sarif_is_written_though_the_step_fails(void **state) {
    (void)state;
    plant();
    assert_exits(ACTION("INPUT_STRICT=true", "INPUT_SARIF_FILE=out/new.sarif"), 1);
    assert_json_subset("{'runs':[{'results':[{'ruleId':'permission-bypass'}]}]}",
                       read_text("out/new.sarif").data);
}

static void a_wider_change_is_summarised_and_can_fail(void **state) {
    (void)state;
    plant();
    GIT("init", "-q");
    GIT("add", ".");
    GIT("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-qm", "Start");
    assert_exits(ACTION("INPUT_DIFF_BASE=HEAD", "INPUT_FAIL_ON=any"), 0);
    write_text("sound/" JSON_FILE, BYPASS_CONFIG);
    assert_exits(ACTION("INPUT_DIFF_BASE=HEAD"), 0);
    assert_contains(read_text("summary.md").data, "permissionMode");
    assert_exits(ACTION("INPUT_DIFF_BASE=HEAD", "INPUT_FAIL_ON=wider"), 1);
    write_text("sound/" JSON_FILE, SOUND_CONFIG);
    write_text(".monocfg.yaml", "rules: {identity-missing: off, permission-bypass: off}\n");
    assert_exits(ACTION("INPUT_DIFF_BASE=HEAD", "INPUT_FAIL_ON=wider"), 1);
    assert_exits(ACTION("INPUT_DIFF_BASE=unfetched", "INPUT_STRICT=true"), 2);
}

static void bad_inputs_are_named(void **state) {
    (void)state;
    plant();
    const run_result result = ACTION("INPUT_STRICT=yes");
    assert_exits(result, 2);
    assert_contains(result.out, "\"strict\" must be true or false");
    assert_contains(ACTION("INPUT_FAIL_ON=wider").out, "needs \"diff-base\"");
}

int main(void) {
    ADD_TEST(paths_are_lines_and_never_code);
    ADD_TEST(settings_and_a_baseline_are_passed_on);
    ADD_TEST(sarif_is_written_though_the_step_fails);
    ADD_TEST(a_wider_change_is_summarised_and_can_fail);
    ADD_TEST(bad_inputs_are_named);
    return run_added_tests("action");
}
