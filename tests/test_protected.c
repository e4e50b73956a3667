/* Sensitive writes, reads and searches. The mode is acceptEdits, where every other edit and read is allowed.
 */
#include "support/policy.h"

#include <unistd.h>

typedef struct {
    const char *name, *tool;
    const char *const *allowed, *const *asked;
    const char *sections;
    const char *const *tree;
    const char *file, *content; /* one more file, with ' for " */
} sensitive_row;

#define ALLOWS(...) .allowed = WORDS(__VA_ARGS__)
#define ASKS(...) .asked = WORDS(__VA_ARGS__)
#define TREE(...) .tree = WORDS(__VA_ARGS__)
#define IDENTITY "'context': {'identityPath': 'ws/me.md'}"

static const sensitive_row WRITES[] = {
    {"names at any depth", "Write",
     ASKS(".claude/settings.json", "a/.codex/config.toml", ".pi/x", ".husky/pre-push", ".githooks/a",
          "a/node_modules/b/c.js", ".github/workflows/ci.yml", ".mcp.json", ".pre-commit-config.yaml",
          "lefthook.yml", ".gitconfig", "a/CLAUDE.md", "AGENTS.md", ".bashrc", ".bash_profile", ".profile",
          ".zshrc", ".zshenv", "repo/HEAD"),
     ALLOWS(".github/README.md", "workflows/a", "claude/a", "Head/index.tsx", "HEAD.md", ".gitignore",
            "config")},
    {"names in any case", "Edit", ASKS(".CLAUDE/a", "claude.md", "head", ".GitHub/Workflows/a")},
    {".git, once denyWrite leaves it out", "Write", .sections = "'sandbox': {'denyWrite': ['x']}",
     TREE("ws/hooks/", "ws/.git/hooks -> ../hooks"), ASKS(".git/commondir", "sub/.git", "hooks/pre-commit")},
    {"names with no scope", "Write", .sections = "'sandbox': {'mode': 'off'}",
     ASKS("../.zshrc", ".git/config"), ALLOWS("../a")},
    {"a workspace under .claude", "Write", TREE(".claude/real/", "ws -> .claude/real"),
     .sections = "'sandbox': {'writableRoots': ['<root>']}", ALLOWS("a"),
     ASKS("../settings.json", ".claude/a")},
    {"a root under node_modules", "Write",
     .sections = "'sandbox': {'writableRoots': ['../node_modules/out', 'CLAUDE.md']}",
     ALLOWS("../node_modules/out/a"), ASKS("../node_modules/out/AGENTS.md", "CLAUDE.md")},
    {"either end of a link", "Write",
     TREE("ws/CLAUDE.md -> docs/rules.md", "ws/notes -> .claude/a", "ws/.pi -> pi"),
     ASKS("CLAUDE.md", "docs/rules.md", "notes", "pi/settings.json"), ALLOWS("docs/other.md")},
    {"a folder that is a repository already", "Write", TREE("ws/bare/HEAD", "ws/ui/HEAD/"),
     ASKS("bare/config", "bare/hooks/update"), ALLOWS("bare/notes", "other/config", "ui/hooks/use.js")},
    {"a link in a name of two components", "Write", TREE("ws/.github/workflows -> ../ci"), ASKS("ci/a.yml")},
    {"what git's config names", "Write", .file = "ws/.git/config",
     .content = "[core]\r\n\thooksPath = 'my hooks' ; ours\r\n[include] path = ../shared.ini\n[filter "
                "'x']\nclean = sh tools/x .\n",
     ASKS("my hooks/pre-commit", "shared.ini", "tools/x"), ALLOWS("tools/y")},
    {"git's quotes and joined lines", "Write", .file = "ws/.git/config",
     .content = "[core]\nhooksPath = 'my'' #'ho\\\r\noks # ours\nfsmonitor = sh \\'watch\\'\n",
     ASKS("my #hooks/pre-commit", "watch")},
    {"programs that git finds through PATH", "Write", .file = "ws/.git/config",
     .content = "[core]\neditor = code --wait\npager = bin/page\n[credential]\nhelper = store\n",
     ASKS("bin/page"), ALLOWS("code/a.py", "store/index.js")},
    {"the identity, the soul and the skills", "Write", TREE("ws/soul.md -> texts/soul", "ws/l -> me.md"),
     .sections =
         "'context': {'identityPath': 'ws/me.md', 'soulPath': 'ws/soul.md', 'skillsRoot': 'ws/skills/'}",
     ASKS("me.md", "ME.md", "l", "texts/soul", "skills/a/SKILL.md"), ALLOWS("a/me.md", "skills2/a")},
    {"the folders of jobs", "Write", .sections = IDENTITY ", 'cron': {'dir': 'ws/jobs'}",
     TREE("webhook -> ws/hooks"), ASKS("jobs/a.md", "hooks/a.md"), ALLOWS("cron/a.md")},
    {"a subagent's prompt", "Write", ASKS("p.md"),
     .sections = IDENTITY
     ", 'subagents': {'definitions': [{'name': 'a', 'description': 'b', 'promptPath': 'ws/p.md'}]}"},
    {"a command that is a path", "Write",
     .sections = "'tools': {'web': {'fetch': {'browserCommand': './bin/browser'}}}", ASKS("bin/browser")},
    {"a command that is a name", "Write",
     .sections = "'tools': {'web': {'fetch': {'browserCommand': 'browser'}}}", ALLOWS("browser")},
    {"a local plugin", "Write",
     .sections = IDENTITY ", 'channels': {'plugins': [{'package': './ws/plugin'}, {'package': 'ws'}]}",
     ASKS("plugin/index.js"), ALLOWS("a")},
    {"an MCP server's script", "Write", .sections = "'tools': {'mcpConfigPath': 'mcp.json'}",
     TREE("ws/data/"), .file = "mcp.json",
     .content = "{'mcpServers': {'a': {'command': 'node', 'args': ['server.js', '.', './data']}, 'b': "
                "{'command': './run', 'cwd': 'b'}}}",
     ASKS("server.js", "b/run"), ALLOWS("data/a", "node", "run")},
};

