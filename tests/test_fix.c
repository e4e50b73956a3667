/* The edits that lint --fix makes, byte for byte, and that --diff shows the same ones. */
#include "base/utf8.h"
#include "document/file.h"
#include "support/drawn_config.h"
#include "support/linting.h"

enum { DRAWS = 60 };

typedef struct {
    const char *name, *before;
    const char *after; /* NULL if nothing may change */
} mending;

#define RUNTIME(members) "{'runtime': {'model': 'openai:gpt-5.5'" members "}}"
#define MODEL(reference) "{'runtime': {'model': '" reference "'}}"

static const mending json_mendings[] = {
    {"JSON: a byte order mark goes", UTF8_BOM RUNTIME("") "\r\n", RUNTIME("") "\r\n"},
    {"JSON: a lone byte order mark goes", UTF8_BOM, ""},
    {"JSON: a key's case, - and _", RUNTIME(", 'max_turns' :\t3, 'Permission-Mode':'plan'"),
     RUNTIME(", 'maxTurns' :\t3, 'permissionMode':'plan'")},
    {"JSON: an enum's case, - and _", RUNTIME(", 'effort': ' X-High '"), RUNTIME(", 'effort': ' xhigh '")},
    {"JSON: escaped text", RUNTIME(", '\\u0045ffort': '\\u0048IGH'"), RUNTIME(", 'effort': 'high'")},
    {"JSON: a mended key uncovers more", "{'Runtime': {'MODEL': 'claude:claude-opus-4-8'}}",
     MODEL("anthropic:claude-opus-4-8")},
    {"JSON: codex-cli", MODEL("codex-cli:gpt-5.6-sol"), MODEL("openai-codex:gpt-5.6-sol")},
    {"JSON: claude-code after pi", MODEL("pi:claude-code:claude-opus-4-8"),
     MODEL("anthropic:claude-opus-4-8")},
    {"JSON: vercel", MODEL("vercel:openai:gpt-5.5"), MODEL("openai:gpt-5.5")},
    {"JSON: a retired key that is first", "{'runtime': {'routeSafety': 1, 'model': 'openai:gpt-5.5'}}",
     RUNTIME("")},
    {"JSON: retired keys that are last", RUNTIME(",\n 'executionMode': {'a': '},'},\n 'routeSafety': 1\n"),
     RUNTIME("\n")},
    {"JSON: a retired key that is alone", "{'runtime': {\n  'executionMode': 'sdk'\n}}", "{'runtime': {\n}}"},
    {"JSON: a retired key's line", RUNTIME(",\r\n\t'executionMode': 'sdk',\r\n\t'maxTurns': 1.0e1\r\n"),
     RUNTIME(",\r\n\t'maxTurns': 1.0e1\r\n")},
    {"JSON: fallbackModels", RUNTIME(", 'fallbackModels': [ 'openai:gpt-5',\n'codex:gpt-5.6-sol' ]"),
     RUNTIME(", 'fallbacks': [ {'model': 'openai:gpt-5'},\n{'model': 'openai-codex:gpt-5.6-sol'} ]")},
    {"JSON: fallbackModels keep their effort, once that is mended",
     RUNTIME(", 'fallbackModels': ['openai:gpt-5'], 'Effort': 'HIGH'"),
     RUNTIME(", 'fallbacks': [{'model': 'openai:gpt-5', 'effort': 'high'}], 'effort': 'high'")},
    {"JSON: not a vendor's CLI", RUNTIME(", 'executionMode': 'cli'"), NULL},
    {"JSON: not a retired key that holds a secret", RUNTIME(", 'routeSafety': {'token': 'a'}"), NULL},
    {"JSON: empty fallbackModels", RUNTIME(", 'fallbackModels': []"), RUNTIME(", 'fallbacks': []")},
    {"JSON: not a typo", RUNTIME(", 'efort': 'low', 'permissionMode': 'paln'"), NULL},
    {"JSON: not beside the right key", RUNTIME(", 'Effort': 'low', 'effort': 'high'"), NULL},
    {"JSON: not one of two claimants", RUNTIME(", 'Effort': 'low', 'EFFORT': 'high'"), NULL},
    {"JSON: not a duplicated key", RUNTIME(", 'Effort': 'low', 'Effort': 'high'"), NULL},
    {"JSON: not a misplaced key", "{'Effort': 'low'}", NULL},
    {"JSON: not a slash for a colon", MODEL("openai/gpt-5.5"), NULL},
    {"JSON: not an alias of a model", MODEL("claude:sonnet"), NULL},
    {"JSON: not fallbackModels beside fallbacks", RUNTIME(", 'fallbackModels': [], 'fallbacks': []"), NULL},
    {"JSON: not fallbackModels of other things", RUNTIME(", 'fallbackModels': [1]"), NULL},
    {"JSON: not a file that does not parse", UTF8_BOM RUNTIME(", 'effort': 'HIGH',"), NULL},
};

