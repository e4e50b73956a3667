/* The checks beyond a load: an agent's files, the rules between its keys, and its machine. */
#include "base/sha256.h"
#include "ops/load.h"
#include "support/configs.h"

#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define IDENTITY "'identityPath':'IDENTITY.md'"
#define SOUL IDENTITY ",'soulPath':'SOUL.md'"
#define SKILLS(selected) IDENTITY ",'skillsRoot':'skills','selectedSkills':[" selected "]"
#define TOKENS "MONO_AGENT_TELEGRAM_BOT_TOKEN=t\nMONO_AGENT_SLACK_BOT_TOKEN=t\nMONO_AGENT_SLACK_APP_TOKEN=t"
#define VERTEX "google-vertex:gemini-3.5-flash"
#define VERTEX_PLACE "GOOGLE_CLOUD_PROJECT=p\nGOOGLE_CLOUD_LOCATION=l"

enum { OTHER_USER = 65534 };

/* An agent that works, and what differs from it. In JSON, ' stands for ". */
typedef struct {
    const char *name;
    const char *sections;     /* beside runtime, providers and context */
    const char *model;        /* NULL for a local one, which needs no credentials */
    const char *context;      /* that section's members */
    const char *const *files; /* each name is followed by its text */
    const char *const *link;  /* its name and its target */
    struct {
        const char *path;
        mode_t bits;
    } mode;
    const char *dotenv, *variable, *release;
    bool lint;                /* otherwise the machine is checked too */
    const char *finds, *says; /* as in a config_case */
} agent_case;

static const char *home_variable(void) {
    return arena_format(scratch, "HOME=%s", scratch_folder());
}

/* The agent gets a folder below the home, since a workspace may not hold that. */
static void write_agent(const agent_case *row) {
    make_folder("agent");
    assert_int_equal(chdir("agent"), 0);
    write_text(CONFIG_FILE,
               double_quoted(arena_format(scratch,
                                          "{'runtime':{'model':'%s'},'providers':{'ollama':{},'piAuthPath':'~"
                                          "/auth.json'},'context':{%s}%s%s}",
                                          row->model ? row->model : "ollama:qwen3",
                                          row->context ? row->context : IDENTITY, row->sections ? "," : "",
                                          row->sections ? row->sections : "")));
    write_text("IDENTITY.md", "You answer questions.\n");
    for (const char *const *file = row->files; file && *file; file += 2)
        write_text(file[0], double_quoted(file[1]));
    if (row->dotenv)
        write_text(".env", row->dotenv);
    if (row->link)
        make_link(row->link[0], row->link[1]);
    if (row->mode.path)
        assert_int_equal(chmod(row->mode.path, row->mode.bits), 0);
}

static monocfg *load_written(const agent_case *row) {
    const char *const environment[] = {"PATH=bin", home_variable(), row->variable, NULL};
    return config_load(&(load_request){
        .options = {.environment = row->lint ? NULL : environment,
                    .release = row->release ? row->release : "0.22",
                    .flags = row->lint ? MONOCFG_LOAD_FILES_ONLY | MONOCFG_LOAD_NO_DOTENV : 0},
        .depth = row->lint ? CHECK_FOLDER : CHECK_MACHINE});
}

static void check_written(const agent_case *row) {
    monocfg *config = load_written(row);
    const char *summary = findings_summary(config);
    const char *message = arena_format(scratch, "%s", summary[0] ? config->found.list.items[0]->message : "");
    const bool usable = config->usable;
    monocfg_free(config);
    assert_string_equal(summary, row->finds ? row->finds : "");
    if (row->says)
        assert_contains(message, row->says);
    assert_true(row->lint || usable); /* none of these findings stops a turn */
}

static void agent_case_holds(void **state) {
    write_agent(*state);
    check_written(*state);
}

