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
    .bad = {.config = "{\"context\": {\"identityPath\": \"IDENTITY.md\"},\n"
        " \"tools\": {\"allowedTools\": [\"Read\", \"SlackSendMessage\"]}}"},
    .good = {.config = "{\"context\": {\"identityPath\": \"IDENTITY.md\"},\n"
        " \"tools\": {\"allowedTools\": [\"Read\"]}}"})
RULE(LINKED_FILE, "linked-file", MONOCFG_SEVERITY_WARNING,
    .summary = "A file is a symbolic link, where mono-agent wants the file itself",
    .explanation = "The background service does not take a link for the identity, the soul, the MCP file "
        "or .env. That is an error once a service is installed for the agent. A config that is a link "
        "is always an error, since mono-agent then does not start at all.",
    .bad = {.config = "{\"context\": {\"identityPath\": \"IDENTITY.md\", \"soulPath\": \"SOUL.md\"}}",
        .link = "SOUL.md", .file = "shared/SOUL.md", .content = "Be brief."},
    .good = {.config = "{\"context\": {\"identityPath\": \"IDENTITY.md\", \"soulPath\": \"shared/SOUL.md\"}}",
        .file = "shared/SOUL.md", .content = "Be brief."})
RULE(MISSING_SECRET, "missing-secret", MONOCFG_SEVERITY_ERROR,
    .summary = "A token or key that the agent needs is not set",
    .explanation = "Secrets belong in .env, which is not in the repository, so `lint` reports this only "
        "with --env. The keys of model providers have a rule of their own, no-credentials.",
    .bad = {.config = "{\"telegram\": {\"enabled\": true, \"allowedChatIds\": [\"1001\"]}}"},
    .good = {.config = "{\"telegram\": {\"enabled\": true, \"allowedChatIds\": [\"1001\"]}}",
        .file = ".env", .content = "MONO_AGENT_TELEGRAM_BOT_TOKEN=..."})
RULE(MACHINE_NOT_READY, "machine-not-ready", MONOCFG_SEVERITY_ERROR,
    .summary = "This machine lacks something that the agent needs",
    .explanation = "srt, the program behind the sandbox, or a plugin's package is not installed; the "
        "memory's index is missing or was built for other settings; or a folder or the credential "
        "store has the wrong owner or mode. It is a warning where mono-agent runs all the same. `lint` "
        "does not look at the machine.",
    .bad = {.config = "{\"runtime\": {\"model\": \"ollama:qwen3\"}, \"providers\": {\"ollama\": {}},\n"
        " \"context\": {\"identityPath\": \"IDENTITY.md\"},\n"
        " \"memory\": {\"mode\": \"journal\", \"path\": \"memory\", \"embeddings\": {\"provider\": \"ollama\"}}}",
        .machine = true},
    .good = {.config = "{\"runtime\": {\"model\": \"ollama:qwen3\"}, \"providers\": {\"ollama\": {}},\n"
        " \"context\": {\"identityPath\": \"IDENTITY.md\"},\n"
        " \"memory\": {\"mode\": \"lite\", \"path\": \"memory\"}}"})
RULE(NO_CREDENTIALS, "no-credentials", MONOCFG_SEVERITY_NOTE,
    .summary = "A model's provider has no credentials on this machine",
    .explanation = "There is no entry in Pi's auth.json, and none of the provider's variables is set. "
        "Credentials are never tried, so wrong ones pass. `lint` does not look for them.",
    .bad = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.5\"},\n"
        " \"context\": {\"identityPath\": \"IDENTITY.md\"}}", .machine = true},
    .good = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.5\"},\n"
        " \"context\": {\"identityPath\": \"IDENTITY.md\"}}", .file = ".env", .content = "OPENAI_API_KEY=..."})
RULE(ONLY_EXPORTED, "only-exported", MONOCFG_SEVERITY_NOTE,
    .summary = "A variable is set in the shell, but not in .env",
    .explanation = "`mono-agent start` runs the agent as a background service, which gets the variables "
        "of .env and not those of your shell.",
    .bad = {.config = "{\"runtime\": {\"model\": \"ollama:qwen3\"}, \"providers\": {\"ollama\": {}},\n"
        " \"context\": {\"identityPath\": \"IDENTITY.md\"}}",
        .variable = "MONO_AGENT_TUI_PORT=4400", .machine = true},
    .good = {.config = "{\"runtime\": {\"model\": \"ollama:qwen3\"}, \"providers\": {\"ollama\": {}},\n"
        " \"context\": {\"identityPath\": \"IDENTITY.md\"}}",
        .file = ".env", .content = "MONO_AGENT_TUI_PORT=4400"})
RULE(OPEN_TO_ANYONE, "open-to-anyone", MONOCFG_SEVERITY_WARNING,
    .summary = "Anyone can make the agent run commands or write files, with no sandbox",
    .explanation = "A channel takes messages from every chat, or listens to the network without a key. "
        "Whoever writes to it can ask for anything that the agent's tools can do.",
    .bad = {.config = "{\"tui\": {\"host\": \"0.0.0.0\", \"allowNonLoopback\": true}}"},
    .good = {.config = "{\"tui\": {\"host\": \"0.0.0.0\", \"allowNonLoopback\": true},\n"
        " \"tools\": {\"allowedTools\": [\"Read\", \"Grep\"]}}"})
RULE(SHELL_STILL_OPEN, "shell-still-open", MONOCFG_SEVERITY_WARNING,
    .summary = "Bash is denied, but another tool still runs commands",
    .explanation = "Exec starts any program, and NodeRepl runs JavaScript that can do the same.",
    .bad = {.config = "{\"context\": {\"identityPath\": \"IDENTITY.md\"},\n"
        " \"tools\": {\"disallowedTools\": [\"Bash\"]}}"},
    .good = {.config = "{\"context\": {\"identityPath\": \"IDENTITY.md\"},\n"
        " \"tools\": {\"disallowedTools\": [\"Bash\", \"Exec\", \"NodeRepl\"]}}"})
