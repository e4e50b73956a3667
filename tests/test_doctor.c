/* What doctor shows, and which files it reads. */
#include "support/configs.h"

#include <sys/stat.h>

static const config_case TROUBLED = {
    .config = "{\n"
              "  'runtime': {\n"
              "    'model': '" GEMMA "',\n"
              "    'retry': {'backoffMs': 5}, 'compaction': {'enabled': false},\n"
              "    'fallbacks': [{'model': '" GPT_4O "'}, {'model': 'ollama:qwen3'},\n"
              "      {'model': '" GPT "', 'effort': 'HIGH'}]\n"
              "  },\n"
              "  'providers': {'ollama': {}}\n"
              "}\n",
    .dotenv = "\nMONO_AGENT_MAX_TURNS=9\n",
    .environment = WORDS("MONO_AGENT_EFFORT=low"),
};

static void json_has_settings_routes_and_findings(void **state) {
    (void)state;
    const char *report = RUN_ON(&TROUBLED, "doctor", "--json").out;
    assert_json_subset("{'ok':false,'settings':{'runtime.model':{'value':'" GEMMA
                       "','origin':'file','line':3},"
                       "'runtime.effort':{'value':'low','origin':'env','variable':'MONO_AGENT_EFFORT'},"
                       "'runtime.maxTurns':{'value':9,'origin':'dotenv','file':'.env','line':2},"
                       "'runtime.permissionMode':{'value':'default','origin':'default'},"
                       "'runtime.workspace':{'value':'.'},'runtime.compaction.enabled':{'value':false}}}",
                       report);
    assert_json_subset(
        "{'routes':[{'effort':'low','thinkingLevel':'low','runsAt':'high','attempts':2,"
        "'ladder':['minimal','high']},{'runsAt':'off','ladder':[]},{'ladder':null},{'attempts':1}]}",
        report);
    assert_json_subset("{'findings':[{'rule':'invalid-value','severity':'error','"
                       "file':'" CONFIG_FILE "','line':6,"
                       "'column':45,'path':'runtime.fallbacks[2].effort','suggestion':'high'},"
                       "{'rule':'effort-unsupported','severity':'warning','variable':'MONO_AGENT_EFFORT'}]}",
                       report);
    assert_lacks(strstr(report, "effort-unsupported"), "\"line\"");
}

static void text_tells_it_in_order(void **state) {
    (void)state;
    const char *rest = RUN_ON(&TROUBLED, "doctor").out;
    for (const char *const *part =
             WORDS("Checked for mono-agent 0.22, the default", "Runtime", GEMMA, "line 3", "low",
                   "MONO_AGENT_EFFORT", ".env:2", "retry.backoffMs", "Routes", "minimal high", "no reasoning",
                   "on or off", "invalid", "none low..xhigh", "fills in medium",
                   "warning[effort-unsupported]", "in the environment", "did you mean \"minimal\"?",
                   "error[invalid-value]", ("--> " CONFIG_FILE ":6:45"), "\n6 |       {\"model\"",
                   arena_format(scratch, "\n  | %44s^^^^^^ did you mean \"high\"?", ""),
                   "\nfailed: 1 error, 1 warning\n");
         *part; part++) {
        assert_contains(rest, *part);
        rest = strstr(rest, *part) + strlen(*part);
    }
    assert_string_equal(rest, "");
}

typedef struct {
    const char *name, *config, *option;
    int status;
    const char *verdict;
} verdict_row;