static const agent_case AGENTS[] = {
    /* Named files */
    {"a plain agent", .finds = NULL},
    {"no identity file", .finds = "missing-file context.identityPath", .context = "'identityPath':'gone.md'",
     .says = "refuses to start"},
    {"a blank identity", .finds = "unusable-file context.identityPath",
     .files = WORDS("IDENTITY.md", " \r\n"), .says = "every turn fails"},
    {"a folder for a soul", .finds = "unusable-file context.soulPath", .context = SOUL,
     .files = WORDS("SOUL.md/x", ""), .says = "is a folder"},
    {"a soul in UTF-16", .finds = "unusable-file(warning) context.soulPath", .context = SOUL,
     .files = WORDS("SOUL.md", "\xFF\xFEh")},
    {"a linked soul", .finds = "linked-file context.soulPath", .context = SOUL,
     .link = WORDS("SOUL.md", "IDENTITY.md")},
    {"a soul that loops", .finds = "unusable-file context.soulPath", .context = SOUL,
     .link = WORDS("SOUL.md", "SOUL.md"), .says = "cannot be read"},
    {"a soul that leads nowhere", .finds = "missing-file context.soulPath", .context = SOUL,
     .link = WORDS("SOUL.md", "gone"), .says = "link to nothing"},
    {"a device for a soul", .finds = "unusable-file context.soulPath", .context = SOUL,
     .link = WORDS("SOUL.md", "/dev/zero"), .says = "not a regular file"},
    {"an absolute path", .finds = "missing-file context.identityPath",
     .context = "'identityPath':'/no/such.md'"},
    {"an absolute path in lint", .context = "'identityPath':'/no/such.md'", .lint = true},
    {"a linked .env", .finds = "linked-file", .files = WORDS("other.env", "A=1"),
     .link = WORDS(".env", "other.env")},
    {"no subagent prompt",
     "'subagents':{'enabled':true,'definitions':[{'name':'a','description':'d','promptPath':'a.md'}]}",
     .finds = "missing-file subagents.definitions[0].promptPath"},
    {"a blank subagent prompt",
     "'subagents':{'enabled':true,'definitions':[{'name':'a','description':'d','promptPath':'a.md'}]}",
     .finds = "unusable-file(warning) subagents.definitions[0].promptPath", .files = WORDS("a.md", "")},
    {"a folder for a subagent prompt",
     "'subagents':{'enabled':true,'definitions':[{'name':'a','description':'d','promptPath':'a'}]}",
     .finds = "unusable-file subagents.definitions[0].promptPath", .files = WORDS("a/b", "")},
    {"a file where subagents are kept", "'subagents':{'enabled':true,'instances':{'root':'IDENTITY.md/x'}}",
     .finds = "machine-not-ready subagents.instances.root"},

    /* Skills */
    {"a skill", .context = SKILLS("'a'"), .files = WORDS("skills/a/SKILL.md", "Does a.")},
    {"two skills in one item", .context = SKILLS("'a, b'"),
     .files = WORDS("skills/a/SKILL.md", "Does a.", "skills/b/SKILL.md", "Does b.")},
    {"which a later release takes whole", .context = SKILLS("'a,b'"), .release = "0.24",
     .files = WORDS("skills/a/SKILL.md", "Does a.", "skills/b/SKILL.md", "Does b."),
     .finds = "missing-file context.selectedSkills[0]"},
    {"a retired skill that is still managed", .context = SKILLS(""), .finds = "unusable-file(warning)",
     .files = WORDS("skills/.mono-agent-managed.json", "{'skills':{'mono-agent-configure':{}}}"),
     .says = "retired"},
    {"skills without a root", .finds = "start-refused context.skillsRoot",
     .context = IDENTITY ",'selectedSkills':['a']"},
    {"a root that is not there", .finds = "missing-file context.skillsRoot", .context = SKILLS(""),
     .says = "every turn fails"},
    {"a file for a root", .finds = "unusable-file context.skillsRoot", .context = SKILLS(""),
     .files = WORDS("skills", ""), .says = "not a folder"},
    {"a mistyped skill", .finds = "missing-file context.selectedSkills[0] > pricing",
     .context = SKILLS("'pricng'"), .files = WORDS("skills/pricing/SKILL.md", "Prices.")},
    {"a skill twice", .finds = "start-refused context.selectedSkills[1]", .context = SKILLS("'a','a'"),
     .files = WORDS("skills/a/SKILL.md", "Does a.")},
    {"only headings", .finds = "unusable-file", .context = SKILLS(""),
     .files = WORDS("skills/a/SKILL.md", "---\r\nname: a\r\n---\r\n# A\r\n## B\r\n")},
    {"a hash that is no heading", .context = SKILLS(""),
     .files = WORDS("skills/a/SKILL.md", "#tag", "skills/notes.txt", "", "skills/empty/x", "")},
    {"a description alone", .context = SKILLS(""),
     .files = WORDS("skills/a/SKILL.md", "---\ndescription: A.\n---\n# A")},
    {"a linked skill", .finds = "unusable-file context.selectedSkills[0]", .context = SKILLS("'b'"),
     .files = WORDS("skills/a/SKILL.md", "Does a."), .link = WORDS("skills/b", "a")},
    {"the retired skill", .finds = "no-effect context.selectedSkills[0]",
     .context = SKILLS("'mono-agent-configure'"), .files = WORDS("skills/a/SKILL.md", "Does a.")},
    {"a managed skill", .context = SKILLS(""),
     .files = WORDS(
         "skills/a/SKILL.md", "Does a.", "skills/.mono-agent-managed.json",
         "{'skills':{'a':{'sha256':'cfec25fa370ccb5c81f68cfdcd582b6df5053749e9291717a321d207da32b8db'}}}")},
    {"an edited managed skill", .finds = "unusable-file(warning)", .context = SKILLS(""),
     .files = WORDS(
         "skills/a/SKILL.md", "Does b.", "skills/.mono-agent-managed.json",
         "{'skills':{'a':{'sha256':'cfec25fa370ccb5c81f68cfdcd582b6df5053749e9291717a321d207da32b8db'}}}")},

    /* MCP */
    {"no MCP file", "'tools':{'mcpConfigPath':'mcp.json'}", .finds = "missing-file tools.mcpConfigPath"},
    {"a blank MCP file", "'tools':{'mcpConfigPath':'mcp.json'}", .finds = "unusable-file",
     .files = WORDS("mcp.json", "")},
    {"a comment in it", "'tools':{'mcpConfigPath':'mcp.json'}", .finds = "unusable-file",
     .files = WORDS("mcp.json", "{/**/}")},
    {"a byte order mark in it", "'tools':{'mcpConfigPath':'mcp.json'}", .finds = "unusable-file",
     .files = WORDS("mcp.json", "\xEF\xBB\xBF{}")},
    {"null in it", "'tools':{'mcpConfigPath':'mcp.json'}", .finds = "unusable-file",
     .files = WORDS("mcp.json", "null")},
    {"an array in it", "'tools':{'mcpConfigPath':'mcp.json'}", .finds = "no-effect",
     .files = WORDS("mcp.json", "[]")},
    {"servers in a list", "'tools':{'mcpConfigPath':'mcp.json'}", .finds = "unusable-file",
     .files = WORDS("mcp.json", "{'mcpServers':[]}")},
    {"its own tool list", "'tools':{'mcpConfigPath':'mcp.json'}", .finds = "no-effect",
     .files = WORDS("mcp.json", "{'mcpServers':{},'allowedTools':['Read']}")},
    {"its own tool list with a repeat", "'tools':{'mcpConfigPath':'mcp.json'}", .finds = "unusable-file",
     .files = WORDS("mcp.json", "{'mcpServers':{},'allowedTools':['Read','read']}")},
    {"a url without a type", "'tools':{'mcpConfigPath':'mcp.json'}", .finds = "no-effect",
     .files = WORDS("mcp.json", "{'mcpServers':{'s':{'url':'http://localhost/'}}}")},
    {"a server with nothing", "'tools':{'mcpConfigPath':'mcp.json'}", .finds = "no-effect",
     .files = WORDS("mcp.json", "{'mcpServers':{'s':5}}")},
    {"a context server", "'tools':{'mcpConfigPath':'mcp.json','mcpRequestContextServers':['s']}",
     .files = WORDS("mcp.json", "{'mcpServers':{'s':{'command':'x'}}}")},
    {"an unknown context server", "'tools':{'mcpConfigPath':'mcp.json','mcpRequestContextServers':['t']}",
     .finds = "start-refused tools.mcpRequestContextServers[0]",
     .files = WORDS("mcp.json", "{'mcpServers':{'s':{'command':'x'}}}")},
    {"a context server with a dot", "'tools':{'mcpConfigPath':'mcp.json','mcpRequestContextServers':['s.t']}",
     .finds = "start-refused tools.mcpRequestContextServers[0]",
     .files = WORDS("mcp.json", "{'mcpServers':{'s.t':{'command':'x'}}}")},
    {"a context server over HTTP", "'tools':{'mcpConfigPath':'mcp.json','mcpRequestContextServers':['s']}",
     .finds = "start-refused tools.mcpRequestContextServers[0]",
     .files = WORDS("mcp.json", "{'mcpServers':{'s':{'type':'http','url':'http://[::1]:80/'}}}")},
    {"a local continuation server", "'tools':{'mcpConfigPath':'mcp.json','continuationServers':['s']}",
     .files = WORDS("mcp.json", "{'mcpServers':{'s':{'type':'http','url':'http://[::1]:80/'}}}")},
    {"a remote one", "'tools':{'mcpConfigPath':'mcp.json','continuationServers':['s']}",
     .finds = "start-refused tools.continuationServers[0]",
     .files = WORDS("mcp.json", "{'mcpServers':{'s':{'type':'http','url':'https://a.example/'}}}")},
    {"one with a command and a url", "'tools':{'mcpConfigPath':'mcp.json','continuationServers':['s']}",
     .finds = "start-refused tools.continuationServers[0]",
     .files = WORDS("mcp.json", "{'mcpServers':{'s':{'command':'x','url':'http://localhost/'}}}")},
    {"a subagent's server with no file",
     "'subagents':{'enabled':true,'definitions':[{'name':'a','description':'d','prompt':'p','mcpServers':['s'"
     "]}]}",
     .finds = "start-refused subagents.definitions[0].mcpServers[0]", .says = "any channel"},

    /* Channels */
    {"Telegram", "'telegram':{'enabled':true,'allowedChatIds':['1']}", .dotenv = TOKENS},
    {"no token", "'telegram':{'enabled':true,'allowedChatIds':['1']}",
     .finds = "missing-secret telegram.botToken"},
    {"no token in lint", "'telegram':{'enabled':true,'allowedChatIds':['1']}", .lint = true},
    {"no allow-list", "'slack':{'enabled':true}", .finds = "channel-down slack.allowedChannelIds",
     .dotenv = TOKENS},
    {"no allow-list in lint", "'slack':{'enabled':true}",
     .finds = "channel-down(note) slack.allowedChannelIds", .lint = true},
    {"a channel that is off", "'telegram':{'apiRoot':'x','commands':[{'command':'help','description':'d'}]}",
     .finds = NULL},
    {"an exported token", "'telegram':{'enabled':true,'allowedChatIds':['1']}",
     .finds = "only-exported $TELEGRAM_BOT_TOKEN", .variable = "MONO_AGENT_TELEGRAM_BOT_TOKEN=t"},
    {"one that .env has too", "'telegram':{'enabled':true,'allowedChatIds':['1']}", .dotenv = TOKENS,
     .variable = "MONO_AGENT_TELEGRAM_BOT_TOKEN=t"},
    {"a command with a hyphen",
     "'telegram':{'enabled':true,'allowedChatIds':['1'],'commands':[{'command':'a-b','description':'d'}]}",
     .finds = "channel-down telegram.commands[0].command", .dotenv = TOKENS},
    {"a command of its own",
     "'telegram':{'enabled':true,'allowedChatIds':['1'],'commands':[{'command':'/"
     "Effort','description':'d'}]}",
     .finds = "channel-down telegram.commands[0].command", .dotenv = TOKENS},
    {"a command twice",
     "'telegram':{'enabled':true,'allowedChatIds':['1'],'commands':[{'command':'/"
     "Stock','description':'d'},{'command':' stock','description':'d'}]}",
     .finds = "channel-down telegram.commands[1].command", .dotenv = TOKENS},
    {"quiet hours",
     "'telegram':{'enabled':true,'allowedChatIds':['1'],'quietHours':{'start':'23:59','end':'07:00','"
     "timezone':'+02:00'}}",
     .dotenv = TOKENS},
    {"quiet from 24:00",
     "'telegram':{'enabled':true,'allowedChatIds':['1'],'quietHours':{'start':'24:00','end':'07:00','"
     "timezone':'UTC'}}",
     .finds = "channel-down telegram.quietHours.start", .dotenv = TOKENS},
    {"never quiet",
     "'telegram':{'enabled':true,'allowedChatIds':['1'],'quietHours':{'start':'07:00','end':'07:00','"
     "timezone':'UTC'}}",
     .finds = "no-effect telegram.quietHours.end", .dotenv = TOKENS},
    {"a zone that only cron has",
     "'telegram':{'enabled':true,'allowedChatIds':['1'],'quietHours':{'start':'22:00','end':'07:00','"
     "timezone':'UTC+2'}}",
     .finds = "channel-down telegram.quietHours.timezone", .dotenv = TOKENS},
    {"an apiRoot with no scheme",
     "'telegram':{'enabled':true,'allowedChatIds':['1'],'apiRoot':'localhost:8081'}",
     .finds = "channel-down telegram.apiRoot", .dotenv = TOKENS},
    {"transcription with no model",
     "'telegram':{'enabled':true,'allowedChatIds':['1'],'transcription':{'endpoint':'http://localhost/'}}",
     .finds = "channel-down telegram.transcription.model", .dotenv = TOKENS},
    {"transcription with no endpoint",
     "'telegram':{'enabled':true,'allowedChatIds':['1'],'transcription':{'model':'m'}}",
     .finds = "no-effect telegram.transcription.endpoint", .dotenv = TOKENS},
    {"a shortcut twice",
     "'slack':{'enabled':true,'allowedChannelIds':['C'],'shortcuts':[{'callbackId':'a','prompt':'p'},{'"
     "callbackId':'A','prompt':'p'}]}",
     .finds = "channel-down slack.shortcuts[1].callbackId", .dotenv = TOKENS},
    {"a reply to nothing",
     "'slack':{'enabled':true,'allowedChannelIds':['C'],'homeTab':{'buttons':[{'actionId':'a','label':'l','"
     "prompt':'p','threadReply':true}]}}",
     .finds = "channel-down slack.homeTab.buttons[0].threadReply", .dotenv = TOKENS},
    {"an empty home tab", "'slack':{'enabled':true,'allowedChannelIds':['C'],'homeTab':{'enabled':true}}",
     .finds = "channel-down slack.homeTab.enabled", .dotenv = TOKENS},
    {"an open API with no key", "'openaiApi':{'enabled':true,'host':'0.0.0.0','allowNonLoopback':true}",
     .finds = "missing-secret openaiApi.apiKey"},
    {"the same in lint", "'openaiApi':{'enabled':true,'host':'0.0.0.0','allowNonLoopback':true}",
     .lint = true},
    {"consent in quotes", "'webhook':{'enabled':true,'host':'::','allowNonLoopback':'true'}",
     .finds = "channel-down webhook.host; ignored-value webhook.allowNonLoopback", .lint = true},
    {"other loopback addresses",
     "'webhook':{'enabled':true,'host':'::ffff:127.0.0.9'},'tui':{'host':'[::1]'},'openaiApi':{'enabled':"
     "true,'host':'LocalHost'}",
     .finds = NULL},
    {"a base path while off", "'openaiApi':{'basePath':'v1'}", .finds = "channel-down openaiApi.basePath"},
    {"variables from the network",
     "'tui':{'host':'::','allowNonLoopback':true,'requestToolEnvironment':{'allowPathPrepend':true}},'tools':"
     "{'allowedTools':['Read']}",
     .finds = "channel-down tui.host"},
    {"variables that callers may not set",
     "'tui':{'requestToolEnvironment':{'allowedKeys':['A','ld_preload','1x','A']}}",
     .finds =
         "channel-down tui.requestToolEnvironment.allowedKeys[1]; channel-down "
         "tui.requestToolEnvironment.allowedKeys[2]; channel-down tui.requestToolEnvironment.allowedKeys[3]"},
    {"the continuations' port", "'continuations':{},'tui':{'host':'localhost','port':4319}",
     .finds = "channel-down tui.port"},
    {"the bridge on it", "'continuations':{},'interaction':{'bridge':{'port':4319}}",
     .finds = "no-effect interaction.bridge.port"},
    {"one port on two addresses", "'webhook':{'enabled':true,'host':'127.0.0.2','port':80},'tui':{'port':80}",
     .finds = NULL},
    {"the bridge on a channel's port", "'tui':{'port':80}", .finds = "channel-down tui.port",
     .dotenv = "MONO_AGENT_INTERACTION_BRIDGE_PORT=80"},
    {"the bridge on no port", "'interaction':{'bridge':{'port':65536}}",
     .finds = "no-effect interaction.bridge.port"},
    {"one address with and without brackets",
     "'webhook':{'enabled':true,'host':'::1','port':80},'tui':{'host':'[::1]','port':80}",
     .finds = "channel-down tui.port"},
    {"every IPv4 address beside an IPv6 one",
     "'webhook':{'enabled':true,'host':'::1','port':80},'tui':{'host':'0.0.0.0','allowNonLoopback':true,'"
     "port':80}",
     .finds = NULL, .dotenv = "MONO_AGENT_TUI_API_KEY=k"},
    {"a bridge with no host", "'interaction':{'bridge':{'host':''}}",
     .finds = "no-effect interaction.bridge.host"},
    {"a blank variable for its host", .dotenv = "MONO_AGENT_INTERACTION_BRIDGE_HOST="},
    {"an open bridge", "'interaction':{'bridge':{'host':'0.0.0.0'}}",
     .finds = "no-effect interaction.bridge.host"},
    {"a rollover zone", .finds = "no-effect runtime.session.rolloverTimezone $SESSION_ROLLOVER_TIMEZONE",
     .dotenv = "MONO_AGENT_SESSION_ROLLOVER_TIMEZONE=Nowhere/Land"},
    {"two plugins with one id",
     "'channels':{'plugins':[{'package':'@a/x-adapter'},{'package':'y','id':'x'}]}",
     .finds = "channel-down channels.plugins[1].id", .lint = true},
    {"a plugin that is not installed", "'channels':{'plugins':[{'package':'@a/x/sub'}]}",
     .finds = "machine-not-ready channels.plugins[0].package"},
    {"one that is", "'channels':{'plugins':[{'package':'@a/x/sub'}]}",
     .files = WORDS("node_modules/@a/x/package.json", "{}", "node_modules/@mono-agent/agent-app/package.json",
                    "{'name':'@mono-agent/agent-app','version':'0.22.0'}")},
    {"one that only the agent's folder has", "'channels':{'plugins':[{'package':'x'}]}",
     .files = WORDS("node_modules/x/package.json", "{}"),
     .finds = "machine-not-ready channels.plugins[0].package"},
    {"commands that are no list", "'telegram':{'enabled':true,'allowedChatIds':['1'],'commands':'a'}",
     .lint = true, .finds = "channel-down telegram.commands"},
    {"two variables in one item", "'tui':{'requestToolEnvironment':{'allowedKeys':['A, B']}}",
     .release = "0.27"},

    /* Memory */
    {"former memory settings", "'memory':{'reflection':{'enabled':true},'migration':{}}", .says = "no effect",
     .finds = "no-effect(note) memory.reflection; no-effect(note) memory.migration"},
    {"Supermemory at no URL", "'memory':{'backend':'supermemory','supermemory':{'baseUrl':'localhost:6767'}}",
     .lint = true, .finds = "start-refused memory.supermemory.baseUrl"},
    {"a focus with a space after it",
     "'memory':{'path':'m','mode':'bujo','writeMode':'capture','embeddings':{'provider':'ollama'},"
     "'llm':{'model':'q'},'capture':{'focus':'Orders '}}",
     .release = "0.27", .lint = true, .finds = "start-refused memory.capture.focus"},
    {"memory with no path", "'memory':{'maxBytes':5}", .finds = "start-refused memory.path"},
    {"lite with consolidation", "'memory':{'path':'m','consolidation':{'enabled':false}}",
     .finds = "start-refused memory.consolidation"},
    {"journal with no embeddings", "'memory':{'path':'m','mode':'journal'}",
     .finds = "start-refused memory.embeddings"},
    {"bujo with no model", "'memory':{'path':'m','mode':'bujo','embeddings':{'provider':'ollama'}}",
     .finds = "start-refused memory.llm.model"},
    {"capture in lite", "'memory':{'path':'m','writeMode':'capture'}",
     .finds = "start-refused memory.writeMode"},
    {"a trace from ollama",
     "'memory':{'path':'m','mode':'bujo','embeddings':{'provider':'ollama'},'llm':{'model':'q','trace':false}"
     "}",
     .finds = "start-refused memory.llm.trace"},
    {"a bad schedule while off",
     "'memory':{'path':'m','mode':'bujo','embeddings':{'provider':'ollama'},'llm':{'model':'q'},'"
     "consolidation':{'enabled':false,'cron':'@daily'}}",
     .finds = "start-refused memory.consolidation.cron"},
    {"OpenAI embeddings with no key",
     "'memory':{'path':'m','mode':'journal','embeddings':{'provider':'openai'}}",
     .finds = "missing-secret memory.embeddings.apiKeyEnv", .dotenv = "OPENAI_API_KEY=k"},
    {"with an unset variable",
     "'memory':{'path':'m','mode':'journal','embeddings':{'provider':'openai','apiKeyEnv':'KEY'}}",
     .finds = "missing-secret memory.embeddings.apiKeyEnv"},
    {"with no key in lint", "'memory':{'path':'m','mode':'journal','embeddings':{'provider':'openai'}}",
     .lint = true},
    {"the same on 0.24", "'memory':{'path':'m','mode':'journal','embeddings':{'provider':'openai'}}",
     .finds = "start-refused memory.embeddings.apiKeyEnv", .lint = true, .release = "0.24"},
    {"no index", "'memory':{'path':'m','mode':'journal','embeddings':{'provider':'ollama'}}",
     .finds = "machine-not-ready memory.path", .says = "memory rebuild"},
    {"no index in lint", "'memory':{'path':'m','mode':'journal','embeddings':{'provider':'ollama'}}",
     .lint = true},
    {"an index that fits", "'memory':{'path':'m','mode':'journal','embeddings':{'provider':'ollama'}}",
     .files = WORDS(
         "m/.index/manifest.json",
         "{'active':{'tier':'journal','embeddingModel':'ollama:nomic-embed-text:v1.5','dimension':768}}")},
    {"one of another size", "'memory':{'path':'m','mode':'journal','embeddings':{'provider':'ollama'}}",
     .finds = "machine-not-ready memory.path",
     .files = WORDS(
         "m/.index/manifest.json",
         "{'active':{'tier':'journal','embeddingModel':'ollama:nomic-embed-text:v1.5','dimension':1024}}"),
     .says = "1024"},
    {"one of another mode", "'memory':{'path':'m'}", .finds = "machine-not-ready memory.path",
     .files = WORDS(
         "m/.index/manifest.json",
         "{'active':{'tier':'journal','embeddingModel':'ollama:nomic-embed-text:v1.5','dimension':768}}")},
    {"a damaged one", "'memory':{'path':'m','mode':'journal','embeddings':{'provider':'ollama'}}",
     .finds = "machine-not-ready memory.path", .files = WORDS("m/.index/manifest.json", "{")},
    {"a half made memory", "'memory':{'path':'m'}", .finds = "machine-not-ready memory.path",
     .files = WORDS("m/.first-run-memory-initializing", "")},
    {"a file for its folder", "'memory':{'path':'IDENTITY.md'}",
     .finds = "machine-not-ready(warning) memory.path"},
    {"Supermemory", "'memory':{'backend':'supermemory','supermemory':{'baseUrl':'http://localhost'}}",
     .files = WORDS("node_modules/@mono-agent/memory-supermemory/package.json", "{'version':'0.22.0'}")},
    {"Supermemory of another version",
     "'memory':{'backend':'supermemory','supermemory':{'baseUrl':'http://localhost'}}",
     .finds = "machine-not-ready memory.backend",
     .files = WORDS("node_modules/@mono-agent/memory-supermemory/package.json", "{'version':'0.21.0'}")},
    {"Supermemory with a model",
     "'memory':{'backend':'supermemory','supermemory':{'baseUrl':'http://localhost'},'llm':{'model':'q'}}",
     .finds = "no-effect memory.llm", .lint = true},

    /* Tools */
    {"a tool twice", "'tools':{'disallowedTools':['Write','Edit,Write']}",
     .finds = "start-refused tools.disallowedTools[1]"},
    {"no tools", "'tools':{'allowedTools':[]}", .finds = "no-effect tools.allowedTools"},
    {"an alias of a send tool", "'tools':{'allowedTools':['telegram_send_photo']}",
     .finds = "no-effect tools.allowedTools[0]"},
    {"the same beside a star", "'tools':{'allowedTools':['*','TelegramSendFile','Remember']}", .finds = NULL},
    {"Remember with no memory", "'tools':{'allowedTools':['Remember']}",
     .finds = "no-effect tools.allowedTools[0]"},
    {"recall switched off",
     "'tools':{'allowedTools':['MemoryRecall','Remember']},'memory':{'path':'m','recallTool':{'enabled':"
     "false}}",
     .finds = "no-effect tools.allowedTools[0]"},
    {"searxng with no endpoint", "'tools':{'web':{'search':{'backend':'searxng'}}}",
     .finds = "start-refused tools.web.search.backend"},
    {"searxng over https", "'tools':{'web':{'search':{'searxng':{'endpoint':'https://localhost'}}}}",
     .finds = "start-refused tools.web.search.searxng.endpoint"},
    {"two endpoints that agree",
     "'tools':{'web':{'search':{'endpoint':'http://localhost:1/','searxng':{'endpoint':'http://"
     "localhost:1'}}}}",
     .finds = NULL},
    {"two that differ",
     "'tools':{'web':{'search':{'endpoint':'http://localhost:2','searxng':{'endpoint':'http://"
     "localhost:1'}}}}",
     .finds = "start-refused tools.web.search.endpoint"},
    {"Ollama with a path", "'tools':{'web':{'search':{'ollama':{'baseUrl':'http://localhost/api'}}}}",
     .finds = "start-refused tools.web.search.ollama.baseUrl"},
    {"a public Ollama", "'tools':{'web':{'search':{'ollama':{'baseUrl':'https://a.example'}}}}",
     .finds = "start-refused tools.web.search.ollama.baseUrl"},
    {"a trusted one",
     "'tools':{'web':{'search':{'ollama':{'baseUrl':'https://a.example','trustPublicUrl':true}}}}",
     .finds = NULL},
    {"the hosted one with no key", "'tools':{'web':{'search':{'ollama':{'baseUrl':'https://ollama.com/'}}}}",
     .finds = "start-refused tools.web.search.ollama.apiKeyEnv"},
    {"a local one with a key", "'tools':{'web':{'search':{'ollama':{'apiKeyEnv':'KEY'}}}}",
     .finds = "start-refused tools.web.search.ollama.apiKeyEnv", .dotenv = "KEY=k"},
    {"a sandbox alone", "'sandbox':{'mode':'native'}", .finds = "no-effect sandbox.network.mode",
     .lint = true, .says = "AskUser"},
    {"a host with a port",
     "'sandbox':{'network':{'mode':'allowlist','allowlist':['localhost','a.example:443']}}",
     .finds = "start-refused sandbox.network.allowlist[1]", .lint = true},
    {"Telegram through the sandbox",
     "'telegram':{'enabled':true,'allowedChatIds':['1']},'sandbox':{'network':{'mode':'allowlist','allowlist'"
     ":['localhost','*.telegram.org']}}",
     .lint = true},
    {"Telegram blocked",
     "'telegram':{'enabled':true,'allowedChatIds':['1']},'sandbox':{'network':{'mode':'localhost'}}",
     .finds = "no-effect sandbox.network.mode", .lint = true, .says = "api.telegram.org"},
    {"no srt", "'sandbox':{'network':{'mode':'all'}}", .finds = "machine-not-ready(warning) sandbox.mode"},
    {"srt", "'sandbox':{'network':{'mode':'all'}},'processJobs':{'enabled':true}",
     .files = WORDS("bin/srt", ""), .mode = {"bin/srt", 0755}},

    /* Background work */
    {"state outside", "'processJobs':{'stateDir':'a/../../b'}", .finds = "start-refused processJobs.stateDir",
     .lint = true},
    {"state in the folder itself", "'processJobs':{'stateDir':'./'}",
     .finds = "start-refused processJobs.stateDir"},
    {"absolute state", "'processJobs':{'stateDir':'/var/x'}", .finds = "start-refused processJobs.stateDir"},
    {"state around the history", "'processJobs':{'stateDir':'.mono-agent'}",
     .finds = "start-refused processJobs.stateDir", .lint = true, .says = ".mono-agent/history"},
    {"state beside it", "'processJobs':{'stateDir':'.mono-agent/history2'}", .lint = true},
    {"unsafe with no sandbox block", "'processJobs':{'enabled':true,'unsafeAllowUnprotectedState':true}",
     .finds = "start-refused processJobs.unsafeAllowUnprotectedState"},
    {"unsafe while off", "'processJobs':{'unsafeAllowUnprotectedState':true},'sandbox':{'mode':'off'}",
     .finds = "start-refused processJobs.unsafeAllowUnprotectedState"},
    {"unsafe after they have run",
     "'processJobs':{'unsafeAllowUnprotectedState':true},'sandbox':{'mode':'off'}",
     .files = WORDS(".mono-agent/process-jobs-roots-v1/registry.json", "{}")},
    {"process jobs with no srt", "'processJobs':{'enabled':true},'sandbox':{'mode':'off'}",
     .finds = "machine-not-ready processJobs.enabled", .says = "every turn fails"},
    {"the same after they have run", .finds = "machine-not-ready processJobs.enabled",
     .files = WORDS(".mono-agent/process-jobs-roots-v1/registry.json", "{}")},
    {"state that others can read",
     "'processJobs':{'enabled':true,'stateDir':'s','unsafeAllowUnprotectedState':true},'sandbox':{'mode':'"
     "off'}",
     .finds = "machine-not-ready processJobs.stateDir", .files = WORDS("s/x", ""), .mode = {"s", 0755}},
    {"state under a link",
     "'processJobs':{'enabled':true,'stateDir':'l/"
     "s','unsafeAllowUnprotectedState':true},'sandbox':{'mode':'off'}",
     .finds = "machine-not-ready processJobs.stateDir", .link = WORDS("l", ".")},
    {"continuations switched off", "'continuations':{'enabled':false}",
     .finds = "start-refused continuations.enabled"},
    {"blank state", "'continuations':{'stateDir':' '}", .finds = "start-refused continuations.stateDir"},
    {"state under a file", "'continuations':{'stateDir':'IDENTITY.md/s'}",
     .finds = "machine-not-ready continuations.stateDir", .says = "cannot be looked at"},
    {"private state", "'continuations':{'stateDir':'s'}", .files = WORDS("s/x", ""), .mode = {"s", 0700}},
    {"linked state", "'continuations':{'stateDir':'s'}", .finds = "machine-not-ready continuations.stateDir",
     .link = WORDS("s", ".")},
    {"a silent route with a conversation",
     "'continuations':{'namedRoutes':{'r':{'mode':'silent','conversationId':'c'}}}",
     .finds = "start-refused continuations.namedRoutes.r.conversationId"},
    {"a limit above the total", "'continuations':{'limits':{'maxActivePerOrigin':10001}}",
     .finds = "start-refused continuations.limits.maxActivePerOrigin"},
    {"a short token", "'continuations':{'detachedServices':[{'name':'s','tokenEnv':'T'}]}",
     .finds = "missing-secret continuations.detachedServices[0].tokenEnv", .dotenv = "T=123456789012345"},
    {"a token in lint", "'continuations':{'detachedServices':[{'name':'s','tokenEnv':'T'}]}", .lint = true},
    {"a variable's name in lower case", "'continuations':{'detachedServices':[{'name':'s','tokenEnv':'t'}]}",
     .finds = "start-refused continuations.detachedServices[0].tokenEnv"},

    /* Credentials */
    {"no key", .finds = "no-credentials runtime.model", .model = GPT, .says = "OPENAI_API_KEY"},
    {"no key in lint", .model = GPT, .lint = true},
    {"a key in .env", .model = GPT, .dotenv = "OPENAI_API_KEY=k"},
    {"an exported key", .finds = "only-exported $OPENAI_API_KEY", .model = GPT,
     .variable = "OPENAI_API_KEY=k"},
    {"a stored key", .model = GPT, .files = WORDS("../auth.json", "{'openai':{'type':'api_key','key':'k'}}"),
     .mode = {"../auth.json", 0600}},
    {"a blank stored key and a variable", .model = GPT,
     .files = WORDS("../auth.json", "{'openai':{'type':'api_key'}}"), .mode = {"../auth.json", 0600},
     .dotenv = "OPENAI_API_KEY=k"},
    {"a stored login hides the variable", .finds = "no-credentials runtime.model", .model = GPT,
     .files = WORDS("../auth.json", "{'openai':{'type':'oauth','access':'a'}}"),
     .mode = {"../auth.json", 0600}, .dotenv = "OPENAI_API_KEY=k"},
    {"a login that a later release can use", .model = GPT, .release = "0.25",
     .files = WORDS("../auth.json", "{'openai':{'type':'oauth','access':'a'}}"),
     .mode = {"../auth.json", 0600}},
    {"a federated identity", .model = "anthropic:claude-opus-5", .release = "0.26",
     .dotenv =
         "ANTHROPIC_FEDERATION_RULE_ID=r\nANTHROPIC_ORGANIZATION_ID=o\nANTHROPIC_IDENTITY_TOKEN_FILE=f"},
    {"Vertex with no file", .model = VERTEX, .dotenv = VERTEX_PLACE, .finds = "no-credentials runtime.model"},
    {"Vertex with gcloud's file", .model = VERTEX, .dotenv = VERTEX_PLACE,
     .files = WORDS("../.config/gcloud/application_default_credentials.json", "{}")},
    {"an old login that can be refreshed", .model = TERRA, .finds = "no-credentials runtime.model",
     .says = "will try to refresh",
     .files = WORDS("../auth.json", "{'openai-codex':{'type':'oauth','refresh':'r','expires':1}}"),
     .mode = {"../auth.json", 0600}},
    {"a search key that is not set",
     "'tools':{'web':{'search':{'ollama':{'baseUrl':'https://ollama.com','apiKeyEnv':'KEY'}}}}",
     .finds = "no-credentials tools.web.search.ollama.apiKeyEnv"},
    {"a key in place of its variable", "'tools':{'web':{'fetch':{'parallel':{'apiKeyEnv':'a-b'}}}}",
     .release = "0.27", .lint = true, .finds = "start-refused tools.web.fetch.parallel.apiKeyEnv"},
    {"an old login that cannot be refreshed", .finds = "no-credentials runtime.model", .model = TERRA,
     .files = WORDS("../auth.json", "{'openai-codex':{'type':'oauth','access':'a','expires':1}}"),
     .mode = {"../auth.json", 0600}, .says = "expired"},
    {"a store that others can read", .finds = "machine-not-ready(warning) providers.piAuthPath", .model = GPT,
     .files = WORDS("../auth.json", "{'openai':{'type':'api_key','key':'k'}}"),
     .mode = {"../auth.json", 0644}},
    {"a broken store",
     .finds = "no-credentials runtime.model; machine-not-ready(warning) providers.piAuthPath", .model = GPT,
     .files = WORDS("../auth.json", "{"), .mode = {"../auth.json", 0600}, .dotenv = "OPENAI_API_KEY=k"},

    /* Exposure */
    {"a shell for anyone", "'telegram':{'enabled':true,'allowAllChats':true}",
     .finds = "open-to-anyone telegram.allowAllChats", .lint = true},
    {"only writing for anyone",
     "'telegram':{'enabled':true,'allowAllChats':true},'tools':{'allowedTools':['Edit']}",
     .finds = "open-to-anyone telegram.allowAllChats", .lint = true, .says = "write files"},
    {"only reading for anyone",
     "'telegram':{'enabled':true,'allowAllChats':true},'tools':{'allowedTools':['Read']}", .lint = true},
    {"a sandbox whose allowlist would not help", "'sandbox':{'mode':'native'}", .lint = true,
     .finds = "no-effect sandbox.network.mode", .says = "Set sandbox.network.mode"},
    {"two hosts in one item",
     "'sandbox':{'network':{'mode':'allowlist','allowlist':['a.example,localhost']}}", .lint = true},
    {"anyone, in a sandbox",
     "'telegram':{'enabled':true,'allowAllChats':true},'sandbox':{'network':{'mode':'all'}}", .lint = true},
    {"an open terminal with a key", "'tui':{'host':'::','allowNonLoopback':true}",
     .dotenv = "MONO_AGENT_TUI_API_KEY=k"},
    {"NodeRepl is left", "'tools':{'disallowedTools':['Bash','Exec']}",
     .finds = "shell-still-open tools.disallowedTools"},
    {"nothing is left", "'tools':{'allowedTools':['Read'],'disallowedTools':['Bash']}", .finds = NULL},
};

