/* A marker is planted wherever a user might keep a secret, something is broken on the same line, and no
 * output of any command may show it. */
#include "support/configs.h"

#include <unistd.h>

#define MARKER "zqhush"
/* A plain word is only elided. These are masked even where a finding is about them. */
static const char *const CREDENTIALS[] = {
    "sk-" MARKER,
    "ghp_" MARKER,
    "A7" MARKER "9Xk2Lm4Qp8Zt",
    "https://me:" MARKER "@example.com/",
    "https://example.com/a?k=" MARKER,
    "me:" MARKER "@example.com",
    "example.com/hook?" MARKER,
    "Bearer " MARKER,
    "lowDB_PASS=" MARKER,
};

enum { DRAWS_FOR_EACH = 3 };

/* In a text, ~ stands for the marker, @@ for a credential, and ^ for what is broken. */
typedef struct {
    const char *name, *file, *text;
    const char *const *faults; /* one of them is drawn */
} hiding_place;

#define JSON_FAULTS                                                                                          \
    WORDS("'agent':1", "'Agent':{}", "'x':1,'x':2", "'live':{}", "'concurrency':{'max_pending_runs':1}",     \
          "'monitors':{}", "'a':1,", "'a':b", "'$schema':'a'")
#define CONFIG_WITH(members) "{'runtime':{'model':'" TERRA "'},'context':{'identityPath':'I.md'}," members "}"
#define IN_CONFIG(members) CONFIG_FILE, CONFIG_WITH(members ",^"), JSON_FAULTS
#define AS_RUNTIME(members) CONFIG_FILE, "{'runtime':{" members "},^}", JSON_FAULTS
#define IN_YAML(line)                                                                                        \
    "mono-agent.config.yaml", "runtime:\n  model: " TERRA "\n" line "\n",                                    \
        WORDS("Agent: {}", "agent: 1", "live: 1", "a: 1, a: 2", "a: *b", "a: ]")
#define IN_DOTENV(line)                                                                                      \
    ".env", line "\n",                                                                                       \
        WORDS("MONO_AGENT_EFFORT=lots", "MONO_AGENT_EFORT=low", "MONO_AGENT_MAX_TURNS=1",                    \
              "MONO_AGENT_MODEL=a", "MONO_AGENT_EFFORT low", "MONO_AGENT_ROUTE_SAFETY=a",                    \
              "MONO_AGENT_DISALLOWED_TOOLS=Bash", "MONO_AGENT_WORKSPACE=w", "MONO_AGENT_MODEL=" TERRA)
#define IN_JOB(keys, body)                                                                                   \
    "cron/a.md", "---\nexpression: 0 9 * * *\n" keys "\n---\n" body "\n",                                    \
        WORDS("effort: lots", "Model: a", "model: pi:" SOL, "nonsense", "enabled: maybe", "timezone: Mars")
#define IN_MCP(server)                                                                                       \
    "mcp.json", "{'mcpServers':{'a':{" server ",^}}}",                                                       \
        WORDS("'type':'pigeon'", "'args':1", "'x':1,'x':2", "'a':b", "'comand':'a'", "'cwd':'.'")
#define IN_OWN_FILE(file, text) file, text "\n", WORDS("bogus: 1", "a: 1, a: 2", "a: *b", "rules: 1", "a: ]")

