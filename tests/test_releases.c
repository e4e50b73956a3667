/* What follows the release, and how the files decide it. */
#include "config/key.h"
#include "support/configs.h"

#define SET(variable) .environment = WORDS("MONO_AGENT_" variable)
#define RUNTIME(members) AGENT_RUNTIME("'model':'" TERRA "'," members)
#define SEARCH(backend) AGENT_WITH("'tools':{'web':{'search':{'backend':" backend "}}}")
#define PLAIN AGENT_RUNTIME("'model':'" TERRA "'")
#define LATER_KEY "'session':{'root':'s'}"
#define LATER_MODEL "anthropic:claude-opus-5-5"

static const config_case keys[] = {
    {"a later key in an agent config", RUNTIME("'session':{^'root':'s'}"), .release = "0.25",
     .finds = "newer-key(error) runtime.session.root", .says = "from 0.26 on"},
    {"a later provider's entry", AGENT_WITH("'providers':{^'azure':{}}"), .release = "0.25",
     .finds = "newer-key(error) providers.azure", .says = "from 0.26 on"},
    {"a load does not guess", RUNTIME(LATER_KEY), .finds = "newer-key runtime.session.root"},
    {"a later key in a runtime-only config", IN_RUNTIME(LATER_KEY), .release = "0.22",
     .finds = "newer-key runtime.session.root"},
    {"a later key is checked by its release", RUNTIME("'session':{'modelSwitch':{'enabled':1}}"),
     .release = "0.26", .finds = "wrong-type runtime.session.modelSwitch.enabled"},
    {"a key that no release takes", AGENT_WITH("'subagents':{'commandTimeoutMs':1}"), .release = "latest",
     .finds = "unknown-key subagents.commandTimeoutMs"},
    {"a removed key", RUNTIME("^'permissionMode':'default'"), .release = "0.23.1",
     .finds = "retired-key runtime.permissionMode", .says = "removed in 0.23"},
    {"a key that moved", AGENT_WITH("'providers':{'piNative':{'piSessionsRoot':'s'}}"), .release = "0.26",
     .finds = "retired-key providers.piNative.piSessionsRoot", .says = "runtime.session.root"},
    {"a removed section may be empty", AGENT_WITH("'observability':{'exporters':[]}"), .release = "0.23"},
    {"but may not set anything", AGENT_WITH("'observability':{'exporters':[{}]}"), .release = "0.23",
     .finds = "retired-key observability"},
    {"an ignored section", AGENT_WITH("'monitors':{'anything':1}"), .release = "0.23",
     .finds = "retired-key(warning) monitors"},
    {"an ignored secret", AGENT_WITH("'tui':{'apiKey':'k'}"), .release = "0.27",
     .finds = "retired-key(warning) tui.apiKey", .says = "protects nothing"},
    {"a default follows the release", PLAIN, .release = "0.23",
     .value = "runtime.compaction.triggerRatio = 0.9 from default"},
    {"a range follows the release", AGENT_WITH("'subagents':{'maxTurns':400}"), .release = "0.23"},
    {"and names the release that widens it", AGENT_WITH("'subagents':{'maxTurns':400}"),
     .finds = "invalid-value subagents.maxTurns", .says = "From 0.23 on"},
    {"a removed choice", SEARCH("^'auto'"), .release = "0.27",
     .finds = "invalid-value tools.web.search.backend", .says = "only before 0.23"},
    {"a chain as a string", SEARCH("'codex, keyless'"), .release = "0.23",
     .value = "tools.web.search.backend[1] = keyless from file"},
    {"a chain with a repeat", SEARCH("['codex',^'codex']"), .release = "0.23",
     .finds = "invalid-value tools.web.search.backend[1]"},
    {"an empty chain", SEARCH("[]"), .release = "0.23", .finds = "invalid-value tools.web.search.backend"},
    {"a model as an object", AGENT_RUNTIME("'model':{'model':^'" TERRA "'}"), .release = "0.26",
     .value = "runtime.model = " TERRA " from file"},
    {"an object without a model", AGENT_RUNTIME("'model':{}"), .release = "0.26",
     .finds = "missing-key runtime.model.model"},
    {"a fallback's model is never an object", RUNTIME("'fallbacks':[{'model':{'model':'" SOL "'}}]"),
     .release = "0.26", .finds = "wrong-type runtime.fallbacks[0].model"},
    {"a renamed plugin", AGENT_WITH("'channels':{'plugins':[{'package':'@mono-agent/a2a-adapter'}]}"),
     .release = "0.26", .finds = "invalid-value channels.plugins[0].package > @mono-agent/channel-a2a"},
    {"a number for a string", AGENT_WITH("'agent':{'name':7}"), .release = "0.24",
     .value = "agent.name = 7 from file"},
    {"a string for a list", AGENT_WITH("'tools':{'allowedTools':'Read, Grep'}"), .release = "0.24",
     .value = "tools.allowedTools[1] = Grep from file"},
    {"but no number in a list", AGENT_WITH("'tools':{'allowedTools':[7]}"), .release = "0.24",
     .finds = "wrong-type tools.allowedTools[0]"},
    {"a duplicate key before it is refused", RUNTIME("'maxTurns':1,'maxTurns':2"), .release = "0.24",
     .as_lint = true, .finds = "duplicate-key runtime.maxTurns"},
    {"and after", RUNTIME("'maxTurns':1,'maxTurns':2"), .release = "0.25", .as_lint = true,
     .finds = "duplicate-key(error) runtime.maxTurns"},
};

