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
