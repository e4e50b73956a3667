/* The option lists are those of Claude Code 2.1.358, hidden options included, and Codex 0.177.4.
 * `make test-vendors` holds them against each CLI's help. */
#include "launch/vendor.h"

#include "base/nearest.h"

#define CLAUDE_BYPASS "--dangerously-skip-permissions"
#define CODEX_BYPASS "--dangerously-bypass-approvals-and-sandbox"

static const owned_flag CLAUDE_OWNED[] = {
    {"--model", "-m", .axis = AXIS_MODEL},
    {"--effort", .axis = AXIS_EFFORT},
    {"--permission-mode", .axis = AXIS_MODE},
    {CLAUDE_BYPASS, .axis = AXIS_MODE, .rank = 1, .meaning = "bypass"},
    {"--max-turns", .axis = AXIS_TURNS},
    {0},
};

static const mode_spelling CLAUDE_MODES[] = {
    {"default", "default"}, {"default", "manual"},
    {"plan", "plan"},       {"acceptEdits", "acceptEdits"},
    {"auto", "auto"},       {"bypass", "bypassPermissions"},
    {"dontAsk", "dontAsk"}, {0},
};

static const owned_flag CODEX_OWNED[] = {
    {"--model", "-m", .axis = AXIS_MODEL, .rank = 1},
    {"--config", "-c", .axis = AXIS_MODEL, .key = "model"},
    {"--config", "-c", .axis = AXIS_EFFORT, .key = "model_reasoning_effort"},
    {"--config", "-c", .axis = AXIS_MODE, .key = "sandbox_mode"},
    {"--sandbox", "-s", .axis = AXIS_MODE, .rank = 1},
    {"--approve-for-me", "--not-so-yolo", .axis = AXIS_MODE, .rank = 2, .meaning = "auto"},
    {CODEX_BYPASS, "--yolo", .axis = AXIS_MODE, .rank = 3, .meaning = "bypass"},
    {0},
};

static const mode_spelling CODEX_MODES[] = {
    {"default", NULL},
    {"plan", "read-only"},
    {"acceptEdits", "workspace-write"},
    {"auto", "workspace-write"},
    {"bypass", "danger-full-access"},
    {0},
};

static const vendor VENDORS[] = {
    {
        .program = "claude",
        .alias = "claude-code",
        .title = "Claude",
        .default_model = "sonnet",
        .route_providers = NAMES("anthropic"),
        .runs_claude = true,
        .owned = CLAUDE_OWNED,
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
        .subcommands = NO_NAMES,
        .leading = NO_NAMES,
        .effort_flag = "--effort",
        .effort_prefix = "",
        .mode_flag = "--permission-mode",
        .bypass_flag = CLAUDE_BYPASS,
        .turns_flag = "--max-turns",
        .modes = CLAUDE_MODES,
        .control_flag = "--permission-prompt-tool",
        .effort_variable = "CLAUDE_CODE_EFFORT_LEVEL",
    },
    {
        .program = "codex",
        .alias = "codex-cli",
        .title = "Codex",
        .default_model = "gpt-5.5",
        .route_providers = NAMES("openai-codex", "openai"),
        .owned = CODEX_OWNED,
        .valued = NAMES("--add-dir", "--ask-for-approval", "-a", "--base", "--cd", "-C", "--color",
                        "--commit", "--cyber-access-program", "--disable", "--enable", "--env",
                        "--local-provider", "--output-last-message", "-o", "--output-schema", "--profile",
                        "-p", "--remote", "--remote-auth-token-env", "--thread-source", "--title"),
        .optional = NO_NAMES,
        .variadic = NAMES("--image", "-i"),
        .switch_letters = "",
        .joins_letters = true,
        .has_stdin_marker = true,
        .subcommands = NAMES("resume", "review", "fork"),
        .leading = NAMES("--sandbox", "--add-dir", "--cd", "-C", "--color", "--local-provider", "--oss",
                         "--profile", "-p"),
        .closed_subcommand = "review",
        .effort_flag = "-c",
        .effort_prefix = "model_reasoning_effort=",
        .mode_flag = "--sandbox",
        .bypass_flag = CODEX_BYPASS,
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
        if (text_is(written, row->written))
            return row->mode;
    return written;
}
