/* lint --baseline and --update-baseline. */
#include "findings/rules.h"
#include "support/linting.h"

#include <unistd.h>

#define BASELINE "baseline.yaml"
#define CHECK(...) LINT("--json", "--strict", "--baseline", BASELINE, __VA_ARGS__)
#define UPDATE(...) LINT("--baseline", BASELINE, "--update-baseline", __VA_ARGS__)
#define BYPASS_ENTRY(folder)                                                                                 \
    "  - {rule: permission-bypass, file: " folder "/" JSON_FILE ", key: runtime.permissionMode"

static void an_update_accepts_what_is_there_and_no_more(void **state) {
    (void)state;
    write_text("a/" JSON_FILE, BYPASS_CONFIG);
    write_text("b \"x\": #/" JSON_FILE, FIXABLE_CONFIG);
    assert_exits(UPDATE("."), 0);
    write_text("a/" JSON_FILE, "\n\n" BYPASS_CONFIG);
    assert_json_subset("{'ok':true,'accepted':2,'findings':[]}", CHECK(".").out);
    write_text("c/" JSON_FILE, BYPASS_CONFIG);
    assert_string_equal(DIGEST(CHECK(".").out, "file"), "c/" JSON_FILE "\n");
    assert_int_equal(chdir("a"), 0);
    assert_exits(LINT("--strict", ("--baseline=../" BASELINE)), 0);
}

static void an_entry_accepts_one_finding(void **state) {
    (void)state;
    write_text(YAML_FILE, YAML_RUNTIME "  effort: low\n  effort: low\n  effort: low\n");
    write_text(BASELINE, "findings: [{rule: duplicate-key, file: ./" YAML_FILE ", key: runtime.effort}]");
    assert_string_equal(DIGEST(CHECK(".").out, "rule", "line"), "duplicate-key 5\n");
    assert_exits(UPDATE("."), 0);
    assert_exits(CHECK("."), 0);
}

static void plant_entries(void) {
    write_text("kept/" JSON_FILE, BYPASS_CONFIG);
    write_text("mended/" JSON_FILE, SOUND_CONFIG);
    write_text("other/" JSON_FILE, SOUND_CONFIG);
    write_text(
        BASELINE,
        "findings:\n" BYPASS_ENTRY("kept") ", reason: runs in a VM}\n" BYPASS_ENTRY(
            "mended") "}\n" BYPASS_ENTRY("other") ", reason: not checked}\n" BYPASS_ENTRY("gone") "}\n");
}

static void an_entry_that_matches_nothing_is_a_note(void **state) {
    (void)state;
    plant_entries();
    const run_result result = CHECK("kept", "mended");
    assert_exits(result, 0);
    assert_string_equal(DIGEST(result.out, "rule", "severity", "file", "line"),
                        "stale-baseline note " BASELINE " 3\n");
    assert_string_equal(DIGEST(CHECK(".").out, "line"), "3\n4\n5\n");
    assert_string_equal(DIGEST(CHECK("--ignore=stale-baseline").out, "line"), "");
    write_text(".monocfg.yaml", "rules: {stale-baseline: error}");
    assert_exits(CHECK("."), 1);
}

static void an_update_keeps_reasons_and_unchecked_files(void **state) {
    (void)state;
    plant_entries();
    assert_exits(UPDATE("kept", "mended"), 0);
    const char *text = read_text(BASELINE).data;
    assert_contains(text, "runs in a VM");
    assert_contains(text, "not checked");
    assert_contains(text, "gone/");
    assert_lacks(text, "mended");
    assert_exits(UPDATE("kept", "mended"), 0);
    assert_string_equal(read_text(BASELINE).data, text);
}

static void an_update_keeps_what_it_could_not_have_seen(void **state) {
    (void)state;
    plant_entries();
    assert_exits(UPDATE("--ignore=permission-bypass"), 0);
    assert_contains(read_text(BASELINE).data, "runs in a VM");
    write_text("kept/" JSON_FILE, "{");
    assert_exits(UPDATE("kept"), 0);
    assert_contains(read_text(BASELINE).data, "runs in a VM");
    write_text("kept/" JSON_FILE, BYPASS_CONFIG);
    assert_string_equal(DIGEST(CHECK("kept").out, "rule"), "stale-baseline\n");
}

static void any_file_name_survives_the_file(void **state) {
    (void)state;
    for (const char *const *name = WORDS("a: #b", "\"\\", "new\nline", "\x7f\xc2\x85\xe2\x80\xa8 "); *name;
         name++)
        write_text(arena_format(scratch, "%s/" JSON_FILE, *name), BYPASS_CONFIG);
#ifndef __APPLE__
    write_text("latin\xe9/" JSON_FILE, BYPASS_CONFIG);
    write_text("\xef\xbf\xbe/" JSON_FILE, BYPASS_CONFIG);
#endif
    assert_exits(UPDATE("."), 0);
    const run_result result = CHECK(".");
    assert_exits(result, 0);
    assert_string_equal(DIGEST(result.out, "rule"), "");
}

typedef struct {
    const char *name, *text, *phrase;
} refusal;

static const refusal refusals[] = {
    {"an unknown rule", "findings: [{rule: permision-bypass, file: a}]",
     "did you mean \"permission-bypass\""},
    {"no file", "findings: [{rule: syntax}]", "file is required"},
    {"another kind of file", SOUND_CONFIG, "runtime is not a known key"},
};

static void a_bad_baseline_is_refused_and_kept(void **state) {
    const refusal *row = *state;
    write_text(JSON_FILE, BYPASS_CONFIG);
    write_text(BASELINE, row->text);
    const run_result result = UPDATE(".");
    assert_exits(result, 2);
    assert_contains(result.err, row->phrase);
    assert_string_equal(read_text(BASELINE).data, row->text);
}

static void the_file_must_be_named_and_exist(void **state) {
    (void)state;
    write_text(JSON_FILE, BYPASS_CONFIG);
    assert_contains(CHECK(".").err, "--update-baseline writes one");
    assert_contains(LINT("--update-baseline").err, "needs --baseline");
    assert_contains(LINT("--update-baseline", "--baseline=no/folder").err, "cannot write no/folder");
}

static void the_rules_examples_hold(void **state) {
    (void)state;
    const rule *about = &RULES[RULE_STALE_BASELINE];
    write_text(JSON_FILE, SOUND_CONFIG);
    write_text(about->bad.file, about->bad.content);
    assert_string_equal(DIGEST(CHECK(".").out, "rule"), "stale-baseline\n");
    write_text(about->good.file, about->good.content);
    assert_string_equal(DIGEST(CHECK(".").out, "rule"), "");
}

int main(void) {
    ADD_TEST(an_update_accepts_what_is_there_and_no_more);
    ADD_TEST(an_entry_accepts_one_finding);
    ADD_TEST(an_entry_that_matches_nothing_is_a_note);
    ADD_TEST(an_update_keeps_reasons_and_unchecked_files);
    ADD_TEST(an_update_keeps_what_it_could_not_have_seen);
    ADD_TEST(any_file_name_survives_the_file);
    ADD_ROWS(a_bad_baseline_is_refused_and_kept, refusals);
    ADD_TEST(the_file_must_be_named_and_exist);
    ADD_TEST(the_rules_examples_hold);
    return run_added_tests("baseline");
}
