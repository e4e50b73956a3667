/* .monocfg.yaml: where it is found, what it changes, and how a bad one is refused. */
#include "support/linting.h"

#include <unistd.h>

#define SETTINGS_FILE ".monocfg.yaml"
#define BYPASS YAML_RUNTIME "  permissionMode: bypassPermissions\n"

typedef struct {
    const char *name, *settings, *config, *findings;
    int status;
} effect;

static const effect effects[] = {
    {"an empty file changes nothing", "", BYPASS, "permission-bypass warning -\n", 0},
    {"empty sections change nothing", "rules:\nexclude:\nmodels:\n", BYPASS, "permission-bypass warning -\n",
     0},
    {"a warning becomes an error", "rules: {permission-bypass: error}", BYPASS, "permission-bypass error -\n",
     1},
    {"a warning becomes a note", "rules: {permission-bypass: note}", BYPASS, "permission-bypass note -\n", 0},
    {"a warning is turned off", "rules: {permission-bypass: off}", BYPASS, "", 0},
    {"a mistyped cap is one fault", "rules: {turns-unlimited: warning}", YAML_RUNTIME "  max_turns: 5\n",
     "unknown-key error maxTurns\n", 1},
    {"a note is turned on", "rules: {turns-unlimited: warning}", YAML_RUNTIME, "turns-unlimited warning -\n",
     0},
    {"an error is lowered", "rules: {unknown-key: warning}", YAML_RUNTIME "  efort: low\n",
     "unknown-key warning effort\n", 0},
    {"a locked error may be restated", "rules: {syntax: error}", "[", "syntax error -\n", 1},
    {"--ignore beats the file", "rules: {identity-missing: error}", YAML_RUNTIME, "", 0},
    {"a model is added with its provider", "models: {'acme:large': [low, high]}",
     "runtime: {model: 'acme:large', effort: high}", "", 0},
    {"an added model has its ladder", "models: {'acme:large': [low, high]}",
     "runtime: {model: 'acme:large', effort: medium}", "effort-unsupported warning low\n", 0},
    {"an empty ladder does not reason", "models: {'acme:small': []}",
     "runtime: {model: 'acme:small', effort: low}", "effort-ignored warning -\n", 0},
    {"a model replaces the catalog's", "models: {'openai:gpt-5.5': [low]}", YAML_RUNTIME "  effort: high\n",
     "effort-unsupported warning low\n", 0},
};

static void settings_take_effect(void **state) {
    const effect *row = *state;
    write_text(SETTINGS_FILE, row->settings);
    write_text(YAML_FILE, row->config);
    const run_result result = LINT("--json");
    assert_exits(result, row->status);
    assert_string_equal(DIGEST(result.out, "rule", "severity", "suggestion"), row->findings);
}

typedef struct {
    const char *name, *settings, *position, *phrase;
} refusal;

static const refusal refusals[] = {
    {"a mistyped section", "rule: {}", ":1:1", "did you mean \"rules\""},
    {"a mistyped rule", "rules:\n  permision-bypass: off", ":2:3", "did you mean \"permission-bypass\""},
    {"a mistyped severity", "rules:\n  unknown-key: eror", ":2:16", "did you mean \"error\""},
    {"a boolean for a severity", "rules:\n  unknown-key: false", ":2:16", "off, note, warning or error"},
    {"a locked error lowered", "rules:\n  syntax: off", ":2:11", "always an error"},
    {"an exclude that is no list", "exclude: a", ":1:10", "wrong-type"},
    {"an empty exclude", "exclude: ['']", ":1:11", "invalid-value"},
    {"a model with an old prefix", "models:\n  claude:big: []", ":2:3", "did you mean \"anthropic:big\""},
    {"a mistyped level", "models:\n  a:b: [hihg]", ":2:9", "did you mean \"high\""},
    {"a Pi that has no catalog", "pi: 0.1.2", ":1:5", "0.85.1"},
    {"settings that do not parse", "rules: [\n", ":2:1", "syntax"},
};

static void bad_settings_stop_every_command(void **state) {
    const refusal *row = *state;
    write_text(SETTINGS_FILE, row->settings);
    write_text(JSON_FILE, SOUND_CONFIG);
    for (const char *const *command = WORDS("lint", "doctor", "resolve"); *command; command++) {
        const run_result result = MONOCFG(*command, "--json");
        assert_exits(result, 2);
        assert_string_equal(result.out, "");
        assert_contains(result.err, arena_format(scratch, SETTINGS_FILE "%s\n", row->position));
        assert_contains(result.err, row->phrase);
    }
}

