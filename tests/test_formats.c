/* lint's output, in each format. */
#include "findings/rules.h"
#include "support/linting.h"

#include <fcntl.h>
#include <unistd.h>

typedef struct {
    const char *name, *option;
} format;

static const format formats[] = {{"text", "--format=text"},     {"json", "--format=json"},
                                 {"github", "--format=github"}, {"sarif", "--format=sarif"},
                                 {"gitlab", "--format=gitlab"}, {"junit", "--format=junit"}};

static void fill_standard_output(void) {
    dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO);
}

static void status_is_the_same(const char *option) {
    write_text("sound.json", SOUND_CONFIG);
    write_text("warned.json", BYPASS_CONFIG);
    write_text("wrong.json", FIXABLE_CONFIG);
    assert_exits(LINT(option, "sound.json", "warned.json"), 0);
    assert_exits(LINT(option, "--strict", "warned.json"), 1);
    assert_exits(LINT(option, "wrong.json"), 1);
    assert_exits(LINT(option, "wrong.json", "absent.json"), 2);
    assert_exits(run_program((run_request){.arguments = LINT_WORDS(option, "wrong.json"),
                                           .prepare = fill_standard_output}),
                 2);
}

static void secrets_stay_hidden(const char *option) {
    write_text("a.json", double_quoted("{'slack':{'botToken':'hunter2','bot_tokn':'hunter2','x':1},"
                                       "'providers':{'p':{'baseUrl':'ftp://me:hunter2@host'}}}"));
    write_text("broken.json", double_quoted("{'slack':{'botToken':'hunter2',}}"));
    const run_result result = LINT(option, "a.json", "broken.json");
    assert_contains(result.out, "inline-secret");
    assert_lacks(result.out, "hunter2");
    assert_lacks(result.err, "hunter2");
}

static void users_text_stays_text(const char *option) {
    const char *name = "x\n::stop-commands::y.json";
    write_text(name, double_quoted("{'runtime':{'model':'\\n::add-mask::x ##[error] \\u001b[2J'}}"));
    const run_result result = LINT(option, name, "\n::debug::absent");
    const char *all = arena_format(scratch, "\n%s\n%s", result.out, result.err);
    assert_contains(all, "add-mask");
    for (const char *const *part = WORDS("\n::add", "\n::stop", "\n::debug", "##[", "\x1b"); *part; part++)
        assert_lacks(all, *part);
}

static void format_keeps_the_common_promises(void **state) {
    const format *row = *state;
    status_is_the_same(row->option);
    secrets_stay_hidden(row->option);
    users_text_stays_text(row->option);
}

static void text_underlines_the_value(void **state) {
    (void)state;
    write_text("a.yaml", YAML_RUNTIME "  effort: hgih\n");
    const char *out = LINT("a.yaml").out;
    assert_contains(out, "error[invalid-value]: runtime.effort");
    assert_contains(out,
                    " --> a.yaml:3:11\n  |\n3 |   effort: hgih\n  |           ^^^^ did you mean \"high\"?\n");
    assert_lacks(out, "\x1b");
    assert_contains(LINT("a.yaml", "--color=always").out, "\x1b[1;31merror[invalid-value]");
}

static void text_shows_a_window_of_a_long_line(void **state) {
    (void)state;
    write_text("a.yaml",
               arena_format(scratch, "runtime: {model: openai:gpt-5.5,%500seffort: hgih%500s}", "", ""));
    const char *out = LINT("a.yaml").out;
    assert_contains(out, "1 | ...");
    assert_contains(out, "effort: hgih");
    assert_in_range(strlen(out), 1, 500);
}

static void json_has_every_field(void **state) {
    (void)state;
    write_text("a.json", FIXABLE_CONFIG);
    write_text("b.json", SOUND_CONFIG);
    assert_json_subset("{'ok':false,'files':2,'findings':[{'rule':'invalid-value','severity':'error',"
                       "'path':'runtime.effort','file':'a.json','line':1,'column':51,'suggestion':'high',"
                       "'fixable':true}]}",
                       LINT("--json", "a.json", "b.json").out);
    assert_json_subset("{'ok':true,'files':1,'findings':[]}", LINT("--json", "b.json").out);
}

