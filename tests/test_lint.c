/* monocfg lint: which files it checks, what it reads besides them, and in what order it reports. */
#include "base/glob.h"
#include "ops/excludes.h"
#include "support/linting.h"

#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/capability.h>
#include <sched.h>
#include <sys/prctl.h>
#endif

enum { MANY_FOLDERS = 300 };

static void plant_tree(void) {
    static const char *const files[] = {JSON_FILE,
                                        "a/" YAML_FILE,
                                        "a/deep/mono-agent.config.yml",
                                        "a/other.json",
                                        "b/" JSON_FILE,
                                        ".hidden/" JSON_FILE,
                                        ".git/" JSON_FILE,
                                        "b/.mono-agent/copy/" JSON_FILE,
                                        "b/node_modules/x/" JSON_FILE};
    for (size_t i = 0; i < COUNT(files); i++)
        write_text(files[i], FIXABLE_CONFIG);
    write_text("b/cron/job.md", "");
    write_text("b/IDENTITY.md", "");
    make_link("link", "b");
    make_link("c/" JSON_FILE, "../a");
    make_folder("pipe");
    assert_int_equal(mkfifo("pipe/" JSON_FILE, 0644), 0);
}

#define IN_A "a/deep/mono-agent.config.yml\na/" YAML_FILE "\n"
#define IN_B "b/" JSON_FILE "\n"
#define HIDDEN ".hidden/" JSON_FILE "\n"
#define AT_TOP JSON_FILE "\n"

typedef struct {
    const char *name, *exclude, *files;
    const char *const *arguments;
} search;

static const search searches[] = {
    {"no path searches here, past .git, node_modules, links and a FIFO", "", HIDDEN IN_A IN_B AT_TOP,
     LINT_WORDS("--json")},
    {"paths are sorted and lose their ./", "", IN_A IN_B, LINT_WORDS("--json", "./b/", "a")},
    {"a named file may have any name", "", "a/other.json\n", LINT_WORDS("--json", "a/other.json")},
    {"a named link to a folder is followed", "", "link/" JSON_FILE "\n", LINT_WORDS("--json", "link")},
    {"a named .git is searched", "", ".git/" JSON_FILE "\n", LINT_WORDS("--json", ".git")},
    {"paths that overlap give each file once", "", IN_A,
     LINT_WORDS("--json", "a", "a/deep", "./a", ("a/" YAML_FILE))},
    {"--config is one more path", "", IN_A IN_B, LINT_WORDS("--json", "--config", "b", "a")},
    {"an exclude covers a tree", "'a/**'", HIDDEN IN_B AT_TOP, LINT_WORDS("--json")},
    {"an exclude may end in a slash", "a/, .hidden/", IN_B AT_TOP, LINT_WORDS("--json")},
    {"an exclude with no slash is a name at any depth", "deep, '*.json'", "a/" YAML_FILE "\n",
     LINT_WORDS("--json")},
    {"an exclude may start with **", "'**/deep/*.y?l', '.*/**'", "a/" YAML_FILE "\n" IN_B AT_TOP,
     LINT_WORDS("--json")},
    {"an exclude may climb out and back", "'a/../b', './.hidden'", IN_A AT_TOP, LINT_WORDS("--json")},
    {"an exclude may have no plain start or end", "'*ee*', '?'", HIDDEN AT_TOP, LINT_WORDS("--json")},
    {"--no-ignore searches run-time state too", "", "b/.mono-agent/copy/" JSON_FILE "\n" IN_B,
     LINT_WORDS("--json", "--no-ignore", "b")},
    {"a Markdown file stands for its agent", "", IN_B,
     LINT_WORDS("--json", "b/cron/job.md", "b/IDENTITY.md")},
    {"an exclude spares a named file", "'b/**'", IN_B, LINT_WORDS("--json", ("b/" JSON_FILE))},
};

static void search_finds(void **state) {
    const search *row = *state;
    plant_tree();
    write_text(".monocfg.yaml", arena_format(scratch, "exclude: [%s]\n", row->exclude));
    const run_result result = run_program((run_request){.arguments = row->arguments});
    assert_exits(result, 1);
    assert_string_equal(DIGEST(result.out, "file"), row->files);
}

