/* monocfg migrate: each step byte for byte, what it refuses, and that no accident loses a setting. */
#include "config/secrets.h"
#include "fix/fixes.h"
#include "fix/survey.h"
#include "support/configs.h"
#include "support/linting.h"
#include "support/mishaps.h"

#include <errno.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DRAWS = 40 };

#define JOB_FILE "cron/a.md"
#define AT_MODEL "cloudflare-workers-ai:@cf/openai/gpt-oss-20b"
#define PREFIX "MONO_AGENT_"
#define CONTEXT "'context': {'identityPath': 'IDENTITY.md'}"
#define AGENT(runtime, sections) "{" CONTEXT ", 'runtime': {'model': '" TERRA "'" runtime "}" sections "}"
#define RUNTIME(members) AGENT(", " members, "")
#define SECTION(members) AGENT("", ", " members)
#define PLAIN AGENT("", "")
#define MODEL(name) "{" CONTEXT ", 'runtime': {'model': '" name "'}}"
#define SEARCH(members) SECTION("'tools': {'web': {'search': {" members "}}}")
#define INLINE_JOB(members) SECTION("'cron': {'jobs': [{'id': 'a', 'expression': '0 9 * * *', " members "}]}")
#define SUBAGENT(members)                                                                                    \
    SECTION("'subagents': {'definitions': [{'name': 'a', 'description': 'b', 'prompt': 'c', " members "}]}")
#define JOB(keys, body) "---\nexpression: 0 9 * * *\n" keys "---\n" body
#define MEMORY(members) SECTION("'memory': {'mode': 'journal', 'path': 'm', " members "}")

/* In a config, ' stands for ". A text that is NULL afterwards is one that must not change. */
typedef struct {
    const char *name;
    const char *steps; /* each one's name and grade, leaving out the optional ones that every agent has */
    const char *config, *config_after;
    const char *env, *env_after;
    const char *job, *job_after;
    const char *target; /* NULL for the newest */
} migration_case;

