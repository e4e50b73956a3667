/* YAML configs: the tree that they give, their limits and positions, and that they mean what JSON does. */
#include "base/utf8.h"
#include "ops/node_json.h"
#include "support/drawn_config.h"
#include "support/linting.h"

#include <math.h>

enum { FAULTY_DRAWS = 200, SOUND_DRAWS = 20 };

static const document *parse_yaml(const char *text) {
    return document_parse(scratch, "a.yaml", str_from(text), FORMAT_YAML);
}

typedef struct {
    const char *name, *yaml, *json;
} reading;

static const reading readings[] = {
    {"YAML 1.1's booleans are strings", "[off, no, on, yes, y, tRUE]", "['off','no','on','yes','y','tRUE']"},
    {"booleans", "[true, True, TRUE, false, False, FALSE]", "[true,true,true,false,false,false]"},
    {"nulls", "- ~\n- null\n- Null\n- NULL\n-\n- nULL", "[null,null,null,null,null,'nULL']"},
    {"integers", "[12, +12, -12, 012, 0o17, 0x1F]", "[12,12,-12,12,15,31]"},
    {"fractions", "[1.5, .5, 5., -1e2, +1.5E+1]", "[1.5,0.5,5,-100,15]"},
    {"other numbers are strings", "[1_000, 0b1, 0o8, 0x, -0x1, 1:30, 2026-01-01, ., +, 1e, -.nan]",
     "['1_000','0b1','0o8','0x','-0x1','1:30','2026-01-01','.','+','1e','-.nan']"},
    {"quotes make a string", "['1', \"true\", '']", "['1','true','']"},
    {"block scalars are strings", "- |\n  1\n- >-\n  a\n  b\n", "['1\\n','a b']"},
    {"core tags", "!!seq [!!str 1, ! 2, !!int '3', !!float 4, !!bool 'true', !!null '', !!map {}]",
     "['1','2',3,4,true,null,{}]"},
    {"keys are text", "{1: a, true: b, ~: c}", "{'1':'a','true':'b','~':'c'}"},
    {"an alias repeats its anchor", "[&a {b: [1]}, *a, &c 2, *c]", "[{'b':[1]},{'b':[1]},2,2]"},
    {"the latest anchor of a name counts", "[&a 1, &a 2, *a]", "[1,2,2]"},
    {"an alias may be a key", "[{&k a: 1}, {*k : 2}]", "[{'a':1},{'a':2}]"},
    {"own members beat merged ones", "{a: 1, <<: {a: 2, b: 2, c: 2}, b: 1}", "{'a':1,'b':1,'c':2}"},
    {"an earlier merge beats a later", "<<: [{a: 1}, {a: 2, b: 2}]", "{'a':1,'b':2}"},
    {"merges nest, and leave their anchor alone", "[&a {x: 1}, &b {<<: *a, y: 2}, {<<: *b}]",
     "[{'x':1},{'y':2,'x':1},{'y':2,'x':1}]"},
    {"a merge is shallow", "{<<: {a: {x: 1}}, a: {y: 2}}", "{'a':{'y':2}}"},
    {"a quoted << is a key", "'<<': 1", "{'<<':1}"},
    {"the last duplicate wins", "a: 1\na: 2", "{'a':2}"},
    {"comments alone are an empty config", "# nothing\n", "{}"},
    {"markers and empty documents pass", "%YAML 1.2\n---\na: 1\n...\n---\n", "{'a':1}"},
};

static void yaml_reads_as(void **state) {
    const reading *row = *state;
    const document *parsed = parse_yaml(row->yaml);
    assert_non_null(parsed->root);
    buffer text = {.memory = scratch};
    node_write_json(&(json_writer){.out = &text}, NULL, parsed->root, NULL);
    assert_string_equal(buffer_string(&text), double_quoted(row->json));
}

