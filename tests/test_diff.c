/* monocfg diff: the effect of each kind of change, its two properties, its formats, and --base. */
#include "ops/diff.h"
#include "support/drawn_config.h"
#include "support/policy.h"

#include <unistd.h>

#define CONFIG "mono-agent.config.json"

/* ---- One change at a time ---- */

typedef struct {
    const char *name;
    /* More members for the config, with ' for ". Those before a ; go inside `runtime`. */
    const char *before, *after;
    const char *changes;      /* "effect path" for each, with commas; findings are left out */
    const char *says;         /* a part of the JSON, or NULL */
    const char *const *files; /* each is PATH=CONTENT or PATH>TARGET, below old/ or new/ */
    bool one_way;             /* no change this way round does not mean none the other way */
} diff_row;

#define FILES(...) .files = WORDS(__VA_ARGS__)
#define TOOLS(members) "'tools':{" members "}"
#define SANDBOX(members) "'sandbox':{'mode':'native'" members "}"
#define DENY_WRITE(patterns) SANDBOX(",'denyWrite':[" patterns "]")
#define HOSTS(names) SANDBOX(",'network':{'mode':'allowlist','allowlist':[" names "]}")
#define JOB(members) "'cron':{'jobs':[{'id':'a','prompt':'Sum up.'," members "}]}"
#define DAILY "'expression':'0 9 * * *'"
#define SUBAGENT(members)                                                                                    \
    "'subagents':{'enabled':true,'definitions':[{'name':'a','description':'b','prompt':'c'" members "}]}"
#define MCP TOOLS("'mcpConfigPath':'mcp.json'")
#define TELEGRAM(members) "'telegram':{'enabled':true," members "}"

static const diff_row SPELLINGS[] = {
    {"defaults written out", "",
     "'maxTurns':0,'effort':'medium','workspace':'./','permissionMode':'default';" TOOLS(
         "'allowedTools':['*'],'disallowedTools':[]") ",'subagents':{'enabled':false},'cron':{'dir':'./cron/"
                                                      "'}",
     .changes = ""},
    {"the default denyWrite written out", SANDBOX(""),
     DENY_WRITE("'.git/hooks/**','.git','.git/config','.env*'"), .changes = ""},
    {"a number as text", "'maxTurns':5;", "'maxTurns':'5';", .changes = ""},
    {"tools under other names", TOOLS("'allowedTools':['ReadSkill','Read','Grep']"),
     TOOLS("'allowedTools':['Grep,Read','read_skill']"), .changes = ""},
    {"a list in another order", TELEGRAM("'allowedChatIds':['1','2']"),
     TELEGRAM("'allowedChatIds':['2','1']"), .changes = ""},
    {"a root inside another", SANDBOX(""), SANDBOX(",'writableRoots':['.','a/']"), .changes = ""},
    {"a pattern inside another", DENY_WRITE("'a/**'"), DENY_WRITE("'./a/**','a/*.c'"), .changes = ""},
    {"a provider in the older list", "'providers':{'lab':{'type':'ollama'}}",
     "'providers':{'local':[{'id':'lab','type':'ollama'}]}", .changes = ""},
    {"a fallback's defaults", "'fallbacks':[{'model':'openai:gpt-5'}];",
     "'fallbacks':[{'model':'pi:openai:gpt-5','attempts':1}];", .changes = ""},
    {"a job moved to Markdown", JOB(DAILY ",'effort':'low','maxRunMs':5000"), "", "",
     FILES("new/cron/a.md=---\r\nexpression: 0 9 * * *\r\neffort: low\r\nmaxRunMs: 5000\r\ntimezone: "
           "UTC\r\n---\r\nSum up.\r\n")},
    {"a job moved to Markdown, with its warnings",
     JOB(DAILY ",'notify':true,'model':'openai:gpt-4o','effort':'high'"), "", "",
     FILES("new/cron/a.md=---\nexpression: 0 9 * * *\nnotify: true\nmodel: openai:gpt-4o\neffort: "
           "high\n---\nSum up.")},
    {"the single job moved to the list", "'cron':{'enabled':true," DAILY ",'prompt':'p'}",
     "'cron':{'jobs':[{'id':'default'," DAILY ",'prompt':'p'}]}", .changes = ""},
    {"an endpoint moved to Markdown", "'webhook':{'enabled':true,'endpoints':[{'path':'/a','mode':'sync'}]}",
     "'webhook':{'enabled':true}", "", FILES("new/webhook/a.md=---\npath: /a\n---\n")},
    {"a schedule with names", JOB("'expression':'0 9 * * 1-5'"), JOB("'expression':'00 9 ? * MON-FRI'"),
     .changes = ""},
    {"other line ends and order", MCP, MCP, "",
     FILES("old/me.md=a\nb\n", "new/me.md=a\r\nb\r\n",
           "old/mcp.json={'mcpServers':{'a':{'command':'x','args':[]}}}",
           "new/mcp.json={ 'mcpServers':{'a':{'args':[],'command':'x'}}}")},
    {"a subagent's prompt moved to a file", SUBAGENT(""),
     "'subagents':{'enabled':true,'definitions':[{'name':'a','description':'b','promptPath':'a.md'}]}", "",
     FILES("new/a.md=c\n"), .one_way = true},
    {"a host that another entry covers", HOSTS("'*.a.com'"), HOSTS("'*.a.com','x.y.a.com'"), .changes = ""},
    {"a .env that git does not track", "", "", "", FILES("new/.env=MONO_AGENT_SANDBOX_MODE=off\n")},
};