// clang-format off
static const migration_case cases[] = {
    {"nothing to do", "", .config = PLAIN},
    {"keys that went by 0.15", "removed-key automatic, removed-key automatic, removed-key automatic",
     AGENT(", 'reasoningSummary': 'auto'", ", 'live': {'a': 1}, 'console': {}"), .config_after = PLAIN},
    {"a removed key that holds a secret", "removed-key consent",
     SECTION("'console': {'token': 'a'}"), .config_after = PLAIN},
    {"a channel that is now a plugin", "channel-plugin by-hand", .config = SECTION("'whatsapp': {}")},
    {"Slack's mentions", "slack-mentions optional",
     .config = SECTION("'slack': {'botUserIds': ['U1'], 'mentionTextAliases': ['b']}")},
    {"the execution mode", "execution-mode automatic, execution-mode automatic", RUNTIME("'executionMode': 'sdk'"),
     PLAIN, PREFIX "ROUTE_SAFETY=a # why\nB=1\n", "# why\nB=1\n", .target = "0.22"},
    {"a vendor's CLI", "execution-mode consent", RUNTIME("'executionMode': 'cli'"), .config_after = PLAIN},
    {"old fallbacks take the effort of .env", "core-variable automatic, fallback-models automatic",
     RUNTIME("'effort': 'high', 'fallbackModels': ['" SOL "']"),
     RUNTIME("'effort': 'low', 'fallbacks': [{'model': '" SOL "', 'effort': 'low'}]"),
     PREFIX "EFFORT=low\n", .env_after = ""},
    {"old fallbacks in a variable", "fallback-models automatic, pi-prefix automatic", RUNTIME("'effort': 'low'"),
     NULL, PREFIX "FALLBACK_MODELS=pi:" SOL ",\n",
     PREFIX "FALLBACKS_JSON='[{\"model\": \"" SOL "\", \"effort\": \"low\"}]'\n", .target = "0.23"},
    {"old fallbacks in a variable that moves", "fallback-models automatic, core-variable automatic", PLAIN,
     RUNTIME("'fallbacks': [{'model': '" SOL "'}]"), PREFIX "FALLBACK_MODELS=" SOL, .env_after = ""},
    {"an old fallback with an @ is no secret", "fallback-models automatic", RUNTIME("'fallbackModels': ['" AT_MODEL "']"),
     RUNTIME("'fallbacks': [{'model': '" AT_MODEL "'}]"), .target = "0.22"},
    {"old fallbacks beside new ones", "fallback-models by-hand",
     .config = RUNTIME("'fallbackModels': [], 'fallbacks': []")},
    {"a prefix that only wrapped", "model-prefix automatic", MODEL("vercel:" TERRA), .config_after = MODEL(TERRA)},
    {"a prefix with another login", "model-prefix consent", MODEL("codex:gpt-5.6-terra"), .config_after = MODEL(TERRA)},
    {"a model with no successor", "model-prefix by-hand", .config = MODEL("sonnet")},
    {"the memory's model, only with Pi", "",
     .config = SECTION("'memory': {'llm': {'provider': 'ollama', 'model': 'pi:a:b'}}")},
    {"models of jobs", "pi-prefix automatic, pi-prefix automatic", PLAIN, NULL,
     PREFIX "CRON_MODEL='pi:" SOL "'\n", PREFIX "CRON_MODEL='" SOL "'\n",
     JOB("model: \"pi:" SOL "\"\n", "Go."), .job_after = JOB("model: \"" SOL "\"\n", "Go.")},
    {"the old search endpoint", "search-endpoint optional",
     .config = SEARCH("'backend': 'searxng', 'endpoint': 'http://localhost:1'")},
    {"the retired skill", "retired-skill optional", PLAIN,
     .env = PREFIX "SELECTED_SKILLS=a,mono-agent-configure", .target = "0.22"},
    {"typed values move over the file's",
     "core-variable automatic, core-variable automatic, core-variable automatic",
     RUNTIME("'maxTurns': 1"),
     AGENT(", 'maxTurns': 5, 'compaction': {'enabled': false}", ", 'tools': {'disallowedTools': ['Bash', 'Exec']}"),
     "A=1\r\n" PREFIX "MAX_TURNS=2\r\nexport " PREFIX "MAX_TURNS=\"5\"\r\n" PREFIX "COMPACTION_ENABLED=false\r\n"
     PREFIX "DISALLOWED_TOOLS=Bash, Exec,\r\n" PREFIX "EFFORT=\r\n" PREFIX "TUI_PORT=1",
     .env_after = "A=1\r\n" PREFIX "EFFORT=\r\n" PREFIX "TUI_PORT=1"},
    {"a byte order mark goes with its line", "core-variable automatic", PLAIN, RUNTIME("'effort': 'low'"),
     "\xEF\xBB\xBF" PREFIX "EFFORT=low\nKEY=a\n", .env_after = "KEY=a\n"},
    {"a line that another swallows", "core-variable by-hand", PLAIN, .env = "A= \n" PREFIX "EFFORT=low\nKEY=a\n"},
    {"variables stay before 0.24", "", PLAIN, .env = PREFIX "EFFORT=low\n", .target = "0.23"},
    {"an invalid variable", "core-variable by-hand, core-variable by-hand", PLAIN,
     .env = PREFIX "EFFORT=lots\n" PREFIX "MAX_TURNS=101\n"},
    {"a bad model leaves the config's alone", "core-variable by-hand, core-variable by-hand", PLAIN,
     .env = PREFIX "MODEL=terra\n" PREFIX "FALLBACKS_JSON=[{\"modle\":\"" SOL "\"}]\n"},
    {"a model with an old prefix moves", "core-variable automatic, model-prefix automatic", PLAIN, MODEL(SOL),
     PREFIX "MODEL=vercel:" SOL "\n", .env_after = ""},
    {"a memory model of Ollama's moves", "core-variable automatic", MEMORY("'llm': {'provider': 'ollama'}"),
     MEMORY("'llm': {'provider': 'ollama', 'model': 'llama3'}"), PREFIX "MEMORY_LLM_MODEL=llama3\n", .env_after = ""},
    {"a variable with credentials", "core-variable by-hand", PLAIN,
     .env = PREFIX "WEB_SEARCH_OLLAMA_BASE_URL=http://me:pw@localhost\n"},
    {"the providers' variable keeps Pi's settings", "core-variable automatic",
     SECTION("'providers': {'lmstudio': {}, 'piAuthPath': 'a'}"),
     SECTION("'providers': {'piAuthPath': 'a', 'ollama': {'enabled': true}}"),
     PREFIX "PROVIDERS_JSON='{\"ollama\":\n{\"enabled\":true}}'\n", .env_after = ""},
    {"a key inside JSON", "core-variable by-hand", PLAIN,
     .env = PREFIX "PROVIDERS_JSON={\"ollama\": {\"apiKey\": \"a\"}}\n"},
    {"a key inside a prompt", "core-variable by-hand", PLAIN,
     .env = PREFIX "SUBAGENTS_JSON={\"definitions\": [{\"name\": \"a\", \"prompt\": \"Use sk-a.\"}]}\n"},
    {"one local provider", "local-provider automatic", PLAIN,
     SECTION("'providers': {'lab': {'type': 'lmstudio', 'baseUrl': 'http://localhost:1', "
             "'apiKeyEnv': '" PREFIX "LOCAL_PROVIDER_API_KEY'}}"),
     PREFIX "LOCAL_PROVIDER_ID=lab\n" PREFIX "LOCAL_PROVIDER_API_KEY=a\n" PREFIX "LOCAL_PROVIDER_TYPE=lmstudio\n"
     PREFIX "LOCAL_PROVIDER_BASE_URL=http://localhost:1\n", .env_after = PREFIX "LOCAL_PROVIDER_API_KEY=a\n"},
    {"a local provider that the config has too", "local-provider automatic",
     SECTION("'providers': {'ollama': {'baseUrl': 'http://localhost:1', 'enabled': false}}"),
     SECTION("'providers': {'ollama': {'type': 'ollama', 'baseUrl': 'http://localhost:1', 'enabled': true}}"),
     PREFIX "LOCAL_PROVIDER_ENABLED=true\n", .env_after = ""},
    {"a list of local providers", "local-provider automatic", PLAIN,
     SECTION("'providers': {'local': [{'id': 'a', 'type': 'ollama'}]}"),
     PREFIX "LOCAL_PROVIDERS_JSON=[{\"id\":\"a\",\"type\":\"ollama\"}]\n", .env_after = ""},
    {"a secret is named, and stays", "secret-variable automatic", MEMORY("'embeddings': {'provider': 'openai'}"),
     MEMORY("'embeddings': {'provider': 'openai', 'apiKeyEnv': '" PREFIX "MEMORY_EMBEDDINGS_API_KEY'}"),
     .env = PREFIX "MEMORY_EMBEDDINGS_API_KEY=a\n"},
    {"a secret for a memory that the agent lacks", "", PLAIN, .env = PREFIX "MEMORY_EMBEDDINGS_API_KEY=a\n"},
    {"the default mode", "permission-mode automatic", RUNTIME("'permissionMode': 'default'"), .config_after = PLAIN},
    {"another mode", "permission-mode consent", PLAIN, NULL, PREFIX "PERMISSION_MODE=plan\n", .env_after = ""},
    {"a mode that would uncover another", "permission-mode by-hand",
     RUNTIME("'permissionMode': 'plan', 'permissionMode': 'default'"), .target = "0.24"},
    {"the search backend auto", "search-backend automatic", SEARCH("'backend': 'auto', 'ollama': {}"),
     .config_after = SEARCH("'backend': ['ollama', 'codex', 'keyless'], 'ollama': {}")},
    {"auto in a variable", "search-backend automatic", SEARCH("'searxng': {'endpoint': 'http://localhost:1'}"), NULL,
     PREFIX "WEB_SEARCH_BACKEND=auto", PREFIX "WEB_SEARCH_BACKEND=searxng,codex,keyless", .target = "0.23"},
    {"auto in a variable that moves", "search-backend automatic, core-variable automatic", PLAIN,
     SEARCH("'backend': ['codex', 'keyless']"), PREFIX "WEB_SEARCH_BACKEND=auto", .env_after = ""},
    {"a backend that no release has", "core-variable by-hand", PLAIN, .env = PREFIX "WEB_SEARCH_BACKEND=codex,bing"},
    {"AgentManage is not listed twice", "agent-send automatic",
     SECTION("'tools': {'disallowedTools': ['AgentSend', 'AgentManage']}"),
     .config_after = SECTION("'tools': {'disallowedTools': ['AgentManage']}")},
    {"a subagent's deny list may be emptied", "monitors automatic", SUBAGENT("'disallowedTools': ['Monitor']"),
     .config_after = SUBAGENT("'disallowedTools': []")},
    {"AgentSend stays denied", "agent-send automatic", SECTION("'tools': {'disallowedTools': ['Bash, AgentSend']}"),
     .config_after = SECTION("'tools': {'disallowedTools': ['Bash, AgentManage']}")},
    {"a subagent loses AgentSend", "agent-send automatic", SUBAGENT("'allowedTools': ['AgentSend', 'Read']"),
     .config_after = SUBAGENT("'allowedTools': ['Read']")},
    {"a subagent's list is not emptied", "agent-send by-hand", .config = SUBAGENT("'allowedTools': ['AgentSend']")},
    {"AgentSend in a prompt", "agent-send by-hand", PLAIN, .job = JOB("", "Use AgentSend.")},
    {"monitors that are off", "monitors automatic, monitors automatic",
     SECTION("'monitors': {}, 'tools': {'allowedTools': ['Read', 'Monitor', 'MonitorStop']}"),
     .config_after = SECTION("'tools': {'allowedTools': ['Read']}")},
    {"monitors that are on", "monitors consent", SECTION("'monitors': {'enabled': true}"), .config_after = PLAIN},
    {"an allow list in a variable is not emptied", "monitors by-hand", PLAIN,
     .env = PREFIX "ALLOWED_TOOLS=Monitor\n", .target = "0.23"},
    {"no exporters", "exporters automatic", SECTION("'observability': {'exporters': []}"), .config_after = PLAIN},
    {"an exporter", "exporters consent", SECTION("'observability': {'exporters': [{'type': 'phoenix'}]}"),
     .config_after = PLAIN},
    {"an empty Supermemory", "supermemory automatic", SECTION("'memory': {'supermemory': {}, 'path': 'm'}"),
     .config_after = SECTION("'memory': {'path': 'm'}")},
    {"Supermemory in use", "supermemory by-hand, supermemory by-hand", SECTION("'memory': {'backend': 'supermemory'}"),
     .env = PREFIX "MEMORY_SUPERMEMORY_API_KEY=a\n"},
    {"Supermemory's section is one step", "supermemory by-hand",
     .config = SECTION("'memory': {'supermemory': {'baseUrl': 'http://localhost:1', 'container': 'a'}}")},
    {"a keyword in a prompt", "keyword-effort consent, keyword-effort consent",
     INLINE_JOB("'prompt': 'Ultrathink.'"), INLINE_JOB("'prompt': 'Ultrathink.', 'effort': 'max'"),
     .job = "---\r\nid: b\r\nexpression: 0 9 * * *\r\n---\r\nThink.",
     .job_after = "---\r\nid: b\r\nexpression: 0 9 * * *\r\neffort: high\r\n---\r\nThink."},
    {"a keyword over a job's own effort", "keyword-effort consent", PLAIN, .job = JOB("effort: low\n", "Think."),
     .job_after = JOB("effort: high\n", "Think.")},
    {"a keyword that raised nothing", "", RUNTIME("'effort': 'max'"), .job = JOB("", "Think.")},
    {"duplicate keys", "duplicate-key automatic, duplicate-key automatic",
     RUNTIME("'effort': 'low', 'effort': 'max', 'effort': 'high'"), .config_after = RUNTIME("'effort': 'high'")},
    {"the sessions' folder", "sessions-root automatic", SECTION("'providers': {'piNative': {'piSessionsRoot': 's'}}"),
     .config_after = AGENT(", 'session': {'root': 's'}", ", 'providers': {'piNative': {}}")},
    {"two folders for sessions", "sessions-root by-hand",
     .config = AGENT(", 'session': {'root': 't'}", ", 'providers': {'piNative': {'piSessionsRoot': 's'}}")},
    {"a plugin's package", "plugin-package automatic",
     SECTION("'channels': {'plugins': [{'package': '@mono-agent/a2a-adapter'}]}"),
     .config_after = SECTION("'channels': {'plugins': [{'package': '@mono-agent/channel-a2a'}]}")},
    {"Azure", "azure automatic, azure automatic",
     AGENT(", 'fallbacks': [{'model': 'azure-openai-responses:gpt-5'}]", ", 'providers': {'azure-openai-responses': {}}"),
     .config_after = AGENT(", 'fallbacks': [{'model': 'azure:gpt-5'}]", ", 'providers': {'azure': {}}")},
    {"the schema's address", "schema-address optional",
     .config = SECTION("'$schema': 'https://example.com/packages/agent-app/schema.json'")},
    {"the operator's key", "operator-key consent, operator-key optional", SECTION("'tui': {'apiKey': 'a'}"), SECTION("'tui': {}"),
     .env = PREFIX "TUI_API_KEY=b\n"},
    {"the operator's key on an open port", "operator-key by-hand", SECTION("'tui': {'apiKey': 'a'}"),
     .env = PREFIX "TUI_ALLOW_NON_LOOPBACK=true\n"},
    {"a model that is gone", "missing-model by-hand", .config = MODEL("openai-codex:gpt-5.4")},
};
// clang-format on