static void excludes_are_relative_to_the_settings_file(void **state) {
    (void)state;
    plant_tree();
    write_text(".monocfg.yaml", "exclude: [a/deep/**]\n");
    assert_int_equal(chdir("a"), 0);
    assert_string_equal(DIGEST(LINT("--json").out, "file"), YAML_FILE "\n");
}

static void an_excluded_name_holds_inside_that_folder(void **state) {
    (void)state;
    plant_tree();
    write_text(".monocfg.yaml", "exclude: [a]\n");
    assert_int_equal(chdir("a/deep"), 0);
    const run_result result = LINT("--json");
    assert_exits(result, 2);
    assert_contains(result.err, "outside what the settings exclude");
}

static void a_nested_file_has_its_own_excludes(void **state) {
    (void)state;
    plant_tree();
    write_text(".monocfg.yaml", "exclude: [.hidden, '*.yaml']\n");
    write_text("b/.monocfg.yaml", "rules: {env-override: off}\n");
    write_text("b/" YAML_FILE, FIXABLE_CONFIG);
    write_text("a/.monocfg.yaml", "exclude: [deep/*.yml]\n");
    assert_string_equal(DIGEST(LINT("--json").out, "file"), "a/" YAML_FILE "\n" IN_B AT_TOP);
}

static const char *random_path(const char *letters) {
    buffer path = {.memory = scratch};
    for (uint32_t names = 1 + random_below(3); names; names--) {
        for (uint32_t length = 1 + random_below(5); length; length--)
            buffer_repeat(&path, letters[random_below(strlen(letters))], random_below(40) ? 1 : 70);
        buffer_puts(&path, names > 1 ? "/" : "");
    }
    return buffer_string(&path);
}

static void the_index_of_excludes_agrees_with_trying_each(void **state) {
    (void)state;
    for (int round = 0; round < 5000; round++) {
        const char *patterns[] = {random_path("aab*?"), random_path("aab*?"), random_path("aab*?")};
        const char *path = random_path("aab");
        bool matches = false;
        for (size_t i = 0; i < COUNT(patterns); i++) {
            const char *glob =
                arena_format(scratch, "%s%s/**", strchr(patterns[i], '/') ? "" : "**/", patterns[i]);
            matches |= glob_match(str_from(glob), str_from(path));
        }
        const exclude_set *set =
            exclude_set_new(scratch, "/top", (string_list){patterns, COUNT(patterns), 0});
        assert_int_equal(exclude_set_covers(scratch, set, arena_format(scratch, "/top/%s", path)), matches);
    }
}

static void a_named_env_file_is_read_for_its_agent(void **state) {
    (void)state;
    write_text("a/" JSON_FILE, SOUND_CONFIG);
    write_text("a/.env", "MONO_AGENT_MAX_TURNS=bad\n");
    write_text("notes.md", "");
    assert_string_equal(DIGEST(LINT("--json", "a/.env").out, "file", "rule"), "a/.env invalid-value\n");
    assert_contains(LINT("notes.md").err, "belongs to no agent");
    write_text("a/" JSON_FILE, double_quoted("{'telegram':{'enabled':true,'allowedChatIds':['1']}}"));
    assert_lacks(LINT("a/.env").out, "missing-secret");
    assert_contains(LINT("a/.env", "--env").out, "missing-secret");
}