static const verdict_row verdicts[] = {
    {"no findings", NULL, "--strict", 0, "ok: no findings"},
    {"a warning", AT_EFFORT(GPT, "max"), "--", 0, "ok: 1 warning"},
    {"a warning, strictly", AT_EFFORT(GPT, "max"), "--strict", 1, "failed: 1 warning"},
    {"a note, strictly", BESIDE_RUNTIME("'context':{}"), "--strict", 0, "notes; no route"},
    {"a syntax error", "{", "--", 1, "failed: 1 error"},
    {"an invalid setting", AT_EFFORT(GPT, "bad"), "--", 1, "failed: 1 error"},
    {"an ignored error", IN_RUNTIME("'house':1"), "--ignore=unknown-key", 0, "1 silenced"},
    {"the model cannot be done without", "{}", "--ignore=missing-key", 1, "failed: 1 error"},
    {"nor excused by an ignored typo", "{'runtime':{'modle':'" GPT "'}}", "--ignore=unknown-key", 1,
     "1 silenced"},
    {"a file that is not there", BESIDE_RUNTIME("'context':{'soulPath':'gone.md'}"), "--", 1,
     "failed: 1 error"},
};

static void status_is_the_same_in_every_format(void **state) {
    const verdict_row *row = *state;
    const config_case given = {.config = row->config};
    write_text("IDENTITY.md", "You answer questions.\n");
    for (const char *const *format = WORDS("text", "json", "github", "sarif"); *format; format++) {
        const run_result run = RUN_ON(&given, "doctor", "--format", *format, row->option);
        assert_int_equal(run.status, row->status);
        assert_string_equal(run.err, "");
        if (strcmp(*format, "text") == 0)
            assert_contains(run.out, row->verdict);
        if (strcmp(*format, "json") == 0)
            assert_json_subset(row->status ? "{'ok':false}" : "{'ok':true}", run.out);
    }
}

typedef struct {
    const char *name;
    const char *const *arguments;
    const char *model; /* its setting */
} source_row;

#define DOCTOR(...) CALL("--json", "--no-env", __VA_ARGS__)
#define FROM(file) "{'file':'" file "'}"

static const source_row sources[] = {
    {"the environment alone", CALL("--json", "doctor"), "{'origin':'env'}"},
    {"a folder", DOCTOR("doctor", "./a/"), FROM("a/" CONFIG_FILE)},
    {"a file", DOCTOR("doctor", "--config", "a/other.txt"), FROM("a/other.txt")},
    {"mono-agent's spelling", DOCTOR("validate", "--consumer", "a"), FROM("a/" CONFIG_FILE)},
    {"a FIFO is passed over", DOCTOR("doctor", "fifo"), FROM("fifo/mono-agent.config.yml")},
    {".env follows the config, with --no-env too", DOCTOR("doctor", "b"), FROM("b/.env")},
    {"another .env", DOCTOR("doctor", "b", "--env-file", "other.env"), FROM("other.env")},
    {"standard input", DOCTOR("doctor", "-"), "{'value':'" SOL "'}"},
    {"standard input with a name", DOCTOR("doctor", "-", "--stdin-filename", "b/x.json"), FROM("b/.env")},
};

static void config_is_found(void **state) {
    const source_row *row = *state;
    for (const char *const *path = WORDS("a/" CONFIG_FILE, "a/mono-agent.config.yaml", "a/other.txt",
                                         "b/" CONFIG_FILE, "fifo/mono-agent.config.yml");
         *path; path++)
        write_text(*path, double_quoted(ON_MODEL(TERRA)));
    write_text("b/.env", "MONO_AGENT_MODEL=" GPT);
    write_text("other.env", "MONO_AGENT_MODEL=" GPT);
    assert_int_equal(mkfifo("fifo/" CONFIG_FILE, 0600) | mkfifo("fifo/.env", 0600), 0);
    const run_result run = run_program((run_request){row->arguments, WORDS("MONO_AGENT_MODEL=" GEMMA),
                                                     str_from(double_quoted(ON_MODEL(SOL))), NULL});
    assert_json_subset(arena_format(scratch, "{'ok':true,'settings':{'runtime.model':%s}}", row->model),
                       run.out);
}

static void no_config_points_to_init(void **state) {
    (void)state;
    const run_result run = MONOCFG("doctor");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "monocfg init");
}

static void a_route_keeps_its_number_after_an_invalid_one(void **state) {
    (void)state;
    const config_case row = {.config = "{'runtime':{'model':'opus','fallbacks':[{'model':'" SOL "'}]}}"};
    assert_contains(RUN_ON(&row, "doctor").out, "  2  " SOL);
}

