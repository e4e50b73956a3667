/* `monocfg launch`, and the calls behind it. */
#include "launch/arguments.h"
#include "support/support.h"

#define CLAUDE_USUAL "--model sonnet --effort high"
#define ASKS "--permission-mode default "
#define CODEX_USUAL "--model gpt-5.5 -c model_reasoning_effort=high"
#define PLAN "{'permissionMode':'plan'}"
#define BYPASS "{'permissionMode':'bypass'}"

typedef struct {
    const char *name;
    const char *command; /* after `launch`, split at spaces */
    const char *line;    /* what is printed; NULL for a failure */
    const char *flags, *picked, *variable;
    const char *json;   /* a subset of the other format */
    const char *remark; /* a part of standard error, which is otherwise empty */
    int status;
} launch_case;

static const launch_case CHOICES[] = {
    {"defaults", "claude-code", .line = "claude " ASKS CLAUDE_USUAL,
     .json = "{'agent:runtime':{'model':'sonnet','effort':'high','permissionMode':'default'},'agent:provider_"
             "flags':'','notes':[]}"},
    {"the flags beat the base", "claude -- -m fable -p --effort=low",
     .line = "claude -p " ASKS "--model opus --effort high --x", .flags = " -m haiku\t--x --model=opus",
     .remark = "own effort \"low\" is replaced",
     .json = "{'agent:provider_flags':' -m haiku\\t--x --model=opus'}"},
    {"remembered beats the flags", "claude",
     .line = "claude --permission-mode plan --model fable --effort max",
     .flags = "-m opus --effort max --dangerously-skip-permissions",
     .picked = "{'model':'fable','permissionMode':'plan'}",
     .json = "{'agent:provider_flags':'--effort max'}"},
    {"a bad member is dropped alone", "claude", .line = "claude " ASKS "--model sonnet --effort low",
     .picked = "{'model':'gpt-5.5','effort':'low','permissionMode':7}", .remark = "not a Claude model"},
    {"a mistyped member", "claude", .line = "claude " ASKS CLAUDE_USUAL, .picked = "{'modle':'opus'}",
     .remark = "did you mean \"model\""},
    {"a remembered model is no flag", "codex", .line = "codex " CODEX_USUAL, .picked = "{'model':'--yolo'}",
     .remark = "not a model"},
    {"a remembered mode must be ours", "claude", .line = "claude " ASKS CLAUDE_USUAL,
     .picked = "{'permissionMode':'x'}", .remark = "not a mode"},
    {"the nearest effort", "claude", .line = "claude " ASKS "--model sonnet --effort max",
     .flags = "--effort ultra", .remark = "nearest"},
    {"Haiku", "claude", .line = "claude " ASKS "--model HAIKU", .flags = "--model HAIKU",
     .picked = "{'effort':'low'}", .remark = "name a Haiku id",
     .json = "{'agent:provider_flags':'--model HAIKU'}"},
    {"an old Haiku id", "claude", .line = "claude " ASKS "--model claude-3-5-haiku-20241022",
     .flags = "-m claude-3-5-haiku-20241022", .remark = "no effort"},
    {"a new Haiku id", "claude", .line = "claude " ASKS "--model claude-haiku-10 --effort high",
     .flags = "-m claude-haiku-10"},
    {"no Claude name for Codex", "codex", .line = "codex " CODEX_USUAL, .flags = "-mOpus[1M]",
     .remark = "cannot run a Claude model", .json = "{'agent:provider_flags':''}"},
    {"Codex's spellings", "codex",
     .line = "codex --sandbox read-only --model a -c model_reasoning_effort=low -c k=v",
     .flags =
         "-ma --config model=b -cmodel_reasoning_effort=\"low\" -c k=v --config=sandbox_mode='read-only'"},
    {"Codex's bypass wins", "codex -- --yolo -s read-only", .line = "codex --yolo -s read-only " CODEX_USUAL,
     .json = "{'agent:runtime':" BYPASS "}"},
    {"a mode removes them all", "codex -- --yolo -sread-only --approve-for-me -c sandbox_mode=read-only",
     .line = "codex " CODEX_USUAL, .picked = "{'permissionMode':'default'}"},
    {"the base's mode, once", "claude -- --permission-mode plan --permission-mode manual",
     .line = "claude --permission-mode manual " CLAUDE_USUAL,
     .json = "{'agent:runtime':{'permissionMode':'default'}}"},
    {"bypass", "claude", .line = "claude --dangerously-skip-permissions " CLAUDE_USUAL,
     .flags = "--permission-mode bypassPermissions"},
    {"bypass under control", "claude",
     .line = "claude --permission-mode default " CLAUDE_USUAL " --permission-prompt-tool=stdio",
     .flags = "--permission-prompt-tool=stdio", .picked = BYPASS, .json = "{'agent:runtime':" BYPASS "}",
     .remark = "must approve"},
    {"the environment", "claude", .line = "claude " ASKS CLAUDE_USUAL,
     .variable = "CLAUDE_CODE_EFFORT_LEVEL=low", .remark = "beats --effort high"},
    {"the environment agrees", "claude", .line = "claude " ASKS CLAUDE_USUAL,
     .variable = "CLAUDE_CODE_EFFORT_LEVEL=high"},
    {"an effort that a Claude id lacks", "claude",
     .line = "claude " ASKS "--model 'claude-sonnet-4-6[1m]' --effort high",
     .flags = "-m claude-sonnet-4-6[1m] --effort xhigh", .remark = "nearest"},
    {"a Bedrock id", "claude",
     .line = "claude " ASKS "--model us.anthropic.claude-opus-4-5-20251101-v1:0 --effort high",
     .picked = "{'model':'us.anthropic.claude-opus-4-5-20251101-v1:0','effort':'MAX'}", .remark = "nearest"},
    {"an effort that a Codex model lacks", "codex",
     .line = "codex --model gpt-5.5 -c model_reasoning_effort=xhigh", .picked = "{'effort':'max'}",
     .remark = "nearest"},
    {"an effort below the lowest", "codex", .line = "codex --model gpt-5.5 -c model_reasoning_effort=low",
     .picked = "{'effort':'none'}", .remark = "nearest"},
    {"an unknown model takes any effort", "codex",
     .line = "codex --model haiku-ish -c model_reasoning_effort=minimal",
     .picked = "{'model':'haiku-ish','effort':'Minimal'}"},
    {"persistent", "codex", .line = "codex --model gpt-6.3-astra -c model_reasoning_effort=persistent",
     .picked = "{'model':'openai-codex:gpt-6.3-astra','effort':'persistent'}"},
    {"a model with its provider", "claude", .line = "claude " ASKS "--model claude-opus-4-8 --effort high",
     .picked = "{'model':'anthropic:claude-opus-4-8'}"},
    {"best", "claude", .line = "claude " ASKS "--model best --effort high", .picked = "{'model':'best'}"},
    {"best is Claude's", "codex", .line = "codex " CODEX_USUAL, .picked = "{'model':'best'}",
     .remark = "Claude model"},
    {"Haiku with its own effort", "claude", .line = "claude " ASKS "--model haiku --effort low",
     .flags = "-m haiku --effort low"},
    {"dontAsk", "claude -- --dangerously-skip-permissions",
     .line = "claude --permission-mode dontAsk " CLAUDE_USUAL, .picked = "{'permissionMode':'dontAsk'}"},
    {"dontAsk on Codex", "codex -- --yolo", .line = "codex --sandbox read-only " CODEX_USUAL,
     .picked = "{'permissionMode':'dontAsk'}", .json = "{'agent:runtime':" PLAN "}", .remark = "strictest"},
    {"full access is not bypass", "codex", .line = "codex --sandbox danger-full-access " CODEX_USUAL,
     .flags = "-c default_permissions=\":danger-full-access\"",
     .json = "{'agent:runtime':{'permissionMode':'danger-full-access'}}"},
    {"auto", "codex -- -a never", .line = "codex --approve-for-me " CODEX_USUAL,
     .picked = "{'permissionMode':'auto'}", .remark = "left out"},
    {"--full-auto", "codex -- exec resume --full-auto",
     .line = "codex exec --sandbox workspace-write resume " CODEX_USUAL, .remark = "no longer"},
    {"modes that exclude each other", "codex -- -s read-only --approve-for-me",
     .line = "codex --approve-for-me " CODEX_USUAL, .remark = "winning"},
    {"-a after exec", "codex -- exec -a never", .line = "codex exec " CODEX_USUAL " -c approval_policy=never",
     .remark = "approval_policy"},
    {"a subcommand in the flag string", "claude", .line = "claude mcp list", .flags = "mcp list",
     .remark = "no session"},
    {"in print mode there is no subcommand", "claude -- -p doctor",
     .line = "claude -p doctor " ASKS CLAUDE_USUAL},
    {"another name for a level", "claude", .line = "claude " ASKS "--model sonnet --effort xhigh",
     .flags = "--effort ultracode"},
    {"no session", "codex -- -c k=v login", .line = "codex -c k=v login", .flags = "-m a",
     .remark = "no session"},
    {"quotes", "claude", .line = "claude " ASKS CLAUDE_USUAL " --tools 'a b' '' 'c\"d\"'",
     .flags = "-m opus --tools 'a b' \"\" c\"d\"", .picked = "{'model':'sonnet'}",
     .json = "{'agent:provider_flags':'--tools \\'a b\\' \\'\\' c\\'d\\''}"},
    {"another provider", "gemini -- --model a -- b", .line = "gemini --model a -- b --effort x",
     .flags = "--effort x"},
    {"a mistyped provider", "cluade", .line = "cluade", .remark = "did you mean \"claude\""},
};