static const sensitive_row READS[] = {
    {"env files", "Read", ASKS(".ENV", "a/.env.local", ".env.example.bak"),
     ALLOWS(".env.example", "a/.env.sample", ".ENV.template")},
    {"a template that is a link", "Read", TREE("ws/.env", "ws/.env.example -> .env"), ASKS(".env.example")},
    {"where the env file leads", "Read", TREE("ws/vars", ".env -> ws/vars"), ASKS("vars")},
    {"credentials and the MCP file", "Read", ASKS("auth.json", "mcp.json"), ALLOWS("a/auth.json"),
     .sections = "'providers': {'piAuthPath': 'ws/auth.json'}, 'tools': {'mcpConfigPath': 'ws/mcp.json'}"},
    {"a config with a secret", "Read", ASKS("../mono-agent.config.json"),
     .sections = "'sandbox': {'readableRoots': ['..']}, 'providers': {'ollama': {'apiKey': 'abc'}}"},
    {"a config that only names one", "Read", ALLOWS("../mono-agent.config.json"),
     .sections = "'sandbox': {'readableRoots': ['..']}, 'providers': {'ollama': {'apiKeyEnv': 'KEY'}}"},
    {"Python's .env folder", "Read", TREE(".env/lib/a.py"),
     .sections = "'sandbox': {'readableRoots': ['..']}", ALLOWS("../.env/lib/a.py")},
    {"a search below a secret", "Grep", TREE("ws/a/b/.Env.local", "ws/c/.env.example", "ws/d/.env/lib"),
     ASKS(".", "a", "a/b/.Env.local"), ALLOWS("c", "d", "missing")},
    {"a search skips .git and node_modules", "Grep", TREE("ws/.git/.env", "ws/a/node_modules/.env"),
     ALLOWS("."), ASKS("a/node_modules")},
    {"a search over a named file", "Grep", TREE("ws/a/mcp.json", "ws/b/"),
     .sections = "'tools': {'mcpConfigPath': 'ws/a/mcp.json'}", ASKS(".", "a"), ALLOWS("b")},
    {"a search over one that is not there", "Grep", .sections = "'tools': {'mcpConfigPath': 'ws/mcp.json'}",
     ALLOWS(".")},
    {"a search over a link to a secret", "Grep",
     TREE(".env", "ws/a/notes -> ../../.env", "ws/b/f", "ws/b/l -> f", "ws/b/up -> .."), ASKS("a"),
     ALLOWS("b")},
    {"Glob lists only names", "Glob", TREE("ws/.env"), ALLOWS(".", ".env")},
};

