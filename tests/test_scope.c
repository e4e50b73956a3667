/* Path scope. The mode is bypassPermissions throughout, so that only the scope can deny. */
#include "support/policy.h"

#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    const char *name, *tool;
    const char *const *allowed, *const *denied;
    const char *because; /* a part of each denial's reason */
    const char *sections;
    const char *const *tree;
} scope_row;

#define ALLOWS(...) .allowed = WORDS(__VA_ARGS__)
#define DENIES(reason, ...) .because = reason, .denied = WORDS(__VA_ARGS__)
#define SANDBOX(members) .sections = "'sandbox': {" members "}"
#define DENY_WRITE(patterns) SANDBOX("'denyWrite': [" patterns "]")
#define TREE(...) .tree = WORDS(__VA_ARGS__)
#define UNREADABLE "outside the readable roots"
#define UNWRITABLE "outside the writable roots"
#define UNRESOLVED "cannot be resolved"
#define COVERED "in sandbox.denyWrite"
#define OWN "configures the agent"

static const scope_row ROOTS[] = {
    {"reads with no sandbox block", "Read", ALLOWS("a", ".", "<root>/ws/a", "../ws/a"),
     DENIES(UNREADABLE, "..", "../a", "/", "<root>/a")},
    {"writes with no sandbox block", "Write", ALLOWS("a", "new/deep/a", "./a", "b//a", "<root>//ws/./a"),
     DENIES(UNWRITABLE, "../a", "/", "<root>/a")},
    {"a root matches whole components", "Write", TREE("ws2/", "w/"),
     DENIES(UNWRITABLE, "../ws2/a", "../w/a", "../ws.bak")},
    {"empty lists are the workspace", "Write", SANDBOX("'readableRoots': [], 'writableRoots': []"),
     ALLOWS("a"), DENIES(UNWRITABLE, "../a")},
    {"an empty readable list", "Read", SANDBOX("'readableRoots': [], 'writableRoots': ['../out']"),
     ALLOWS("a", "../out/a"), DENIES(UNREADABLE, "../a")},
    {"roots replace the workspace", "Write", SANDBOX("'writableRoots': ['sub/', '<root>/out']"),
     ALLOWS("sub/a", "../out/a"), DENIES(UNWRITABLE, "a", "sub2/a", "../sub/a")},
    {"a reader takes either kind of root", "Grep",
     SANDBOX("'readableRoots': ['../r'], 'writableRoots': ['../w']"), ALLOWS("../r/a", "../w/a"),
     DENIES(UNREADABLE, "a")},
    {"an editor needs a writable root", "Edit", SANDBOX("'readableRoots': ['../r']"),
     DENIES(UNWRITABLE, "../r/a")},
    {"so does an unknown tool", "mcp__fs__cat", SANDBOX("'readableRoots': ['../r']"), ALLOWS("a"),
     DENIES(UNWRITABLE, "../r/a")},
    {"a root may be a file", "Write", SANDBOX("'writableRoots': ['log']"), TREE("ws/log"), ALLOWS("log"),
     DENIES(UNWRITABLE, "log2")},
    {"the root of all", "Read", SANDBOX("'readableRoots': ['/']"), ALLOWS("/", "<root>/a")},
    {"a root that is a link", "Write", SANDBOX("'writableRoots': ['l']"), TREE("out/", "ws/l -> ../out"),
     ALLOWS("l/a", "../out/a")},
    {"a root that cannot be resolved admits nothing", "Write", SANDBOX("'writableRoots': ['l']"),
     TREE("ws/l -> l"), DENIES(UNWRITABLE, "a")},
    {"~ must be expanded first", "Write", SANDBOX("'writableRoots': ['.']"), ALLOWS("./~/a", "~a", "a/~"),
     DENIES("expand the ~ first", "~", "~/a")},
    {"also for a read with no scope", "Read", SANDBOX("'mode': 'off'"),
     DENIES("expand the ~ first", "~/.ssh/id")},
    {"a workspace that is a link", "Write", TREE("deep/real/", "ws -> deep/real"),
     ALLOWS("a", "<root>/ws/a", "../real/a"), DENIES(UNWRITABLE, "../ws/a")},
    {"mode native", "Write", SANDBOX("'mode': 'native'"), DENIES(UNWRITABLE, "../a")},
    {"mode off writes anywhere", "Write", SANDBOX("'mode': 'off', 'writableRoots': ['sub']"),
     ALLOWS("../a", ".env", ".git/config", "../m/../a")},
    {"mode off reads anything", "Read", SANDBOX("'mode': 'off'"), TREE("ws/l -> l", "ws/f"),
     ALLOWS("../a", "l", "f/a", "/proc/self/cwd/a")},
    {"mode off resolves a write, for the agent's own files", "Write", SANDBOX("'mode': 'off'"),
     TREE("ws/l -> l"), DENIES(UNRESOLVED, "l", "/dev/fd/1")},
};

