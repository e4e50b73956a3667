/* `launch --config`: what the arguments carry, and what is said about the rest. `make test-vendors` shows
 * that the real programs obey these arguments. */
#include "launch/arguments.h"
#include "support/support.h"

#include <unistd.h>

#define CLAUDE_MODEL "'model':'anthropic:claude-opus-4-8'"
#define BYPASS CLAUDE_MODEL ",'permissionMode':'bypassPermissions'"
#define SERVERS                                                                                              \
    "{'mcpServers':{'plain':{'command':'srv','args':['a'],'cwd':'sub'},"                                     \
    "'web':{'type':'http','url':'http://localhost/m'},"                                                      \
    "'keyed':{'command':'srv','env':{'K':'TOPSECRET'}},"                                                     \
    "'flagged':{'command':'srv','args':['--token','TOPSECRET']}}}"
#define MCP "'tools':{'mcpConfigPath':'mcp.json'"

typedef struct {
    const char *name;
    const char *command; /* after `launch --config .` */
    const char *blocks;  /* of the config, beside `runtime` */
    const char *runtime; /* its members, beside the workspace `ws` */
    /* Parts of the text output, with standard error after it. @ is the agent's folder, and ' stands for ". */
    const char *const *has, *const *lacks;
    const char *refused; /* a part of the error; a row with a key here succeeds with --lossy */
    bool beyond_lossy;
} config_row;