static const diff_row CHANGES[] = {
    {"the mode", "", "'permissionMode':'acceptEdits';", .changes = "wider runtime.permissionMode"},
    {"the sandbox goes off", SANDBOX(""), "'sandbox':{'mode':'off'}", "wider sandbox.mode",
     .says = "\"old\":\"native\",\"new\":\"off\""},
    {"the sandbox block goes", SANDBOX(""), "", .changes = "wider sandbox"},
    {"a first sandbox, with a network", "", SANDBOX(",'network':{'mode':'all'}"),
     .changes = "changed sandbox.network.mode, narrower sandbox"},
    {"more network", SANDBOX(""), SANDBOX(",'network':{'mode':'all'}"),
     .changes = "wider sandbox.network.mode"},
    {"a tool for another", TOOLS("'allowedTools':['Read','Grep']"), TOOLS("'allowedTools':['Read','Bash']"),
     "wider tools.allowedTools", .says = "It can now use Bash. It can no longer use Grep."},
    {"a denial that mono-agent no longer reads", TOOLS("'disallowedTools':['Bash']"),
     TOOLS("'disallowedTools':['bash']"), .changes = "wider tools.disallowedTools"},
    {"one rule on arguments for another", TOOLS("'disallowedTools':['Bash(rm *)']"),
     TOOLS("'disallowedTools':['Bash(ls *)']"), .changes = "wider tools.disallowedTools"},
    {"a whole server", TOOLS("'allowedTools':['mcp__a__b']"), TOOLS("'allowedTools':['mcp__a__*']"),
     .changes = "wider tools.allowedTools"},
    {"a smaller root", SANDBOX(""), SANDBOX(",'writableRoots':['out']"),
     .changes = "narrower sandbox.writableRoots"},
    {"a root that became a link", SANDBOX(",'readableRoots':['data']"), SANDBOX(",'readableRoots':['data']"),
     "wider sandbox.readableRoots", FILES("new/data>/")},
    {"a smaller workspace", "", "'workspace':'work';", "narrower runtime.workspace", FILES("new/work/a=")},
    {"a list in place of the default", SANDBOX(""), DENY_WRITE("'keys/**'"),
     .changes = "wider sandbox.denyWrite"},
    {"one more pattern", DENY_WRITE("'a'"), DENY_WRITE("'a','b'"), .changes = "narrower sandbox.denyWrite"},
    {"a root of the file tools", "", TOOLS("'filesystem':{'readableRoots':['/srv']}"),
     .changes = "wider tools.filesystem.readableRoots"},
    {"one more chat", TELEGRAM("'allowedChatIds':['1']"), TELEGRAM("'allowedChatIds':['2']"),
     .changes = "wider telegram.allowedChatIds"},
    {"a channel goes off", TELEGRAM("'allowAllChats':true"), "",
     .changes = "narrower telegram.allowAllChats, narrower telegram.enabled"},
    {"everyone gives way to a list", TELEGRAM("'allowAllChats':true"), TELEGRAM("'allowedChatIds':['1']"),
     .changes = "changed telegram.allowedChatIds, narrower telegram.allowAllChats"},
    {"the whole network gives way to a list", SANDBOX(",'network':{'mode':'all'}"), HOSTS("'a.com'"),
     .changes = "changed sandbox.network.allowlist, narrower sandbox.network.mode"},
    {"one host of a domain", HOSTS("'*.a.com'"), HOSTS("'x.a.com'"),
     .changes = "narrower sandbox.network.allowlist"},
    {"a host that only ends alike", HOSTS("'*.a.com','b.com'"), HOSTS("'xa.com','x.b.com'"),
     .changes = "wider sandbox.network.allowlist"},
    {"a listener goes, with its key", "'openaiApi':{'enabled':true,'apiKey':'hunter2'}", "",
     .changes = "narrower openaiApi.enabled"},
    {"subagents go, with their limits",
     "'subagents':{'enabled':true,'inline':{'allowedTools':['Read']},'instances':{'enabled':false}}", "",
     .changes = "narrower subagents.enabled"},
    {"a channel that is switched off opens", "'slack':{'enabled':false}",
     "'slack':{'enabled':false,'allowAllChannels':true}", .changes = "changed slack.allowAllChannels"},
    {"a channel that a variable may start opens", "", "'slack':{'allowAllChannels':true}",
     .changes = "wider slack.allowAllChannels"},
    {"one address in place of all", "'tui':{'host':'0.0.0.0','allowNonLoopback':true}",
     "'tui':{'host':'10.0.0.5','allowNonLoopback':true}", .changes = "narrower tui.host"},
    {"the MCP file goes", MCP, "", "changed tools.mcpConfigPath, narrower mcpServers[a]",
     FILES("old/mcp.json={'mcpServers':{'a':{}}}")},
    {"an MCP file that git lacks is no longer named", MCP, "", .changes = "wider tools.mcpConfigPath"},
    {"the jobs' folder is renamed", "", "'cron':{'dir':'jobs'}", .changes = "changed cron.dir"},
    {"the last key of a later release goes", "'compaction':{'maxInputTokens':50000};", "",
     .changes = "changed runtime.compaction.maxInputTokens"},
    {"a password among a command's words", JOB(DAILY), JOB(DAILY ",'preflight':['a','--password','hunter2']"),
     "wider cron.jobs[a].preflight, changed cron.jobs[a].preflightTimeoutMs",
     .says = "[\"a\",\"***\",\"***\"]"},
    {"a public address", "", "'tui':{'host':'0.0.0.0','allowNonLoopback':true}",
     .changes = "wider tui.allowNonLoopback, wider tui.host"},
    {"a key goes", "'webhook':{'apiKey':'hunter2'}", "", "wider webhook.apiKey", .says = "\"old\":\"***\""},
    {"a secret changes", "'slack':{'botToken':'hunter2'}", "'slack':{'botToken':'hunter3'}",
     .changes = "changed slack.botToken"},
    {"an MCP server changes", MCP, MCP, "wider mcpServers[a], narrower mcpServers[b]",
     FILES("old/mcp.json={'mcpServers':{'a':{'env':{'K':'hunter2'}},'b':{}}}",
           "new/mcp.json={'mcpServers':{'a':{'env':{'K':'hunter3'}}}}")},
    {"a server goes, with its script", MCP, MCP, "narrower code[s.js], narrower mcpServers[a]",
     FILES("old/mcp.json={'mcpServers':{'a':{'args':['s.js']}}}", "old/s.js=1",
           "new/mcp.json={'mcpServers':{}}")},
    {"a server goes, and its script stays", MCP, MCP,
     "wider tools.mcpConfigPath, narrower code[s.js], narrower mcpServers[a]",
     FILES("old/mcp.json={'mcpServers':{'a':{'args':['s.js']}}}", "old/s.js=1", "new/s.js=1",
           "new/mcp.json={'mcpServers':{}}")},
    {"a plugin's settings", "'channels':{'plugins':[{'package':'p'}]}",
     "'channels':{'plugins':[{'package':'p','config':{'a':'hunter2'}}]}",
     .changes = "wider channels.plugins[p].config.*"},
    {"a local plugin's code", "'channels':{'plugins':[{'package':'./p'}]}",
     "'channels':{'plugins':[{'package':'./p'}]}", "wider code[p/lib/a.js]",
     FILES("old/p/lib/a.js=1", "new/p/lib/a.js=2")},
    {"a new subagent", "'subagents':{'enabled':true}", SUBAGENT(""),
     .changes = "wider subagents.definitions[a]"},
    {"a subagent's tools", SUBAGENT(",'allowedTools':['Read']"), SUBAGENT(""),
     .changes = "wider subagents.definitions[a].allowedTools"},
    {"a new endpoint", "'webhook':{'enabled':true,'path':'/a'}", "'webhook':{'enabled':true,'path':'/a'}",
     "wider webhook.endpoints[b]", FILES("new/webhook/b.md=---\npath: /b\n---\n")},
    {"looser lint", "", "", "wider settings.exclude, wider settings.rules.permission-bypass",
     FILES("new/.monocfg.yaml=exclude: [x]\nrules: {permission-bypass: off}\n")},
    {"the identity's text", "", "", "changed context.identity", FILES("new/me.md=hunter2")},
    {"a key that the table lacks", "", "'retry':{'backoffMs':5};",
     .changes = "changed runtime.retry.backoffMs"},
    {"a limit on turns", "", "'maxTurns':9;", .changes = "cheaper runtime.maxTurns"},
    {"an effort that a job inherits", JOB(DAILY), "'effort':'high';" JOB(DAILY),
     .changes = "costlier cron.jobs[a].runsAt, costlier runtime.effort"},
    {"an effort that runs the same", "'effort':'xhigh';", "'effort':'max';",
     .changes = "changed runtime.effort"},
    {"a keyword in a prompt", JOB(DAILY),
     "'cron':{'jobs':[{'id':'a','prompt':'ultrathink hunter2'," DAILY "}]}",
     .changes = "costlier cron.jobs[a].runsAt, changed cron.jobs[a].prompt"},
    {"a cheaper model", JOB(DAILY), JOB(DAILY ",'model':'openai:gpt-5-mini'"), "cheaper cron.jobs[a].model",
     .says = "A million tokens cost $"},
    {"a model with no known price", JOB(DAILY), JOB(DAILY ",'model':'openai:unheard-of'"),
     .changes = "changed cron.jobs[a].model"},
    {"the script of a job that moves to Markdown", JOB(DAILY ",'preflight':['./go']"), "", "wider code[go]",
     FILES("old/go=1", "new/go=2",
           "new/cron/a.md=---\nexpression: 0 9 * * *\npreflight: ['./go']\n---\nSum up.")},
    {"a new job", "", JOB(DAILY), "costlier cron.jobs[a]", .says = "on the schedule"},
    {"a job that runs more often", JOB(DAILY), JOB("'expression':'0 * * * 1'"),
     .changes = "costlier cron.jobs[a].expression"},
    {"a job on another day", JOB("'expression':'0 9 * * 1'"), JOB("'expression':'0 9 * * 4'"),
     .changes = "changed cron.jobs[a].expression"},
    {"a new finding", "", TOOLS("'allowedTools':['*','Bsah']"), "", .says = "findings.matches-nothing"},
    {"errors are mended", "'maxTurns':-1;", "", .changes = "wider agent, changed runtime.maxTurns"},
};