static const launch_case PLACES[] = {
    {"a value is no flag", "claude -- -pn --model=x --system-prompt -- -m y",
     .line = "claude -pn --model=x --system-prompt -- " ASKS CLAUDE_USUAL,
     .remark = "is replaced by \"sonnet\""},
    {"an optional value is never a flag", "claude -- --debug --model=x",
     .line = "claude --debug " ASKS CLAUDE_USUAL, .remark = "is replaced by \"sonnet\""},
    {"a variadic option", "claude -- --add-dir d --model opus hello",
     .line = "claude --add-dir d " ASKS CLAUDE_USUAL " hello", .remark = "is replaced by \"sonnet\""},
    {"an optional value", "claude -- --resume --model opus hello",
     .line = "claude --resume " ASKS CLAUDE_USUAL " hello", .remark = "is replaced by \"sonnet\""},
    {"a joined value ends the list", "claude -- --add-dir=d --model opus hello",
     .line = "claude --add-dir=d hello " ASKS CLAUDE_USUAL, .remark = "is replaced by \"sonnet\""},
    {"two prompts", "claude -- --tools t -m x a --add-dir d -m y b",
     .line = "claude --tools t " ASKS CLAUDE_USUAL " a b --add-dir d", .remark = "is replaced by \"sonnet\""},
    {"a prompt in the flags", "claude", .line = "claude --add-dir d " ASKS CLAUDE_USUAL " hello",
     .flags = "--add-dir d -m opus hello", .picked = "{'model':'sonnet'}",
     .json = "{'agent:provider_flags':'hello --add-dir d'}"},
    {"an option without its value stays last", "claude -- --name",
     .line = "claude " ASKS CLAUDE_USUAL " -p --name", .flags = "-p"},
    {"two ends", "claude -- -- a", .line = "claude " ASKS CLAUDE_USUAL " -- a -m b", .flags = "-- -m b"},
    {"the marker", "codex -- exec -o - - --json -- x",
     .line = "codex exec -o - --json " CODEX_USUAL " --oss - -- x", .flags = "--oss"},
    {"an image before the marker", "codex -- exec -", .line = "codex exec -i a " CODEX_USUAL " -",
     .flags = "-i a"},
    {"resume", "codex -- exec resume id -",
     .line = "codex exec --sandbox read-only -C d resume id " CODEX_USUAL " --json -", .flags = "--json -C d",
     .picked = PLAN},
    {"a value named resume", "codex -- exec -C resume",
     .line = "codex exec -C resume --sandbox read-only " CODEX_USUAL, .picked = PLAN},
    {"review without exec", "codex -- review --base main",
     .line = "codex " CODEX_USUAL " review --base main"},
};

