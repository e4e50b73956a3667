/* What every command shares: options, help, exit statuses and streams. Also `models` and `rules`. */
#include "cli/commands.h"
#include "findings/rules.h"
#include "support/configs.h"

#include <fcntl.h>
#include <unistd.h>

typedef struct {
    const char *name;
    const char *const *arguments;
    int status;
    const char *says; /* on standard output after status 0, else on standard error; the other is empty */
} call_row;

static const call_row calls[] = {
    {"options before the command", CALL("--effort", "low", "--json", "resolve"), 0, "\"effort\":\"low\""},
    {"the last of two", CALL("resolve", "--json", "--effort=low", "--effort=max"), 0, "\"effort\":\"max\""},
    {"-- ends the options", CALL("resolve", "--json", "--", "--think"), 0, "\"keyword\":\"think\""},
    {"a message may be a command's name", CALL("resolve", "help"), 0, "none in the message"},
    {"the version", CALL("--version"), 0, "monocfg " MONOCFG_VERSION " (catalog"},
    {"help", CALL("-h"), 0, "Commands"},
    {"help as a command", CALL("help", "resolve"), 0, "--no-keywords"},
    {"no command", WORDS(PROGRAM), 2, "Usage"},
    {"a mistyped command", CALL("docter"), 2, "did you mean \"doctor\""},
    {"a mistyped alias", CALL("valdiate"), 2, "did you mean \"validate\""},
    {"a command far from any", CALL("frobnicate"), 2, "monocfg --help"},
    {"a mistyped option", CALL("doctor", "--strcit"), 2, "did you mean \"--strict\""},
    {"one dash for two", CALL("doctor", "-json"), 2, "did you mean \"--json\""},
    {"another command's option", CALL("doctor", "--batch"), 2, "monocfg doctor --help"},
    {"a message that starts with a dash", CALL("resolve", "-5 degrees"), 2, "put -- before it"},
    {"a name for input that is not read", CALL("doctor", "--stdin-filename=a.yaml"), 2, "is not read"},
    {"the same in lint", CALL("lint", ".", "--stdin-filename=a.yaml"), 2, "is not read"},
    {"a .env without a config", CALL("launch", "claude", "--env-file=a"), 2, "needs --config"},
    {"a model that is not listed", CALL("resolve", "--model=openai:gpt-5.5x"), 0, "did you mean \"" GPT "\""},
    {"a missing value", CALL("resolve", "--model"), 2, "needs a value"},
    {"a value for a switch", CALL("doctor", "--strict=yes"), 2, "takes no value"},
    {"another command's format", CALL("doctor", "--format=event"), 2, "github or sarif"},
    {"a bad colour", CALL("doctor", "--color=allways"), 2, "did you mean \"always\""},
    {"a bad effort", CALL("resolve", "--effort=HIGH"), 2, "did you mean \"high\""},
    {"a bad model", CALL("resolve", "--model=openai/gpt-5.5"), 2, "did you mean \"" GPT "\""},
    {"an unquoted message", CALL("resolve", "good", "morning"), 2, "quotes"},
    {"two configs", CALL("doctor", ".", "--config=."), 2, "twice"},
    {"two uses of standard input", CALL("resolve", "--config=-", "-"), 2, "standard input"},
    {"a batch with an override", CALL("resolve", "--batch", "--effort=low"), 2, "--batch"},
    {"a batch with a message", CALL("resolve", "--batch", "hello"), 2, "--batch"},
    {"a config that is not there", CALL("doctor", "--json", "absent.json"), 2, "absent.json"},
    {"an empty path", CALL("doctor", ""), 2, "empty"},
    {"a .env that is not there", CALL("resolve", "--env-file=absent.env"), 2, "absent.env"},
    {"a .env that is a folder", CALL("resolve", "--env-file=."), 2, "cannot read"},
    {"ignoring a mistyped rule", CALL("doctor", "--ignore=unknown-kye"), 2, "did you mean \"unknown-key\""},
    {"ignoring a fixed rule", CALL("doctor", "--ignore=syntax"), 2, "cannot be ignored"},
    {"errors stop resolve", CALL("resolve", "--json", "--config=-"), 1, "error[missing-key]"},
    {"errors stop a batch", CALL("resolve", "--batch", "--config=/dev/null"), 1, "error[missing-key]"},
    {"every model", CALL("models"), 0, "no reasoning"},
    {"a filter, in any case", CALL("models", "CLAUDE-opus"), 0, "(newer Pi)"},
    {"one model", CALL("models", GPT), 0, "runs at"},
    {"one model as JSON", CALL("models", "--json", GEMMA), 0,
     "\"ladder\":[\"minimal\",\"high\"],\"runsAt\":{\"none\":\"minimal\",\"minimal\":\"minimal\",\"low\":"
     "\"high\""},
    {"a mistyped model", CALL("models", "openai-codex:gpt-5.6-tera"), 1, "did you mean \"" TERRA "\""},
    {"a mistyped id alone", CALL("models", "gpt5.5"), 1, "did you mean \"gpt-5.5\""},
    {"a mistyped provider", CALL("models", "opneai:gpt-5.5"), 1, "did you mean \"" GPT "\""},
    {"a mistyped rule", CALL("rules", "sintax"), 2, "did you mean \"syntax\""},
    {"one rule as JSON", CALL("rules", "syntax", "--json"), 0,
     "\"severity\":\"error\",\"configurable\":false"},
};