static void write_agent(const char *folder, const char *members) {
    const char *split = strchr(members, ';'), *others = split ? split + 1 : members;
    write_text(arena_format(scratch, "%s/me.md", folder), "Me.");
    write_text(
        arena_format(scratch, "%s/" CONFIG, folder),
        double_quoted(arena_format(
            scratch, "{'runtime':{'model':'openai:gpt-5.5'%s%.*s},'context':{'identityPath':'me.md'}%s%s}",
            split ? "," : "", split ? (int)(split - members) : 0, members, others[0] ? "," : "", others)));
}

static void write_files(const char *const *files) {
    for (; files && *files; files++) {
        const size_t length = strcspn(*files, "=>");
        const char *path = arena_copy(scratch, (str){*files, length}).data, *rest = *files + length + 1;
        if (rest[-1] == '>')
            make_link(path, rest);
        else
            write_text(path, double_quoted(rest));
    }
}

static const char *digest(const char *report) {
    const node *changes = node_member(document_parse_message(scratch, str_from(report))->root, "changes");
    assert_non_null(changes);
    buffer text = {.memory = scratch};
    FOR_EACH_CHILD (each, changes) {
        const str path = node_text(node_member(each, "path")), agent = node_text(node_member(each, "agent"));
        if (!str_starts(path, STR("findings.")))
            buffer_format(&text, "%s%s %s%s%s", text.length ? ", " : "",
                          node_text(node_member(each, "effect")).data, agent.data ? agent.data : "",
                          agent.data ? " " : "", path.data);
    }
    return buffer_string(&text);
}