static const launch_case FILLS[] = {
    {"fill: nothing", "claude --fill", .line = "claude", .json = "{'cmd:args':[],'notes':[]}"},
    {"fill: all three", "claude --fill -- -p -- x",
     .line = "claude -p --permission-mode dontAsk --model best --effort low -- x",
     .picked = "{'model':'best','effort':'low','permissionMode':'dontAsk'}"},
    {"fill: never bypass", "claude --fill -- -p", .line = "claude -p " CLAUDE_USUAL,
     .picked = "{'permissionMode':'bypassPermissions'}", .remark = "never"},
    {"fill: what is there stays", "claude --fill -- -m a -m b --effort x",
     .line = "claude -m a -m b --effort x"},
    {"fill: Haiku", "claude --fill -- -m haiku", .line = "claude -m haiku", .picked = "{'effort':'max'}",
     .remark = "no effort"},
    {"fill: Codex", "codex --fill -- exec resume - --last",
     .line = "codex exec --sandbox read-only resume " CODEX_USUAL " - --last",
     .picked = "{'model':'opus','permissionMode':'plan'}", .remark = "Claude model"},
    {"fill: another provider", "gemini --fill -- -p", .line = "gemini -p", .picked = PLAN},
};

static const launch_case FAILURES[] = {
    {"a bad effort", "claude", .flags = "--effort hihg", .remark = "did you mean \"high\"", .status = 1},
    {"no value", "claude", .flags = "--model", .remark = "--model needs a value", .status = 1},
    {"a flag for a value", "claude -- --effort -p", .remark = "--effort needs a value", .status = 1},
    {"an empty value", "codex --fill -- -c model=", .remark = "model needs a value", .status = 1},
    {"an option that would take --", "claude -- -- x", .flags = "--name", .remark = "--name needs a value",
     .status = 1},
    {"an unknown mode", "claude", .flags = "--permission-mode=later", .remark = "acceptEdits", .status = 1},
    {"an unknown sandbox", "codex -- -s plan", .remark = "read-only", .status = 1},
    {"a mistake never ends in bypass", "codex -- --yolo", .picked = "{'permissionMode':'paln'}",
     .remark = "would be bypass", .status = 1},
    {"--search after exec", "codex -- exec --search", .remark = "web_search", .status = 1},
    {"an unknown approval policy", "codex -- -a untrusted", .remark = "on-request or never", .status = 1},
    {"an open quote", "claude", .flags = "--name 'a b", .remark = "never closed", .status = 1},
    {"a hook without a config", "claude --hook", .remark = "needs --config", .status = 2},
    {"no object", "claude", .picked = "[]", .remark = "JSON object", .status = 2},
    {"no dashes", "codex exec", .remark = "after --", .status = 2},
    {"fill with flags", "claude --fill", .flags = "-p", .remark = "cannot be used with --fill", .status = 2},
    {"a record without fill", "claude --requested {}", .remark = "needs --fill", .status = 2},
};