static void json_is_utf8_whatever_the_file_is_called(void **state) {
    (void)state;
    write_text("\xFF.json", FIXABLE_CONFIG);
    assert_string_equal(DIGEST(LINT("--json", "\xFF.json").out, "rule"), "invalid-value\n");
}

typedef struct {
    const char *name, *file, *config, *part;
} annotation;

static const annotation annotations[] = {
    {"an error is annotated at its place", "a.json", FIXABLE_CONFIG,
     "::error file=a.json,line=1,col=51,title=invalid-value::runtime.effort"},
    {"a warning is annotated as one", "a.json", BYPASS_CONFIG, "::warning file=a.json,line=1,col=59,"},
    {"a note is a notice", "a.yaml", YAML_RUNTIME "  workspace: link\n", "::notice file=a.yaml,line=3,"},
    {"a property escapes %, CR, LF, colon and comma", "a%\r\n:,é.json", FIXABLE_CONFIG,
     "::error file=a%25%0D%0A%3A%2Cé.json,line=1,"},
    {"a message escapes %, CR and LF alone", "a.yaml", YAML_RUNTIME "  effort: \"1%\\r\\n:,2\"\n",
     "\"1%25%0D%0A:,2\""},
};

static void github_annotates(void **state) {
    const annotation *row = *state;
    make_link("link", ".");
    write_text(row->file, row->config);
    const run_result result = LINT("--format=github", row->file);
    assert_contains(result.out, row->part);
    assert_int_equal(str_find(str_from(result.out), '\n'), strlen(result.out) - 1);
    assert_contains(result.err, "in 1 file");
}

#define ONE_RESULT(members) "{'runs':[{'results':[{" members "}]}]}"
#define LOCATION(members) "'locations':[{'physicalLocation':{" members "}}]"

static void a_variable_is_reported_on_its_config(void **state) {
    (void)state;
    write_text("a.json", SOUND_CONFIG);
    run_request request = {.arguments = LINT_WORDS("--env", "--format=github", "a.json"),
                           .environment = WORDS("MONO_AGENT_EFFORT=bad")};
    assert_contains(run_program(request).out, "::error file=a.json,title=invalid-value::MONO_AGENT_EFFORT");
    request.arguments = LINT_WORDS("--env", "--format=sarif", "a.json");
    const char *log = run_program(request).out;
    assert_json_subset(ONE_RESULT(LOCATION("'artifactLocation':{'uri':'a.json'}")), log);
    assert_lacks(log, "\"region\"");
}

static void sarif_describes_every_rule_even_with_no_results(void **state) {
    (void)state;
    write_text("a.json", SOUND_CONFIG);
    const char *log = LINT("--format=sarif", "a.json").out;
    assert_json_subset("{'version':'2.1.0','runs':[{'tool':{'driver':{'name':'monocfg'}},'results':[],"
                       "'columnKind':'unicodeCodePoints','invocations':[{'executionSuccessful':true}]}]}",
                       log);
    const node *tool = node_member(node_member(json_tree(log), "runs")->first, "tool");
    size_t index = 0;
    FOR_EACH_CHILD (entry, node_member(node_member(tool, "driver"), "rules")) {
        assert_string_equal(node_text(node_member(entry, "id")).data, RULES[index++].name);
        for (const char *const *name = WORDS("shortDescription", "fullDescription", "help"); *name; name++)
            assert_true(node_text(node_member(node_member(entry, *name), "text")).length > 0);
    }
    assert_int_equal(index, RULE_COUNT);
    assert_json_subset("{'runs':[{'invocations':[{'executionSuccessful':false}]}]}",
                       LINT("--format=sarif", "a.json", "absent.json").out);
}

