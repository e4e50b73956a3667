/* The tool decision, through the library, `monocfg permit` and `resolve --batch`. */
#include "base/utf8.h"
#include "support/policy.h"

static const char *const MODES[] = {"plan", "default", "acceptEdits", "bypassPermissions"};

/* `outcomes` has a letter for each of MODES: y allows, n denies and ? asks. */
typedef struct {
    const char *name, *outcomes;
    monocfg_call call;
    const char *sections;
} decision_row;

#define CALL(...) .call = {.tool = __VA_ARGS__}
#define LOW .risk = MONOCFG_RISK_LOW
#define PI .names = MONOCFG_NAMES_PI
#define CLAUDE .names = MONOCFG_NAMES_CLAUDE
#define HIGH .risk = MONOCFG_RISK_HIGH
#define ALWAYS(...) .always_allowed = WORDS(__VA_ARGS__)
#define TOOLS(members) .sections = "'tools': {" members "}"

static const decision_row DECISIONS[] = {
    {"a disallowed tool", "nnnn", CALL("Bash", LOW, ALWAYS("Bash")), TOOLS("'disallowedTools': ['Bash']")},
    {"a disallowed reader", "nnnn", CALL("Grep"), TOOLS("'disallowedTools': ['Glob', 'Grep']")},
    {"another tool is disallowed", "n??y", CALL("Exec"), TOOLS("'disallowedTools': ['Bash']")},
    {"disallowed beats an allowed *", "nnnn", CALL("Grep"),
     TOOLS("'allowedTools': ['*'], 'disallowedTools': ['Grep']")},
    {"* disallows every tool", "nnnn", CALL("Grep"), TOOLS("'disallowedTools': ['*']")},
    {"not among the allowed", "nnnn", CALL("Grep", ALWAYS("Grep")), TOOLS("'allowedTools': ['Read']")},
    {"an empty list allows nothing", "nnnn", CALL("Grep"), TOOLS("'allowedTools': []")},
    {"a listed tool is not thereby approved", "n??y", CALL("Bash"), TOOLS("'allowedTools': ['Bash']")},
    {"* among other names", "yyyy", CALL("Grep"), TOOLS("'allowedTools': ['Read', '*']")},
    {"a listed name is no pattern", "nnnn", CALL("Grep"), TOOLS("'allowedTools': ['G*']")},
    {"a listed name keeps its case", "nnnn", CALL("grep"), TOOLS("'allowedTools': ['Grep']")},
    {"an alias in the deny list", "nnnn", CALL("ReadSkill"), TOOLS("'disallowedTools': ['read_skill']")},
    {"an alias in the allow list", "yyyy", CALL("ReadSkill"), TOOLS("'allowedTools': ['read_skill']")},
    {"a call by an alias", "nnnn", CALL("telegram_send_photo"),
     TOOLS("'disallowedTools': ['TelegramSendFile']")},
    {"commas part denied names", "nnnn", CALL("Exec"), TOOLS("'disallowedTools': ['Bash, Exec']")},
    {"commas part allowed names", "yyyy", CALL("Glob"), TOOLS("'allowedTools': ['Read,Glob']")},
    {"a denied server", "nnnn", CALL("mcp__a__b__c"), TOOLS("'disallowedTools': ['mcp__a__b__*']")},
    {"an allowed server", "n??y", CALL("mcp__gh__list"), TOOLS("'allowedTools': ['mcp__gh__*']")},
    {"a server with a longer name", "nnnn", CALL("mcp__gh2__list"), TOOLS("'allowedTools': ['mcp__gh__*']")},
    {"Remember's server", "nnnn", CALL("Remember"),
     TOOLS("'disallowedTools': ['mcp__mono-agent-memory-write__*']")},
    {"Remember, by its server's name", "nnnn", CALL("mcp__mono-agent-memory-write__Remember"),
     TOOLS("'disallowedTools': ['Remember']")},
    {"bash denies Bash", "nnnn", CALL("Bash"), TOOLS("'disallowedTools': ['bash']")},
    {"Bash denies bash", "nnnn", CALL("bash"), TOOLS("'disallowedTools': ['Bash']")},
    {"Agent denies Task", "nnnn", CALL("Task"), TOOLS("'disallowedTools': ['Agent']")},
    {"Bash denies Claude's Monitor", "nnnn", CALL("Monitor", CLAUDE), TOOLS("'disallowedTools': ['Bash']")},
    {"bash does not allow Bash", "nnnn", CALL("Bash"), TOOLS("'allowedTools': ['bash']")},
    {"nor Pi's bash", "nnnn", CALL("bash", PI), TOOLS("'allowedTools': ['bash']")},
    {"a host's own find", "n??y", CALL("find")},
    {"Pi's find", "yyyy", CALL("find", PI), TOOLS("'allowedTools': ['Glob']")},
    {"Pi drops a leading @", "nnnn", CALL("read", .path = "@.env", PI)},
    {"Pi's names are not Claude's", "n??y", CALL("find", CLAUDE)},
    {"Claude's NotebookEdit", "n?yy", CALL("NotebookEdit", .path = "a", CLAUDE)},
    {"always allowed under its other name", "nyyy", CALL("bash", PI, ALWAYS("Bash"))},
    {"a rule on arguments", "n???", CALL("Bash", LOW, ALWAYS("Bash")),
     TOOLS("'disallowedTools': ['Bash(rm *)']")},
    {"a rule on a reader's arguments", "????", CALL("Read", .path = "a"),
     TOOLS("'disallowedTools': ['Read(a,b)']")},
    {"such a rule allows nothing", "nnnn", CALL("Bash"), TOOLS("'allowedTools': ['Bash(ls *)']")},
    {"a misspelt name matches only itself", "n??y", CALL("Bash"),
     TOOLS("'disallowedTools': ['Bsah', 'Bash Write']")},
    {"a mode for one call", "yyyy", CALL("Edit", .path = "a", .mode = "acceptEdits")},
    {"a mode that does not exist", "nnnn", CALL("Glob", .mode = "auto")},
    {"no tool", "nnnn", CALL(NULL)},
    {"an empty tool", "nnnn", CALL("", LOW)},

    {"Read without a path", "nnnn", CALL("Read", LOW, ALWAYS("Read"))},
    {"Write without a path", "nnnn", CALL("Write", LOW, ALWAYS("Write"))},
    {"Edit without a path", "nnnn", CALL("Edit", LOW, ALWAYS("Edit"))},
    {"no path and no scope", "nnnn", CALL("Read"), .sections = "'sandbox': {'mode': 'off'}"},
    {"an empty path", "nnnn", CALL("Read", .path = "")},
    {"a read out of scope", "nnnn", CALL("Read", .path = "../a", LOW, ALWAYS("Read"))},
    {"a search out of scope", "nnnn", CALL("Grep", .path = "..")},
    {"a write out of scope", "nnnn", CALL("Write", .path = "../a", LOW, ALWAYS("Write"))},
    {"any tool out of scope", "nnnn", CALL("Bash", .path = "../a", LOW, ALWAYS("Bash"))},

    {"Read", "yyyy", CALL("Read", .path = "a")},
    {"Glob", "yyyy", CALL("Glob")},
    {"Grep", "yyyy", CALL("Grep", .path = "a")},
    {"ReadSkill", "yyyy", CALL("ReadSkill")},
    {"AskUser", "yyyy", CALL("AskUser")},
    {"a read of high risk", "n??y", CALL("Glob", HIGH)},
    {"reading .env", "n??y", CALL("Read", .path = ".env")},
    {"reading .envrc further down", "n??y", CALL("Read", .path = "sub/.envrc")},
    {"low risk does not excuse .env", "n??y", CALL("Read", .path = ".env.local", LOW)},
    {"sensitive by its real name", "n??y", CALL("Read", .path = "notes")},
    {"sensitive by its written name", "n??y", CALL("Read", .path = ".env.link")},
    {"sensitive with no scope", "n??y", CALL("Read", .path = "notes"),
     .sections = "'sandbox': {'mode': 'off'}"},
    {"a name that only ends in .env", "yyyy", CALL("Read", .path = "prod.env")},
    {"a folder named .env", "yyyy", CALL("Read", .path = "sub/.env/a")},

    {"Write", "n?yy", CALL("Write", .path = "a")},
    {"Edit", "n?yy", CALL("Edit", .path = "a")},
    {"an edit of high risk", "n??y", CALL("Edit", .path = "a", HIGH)},
    {"an edit of low risk", "nyyy", CALL("Edit", .path = "a", LOW)},
    {"an edit of .env, where writable", "n??y", CALL("Edit", .path = ".env", LOW),
     .sections = "'sandbox': {'denyWrite': ['x']}"},
    {"a path does not make an edit", "n??y", CALL("Bash", .path = "a")},

    {"always allowed", "nyyy", CALL("Bash", ALWAYS("Exec", "Bash"))},
    {"always allowed, at high risk", "nyyy", CALL("Bash", HIGH, ALWAYS("Bash"))},
    {"always allowed, on .env", "nyyy", CALL("Read", .path = ".env", ALWAYS("Read"))},
    {"others are always allowed", "n??y", CALL("Bash", ALWAYS("Exec", "bash", "*"))},
    {"low risk", "nyyy", CALL("WebFetch", LOW)},
    {"high risk", "n??y", CALL("WebFetch", HIGH)},
};