#define YAML(members) YAML_RUNTIME members

static const mending yaml_mendings[] = {
    {"YAML: a byte order mark goes", UTF8_BOM YAML(""), YAML("")},
    {"YAML: quotes and comments stay", YAML("  'Effort': \"HIGH\" # HIGH é\n  max_turns: 0x3\n"),
     YAML("  'effort': \"high\" # HIGH é\n  maxTurns: 0x3\n")},
    {"YAML: an old prefix", "runtime: {model: 'claude:claude-opus-4-8'}",
     "runtime: {model: 'anthropic:claude-opus-4-8'}"},
    {"YAML: a tag and an unused anchor stay", YAML("  effort: !!str &HIGH HIGH\n"),
     YAML("  effort: !!str &HIGH high\n")},
    {"YAML: a block scalar", YAML("  effort: >-\n    HIGH\n\n"), YAML("  effort: >-\n    high\n\n")},
    {"YAML: a retired key's line", YAML("  executionMode: sdk\r\n\r\n  effort: low\r\n"),
     YAML("\r\n  effort: low\r\n")},
    {"YAML: a retired key's comments stay", YAML("  # above\n  executionMode: sdk # beside\n  # below\n"),
     YAML("  # above\n  # beside\n  # below\n")},
    {"YAML: retired keys of several lines", YAML("  executionMode: |\n    x\n  routeSafety:\n  - a\n  - b"),
     YAML("")},
    {"YAML: a retired key with no value", YAML("  executionMode:\n  effort: low\n"), YAML("  effort: low\n")},
    {"YAML: an emptied mapping stays one", "runtime:\n  executionMode: a\n  routeSafety: b\n",
     "runtime:\n  {}\n"},
    {"YAML: retired keys in braces", "runtime: {routeSafety: a, effort: low, executionMode: b}",
     "runtime: {effort: low}"},
    {"YAML: a comma in a comment stays", "runtime: {effort: low, # a,\n  executionMode: b}",
     "runtime: {effort: low, # a,\n  }"},
    {"YAML: a comment in braces keeps its space", "runtime: {executionMode: b, # a\n  effort: low}",
     "runtime: { # a\n  effort: low}"},
    {"YAML: a retired key beside a merge", "runtime:\n  <<: {effort: low}\n  routeSafety: a\n",
     "runtime:\n  <<: {effort: low}\n"},
    {"YAML: fallbackModels", YAML("  fallbackModels:\n  - openai:gpt-5 # cheap\n"),
     YAML("  fallbacks:\n  - {\"model\": \"openai:gpt-5\"} # cheap\n")},
    {"YAML: not an anchor that is used again", YAML("  effort: &e HIGH\n  workspace: *e\n"), NULL},
    {"YAML: not an alias", YAML("  workspace: &e HIGH\n  effort: *e\n"), NULL},
    {"YAML: not what is merged", "x: &b {Effort: low, routeSafety: a}\n" YAML("  <<: *b\n"), NULL},
    {"YAML: not a key that is used again", YAML("  &k Effort: low\n  workspace: *k\n"), NULL},
    {"YAML: not a wrapped model that is used again",
     "runtime:\n  model: {model: &m 'claude:claude-opus-4-8'}\n  workspace: *m\n", NULL},
    {"YAML: not a retired key around an anchor that is used again",
     "x: &a one\n" YAML("  executionMode: [&a two]\n  workspace: *a\n"), NULL},
    {"YAML: a key that must stay holds up no other fix",
     YAML("  executionMode: [&a two]\n  workspace: *a\n  effort: HIGH\n"),
     YAML("  executionMode: [&a two]\n  workspace: *a\n  effort: high\n")},
};

/* A diff that hides nothing is one that `patch` can take. */
static bool hides_nothing(const char *diff) {
    return !strstr(diff, "...") && !strstr(diff, "***");
}

