/* The rules on what an agent needs in order to start and to work. */

RULE(CONFLICTING_KEYS, "conflicting-keys", MONOCFG_SEVERITY_ERROR, .locked = true,
    .summary = "Two settings contradict each other",
    .explanation = "A tool is both allowed and disallowed; the unsafe sandbox fallback lacks its "
        "consent; a network allowlist is empty; or a subagent lacks exactly one of prompt and "
        "promptPath, or repeats a name.",
    .bad = {.config = "{\"tools\": {\"allowedTools\": [\"Read\", \"Bash\"], \"disallowedTools\": [\"Bash\"]}}"},
    .good = {.config = "{\"tools\": {\"allowedTools\": [\"Read\"], \"disallowedTools\": [\"Bash\"]}}"})
RULE(IDENTITY_MISSING, "identity-missing", MONOCFG_SEVERITY_WARNING, .stops_agent = true,
    .summary = "context.identityPath is not set",
    .explanation = "mono-agent needs an identity file to start. Another host may not, and can turn "
        "the rule off.",
    .bad = {.config = "{\"context\": {}}"},
    .good = {.config = "{\"context\": {\"identityPath\": \"IDENTITY.md\"}}"})
RULE(YAML_CONFIG, "yaml-config", MONOCFG_SEVERITY_WARNING,
    .summary = "An agent config is YAML, which mono-agent does not read",
    .explanation = "Convert it to mono-agent.config.json before the agent starts, or turn the rule "
        "off if your deployment does.",
    .bad = {.config = "runtime: {model: \"openai:gpt-5.5\"}\n"
        "context: {identityPath: IDENTITY.md}", .yaml = true},
    .good = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.5\"},\n"
        " \"context\": {\"identityPath\": \"IDENTITY.md\"}}"})
RULE(TURNS_UNLIMITED, "turns-unlimited", MONOCFG_SEVERITY_OFF,
    .summary = "A run may take any number of turns",
    .explanation = "Off by default. Turn it on to require a cap on every agent.",
    .bad = {.config = "{\"runtime\": {\"maxTurns\": 0}}"},
    .good = {.config = "{\"runtime\": {\"maxTurns\": 40}}"})
RULE(MISSING_FILE, "missing-file", MONOCFG_SEVERITY_ERROR,
    .summary = "A file or folder that the config names is not there",
    .explanation = "This covers the identity, the soul, the skills, subagent prompts and the MCP file. "
        "Paths are taken from the config's folder. `lint` gives only a note for a file that git "
        "ignores, and does not look at absolute paths.",
    .bad = {.config = "{\"context\": {\"identityPath\": \"IDENTITY.md\", \"soulPath\": \"SOUL.md\"}}"},
    .good = {.config = "{\"context\": {\"identityPath\": \"IDENTITY.md\", \"soulPath\": \"SOUL.md\"}}",
        .file = "SOUL.md", .content = "Be brief."})
RULE(UNUSABLE_FILE, "unusable-file", MONOCFG_SEVERITY_ERROR,
    .summary = "One of the agent's files cannot be used as it is",
    .explanation = "The file is blank, unreadable, too large or not text; a skill has no description; "
        "or the MCP file is not what mono-agent expects. It is a warning where mono-agent runs all "
        "the same.",
    .bad = {.config = "{\"context\": {\"identityPath\": \"IDENTITY.md\", \"soulPath\": \"SOUL.md\"}}",
        .file = "SOUL.md", .content = ""},
    .good = {.config = "{\"context\": {\"identityPath\": \"IDENTITY.md\", \"soulPath\": \"SOUL.md\"}}",
        .file = "SOUL.md", .content = "Be brief."})
RULE(START_REFUSED, "start-refused", MONOCFG_SEVERITY_ERROR,
    .summary = "The settings do not fit together, and mono-agent will not run with them",
    .explanation = "Each value is valid alone, but memory, tools, the sandbox, process jobs or "
        "continuations need something more, or forbid the combination.",
    .bad = {.config = "{\"memory\": {\"writeMode\": \"append-host-summary\"}}"},
    .good = {.config = "{\"memory\": {\"writeMode\": \"append-host-summary\", \"path\": \"memory\"}}"})
RULE(CHANNEL_DOWN, "channel-down", MONOCFG_SEVERITY_ERROR,
    .summary = "A channel cannot start with these settings",
    .explanation = "A channel is a way to reach the agent, such as Telegram, a webhook or cron. One "
        "fault keeps the whole channel down, and mono-agent's own `validate` often passes it.",
    .bad = {.config = "{\"tui\": {\"host\": \"0.0.0.0\"}}"},
    .good = {.config = "{\"tui\": {\"host\": \"127.0.0.1\"}}"})
RULE(NO_EFFECT, "no-effect", MONOCFG_SEVERITY_WARNING,
    .summary = "mono-agent runs, but a setting does not do what it seems to",
    .explanation = "The setting is ignored because of another one, or what it turns on lacks "
        "something that it needs. mono-agent says little or nothing about it.",
    .bad = {.config = "{\"monitors\": {\"enabled\": true}}"},
    .good = {.config = "{\"monitors\": {\"enabled\": false}}"})