static const scope_row LINKS[] = {
    {"links within the workspace", "Write",
     TREE("ws/d/", "ws/l -> d", "ws/abs -> <root>/ws/d/", "ws/m -> new/a"), ALLOWS("l/a", "abs/a", "m")},
    {"links out of it", "Write", TREE("out/f", "ws/l -> ../out", "ws/abs -> <root>/out", "ws/f -> l/f"),
     DENIES(UNWRITABLE, "l", "l/a", "l/new/a", "abs/a", "f")},
    {"reading through one", "Read", TREE("out/f", "ws/f -> ../out/f"),
     DENIES("<root>/out/f is " UNREADABLE, "f")},
    {"a link into it", "Write", TREE("in -> ws"), ALLOWS("../in/a")},
    {"dangling links", "Write", TREE("ws/a -> b", "ws/b -> ../out/a"), DENIES(UNWRITABLE, "a", "b", "b/c")},
    {"a target is from its link's folder", "Write", TREE("ws/d/up -> ..", "ws/up -> .."), ALLOWS("d/up/a"),
     DENIES(UNWRITABLE, "up/a", "d/up/up/a")},
    {".. follows the link first", "Write", TREE("out/d/", "ws/d/e/", "ws/far -> ../out/d", "ws/near -> d/e"),
     ALLOWS("near/../../a", "far/../../ws/a"), DENIES(UNWRITABLE, "far/../a")},
    {".. stops at the top", "Write", ALLOWS("/../..<root>/ws/a")},
    {".. after missing folders", "Write", TREE("out/", "ws/l -> ../out"),
     ALLOWS("m/../a", "m/n/../../a", "m/../n/../o/../a"),
     DENIES(UNWRITABLE, "m/../../a", "m/../l/a", "m/../n/../l/a")},
    {"reading past missing folders", "Read", ALLOWS("m/../n/../a"), DENIES(UNREADABLE, "m/../n/../../a")},
    {"no folder is made out of scope on the way", "Write",
     DENIES("name the file directly", "../m/../ws/a", "m/../../n/../ws/a", ".git/hooks/m/../../../a")},
    {"a loop", "Read", TREE("ws/a -> b", "ws/b -> a", "ws/c -> c/d"),
     DENIES(UNRESOLVED, "a", "a/x", "a/../x", "c")},
    {"a file is no folder", "Write", TREE("ws/f", "ws/l -> f", "ws/s -> f/"), ALLOWS("l"),
     DENIES(UNRESOLVED, "f/a", "f/", "f/.", "f/../a", "l/a", "l/", "s")},
#ifdef __linux__
    {"a link under /proc", "Write", DENIES("differs between processes", "/proc/self/cwd/ws/a")},
#endif
    {"a descriptor by its number", "Read", DENIES("differs between processes", "/dev/fd/0")},
};