static void lay_out(const char *config, const char *env, const char *job) {
    write_text("IDENTITY.md", "You help.\n");
    write_text(JSON_FILE, double_quoted(config));
    if (env)
        write_text(".env", env);
    if (job)
        write_text(JOB_FILE, job);
}

static const char *text_or_nothing(const char *path) {
    return access(path, F_OK) == 0 ? read_text(path).data : "";
}

static const char *const WRITTEN_FILES[] = {JSON_FILE, JOB_FILE, ".env", ".monocfg.yaml"};

static const char *all_files(void) {
    buffer all = {.memory = scratch};
    for (size_t i = 0; i < COUNT(WRITTEN_FILES); i++)
        buffer_format(&all, "== %s\n%s\n", WRITTEN_FILES[i], text_or_nothing(WRITTEN_FILES[i]));
    return buffer_string(&all);
}

static const char *steps_of(const char *report) {
    buffer list = {.memory = scratch};
    FOR_EACH_CHILD (each, node_member(json_tree(report), "steps"))
        if (node_member(each, "file") || node_member(each, "variable"))
            buffer_format(&list, "%s%s %s", list.length ? ", " : "", node_member(each, "step")->text.data,
                          node_member(each, "grade")->text.data);
    return buffer_string(&list);
}

static void assert_file(const char *path, const char *before, const char *after) {
    if (before)
        assert_string_equal(read_text(path).data, after ? after : before);
}