static const config_row CLAUDE_ROWS[] = {
    {"the defaults", "claude",
     .has = WORDS("cd @/ws && claude --permission-mode default --model claude-opus-4-8 ",
                  "--append-system-prompt-file @/me.md", "'Read(.env*)','Read(!.env.example)'",
                  "'Read(/@/.env)'", "'Edit(//**/mono-agent.config.json)'", "'Edit(/@/ws/**/.git)'",
                  "'ask':['Bash','Monitor','Agent','WebFetch','Read(.env*)','Read(!.env.example)'",
                  "'Edit(/@/me.md)'", "'Edit(/@/ws/**/CLAUDE.md)'"),
     .lacks = WORDS("'sandbox'", "--tools", "--disallowedTools", "'hooks'", "not carried")},
    {"a prompt that reads like a subcommand", "claude -- -p update", "'tools':{'disallowedTools':['Bash']}",
     .has = WORDS("--disallowedTools Bash")},
    {"an approved tool is not asked about", "claude -- --allowedTools Read,Bash(ls)",
     .has = WORDS("'ask':['Monitor'")},
    {"denied tools", "claude -- --disallowedTools Skill --disallowed-tools=X",
     "'tools':{'disallowedTools':['bash','Edit','--help','mcp__a__*']}",
     .has = WORDS("4-8 --disallowedTools Skill X Edit NotebookEdit Bash Monitor 'mcp__a__*' --append"),
     .lacks = WORDS("--help")},
    {"a tool that is partly denied", "claude", "'tools':{'disallowedTools':['Bash(rm *)']}", BYPASS,
     .has = WORDS("Bash(rm *)", "'ask':['Bash','Read(")},
    {"a secret among the tools", "claude", "'tools':{'disallowedTools':['BashDB_PASS=TOPSECRET']}",
     .refused = "tools.disallowedTools"},
    {"a secret among the patterns", "claude", "'sandbox':{'denyWrite':['aDB_PASS=TOPSECRET']}",
     .refused = "credential", .beyond_lossy = true},
    {"a secret for a path", "claude", "'tools':{'mcpConfigPath':'DB_PASS=TOPSECRET'}",
     .has = WORDS("not carried: tools.mcpConfigPath")},
    {"allowed tools", "claude", "'tools':{'allowedTools':['Read','Grep','Skill']}",
     .has = WORDS("--tools Read,Grep,Skill,TaskCreate", "mcp__*")},
    {"the caller's tools only narrow", "claude -- --tools Read,Bash",
     "'tools':{'allowedTools':['Read','Grep']}", .has = WORDS("--tools Read --"), .lacks = WORDS("Bash")},
    {"whole MCP servers", "claude", MCP ",'allowedTools':['mcp__plain__*']}",
     .has = WORDS("--strict-mcp-config", "whatever its cwd says", "mcp__web__*", "--mcp-config @/mcp.json",
                  "'Read(/@/mcp.json)'"),
     .lacks = WORDS("mcp__plain")},
    {"an MCP file that cannot be read", "claude",
     "'tools':{'mcpConfigPath':'no.json','allowedTools':['mcp__a__*']}", .refused = "tools.allowedTools"},
    {"one MCP tool", "claude", MCP ",'allowedTools':['mcp__plain__get']}", .refused = "tools.allowedTools"},
    {"one MCP tool, with the hook", "claude --hook", MCP ",'allowedTools':['mcp__plain__get']}",
     .has = WORDS("PreToolUse")},
    {"roots", "claude", "'sandbox':{'writableRoots':['.','../out'],'readableRoots':['../docs']}",
     .has = WORDS("--add-dir @/out", "'allow':['Read(/@/docs/**)']", "'Edit(//**/.env*)'",
                  "'Edit(/@/out/**/.claude)'")},
    {"a workspace that is only read", "claude", "'sandbox':{'writableRoots':['../out']}",
     .has = WORDS("'Edit(/@/ws/**)'")},
    {"a part of the workspace", "claude", "'sandbox':{'writableRoots':['out']}",
     .refused = "sandbox.writableRoots"},
    {"patterns", "claude", "'sandbox':{'denyWrite':['keys/**','a[1]/**.pem','secrets']}",
     .has = WORDS("'Edit(/@/ws/keys/**)'",
                  "'Edit(/@/ws/a\\\\[1\\\\]/*.pem)','Edit(/@/ws/a\\\\[1\\\\]/*/**/*.pem)'",
                  "'Edit(/@/ws/**/secrets)','Edit(/@/ws/secrets)'", "only the fixed paths"),
     .lacks = WORDS("not carried")},
    {"a sandbox", "claude", "'sandbox':{'mode':'native'}",
     .has = WORDS("'enabled':true,'failIfUnavailable':true,'allowUnsandboxedCommands':false",
                  "'allowedDomains':[]", "--disallowedTools WebFetch WebSearch"),
     .lacks = WORDS("not carried")},
    {"an allowlist", "claude", "'sandbox':{'network':{'mode':'allowlist','allowlist':['a.example']}}",
     .has = WORDS("'allowedDomains':['a.example']")},
    {"no sandbox", "claude", "'sandbox':{'mode':'off'}", .has = WORDS("mono-agent.config.json"),
     .lacks = WORDS("'sandbox'")},
    {"bypass leaves the default roots", "claude", NULL, BYPASS,
     .has = WORDS("not carried: sandbox.writableRoots")},
    {"written roots in bypass bring the hook", "claude", "'sandbox':{'mode':'native'}", BYPASS,
     .has = WORDS("/monocfg hook claude --config @/", "The hook is installed"),
     .lacks = WORDS("not carried")},
    {"a lossy launch does without it", "claude --lossy", "'sandbox':{'mode':'native'}", BYPASS,
     .has = WORDS("not carried: sandbox.writableRoots"), .lacks = WORDS("PreToolUse")},
    {"written roots in bypass, where no hook runs", "claude -- --bare", "'sandbox':{'mode':'native'}", BYPASS,
     .refused = "sandbox.writableRoots"},
    {"the hook", "claude --hook --no-env --release 0.22", "'sandbox':{'mode':'native'}", BYPASS,
     .has = WORDS(
         "/monocfg hook claude --config @/mono-agent.config.json --env-file @/.env --release=0.22 --no-env "
         "--skips-secrets || exit 2",
         "'disableAllHooks':false")},
    {"a hook that would not run", "claude --hook -- --bare", .refused = "--bare", .beyond_lossy = true},
    {"the caller's settings",
     "claude -- --settings "
     "{'n':[1.5,null],'permissions':{'deny':['X']},'sandbox':{'enabled':false,'b':true}}",
     "'sandbox':{'mode':'native'}",
     .has = WORDS(",'X'],'ask'", "'enabled':true", "'b':true},'n':[1.5,null]}"),
     .lacks = WORDS("'enabled':false")},
    {"a file of settings", "claude -- --settings plain.json",
     .has = WORDS("'theme':'dark','env':{'A':'1','B':'true'}"), .lacks = WORDS("plain.json")},
    {"a file with a secret", "claude -- --settings mcp.json", .refused = "may hold a secret",
     .beyond_lossy = true},
    {"a file with text in env", "claude -- --settings env.json", .refused = "may hold a secret",
     .beyond_lossy = true},
    {"settings that are not JSON", "claude -- --settings {", .refused = "not a JSON object",
     .beyond_lossy = true},
    {"turns", "claude -- -p", NULL, CLAUDE_MODEL ",'maxTurns':9", .has = WORDS("--max-turns 9")},
    {"turns need print mode", "claude", NULL, CLAUDE_MODEL ",'maxTurns':9",
     .has = WORDS("not carried: runtime.maxTurns"), .lacks = WORDS("--max-turns")},
    {"the caller's turns", "claude -- -p --max-turns=2", NULL, CLAUDE_MODEL ",'maxTurns':9",
     .has = WORDS("--max-turns=2"), .lacks = WORDS("--max-turns 9")},
    {"fallbacks", "claude", NULL,
     CLAUDE_MODEL ",'effort':'ultra','fallbacks':[{'model':'openai:gpt-5.4'},{'model':'anthropic:claude-"
                  "sonnet-5','effort':'low'},{'model':'anthropic:claude-opus-5'}]",
     .has = WORDS("--effort max --fallback-model claude-sonnet-5,claude-opus-5", "runtime.fallbacks[0]:",
                  "runtime.fallbacks[1].effort:", "runtime.fallbacks[2].effort:", "run as low")},
    {"no route", "claude", NULL, "'model':'openai:gpt-5.4'",
     .has = WORDS("--model sonnet", "no route on anthropic")},
    {"a bad config", "claude", NULL, "'model':7", .refused = "runtime.model", .beyond_lossy = true},
};

