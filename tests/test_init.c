#include "cli/init_plan.h"
#include "cli/new_files.h"
#include "support/support.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define CONFIG "agent/" CONFIG_NAME
#define OPUS "anthropic:claude-opus-4-6"
#define RETIRED "openai-codex:gpt-5.5"
#define INTERRUPT "\003"
#define END_OF_INPUT "\004"

/* Every path in the scratch folder, with its kind and size. */
static const char *listing(void) {
    return run_program((run_request){.arguments = WORDS("find", ".", "-type", "d", "-print", "-o", "-printf",
                                                        "%p %y %s\n")})
        .out;
}

static void assert_nothing_written(void) {
    assert_string_equal(listing(), ".\n");
}

static run_request init_request(const char *const *options) {
    string_list words = {0};
    LIST_PUSH(scratch, &words, PROGRAM);
    LIST_PUSH(scratch, &words, "init");
    LIST_PUSH(scratch, &words, "agent");
    for (; options && *options; options++)
        LIST_PUSH(scratch, &words, *options);
    LIST_PUSH(scratch, &words, NULL);
    return (run_request){.arguments = words.items};
}

#define INIT(...) run_program(init_request(WORDS(__VA_ARGS__)))

static void assert_healthy(const char *folder) {
    for (release_id id = 0; id < RELEASE_COUNT; id++) {
        const run_result result = MONOCFG("doctor", "--strict", "--release", RELEASES[id].name, folder);
        if (result.status != 0)
            fail_msg("on %s: %s", RELEASES[id].name, result.out);
    }
}

static void assert_agent(const char *config) {
    assert_json_subset(config, read_text(CONFIG).data);
    assert_contains(read_text("agent/IDENTITY.md").data, "You are");
    assert_int_equal(access("agent/" INIT_WORKSPACE "/.gitkeep", F_OK), 0);
    assert_healthy("agent");
}

typedef struct {
    const char *name;
    const char *const *options;
    const char *expected; /* in the config, or in the error */
} option_row;

static const option_row ACCEPTED[] = {
    {"the defaults", NULL,
     "{'runtime':{'model':'" INIT_MODEL "','workspace':'.mono-agent/workspace'},"
     "'context':{'identityPath':'IDENTITY.md'}}"},
    {"a model and an effort", WORDS("--model", OPUS, "--effort", "max"),
     "{'runtime':{'model':'" OPUS "','effort':'max'}}"},
    {"fallbacks, in order", WORDS("--fallback", OPUS, "--fallback", "openai:gpt-5.5"),
     "{'runtime':{'fallbacks':[{'model':'" OPUS "'},{'model':'openai:gpt-5.5'}]}}"},
    {"ollama is declared", WORDS("--model", "pi:ollama:gpt-oss:20b", "--effort", "low"),
     "{'providers':{'ollama':{}}}"},
    {"local fallbacks are declared once",
     WORDS("--fallback", "lmstudio:a", "--fallback", "ollama:b", "--fallback", "lmstudio:c"),
     "{'providers':{'ollama':{},'lmstudio':{}}}"},
    {"none without reasoning", WORDS("--model", "openai:gpt-4o", "--effort", "none"),
     "{'runtime':{'effort':'none'}}"},
    {"a level on a toggle", WORDS("--model", "ollama:qwen3:8b", "--effort", "medium"),
     "{'runtime':{'effort':'medium'}}"},
    {"a model's name stays text", WORDS("--model", "ollama:a\"b\\c"),
     "{'runtime':{'model':'ollama:a\\'b\\\\c'}}"},
};

static void writes_an_agent(void **state) {
    const option_row *row = *state;
    const run_result result = run_program(init_request(row->options));
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, CONFIG);
    assert_agent(row->expected);
}