static void assert_outcomes(const decision_row *row) {
    for (size_t i = 0; i < COUNT(MODES); i++) {
        const char letter = row->outcomes[i];
        write_policy(MODES[i], row->sections);
        monocfg *config = load_policy(NULL);
        assert_decision(config, row->call,
                        letter == 'y'   ? MONOCFG_ALLOW
                        : letter == '?' ? MONOCFG_ASK
                                        : MONOCFG_DENY,
                        NULL);
        monocfg_free(config);
    }
}

static void decides_in_each_mode(void **state) {
    lay_out(WORDS("ws/notes -> .env", "ws/.env.link -> plain"));
    assert_outcomes(*state);
}

static void every_other_tool_may_do_anything(void **state) {
    (void)state;
    static const char *const names[] = {"Bash",           "Exec",      "NodeRepl",  "WebFetch", "WebSearch",
                                        "Agent",          "AgentSend", "AskParent", "Monitor",  "MonitorStop",
                                        "mcp__db__query", "read",      "WRITE",     "Read ",    "ReadSkills"};
    for (size_t i = 0; i < COUNT(names); i++)
        assert_outcomes(&(decision_row){.outcomes = "n??y", CALL(names[i])});
}

static void an_unusable_config_denies(void **state) {
    (void)state;
    const monocfg_call call = {.tool = "Glob"};
    assert_decision(NULL, call, MONOCFG_DENY, "monocfg doctor");
    monocfg *config;
    write_policy("bypassPermissions", NULL);
    const monocfg_options as_lint = {.size = sizeof as_lint, .flags = MONOCFG_LOAD_FILES_ONLY};
    config = load_policy(&as_lint);
    assert_decision(config, call, MONOCFG_DENY, "not fully loaded");
    monocfg_free(config);
    write_policy("bypassPermissions", "'sandbox': {'mode': 'none'}");
    assert_int_equal(monocfg_load(NULL, NULL, &config), MONOCFG_INVALID);
    assert_decision(config, call, MONOCFG_DENY, "has errors");
    monocfg_free(config);
}