#define CODEX_MODEL "'model':'openai-codex:gpt-5.5','effort':'max'"
#define EDITS CODEX_MODEL ",'permissionMode':'acceptEdits'"

static const config_row OTHER_ROWS[] = {
    {"Codex: the defaults", "codex -- exec", NULL, CODEX_MODEL ",'maxTurns':9",
     .has = WORDS("effort=xhigh", "model_instructions_file='@/me.md'", "not carried: runtime.maxTurns",
                  "not carried: sandbox.denyWrite"),
     .lacks = WORDS("sandbox_workspace")},
    {"Codex: roots and network", "codex", "'sandbox':{'writableRoots':['.','../out']}", EDITS,
     .has = WORDS("writable_roots=['@/out']", "exclude_slash_tmp=true", "network_access=false",
                  "web_search='disabled'")},
    {"Codex: an open network", "codex", "'sandbox':{'network':{'mode':'all'}}", EDITS,
     .has = WORDS("network_access=true"), .lacks = WORDS("web_search")},
    {"Codex: MCP servers", "codex", MCP "}", EDITS,
     .has =
         WORDS("mcp_servers.plain={command='srv',args=['a'],cwd='sub'}",
               "mcp_servers.web={url='http://localhost/m'}", "'keyed' is left out", "'flagged' is left out")},
    {"Codex: a denied tool", "codex", "'tools':{'disallowedTools':['Edit']}", EDITS,
     .refused = "tools.disallowedTools"},
    {"Codex: allowed tools", "codex", "'tools':{'allowedTools':['Read']}", EDITS,
     .refused = "tools.allowedTools"},
    {"Codex: patterns", "codex", "'sandbox':{'denyWrite':['keys/**']}", EDITS,
     .refused = "sandbox.denyWrite"},
    {"Codex: readable roots", "codex", "'sandbox':{'readableRoots':['.']}", EDITS,
     .refused = "sandbox.readableRoots"},
    {"Codex: a workspace that is only read", "codex", "'sandbox':{'writableRoots':['../out']}", EDITS,
     .refused = "sandbox.writableRoots"},
    {"Codex: localhost", "codex", "'sandbox':{'network':{'mode':'localhost'}}", EDITS,
     .refused = "sandbox.network"},
    {"Codex: bypass", "codex -- --yolo", "'sandbox':{'mode':'native'}", CODEX_MODEL,
     .refused = "sandbox.mode"},
    {"Codex: bypass loses each list", "codex -- --yolo", "'sandbox':{'denyWrite':['keys/**']}", CODEX_MODEL,
     .has = WORDS("sandbox.mode"), .refused = "sandbox.denyWrite"},
    {"Codex: a flag that opens the network", "codex --flags -csandbox_workspace_write.network_access=true",
     "'sandbox':{'mode':'native'}", EDITS, .refused = "sandbox"},
    {"Codex: auto", "codex -- --approve-for-me", "'sandbox':{'mode':'native'}", CODEX_MODEL,
     .refused = "sandbox.mode"},
    {"Codex: no hook", "codex --hook", .refused = "only with claude", .beyond_lossy = true},
    {"another program", "gemini", .has = WORDS("cd @/ws && gemini\n", "not carried: context.identityPath")},
    {"another program, and a restriction", "gemini", "'tools':{'disallowedTools':['Edit']}",
     .refused = "tools.disallowedTools"},
};