static void a_pipe_is_not_waited_on(void **state) {
    (void)state;
    const agent_case row = {
        .context = SOUL, .finds = "unusable-file context.soulPath", .says = "not a regular file"};
    write_agent(&row);
    assert_int_equal(mkfifo("SOUL.md", S_IRWXU), 0);
    check_written(&row);
}

static void a_listing_of_the_folder_gives_the_same_findings(void **state) {
    (void)state;
    write_agent(&(agent_case){.context = "'identityPath':'../agent/IDENTITY.md','soulPath':'./SOUL.md',"
                                         "'skillsRoot':'./skills'",
                              .files = WORDS("skills/a/SKILL.md", "Does a.")});
    const char *names[] = {"IDENTITY.md", CONFIG_FILE, "skills"};
    const string_list listing = {.items = names, .count = COUNT(names)};
    monocfg *config = config_load(&(load_request){
        .options.flags = MONOCFG_LOAD_FILES_ONLY, .depth = CHECK_FOLDER, .folder_names = &listing});
    const char *summary = findings_summary(config);
    monocfg_free(config);
    assert_string_equal(summary, "missing-file context.soulPath");
}

static void a_huge_file_does_not_hide_the_others(void **state) {
    (void)state;
    const agent_case row = {.context = SOUL,
                            .says = "4 MiB",
                            .finds = "unusable-file context.identityPath; missing-file context.soulPath"};
    write_agent(&row);
    assert_int_equal(truncate("IDENTITY.md", FILE_SIZE_LIMIT + 1), 0);
    check_written(&row);
}