static const option_row REFUSED[] = {
    {"an old prefix", WORDS("--model", "codex:gpt-5.5"), "did you mean \"openai-codex:gpt-5.5\"?"},
    {"an empty model", WORDS("--model", ""), "runtime.model"},
    {"an unknown provider", WORDS("--model", "antropic:claude-opus-4-6"), "did you mean \"" OPUS "\"?"},
    {"a bad fallback", WORDS("--fallback", "openai/gpt-5.5"), "did you mean \"openai:gpt-5.5\"?"},
    {"a duplicate route", WORDS("--model", OPUS, "--fallback", OPUS), "Remove it"},
    {"a mistyped effort", WORDS("--effort", "hihg"), "did you mean \"high\"?"},
    {"an effort off the ladder", WORDS("--model", OPUS, "--effort", "xhigh"), "did you mean \"high\"?"},
    {"ultra", WORDS("--model", OPUS, "--effort", "ultra"), "did you mean \"max\"?"},
    {"an effort without reasoning", WORDS("--model", "ollama:llama3", "--effort", "low"), "does not reason"},
    {"a model that no release has", WORDS("--model", "anthropic:claude-opsu-4-6"),
     "did you mean \"" OPUS "\"?"},
    {"a model that the stated release lacks", WORDS("--model", RETIRED, "--release", "0.27"), "no longer"},
    {"an unknown release", WORDS("--release", "9"), "a release from 0.22"},
};

static void refuses(void **state) {
    const option_row *row = *state;
    const run_result result = run_program(init_request(row->options));
    assert_int_equal(result.status, 2);
    assert_contains(result.err, row->expected);
    assert_string_equal(result.out, "");
    assert_nothing_written();
}

static void writes_only_what_was_chosen(void **state) {
    (void)state;
    assert_int_equal(MONOCFG("init").status, 0);
    const char *config = read_text(CONFIG_NAME).data;
    assert_lacks(config, "effort");
    assert_lacks(config, "fallbacks");
    assert_lacks(config, "providers");
}

static void makes_missing_parents(void **state) {
    (void)state;
    assert_int_equal(MONOCFG("init", arena_format(scratch, "%s/a b//c/", scratch_folder())).status, 0);
    assert_healthy("a b/c");
}

static void refuses_an_empty_path(void **state) {
    (void)state;
    assert_int_equal(MONOCFG("init", "").status, 2);
    assert_nothing_written();
}

static void warns_of_a_release_that_lacks_the_model(void **state) {
    (void)state;
    run_result result = INIT("--model", RETIRED);
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "warning: this agent does not suit mono-agent 0.27");
    assert_int_equal(MONOCFG("doctor", "agent").status, 0);
    result = MONOCFG("init", "later", "--model", "anthropic:claude-opus-5-5");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "warning: this agent does not suit mono-agent 0.22");
    assert_string_equal(
        MONOCFG("init", "stated", "--model", "anthropic:claude-opus-5-5", "--release", "0.24").err, "");
}

static void takes_models_but_no_severities_from_settings(void **state) {
    (void)state;
    write_text(SETTINGS_NAME, "models: {\"acme:large\": [low, high]}\nrules: {effort-unsupported: off}\n");
    assert_int_equal(INIT("--model", "acme:large", "--effort", "max").status, 2);
    assert_int_equal(INIT("--model", "acme:large", "--effort", "high").status, 0);
    assert_agent("{'runtime':{'model':'acme:large','effort':'high'}}");
}

static void ignores_variables(void **state) {
    (void)state;
    write_text(".env", "MONO_AGENT_MAX_TURNS=many\n");
    run_request request = init_request(NULL);
    request.environment = WORDS("MONO_AGENT_MODEL=wrong");
    assert_int_equal(run_program(request).status, 0);
    assert_agent("{'runtime':{'model':'" INIT_MODEL "'}}");
}

static void keeps_an_existing_workspace(void **state) {
    (void)state;
    write_text("agent/.mono-agent/workspace/notes", "mine");
    assert_int_equal(MONOCFG("init", "agent").status, 0);
    assert_string_equal(read_text("agent/.mono-agent/workspace/notes").data, "mine");
}

static const struct {
    const char *name;
} OBSTACLES[] = {{CONFIG},  {"agent/mono-agent.config.yml"}, {"agent/IDENTITY.md"},
                 {"agent"}, {"agent/.mono-agent"},           {"agent/.mono-agent/workspace"}};