static void sensitivity_holds(void **state) {
    const sensitive_row *row = *state;
    if (row->tree)
        lay_out(row->tree);
    if (row->file)
        write_text(row->file, double_quoted(row->content));
    write_policy("acceptEdits", row->sections);
    monocfg *config = load_policy(NULL);
    /* Always allowing a tool covers its reads of secrets, but not its sensitive writes. */
    monocfg_call call = {
        .tool = row->tool, .risk = MONOCFG_RISK_LOW, .always_allowed = WORDS("Write", "Edit")};
    for (const char *const *path = row->allowed; path && (call.path = *path); path++)
        assert_decision(config, call, MONOCFG_ALLOW, NULL);
    for (const char *const *path = row->asked; path && (call.path = *path); path++)
        assert_decision(config, call, MONOCFG_ASK, "because");
    monocfg_free(config);
}

static void a_link_made_after_the_load_counts_in_a_folder_of_any_size(void **state) {
    (void)state;
    write_policy("acceptEdits", NULL);
    monocfg *config = load_policy(NULL);
    const monocfg_call call = {.tool = "Write", .path = "<root>/ws/rules.md"};
    assert_decision(config, call, MONOCFG_ALLOW, NULL);
    make_link("ws/AGENTS.md", "rules.md");
    assert_decision(config, call, MONOCFG_ASK, "AGENTS.md");
    for (int i = 0; i < 300; i++)
        write_text(arena_format(scratch, "ws/%040d", i), "");
    assert_decision(config, call, MONOCFG_ASK, "AGENTS.md");
    monocfg_free(config);
}

static void a_search_can_promise_to_skip_secrets(void **state) {
    (void)state;
    lay_out(WORDS("ws/conf/prod[1].conf", "ws/vars -> conf/prod[1].conf", "ws/mcp.json"));
    assert_int_equal(link("ws/conf/prod[1].conf", "ws/twin"), 0);
    write_policy("plan", "'tools': {'mcpConfigPath': 'ws/mcp.json'}");
    monocfg *config = load_policy(&(monocfg_options){.size = sizeof(monocfg_options), .env_file = "ws/vars"});
    assert_decision(config, (monocfg_call){.tool = "Read", .path = "twin"}, MONOCFG_DENY, "secrets");
    monocfg_call search = {.tool = "Grep"};
    assert_decision(config, search, MONOCFG_DENY, "secrets");
    search.flags = MONOCFG_CALL_SKIPS_SECRETS;
    assert_decision(config, search, MONOCFG_ALLOW, NULL);
    search.path = "vars";
    assert_decision(config, search, MONOCFG_DENY, "secrets");
    const char *const *got = monocfg_search_excludes(config);
    for (const char *const *wanted = WORDS(".env*", "mcp.json", "vars", "prod?1?.conf"); *wanted; wanted++)
        assert_string_equal(*got++, *wanted);
    assert_null(*got);
    assert_string_equal(monocfg_search_excludes(NULL)[0], ".env*");
    monocfg_free(config);
}

static void a_search_looks_at_ten_thousand_entries(void **state) {
    (void)state;
    write_text("ws/0", "");
    for (int i = 1; i < 10000; i++)
        assert_int_equal(link("ws/0", arena_format(scratch, "ws/%d", i)), 0);
    write_policy("default", NULL);
    monocfg *config = load_policy(NULL);
    assert_decision(config, (monocfg_call){.tool = "Grep"}, MONOCFG_ALLOW, NULL);
    write_text("ws/one-more", "");
    assert_decision(config, (monocfg_call){.tool = "Grep"}, MONOCFG_ASK, "too large");
    monocfg_free(config);
}

/* ---- With a real git ---- */

typedef struct {
    const char *name;
    const char *setup;         /* a shell script, run in `ws`, which is a repository with one commit */
    const char *const *writes; /* each is PATH=CONTENT; together they make git run a command */
    const char *folder;        /* where git is then run */
} git_row;

#define RUNS "#!/bin/sh\ntouch '<root>/ran'\n"
#define MONITOR                                                                                              \
    "[core]\nrepositoryformatversion = 0\nworktree = .\nfsmonitor = \"touch '<root>/ran'; false\"\n"
#define EXECUTABLE(path) "mkdir -p $(dirname " path ") && : >" path " && chmod +x " path