static void case_migrates(void **state) {
    const migration_case *row = *state;
    const char *to = arena_format(scratch, "--to=%s", row->target ? row->target : "latest");
    lay_out(row->config, row->env, row->job);
    const char *before = all_files();
    const run_result preview = MONOCFG("migrate", to, "--accept", "--json");
    assert_in_range(preview.status, 0, 1);
    assert_string_equal(steps_of(preview.out), row->steps);
    assert_string_equal(all_files(), before);
    if (strstr(row->steps, "automatic") || strstr(row->steps, "consent"))
        assert_exits(preview, 1);
    if (strstr(row->steps, "consent")) {
        assert_exits(MONOCFG("migrate", to, "--write"), 1);
        assert_file(JSON_FILE, double_quoted(row->config), NULL);
    }

    const run_result written = MONOCFG("migrate", to, "--write", "--accept");
    assert_file(JSON_FILE, double_quoted(row->config),
                row->config_after ? double_quoted(row->config_after) : NULL);
    assert_file(".env", row->env, row->env_after);
    assert_file(JOB_FILE, row->job, row->job_after);
    assert_exits(written, strstr(row->steps, "by-hand") || MONOCFG("lint").status);
    const char *after = all_files();
    assert_exits(MONOCFG("migrate", to, "--write", "--accept"), written.status);
    assert_string_equal(all_files(), after);
}