static void assert_severity(run_result result, const char *severity) {
    assert_string_equal(DIGEST(result.out, "severity"), severity);
}

static void files_merge_from_any_working_directory(void **state) {
    (void)state;
    write_text(SETTINGS_FILE,
               "rules: {permission-bypass: error, turns-unlimited: error}\nmodels: {'a:x': [], 'a:y': []}");
    write_text("a/" SETTINGS_FILE, "rules: {permission-bypass: note}\nmodels: {'a:y': [low]}");
    write_text("a/b/c/" YAML_FILE,
               BYPASS "  fallbacks: [{model: 'a:x', effort: none}, {model: 'a:y', effort: low}]\n");
    write_text("a/b/c/named.yaml", "rules: {permission-bypass: off}\nmodels: {'a:x': [], 'a:y': [low]}");
    assert_severity(LINT("--json"), "error\nnote\n");
    assert_severity(LINT("--json", ("a/b/c/" YAML_FILE)), "error\nnote\n");
    assert_severity(MONOCFG("doctor", "--json", "--ignore=identity-missing", "a/b/c"), "error\nnote\n");
    assert_int_equal(chdir("a/b/c"), 0);
    assert_severity(LINT("--json"), "error\nnote\n");
    assert_severity(LINT("--json", "--settings=named.yaml"), "");
    assert_exits(LINT("--settings=absent.yaml"), 2);
}

static void merging_stops_at_the_root_of_a_repository(void **state) {
    (void)state;
    write_text(SETTINGS_FILE, "rules: {turns-unlimited: error}");
    make_folder("clone/.git");
    write_text("clone/" SETTINGS_FILE, "rules: {permission-bypass: note}");
    write_text("clone/a/" YAML_FILE, BYPASS);
    assert_severity(LINT("--json", "--no-ignore"), "note\n");
}

static void a_config_with_no_file_above_takes_the_working_directorys(void **state) {
    (void)state;
    write_text("agent/" YAML_FILE, BYPASS);
    write_text("team/" SETTINGS_FILE, "rules: {permission-bypass: note}");
    make_folder("team/clone/.git");
    assert_int_equal(chdir("team/clone"), 0);
    assert_severity(LINT("--json", "../../agent"), "note\n");
}

static void a_misnamed_file_is_not_passed_over(void **state) {
    (void)state;
    write_text("a/.monocfg.yml", "rules: {permission-bypass: error}");
    write_text("a/" YAML_FILE, BYPASS);
    for (const char *const *command = WORDS("lint", "doctor"); *command; command++) {
        const run_result result = MONOCFG(*command, "a");
        assert_exits(result, 2);
        assert_contains(result.err, "a/.monocfg.yml is not read, since settings are named " SETTINGS_FILE);
    }
}

static void doctor_names_the_file_and_what_it_silenced(void **state) {
    (void)state;
    write_text(SETTINGS_FILE, "rules: {permission-bypass: off, identity-missing: off}");
    write_text(YAML_FILE, BYPASS);
    const run_result result = MONOCFG("doctor", "--strict");
    assert_exits(result, 0);
    assert_contains(result.out, SETTINGS_FILE);
    assert_contains(result.out, "2 silenced");
}

static void only_lint_does_without_a_model(void **state) {
    (void)state;
    write_text(SETTINGS_FILE, "rules: {missing-key: warning}");
    write_text(JSON_FILE, "{}");
    assert_exits(MONOCFG("lint"), 0);
    assert_exits(MONOCFG("doctor"), 1);
}

int main(void) {
    ADD_ROWS(settings_take_effect, effects);
    ADD_ROWS(bad_settings_stop_every_command, refusals);
    ADD_TEST(files_merge_from_any_working_directory);
    ADD_TEST(merging_stops_at_the_root_of_a_repository);
    ADD_TEST(a_config_with_no_file_above_takes_the_working_directorys);
    ADD_TEST(a_misnamed_file_is_not_passed_over);
    ADD_TEST(doctor_names_the_file_and_what_it_silenced);
    ADD_TEST(only_lint_does_without_a_model);
    return run_added_tests("settings");
}