static const scope_row PATTERNS[] = {
    {"the default .env*", "Write", ALLOWS("env", "a.env", ".en"),
     DENIES(COVERED, ".env", ".envrc", "a/b/.env.local", "a/../.env", ".env/", ".env/bin/a", ".ENV",
            ".env.example")},
    {"the default for git", "Edit", ALLOWS(".gitignore", ".github/a", "git/config", "x.git/config"),
     DENIES(COVERED, ".git", "sub/.git", ".git/commondir", ".git/alt/config", ".git/modules/lib/config",
            "a/.git/hooks/b/c", ".git//./config", ".GIT/hooks/x")},
    {"linked hooks", "Write", TREE("ws/hooks/", "ws/.git/hooks -> ../hooks"), ALLOWS("hooks2/a"),
     DENIES(COVERED, "hooks/pre-commit", "HOOKS/pre-commit")},
    {"one linked hook", "Write", TREE("ws/.git/hooks/pre-commit -> ../../tools/check"), ALLOWS("tools/other"),
     DENIES(COVERED, "tools/check")},
    {"the linked hooks of a repository above", "Write", TREE("ws/hooks/", ".git/hooks -> ../ws/hooks"),
     DENIES(COVERED, "hooks/a")},
    {"** within a name", "Write", DENY_WRITE("'secrets/**.pem'"), ALLOWS("a.pem", "secrets/a.txt"),
     DENIES(COVERED, "secrets/a.pem", "secrets/a/b.pem", "Secrets/A.PEM")},
    {"a pattern sees above the workspace from outside it", "Write",
     TREE("secrets/real/", "ws -> secrets/real"),
     SANDBOX("'writableRoots': ['..'], 'denyWrite': ['**/secrets/**']"), ALLOWS("a"),
     DENIES(COVERED, "../key")},
    {"the defaults hold in other roots", "Write", SANDBOX("'writableRoots': ['../out']"), ALLOWS("../out/a"),
     DENIES(COVERED, "../out/.env", "../out/.git/config", "../out/a/.git/hooks/b")},
    {"folders above the workspace do not count", "Write", TREE(".git/hooks/real/", "ws -> .git/hooks/real"),
     ALLOWS("a")},
    {"any tool that does not read", "Bash", DENIES(COVERED, ".env")},
    {"reading is not covered", "Read", ALLOWS(".env", ".git/config")},
    {"an empty list is the default", "Write", DENY_WRITE(""), DENIES(COVERED, ".env", ".git/config")},
    {"a list replaces the default", "Write", DENY_WRITE("'x', 'y'"),
     ALLOWS(".env", ".git/config", ".git/hooks/a"), DENIES(COVERED, "x", "y")},
    {"no slash is a name at any depth", "Write", DENY_WRITE("'*.pem', 'id_?s?'"),
     ALLOWS("a.pemx", "id_sa", "id_/sa"), DENIES(COVERED, "a.pem/b", ".pem", "a/b/c.pem", "a/id_rsa")},
    {"a slash is from the workspace", "Write", DENY_WRITE("'src/*.c', './top'"),
     ALLOWS("a/src/b.c", "src/a/b.c", "a/top"), DENIES(COVERED, "src/a.c", "top", "<root>/ws/top")},
    {"** is any number of folders", "Write", DENY_WRITE("'a/**/z', 'b/**'"), ALLOWS("az", "a/yz", "b2"),
     DENIES(COVERED, "a/z", "a/x/y/z", "b", "b/x/y")},
    {"a closing slash covers what is inside", "Write", DENY_WRITE("'keys/', 'c*/'"), ALLOWS("keys2"),
     DENIES(COVERED, "keys/a/b", "certs/a")},
    {"an absolute pattern", "Write", DENY_WRITE("'<root>/ws/a/*', '/**/z'"), ALLOWS("b/a/c"),
     DENIES(COVERED, "a/c", "b/z")},
    {"a pattern above the workspace", "Write", SANDBOX("'writableRoots': ['..'], 'denyWrite': ['../out/*']"),
     ALLOWS("out/a"), DENIES(COVERED, "../out/a")},
    {"the workspace's name is no pattern", "Write", DENY_WRITE("'a/*'"), TREE("w*?/", "ws -> w*?"),
     ALLOWS("b"), DENIES(COVERED, "a/b")},
    {"the real path is tested", "Write", TREE("ws/.git/", "ws/g -> .git", "ws/notes -> .env"),
     DENIES(COVERED, "notes", "g/config", "g/hooks/a")},
    {"the written path is tested", "Write", TREE("ws/d/", "ws/.git -> d", "ws/.env -> plain"),
     ALLOWS("plain"), DENIES(COVERED, ".env", ".git/config", "d/config")},
    {"the written path, by the workspace's link", "Write", DENY_WRITE("'*/key'"),
     TREE("real/a/key -> plain", "ws -> real"), ALLOWS("<root>/ws/a/plain"),
     DENIES(COVERED, "a/key", "<root>/real/a/key", "<root>/ws/a/key", "<root>/ws//a/key")},
    {"a pattern that starts with a link", "Write", DENY_WRITE("'<root>/ws/a/*', 'l/*'"),
     TREE("real/d/", "ws -> real", "real/l -> d"), DENIES(COVERED, "a/b", "l/b", "d/b")},
    {"a pattern's .. follows the link first", "Write", DENY_WRITE("'l/../keys/*'"),
     TREE("ws/d/e/", "ws/l -> d/e"), DENIES(COVERED, "d/keys/a")},
};