static const git_row GIT_TRICKS[] = {
    {"git: commondir", ":",
     WORDS(".git/commondir=alt", (".git/alt/config=" MONITOR), ".git/alt/objects/a=", ".git/alt/refs/a="),
     "."},
    {"git: a submodule's config",
     "git clone -q . ../lib && git -c protocol.file.allow=always submodule -q add \"$PWD/../lib\" lib",
     WORDS(".git/modules/lib/config=" MONITOR), "lib"},
    {"git: a worktree's pointer", "git worktree add -q tree && git init -q --bare other",
     WORDS("tree/.git=gitdir: ../other", "other/config=" MONITOR), "tree"},
    {"git: a separate git folder", "git init -q --separate-git-dir store .", WORDS("store/config=" MONITOR),
     "."},
    {"git: linked hooks", EXECUTABLE("hooks/pre-commit") " && rm -rf .git/hooks && ln -s ../hooks .git/hooks",
     WORDS("hooks/pre-commit=" RUNS), "."},
    {"git: the linked hooks of a worktree",
     EXECUTABLE(
         "hooks/pre-commit") " && rm -rf .git/hooks && ln -s ../hooks .git/hooks && git worktree add -q tree",
     WORDS("hooks/pre-commit=" RUNS), "tree"},
    {"git: one linked hook",
     EXECUTABLE("check") " && mkdir -p .git/hooks && ln -s ../../check .git/hooks/pre-commit",
     WORDS("check=" RUNS), "."},
    {"git: core.hooksPath", EXECUTABLE("tools/pre-commit") " && git config core.hooksPath tools",
     WORDS("tools/pre-commit=" RUNS), "."},
    {"git: an included file", "git config include.path ../team.ini",
     WORDS("team.ini=[core]\nfsmonitor = \"touch '<root>/ran'; false\"\n"), "."},
    {"git: a repository made by hand", ":",
     WORDS(("made/config=" MONITOR), "made/objects/a=", "made/refs/a=", "made/HEAD=ref: refs/heads/main\n"),
     "made"},
    {"git: a new config in a repository made by hand", "mkdir made && echo 'ref: refs/heads/main' >made/HEAD",
     WORDS(("made/config=" MONITOR), "made/objects/a=", "made/refs/a="), "made"},
    {"git: a filter's script", ": >filter && git config filter.x.clean 'sh filter' && echo a >a && git add a",
     WORDS("filter=" RUNS, ".gitattributes=a filter=x\n", "a=b\n"), "."},
};

static int shell(const char *script) {
    return run_program(
               (run_request){.arguments = WORDS("sh", "-c", script), .environment = git_environment()})
        .status;
}

static bool git_runs_a_command(const git_row *row) {
    shell(
        arena_format(scratch, "cd ws/%s && { git status; git commit --allow-empty -m next; }", row->folder));
    return access("ran", F_OK) == 0;
}

static void make_writes(const git_row *row, const monocfg *config) {
    for (const char *const *write = row->writes; *write; write++) {
        str content = str_from(with_root(*write)), name;
        str_split(&content, '=', &name);
        const monocfg_call call = {
            .size = sizeof call, .tool = "Write", .path = arena_copy(scratch, name).data};
        if (!config || monocfg_permit(config, &call, NULL) == MONOCFG_ALLOW)
            write_text(arena_format(scratch, "ws/%s", call.path), content.data);
    }
}

static void allowed_writes_cannot_make_git_run_a_command(void **state) {
    const git_row *row = *state;
    if (shell("git --version") != 0)
        skip();
    write_policy("acceptEdits", NULL);
    assert_int_equal(
        shell(arena_format(scratch, "cd ws && git init -q && git commit -q --allow-empty -m first && %s",
                           row->setup)),
        0);
    monocfg *config = load_policy(NULL);
    make_writes(row, config);
    monocfg_free(config);
    assert_false(git_runs_a_command(row));
    /* The trick must work once nothing stops it, or the test would prove nothing. */
    make_writes(row, NULL);
    assert_true(git_runs_a_command(row));
}

int main(void) {
    ADD_ROWS(sensitivity_holds, WRITES);
    ADD_ROWS(sensitivity_holds, READS);
    ADD_TEST(a_link_made_after_the_load_counts_in_a_folder_of_any_size);
    ADD_TEST(a_search_can_promise_to_skip_secrets);
    ADD_TEST(a_search_looks_at_ten_thousand_entries);
    ADD_ROWS(allowed_writes_cannot_make_git_run_a_command, GIT_TRICKS);
    return run_added_tests("protected");
}