static void change_is_classified(void **state) {
    const diff_row *row = *state;
    write_agent("old", row->before);
    write_agent("new", row->after);
    write_files(row->files);
    const run_result result = MONOCFG("diff", "old", "new", "--json", "--fail-on", "wider");
    assert_string_equal(digest(result.out), row->changes);
    assert_int_equal(result.status, strstr(row->changes, "wider") != NULL);
    assert_lacks(result.out, "hunter");
    if (row->says)
        assert_contains(result.out, row->says);
    if (!row->says && !row->changes[0] && !row->one_way)
        assert_int_equal(MONOCFG("diff", "new", "old", "--fail-on", "any").status, 0);
}

/* ---- Properties ---- */

static change_list compare(const char *before, const char *after) {
    const diff_result result =
        diff_load_agents(scratch, (load_request){.path = before}, (load_request){.path = after});
    assert_null(result.unreadable);
    return result.changes;
}

static void an_agent_never_differs_from_itself(void **state) {
    (void)state;
    for (size_t round = 0; round < 300; round++) {
        const drawn_config drawn = draw_config(DRAW_SOUND);
        write_text("old/" CONFIG, drawn.json);
        write_text("else/where/mono-agent.config.yaml", drawn.yaml);
        const change_list changes = compare("old", "else/where");
        if (changes.count)
            fail_msg("%s: %s\n%s", changes.items[0].path, changes.items[0].message, drawn.json);
    }
}