static const scope_row OWN_FILES[] = {
    {"the config's names", "Write", DENY_WRITE("'x'"), ALLOWS("mono-agent.config.json.bak", "monocfg.yaml"),
     DENIES(OWN, "mono-agent.config.json", "a/mono-agent.config.yaml", "mono-agent.config.yml",
            "a/b/.monocfg.yaml")},
    {"those names with no scope", "Bash", SANDBOX("'mode': 'off'"),
     DENIES(OWN, "../mono-agent.config.json", "<root>/other/mono-agent.config.yml", ".monocfg.yaml")},
    {"those names at either end of a link", "Write",
     TREE("ws/a -> .monocfg.yaml", "ws/mono-agent.config.yml -> b"),
     DENIES(OWN, "a", "mono-agent.config.yml")},
    {"the .env that would be loaded", "Write", SANDBOX("'mode': 'off'"), TREE("ws/l -> ../.env"),
     ALLOWS(".env", "../.env.local"), DENIES(OWN, "../.env", "l", "../m/../.env")},
    {"where the loaded .env leads", "Write", TREE("ws/vars", ".env -> ws/vars"), DENIES(OWN, "vars")},
    {"where dangling links lead", "Write",
     TREE(".env -> ws/a", "mono-agent.config.yaml -> ws/b", ".monocfg.yaml -> ws/c"), ALLOWS("d"),
     DENIES(OWN, "a", "b", "c")},
    {"the MCP config, from the config's folder", "Write",
     .sections = "'tools': {'mcpConfigPath': 'ws/mcp.json'}", ALLOWS("ws/mcp.json"), DENIES(OWN, "mcp.json")},
    {"an MCP config that exists", "Edit", .sections = "'tools': {'mcpConfigPath': '<root>/ws/mcp.json'}",
     TREE("ws/mcp.json", "ws/l -> mcp.json"), DENIES(OWN, "mcp.json", "l")},
    {"an MCP config behind missing folders", "Edit",
     .sections = "'tools': {'mcpConfigPath': 'ws/m/../n/../mcp.json'}", TREE("ws/mcp.json"),
     DENIES(OWN, "mcp.json")},
    {"in any case", "Write", .sections = "'tools': {'mcpConfigPath': 'ws/mcp.json'}",
     DENIES(OWN, "MCP.json", "Mono-Agent.Config.JSON", ".monocfg.yml")},
    {"Pi's credentials", "Write", .sections = "'providers': {'piAuthPath': 'ws/auth.json'}",
     DENIES(OWN, "auth.json")},
    {"Pi's default credentials, though HOME is not known", "Write", DENIES(OWN, "me/.pi/agent/auth.json")},
    {"they can be read", "Read", SANDBOX("'readableRoots': ['..']"), ALLOWS("../mono-agent.config.json")},
};

static monocfg *load_bypassing(const char *sections) {
    write_policy("bypassPermissions", sections);
    return load_policy(NULL);
}

static void assert_allowed(const monocfg *config, const char *tool, const char *path) {
    assert_decision(config, (monocfg_call){.tool = tool, .path = path}, MONOCFG_ALLOW, NULL);
}

static void assert_denied(const monocfg *config, const char *tool, const char *path, const char *because) {
    assert_decision(config, (monocfg_call){.tool = tool, .path = path}, MONOCFG_DENY, because);
}

static void scope_holds(void **state) {
    const scope_row *row = *state;
    if (row->tree)
        lay_out(row->tree);
    monocfg *config = load_bypassing(row->sections);
    for (const char *const *path = row->allowed; path && *path; path++)
        assert_allowed(config, row->tool, *path);
    for (const char *const *path = row->denied; path && *path; path++)
        assert_denied(config, row->tool, *path, row->because);
    monocfg_free(config);
}

static void an_unknown_real_name_is_sensitive(void **state) {
    (void)state;
    lay_out(WORDS("ws/notes -> .env", "ws/loop -> loop"));
    write_policy("default", "'sandbox': {'mode': 'off'}");
    monocfg *config = load_policy(NULL);
    assert_decision(config, (monocfg_call){.tool = "Read", .path = "/dev/fd/0"}, MONOCFG_ASK, "not known");
    assert_allowed(config, "Read", "loop");
    monocfg_free(config);
}