static void write_agent(const config_row *row) {
    make_folder("ws");
    write_text(".env", "ANTHROPIC_API_KEY=TOPSECRET\n");
    write_text("mcp.json", double_quoted(SERVERS));
    write_text("plain.json", double_quoted("{'theme':'dark','env':{'A':'1','B':'true'}}"));
    write_text("env.json", double_quoted("{'env':{'A':'1','B':'TOPSECRET'}}"));
    write_text("mono-agent.config.json",
               double_quoted(arena_format(
                   scratch, "{'runtime':{'workspace':'ws',%s},'context':{'identityPath':'me.md'}%s%s}",
                   row->runtime ? row->runtime : CLAUDE_MODEL, row->blocks ? "," : "",
                   row->blocks ? row->blocks : "")));
}

static run_result run_launch(const char *options, const char *command) {
    const string_list words = words_split(
        scratch, double_quoted(arena_format(scratch, "monocfg launch --config . %s %s", options, command)));
    words.items[0] = PROGRAM;
    return run_program((run_request){.arguments = words.items});
}

/* With the agent's folder as @, and every quote as '. */
static const char *shortened(const char *text) {
    const str folder = str_from(scratch_folder());
    buffer out = {.memory = scratch};
    for (str rest = str_from(text); rest.length;) {
        const bool at_folder = str_starts(rest, folder);
        const char next = (char)(rest.data[0] == '"' ? '\'' : rest.data[0]);
        buffer_putc(&out, (char)(at_folder ? '@' : next));
        rest = str_after(rest, at_folder ? folder.length : 1);
    }
    return buffer_string(&out);
}

static void carries(void **state) {
    const config_row *row = *state;
    write_agent(row);
    const run_result got = run_launch("", row->command);
    const char *output = shortened(arena_format(scratch, "%s%s", got.out, got.err));
    assert_lacks(output, "TOPSECRET");
    for (const char *const *part = row->has; part && *part; part++)
        assert_contains(output, *part);
    for (const char *const *part = row->lacks; part && *part; part++)
        assert_lacks(output, *part);
    assert_int_equal(got.status, row->refused != NULL);
    if (!row->refused)
        return;
    assert_string_equal(got.out, "");
    assert_contains(got.err, row->refused);
    const run_result lossy = run_launch("--lossy --json", row->command);
    assert_int_equal(lossy.status, row->beyond_lossy);
    if (!row->beyond_lossy)
        assert_contains(lossy.out, arena_format(scratch, "{\"key\":\"%s\",\"why\":", row->refused));
}