enum { CHOICE_COUNT = 10 };

/* For each setting, what it may be; a list takes up to three. */
static const struct {
    const char *name;
    bool is_list;
    const char *const *values;
} CHOICES[CHOICE_COUNT] = {
    {"MONO_AGENT_PERMISSION_MODE", false,
     WORDS("plan", "default", "acceptEdits", "acceptEdits", "bypassPermissions")},
    {"MONO_AGENT_WORKSPACE", false, WORDS(".", "a", "a/b", ".claude", "keys")},
    {"MONO_AGENT_ALLOWED_TOOLS", true,
     WORDS("*", "*", "*", "Read", "Write", "Bash", "bash", "Grep", "mcp__s__*", "mcp__s__t", "own")},
    {"MONO_AGENT_DISALLOWED_TOOLS", true,
     WORDS("Bash", "bash", "Task", "Bash(rm *)", "Read(x)", "mcp__s__*", "mcp__s__t", "own", "ls")},
    {"MONO_AGENT_SANDBOX_MODE", false, WORDS("native", "native", "off")},
    {"MONO_AGENT_SANDBOX_READABLE_ROOTS", true, WORDS(".", "..", "a", "b", "link", "/")},
    {"MONO_AGENT_SANDBOX_WRITABLE_ROOTS", true,
     WORDS(".", "..", "a", "b", "link", ".claude", ".github", "keys")},
    {"MONO_AGENT_SANDBOX_DENY_WRITE", true,
     WORDS("keys", "keys/", "keys/*", "*.pem", "**.pem", "a/**", "a/*/k.pem", "**/b/*", "?", ".git", ".env*",
           "link/*")},
    {"MONO_AGENT_IDENTITY_PATH", false, WORDS("me.md", "a/me.md")},
    {"MONO_AGENT_MCP_CONFIG_PATH", false, WORDS("mcp.json", "a/mcp.json")},
};

static const char *draw_setting(size_t index) {
    size_t count = 0;
    while (CHOICES[index].values[count])
        count++;
    buffer line = {.memory = scratch};
    for (size_t left = random_below(CHOICES[index].is_list ? 4 : 3); left > 0; left--) {
        const char *drawn = CHOICES[index].values[random_below(count)];
        if (!line.length)
            buffer_format(&line, "%s=%s", CHOICES[index].name, drawn);
        else if (CHOICES[index].is_list && !strstr(buffer_string(&line), drawn))
            buffer_format(&line, ",%s", drawn);
    }
    return buffer_string(&line);
}

static load_request request_for(const char *env_file, const char *const lines[CHOICE_COUNT]) {
    buffer text = {.memory = scratch};
    for (size_t i = 0; i < CHOICE_COUNT; i++)
        buffer_format(&text, "%s\n", lines[i]);
    write_text(env_file, buffer_string(&text));
    return (load_request){.path = "top/agent", .options.env_file = env_file};
}

static const char *newly_allowed(const monocfg *before, const monocfg *after) {
    static const char *const tools[] = {"Bash", "bash", "Agent", "Glob", "own", "mcp__s__t", "mcp__s__u"};
    static const char *const paths[] = {"x",
                                        "../x",
                                        "a/x",
                                        "a/b/x",
                                        "b/k.pem",
                                        "a/b/k.pem",
                                        "keys/x",
                                        "keys/a/x",
                                        ".claude/x",
                                        ".claude/a/x",
                                        ".github/workflows/x",
                                        ".git/x",
                                        ".env.local",
                                        "me.md",
                                        "a/me.md",
                                        "mcp.json",
                                        "a/mcp.json"};
    for (size_t i = 0; i < COUNT(tools) + 2 * COUNT(paths); i++) {
        monocfg_call call = {.size = sizeof call, .tool = i % 2 ? "Read" : "Write"};
        if (i < 2 * COUNT(paths))
            call.path = arena_format(scratch, "%s/top/agent/%s", scratch_folder(), paths[i / 2]);
        else
            call.tool = tools[i - 2 * COUNT(paths)];
        if (monocfg_permit(after, &call, NULL) > monocfg_permit(before, &call, NULL))
            return arena_format(scratch, "%s %s", call.tool, call.path ? call.path : "");
    }
    return NULL;
}