static void files_named_at_load_are_protected(void **state) {
    (void)state;
    write_text("ws/agent.yaml", "runtime: {model: 'openai:gpt-5.5', permissionMode: bypassPermissions}\n");
    lay_out(WORDS("ws/vars", "ws/rules.yaml"));
    assert_int_equal(link("ws/agent.yaml", "ws/twin"), 0);
    const monocfg_options options = {
        .size = sizeof options, .env_file = "ws/vars", .settings_file = "ws/rules.yaml"};
    monocfg *config;
    assert_int_equal(monocfg_load("ws/agent.yaml", &options, &config), MONOCFG_OK);
    assert_int_equal(chdir("ws"), 0);
    for (const char *const *path = WORDS("agent.yaml", "twin", "vars", "rules.yaml", ".env"); *path; path++)
        assert_denied(config, "Write", *path, OWN);
    assert_int_equal(unlink("agent.yaml"), 0);
    assert_denied(config, "Write", "agent.yaml", OWN);
    assert_allowed(config, "Write", "other");
    monocfg_free(config);
}

static void settings_that_would_be_found_above_are_protected(void **state) {
    (void)state;
    lay_out(WORDS("agent/", ".monocfg.yaml -> agent/ws/rules"));
    assert_int_equal(chdir("agent"), 0);
    write_policy("bypassPermissions", NULL);
    const char *const program = PROGRAM;
    const run_request request = {.arguments = WORDS(program, "permit", "Write", "--path", "rules")};
    assert_contains(run_program(request).out, OWN);
}

static void swap_for_a_link(void) {
    assert_int_equal(rename("ws", "old"), 0);
    lay_out(WORDS("out/", "ws -> out"));
}

static void move_and_link_back(void) {
    assert_int_equal(rename("ws", "old"), 0);
    make_link("ws", "old");
}

static void remove_workspace(void) {
    assert_int_equal(remove("ws"), 0);
}

static void make_again(void) {
    remove_workspace();
    make_folder("ws");
}

static void point_elsewhere(void) {
    remove_workspace();
    lay_out(WORDS("out/", "ws -> out"));
}

typedef struct {
    const char *name;
    void (*swap)(void);
    const char *sections;
    const char *const *tree;
} swap_row;

static const swap_row SWAPS[] = {
    {"the workspace is swapped for a link", .swap = swap_for_a_link},
    {"the workspace is moved, and linked to", .swap = move_and_link_back},
    {"the workspace is removed", .swap = remove_workspace},
    {"the workspace is removed and made again", .swap = make_again},
    {"the workspace's link is pointed elsewhere", point_elsewhere, TREE("real/", "ws -> real")},
    {"the workspace is swapped, with no scope", swap_for_a_link, SANDBOX("'mode': 'off'")},
};

static void a_swap_denies_every_path(void **state) {
    const swap_row *row = *state;
    if (row->tree)
        lay_out(row->tree);
    monocfg *config =
        load_bypassing(row->sections ? row->sections : "'sandbox': {'writableRoots': ['<root>']}");
    assert_true(monocfg_workspace_intact(config));
    assert_allowed(config, "Write", "<root>/a");
    row->swap();
    assert_false(monocfg_workspace_intact(config));
    assert_denied(config, "Write", "<root>/a", "reload");
    assert_denied(config, "Write", "a", "reload");
    assert_denied(config, "Read", "a", "reload");
    assert_allowed(config, "Bash", NULL);
    monocfg_free(config);
}

static void a_root_swapped_for_a_link_does_not_move(void **state) {
    (void)state;
    lay_out(WORDS("ws/sub/", "out/"));
    monocfg *config = load_bypassing("'sandbox': {'writableRoots': ['sub']}");
    assert_allowed(config, "Write", "sub/a");
    assert_int_equal(rmdir("ws/sub"), 0);
    make_link("ws/sub", "../out");
    assert_denied(config, "Write", "sub/a", UNWRITABLE);
    monocfg_free(config);
}

static int next_descriptor(void) {
    const int descriptor = open(".", O_RDONLY);
    close(descriptor);
    return descriptor;
}

static void a_handle_holds_one_descriptor(void **state) {
    (void)state;
    const int first = next_descriptor();
    monocfg *config = load_bypassing(NULL);
    assert_int_equal(fcntl(first, F_GETFD), FD_CLOEXEC);
    const int second = next_descriptor();
    monocfg_free(config);
    assert_int_equal(next_descriptor(), first);
    const int filler = open(".", O_RDONLY);
    assert_int_equal(next_descriptor(), second);
    close(filler);
}