static void a_blank_config_permits_nothing(void **state) {
    (void)state;
    write_text(".env", "MONO_AGENT_MODEL=openai:gpt-5.5\n");
    for (const char *const *text = WORDS("", " \r\n", "{}"); *text; text++) {
        write_text("mono-agent.config.json", *text);
        monocfg *config = load_policy(NULL);
        const bool is_blank = **text != '{';
        assert_decision(config, (monocfg_call){.tool = "Glob"}, is_blank ? MONOCFG_DENY : MONOCFG_ALLOW,
                        is_blank ? "blank" : NULL);
        monocfg_free(config);
    }
}

static void commas_are_plain_text_in_later_releases(void **state) {
    (void)state;
    write_text("mono-agent.config.json",
               double_quoted("{'runtime': {'model': 'openai:gpt-5.5'}, 'tools': "
                             "{'allowedTools': ['Glob,Grep', 'Bash'], 'disallowedTools': ['Bash,Exec']}}"));
    monocfg *config = load_policy(&(monocfg_options){.size = sizeof(monocfg_options), .release = "0.24"});
    assert_decision(config, (monocfg_call){.tool = "Glob"}, MONOCFG_DENY, "not in tools.allowedTools");
    assert_decision(config, (monocfg_call){.tool = "Bash"}, MONOCFG_DENY, "in tools.disallowedTools");
    monocfg_free(config);
}