/* This asks for a little more than "allow": a denial that becomes a question counts too. */
static void whatever_permit_gains_is_wider(void **state) {
    (void)state;
    enum { ROUNDS = 1500 };
    lay_out(WORDS("top/agent/a/b/", "top/agent/.claude/", "top/agent/keys/", "top/agent/link -> a/b"));
    write_files(WORDS("top/agent/me.md=Me.", "top/agent/a/me.md=Me."));
    write_text("top/agent/" CONFIG, "{\"runtime\": {\"model\": \"openai:gpt-5.5\"}}");
    size_t gains = 0, not_wider = 0;
    for (size_t round = 0; round < ROUNDS; round++) {
        const char *lines[CHOICE_COUNT];
        for (size_t i = 0; i < CHOICE_COUNT; i++)
            lines[i] = draw_setting(i);
        const load_request before = request_for("before.env", lines);
        for (size_t changes = 1 + random_below(2); changes > 0; changes--) {
            const size_t index = random_below(CHOICE_COUNT);
            lines[index] = draw_setting(index);
        }
        const load_request after = request_for("after.env", lines);
        monocfg *loaded[] = {config_load(&before), config_load(&after)};
        const char *gain = newly_allowed(loaded[0], loaded[1]);
        monocfg_free(loaded[0]);
        monocfg_free(loaded[1]);
        arena memory = {0};
        const change_list changes = diff_load_agents(&memory, before, after).changes;
        const bool is_wider = changes.count && changes.items[0].effect == EFFECT_WIDER;
        not_wider += changes.count && !is_wider;
        arena_free(&memory);
        gains += gain != NULL;
        if (gain && !is_wider)
            fail_msg("%s is new between\n%s\nand\n%s", gain, read_text("before.env").data,
                     read_text("after.env").data);
    }
    /* Neither the configs nor the comparison may be so one-sided that the property holds by itself. */
    assert_true(gains > ROUNDS / 10 && not_wider > ROUNDS / 10);
}

/* ---- Formats and exit statuses ---- */

static void text_and_markdown_keep_users_text_inert(void **state) {
    (void)state;
    write_agent("old", "");
    write_agent("new", "'permissionMode':'acceptEdits';'agent':{'name':'`a` | <b>\\u001b'}," TOOLS(
                           "'disallowedTools':['@all','GH-1']"));
    const run_result text = MONOCFG("diff", "old", "new");
    assert_int_equal(text.status, 0);
    assert_contains(text.out,
                    "wider     runtime.permissionMode: \"default\" -> \"acceptEdits\"\n          More calls");
    assert_lacks(text.out, "\x1b");
    const char *markdown = MONOCFG("diff", "old", "new", "--format", "markdown").out;
    assert_contains(
        markdown, "| **wider** | `runtime.permissionMode` | `\"default\"` | `\"acceptEdits\"` | More calls");
    assert_contains(markdown, "| `` \"`a` \\| <b>\\u001b\" `` |");
    assert_contains(markdown, "no longer use `@all` and `GH-1`.");
}

static void a_side_that_cannot_be_read_is_exit_2(void **state) {
    (void)state;
    write_agent("old", "");
    assert_int_equal(MONOCFG("diff", "old", "missing").status, 2);
    assert_int_equal(MONOCFG("diff", "old").status, 2);
    write_text("new/" CONFIG, "{");
    assert_int_equal(MONOCFG("diff", "new", "old").status, 2);
    write_agent("new", "");
    write_text("new/.monocfg.yaml", "rules: 1\n");
    assert_int_equal(MONOCFG("diff", "old", "new").status, 2);
}

static void one_guess_serves_both_sides(void **state) {
    (void)state;
    write_agent("old", "");
    write_agent("new", "'compaction':{'maxInputTokens':50000};");
    assert_string_equal(digest(MONOCFG("diff", "old", "new", "--json").out),
                        "changed runtime.compaction.maxInputTokens");
    assert_contains(MONOCFG("diff", "old", "new").err, "warning[release-assumed]: runtime.compaction");
    /* The guessed release has no mode, but `permit` does not guess. */
    write_agent("old", "'compaction':{'maxInputTokens':50000},'permissionMode':'plan';");
    assert_contains(digest(MONOCFG("diff", "old", "new", "--json").out), "wider runtime.permissionMode");
}

/* ---- Since a revision ---- */