static void what_git_ignores_is_skipped(void **state) {
    (void)state;
    for (const char *const *folder =
             WORDS("dist/x", "dist/clone/x", "tracked", ":odd", "inner/kept", "inner/out");
         *folder; folder++)
        write_text(arena_format(scratch, "%s/" JSON_FILE, *folder), FIXABLE_CONFIG);
    for (const char *const *folder = WORDS(".", "inner", "dist/clone"); *folder; folder++)
        GIT("init", "-q", *folder);
    GIT("add", "tracked");
    GIT("config", "core.fsmonitor", "touch ran; :");
    write_text(".gitignore", "dist/\ntracked/\n:odd\n");
    write_text("inner/.gitignore", "out\n");
    const char *kept = "inner/kept/" JSON_FILE "\ntracked/" JSON_FILE "\n";
    assert_string_equal(DIGEST(LINT("--json").out, "file"), kept);
    assert_json_subset("{'files':2}", LINT("--json", "dist").out);
    assert_json_subset("{'files':6}", LINT("--json", "--no-ignore").out);
    const run_result without_git =
        run_program((run_request){.arguments = WORDS("env", "PATH=/none", PROGRAM, "lint", "--json")});
    assert_json_subset("{'files':6}", without_git.out);
    /* So many paths are narrowed down first. */
    for (int i = 0; i < 2 * MANY_FOLDERS; i++)
        write_text(arena_format(scratch, "dist/%d/" JSON_FILE, i), "{");
    assert_string_equal(DIGEST(LINT("--json").out, "file"), kept);
    assert_int_not_equal(access("ran", F_OK), 0);
}

static void an_ignored_config_is_checked_only_if_it_is_meant(void **state) {
    (void)state;
    GIT("init", "-q");
    write_text(".gitignore", JSON_FILE "\n");
    write_text("a/" JSON_FILE, FIXABLE_CONFIG);
    assert_contains(LINT(".").err, "add --no-ignore");
    assert_exits(LINT("a"), 1);
    write_text(JSON_FILE, FIXABLE_CONFIG);
    write_text("b/" YAML_FILE, YAML_RUNTIME);
    assert_json_subset("{'ok':true,'files':1}", LINT("--json").out);
    assert_int_equal(chdir("a"), 0);
    assert_exits(LINT("."), 1);
}

static void a_missing_file_that_git_ignores_is_a_note(void **state) {
    (void)state;
    write_text(JSON_FILE, double_quoted("{'runtime':{'model':'openai-codex:gpt-5.6-terra'},'context':{'"
                                        "identityPath':'me.md','soulPath':'private/soul.md'}}"));
    GIT("init", "-q");
    write_text(".gitignore", "private/\n");
    assert_string_equal(DIGEST(LINT("--json").out, "rule", "severity"),
                        "missing-file error\nmissing-file note\n");
}

static void write_agent_with_soul(const char *folder, const char *soul) {
    write_text(arena_format(scratch, "%s/me.md", folder), "Me");
    write_text(arena_format(scratch, "%s/" JSON_FILE, folder),
               double_quoted(arena_format(scratch,
                                          "{'runtime':{'model':'openai-codex:gpt-5.6-terra'},'context':{'"
                                          "identityPath':'me.md','soulPath':'%s'}}",
                                          soul)));
}

/* git refuses a path beyond a link, or in a submodule that is not checked out, and then answers no more. */
static void one_awkward_path_does_not_silence_git(void **state) {
    (void)state;
    GIT("init", "-q");
    GIT("update-index", "--add", "--cacheinfo", "160000,1111111111111111111111111111111111111111,module");
    write_text(".gitignore", "*.private.md\n");
    make_folder("shared");
    make_link("a/link", "../shared");
    make_link("b/link", "nowhere");
    write_agent_with_soul("a", "link/soul.private.md");
    write_agent_with_soul("b", "link/soul.md");
    write_agent_with_soul("c", "../module/soul.md");
    write_agent_with_soul("d", "soul.private.md");
    assert_string_equal(DIGEST(LINT("--json").out, "severity"), "note\nerror\nerror\nnote\n");
}

static void a_hooks_variables_do_not_hide_a_submodules_files(void **state) {
    (void)state;
    write_text("inner/a/" JSON_FILE, SOUND_CONFIG);
    GIT("init", "-q");
    GIT("init", "-q", "inner");
    GIT("-C", "inner", "add", "a");
    write_text("inner/.gitignore", "a\n");
    const char *index = arena_format(scratch, "GIT_INDEX_FILE=%s/.git/index", scratch_folder());
    const run_request hook = {.arguments = LINT_WORDS("--json"), .environment = WORDS(index)};
    assert_json_subset("{'files':1}", run_program(hook).out);
}