static void one_large_file_is_not_read_without_end(void **state) {
    (void)state;
    buffer sections = {.memory = scratch};
    buffer_puts(&sections, "'subagents':{'enabled':true,'definitions':[");
    for (int i = 0; i < 34; i++)
        buffer_format(&sections, "%s{'name':'a%d','description':'d','promptPath':'p.md'}", i ? "," : "", i);
    buffer_puts(&sections, "]}");
    const agent_case row = {.sections = buffer_string(&sections),
                            .lint = true,
                            .says = "128 MiB",
                            .finds = "unusable-file subagents.definitions[33].promptPath"};
    write_agent(&row);
    write_text("p.md", text_repeated("a", FILE_SIZE_LIMIT - 1));
    check_written(&row);
}

#define UNPROTECTED_JOBS                                                                                     \
    "'sandbox':{'mode':'off'},'processJobs':{'enabled':true,'unsafeAllowUnprotectedState':true,'stateDir':'" \
    "d/s'}"
#define FOLDER_D(bits) .files = WORDS("d/x", ""), .mode = {"d", bits}

/* Each mode gives the owner and the others the same rights. */
static const agent_case LOCKED[] = {
    {"an unreadable identity", .mode = {"IDENTITY.md", 0}, .finds = "unusable-file context.identityPath"},
    {"skills that can only be listed", .context = SKILLS(""), .files = WORDS("skills/a/SKILL.md", "Does a."),
     .mode = {"skills", 0444}, .finds = "unusable-file"},
    {"read-only memory", "'memory':{'path':'d'}", FOLDER_D(0555),
     .finds = "machine-not-ready(warning) memory.path"},
    {"memory that cannot be entered", "'memory':{'path':'d'}", FOLDER_D(0666),
     .finds = "machine-not-ready(warning) memory.path"},
    {"subagents that cannot be kept", "'subagents':{'enabled':true,'instances':{'enabled':true,'root':'d'}}",
     FOLDER_D(0666), .finds = "machine-not-ready subagents.instances.root"},
    {"continuations that cannot be kept", "'continuations':{'stateDir':'d/s'}", FOLDER_D(0555),
     .finds = "machine-not-ready continuations.stateDir"},
    {"job state that cannot be made", UNPROTECTED_JOBS, FOLDER_D(0555),
     .finds = "machine-not-ready(warning) processJobs.stateDir"},
    {"job state that cannot be seen", UNPROTECTED_JOBS, FOLDER_D(0),
     .finds = "machine-not-ready processJobs.stateDir"},
};