static void assert_stopped_by(const char *path) {
    const char *before = listing();
    const run_result result = MONOCFG("init", "agent");
    assert_int_equal(result.status, 2);
    assert_contains(result.err, path);
    assert_string_equal(listing(), before);
}

static void overwrites_nothing(void **state) {
    const char *path = *(const char *const *)*state;
    write_text(path, "mine");
    assert_stopped_by(path);
    assert_int_equal(unlink(path), 0);
    make_link(path, "nowhere");
    assert_stopped_by(path);
}

/* Room for the identity and for the error message, but not for the config. */
static void limit_file_size(void) {
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){120, 120});
}

static void a_failed_write_removes_only_what_was_made(void **state) {
    (void)state;
    make_folder("agent");
    run_request request = init_request(NULL);
    request.prepare = limit_file_size;
    const run_result result = run_program(request);
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "cannot create " CONFIG);
    assert_string_equal(listing(), ".\n./agent\n");
}

static void fill_output(void) {
    dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO);
}

static void failed_output_leaves_nothing(void **state) {
    (void)state;
    run_request request = init_request(NULL);
    request.prepare = fill_output;
    assert_int_equal(run_program(request).status, 2);
    assert_nothing_written();
}

/* The interrupt is held back, so that it is waiting as one would be that came between two writes. */
static void an_interrupt_undoes_the_writes(void **state) {
    (void)state;
    sigset_t interrupt;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    sigprocmask(SIG_BLOCK, &interrupt, NULL);
    (void)signal(SIGINT, SIG_DFL);
    (void)raise(SIGINT);
    new_files set = {0};
    new_files_add_folder(scratch, &set, "agent");
    LIST_PUSH(scratch, &set, ((new_file){.path = CONFIG, .text = STR("{}")}));
    const char *failed;
    const int error = new_files_create(&set, &failed);
    int arrived = 0;
    sigwait(&interrupt, &arrived);
    assert_int_equal(arrived, SIGINT);
    sigprocmask(SIG_UNBLOCK, &interrupt, NULL);
    assert_int_equal(error, EINTR);
    assert_nothing_written();
}

static int terminal; /* the program's side */

static void take_terminal(void) {
    (void)signal(SIGINT, SIG_DFL);
    setsid();
    ioctl(terminal, TIOCSCTTY, 0);
    dup2(terminal, STDIN_FILENO);
    dup2(terminal, STDERR_FILENO);
}

/* Types an answer at each prompt, then ends the input. Stops when the program's side is closed. */
static _Noreturn void type_answers(int keyboard, const char *const *answers, int transcript) {
    char last[] = "...";
    for (char byte; read(keyboard, &byte, 1) == 1;) {
        write_all(transcript, (str){&byte, 1});
        memmove(last, last + 1, 2);
        last[2] = byte;
        if (strcmp(last, "]: ") == 0)
            write_all(keyboard, str_from(answers && *answers ? *answers++ : END_OF_INPUT));
    }
    _exit(0);
}

/* `err` is all that the terminal showed. */
static run_result init_on_terminal(const char *const *options, const char *const *answers) {
    const int keyboard = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0);
    const int transcript = creat("transcript", 0600);
    terminal = open(ptsname(keyboard), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(transcript >= 0 && terminal >= 0);
    const pid_t typist = fork();
    if (typist == 0) {
        close(terminal);
        type_answers(keyboard, answers, transcript);
    }
    run_request request = init_request(options);
    request.environment = WORDS("NO_COLOR=1");
    request.prepare = take_terminal;
    run_result result = run_program(request);
    close(terminal);
    assert_int_equal(waitpid(typist, NULL, 0), typist);
    close(keyboard);
    close(transcript);
    result.err = read_text("transcript").data;
    assert_int_equal(unlink("transcript"), 0);
    assert_lacks(result.err, "Sanitizer");
    return result;
}

typedef struct {
    const char *name;
    const char *const *options, *const *answers;
    int status;
    const char *shown, *not_shown; /* either may be NULL */
    const char *runtime;           /* of the config, if one is written */
} dialogue_row;