static void the_layout_is_kept(void **state) {
    (void)state;
    lay_out("{\r\n\t'runtime': {\r\n\t\t'model': '" TERRA "'\r\n\t},\r\n\t" CONTEXT "\r\n}\r\n",
            PREFIX "SESSION_MODE=continuous\n", NULL);
    assert_exits(MONOCFG("migrate", "--to=0.24", "--write"), 0);
    assert_string_equal(
        read_text(JSON_FILE).data,
        double_quoted("{\r\n\t'runtime': {\r\n\t\t'model': '" TERRA "',\r\n\t\t'session': {\r\n"
                      "\t\t\t'mode': 'continuous'\r\n\t\t}\r\n\t},\r\n\t" CONTEXT "\r\n}\r\n"));
}

static void a_deleted_line_takes_no_other_with_it(void **state) {
    (void)state;
    lay_out("{\r\n  'live': {},\r\n\r\n\t'runtime': {'model': '" TERRA "'},\r\n" CONTEXT "}", NULL, NULL);
    assert_contains(MONOCFG("migrate", "--to=0.24", "--write").out, "@@ -2,1 +1,0 @@");
    assert_string_equal(read_text(JSON_FILE).data,
                        double_quoted("{\r\n\r\n\t'runtime': {'model': '" TERRA "'},\r\n" CONTEXT "}"));
}

static const char *changes_of(const char *target) {
    const run_result preview = MONOCFG("migrate", "--to", target, "--accept", "--json");
    return json_of_node(scratch, node_member(json_tree(preview.out), "changes"));
}

static void the_changes_are_only_those_of_behaviour(void **state) {
    (void)state;
    lay_out("{" CONTEXT ", 'runtime': {'model': 'codex:gpt-5.6-terra', 'fallbackModels': ['" SOL "']}}", NULL,
            NULL);
    assert_string_equal(changes_of("0.22"), "[]");
    lay_out(MODEL("openai-codex:gpt-5.4"), PREFIX "DISALLOWED_TOOLS=Bash\n" PREFIX "PI_SESSIONS_ROOT=s\n",
            NULL);
    write_text(".env.production", PREFIX "DISALLOWED_TOOLS=Exec\n");
    const char *changes = changes_of("0.27");
    assert_contains(changes, "tools.disallowedTools");
    assert_lacks(changes, "\"release\"");
    assert_lacks(changes, "session.root");
    assert_lacks(changes, "findings.unknown-model");
    assert_lacks(changes, "findings.ignored-variable");
}

static void a_blank_config_takes_the_variables(void **state) {
    (void)state;
    lay_out("\n", PREFIX "MODEL=" TERRA "\n", NULL);
    MONOCFG("migrate", "--to=0.24", "--write");
    assert_string_equal(read_text(JSON_FILE).data,
                        "{\n  \"runtime\": {\n    \"model\": \"" TERRA "\"\n  }\n}\n");
}

static void yaml_keeps_its_comments(void **state) {
    (void)state;
    write_text(YAML_FILE,
               "tools:\n  allowedTools:\n  - Read # safe\n  - Monitor\n  disallowedTools:\n  - Bash\n"
               "runtime:\n  model: " TERRA " # main\n# the end\n"
               "providers:\n  piNative:\n    piSessionsRoot: s");
    write_text(".env", PREFIX "DISALLOWED_TOOLS=Exec\n" PREFIX "SANDBOX_MODE=off\n");
    MONOCFG("migrate", "--to=0.27", "--write");
    assert_string_equal(read_text(YAML_FILE).data,
                        "tools:\n  allowedTools:\n  - Read # safe\n  disallowedTools: [\"Exec\"]\n"
                        "runtime:\n  model: " TERRA " # main\n  session:\n    root: \"s\"\n# the end\n"
                        "providers:\n  piNative:\n    {}\nsandbox:\n  mode: \"off\"\n");
}

