/* Each rule's own examples and severity, and the rules about how an agent is set up. */
#include "ops/load.h"
#include "support/configs.h"

#include <unistd.h>

/* Returns the variables, which give a model and an identity if the example lacks them. */
static const char *const *write_example(const rule_example *example, const char *path) {
    static const char *environment[4];
    const char **next = environment, *text = example->config ? example->config : "{}";
    write_text(path, text);
    write_text("IDENTITY.md", "You answer questions.\n");
    make_folder("folder");
    if (example->link)
        make_link(example->link, example->file ? example->file : "folder");
    if (example->file)
        write_text(example->file, example->content);
    if (!strstr(text, "\"runtime\": {\"model\"") && !example->yaml)
        *next++ = "MONO_AGENT_MODEL=" TERRA;
    if (!strstr(text, "context"))
        *next++ = IDENTITY_VARIABLE;
    *next++ = example->variable;
    *next = NULL;
    return environment;
}

static bool example_gives(const rule *about, const rule_example *example) {
    const char *folder = example == &about->bad ? "bad" : "good";
    make_folder(folder);
    assert_int_equal(chdir(folder), 0);
    const char *path = example->yaml ? "mono-agent.config.yaml" : CONFIG_FILE;
    const char *const *environment = write_example(example, path);
    settings chosen = {0};
    if (about->severity == MONOCFG_SEVERITY_OFF)
        rule_levels_choose(&chosen.levels, (rule_id)(about - RULES), MONOCFG_SEVERITY_NOTE);
    monocfg *config = config_load(&(load_request){.path = path,
                                                  .options.environment = environment,
                                                  .depth = about->bad.machine ? CHECK_MACHINE : CHECK_FOLDER,
                                                  .settings = &chosen});
    assert_int_equal(chdir(".."), 0);
    bool gives = false, gives_more = false, says_refuses = false;
    for (size_t i = 0; i < config->found.list.count; i++) {
        const finding *item = config->found.list.items[i];
        gives |= &RULES[item->rule] == about;
        gives_more |= &RULES[item->rule] != about && item->severity > MONOCFG_SEVERITY_NOTE;
        says_refuses |= strstr(item->message, "refuses to start") != NULL;
    }
    const bool passes = findings_pass(config->found.counts, false);
    const char *summary = findings_summary(config);
    monocfg_free(config);
    if (gives_more)
        fail_msg("the example gives %s", summary);
    if (passes && says_refuses)
        fail_msg("the example passes, and yet says that mono-agent refuses to start: %s", summary);
    return gives;
}

/* Neither example may give another error or warning, or pass while it says that the agent cannot start. */
static void examples_show_the_rule(void **state) {
    const rule *about = *state;
    if (str_is(str_from(about->bad.file), "baseline.yaml"))
        return; /* only lint reads a baseline, so test_baseline.c runs this one */
    assert_true(example_gives(about, &about->bad));
    assert_false(example_gives(about, &about->good));
}

/* A * marks what settings can change; a + what is an error in an agent config. */
static void severities_are_as_documented(void **state) {
    (void)state;
    const char *wanted =
        " turns-unlimited*=off env-override*=note workspace-symlink*=note effort-unsupported*=warning"
        " effort-ultra*=warning effort-ignored*=warning unknown-model*=warning newer-model*=warning"
        " undeclared-provider*+=warning identity-missing*+=warning permission-not-enforced*=warning"
        " permission-bypass*=warning workspace-too-wide*+=warning yaml-config*=warning"
        " deny-write-replaced*=warning tool-name-case*=warning inline-secret*=warning"
        " unknown-variable*=warning byte-order-mark*=warning duplicate-key*=warning newer-key*=warning"
        " shadowed-invalid*=warning ignored-value*=warning syntax=error limit-exceeded=error wrong-type=error"
        " invalid-value=error invalid-model=error duplicate-route=error invalid-provider=error"
        " missing-key*=error unknown-key*=error retired-key*=error unknown-provider*=error"
        " conflicting-keys=error workspace-missing*=error missing-file*=error unusable-file*=error"
        " start-refused*=error channel-down*=error missing-secret*=error machine-not-ready*=error"
        " linked-file*=warning no-effect*=warning open-to-anyone*=warning shell-still-open*=warning"
        " no-credentials*=note only-exported*=note";
    buffer actual = {.memory = scratch};
    for (const rule *about = RULES; about < RULES + RULE_COUNT; about++)
        buffer_format(&actual, " %s%s%s=%s ", about->name, about->locked ? "" : "*",
                      about->stops_agent ? "+" : "", SEVERITY_NAMES[about->severity]);
    for (str rest = str_from(wanted + 1), each; str_split(&rest, ' ', &each);)
        assert_contains(buffer_string(&actual), arena_format(scratch, " %.*s ", (int)each.length, each.data));
}

#define SANDBOX(members) BESIDE_RUNTIME("'sandbox':{" members "}")
#define SUBAGENTS(list) BESIDE_RUNTIME("'subagents':{'definitions':[" list "]}")
#define NAMED "'name':'a','description':'d'"