static void only_an_agent_is_told_that_the_mode_is_not_enforced(void **state) {
    (void)state;
    write_policy("plan", NULL);
    assert_lacks(MONOCFG("permit", "Glob").out, "does not enforce");
    write_policy("plan", "'context': {'identityPath': 'IDENTITY.md'}");
    assert_contains(MONOCFG("permit", "Glob").out, "does not enforce");
}

static void a_malformed_call_is_denied(void **state) {
    (void)state;
    write_policy("bypassPermissions", NULL);
    monocfg *config = load_policy(NULL);
    assert_int_equal(monocfg_permit(config, NULL, NULL), MONOCFG_DENY);
    assert_int_equal(monocfg_permit(config, &(monocfg_call){.tool = "Glob"}, NULL), MONOCFG_DENY);
    assert_decision(config, (monocfg_call){.tool = "Glob", .risk = (monocfg_risk)3}, MONOCFG_DENY, "risk");
    monocfg_free(config);
}

static void members_past_the_size_are_not_read(void **state) {
    (void)state;
    write_policy("default", NULL);
    monocfg *config = load_policy(NULL);
    const monocfg_call older = {
        .size = offsetof(monocfg_call, always_allowed), .tool = "Bash", ALWAYS("Bash")};
    assert_int_equal(monocfg_permit(config, &older, NULL), MONOCFG_ASK);
    monocfg_free(config);
}

static void a_reason_is_whole_utf8_without_credentials(void **state) {
    (void)state;
    write_policy("default", NULL);
    monocfg *config = load_policy(NULL);
    buffer long_name = {.memory = scratch};
    for (size_t i = 0; i < 200; i++)
        buffer_puts(&long_name, "€€€/");
    const char *const paths[] = {buffer_string(&long_name), "\xff\xfe", "a?token=hunter2"};
    for (size_t i = 0; i < COUNT(paths); i++) {
        char reason[MONOCFG_REASON_SIZE];
        const monocfg_call call = {
            .size = sizeof call, .tool = "Write", .path = arena_format(scratch, "../%s", paths[i])};
        assert_int_equal(monocfg_permit(config, &call, reason), MONOCFG_DENY);
        assert_int_equal(utf8_valid_length(str_from(reason)), strlen(reason));
        assert_contains(reason, "sandbox.writableRoots");
        assert_lacks(reason, "hunter2");
    }
    monocfg_free(config);
}

typedef struct {
    const char *name;
    const char *const *arguments;
    int status;
    const char *prints; /* NULL if it prints nothing */
    const char *variable;
} command_row;

#define PERMIT(...) WORDS(PROGRAM, "permit", __VA_ARGS__)

static const command_row COMMANDS[] = {
    {"allow is exit 0", PERMIT("Read", "--path", "a"), .status = 0, "allow: Read only reads\n"},
    {"ask is exit 3", PERMIT("Bash"), .status = 3, "ask: Bash needs approval"},
    {"deny is exit 1", PERMIT("Write"), .status = 1, "deny: Write needs a path"},
    {"--format json", PERMIT("Glob", "--format", "json"), .status = 0, "\"Glob only reads\""},
    {"--risk low", PERMIT("Bash", "--risk", "low"), .status = 0, "allow"},
    {"--risk medium", PERMIT("Bash", "--risk", "medium"), .status = 3, "ask"},
    {"--risk high", PERMIT("Glob", "--risk", "high"), .status = 3, "risk of this call is high"},
    {"--always-allow repeats", PERMIT("Bash", "--always-allow", "Bash", "--always-allow", "Exec"),
     .status = 0, "always allowed"},
    {"a path is from the workspace", PERMIT("Read", "--path", "ws/../../a"), .status = 1, "outside"},
    {"control characters are escaped", PERMIT("Read", "--path", "../\x1b[31m"), .status = 1, "\\x1b[31m"},
    {"--mode", PERMIT("Bash", "--mode", "plan"), .status = 1, "the mode is plan"},
    {"--names", PERMIT("ls", "--names", "pi"), .status = 0, "only reads"},
    {"a search says what to leave out", PERMIT("Grep", "--skips-secrets"), .status = 0, "exclude: .env*\n"},
    {"an unknown risk", PERMIT("Bash", "--risk", "none"), .status = 2},
    {"no tool is misuse", PERMIT("--path", "a"), .status = 2},
    {"a variable sets the mode", PERMIT("Bash"), 1, "plan", "MONO_AGENT_PERMISSION_MODE=plan"},
    {"a variable lists tools", PERMIT("Glob"), 1, "disallowed", "MONO_AGENT_DISALLOWED_TOOLS=Bash, Glob"},
    {"errors are a deny", PERMIT("Glob", "--json"), 1, "\"deny\"", "MONO_AGENT_EFFORT=huge"},
};

