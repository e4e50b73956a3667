/* Findings on tool lists and on sandbox.denyWrite, which must be true of mono-agent. */
#include "support/configs.h"

#define DENIED(names) BESIDE_RUNTIME("'tools':{'disallowedTools':[" names "]}")
#define DENIED_IN_AGENT(names) BESIDE_RUNTIME("'agent':{},'tools':{'disallowedTools':[" names "]}")
#define NO_TOOL .finds = "matches-nothing tools.disallowedTools[0]"
#define MEANS(tool) .finds = "matches-nothing tools.disallowedTools[0] > " tool
#define DENY_WRITE(patterns) BESIDE_RUNTIME("'sandbox':{'denyWrite':[" patterns "]}")
#define REAL_DEFAULTS "'.env','.env.*','.git/config','.git/hooks/**'"
#define REPLACED .finds = "deny-write-replaced sandbox.denyWrite"
#define NO_PATH .finds = "matches-nothing sandbox.denyWrite[0]"

static const config_case CASES[] = {
    {"names that match",
     .config = DENIED_IN_AGENT("'read_skill','Bash,Exec','mcp__gh__*','mcp__gh__push','ProviderUsage'")},
    {"another case", DENIED("'bash'"), .finds = "tool-name-case tools.disallowedTools[0] > Bash"},
    {"a near miss", DENIED("'Bsah'"), MEANS("Bash")},
    {"a near miss after a comma", DENIED("'Read,Bsah'"), MEANS("Bash"), .says = "holds \"Bsah\""},
    {"a rule on arguments", DENIED("'Bash(rm *)'"), MEANS("Bash"), .says = "arguments"},
    {"two names in one", DENIED("'Bash Write'"), MEANS("Bash"), .says = "an entry of its own"},
    {"a server without its tools", DENIED("'mcp__gh'"), MEANS("mcp__gh__*")},
    {"part of a server's tools", DENIED("'mcp__gh__del*'"), NO_TOOL},
    {"a star in a name", DENIED("'Web*'"), NO_TOOL, .says = "only alone"},
    {"JSON in a variable", ON_MODEL(TERRA), .environment = WORDS("MONO_AGENT_DISALLOWED_TOOLS=[\"Bash\"]"),
     .finds = "matches-nothing tools.disallowedTools[0] $DISALLOWED_TOOLS > Bash", .says = "no brackets"},
    {"a longer array is one mistake", ON_MODEL(TERRA),
     .environment = WORDS("MONO_AGENT_DISALLOWED_TOOLS=[\"Bash\", \"Exec\", \"Edit\"]"),
     .finds = "matches-nothing tools.disallowedTools[0] $DISALLOWED_TOOLS > Bash"},
    {"a tool that went long ago", DENIED_IN_AGENT("'TelegramAskButtons'"), MEANS("AskUser")},
    {"another host's own tools", .config = DENIED("'deploy','rm','find'")},
    {"a command, in an agent", DENIED_IN_AGENT("'rm'"), MEANS("Bash")},
    {"Claude's name, in an agent", DENIED_IN_AGENT("'Task'"), MEANS("Agent")},
    {"a later tool, in an agent", DENIED_IN_AGENT("'PeerAgent'"), NO_TOOL, .says = "in 0.25"},

    {"mono-agent's defaults", .config = DENY_WRITE(REAL_DEFAULTS)},
    {"wider patterns", .config = DENY_WRITE("'./.env*','.git/**'")},
    {"a leading ** needs a folder", DENY_WRITE("'.env*','**/.git/config','**/.git/hooks/**'"), REPLACED,
     .says = "Add \".git/config\", \".git/hooks/**\"."},
    {"a bare .git covers nothing below it", DENY_WRITE("'.env*','.git'"), REPLACED},
    {"only one hook", DENY_WRITE("'.env*','.git/config','.git/hooks/pre-commit'"), REPLACED,
     .says = "Add \".git/hooks/**\"."},
    {"only one env file", DENY_WRITE("'.env','.env.local','.git/**'"), REPLACED, .says = "Add \".env.*\"."},
    {"with the sandbox off", .config = BESIDE_RUNTIME("'sandbox':{'mode':'off','denyWrite':['a']}")},
    {"braces", DENY_WRITE("'*.{pem,key}'," REAL_DEFAULTS), NO_PATH, .says = "braces"},
    {"a closing slash", DENY_WRITE("'keys/'," REAL_DEFAULTS), NO_PATH, .says = "/**"},
    {"a class of characters", DENY_WRITE("'*.[ch]'," REAL_DEFAULTS), NO_PATH},
    {"a negation", DENY_WRITE("'!a'," REAL_DEFAULTS), NO_PATH},
    {"the home folder", DENY_WRITE("'~/.ssh/**'," REAL_DEFAULTS), NO_PATH},
    {"a folder with brackets in its name", .config = DENY_WRITE("'app/[id]/**'," REAL_DEFAULTS)},
};

static void a_removed_tool_names_its_successor(void **state) {
    (void)state;
    write_text(CONFIG_FILE, double_quoted(DENIED("'AgentSend'")));
    assert_lacks(MONOCFG("lint", "--release", "0.22").out, "matches-nothing");
    assert_contains(MONOCFG("lint", "--release", "0.23", "--json").out, "\"suggestion\":\"AgentManage\"");
}

static void a_reason_names_no_key_that_the_release_refuses(void **state) {
    (void)state;
    write_text(CONFIG_FILE, double_quoted(DENIED("'Exec'")));
    assert_contains(MONOCFG("permit", "Bash", "--release", "0.22").out,
                    "while runtime.permissionMode is default");
    assert_contains(MONOCFG("permit", "Bash", "--release", "0.23").out, "while the mode is default");
}

static void a_folder_named_tilde_is_reported_even_without_the_workspace(void **state) {
    (void)state;
    write_text(CONFIG_FILE, double_quoted("{'runtime':{'model':'" TERRA "','workspace':'~/agent'}}"));
    assert_lacks(MONOCFG("lint").out, "workspace-tilde");
    make_folder("~");
    const char *said = MONOCFG("lint").out;
    assert_contains(said, "workspace-missing");
    assert_lacks(said, "cannot start");
    assert_contains(said, "workspace-tilde");
}

static void only_doctor_knows_where_an_absolute_pattern_starts(void **state) {
    (void)state;
    write_text(CONFIG_FILE, double_quoted(DENY_WRITE("'/srv/a/.env*','/srv/a/.git/**'")));
    assert_lacks(MONOCFG("lint").out, "deny-write-replaced");
    assert_contains(MONOCFG("doctor").out, "deny-write-replaced");
    write_text(CONFIG_FILE, double_quoted(DENY_WRITE("'/srv/keys/**'")));
    assert_contains(MONOCFG("lint").out, "deny-write-replaced");
}

int main(void) {
    ADD_ROWS(config_case_holds, CASES);
    ADD_TEST(a_removed_tool_names_its_successor);
    ADD_TEST(only_doctor_knows_where_an_absolute_pattern_starts);
    ADD_TEST(a_reason_names_no_key_that_the_release_refuses);
    ADD_TEST(a_folder_named_tilde_is_reported_even_without_the_workspace);
    return run_added_tests("permission_advice");
}