static void apply_patch(const char *diff) {
    const run_request request = {.arguments = WORDS("patch", "-p0", "--binary", "--batch", "--fuzz=0"),
                                 .input = str_from(diff)};
    const run_result result = run_program(request);
    assert_exits(result, 0);
    assert_lacks(result.out, "offset");
}

static void assert_mends(const char *file, const char *before, const char *after) {
    write_text(file, before);
    const run_result shown = LINT("--diff", file);
    assert_string_equal(read_text(file).data, before);
    assert_exits(shown, LINT(file).status);
    const run_result fixed = LINT("--fix", "--json", file);
    assert_string_equal(read_text(file).data, after ? after : before);
    assert_string_equal(DIGEST(fixed.out, "rule", "line", "column"),
                        DIGEST(LINT("--json", file).out, "rule", "line", "column"));
    if (!after) {
        assert_string_equal(shown.out, "");
        return;
    }
    assert_contains(shown.out, "@@ -");
    if (!hides_nothing(shown.out))
        return;
    write_text(file, before);
    apply_patch(shown.out);
    assert_string_equal(read_text(file).data, after);
}

static void json_is_mended(void **state) {
    const mending *row = *state;
    assert_mends("a.json", double_quoted(row->before), row->after ? double_quoted(row->after) : NULL);
}

static void yaml_is_mended(void **state) {
    const mending *row = *state;
    assert_mends("a.yaml", row->before, row->after);
}

static void two_fixes_never_make_one_key_twice(void **state) {
    (void)state;
    write_text("a.json", double_quoted(RUNTIME(", 'Fallbacks': [], 'fallbackModels': ['openai:gpt-5']")));
    assert_lacks(LINT("--fix", "a.json").out, "duplicate-key");
}

static void what_is_called_fixable_is_fixed(void **state) {
    (void)state;
    write_text("a.yaml", YAML("  ? executionMode\n  : sdk\n"));
    write_text("b.yaml", "runtime: {\n  model: openai:gpt-5.5,\n  routeSafety: a # why\n}\n");
    assert_lacks(LINT("--fix", "a.yaml", "b.yaml").out, "fixable");
}

static void an_ignored_rule_is_not_fixed(void **state) {
    (void)state;
    write_text("a.yaml", YAML("  Effort: low\n  routeSafety: a\n"));
    assert_json_subset("{'ok':true,'fixed':1}",
                       LINT("--fix", "--json", "--ignore=unknown-key", "a.yaml").out);
    assert_string_equal(read_text("a.yaml").data, YAML("  Effort: low\n"));
}

static void only_the_default_mode_is_deleted(void **state) {
    (void)state;
    write_text("a.yaml", YAML("  permissionMode: plan\nagent: {}\n"));
    write_text("b.yaml", YAML("  permissionMode: default\nagent: {}\n"));
    assert_exits(LINT("--fix", "--release=0.27", "a.yaml", "b.yaml"), 1);
    assert_string_equal(read_text("a.yaml").data, YAML("  permissionMode: plan\nagent: {}\n"));
    assert_string_equal(read_text("b.yaml").data, YAML("agent: {}\n"));
}

static void a_variable_is_not_fixed(void **state) {
    (void)state;
    write_text(JSON_FILE, SOUND_CONFIG);
    write_text(".env", "MONO_AGENT_EFFORT=HIGH\n");
    assert_exits(LINT("--fix", "--env"), 1);
    assert_string_equal(read_text(JSON_FILE).data, SOUND_CONFIG);
    assert_string_equal(read_text(".env").data, "MONO_AGENT_EFFORT=HIGH\n");
}

static void a_fix_does_not_grow_a_file_past_the_limit(void **state) {
    (void)state;
    const char *full =
        arena_format(scratch, "%-*s", FILE_SIZE_LIMIT, double_quoted(MODEL("codex:gpt-5.6-sol")));
    write_text("a.json", full);
    assert_string_equal(DIGEST(LINT("--fix", "--json", "a.json").out, "rule"), "invalid-model\n");
    assert_true(str_is(read_text("a.json"), full));
}