static void infinities_are_numbers_that_no_key_takes(void **state) {
    (void)state;
    const node *item = parse_yaml("[.inf, -.INF, .NaN]")->root->first;
    assert_true(item->number == INFINITY && item->next->number == -INFINITY);
    assert_true(isnan(item->next->next->number));
    write_text("a.yaml", YAML_RUNTIME "  maxTurns: .inf\n  compaction: {triggerRatio: .nan}\n");
    assert_string_equal(DIGEST(LINT("--json", "a.yaml").out, "rule"), "invalid-value\ninvalid-value\n");
}

typedef struct {
    const char *name, *yaml, *finding, *phrase;
} fault;

static const fault faults[] = {
    {"a tab as indentation", "runtime:\n\tmodel: a", "syntax 2 1\n", "tab"},
    {"a no-break space after a colon", "a:\xC2\xA0x\nb: y", "syntax 2 2\n", "no-break space"},
    {"a Windows path in double quotes", "a: \"C:\\Work\"", "syntax 1 7\n", "single quotes"},
    {"a Markdown fence", "```yaml\na: 1\n```", "syntax 1 1\n", "Markdown"},
    {"an open bracket", "a: [é,\n", "syntax 2 1\n", "not valid YAML"},
    {"a control character", UTF8_BOM "é: \x01", "syntax 1 4\n", "control characters"},
    {"text that is not UTF-8", "a: caf\xE9", "syntax 1 7\n", "not UTF-8"},
    {"a second document", "a: 1\n---\nb: 2", "syntax 2 1\n", "second"},
    {"a fault that opens a document", "--- ]", "syntax 1 5\n", "not valid YAML"},
    {"an alias with no anchor", "a: *b", "syntax 1 4\n", "No anchor"},
    {"an alias inside its anchor", "a: &b [*b]", "syntax 1 8\n", "its own anchor"},
    {"a list as a key", "[a]: 1", "syntax 1 1\n", "must be text"},
    {"an alias of a list as a key", "a: &b []\n*b : 1", "syntax 2 1\n", "must name text"},
    {"an unknown alias as a key", "*b : 1", "syntax 1 1\n", "No anchor"},
    {"a merge of a scalar", "<<: [{}, 1]", "syntax 1 10\n", "merges a mapping"},
    {"a foreign tag", "a: !env B", "syntax 1 4\n", "tag"},
    {"a foreign tag on a list", "a: !!set []", "syntax 1 4\n", "tag"},
    {"a tag that does not fit", "a: !!int b", "syntax 1 4\n", "tag"},
    {"a list for a config", "- a", "wrong-type 1 1\n", "array"},
    {"columns count code points", "# 😀\nruntime: {model: 'openai:gpt-5.5', workspace: /é大😀, effort: x}",
     "invalid-value 2 61\n", "runtime.effort"},
    {"CRLF is one line end", "# é\r\n\r\nruntime:\r\n  model: openai:gpt-5.5\r\n  efort: low\r\n",
     "unknown-key 5 3\n", "runtime.efort"},
    {"CR is a line end", "runtime:\r  model: openai:gpt-5.5\r  efort: low\r", "unknown-key 3 3\n", "efort"},
    {"a byte order mark takes no column", UTF8_BOM "runtime: {model: 7}",
     "byte-order-mark 1 1\nwrong-type 1 18\n", "runtime.model"},
    {"a bad alias is shown where it is used", YAML_RUNTIME "  workspace: &w /a\n  effort: *w\n",
     "invalid-value 4 11\n", "runtime.effort"},
    {"a duplicate is shown on the later key", YAML_RUNTIME "  effort: low\n  effort: high\n",
     "duplicate-key 4 3\n", "runtime.effort"},
    {"an agent config should be JSON", "agent: {name: a}\n" YAML_RUNTIME, "yaml-config 1 1\n", "YAML"},
};

static void fault_is_placed(void **state) {
    const fault *row = *state;
    write_text("a.yaml", row->yaml);
    const char *report = LINT("--json", "a.yaml").out;
    assert_string_equal(DIGEST(report, "rule", "line", "column"), row->finding);
    assert_contains(DIGEST(report, "message"), row->phrase);
}

