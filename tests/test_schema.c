/* monocfg schema, judged by python3-jsonschema. Python starts slowly, so each test runs it once. */
#include "ops/node_json.h"
#include "support/drawn_config.h"
#include "support/linting.h"

#include <glob.h>
#include <unistd.h>

#define PYTHON "/usr/bin/python3"

enum { NO_VALIDATOR = 77, DRAWS = 40 };

/* A line for each of the JSON texts, with the paths that the schema rejects. */
static str rejections(string_list configs) {
    const run_result schema = MONOCFG("schema");
    assert_exits(schema, 0);
    write_text("schema.json", schema.out);
    string_list words = {0};
    for (const char *const *word = WORDS(PYTHON, (SOURCE_FOLDER "/tests/schema_errors.py"), "schema.json");
         *word; word++)
        LIST_PUSH(scratch, &words, *word);
    for (size_t i = 0; i < configs.count; i++) {
        const char *path = arena_format(scratch, "%zu.json", i);
        write_text(path, configs.items[i]);
        LIST_PUSH(scratch, &words, path);
    }
    LIST_PUSH(scratch, &words, NULL);
    const run_result result = run_program((run_request){.arguments = words.items});
    if (access(PYTHON, X_OK) != 0 || result.status == NO_VALIDATOR)
        skip();
    assert_exits(result, 0);
    return str_from(result.out);
}

static const char *as_json(const char *path) {
    buffer text = {.memory = scratch};
    const document *parsed = document_parse(scratch, path, read_text(path), document_format_of(path));
    node_write_json(&(json_writer){.out = &text}, NULL, parsed->root, NULL);
    return buffer_string(&text);
}

static void the_examples_and_random_sound_configs_are_accepted(void **state) {
    (void)state;
    string_list configs = {0};
    glob_t found;
    assert_int_equal(glob(SOURCE_FOLDER "/examples/*/mono-agent.config.*", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        LIST_PUSH(scratch, &configs, as_json(found.gl_pathv[i]));
    globfree(&found);
    for (int i = 0; i < DRAWS; i++)
        LIST_PUSH(scratch, &configs, draw_config(DRAW_SOUND).json);
    buffer blank_lines = {.memory = scratch};
    buffer_repeat(&blank_lines, '\n', configs.count);
    assert_string_equal(rejections(configs).data, buffer_string(&blank_lines));
}

static const struct {
    const char *config, *rejected;
} judgements[] = {
    {"{'$schema':'./schema.json'}", ""},
    {"{'runtime':{'maxTurns':' 12 ','effort':' ','session':{'isolateProactive':'true'}}}", ""},
    {"{'runtime':{'model':{'model':'openai:gpt-5.5','context1M':true},'session':{'root':1}}}", ""},
    {"{'runtim':{}}", "/"},
    {"{'runtime':{'efort':'low'}}", "/runtime"},
    {"{'runtime':{'fallbacks':[{'model':'a:b','atempts':1}]}}", "/runtime/fallbacks/0"},
    {"{'providers':{'lab':{'baseURL':'http://localhost'}}}", "/providers/lab"},
    {"{'runtime':{'executionMode':'sdk'}}", "/runtime"},
    {"{'runtime':{'effort':'HIGH'}}", "/runtime/effort"},
    {"{'runtime':{'model':'opus'}}", "/runtime/model"},
    {"{'runtime':{'maxTurns':101}}", "/runtime/maxTurns"},
    {"{'runtime':{'maxTurns':'12.0'}}", "/runtime/maxTurns"},
    {"{'runtime':{'fallbacks':[{'effort':'low'}]}}", "/runtime/fallbacks/0"},
    {"{'runtime':{'fallbacks':[{'model':'a:b','attempts':'2'}]}}", "/runtime/fallbacks/0/attempts"},
    {"{'tools':{'allowedTools':'Read'}}", "/tools/allowedTools"},
};

static void mistakes_are_rejected_where_they_stand(void **state) {
    (void)state;
    string_list configs = {0};
    for (size_t i = 0; i < COUNT(judgements); i++)
        LIST_PUSH(scratch, &configs, double_quoted(judgements[i].config));
    str rest = rejections(configs), line;
    for (size_t i = 0; i < COUNT(judgements); i++) {
        assert_true(str_split(&rest, '\n', &line));
        if (!str_is(line, judgements[i].rejected))
            fail_msg("%s was rejected at \"%.*s\"", judgements[i].config, (int)line.length, line.data);
    }
}

static void editors_get_the_defaults(void **state) {
    (void)state;
    assert_json_subset("{'properties':{'runtime':{'properties':{'maxTurns':{'default':0},"
                       "'permissionMode':{'default':'default','anyOf':[{'type':'string'},{}]}}},"
                       "'tools':{'properties':{'allowedTools':{'default':['*']}}}}}",
                       MONOCFG("schema").out);
}

int main(void) {
    ADD_TEST(the_examples_and_random_sound_configs_are_accepted);
    ADD_TEST(mistakes_are_rejected_where_they_stand);
    ADD_TEST(editors_get_the_defaults);
    return run_added_tests("schema");
}