static void a_linked_folder_is_judged_where_it_really_is(void **state) {
    (void)state;
    for (const char *const *folder = WORDS("a", "dist", "old"); *folder; folder++)
        write_text(arena_format(scratch, "teams/one/%s/" JSON_FILE, *folder), BYPASS_CONFIG);
    write_text("teams/.monocfg.yaml", "rules: {permission-bypass: note}\nexclude: [one/old]\n");
    write_text(".gitignore", "dist/\n");
    make_link("link", "teams/one");
    GIT("init", "-q");
    assert_string_equal(DIGEST(LINT("--json", "link").out, "file", "severity"),
                        "link/a/" JSON_FILE " note\n");
    assert_string_equal(DIGEST(LINT("--json", ("link/../one/a/" JSON_FILE)).out, "severity"), "note\n");
}

/* A search passes a short listing on to the checks, and a long one not. */
static void a_crowded_folder_hides_no_file(void **state) {
    (void)state;
    write_agent_with_soul("a", "deep/soul.md");
    write_text("a/deep/soul.md", "Soul");
    for (int crowd = 0; crowd < MANY_FOLDERS;) {
        assert_string_equal(DIGEST(LINT("--json").out, "rule"), "");
        for (const int end = crowd + 30; crowd < end; crowd++)
            write_text(arena_format(scratch, "a/%d", crowd), "");
    }
}

typedef struct {
    const char *name, *config;
    const char *const *arguments;
    int status;
    const char *phrase;
} outcome_row;

static const outcome_row outcomes[] = {
    {"a sound file passes", SOUND_CONFIG, LINT_WORDS("."), 0, "ok: no findings in 1 file"},
    {"a warning passes", BYPASS_CONFIG, LINT_WORDS("."), 0, "ok: 1 warning"},
    {"--strict fails on a warning", BYPASS_CONFIG, LINT_WORDS("--strict"), 1, "failed: 1 warning"},
    {"an error fails", FIXABLE_CONFIG, LINT_WORDS("."), 1, "1 fixable with --fix"},
    {"--ignore silences a rule", BYPASS_CONFIG, LINT_WORDS("--strict", "--ignore=permission-bypass"), 0,
     "no findings"},
    {"lint may do without a model", "{}", LINT_WORDS("--ignore=missing-key"), 0, "no findings"},
    {"a missing relative workspace is a warning", "{'runtime':{'model':'openai:gpt-5.5','workspace':'no'}}",
     LINT_WORDS("."), 0, "warning[workspace-missing]"},
    {"an absolute workspace is not looked at", "{'runtime':{'model':'openai:gpt-5.5','workspace':'/no/no'}}",
     LINT_WORDS("--strict"), 0, "no findings"},
    {"finding no file is exit 2", NULL, LINT_WORDS("."), 2, "monocfg init"},
    {"a named file must exist", NULL, LINT_WORDS("no.json"), 2, "cannot read no.json"},
    {"an empty path is not this folder", SOUND_CONFIG, LINT_WORDS(""), 2, "empty"},
    {"--fix excludes --diff", SOUND_CONFIG, LINT_WORDS("--fix", "--diff"), 2, "--diff"},
    {"--diff has one format", SOUND_CONFIG, LINT_WORDS("--diff", "--json"), 2, "no other format"},
    {"--fix refuses standard input", NULL, LINT_WORDS("--fix", "-"), 2, "use --diff"},
    {"--env-file must exist", SOUND_CONFIG, LINT_WORDS("--env-file=no.env"), 2, "cannot read no.env"},
};

static void outcome_holds(void **state) {
    const outcome_row *row = *state;
    if (row->config)
        write_text(JSON_FILE, double_quoted(row->config));
    const run_result result = run_program((run_request){.arguments = row->arguments});
    assert_exits(result, row->status);
    assert_contains(row->status == 2 ? result.err : result.out, row->phrase);
}

typedef struct {
    const char *name, *variables;
    const char *const *arguments;
} layering;