static const config_case variables[] = {
    {"a core variable while it is read", PLAIN, SET("EFFORT=low"), .release = "0.23",
     .value = "runtime.effort = low from env"},
    {"and once it is ignored", RUNTIME("'effort':'high'"), "^MONO_AGENT_EFFORT=low", .release = "0.24",
     .finds = "ignored-variable runtime.effort $EFFORT", .value = "runtime.effort = high from file"},
    {"the model must then be in the file", AGENT_RUNTIME(""), SET("MODEL=" TERRA), .release = "0.24",
     .finds = "missing-key runtime.model; ignored-variable runtime.model $MODEL"},
    {"a channel's variable is still read", PLAIN, SET("TUI_PORT=80"), .release = "0.27",
     .value = "tui.port = 80 from env"},
    {"but not one whose key is ignored", PLAIN, SET("TUI_API_KEY=k"), .release = "0.27",
     .finds = "ignored-variable tui.apiKey $TUI_API_KEY"},
    {"a variable that the config names",
     AGENT_WITH("'providers':{'ollama':{'apiKeyEnv':'MONO_AGENT_LOCAL_PROVIDER_API_KEY'}}"),
     SET("LOCAL_PROVIDER_API_KEY=k"), .release = "0.24"},
    {"the variable of a removed section", PLAIN, SET("MEMORY_SUPERMEMORY_CONTAINER=c"), .release = "0.23",
     .finds = "retired-key memory.supermemory.container $MEMORY_SUPERMEMORY_CONTAINER"},
    {"an empty list of exporters", PLAIN, SET("OBSERVABILITY_EXPORTERS=[]"), .release = "0.23"},
    {"a retired variable is ignored too", PLAIN, SET("ROUTE_SAFETY=x"), .release = "0.24",
     .finds = "ignored-variable runtime.routeSafety $ROUTE_SAFETY"},
    {"a value is not moved to a key that is gone", PLAIN, SET("PERMISSION_MODE=plan"), .release = "0.24",
     .finds = "ignored-variable runtime.permissionMode $PERMISSION_MODE", .says = "key is gone"},
    {"an ignored name is never suggested", PLAIN, SET("EFORT=low"), .release = "0.24"},
    {"a list that a variable gives as JSON", PLAIN, SET("CRON_PREFLIGHT_JSON=[\"a,b\"]"), .release = "0.23",
     .value = "cron.preflight[0] = a,b from env"},
};

#define LINTED(version) .as_lint = true, .release = (version)
#define PEERS(members) AGENT_WITH("'peers':{" members "}")