static void sarif_counts_columns_in_code_points(void **state) {
    (void)state;
    write_text("a.yaml", "runtime: {model: openai:gpt-5.5,\r\n  effort: é😀}\r\n");
    const char *log = LINT("--format=sarif", "a.yaml").out;
    assert_json_subset(ONE_RESULT("'ruleId':'invalid-value','level':'error'," LOCATION(
                           "'region':{'startLine':2,'startColumn':11,'endLine':2,'endColumn':13}")),
                       log);
    assert_json_subset(arena_format(scratch, ONE_RESULT("'ruleIndex':%d"), RULE_INVALID_VALUE), log);
}

typedef struct {
    const char *name, *path, *uri;
} address;

/* The working directory is `here`, and a path that starts with a slash is below its parent. */
static const address addresses[] = {
    {"a URI is percent-encoded", "a b/é#?%:.json", "a%20b/%C3%A9%23%3F%25%3A.json"},
    {"an absolute path below here becomes relative", "/here/a/b.json", "a/b.json"},
    {"an absolute path beside here becomes relative", "/hereby/b.json", "../hereby/b.json"},
};

static void sarif_uri_is_relative(void **state) {
    const address *row = *state;
    make_folder("here");
    assert_int_equal(chdir("here"), 0);
    const char *path = arena_format(scratch, "%s%s", row->path[0] == '/' ? scratch_folder() : "", row->path);
    write_text(path, FIXABLE_CONFIG);
    assert_json_subset(
        arena_format(scratch, ONE_RESULT(LOCATION("'artifactLocation':{'uri':'%s'}")), row->uri),
        LINT("--format=sarif", path).out);
}

static const char *first_fingerprint(const char *report) {
    return node_text(node_member(json_tree(report)->first, "fingerprint")).data;
}

static void gitlab_fingerprints_differ_and_survive_a_move(void **state) {
    (void)state;
    write_text("a.yaml", YAML_RUNTIME "  effort: low\n  effort: low\n  effort: low\n");
    const char *report = LINT("--format=gitlab", "a.yaml").out;
    assert_json_subset("[{'check_name':'duplicate-key','severity':'minor','location':{'path':'a.yaml','lines'"
                       ":{'begin':4}}},{}]",
                       report);
    assert_string_not_equal(first_fingerprint(report),
                            node_text(node_member(json_tree(report)->first->next, "fingerprint")).data);
    write_text("a.yaml", "\n" YAML_RUNTIME "  effort: low\n  effort: low\n");
    assert_string_equal(
        first_fingerprint(report),
        first_fingerprint(LINT("--format=gitlab", arena_format(scratch, "%s/a.yaml", scratch_folder())).out));
}

static void junit_fails_what_lint_fails(void **state) {
    (void)state;
    write_text("<&>.json", BYPASS_CONFIG);
    write_text("b.json", FIXABLE_CONFIG);
    const char *report = LINT("--format=junit", "<&>.json", "b.json", "absent.json").out;
    assert_contains(report, "tests=\"5\" failures=\"1\" errors=\"1\"");
    assert_contains(report, "classname=\"&#60;&#38;&#62;.json\" name=\"warning[permission-bypass] "
                            "runtime.permissionMode, line 1\"");
    assert_contains(LINT("--format=junit", "--strict", "<&>.json", "b.json").out, "failures=\"2\"");
}

int main(void) {
    ADD_TEST(gitlab_fingerprints_differ_and_survive_a_move);
    ADD_TEST(junit_fails_what_lint_fails);
    ADD_ROWS(format_keeps_the_common_promises, formats);
    ADD_TEST(text_underlines_the_value);
    ADD_TEST(text_shows_a_window_of_a_long_line);
    ADD_TEST(json_has_every_field);
    ADD_TEST(json_is_utf8_whatever_the_file_is_called);
    ADD_ROWS(github_annotates, annotations);
    ADD_TEST(a_variable_is_reported_on_its_config);
    ADD_TEST(sarif_describes_every_rule_even_with_no_results);
    ADD_TEST(sarif_counts_columns_in_code_points);
    ADD_ROWS(sarif_uri_is_relative, addresses);
    return run_added_tests("formats");
}