static const config_case setups[] = {
    {"no identity, runtime only", BESIDE_RUNTIME("'$schema':'s','providers':{},'tools':{},'sandbox':{}"),
     .no_identity = true, .finds = "identity-missing context.identityPath"},
    {"no identity in an agent config", BESIDE_RUNTIME("^'context':{}"), .no_identity = true,
     .finds = "identity-missing(error) context.identityPath"},
    {"an unknown section makes no agent config", BESIDE_RUNTIME("'house':{}"), .no_identity = true,
     .finds = "identity-missing context.identityPath; unknown-key house"},
    {"a mistyped identity key", BESIDE_RUNTIME("'context':{'identity_path':'I.md'}"), .no_identity = true,
     .finds = "unknown-key context.identity_path > identityPath"},
    {"plan", IN_RUNTIME("'permissionMode':^'plan'"),
     .finds = "permission-not-enforced runtime.permissionMode"},
    {"bypass from a variable", .environment = WORDS("MONO_AGENT_PERMISSION_MODE=bypassPermissions"),
     .finds = "permission-bypass runtime.permissionMode $PERMISSION_MODE"},
    {"a tool in both lists",
     BESIDE_RUNTIME("'tools':{'allowedTools':['Bash'],'disallowedTools':[^'Bash','Bash']}"),
     .finds = "conflicting-keys tools.disallowedTools[0]"},
    {"a tool taken out of all", BESIDE_RUNTIME("'tools':{'allowedTools':['*'],'disallowedTools':['Bash']}"),
     .finds = NULL},
    {"a tool's case", BESIDE_RUNTIME("'tools':{'allowedTools':['house_tool',^'READ']}"),
     .finds = "tool-name-case tools.allowedTools[1] > Read"},
    {"a mistyped tool", BESIDE_RUNTIME("'tools':{'disallowedTools':['Bahs','Deploy','*']}"),
     .finds = "matches-nothing tools.disallowedTools[0] > Bash", .says = "denies nothing"},
    {"an unsafe fallback", SANDBOX("'fallback':^'unsafe-host-process'"),
     .finds = "conflicting-keys sandbox.fallback"},
    {"with consent", SANDBOX("'fallback':'unsafe-host-process','unsafeAllowHostProcess':'true'"),
     .finds = NULL},
    {"with consent that is invalid", SANDBOX("'fallback':'unsafe-host-process','unsafeAllowHostProcess':1"),
     .finds = "wrong-type sandbox.unsafeAllowHostProcess"},
    {"no allowlist", SANDBOX("'network':{'mode':^'allowlist'}"),
     .finds = "conflicting-keys sandbox.network.mode"},
    {"an allowlist of blanks", SANDBOX("'network':{'mode':'allowlist','allowlist':[' ']}"),
     .finds = "conflicting-keys sandbox.network.mode"},
    {"an allowlist from a variable", SANDBOX("'network':{'mode':'allowlist'}"),
     .environment = WORDS("MONO_AGENT_SANDBOX_NETWORK_ALLOWLIST=llm.example")},
    {"denyWrite drops the hooks", SANDBOX("'denyWrite':^['.env','.git/config']"),
     .finds = "deny-write-replaced sandbox.denyWrite", .says = ".git/hooks/"},
    {"denyWrite in other words", SANDBOX("'denyWrite':['.env*','.git/**']"), .finds = NULL},
    {"denyWrite with a bad item", SANDBOX("'denyWrite':[1]"), .finds = "wrong-type sandbox.denyWrite[0]"},
    {"a subagent with no prompt", SUBAGENTS("^{" NAMED "}"),
     .finds = "conflicting-keys subagents.definitions[0]", .says = "neither"},
    {"a subagent with two", SUBAGENTS("{" NAMED ",'prompt':'p','promptPath':'p.md'}"),
     .finds = "conflicting-keys subagents.definitions[0]", .says = "both"},
    {"a subagent with a mistyped one", SUBAGENTS("{" NAMED ",'promt':'p'}"),
     .finds = "unknown-key subagents.definitions[0].promt > prompt"},
    {"a subagent's name twice", SUBAGENTS("{" NAMED ",'prompt':'p'},{" NAMED ",'prompt':'p'}"),
     .finds = "conflicting-keys subagents.definitions[1].name"},
    {"a subagent's tools",
     SUBAGENTS("{" NAMED ",'prompt':'p','allowedTools':['grep','Read'],'disallowedTools':['Read']}"),
     .finds = "tool-name-case subagents.definitions[0].allowedTools[0] > Grep; "
              "conflicting-keys subagents.definitions[0].disallowedTools[0]"},
};

int main(void) {
    ADD_ROWS(examples_show_the_rule, RULES);
    ADD_TEST(severities_are_as_documented);
    ADD_ROWS(config_case_holds, setups);
    return run_added_tests("rules");
}