static const config_case rules_between_keys[] = {
    {"switching needs a root", RUNTIME("'session':{'modelSwitch':{'enabled':true}}"), LINTED("0.26"),
     .finds = "start-refused runtime.session.modelSwitch.enabled"},
    {"and a continuous session",
     RUNTIME("'session':{'root':'s','mode':'per-message','modelSwitch':{'enabled':true}}"), LINTED("0.26"),
     .finds = "start-refused runtime.session.modelSwitch.enabled"},
    {"switching with both", RUNTIME("'session':{'root':'s','modelSwitch':{'enabled':true}}"), LINTED("0.26")},
    {"capture needs its mode", AGENT_WITH("'memory':{'path':'m','capture':{}}"), LINTED("0.25"),
     .finds = "start-refused memory.capture"},
    {"dated snippets need it too", AGENT_WITH("'tools':{'conversationSearch':{'datedSnippets':true}}"),
     LINTED("0.26"), .finds = "start-refused tools.conversationSearch.datedSnippets"},
    {"SearXNG in a chain", SEARCH("['codex','searxng']"), LINTED("0.23"),
     .finds = "start-refused tools.web.search.backend"},
    {"rendering needs the local fetcher",
     AGENT_WITH("'tools':{'web':{'fetch':{'render':'auto','provider':'parallel'}}}"), LINTED("0.23"),
     .finds = "start-refused tools.web.fetch.render"},
    {"which is the default", AGENT_WITH("'tools':{'web':{'fetch':{'render':'auto'}}}"), LINTED("0.23")},
    {"good peers", PEERS("'a-1':{'sourceId':'A.b_c-1'},'b':{'sourceId':'2'}"), LINTED("0.25")},
    {"bad names of peers", PEERS("'A':{'sourceId':'a'},'b-':{'sourceId':'b'},'constructor':{'sourceId':'c'}"),
     LINTED("0.25"),
     .finds = "start-refused peers.A; start-refused peers.b-; start-refused peers.constructor"},
    {"bad ids of peers", PEERS("'a':{'sourceId':'x..y'},'b':{'sourceId':'z'},'c':{'sourceId':'z'}"),
     LINTED("0.25"), .finds = "start-refused peers.a.sourceId; start-refused peers.c.sourceId"},
};

#define GUESSED(version) .as_lint = true, .says = "checked as " version

static const config_case guesses[] = {
    {"nothing depends on the release", PLAIN, .as_lint = true},
    {"a later key", RUNTIME("'session':{^'root':'s'}"), GUESSED("0.27"),
     .finds = "release-assumed runtime.session.root"},
    {"a later value", SEARCH("['parallel']"), GUESSED("0.27"),
     .finds = "release-assumed tools.web.search.backend"},
    {"a later model", AGENT_RUNTIME("'model':^'" LATER_MODEL "'"), GUESSED("0.27"),
     .finds = "release-assumed runtime.model"},
    {"a later model in a job's file", PLAIN, .file = "cron/a.md",
     .content = "---\nexpression: 0 9 * * *\nmodel: " LATER_MODEL "\n---\nList the orders.\n",
     GUESSED("0.27"), .finds = "release-assumed"},
    {"a later tool of a subagent", AGENT_WITH("'subagents':{'inline':{'allowedTools':['FinishSilently']}}"),
     GUESSED("0.27"), .finds = "release-assumed subagents.inline.allowedTools[0]"},
    {"the newest release that takes all",
     AGENT_WITH("'peers':{},'providers':{'piNative':{'piSessionsRoot':'s'}}"), GUESSED("0.25"),
     .finds = "release-assumed peers"},
    {"a tie goes to the default", RUNTIME(LATER_KEY ",'permissionMode':'default'"), .as_lint = true,
     .finds = "newer-key(error) runtime.session.root; release-assumed runtime.session.root"},
    {"a typo does not change the guess", RUNTIME(LATER_KEY ",'colour':1"), GUESSED("0.27"),
     .finds = "release-assumed runtime.session.root; unknown-key runtime.colour"},
    {"nor does a slip in the later key", RUNTIME("'compaction':{'maxInputTokens':5}"), GUESSED("0.27"),
     .finds = "release-assumed runtime.compaction.maxInputTokens; invalid-value "
              "runtime.compaction.maxInputTokens"},
    {"or in the later form", SEARCH("['paralel']"), GUESSED("0.27"),
     .finds =
         "release-assumed tools.web.search.backend; invalid-value tools.web.search.backend[0] > parallel"},
    {"a later value that the default only skips", AGENT_WITH("'telegram':{'groupMode':'listen'}"),
     GUESSED("0.27"), .finds = "release-assumed telegram.groupMode"},
    {"a later provider", AGENT_WITH("'providers':{'azure':{}}"), GUESSED("0.27"),
     .finds = "release-assumed providers.azure"},
    {"a dropped provider holds the guess back",
     AGENT_WITH("'peers':{},'providers':{'azure-openai-responses':{}}"), GUESSED("0.25"),
     .finds = "release-assumed peers"},
    {"a later tool", AGENT_WITH("'tools':{'disallowedTools':['SuggestReplies']}"), GUESSED("0.27"),
     .finds = "release-assumed tools.disallowedTools[0]"},
    {"a dropped tool stops no start", AGENT_WITH("'peers':{},'tools':{'disallowedTools':['Monitor']}"),
     GUESSED("0.27"), .finds = "release-assumed peers; matches-nothing tools.disallowedTools[0]"},
    {"but is noted", AGENT_WITH("'tools':{'disallowedTools':['AgentSend']}"), .as_lint = true,
     .finds = "release-assumed(note) tools.disallowedTools[0]"},
    {"a renamed value holds the guess back",
     AGENT_WITH("'peers':{},'channels':{'plugins':[{'package':'@mono-agent/a2a-adapter'}]}"), GUESSED("0.25"),
     .finds = "release-assumed peers"},
    {"a slip of type is no sign", AGENT_WITH("'tools':{'allowedTools':'Read'}"), .as_lint = true,
     .finds = "wrong-type tools.allowedTools"},
    {"nor is an object that names no model", AGENT_RUNTIME("'model':{}"), .as_lint = true,
     .finds = "wrong-type runtime.model"},
    {"a variable is no sign", PLAIN, SET("MODEL=" LATER_MODEL), .as_lint = true,
     .finds = "env-override runtime.model $MODEL; newer-model(error) runtime.model $MODEL"},
    {"nor does it hide one", AGENT_RUNTIME("'model':'" LATER_MODEL "'"), SET("MODEL=" TERRA), GUESSED("0.27"),
     .finds = "release-assumed runtime.model; ignored-variable runtime.model $MODEL"},
    {"a runtime-only config is not guessed at", IN_RUNTIME(LATER_KEY), .as_lint = true,
     .finds = "newer-key runtime.session.root"},
    {"the default is noted once", AGENT_WITH("'tools':{'web':{'search':{^'backend':'auto'}}},'monitors':{}"),
     .as_lint = true, .finds = "release-assumed(note) tools.web.search.backend"},
    {"also for a variable in .env", PLAIN, "^MONO_AGENT_EFFORT=low", .as_lint = true,
     .finds = "release-assumed(note) runtime.effort $EFFORT"},
    {"but not for a value that every release takes", SEARCH("'codex'"), .as_lint = true},
    {"nor for a channel's variable", PLAIN, "MONO_AGENT_TUI_PORT=80", .as_lint = true},
};