static void command_answers(void **state) {
    const command_row *row = *state;
    write_policy("default", NULL);
    const run_result result =
        run_program((run_request){.arguments = row->arguments, .environment = WORDS(row->variable)});
    assert_int_equal(result.status, row->status);
    if (row->prints)
        assert_contains(result.out, row->prints);
    else
        assert_string_equal(result.out, "");
}

/* A row without a decision is refused with an error. */
typedef struct {
    const char *name, *members, *decision, *says;
} batch_row;

static const batch_row REQUESTS[] = {
    {"batch: a read", "'tool': 'Read', 'path': 'a'", "allow", "only reads"},
    {"batch: null is absent", "'tool': 'Bash', 'path': null, 'risk': null, 'alwaysAllowed': null", "ask",
     "approval"},
    {"batch: risk", "'tool': 'Bash', 'risk': 'low'", "allow", "low"},
    {"batch: always allowed", "'tool': 'Bash', 'alwaysAllowed': ['Bash', 'Exec']", "allow", "always"},
    {"batch: a NUL in the path", "'tool': 'Read', 'path': '.env\\u0000/../a'", "deny", "NUL"},
    {"batch: a NUL in the tool", "'tool': 'Glob\\u0000x'", "ask", "approval"},
    {"batch: a mode", "'tool': 'Bash', 'mode': 'plan'", "deny", "plan"},
    {"batch: a search", "'tool': 'grep', 'names': 'pi', 'skipsSecrets': true", "allow",
     "\"exclude\":[\".env*\"]"},
    {"batch: an unknown mode", "'tool': 'Bash', 'mode': 'auto'", NULL, "mode cannot be"},
    {"batch: no tool", "'path': 'a'", NULL, "needs a tool"},
    {"batch: an unknown risk", "'tool': 'Bash', 'risk': 'LOW'", NULL, "risk cannot be"},
    {"batch: a path that is no string", "'tool': 'Bash', 'path': 1", NULL, "path must be"},
    {"batch: a name that is no string", "'tool': 'Bash', 'alwaysAllowed': ['Bash', 1]", NULL,
     "array of strings"},
};

static void batch_answers(void **state) {
    const batch_row *row = *state;
    write_policy("default", NULL);
    const char *line = double_quoted(arena_format(scratch, "{'id': 7, 'op': 'permit', %s}\n", row->members));
    const run_result result = run_program(
        (run_request){.arguments = WORDS(PROGRAM, "resolve", "--batch"), .input = str_from(line)});
    assert_int_equal(result.status, row->decision ? 0 : 1);
    assert_json_subset("{'id': 7}", result.out);
    assert_contains(result.out, row->says);
    if (row->decision)
        assert_json_subset(arena_format(scratch, "{'decision': '%s'}", row->decision), result.out);
    else
        assert_lacks(result.out, "\"decision\"");
}

int main(void) {
    ADD_ROWS(decides_in_each_mode, DECISIONS);
    ADD_TEST(every_other_tool_may_do_anything);
    ADD_TEST(an_unusable_config_denies);
    ADD_TEST(a_blank_config_permits_nothing);
    ADD_TEST(commas_are_plain_text_in_later_releases);
    ADD_TEST(only_an_agent_is_told_that_the_mode_is_not_enforced);
    ADD_TEST(a_malformed_call_is_denied);
    ADD_TEST(members_past_the_size_are_not_read);
    ADD_TEST(a_reason_is_whole_utf8_without_credentials);
    ADD_ROWS(command_answers, COMMANDS);
    ADD_ROWS(batch_answers, REQUESTS);
    return run_added_tests("permit");
}