static void the_release_is_recorded(void **state) {
    (void)state;
    static const char *const texts[][2] = {
        {"# ours\nrules: {}", "# ours\nrules: {}\nrelease: \"0.27\"\n"},
        {"release: 0.22 # old\n", "release: \"0.27\" # old\n"},
        {"release: 0.27.1\n", "release: 0.27.1\n"},
        {"# nothing yet\n", "# nothing yet\nrelease: \"0.27\"\n"},
    };
    lay_out(PLAIN, NULL, NULL);
    assert_exits(MONOCFG("migrate", "--to=0.27"), 0);
    assert_exits(MONOCFG("migrate", "--to=0.27", "--write"), 0);
    assert_string_equal(read_text(".monocfg.yaml").data, "release: \"0.27\"\n");
    for (size_t i = 0; i < COUNT(texts); i++) {
        write_text(".monocfg.yaml", texts[i][0]);
        assert_exits(MONOCFG("migrate", "--to=0.27", "--write"), 0);
        assert_string_equal(read_text(".monocfg.yaml").data, texts[i][1]);
    }
}

static void variables_from_elsewhere_are_for_the_user(void **state) {
    (void)state;
    lay_out(RUNTIME("'maxTurns': 3"), PREFIX "EFFORT=low\n", NULL);
    write_text(".env.production", PREFIX "EFFORT=high\n" PREFIX "MAX_TURNS=3\n");
    write_text(".env.example", PREFIX "NAME=a\n");
    const run_result result = run_program(
        (run_request){.arguments = CALL("migrate", "--to=0.27", "--write"),
                      .environment = WORDS(PREFIX "SANDBOX_MODE=native", PREFIX "LOCAL_PROVIDER_ID=a")});
    assert_exits(result, 1);
    assert_contains(result.out, "It has another value in .env.production");
    assert_contains(result.out, ".env.production:1: Move " PREFIX "EFFORT");
    assert_contains(result.out, "the environment: Move " PREFIX "SANDBOX_MODE");
    assert_contains(result.out, "4 steps to make by hand");
    assert_string_equal(read_text(".env").data, PREFIX "EFFORT=low\n");
}

static void a_step_is_placed_in_the_file_as_it_stands(void **state) {
    (void)state;
    lay_out(AGENT("", ",\n'live': {},\n'a2a': {}"), NULL, NULL);
    assert_contains(MONOCFG("migrate", "--to=0.27").out, JSON_FILE ":3: Install");
    assert_contains(MONOCFG("migrate", "--to=0.27", "--write").out, JSON_FILE ":2: Install");
}

static void bad_requests_are_refused(void **state) {
    (void)state;
    assert_contains(MONOCFG("migrate", "--to=0.27").err, "there is no " JSON_FILE);
    lay_out(RUNTIME("'session': {'root': 's'}, 'permissionMode': 'default'"), NULL, NULL);
    const char *before = all_files();
    const run_result back = MONOCFG("migrate", "--to=0.25", "--write");
    assert_exits(back, 2);
    assert_contains(back.err, "runtime.session.root");
    assert_string_equal(all_files(), before);
    assert_contains(MONOCFG("migrate").err, "needs --to");
    assert_contains(MONOCFG("migrate", "--to=0.9").err, "--to cannot be");
    lay_out("{,}", NULL, NULL);
    assert_contains(MONOCFG("migrate", "--to=0.27").err, JSON_FILE ":1:2: Expected a key");
}

static void the_co_process_gives_the_same_preview(void **state) {
    (void)state;
    lay_out(RUNTIME("'permissionMode': 'plan'"), PREFIX "EFFORT=low\n", NULL);
    const run_result answer = run_program((run_request){
        .arguments = CALL("resolve", "--batch"), .input = STR("{\"op\":\"migrate\",\"to\":\"0.27\"}\n")});
    assert_string_equal(steps_of(answer.out), "core-variable automatic, permission-mode consent");
    assert_string_equal(json_of_node(scratch, json_tree(answer.out)),
                        json_of_node(scratch, json_tree(MONOCFG("migrate", "--to=0.27", "--json").out)));
}

