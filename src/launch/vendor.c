/* The tables of each CLI. The option lists are those of Claude Code 2.1.358, hidden options included, and
 * Codex 0.177.4. `make test-vendors` holds them against each CLI's help. */
#include "launch/vendor.h"

#include "base/nearest.h"

#define CLAUDE_BYPASS "--dangerously-skip-permissions"
#define CODEX_BYPASS "--dangerously-bypass-approvals-and-sandbox"

static const setting_flag CLAUDE_FLAGS[] = {
    {"--model", "-m", .setting = SETTING_MODEL},
    {"--effort", .setting = SETTING_EFFORT},
    {"--permission-mode", .setting = SETTING_MODE},
    {CLAUDE_BYPASS, .setting = SETTING_MODE, .rank = 1, .meaning = "bypass"},
    {"--max-turns", .setting = SETTING_TURNS},
    {0},
};

static const mode_spelling CLAUDE_MODES[] = {
    {"default", .value = "default"},
    {"default", .value = "manual"},
    {"plan", .value = "plan"},
    {"acceptEdits", .value = "acceptEdits"},
    {"auto", .value = "auto"},
    {"dontAsk", .value = "dontAsk"},
    {"bypass", .value = "bypassPermissions", .flag = CLAUDE_BYPASS},
    {0},
};

static const setting_flag CODEX_FLAGS[] = {
    {"--model", "-m", .setting = SETTING_MODEL, .rank = 1},
    {"--config", "-c", .setting = SETTING_MODEL, .key = "model"},
    {"--config", "-c", .setting = SETTING_EFFORT, .key = "model_reasoning_effort"},
    {"--config", "-c", .setting = SETTING_MODE, .key = "sandbox_mode"},
    {"--config", "-c", .setting = SETTING_MODE, .rank = 1, .key = "default_permissions"},
    {"--full-auto", .setting = SETTING_MODE, .rank = 2, .meaning = "acceptEdits", .removed = true},
    {"--sandbox", "-s", .setting = SETTING_MODE, .rank = 3},
    {"--approve-for-me", "--not-so-yolo", SETTING_MODE, .rank = 4, .meaning = "auto", .exclusive = true},
    {CODEX_BYPASS, "--yolo", .setting = SETTING_MODE, .rank = 5, .meaning = "bypass"},
    {0},
};

/* Stored records may say auto beside workspace-write, and bypass beside danger-full-access. */
static const mode_spelling CODEX_MODES[] = {
    {.mode = "default"},
    {"plan", .value = "read-only"},
    {"acceptEdits", .value = "workspace-write"},
    {"auto", .flag = "--approve-for-me", .also = "acceptEdits"},
    {"danger-full-access", .value = "danger-full-access"},
    {"bypass", .flag = CODEX_BYPASS, .also = "danger-full-access"},
    {0},
};