typedef struct {
    const char *name;
    version_kind kind;
    release_id id;
} version_row;

static const version_row versions[] = {
    {"0.22", VERSION_KNOWN, RELEASE_0_22},        {"0.25.1", VERSION_KNOWN, RELEASE_0_25},
    {"0.26.0-rc.1", VERSION_KNOWN, RELEASE_0_26}, {"latest", VERSION_KNOWN, RELEASE_NEWEST},
    {"0.3", VERSION_OLDER, RELEASE_0_22},         {"0.220", VERSION_NEWER, RELEASE_NEWEST},
    {"1.0.0", VERSION_NEWER, RELEASE_NEWEST},     {"0.25.x", VERSION_INVALID, RELEASE_NEWEST},
    {"27", VERSION_INVALID, RELEASE_NEWEST},
};

static void a_version_names_its_release(void **state) {
    const version_row *row = *state;
    release_id id;
    assert_int_equal(release_parse(str_from(row->name), &id), row->kind);
    assert_int_equal(id, row->id);
}

static void assert_one_row_a_release(const key *parent) {
    for (release_id id = 0; id < RELEASE_COUNT; id++)
        FOR_EACH_KEY_IN (row, parent, id)
            if (!key_is_item(row))
                assert_ptr_equal(key_child_in(parent, str_from(row->name), id), row);
    FOR_EACH_KEY (row, parent)
        assert_one_row_a_release(row);
}

static void the_rows_of_a_key_do_not_overlap(void **state) {
    (void)state;
    assert_one_row_a_release(&CONFIG_KEYS);
}

static void an_unknown_release_is_refused(void **state) {
    (void)state;
    const run_result result = RUN_ON(&(config_case){0}, "doctor", "--release", "0.99");
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "\"0.99\" is not a release");
}

int main(void) {
    ADD_ROWS(config_case_holds, keys);
    ADD_ROWS(config_case_holds, variables);
    ADD_ROWS(config_case_holds, rules_between_keys);
    ADD_ROWS(config_case_holds, guesses);
    ADD_ROWS(a_version_names_its_release, versions);
    ADD_TEST(the_rows_of_a_key_do_not_overlap);
    ADD_TEST(an_unknown_release_is_refused);
    return run_added_tests("releases");
}
