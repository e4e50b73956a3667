/* `monocfg hook claude`. */
#include "support/support.h"

#include <unistd.h>

#define EVENT(cwd, tool, input)                                                                              \
    "{'hook_event_name':'PreToolUse','cwd':'" cwd "','tool_name':'" tool "','tool_input':{" input "}}"
#define CALL(tool, input) EVENT("@/ws", tool, input)
#define CONFIG(tools)                                                                                        \
    "{'runtime':{'model':'anthropic:claude-opus-4-8','workspace':'ws','permissionMode':'plan'},'tools':"     \
    "{" tools "}}"

typedef struct {
    const char *name;
    const char *event;    /* @ is the agent's folder */
    const char *decision; /* "deny", "ask", "" for no answer, or NULL if the hook must exit 2 */
    const char *option, *config;
} hook_case;

static const hook_case CASES[] = {
    {"the mode is Claude's", CALL("Write", "'file_path':'@/ws/a'"), .decision = ""},
    {"a command", CALL("Bash", "'command':'ls'"), .decision = ""},
    {"a denied tool", CALL("NotebookEdit", "'notebook_path':'a'"), "deny",
     .config = CONFIG("'disallowedTools':['Edit']")},
    {"a tool that is not allowed", CALL("mcp__a__b", ""), "deny",
     .config = CONFIG("'allowedTools':['Read']")},
    {"bookkeeping", CALL("TaskCreate", ""), "", .config = CONFIG("'allowedTools':['Read']")},
    {"a write outside", CALL("Write", "'file_path':'@/a'"), .decision = "deny"},
    {"a notebook outside", CALL("NotebookEdit", "'notebook_path':'@/a'"), .decision = "deny"},
    {"a path from the event's cwd", EVENT("@", "Write", "'file_path':'a'"), .decision = "deny"},
    {"a path that Claude tidies", CALL("Write", "'file_path':'@/ws/deep/../../a'"), .decision = "deny"},
    {"a path that Claude trims", CALL("Write", "'file_path':'@/ws/CLAUDE.md '"), .decision = "ask"},
    {"the home folder", CALL("Read", "'file_path':'~/a'"), .decision = "deny"},
    {"a secret", CALL("Read", "'file_path':'.env'"), "ask", .option = "--skips-secrets"},
    {"a search", CALL("Grep", "'pattern':'x'"), .decision = "ask"},
    {"a search that skips secrets", CALL("Grep", "'pattern':'x'"), "", .option = "--skips-secrets"},
    {"a search from outside", EVENT("@", "Grep", ""), "deny", .option = "--skips-secrets"},
    {"a listing", CALL("Glob", "'pattern':'src/**/*.c'"), .decision = ""},
    {"a listing outside", CALL("Glob", "'pattern':'../*'"), .decision = "deny"},
    {"a plan", CALL("Write", "'file_path':'@/home/.claude/plans/p.md'"), .decision = ""},
    {"a way out of the plans", CALL("Write", "'file_path':'@/home/.claude/plans/../CLAUDE.md'"),
     .decision = "deny"},
    {"a link among the plans", CALL("Write", "'file_path':'@/home/.claude/plans/link.md'"),
     .decision = "deny"},
    {"no event", .event = ""},
    {"an array", .event = "[]"},
    {"another event", .event = "{'hook_event_name':'Stop','tool_name':'Bash','tool_input':{}}"},
    {"no tool", .event = CALL("", "")},
    {"no input", .event = "{'hook_event_name':'PreToolUse','tool_name':'Bash'}"},
    {"no path", .event = CALL("Write", "'file_path':7")},
    {"a NUL in the path", .event = CALL("Write", "'file_path':'a\\u0000/../../b'")},
    {"no cwd", .event = EVENT("", "Write", "'file_path':'a'")},
    {"an invalid config", CALL("TaskCreate", ""), .config = CONFIG("'allowedTools':7")},
    {"a blank config", CALL("Bash", ""), .config = ""},
    {"a missing config", CALL("Bash", ""), .option = "--config=/absent/mono-agent.config.json"},
    {"a relative config starts where Claude did", CALL("Write", "'file_path':'@/a'"), "deny",
     .option = "--config=."},
    {"so does a relative env file", CALL("Bash", ""), "", .option = "--env-file=.env"},
    {"a config on standard input", CALL("Bash", ""), .option = "--config=-"},
    {"an unknown option", CALL("Bash", ""), .option = "--what"},
    {"one operand too many", CALL("Bash", ""), .option = "more"},
};

static str in_folder(const char *text) {
    buffer out = {.memory = scratch};
    for (text = double_quoted(text); *text; text++)
        buffer_put(&out, *text == '@' ? str_from(scratch_folder()) : (str){text, 1});
    return str_from(buffer_string(&out));
}

static void enter_workspace(void) {
    if (chdir("ws") != 0)
        _exit(99);
}

static void answers(void **state) {
    const hook_case *row = *state;
    write_text("mono-agent.config.json", double_quoted(row->config ? row->config : CONFIG("")));
    write_text(".env", "MONO_AGENT_MODEL=anthropic:claude-opus-4-8\nMONO_AGENT_IDENTITY_PATH=me.md\n");
    write_text("ws/.env", "MONO_AGENT_DISALLOWED_TOOLS=Bash\n");
    write_text("ws/mono-agent.config.json",
               double_quoted("{'runtime':{'model':'openai:gpt-5.5'},'sandbox':{'mode':'off'}}"));
    write_text("ws/.monocfg.yaml", "never: [read");
    make_folder("ws/a1/a2");
    make_link("ws/deep", "a1/a2");
    make_link("home/.claude/plans/link.md", "../CLAUDE.md");
    const run_result got = run_program((run_request){
        .arguments = WORDS((PROGRAM), "hook", "claude", "--config", scratch_folder(), row->option),
        .environment = WORDS(in_folder("HOME=@/home").data, in_folder("CLAUDE_PROJECT_DIR=@").data),
        .input = in_folder(row->event),
        .prepare = enter_workspace});
    assert_int_equal(got.status, row->decision ? 0 : 2);
    assert_int_equal(got.err[0] == '\0', row->decision != NULL);
    if (row->decision && row->decision[0])
        assert_json_subset(
            arena_format(scratch,
                         "{'hookSpecificOutput':{'hookEventName':'PreToolUse','permissionDecision':'%s'}}",
                         row->decision),
            got.out);
    else
        assert_string_equal(got.out, "");
}

static void it_needs_claude_and_a_config(void **state) {
    (void)state;
    assert_int_equal(MONOCFG("hook").status, 2);
    assert_contains(MONOCFG("hook", "claude").err, "needs --config");
    assert_contains(MONOCFG("hook", "codex", "--config=/").err, "only for claude");
}

static void run_by_hand_it_takes_a_path_from_its_own_folder(void **state) {
    (void)state;
    write_text("mono-agent.config.json", double_quoted(CONFIG("'disallowedTools':['Bash']")));
    make_folder("ws");
    const run_result got = run_program((run_request){
        .arguments = WORDS((PROGRAM), "hook", "claude", "--config=."), .input = in_folder(CALL("Bash", ""))});
    assert_contains(got.out, "deny");
}

int main(void) {
    ADD_ROWS(answers, CASES);
    ADD_TEST(run_by_hand_it_takes_a_path_from_its_own_folder);
    ADD_TEST(it_needs_claude_and_a_config);
    return run_added_tests("hook");
}