/* No release has these changes yet, so the table is asked directly. */
static const char *after_history_step(const char *config, step_grade grade) {
    document *parsed = document_parse(scratch, JSON_FILE, str_from(double_quoted(config)), FORMAT_JSON);
    secrets_hide(scratch, parsed, &CONFIG_KEYS);
    const release_id next = (release_id)(RELEASE_0_27 + 1);
    survey look = {.memory = scratch, .target = next, .from = next, .config = parsed};
    steps_find(&look);
    const step *last = &look.steps.items[look.steps.count - 1];
    assert_int_equal(last->grade, grade);
    return round_apply(scratch, &(round_edits){.edits = last->edits},
                       &(fixed_text){.text = parsed->source->text})
        .text.data;
}

static void the_history_tools_become_one(void **state) {
    (void)state;
    assert_contains(after_history_step("{'tools': {'allowedTools': ['run_history', 'Read', 'SessionHistory', "
                                       "'ConversationHistory']}}",
                                       GRADE_AUTOMATIC),
                    "[\"Read\", \"History\"]");
    assert_contains(after_history_step("{'tools': {'disallowedTools': ['RunHistory']}}", GRADE_CONSENT),
                    "[\"History\"]");
    assert_string_equal(after_history_step("{'tools': {'history': {}}}", GRADE_AUTOMATIC), "{\"tools\": {}}");
}

/* Accidents */

#define WRITE_ALL CALL("migrate", "--to=0.27", "--write", "--accept")

static void lay_out_every_kind_of_file(void) {
    lay_out(RUNTIME("'fallbackModels': ['" SOL "']"),
            PREFIX "EFFORT=low\n" PREFIX "DISALLOWED_TOOLS=Bash,AgentSend\n" PREFIX
                   "PI_SESSIONS_ROOT=s\nOTHER=1\n",
            JOB("", "Think."));
    unlink(".monocfg.yaml");
}

/* The files have different sizes, so the size of a write tells which file it is for. */
static void a_second_run_finishes_after(int error) {
    lay_out_every_kind_of_file();
    assert_exits(run_program((run_request){.arguments = WRITE_ALL}), 0);
    const char *finished = all_files();
    uint32_t sizes[COUNT(WRITTEN_FILES)];
    for (size_t i = 0; i < COUNT(sizes); i++)
        sizes[i] = (uint32_t)read_text(WRITTEN_FILES[i]).length;
    for (size_t i = 0; i < COUNT(sizes); i++) {
        lay_out_every_kind_of_file();
        const char *untouched = text_or_nothing(WRITTEN_FILES[i]);
        const run_result stopped = run_with_mishap(WRITE_ALL, (mishap){CALL_WRITE, error, .size = sizes[i]});
        assert_exits(stopped, error ? 2 : 128 + SIGSYS);
        assert_string_equal(text_or_nothing(WRITTEN_FILES[i]), untouched);
        assert_contains(all_files(), "Bash");
        if (error) {
            assert_contains(stopped.err,
                            arena_format(scratch, "cannot write %s: No space", WRITTEN_FILES[i]));
            assert_false(has_temporary_file());
        }
        assert_exits(run_program((run_request){.arguments = WRITE_ALL}), 0);
        assert_string_equal(all_files(), finished);
    }
}

static void a_full_disk_loses_nothing(void **state) {
    (void)state;
    a_second_run_finishes_after(ENOSPC);
}

static void a_kill_between_two_writes_loses_nothing(void **state) {
    (void)state;
    a_second_run_finishes_after(0);
}

/* Random agents. Each setting is left out, or stands in the config, in .env, or in both with two values. */

typedef struct {
    const char *section, *key, *variable;
    const char *json[3], *text[3]; /* the same three values, for the config and for .env */
} drawn_setting;

// clang-format off
static const drawn_setting DRAWN[] = {
    {"runtime", "effort", "EFFORT", {"'low'", "'high'", "'max'"}, {"low", "high", "max"}},
    {"runtime", "fallbacks", "FALLBACKS_JSON",
     {"[]", "[{'model': 'pi:" SOL "'}]", "[{'model': 'openai-codex:gpt-5.4', 'effort': 'low'}]"},
     {"[]", "'[{\"model\": \"" SOL "\", \"effort\": \"high\"}]'", "[{\"model\":\"pi:" GPT_4O "\"}]"}},
    {"runtime", "permissionMode", "PERMISSION_MODE", {"'default'", "'plan'", "'default'"}, {"default", "plan", ""}},
    {"tools", "allowedTools", "ALLOWED_TOOLS", {"['*']", "['Read', 'Monitor']", "['Bash', 'Write']"},
     {"*", "Read,Grep", "\"Write, Bash\""}},
    {"tools", "disallowedTools", "DISALLOWED_TOOLS", {"[]", "['Edit']", "['AgentSend', 'Exec']"},
     {"Glob", "Edit,Exec # risky", "AgentSend"}},
    {"sandbox", "mode", "SANDBOX_MODE", {"'native'", "'off'", "'native'"}, {"native", "off", "native"}},
    {"sandbox", "writableRoots", "SANDBOX_WRITABLE_ROOTS", {"['.']", "['cron']", "['.', 'cron']"}, {".", "cron", ".,cron"}},
};
// clang-format on