static const layering layerings[] = {
    {"no variable is read unasked", "", LINT_WORDS("--json")},
    {"--env reads the environment and .env", "MONO_AGENT_MAX_TURNS .env\nMONO_AGENT_EFFORT -\n",
     LINT_WORDS("--json", "--env")},
    {"--env --no-env reads .env alone", "MONO_AGENT_MAX_TURNS .env\n",
     LINT_WORDS("--json", "--env", "--no-env")},
    {"--env-file reads that file alone", "MONO_AGENT_PERMISSION_MODE ci.env\n",
     LINT_WORDS("--json", "--env-file=ci.env")},
};

static void only_the_layers_asked_for_are_read(void **state) {
    const layering *row = *state;
    write_text(JSON_FILE, SOUND_CONFIG);
    write_text(".env", "MONO_AGENT_MAX_TURNS=bad\n");
    write_text("ci.env", "MONO_AGENT_PERMISSION_MODE=bad\n");
    const run_result result = run_program(
        (run_request){.arguments = row->arguments, .environment = WORDS("MONO_AGENT_EFFORT=bad")});
    const char *found = DIGEST(result.out, "variable", "file");
    assert_int_equal(strlen(found), strlen(row->variables));
    for (str rest = str_from(row->variables), line; str_split(&rest, '\n', &line);)
        assert_contains(found, arena_copy(scratch, line).data);
}

typedef struct {
    const char *name, *input, *findings;
    const char *const *arguments;
} piping;

static const piping pipings[] = {
    {"- is standard input, as JSON", FIXABLE_CONFIG, "<stdin> invalid-value 1\n", LINT_WORDS("--json", "-")},
    {"- twice is read once", FIXABLE_CONFIG, "<stdin> invalid-value 1\n", LINT_WORDS("--json", "-", "-")},
    {"empty input is an empty config", "", "<stdin> missing-key 1\n", LINT_WORDS("--json", "-")},
    {"--stdin-filename gives the name, format and folder", YAML_RUNTIME "  workspace: deep\n  efort: low\n",
     "a/new.yml unknown-key 4\n", LINT_WORDS("--json", "--stdin-filename=a/new.yml")},
    {"standard input goes with files", BYPASS_CONFIG,
     "<stdin> permission-bypass 1\nb/" JSON_FILE " invalid-value 1\n", LINT_WORDS("--json", "b", "-")},
};

static void standard_input_is_linted(void **state) {
    const piping *row = *state;
    plant_tree();
    const run_result result =
        run_program((run_request){.arguments = row->arguments, .input = str_from(row->input)});
    assert_string_equal(DIGEST(result.out, "file", "rule", "line"), row->findings);
}

/* Root reads anything unless it gives this up. For anyone else the calls fail, and are not needed. */
static void obey_permissions(void) {
#ifdef __linux__
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    prctl(PR_CAPBSET_DROP, CAP_DAC_READ_SEARCH);
#endif
}

static void unreadable_paths_are_reported_and_the_rest_checked(void **state) {
    (void)state;
    write_text("a/" JSON_FILE, FIXABLE_CONFIG);
    make_link("dangling/" JSON_FILE, "nowhere");
    make_link("loop/" JSON_FILE, JSON_FILE);
    write_text("private/" JSON_FILE, SOUND_CONFIG);
    assert_int_equal(chmod("private/" JSON_FILE, 0), 0);
    assert_int_equal(mkdir("shut", 0), 0);
    write_text("z/" JSON_FILE, BYPASS_CONFIG);
    const run_result result =
        run_program((run_request){.arguments = LINT_WORDS("--json"), .prepare = obey_permissions});
    assert_int_equal(rmdir("shut"), 0);
    assert_exits(result, 2);
    assert_json_subset("{'ok':false,'files':2}", result.out);
    assert_string_equal(DIGEST(result.out, "rule"), "invalid-value\npermission-bypass\n");
    assert_contains(result.err, "cannot read dangling/" JSON_FILE);
    assert_contains(result.err, "cannot read loop/" JSON_FILE);
    assert_contains(result.err, "cannot read private/" JSON_FILE ": Permission denied");
    assert_contains(result.err, "cannot read shut: Permission denied");
    assert_contains(LINT("a", "loop").out, "1 path could not be read");
}