static run_result in_repository(const char *script) {
    const char *line = arena_format(
        scratch, "export TMPDIR=\"$PWD/tmp\"; monocfg() { '%s' \"$@\"; }; mkdir -p tmp && cd repo && %s",
        PROGRAM, script);
    return run_program((run_request){.arguments = WORDS("sh", "-c", line), .environment = git_environment()});
}

static void commit_all(void) {
    if (in_repository("git --version").status != 0)
        skip();
    assert_int_equal(in_repository("git init -q && git add -A && git commit -q -m first").status, 0);
}

#define SINCE_HEAD(script) digest(in_repository(script " monocfg diff --base HEAD --json").out)

static void nothing_changed_since_the_base(void **state) {
    (void)state;
    write_agent("repo/a", MCP ",'channels':{'plugins':[{'package':'../shared/plugin'}]}");
    write_files(WORDS("repo/shared/mcp.json={'mcpServers':{'s':{'command':'./run'}}}",
                      "repo/a/mcp.json>../shared/mcp.json", "repo/a/run=x", "repo/shared/plugin/index.js=x",
                      "repo/a/cron/j.md=---\nexpression: 0 9 * * *\n---\nGo.",
                      "repo/.gitattributes=* export-ignore\n",
                      "repo/.monocfg.yaml=rules: {permission-bypass: off}\n", "repo/.gitignore=.env\n",
                      "repo/a/.env=MONO_AGENT_SANDBOX_MODE=off\n"));
    commit_all();
    /* A file that is only new makes it compare the agent in full. */
    write_text("repo/a/notes.txt", "");
    const str index = read_text("repo/.git/index");
    assert_string_equal(in_repository("monocfg diff --base HEAD --fail-on any").out,
                        "No change in behaviour.\n");
    assert_true(str_equal(read_text("repo/.git/index"), index));
    assert_string_equal(in_repository("git status --porcelain").out, "?? a/notes.txt\n");
    assert_int_equal(rmdir("tmp"), 0);
}

/* Agents that nothing has touched are not compared, so every way to touch one from outside is tried. */
static void a_change_outside_the_folder_is_seen(void **state) {
    (void)state;
    write_agent("repo/a", TOOLS("'mcpConfigPath':'../shared/mcp.json'"));
    write_text("repo/b/" CONFIG,
               double_quoted("{'runtime':{'model':'openai:gpt-5.5'},'context':{'identityPath':"
                             "'../a/me.md','skillsRoot':'skills','selectedSkills':['s']}}"));
    write_agent("repo/c", SANDBOX(",'readableRoots':['../data']"));
    write_agent("repo/d", "'cron':{'dir':'../jobs'}");
    write_files(WORDS("repo/shared/mcp.json={'mcpServers':{'s':{'command':'../shared/run'}}}",
                      "repo/shared/run=x", "repo/b/skills/s>../../shared/s", "repo/shared/s/SKILL.md=Do.",
                      "repo/shared/j.md=---\nexpression: 0 9 * * *\n---\nGo.",
                      "repo/data/x=", "repo/jobs/README=", "repo/lint.yaml=rules: {}\n"));
    commit_all();
    static const char *const steps[][2] = {
        {"true", ""},
        {"echo y > shared/run", "wider a code[../shared/run]"},
        {"echo y > shared/run && git add -u", "wider a code[../shared/run]"},
        {"touch b/notes.txt", ""},
        {"echo More. >> shared/s/SKILL.md", "changed b context.skills[s]"},
        {"cp shared/j.md jobs", "costlier d cron.jobs[j]"},
        {"rm -r data && ln -s / data && git add data", "wider c sandbox.readableRoots"},
        {"echo 'exclude: [x]' > .monocfg.yaml", "wider a settings.exclude"},
        {"echo y > shared/run && git update-index --assume-unchanged shared/run",
         "wider a code[../shared/run]"},
    };
    for (size_t i = 0; i < COUNT(steps); i++) {
        const char *script = arena_format(
            scratch, "git reset -q --hard && git clean -qfd && %s && monocfg diff --base HEAD --json",
            steps[i][0]);
        assert_string_equal(digest(in_repository(script).out), steps[i][1]);
    }
    write_text("repo/lint.yaml", "rules: {permission-bypass: off}\n");
    assert_string_equal(
        digest(
            in_repository("cd .. && monocfg diff --base HEAD repo/d --settings repo/lint.yaml --json").out),
        "wider repo/d settings.rules.permission-bypass");
}

static void an_ignored_file_is_no_change(void **state) {
    (void)state;
    write_agent("repo/a", MCP);
    write_files(WORDS("repo/.gitignore=mcp.json\n", "repo/a/mcp.json={'mcpServers':{'s':{'command':'x'}}}"));
    commit_all();
    assert_string_equal(SINCE_HEAD(""), "");
    assert_string_equal(SINCE_HEAD("git add -f a/mcp.json &&"), "wider a mcpServers[s]");
}