/* No mode stops root, so a child process gives that up. */
static void locked_case_holds(void **state) {
    enum { STILL_ROOT = 77 };
    const agent_case *row = *state;
    umask(022);
    write_agent(row);
    assert_int_equal(chmod("..", 0755), 0);
    const pid_t child = fork();
    if (child == 0) {
        if (getuid() == 0 && setuid(OTHER_USER) != 0)
            _exit(STILL_ROOT);
        const char *summary = findings_summary(load_written(row));
        const bool differs = strcmp(summary, row->finds) != 0;
        if (differs)
            dprintf(STDERR_FILENO, "found: %s\n", summary);
        _exit(differs);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(chmod(row->mode.path, 0700), 0);
    if (WIFEXITED(status) && WEXITSTATUS(status) == STILL_ROOT)
        skip();
    assert_int_equal(status, 0);
}

static void another_users_state_and_store_are_reported(void **state) {
    (void)state;
    const agent_case row = {
        .sections = "'continuations':{'stateDir':'s'}",
        .model = GPT,
        .mode = {"../auth.json", 0600},
        .files = WORDS("s/x", "", "../auth.json", "{'openai':{'type':'api_key','key':'k'}}"),
        .says = "another user",
        .finds = "machine-not-ready(warning) providers.piAuthPath; machine-not-ready continuations.stateDir"};
    write_agent(&row);
    if (getuid() != 0 || chown("s", OTHER_USER, OTHER_USER) != 0 ||
        chown("../auth.json", OTHER_USER, OTHER_USER) != 0)
        skip();
    check_written(&row);
}

static void every_provider_of_a_release_needs_credentials(void **state) {
    (void)state;
    write_agent(&(agent_case){0});
    str last = {0};
    for (size_t i = 0; i < catalog_count(); i++) {
        const str model = catalog_name_at(i), provider = str_slice(model, 0, str_find(model, ':'));
        const release_id first = pi_set_first_release(catalog_model_versions(model), 0, true);
        if (first == RELEASE_COUNT || str_equal(provider, last))
            continue;
        last = provider;
        const agent_case row = {.model = model.data, .release = RELEASES[first].name};
        assert_int_equal(chdir(".."), 0);
        write_agent(&row);
        monocfg *config = load_written(&row);
        const char *summary = arena_format(scratch, "%s: %s", model.data, findings_summary(config));
        monocfg_free(config);
        assert_contains(summary, "no-credentials");
    }
    assert_non_null(last.data);
}

static void a_long_skill_is_cut(void **state) {
    (void)state;
    agent_case row = {.context = SKILLS("'a'"),
                      .files = WORDS("skills/a/SKILL.md", text_repeated("a", 48000))};
    write_agent(&row);
    check_written(&row);
    write_text("skills/a/SKILL.md", text_repeated("a", 48001));
    row.finds = "no-effect context.selectedSkills[0]";
    check_written(&row);
}

static void a_linked_config_does_not_start(void **state) {
    (void)state;
    const agent_case row = {.finds = "linked-file(error)"};
    write_agent(&row);
    assert_int_equal(rename(CONFIG_FILE, "real.json"), 0);
    make_link(CONFIG_FILE, "real.json");
    check_written(&row);
}

static void a_link_is_an_error_once_a_service_is_installed(void **state) {
    (void)state;
    write_agent(&(agent_case){.context = SOUL, .link = WORDS("SOUL.md", "IDENTITY.md")});
    const run_request doctor = {CALL("doctor"), .environment = WORDS(home_variable())};
    assert_contains(run_program(doctor).out, "warning[linked-file]");
    write_text(
        "../.config/systemd/user/mono-agent-1.service",
        arena_format(scratch,
                     "[Service]\nExecStart=/usr/bin/node /app/dist/cli.js start --config %s/agent/%s\n",
                     scratch_folder(), CONFIG_FILE));
    assert_contains(run_program(doctor).out, "error[linked-file]");
}

static void a_lowered_rule_does_not_contradict_the_verdict(void **state) {
    (void)state;
    write_agent(&(agent_case){
        .context = SOUL,
        .model = "openai:gpt-nowhere",
        .files = WORDS(".monocfg.yaml", "rules: {missing-file: note, unknown-model: warning}")});
    const char *shown = run_program((run_request){CALL("doctor"), .environment = WORDS(home_variable())}).out;
    assert_contains(shown, "note[missing-file]");
    assert_contains(shown, "warning[unknown-model]");
    assert_lacks(shown, "refuses to start");
    assert_contains(shown, "\nok: ");
}

static void lint_passes_a_missing_workspace_without_saying_it_cannot_start(void **state) {
    (void)state;
    write_agent(&(agent_case){.dotenv = "MONO_AGENT_WORKSPACE=gone"});
    const run_result result =
        run_program((run_request){CALL("lint", "--env"), .environment = WORDS(home_variable())});
    assert_contains(result.out, "warning[workspace-missing]");
    assert_lacks(result.out, "start");
}

static void a_runtime_only_config_gets_none_of_this(void **state) {
    (void)state;
    write_agent(&(agent_case){0});
    write_text(CONFIG_FILE,
               double_quoted(BESIDE_RUNTIME("'tools':{'allowedTools':[],'mcpConfigPath':'gone'}")));
    check_written(&(agent_case){.finds = "identity-missing context.identityPath"});
}

static void secrets_of_other_files_are_never_printed(void **state) {
    (void)state;
    write_agent(&(agent_case){
        "", "'tools':{'mcpConfigPath':'mcp.json'}", .model = GPT,
        .files = WORDS("../auth.json", "{'openai':{'type':'hunter2','key':'hunter2'}}", "mcp.json",
                       "{'mcpServers':{'s':{'url':'http://h/hunter2','env':{'A':'hunter2'}}}}")});
    for (const char *const *format = WORDS("--format=text", "--format=json", "--format=sarif"); *format;
         format++) {
        const run_result result =
            run_program((run_request){CALL("doctor", *format), .environment = WORDS(home_variable())});
        assert_contains(result.out, "a type that it cannot use");
        assert_contains(result.out, "cannot connect");
        assert_lacks(result.out, "hunter2");
    }
}

/* The lengths lie on both sides of the one at which the padding needs another block. */
static void hashes_are_those_of_sha256sum(void **state) {
    (void)state;
    assert_string_equal(sha256_text(scratch, str_from(text_repeated("a", 0))),
                        "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
    assert_string_equal(sha256_text(scratch, str_from(text_repeated("a", 55))),
                        "9f4390f8d30c2dd92ec9f095b65e2b9ae9b0a925a5258e241c9f1e910f734318");
    assert_string_equal(sha256_text(scratch, str_from(text_repeated("a", 56))),
                        "b35439a4ac6f0948b6d6f9e3c6af0f5f590ce20f1bde7090ef7970686ec6738a");
    assert_string_equal(sha256_text(scratch, str_from(text_repeated("a", 200))),
                        "c2a908d98f5df987ade41b5fce213067efbcc21ef2240212a41e54b5e7c28ae5");
}

int main(void) {
    ADD_ROWS(agent_case_holds, AGENTS);
    ADD_ROWS(locked_case_holds, LOCKED);
    ADD_TEST(another_users_state_and_store_are_reported);
    ADD_TEST(every_provider_of_a_release_needs_credentials);
    ADD_TEST(a_pipe_is_not_waited_on);
    ADD_TEST(a_listing_of_the_folder_gives_the_same_findings);
    ADD_TEST(a_huge_file_does_not_hide_the_others);
    ADD_TEST(one_large_file_is_not_read_without_end);
    ADD_TEST(a_long_skill_is_cut);
    ADD_TEST(a_linked_config_does_not_start);
    ADD_TEST(a_link_is_an_error_once_a_service_is_installed);
    ADD_TEST(a_lowered_rule_does_not_contradict_the_verdict);
    ADD_TEST(lint_passes_a_missing_workspace_without_saying_it_cannot_start);
    ADD_TEST(a_runtime_only_config_gets_none_of_this);
    ADD_TEST(secrets_of_other_files_are_never_printed);
    ADD_TEST(hashes_are_those_of_sha256sum);
    return run_added_tests("folder");
}