static void call_is_answered(void **state) {
    const call_row *row = *state;
    const run_result run = config_case_run(&(config_case){0}, row->arguments, (str){0});
    assert_contains(row->status ? run.err : run.out, row->says);
    assert_string_equal(row->status ? run.out : run.err, "");
    assert_int_equal(run.status, row->status);
}

static void a_missing_config_points_to_the_option(void **state) {
    (void)state;
    assert_contains(MONOCFG("resolve", "my-agent").err, "--config FOLDER");
}

static void a_dangling_link_is_not_passed_over(void **state) {
    (void)state;
    make_link(CONFIG_FILE, "absent");
    const run_result run = run_program(
        (run_request){.arguments = CALL("doctor"), .environment = WORDS("MONO_AGENT_MODEL=" GPT)});
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "a link to nothing");
}

static void only_doctor_shows_warnings(void **state) {
    (void)state;
    const config_case both = {.config = IN_RUNTIME("'effort':'ultra','maxTurns':-1")};
    const char *errors = RUN_ON(&both, "resolve").err;
    assert_contains(errors, "invalid-value");
    assert_lacks(errors, "effort-ultra");
    assert_contains(RUN_ON(&both, "doctor").out, "effort-ultra");
}

static void every_command_has_help_with_examples(void **state) {
    (void)state;
    for (const command *const *each = COMMANDS; *each; each++) {
        const run_result run = MONOCFG((*each)->name, "--help");
        assert_int_equal(run.status, 0);
        assert_contains(run.out, arena_format(scratch, "Examples\n  monocfg %s", (*each)->name));
        assert_contains(MONOCFG("--help").out, (*each)->summary);
    }
}

static void every_rule_is_listed_and_explained(void **state) {
    (void)state;
    const char *list = MONOCFG("rules").out;
    for (const rule *about = RULES; about < RULES + RULE_COUNT; about++) {
        assert_contains(list, about->name);
        const char *text = MONOCFG("rules", about->name).out;
        assert_contains(text, about->explanation);
        assert_contains(strstr(text, "\nBad\n  "), "\nGood\n  ");
    }
}

static void write_to_a_full_disk(void) {
    dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO);
}

static void write_to_a_closed_pipe(void) {
    int ends[2];
    if (pipe(ends) == 0 && close(ends[0]) == 0)
        dup2(ends[1], STDOUT_FILENO);
}

static void read_from_a_folder(void) {
    dup2(open(".", O_RDONLY), STDIN_FILENO);
}

static void assert_trouble(const char *const *arguments, void (*prepare)(void), const char *says) {
    const run_result run =
        run_program((run_request){arguments, config_case_write(&(config_case){0}), STR("{}\n"), prepare});
    assert_int_equal(run.status, 2);
    assert_contains(run.err, says);
    assert_int_equal(!run.err[0], !says[0]);
}

static void failed_input_or_output_is_trouble(void **state) {
    (void)state;
    for (const char *const *word = WORDS("doctor", "resolve", "models", "rules", "--help", "--version");
         *word; word++)
        assert_trouble(CALL(*word), write_to_a_full_disk, "cannot write");
    assert_trouble(CALL("resolve", "--batch"), write_to_a_full_disk, "cannot write");
    assert_trouble(CALL("models"), write_to_a_closed_pipe, "");
    assert_trouble(CALL("resolve", "--batch"), read_from_a_folder, "cannot read");
    assert_trouble(CALL("resolve", "-"), read_from_a_folder, "cannot read");
}

int main(void) {
    ADD_ROWS(call_is_answered, calls);
    ADD_TEST(a_missing_config_points_to_the_option);
    ADD_TEST(a_dangling_link_is_not_passed_over);
    ADD_TEST(only_doctor_shows_warnings);
    ADD_TEST(every_command_has_help_with_examples);
    ADD_TEST(every_rule_is_listed_and_explained);
    ADD_TEST(failed_input_or_output_is_trouble);
    return run_added_tests("cli");
}