static void draw_agent(void) {
    buffer config = {.memory = scratch}, env = {.memory = scratch};
    const char *gap = RANDOM_PICK(((const char *const[]){" ", "\n    ", "\r\n\t"}));
    buffer_format(&config, "{" CONTEXT ",%s'runtime': {'model': '%s" TERRA "'", gap,
                  random_below(2) ? "pi:" : "");
    const char *open = "runtime";
    for (const drawn_setting *each = DRAWN; each < DRAWN + COUNT(DRAWN); each++) {
        if (random_below(2))
            buffer_format(&env, PREFIX "%s=%s\n", each->variable, RANDOM_PICK(each->text));
        if (random_below(2))
            continue;
        if (strcmp(open, each->section) == 0)
            buffer_puts(&config, ",");
        else
            buffer_format(&config, "},%s'%s': {", gap, open = each->section);
        buffer_format(&config, "%s'%s': %s", gap, each->key, RANDOM_PICK(each->json));
    }
    buffer_puts(&config, "}}");
    lay_out(buffer_string(&config), buffer_string(&env), JOB("", "Go."));
    unlink(".monocfg.yaml");
}

/* Asked of the co-process, which knows nothing of migration. The tools are those that no release renames. */
static const char *behaviour(const char *version) {
    buffer requests = {.memory = scratch}, seen = {.memory = scratch};
    buffer_puts(&requests, "{}\n");
    for (const char *const *called = WORDS("Read", "Glob", "Write", "Edit", "Bash", "Exec"); *called;
         called++)
        buffer_format(&requests, "{'op':'permit','tool':'%s','path':'cron/new.txt'}\n", *called);
    for (const char *const *path = WORDS("mode", "writableRoots"); *path; path++)
        buffer_format(&requests, "{'op':'get','path':'sandbox.%s'}\n", *path);
    buffer_puts(&requests, "{'op':'get','path':'sandbox.writableRoots[0]'}\n");
    const run_result answers =
        run_program((run_request){.arguments = CALL("resolve", "--batch", "--release", version),
                                  .input = str_from(double_quoted(buffer_string(&requests)))});
    assert_exits(answers, 0);
    for (str rest = str_trim(str_from(answers.out)), line; str_split(&rest, '\n', &line);) {
        const node *answer = json_tree(arena_copy(scratch, line).data);
        for (const char *const *name = WORDS("routes", "decision", "value"); *name; name++)
            if (node_member(answer, *name))
                buffer_format(&seen, "%s\n", json_of_node(scratch, node_member(answer, *name)));
    }
    return buffer_string(&seen);
}

static void random_agents_keep_their_behaviour(void **state) {
    (void)state;
    size_t compared = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
        draw_agent();
        const char *target = RELEASES[RELEASE_0_23 + random_below(RELEASE_COUNT - 1)].name;
        const char *before = behaviour("0.22");
        const run_result first = MONOCFG("migrate", "--to", target, "--write", "--accept", "--json");
        assert_in_range(first.status, 0, 1);
        const char *steps = steps_of(first.out), *files = all_files();
        const bool passes = MONOCFG("lint").status == 0;
        assert_int_equal(first.status == 0, passes && !strstr(steps, "by-hand"));
        assert_true(passes || strstr(DIGEST(first.out, "severity"), "error"));
        if (passes && !strstr(steps, "permission-mode consent") && !strstr(steps, "missing-model")) {
            assert_string_equal(behaviour(target), before);
            compared++;
        }
        assert_exits(MONOCFG("migrate", "--to", target, "--write", "--accept"), first.status);
        assert_string_equal(all_files(), files);
    }
    assert_true(compared > DRAWS / 3);
}

int main(void) {
    ADD_ROWS(case_migrates, cases);
    ADD_TEST(the_layout_is_kept);
    ADD_TEST(a_deleted_line_takes_no_other_with_it);
    ADD_TEST(the_changes_are_only_those_of_behaviour);
    ADD_TEST(a_blank_config_takes_the_variables);
    ADD_TEST(yaml_keeps_its_comments);
    ADD_TEST(the_release_is_recorded);
    ADD_TEST(variables_from_elsewhere_are_for_the_user);
    ADD_TEST(a_step_is_placed_in_the_file_as_it_stands);
    ADD_TEST(bad_requests_are_refused);
    ADD_TEST(the_co_process_gives_the_same_preview);
    ADD_TEST(the_history_tools_become_one);
    ADD_TEST(a_full_disk_loses_nothing);
    ADD_TEST(a_kill_between_two_writes_loses_nothing);
    ADD_TEST(random_agents_keep_their_behaviour);
    return run_added_tests("migrate");
}