static void a_url_in_place_of_a_path_keeps_its_password(void **state) {
    (void)state;
    assert_contains(MONOCFG("doctor", "https://me:hunter2@example.com/c.json").err,
                    "https://***@example.com/c.json");
}

static const config_case EXPOSED = {
    .config = IN_RUNTIME("'fallbacks':[{'model':'" GPT "'}]},'context':{'identityPath':'IDENTITY.md'},"
                         "'telegram':{'enabled':true,'allowedChatIds':['7','8']},"
                         "'webhook':{'enabled':true,'host':'0.0.0.0','port':8480,'allowNonLoopback':true},"
                         "'tools':{'disallowedTools':['Write','Edit']"),
    .dotenv = "MONO_AGENT_TELEGRAM_BOT_TOKEN=hunter2\nMONO_AGENT_WEBHOOK_API_KEY=hunter2\n",
    .no_identity = true,
};

static void exposure_is_shown(void **state) {
    (void)state;
    write_text("IDENTITY.md", "You answer questions.\n");
    assert_json_subset("{'ok':true,'release':{'version':'0.22','source':'default'},'exposure':{'channels':["
                       "{'name':'telegram','reach':'listed','allowList':['7','8']},"
                       "{'name':'webhook','reach':'key','host':'0.0.0.0','port':8480,'hasKey':true},"
                       "{'name':'tui','reach':'machine'}],"
                       "'tools':{'all':true,'denied':['Write','Edit'],'writeFiles':[]},'sandbox':null}}",
                       RUN_ON(&EXPOSED, "doctor", "--json").out);
    const char *text = RUN_ON(&EXPOSED, "doctor").out;
    for (const char *const *part =
             WORDS("only 7, 8", "port 8480, with a key", "all but Write, Edit; it can run commands\n",
                   "no sandbox", "does not enforce");
         *part; part++)
        assert_contains(text, *part);
    assert_lacks(text, "hunter2");
}

static void a_sandbox_is_described(void **state) {
    (void)state;
    const config_case row = {.config =
                                 BESIDE_RUNTIME("'agent':{},'sandbox':{'writableRoots':['out'],'network':{'"
                                                "mode':'allowlist','allowlist':['a.example']}}")};
    assert_contains(RUN_ON(&row, "doctor").out,
                    "  sandbox  reads: .\n           writes: out\n           network: a.example\n");
    assert_json_subset(
        "{'exposure':{'sandbox':{'network':'allowlist','readableRoots':['.'],'writableRoots':['out']}}}",
        RUN_ON(&row, "doctor", "--json").out);
}

static void the_verdict_says_when_no_route_has_credentials(void **state) {
    (void)state;
    write_text("IDENTITY.md", "You answer questions.\n");
    assert_contains(RUN_ON(&EXPOSED, "doctor").out, "no route has credentials");
    config_case with_key = EXPOSED;
    with_key.environment = WORDS("OPENAI_API_KEY=k");
    const char *text = RUN_ON(&with_key, "doctor").out;
    assert_lacks(text, "no route has credentials");
    assert_contains(text, "no credentials");
    assert_json_subset("{'routes':[{'lacksCredentials':true},{'lacksCredentials':false}]}",
                       RUN_ON(&with_key, "doctor", "--json").out);
}

int main(void) {
    ADD_TEST(exposure_is_shown);
    ADD_TEST(a_sandbox_is_described);
    ADD_TEST(the_verdict_says_when_no_route_has_credentials);
    ADD_TEST(a_route_keeps_its_number_after_an_invalid_one);
    ADD_TEST(a_url_in_place_of_a_path_keeps_its_password);
    ADD_TEST(json_has_settings_routes_and_findings);
    ADD_TEST(text_tells_it_in_order);
    ADD_ROWS(status_is_the_same_in_every_format, verdicts);
    ADD_ROWS(config_is_found, sources);
    ADD_TEST(no_config_points_to_init);
    return run_added_tests("doctor");
}