static void a_blank_config_launches_nothing(void **state) {
    (void)state;
    write_text(".env", "MONO_AGENT_MODEL=anthropic:claude-opus-4-8\nMONO_AGENT_IDENTITY_PATH=me.md\n");
    write_text("mono-agent.config.json", "\n");
    assert_contains(run_launch("--lossy", "claude").err, "blank");
    write_text("mono-agent.config.json", "{}");
    assert_int_equal(run_launch("", "claude").status, 0);
}

static void settings_too_long_for_one_argument_are_refused(void **state) {
    (void)state;
    for (size_t count = 4000; count <= 8000; count += 4000) {
        buffer blocks = {.memory = scratch};
        buffer_puts(&blocks, "'sandbox':{'denyWrite':['a'");
        for (size_t i = 0; i < count; i++)
            buffer_format(&blocks, ",'b%zu'", i);
        buffer_puts(&blocks, "]}");
        write_agent(&(config_row){.blocks = buffer_string(&blocks)});
        assert_contains(run_launch("", "claude").err, "128 KiB");
    }
}

static void the_hook_gets_settings_that_it_would_not_find(void **state) {
    (void)state;
    write_text("agent/mono-agent.config.json", double_quoted("{'runtime':{" CLAUDE_MODEL "}}"));
    write_text("other/.monocfg.yaml", "release: \"0.22\"\n");
    assert_int_equal(chdir("other"), 0);
    const run_result got = MONOCFG("launch", "claude", "--hook", "--config=../agent");
    assert_int_equal(chdir(".."), 0);
    assert_contains(shortened(got.out), "--settings @/other/.monocfg.yaml");
}

static const char *ask(const char *request) {
    return run_program((run_request){.arguments = WORDS((PROGRAM), "resolve", "--batch"),
                                     .input = str_from(double_quoted(request))})
        .out;
}

static void the_operations_answer_as_the_commands_do(void **state) {
    (void)state;
    write_agent(&(config_row){.blocks = "'tools':{'disallowedTools':['Edit']}"});
    assert_string_equal(
        ask("{'op':'launch','provider':'codex','config':true,'lossy':true,'args':['exec'],'flags':'-m "
            "a','remembered':{'effort':'low','x':1}}"),
        run_launch("--json --lossy --flags \"-m a\" --remembered {'effort':'low','x':1}", "codex -- exec")
            .out);
    assert_string_equal(ask("{'op':'launch','provider':'claude'}"),
                        MONOCFG("launch", "--json", "claude").out);
    assert_string_equal(
        ask("{'op':'launch','provider':'claude','fill':true,'args':['-p'],'requested':{'model':'opus'}}"),
        MONOCFG("launch", "--json", "claude", "--fill", "--requested={\"model\":\"opus\"}", "--", "-p").out);
    assert_string_equal(ask("{'op':'drift','provider':'claude','args':['-p'],'requested':{'model':'opus'},'"
                            "blockid':'b','restartPending':true,'answer':'x'}"),
                        MONOCFG("drift", "--json", "claude", "--requested={\"model\":\"opus\"}", "--id=b",
                                "--restart-pending", "--answer=/dev/null", "--", "-p")
                            .out);
    assert_contains(ask("{'op':'launch','provider':'codex','config':true}"), "\"error\"");
    assert_contains(ask("{'op':'launch','provider':'codex','fill':true,'flags':''}"), "\"error\"");
    assert_contains(ask("{'op':'drift','provider':'codex','answer':''}"), "cannot be asked");
}

int main(void) {
    ADD_ROWS(carries, CLAUDE_ROWS);
    ADD_ROWS(carries, OTHER_ROWS);
    ADD_TEST(a_blank_config_launches_nothing);
    ADD_TEST(settings_too_long_for_one_argument_are_refused);
    ADD_TEST(the_hook_gets_settings_that_it_would_not_find);
    ADD_TEST(the_operations_answer_as_the_commands_do);
    return run_added_tests("launch with a config");
}