static const char *repeated(const char *text, size_t count) {
    buffer result = {.memory = scratch};
    while (count--)
        buffer_puts(&result, text);
    return buffer_string(&result);
}

static void overlong_paths_are_denied(void **state) {
    (void)state;
    make_link("ws/grows", arena_format(scratch, "grows/%s", repeated("./", 2000)));
    monocfg *config = load_bypassing(NULL);
    assert_allowed(config, "Write", repeated("a", NAME_MAX));
    assert_denied(config, "Write", repeated("a", NAME_MAX + 1), UNRESOLVED);
    assert_denied(config, "Write", repeated("a/", PATH_MAX / 2 - 1), UNRESOLVED);
    assert_denied(config, "Write", repeated("./", PATH_MAX), UNRESOLVED);
    assert_denied(config, "Write", "grows", UNRESOLVED);
    monocfg_free(config);
}

/* Deep enough that look-ups start from an open folder, and move it down and up again. */
static void links_are_followed_in_deep_paths(void **state) {
    (void)state;
    const char *deep = repeated("folder/", 100), *up = repeated("../", 100);
    make_link(arena_format(scratch, "ws/%sout", deep), scratch_folder());
    make_link(arena_format(scratch, "ws/%shalf", repeated("folder/", 50)), ".env");
    monocfg *config = load_bypassing(NULL);
    const int free_before = next_descriptor();
    assert_allowed(config, "Write", arena_format(scratch, "%s%sa", deep, up));
    assert_denied(config, "Write", arena_format(scratch, "%sout/a", deep), UNWRITABLE);
    assert_denied(config, "Write", arena_format(scratch, "%s%shalf", deep, repeated("../", 50)), COVERED);
    assert_int_equal(next_descriptor(), free_before);
    monocfg_free(config);
}

#if PATH_MAX >= 4096
static void a_path_that_winds_too_much_is_denied(void **state) {
    (void)state;
    monocfg *config = load_bypassing(NULL);
    assert_allowed(config, "Write", arena_format(scratch, "%sa", repeated("m/../", 200)));
    assert_denied(config, "Write",
                  arena_format(scratch, "%s%sa", repeated("d/", 900), repeated("m/../", 300)),
                  "too many folders");
    monocfg_free(config);
}
#endif

static void *follow_the_chain(void *config) {
    const monocfg_call call = {.size = sizeof call, .tool = "Write", .path = "40"};
    return monocfg_permit(config, &call, NULL) == MONOCFG_ALLOW ? config : NULL;
}

static void threads_with_small_stacks_follow_forty_links(void **state) {
    (void)state;
    for (int i = 1; i <= 41; i++)
        make_link(arena_format(scratch, "ws/%d", i), arena_format(scratch, "%d", i - 1));
    monocfg *config = load_bypassing(NULL);
    assert_denied(config, "Write", "41", UNRESOLVED);
    pthread_attr_t small;
    pthread_t threads[4];
    assert_int_equal(pthread_attr_init(&small), 0);
    assert_int_equal(pthread_attr_setstacksize(&small, (size_t)128 * 1024), 0);
    for (size_t i = 0; i < COUNT(threads); i++)
        assert_int_equal(pthread_create(&threads[i], &small, follow_the_chain, config), 0);
    for (size_t i = 0; i < COUNT(threads); i++) {
        void *allowed;
        assert_int_equal(pthread_join(threads[i], &allowed), 0);
        assert_non_null(allowed);
    }
    pthread_attr_destroy(&small);
    monocfg_free(config);
}

int main(void) {
    ADD_ROWS(scope_holds, ROOTS);
    ADD_ROWS(scope_holds, LINKS);
    ADD_ROWS(scope_holds, PATTERNS);
    ADD_ROWS(scope_holds, OWN_FILES);
    ADD_TEST(an_unknown_real_name_is_sensitive);
    ADD_TEST(files_named_at_load_are_protected);
    ADD_TEST(settings_that_would_be_found_above_are_protected);
    ADD_ROWS(a_swap_denies_every_path, SWAPS);
    ADD_TEST(a_root_swapped_for_a_link_does_not_move);
    ADD_TEST(a_handle_holds_one_descriptor);
    ADD_TEST(overlong_paths_are_denied);
    ADD_TEST(links_are_followed_in_deep_paths);
#if PATH_MAX >= 4096
    ADD_TEST(a_path_that_winds_too_much_is_denied);
#endif
    ADD_TEST(threads_with_small_stacks_follow_forty_links);
    return run_added_tests("scope");
}