static const dialogue_row DIALOGUES[] = {
    {"empty answers take the defaults", .answers = WORDS("\n", "\n", "\n"), .shown = "Model [" INIT_MODEL "]",
     .runtime = "{'model':'" INIT_MODEL "'}"},
    {"every answer is used",
     .answers = WORDS(" anthropic:claude-opus-4-6 \n", "max\n", "ollama:a\n", "ollama:b\n", "\n"),
     .runtime =
         "{'model':'" OPUS "','effort':'max','fallbacks':[{'model':'ollama:a'},{'model':'ollama:b'}]}"},
    {"the menu is the ladder", WORDS("--model", "ollama:gpt-oss:20b"), WORDS("3\n", "\n"),
     .shown = "  1  Provider default\r\n  2  low\r\n  3  medium\r\n  4  high\r\nEffort",
     .not_shown = "Model [", .runtime = "{'effort':'medium'}"},
    {"the provider's default can be picked", WORDS("--model", OPUS, "--fallback", "ollama:a"), WORDS("1\n"),
     .not_shown = "Fallback", .runtime = "{'model':'" OPUS "'}"},
    {"a given effort is not asked for", WORDS("--effort", "low"), WORDS("\n", "\n"), .not_shown = "Effort",
     .runtime = "{'effort':'low'}"},
    {"no effort is asked for without reasoning", .answers = WORDS("ollama:llama3\n", "\n"),
     .not_shown = "Effort", .runtime = "{'model':'ollama:llama3'}"},
    {"a bad model is typed", .answers = WORDS("codex:gpt-5.5\n"), .status = 2, .shown = "did you mean",
     .not_shown = "Effort"},
    {"an effort off the ladder is typed", .answers = WORDS(OPUS "\n", "xhigh\n"), .status = 2,
     .shown = "did you mean \"high\"?", .not_shown = "Fallback"},
    {"a number off the menu is typed", .answers = WORDS("\n", "9\n"), .status = 2, .shown = "\"9\""},
    {"a duplicate is typed", .answers = WORDS(OPUS "\n", "\n", OPUS "\n"), .status = 2, .shown = "repeats"},
    {"the input ends at once", .status = 2, .shown = "nothing was written"},
    {"the input ends halfway", .answers = WORDS("\n", "low\n", "ollama:a" END_OF_INPUT END_OF_INPUT),
     .status = 2, .shown = "nothing was written"},
    {"an interrupt halfway", .answers = WORDS("\n", INTERRUPT), .status = 128 + SIGINT, .shown = "Effort"},
};

static void converses(void **state) {
    const dialogue_row *row = *state;
    const run_result result = init_on_terminal(row->options, row->answers);
    if (row->shown)
        assert_contains(result.err, row->shown);
    if (row->not_shown)
        assert_lacks(result.err, row->not_shown);
    assert_int_equal(result.status, row->status);
    if (row->runtime)
        assert_agent(arena_format(scratch, "{'runtime':%s}", row->runtime));
    else
        assert_nothing_written();
}

static void asks_nothing_where_it_cannot_write(void **state) {
    (void)state;
    write_text(CONFIG, "{}");
    const run_result result = init_on_terminal(NULL, NULL);
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "exists already");
    assert_lacks(result.err, "Model");
}

int main(void) {
    ADD_ROWS(writes_an_agent, ACCEPTED);
    ADD_ROWS(refuses, REFUSED);
    ADD_TEST(writes_only_what_was_chosen);
    ADD_TEST(makes_missing_parents);
    ADD_TEST(refuses_an_empty_path);
    ADD_TEST(warns_of_a_release_that_lacks_the_model);
    ADD_TEST(takes_models_but_no_severities_from_settings);
    ADD_TEST(ignores_variables);
    ADD_TEST(keeps_an_existing_workspace);
    ADD_ROWS(overwrites_nothing, OBSTACLES);
    ADD_TEST(a_failed_write_removes_only_what_was_made);
    ADD_TEST(failed_output_leaves_nothing);
    ADD_TEST(an_interrupt_undoes_the_writes);
    ADD_ROWS(converses, DIALOGUES);
    ADD_TEST(asks_nothing_where_it_cannot_write);
    return run_added_tests("init");
}