static void distant_edits_get_their_own_hunks(void **state) {
    (void)state;
    const char *before = YAML("  routeSafety: a\n#1\n#2\n#3\n#4\n#5\n#6\n#7\n  effort: LOW");
    const run_result result = run_program((run_request){
        .arguments = LINT_WORDS("--diff", "--stdin-filename=a.yaml"), .input = str_from(before)});
    assert_string_equal(result.out, "--- a.yaml\n+++ a.yaml\n"
                                    "@@ -3,1 +2,0 @@\n-  routeSafety: ...\n"
                                    "@@ -11,1 +10,1 @@\n"
                                    "-  effort: LOW\n\\ No newline at end of file\n"
                                    "+  effort: low\n\\ No newline at end of file\n");
    assert_contains(result.err, "2 fixable");
}

static void patch_finds_a_path_with_a_space(void **state) {
    (void)state;
    assert_mends("my agent/a.yaml", YAML("  effort: LOW\n"), YAML("  effort: low\n"));
}

typedef struct {
    const char *name, *lines;
} leak;

/* Each stands on the line of an edit. */
static const leak leaks[] = {
    {"a diff hides a secret", "slack: {botToken: hunter2}}"},
    {"a diff hides a secret whose key is edited", "slack: {bot_token: hunter2}}"},
    {"a diff hides a secret that was overridden", "slack: {botToken: hunter2, botToken: b}}"},
    {"a diff hides a URL's credentials", "x: 'https://me:hunter2@example.com/'}"},
    {"a diff hides a secret at its anchor", "x: &s hunter2, slack: {botToken: *s}}"},
    {"a diff hides a secret at an anchored key", "&s hunter2: 1, slack: {botToken: *s}}"},
    {"a diff hides a secret that is merged", "x: &s {a: hunter2}, y: {headers: {<<: *s}}}"},
    {"a diff hides a comment", "x: 1} # it's hunter2"},
    {"a diff hides what a deleted key held", "memory: {llm: {executionMode: [hunter2]}}}"},
};

static void diff_hides(void **state) {
    const leak *row = *state;
    write_text("a.yaml", arena_format(scratch, "{runtime: {effort: LOW}, %s\n", row->lines));
    const run_result result = LINT("--diff", "a.yaml");
    assert_lacks(result.out, "hunter2");
    assert_contains(result.out, "effort: low");
}

static void plant_draws(const char *folder, const drawn_config *draws) {
    for (int i = 0; i < DRAWS; i++) {
        write_text(arena_format(scratch, "%s/%d/" JSON_FILE, folder, i), draws[i].json);
        write_text(arena_format(scratch, "%s/%d/" YAML_FILE, folder, i), draws[i].yaml);
        write_text(arena_format(scratch, "%s/%d/IDENTITY.md", folder, i), "You help.");
    }
}

typedef struct {
    const char *name;
    draw_kind kind;
    int status;
} population;

static const population populations[] = {
    {"random fixable configs pass after one fix", DRAW_FIXABLE, 0},
    {"random faulty configs parse and are settled after one fix", DRAW_FAULTY, 1},
};

static void one_fix_is_enough(void **state) {
    const population *row = *state;
    drawn_config draws[DRAWS];
    for (int i = 0; i < DRAWS; i++)
        draws[i] = draw_config(row->kind);
    plant_draws("fixed", draws);
    const run_result first = LINT("--fix", "--json", "fixed");
    assert_exits(first, row->status);
    assert_true(node_member(json_tree(first.out), "fixed")->number > (double)DRAWS);
    assert_lacks(DIGEST(first.out, "rule"), "syntax");
    assert_lacks(DIGEST(first.out, "rule"), "duplicate-key");
    assert_json_subset("{'fixed':0}", LINT("--fix", "--json", "fixed").out);
}

int main(void) {
    ADD_ROWS(json_is_mended, json_mendings);
    ADD_ROWS(yaml_is_mended, yaml_mendings);
    ADD_TEST(two_fixes_never_make_one_key_twice);
    ADD_TEST(what_is_called_fixable_is_fixed);
    ADD_TEST(an_ignored_rule_is_not_fixed);
    ADD_TEST(only_the_default_mode_is_deleted);
    ADD_TEST(a_variable_is_not_fixed);
    ADD_TEST(a_fix_does_not_grow_a_file_past_the_limit);
    ADD_TEST(distant_edits_get_their_own_hunks);
    ADD_TEST(patch_finds_a_path_with_a_space);
    ADD_ROWS(diff_hides, leaks);
    ADD_ROWS(one_fix_is_enough, populations);
    return run_added_tests("fix");
}