// NOLINTBEGIN(bugprone-suspicious-missing-comma): the macros join strings on purpose.
// clang-format off
static const hiding_place places[] = {
    {"a secret key", IN_CONFIG("'slack':{'botToken':'~'}")},
    {"a key as a model's id", AS_RUNTIME("'model':'openai:sk-Zq81LmT0p5~W4n9XbV27c'")},
    {"a key as a setting", AS_RUNTIME("'model':'" TERRA "','session':{'rolloverTimezone':'sk-Zq81LmT0p5~W4n9XbV27c'}")},
    {"a secret of the wrong type", IN_CONFIG("'tui':{'apiKey':['~']}")},
    {"a mistyped secret key", IN_CONFIG("'tui':{'apikye':'~'}")},
    {"an unknown key", IN_CONFIG("'run':['login','~']")},
    {"a key that lost to a duplicate", IN_CONFIG("'tui':{'apiKey':'~','apiKey':''}")},
    {"a header", IN_CONFIG("'observability':{'exporters':[{'type':'phoenix','headers':{'x':'~'}}]}")},
    {"a plugin's settings", IN_CONFIG("'channels':{'plugins':[{'package':'a','config':{'login':'~'}}]}")},
    {"a prompt", IN_CONFIG("'cron':{'enabled':true,'jobs':[{'id':'a','expression':'x','prompt':'Think, use ~'}]}")},
    {"a subagent's prompt", IN_CONFIG("'subagents':{'definitions':[{'name':'a','description':'b','prompt':'~'}]}")},
    {"a password in an address", IN_CONFIG("'providers':{'ollama':{'baseUrl':'http://me:~@localhost'}}")},
    {"a query in an address", IN_CONFIG("'tools':{'web':{'search':{'endpoint':'http://localhost/?k=~'}}}")},
    {"a key in place of a provider", IN_CONFIG("'providers':{'openai':'@@'}")},
    {"a key in place of its variable", IN_CONFIG("'providers':{'lmstudio':{'apiKeyEnv':'@@'}}")},
    {"a key in place of a name", IN_CONFIG("'@@':1")},
    {"a key in place of a tool", IN_CONFIG("'tools':{'disallowedTools':['@@']}")},
    {"a key in place of a file", IN_CONFIG("'tools':{'mcpConfigPath':'@@'}")},
    {"a key in place of a schedule", IN_CONFIG("'cron':{'enabled':true,'prompt':'a','expression':'@@'}")},
    {"a key in place of an effort", AS_RUNTIME("'model':'" TERRA "','effort':'@@'")},
    {"a key in place of a number", AS_RUNTIME("'model':'" TERRA "','maxTurns':'@@'")},
    {"a key in place of a model", AS_RUNTIME("'model':'sk-~'")},
    {"a comment in YAML", IN_YAML("tools: {^} # it was ~")},
    {"a plain string in YAML", IN_YAML("tools: {login: ~, ^}")},
    {"an anchor in YAML", IN_YAML("tui: {port: &a ~, apiKey: *a, ^}")},
    {"a comment on a block in YAML", IN_YAML("  effort: >- # ~\n    lots\ntui: {^}")},
    {"a comment in .env", IN_DOTENV("^ # ~")},
    {"a line glued onto another", IN_DOTENV("^DB_PASS=~")},
    {"a line that an open quote swallows", IN_DOTENV("MONO_AGENT_NAME=\"a\nOTHER=~\"\n^")},
    {"another program's variable", IN_DOTENV("\xEF\xBB\xBFOTHER=~\n^")},
    {"a mistyped secret variable", IN_DOTENV("MONO_AGENT_TUI_APIKEY=~\n^")},
    {"a secret variable with a colon", IN_DOTENV("MONO_AGENT_TUI_API_KEY: ~==\n^")},
    {"a secret core variable", IN_DOTENV("MONO_AGENT_MEMORY_EMBEDDINGS_API_KEY=~\n^")},
    {"a local provider's key", IN_DOTENV("MONO_AGENT_LOCAL_PROVIDER_API_KEY=~\n^")},
    {"JSON in a variable", IN_DOTENV("MONO_AGENT_PROVIDERS_JSON={\"lab\":{\"apiKey\":\"~\"}}\n^")},
    {"a prompt in a variable",
     IN_DOTENV("MONO_AGENT_SUBAGENTS_JSON={\"definitions\":[{\"name\":\"a\",\"description\":\"b\",\"prompt\":\"~\"}]}\n^")},
    {"a key in an ordinary variable", IN_DOTENV("MONO_AGENT_SOUL_PATH=@@\n^")},
    {"a job's body", IN_JOB("^", "Think, then AgentSend ~.")},
    {"an unknown key of a job", IN_JOB("login: ~\n^", "Go.")},
    {"a stray line of a job", IN_JOB("Log in with ~: now\n^", "Go.")},
    {"a key in place of a job's effort", IN_JOB("^\neffort: @@", "Go.")},
    {"an MCP server's variables", IN_MCP("'command':'no-such-program','env':{'DB':'~'}")},
    {"an MCP server's arguments", IN_MCP("'command':'sh','args':['--token','~']")},
    {"an MCP server's headers", IN_MCP("'url':'https://example.com/','headers':{'X-Id':'~'}")},
    {"an MCP server's address", IN_MCP("'url':'https://me:~@example.com/?k=~'")},
    {"Pi's credentials", "auth.json", "{'openai-codex':{'type':'oauth','access':'~',^}}",
     WORDS("'expires':1", "'expires':'~'", "'a':b", "'type':'~'")},
    {"the identity", "I.md", "Log in with ~ ^", WORDS("and AgentSend.", "\xFF")},
    {"the settings", IN_OWN_FILE(".monocfg.yaml", "{note: ~, ^} # ~")},
    {"a test's message", IN_OWN_FILE("a.test.yaml", "cases: [{name: a, message: ~, expect: {effort: max}, ^}] # ~")},
    {"a failing test's message", "a.test.yaml", "cases: [{name: a, message: use ~, expect: {effort: ^}}]",
     WORDS("max", "low")},
    {"the baseline", IN_OWN_FILE("accepted.yaml", "findings: [{rule: syntax, file: a, reason: ~, ^}] # ~")},
};
// clang-format on
// NOLINTEND(bugprone-suspicious-missing-comma)