static const vendor VENDORS[] = {
    {
        .id = VENDOR_CLAUDE,
        .program = "claude",
        .alias = "claude-code",
        .title = "Claude",
        .default_model = "sonnet",
        .route_providers = NAMES("anthropic"),
        .setting_flags = CLAUDE_FLAGS,
        .valued = NAMES(
            "--advisor", "--agent", "--agent-color", "--agent-id", "--agent-name", "--agent-type", "--agents",
            "--append-subagent-system-prompt", "--append-subagent-system-prompt-file",
            "--append-system-prompt", "--append-system-prompt-file", "--attach-serve", "--autocompact",
            "--client-data-url", "--correlation-id", "--debug-file", "--deep-link-cwd-b64",
            "--deep-link-last-fetch", "--deep-link-repo", "--environment", "--fallback-model",
            "--forward-home-settings", "--initialize-fields", "--input-format", "--json-schema",
            "--managed-settings", "--max-budget-usd", "--max-thinking-tokens", "--messaging-socket-path",
            "--name", "-n", "--on-branch", "--output-format", "--parent-session-id",
            "--permission-prompt-tool", "--permission-prompts", "--plan-mode-instructions", "--plugin-dir",
            "--plugin-dir-no-mcp", "--plugin-url", "--pool", "--prefill", "--prefill-b64", "--proactivity",
            "--project-config-root", "--ref", "--remote-control-session-name-prefix", "--resume-drops-turn",
            "--resume-session-at", "--rewind-files", "--sdk-url", "--session-id", "--setting-sources",
            "--settings", "--system-prompt", "--system-prompt-file", "--system-prompt-snapshot",
            "--task-budget", "--team-name", "--teammate-mode", "--thinking", "--thinking-display",
            "--tree-ready-file", "--watch-artifact", "--workload"),
        .optional = NAMES("--cloud", "--debug", "-d", "--from-pr", "--prompt-suggestions", "--rc", "--remote",
                          "--remote-control", "--resume", "-r", "--teleport", "--worktree", "-w"),
        .variadic = NAMES("--add-dir", "--allowed-tools", "--allowedTools", "--betas", "--channels",
                          "--checkout-stand-in", "--dangerously-load-development-channels",
                          "--disallowed-tools", "--disallowedTools", "--file", "--mcp-config", "--tools"),
        .switch_letters = "chpv",
        .other_subcommands =
            NAMES("accept-program", "agents", "attach", "auth", "auto-mode", "doctor", "gateway", "import",
                  "install", "kill", "logs", "mcp", "plugin", "plugins", "purge", "respawn", "rm",
                  "setup-token", "stop", "ultrareview", "update", "upgrade"),
        .subcommands = NO_NAMES,
        .leading = NO_NAMES,
        .effort_flag = "--effort",
        .effort_prefix = "",
        .mode_flag = "--permission-mode",
        .modes = CLAUDE_MODES,
        .control_flag = "--permission-prompt-tool",
        .effort_variable = "CLAUDE_CODE_EFFORT_LEVEL",
    },
    {
        .id = VENDOR_CODEX,
        .program = "codex",
        .alias = "codex-cli",
        .title = "Codex",
        .default_model = "gpt-5.5",
        .route_providers = NAMES("openai-codex", "openai"),
        .setting_flags = CODEX_FLAGS,
        .valued = NAMES("--add-dir", "--ask-for-approval", "-a", "--base", "--cd", "-C", "--color",
                        "--commit", "--cyber-access-program", "--disable", "--enable", "--env",
                        "--local-provider", "--output-last-message", "-o", "--output-schema", "--profile",
                        "-p", "--remote", "--remote-auth-token-env", "--thread-source", "--title"),
        .optional = NO_NAMES,
        .variadic = NAMES("--image", "-i"),
        .switch_letters = "",
        .joins_letters = true,
        .has_stdin_marker = true,
        .other_subcommands =
            NAMES("app-server", "archive", "completion", "debug", "delete", "doctor", "exec-server",
                  "features", "help", "login", "logout", "mcp", "mcp-server", "migrate-nfs-db",
                  "migrate-rollouts", "plugin", "queue", "remote-control", "sandbox", "unarchive", "update"),
        .subcommands = NAMES("resume", "review", "fork"),
        .leading = NAMES("--sandbox", "--approve-for-me", "--add-dir", "--cd", "-C", "--color",
                         "--local-provider", "--oss", "--profile", "-p"),
        .closed_subcommand = "review",
        .effort_flag = "-c",
        .effort_prefix = "model_reasoning_effort=",
        .mode_flag = "--sandbox",
        .modes = CODEX_MODES,
    },
};

const char *vendor_name_at(size_t index) {
    return index < COUNT(VENDORS) ? VENDORS[index].program : NULL;
}

const vendor *vendor_find(const char *provider) {
    for (const vendor *cli = VENDORS; cli < VENDORS + COUNT(VENDORS); cli++)
        if (text_is(provider, cli->program) || text_is(provider, cli->alias))
            return cli;
    return NULL;
}

const char *vendor_suggest(const char *provider) {
    nearest search;
    nearest_start(&search, str_from(provider));
    for (const vendor *cli = VENDORS; cli < VENDORS + COUNT(VENDORS); cli++) {
        nearest_offer(&search, cli->program);
        nearest_offer(&search, cli->alias);
    }
    return search.best;
}

const mode_spelling *vendor_spelling(const vendor *cli, const char *mode) {
    for (const mode_spelling *row = cli->modes; row->mode; row++)
        if (text_is(mode, row->mode))
            return row;
    return NULL;
}

const char *vendor_read_mode(const vendor *cli, const char *written) {
    for (const mode_spelling *row = cli->modes; row->mode; row++)
        if (text_is(written, row->value))
            return row->mode;
    return NULL;
}

const char *environment_value(const char *const *environment, const char *name) {
    const size_t length = strlen(name);
    for (; environment && *environment; environment++)
        if (strncmp(*environment, name, length) == 0 && (*environment)[length] == '=')
            return *environment + length + 1;
    return NULL;
}
