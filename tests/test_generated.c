/* The files that `make generate` writes: that they are current, and that shells and man accept them. */
#include "base/path.h"
#include "support/support.h"

#define SHARE SOURCE_FOLDER "/share/"

enum { NOT_FOUND = 127 };

static void none_is_stale(void **state) {
    (void)state;
    assert_int_equal(run_program((run_request){.arguments = WORDS(BUILD_FOLDER "/tools/generate")}).status,
                     0);
    const char *written = run_program((run_request){.arguments = WORDS("find", ".", "-type", "f")}).out;
    assert_contains(written, "docs/rules.md");
    for (str rest = str_trim(str_from(written)), name; str_split(&rest, '\n', &name);) {
        const char *path = arena_copy(scratch, name).data;
        if (!str_equal(read_text(path), read_text(path_join(scratch, SOURCE_FOLDER, name))))
            fail_msg("%s is stale; run `make generate`", path);
    }
}

/* Skips the test where the program is not installed. */
static const char *output_of(const char *const *arguments) {
    const run_result result = run_program((run_request){
        .arguments = arguments, .environment = WORDS(arena_format(scratch, "HOME=%s", scratch_folder()))});
    if (result.status == NOT_FOUND)
        skip();
    assert_string_equal(result.err, "");
    return result.out;
}

typedef struct {
    const char *name; /* the line typed so far */
    const char *offered;
} completion_row;

static const completion_row COMPLETIONS[] = {
    {"monocfg doc", "doctor\n"},
    {"monocfg --color nev", "never\n"},
    {"monocfg --color never val", "validate\n"},
    {"monocfg validate --str", "--strict\n"},
    {"monocfg resolve --str", ""},
    {"monocfg init --effort xh", "xhigh\n"},
    {"monocfg lint --format sar", "sarif\n"},
    {"monocfg lint --format=gith", "--format=github\n"},
    {"monocfg resolve --format sar", ""},
    {"monocfg models --release lat", "latest\n"},
    {"monocfg rules synt", "syntax\n"},
    {"monocfg lint --ignore yaml-", "yaml-config\n"},
    {"monocfg lint --ignore synt", ""},
};

static void shells_complete(void **state) {
    static const char in_bash[] =
        "source \"$0\"; COMP_LINE=$1 COMP_POINT=${#1}; _monocfg monocfg \"${1##* }\";"
        "for word in \"${COMPREPLY[@]}\"; do echo \"$word\"; done";
    /* fish also offers looser matches, and follows each with a tab and its description. */
    static const char in_fish[] = "source $argv[1]; set typed (string split ' ' $argv[2])[-1];"
                                  "complete -C $argv[2] | cut -f 1 | string match -- \"$typed*\"";
    const completion_row *row = *state;
    const char *script = SHARE "bash-completion/completions/monocfg";
    assert_string_equal(output_of(WORDS("bash", "-c", in_bash, script, row->name)), row->offered);
    script = SHARE "fish/vendor_completions.d/monocfg.fish";
    assert_string_equal(output_of(WORDS("fish", "--no-config", "-c", in_fish, script, row->name)),
                        row->offered);
}

static void zsh_parses_its_completion(void **state) {
    (void)state;
    const char *script = SHARE "zsh/site-functions/_monocfg";
    assert_string_equal(output_of(WORDS("zsh", "-f", "-n", script)), "");
}

static void the_man_page_draws_no_warning(void **state) {
    (void)state;
    const char *page = SHARE "man/man1/monocfg.1";
    assert_contains(output_of(WORDS("nroff", "-man", "-ww", "-Tascii", page)), "monocfg init my-agent");
}

int main(void) {
    ADD_TEST(none_is_stale);
    ADD_ROWS(shells_complete, COMPLETIONS);
    ADD_TEST(zsh_parses_its_completion);
    ADD_TEST(the_man_page_draws_no_warning);
    return run_added_tests("generated");
}