static const char *const *const COMMANDS[] = {
    CALL("doctor"),
    CALL("doctor", "--json", "--release=0.27"),
    CALL("doctor", "--format=sarif"),
    CALL("lint", "--env"),
    CALL("lint", "--env", "--format=github", "--release=0.27"),
    CALL("lint", "--format=gitlab"),
    CALL("lint", "--format=junit"),
    CALL("lint", "--diff", "--release=0.27"),
    CALL("lint", "--baseline=accepted.yaml"),
    CALL("resolve"),
    CALL("resolve", "--batch"),
    CALL("permit", "Read", "--path=I.md"),
    CALL("test", "a.test.yaml"),
    CALL("test", "a.test.yaml", "--json"),
    CALL("jobs"),
    CALL("jobs", "--json"),
    CALL("diff", "clean", "."),
    CALL("diff", ".", "clean", "--json"),
    CALL("migrate", "--to=0.27", "--accept"),
    CALL("migrate", "--to=0.23", "--json"),
    CALL("launch", "codex", "--config=."),
    CALL("launch", "claude", "--config=.", "--flags=--model sonnet", "--json"),
    CALL("hook"),
};

#define REQUESTS                                                                                             \
    "{'op':'doctor'}\n{'op':'jobs'}\n{'op':'route','model':'lmstudio:a'}\n{'op':'route','model':'ollama:a'}" \
    "\n"
#define HOOK_CALL "{'hook_event_name':'PreToolUse','tool_name':'Read','tool_input':{'file_path':'/I.md'}}"

static run_result run_command(const char *const *arguments) {
    const bool is_hook = strcmp(arguments[1], "hook") == 0;
    return run_program(
        (run_request){.arguments = is_hook ? CALL("hook", "claude", "--config", scratch_folder()) : arguments,
                      .input = str_from(double_quoted(is_hook ? HOOK_CALL : REQUESTS))});
}

static const char *filled_in(const hiding_place *row) {
    size_t faults = 0;
    while (row->faults[faults])
        faults++;
    buffer text = {.memory = scratch};
    for (const char *at = row->text; *at; at++) {
        if (*at == '^')
            buffer_puts(&text, row->faults[random_below(faults)]);
        else if (at[0] == '@' && at[1] == '@' && at++)
            buffer_puts(&text, RANDOM_PICK(CREDENTIALS));
        else
            buffer_putc(&text, *at);
    }
    buffer planted = {.memory = scratch};
    for (str rest = buffer_view(&text), part; str_split(&rest, '~', &part);)
        buffer_format(&planted, "%.*s%s", (int)part.length, part.data, rest.data ? MARKER : "");
    return strstr(row->file, ".json") ? double_quoted(buffer_string(&planted)) : buffer_string(&planted);
}

static void lay_out_agent(const char *folder) {
    static const char *const files[][2] = {
        {CONFIG_FILE, CONFIG_WITH("'tools':{'mcpConfigPath':'mcp.json'},"
                                  "'providers':{'piAuthPath':'auth.json'}")},
        {"I.md", "You help."},
        {"mcp.json", "{'mcpServers':{}}"},
        {"cron/a.md", "---\nexpression: 0 9 * * *\n---\nGo.\n"},
        {"a.test.yaml", "cases: [{name: a, expect: {source: provider-default}}]"},
        {"accepted.yaml", "findings: []"},
    };
    for (size_t i = 0; i < COUNT(files); i++)
        write_text(arena_format(scratch, "%s/%s", folder, files[i][0]), double_quoted(files[i][1]));
}

static void marker_is_never_printed(void **state) {
    const hiding_place *row = *state;
    /* Every test starts from the same seed, so each skips ahead to draws of its own. */
    for (const hiding_place *before = places; before < row; before++)
        random_below(2);
    lay_out_agent(".");
    lay_out_agent("clean");
    if (strstr(row->file, "config.yaml"))
        unlink(CONFIG_FILE);
    for (int draw = 0; draw < DRAWS_FOR_EACH; draw++) {
        const char *text = filled_in(row);
        assert_contains(text, MARKER);
        write_text(row->file, text);
        for (size_t i = 0; i < COUNT(COMMANDS); i++) {
            const run_result result = run_command(COMMANDS[i]);
            const char *printed =
                arena_format(scratch, "monocfg %s:\n%s%s", COMMANDS[i][1], result.out, result.err);
            assert_in_range(result.status, 0, 3);
            assert_lacks(printed, MARKER);
        }
    }
}

/* A command line that is merely refused would print no secret either. */
static void every_command_runs_on_the_clean_agent(void **state) {
    (void)state;
    lay_out_agent(".");
    lay_out_agent("clean");
    for (size_t i = 0; i < COUNT(COMMANDS); i++) {
        const run_result result = run_command(COMMANDS[i]);
        if (result.status > 1)
            fail_msg("monocfg %s: %s", COMMANDS[i][1], result.err);
    }
}

int main(void) {
    ADD_TEST(every_command_runs_on_the_clean_agent);
    ADD_ROWS(marker_is_never_printed, places);
    return run_added_tests("leaks");
}