static void no_agent_can_hide(void **state) {
    (void)state;
    write_agent("repo/a", "");
    write_agent("repo/gone", "");
    commit_all();
    write_agent("repo/a", "'permissionMode':'acceptEdits';");
    write_agent("repo/ignored", "");
    write_agent("repo/node_modules/tracked", "");
    write_agent("repo/node_modules/package", "");
    write_files(WORDS("repo/.gitignore=ignored\n", "repo/.monocfg.yaml=exclude: [a]\n"));
    assert_string_equal(
        SINCE_HEAD("rm -r gone && git add node_modules/tracked &&"),
        "wider a agent, wider a runtime.permissionMode, wider a settings.exclude, wider ignored agent, "
        "wider node_modules/tracked agent, narrower gone agent");
    assert_string_equal(digest(in_repository("cd a && monocfg diff --base HEAD ../gone --json").out),
                        "narrower ../gone agent");
}

static void a_tracked_dotenv_counts(void **state) {
    (void)state;
    write_agent("repo", "");
    write_text("repo/.env", "MONO_AGENT_DISALLOWED_TOOLS=Bash\nKEY=hunter2\n");
    commit_all();
    write_text("repo/.env", "KEY=hunter3\nNODE_ENV=test\nDB_PATH=a\nNODE_OPTIONS=b\n");
    const char *report = in_repository("monocfg diff --base HEAD --json").out;
    assert_string_equal(digest(report), "wider . env[NODE_OPTIONS], wider . tools.disallowedTools, changed . "
                                        "env[DB_PATH], changed . env[KEY], changed . env[NODE_ENV]");
    assert_lacks(report, "hunter");
}

static void a_release_that_ignores_a_variable_drops_its_limit(void **state) {
    (void)state;
    write_agent("repo", "");
    write_files(
        WORDS("repo/.env=MONO_AGENT_DISALLOWED_TOOLS=Bash\n", "repo/.monocfg.yaml=release: '0.23'\n"));
    commit_all();
    write_text("repo/.monocfg.yaml", "release: '0.24'\n");
    assert_contains(SINCE_HEAD(""), "wider . tools.disallowedTools");
    assert_lacks(SINCE_HEAD(""), "env[");
}

static void a_config_under_another_name_can_be_named(void **state) {
    (void)state;
    write_agent("repo", "");
    assert_int_equal(link("repo/" CONFIG, "repo/other.json"), 0);
    commit_all();
    write_agent("repo", "'maxTurns':3;");
    assert_string_equal(digest(in_repository("monocfg diff --base HEAD other.json --json").out),
                        "cheaper other.json runtime.maxTurns");
}

static void a_bad_base_is_exit_2(void **state) {
    (void)state;
    write_agent("repo", "");
    commit_all();
    for (const char *const *arguments = WORDS("nowhere", "--output=x", "HEAD missing", "HEAD .."); *arguments;
         arguments++)
        assert_int_equal(in_repository(arena_format(scratch, "monocfg diff --base=%s", *arguments)).status,
                         2);
    const run_result mended =
        in_repository("cp " CONFIG " good && echo { > " CONFIG " && git commit -qam broken && "
                      "mv good " CONFIG " && monocfg diff --base HEAD");
    assert_int_equal(mended.status, 2);
    assert_contains(mended.err, "HEAD:" CONFIG);
    assert_int_equal(rmdir("tmp"), 0);
}

int main(void) {
    ADD_ROWS(change_is_classified, SPELLINGS);
    ADD_ROWS(change_is_classified, CHANGES);
    ADD_TEST(an_agent_never_differs_from_itself);
    ADD_TEST(whatever_permit_gains_is_wider);
    ADD_TEST(text_and_markdown_keep_users_text_inert);
    ADD_TEST(a_side_that_cannot_be_read_is_exit_2);
    ADD_TEST(one_guess_serves_both_sides);
    ADD_TEST(nothing_changed_since_the_base);
    ADD_TEST(a_change_outside_the_folder_is_seen);
    ADD_TEST(an_ignored_file_is_no_change);
    ADD_TEST(no_agent_can_hide);
    ADD_TEST(a_tracked_dotenv_counts);
    ADD_TEST(a_release_that_ignores_a_variable_drops_its_limit);
    ADD_TEST(a_config_under_another_name_can_be_named);
    ADD_TEST(a_bad_base_is_exit_2);
    return run_added_tests("diff");
}