static const char *repeated(const char *part, size_t count) {
    buffer text = {.memory = scratch};
    for (size_t i = 0; i < count; i++)
        buffer_format(&text, part, i);
    return buffer_string(&text);
}

static const char *nested(size_t depth) {
    return arena_format(scratch, "%s%s", repeated("[", depth), repeated("]", depth));
}

static const char *nested_through_alias(size_t depth) {
    return arena_format(scratch, "- &a %s\n- [*a]", nested(depth - 2));
}

static const char *directives(size_t count) {
    return arena_format(scratch, "%s---\na: 1", repeated("%%TAG !t%zu! x\n", count));
}

/* The outer list, 999 lists of 1,000 nodes, and single nodes for the rest. */
static const char *nodes(size_t count) {
    return arena_format(scratch, "[&a [%s], %s%s]", repeated("1,", 999), repeated("*a,", 998),
                        repeated("1,", count - 999001));
}

static const char *mebibytes(size_t count) {
    return arena_format(scratch, "[&a '%*s', %s]", 1024 * 1024, "", repeated("*a,", count - 1));
}

typedef struct {
    const char *name;
    const char *(*build)(size_t size);
    size_t most;
} limit;

static const limit limits[] = {
    {"nesting stops at 64", nested, 64},
    {"nesting through an alias stops at 64", nested_through_alias, 64},
    {"directives stop at 64", directives, 64},
    {"expansion stops at 1,000,000 nodes", nodes, 1000000},
    {"expansion stops at 64 MiB", mebibytes, 64},
};

static void limit_is_exact(void **state) {
    const limit *row = *state;
    assert_non_null(parse_yaml(row->build(row->most))->root);
    write_text("a.yaml", row->build(row->most + 1));
    assert_string_equal(DIGEST(LINT("--json", "a.yaml").out, "rule"), "limit-exceeded\n");
}

static void both_forms_give_the_same_findings(void **state) {
    (void)state;
    for (int i = 0; i < FAULTY_DRAWS; i++) {
        const drawn_config drawn = draw_config(DRAW_FAULTY);
        write_text(arena_format(scratch, "json/%d/" JSON_FILE, i), drawn.json);
        write_text(arena_format(scratch, "yaml/%d/" YAML_FILE, i), drawn.yaml);
    }
    const char *const *members = WORDS("rule", "severity", "path", "suggestion");
    const char *from_json = findings_digest(LINT("--json", "json").out, members);
    assert_contains(from_json, "wrong-type");
    assert_lacks(from_json, "syntax");
    assert_string_equal(findings_digest(LINT("--json", "--ignore=yaml-config", "yaml").out, members),
                        from_json);
}

static void both_forms_give_the_same_turns(void **state) {
    (void)state;
    static const char *const messages[] = {"hello", "think", "extra think", "ultrathink"};
    for (int i = 0; i < SOUND_DRAWS; i++) {
        const drawn_config drawn = draw_config(DRAW_SOUND);
        const char *message = RANDOM_PICK(messages);
        write_text("a.json", drawn.json);
        write_text("a.yaml", drawn.yaml);
        const run_result from_json = MONOCFG("resolve", "--json", "--config=a.json", message);
        assert_exits(from_json, 0);
        assert_string_equal(MONOCFG("resolve", "--json", "--config=a.yaml", message).out, from_json.out);
    }
}

int main(void) {
    ADD_ROWS(yaml_reads_as, readings);
    ADD_TEST(infinities_are_numbers_that_no_key_takes);
    ADD_ROWS(fault_is_placed, faults);
    ADD_ROWS(limit_is_exact, limits);
    ADD_TEST(both_forms_give_the_same_findings);
    ADD_TEST(both_forms_give_the_same_turns);
    return run_added_tests("yaml");
}