static void findings_are_sorted_by_file_then_position(void **state) {
    (void)state;
    write_text("b.yaml", "tools: {x: 1, allowedTools: [bash]}\n" YAML_RUNTIME "  effort: 3\n  effort: 4\n");
    write_text("a.json", FIXABLE_CONFIG);
    assert_string_equal(DIGEST(LINT("--json", "b.yaml", "a.json").out, "file", "line", "column", "rule"),
                        "a.json 1 51 invalid-value\n"
                        "b.yaml 1 9 unknown-key\n"
                        "b.yaml 1 30 tool-name-case\n"
                        "b.yaml 5 3 duplicate-key\n"
                        "b.yaml 5 11 wrong-type\n");
}

static void a_shared_env_file_gives_each_fault_once(void **state) {
    (void)state;
    write_text("a/" JSON_FILE, SOUND_CONFIG);
    write_text("b/" JSON_FILE, SOUND_CONFIG);
    write_text("ci.env", "MONO_AGENT_EFFORT=bad\n");
    assert_string_equal(DIGEST(LINT("--json", "--env-file=ci.env").out, "file", "rule"),
                        "ci.env invalid-value\n");
}

/* Elsewhere, the two runs still differ in how their threads take turns. */
static void keep_to_one_processor(void) {
#ifdef __linux__
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    if (sched_setaffinity(0, sizeof one, &one) != 0)
        _exit(126);
#endif
}

static void threads_do_not_change_the_output(void **state) {
    (void)state;
    static const char *const configs[] = {SOUND_CONFIG, FIXABLE_CONFIG, BYPASS_CONFIG, "{"};
    static const char *const modes[] = {"--format=text", "--json", "--format=github", "--format=sarif",
                                        "--diff"};
    for (int i = 0; i < MANY_FOLDERS; i++)
        write_text(arena_format(scratch, "%d/%d/" JSON_FILE, i % 40, i), RANDOM_PICK(configs));
    make_link("7/lost/" JSON_FILE, "nowhere");
    assert_json_subset(arena_format(scratch, "{'files':%d}", MANY_FOLDERS), LINT("--json").out);
    for (size_t i = 0; i < COUNT(modes); i++) {
        const run_result many = LINT(modes[i]);
        const run_result one =
            run_program((run_request){.arguments = LINT_WORDS(modes[i]), .prepare = keep_to_one_processor});
        assert_exits(many, 2);
        assert_exits(one, 2);
        assert_string_equal(many.out, one.out);
        assert_string_equal(many.err, one.err);
    }
}

int main(void) {
    ADD_ROWS(search_finds, searches);
    ADD_TEST(excludes_are_relative_to_the_settings_file);
    ADD_TEST(an_excluded_name_holds_inside_that_folder);
    ADD_TEST(a_nested_file_has_its_own_excludes);
    ADD_TEST(the_index_of_excludes_agrees_with_trying_each);
    ADD_TEST(a_named_env_file_is_read_for_its_agent);
    ADD_TEST(what_git_ignores_is_skipped);
    ADD_TEST(an_ignored_config_is_checked_only_if_it_is_meant);
    ADD_TEST(a_missing_file_that_git_ignores_is_a_note);
    ADD_TEST(one_awkward_path_does_not_silence_git);
    ADD_TEST(a_hooks_variables_do_not_hide_a_submodules_files);
    ADD_TEST(a_linked_folder_is_judged_where_it_really_is);
    ADD_TEST(a_crowded_folder_hides_no_file);
    ADD_ROWS(outcome_holds, outcomes);
    ADD_ROWS(only_the_layers_asked_for_are_read, layerings);
    ADD_ROWS(standard_input_is_linted, pipings);
    ADD_TEST(unreadable_paths_are_reported_and_the_rest_checked);
    ADD_TEST(findings_are_sorted_by_file_then_position);
    ADD_TEST(a_shared_env_file_gives_each_fault_once);
    ADD_TEST(threads_do_not_change_the_output);
    return run_added_tests("lint");
}
