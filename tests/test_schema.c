/* monocfg schema, judged by python3-jsonschema. Python starts slowly, so each test runs it once. */
#include "ops/node_json.h"
#include "support/drawn_config.h"
#include "support/linting.h"

#include <glob.h>
#include <unistd.h>

#define PYTHON "/usr/bin/python3"

enum { NO_VALIDATOR = 77, DRAWS = 40 };

/* A line for each of the JSON texts, with the paths that the schema rejects. */
static str rejections(const char *release_name, string_list configs) {
    const run_result schema = MONOCFG("schema", "--release", release_name);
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
    assert_string_equal(rejections("0.22", configs).data, buffer_string(&blank_lines));
}

typedef struct {
    const char *config, *rejected;
} judgement;

static const judgement ON_OLDEST[] = {
    {"{'$schema':'./schema.json'}", ""},
    {"{'runtime':{'maxTurns':' 12 ','effort':' ','session':{'isolateProactive':'true'}}}", ""},
    {"{'runtime':{'model':{'model':'openai:gpt-5.5','context1M':true},'session':{'root':'s'}}}",
     "/runtime/model /runtime/session"},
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

static const judgement ON_NEWEST[] = {
    {"{'runtime':{'model':{'model':'openai:gpt-5.5','context1M':true},'session':{'root':'s'}}}", ""},
    {"{'runtime':{'model':'acme:not-offered','workspace':7},'tools':{'allowedTools':['NotOffered']}}", ""},
    {"{'runtime':{'model':'a:b','compaction':{'maxInputTokens':0,'triggerRatio':'0.5'}}}", ""},
    {"{'tools':{'web':{'search':{'backend':['parallel','ollama']},'fetch':{'provider':'local, parallel'}}}}",
     ""},
    {"{'artifacts':{'replyFiles':{'maxStorageBytes':'unlimited'}},'tools':{'allowedTools':'Read,Grep'}}", ""},
    {"{'observability':{'exporters':[]},'monitors':{'any':1},'tui':{'apiKey':'k'}}", ""},
    {"{'runtime':{'effort':'low'}}", "/runtime"},
    {"{'runtime':{'model':'a:b','permissionMode':'plan'}}", "/runtime"},
    {"{'runtime':{'model':'a:b','compaction':{'maxInputTokens':1}}}", "/runtime/compaction/maxInputTokens"},
    {"{'tools':{'web':{'search':{'backend':'auto'}}}}", "/tools/web/search/backend"},
    {"{'tools':{'web':{'search':{'backend':['codex','codex']}}}}", "/tools/web/search/backend"},
    {"{'artifacts':{'replyFiles':{'maxStorageBytes':'lots'}}}", "/artifacts/replyFiles/maxStorageBytes"},
    {"{'observability':{'exporters':[{}]}}", "/observability/exporters"},
};

static void assert_judged(const char *release_name, const judgement *rows, size_t count) {
    string_list configs = {0};
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(scratch, &configs, double_quoted(rows[i].config));
    str rest = rejections(release_name, configs), line;
    for (size_t i = 0; i < count; i++) {
        assert_true(str_split(&rest, '\n', &line));
        if (!str_is(line, rows[i].rejected))
            fail_msg("%s was rejected at \"%.*s\"", rows[i].config, (int)line.length, line.data);
    }
}

static void mistakes_are_rejected_where_they_stand(void **state) {
    (void)state;
    assert_judged("0.22", ON_OLDEST, COUNT(ON_OLDEST));
    assert_judged("latest", ON_NEWEST, COUNT(ON_NEWEST));
}

static void editors_get_sentences_and_the_releases_own_completions(void **state) {
    (void)state;
    const char *oldest = MONOCFG("schema").out, *newest = MONOCFG("schema", "--release", "latest").out;
    assert_contains(oldest, "0 sets no limit. MONO_AGENT_MAX_TURNS overrides it.");
    assert_lacks(newest, "MONO_AGENT_MAX_TURNS");
    static const char *const dropped[] = {"\"openai-codex:gpt-5.5\"", "\"AgentSend\""};
    static const char *const added[] = {"\"anthropic:claude-opus-5-5\"", "\"AgentManage\""};
    for (size_t i = 0; i < COUNT(dropped); i++) {
        assert_contains(oldest, dropped[i]);
        assert_lacks(newest, dropped[i]);
        assert_lacks(oldest, added[i]);
        assert_contains(newest, added[i]);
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
    ADD_TEST(editors_get_sentences_and_the_releases_own_completions);
    ADD_TEST(editors_get_the_defaults);
    return run_added_tests("schema");
}