static run_result run_case(const launch_case *row, const char *format) {
    buffer text = {.memory = scratch};
    buffer_format(&text, "launch --format %s ", format);
    if (row->picked)
        buffer_format(&text, "--%s %s ", strstr(row->command, "--fill") ? "requested" : "remembered",
                      double_quoted(row->picked));
    buffer_puts(&text, row->command);
    string_list words = {0};
    LIST_PUSH(scratch, &words, PROGRAM);
    if (row->flags)
        LIST_PUSH(scratch, &words, arena_format(scratch, "--flags=%s", row->flags));
    const string_list rest = words_split(scratch, buffer_string(&text));
    for (size_t i = 0; i <= rest.count; i++)
        LIST_PUSH(scratch, &words, rest.items[i]);
    return run_program((run_request){.arguments = words.items, .environment = WORDS(row->variable)});
}

static void launches(void **state) {
    const launch_case *row = *state;
    const run_result text = run_case(row, "text"), json = run_case(row, "json");
    assert_string_equal(text.out, row->line ? arena_format(scratch, "%s\n", row->line) : "");
    assert_int_equal(text.status, row->status);
    assert_int_equal(json.status, row->status);
    if (row->remark)
        assert_contains(text.err, row->remark);
    else
        assert_string_equal(text.err, "");
    if (row->json)
        assert_json_subset(row->json, json.out);
}

static void a_result_outlives_its_request(void **state) {
    (void)state;
    char word[] = "-p", model[] = "opus";
    const monocfg_launch_request request = {.size = sizeof request,
                                            .provider = "claude",
                                            .arguments = WORDS(word),
                                            .default_model = model,
                                            .default_effort = "low"};
    monocfg_launch *launch;
    assert_int_equal(monocfg_launch_decide(&request, &launch), MONOCFG_OK);
    word[0] = model[0] = 'x';
    assert_int_equal(launch->argument_count, 7);
    assert_string_equal(launch->arguments[0], "-p");
    assert_string_equal(launch->runtime.model, "opus");
    assert_string_equal(launch->runtime.effort, "low");
    monocfg_launch_free(launch);
}

static void bad_calls_are_refused(void **state) {
    (void)state;
    monocfg_launch_request request = {.provider = "claude"};
    monocfg_launch *launch;
    assert_int_equal(monocfg_launch_decide(NULL, &launch), MONOCFG_BAD_ARGUMENT);
    assert_int_equal(monocfg_launch_decide(&request, &launch), MONOCFG_BAD_ARGUMENT);
    assert_null(launch);
    request.size = sizeof request;
    assert_int_equal(monocfg_launch_decide(&request, NULL), MONOCFG_BAD_ARGUMENT);
    monocfg *absent;
    assert_int_equal(monocfg_load("absent.json", NULL, &absent), MONOCFG_NOT_FOUND);
    request.config = absent;
    assert_int_equal(monocfg_launch_decide(&request, &launch), MONOCFG_INVALID);
    assert_contains(launch->error, "config");
    monocfg_launch_free(launch);
    monocfg_free(absent);
}

int main(void) {
    ADD_ROWS(launches, CHOICES);
    ADD_ROWS(launches, PLACES);
    ADD_ROWS(launches, FILLS);
    ADD_ROWS(launches, FAILURES);
    ADD_TEST(a_result_outlives_its_request);
    ADD_TEST(bad_calls_are_refused);
    return run_added_tests("launch");
}
