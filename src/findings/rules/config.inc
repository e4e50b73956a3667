/* The rules on a config's text, keys, values and variables. */

RULE(SYNTAX, "syntax", MONOCFG_SEVERITY_ERROR, .locked = true,
    .summary = "The file is not valid JSON or YAML, or not UTF-8",
    .explanation = "JSON is accepted exactly when JSON.parse accepts it, so comments, trailing "
        "commas and single quotes are errors. Nothing more is checked in a file that does not "
        "parse.",
    .bad = {.config = "{\"runtime\": {\"effort\": \"high\",}}"},
    .good = {.config = "{\"runtime\": {\"effort\": \"high\"}}"})
RULE(LIMIT_EXCEEDED, "limit-exceeded", MONOCFG_SEVERITY_ERROR, .locked = true,
    .summary = "The file is too large or too deeply nested",
    .explanation = "The limits are 4 MiB a file and 64 levels of nesting. YAML may also have at "
        "most 64 directives, and its aliases may expand to at most 1,000,000 nodes and 64 MiB of "
        "text.",
    .bad = {.config = "[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[["},
    .good = {.config = "{}"})
RULE(WRONG_TYPE, "wrong-type", MONOCFG_SEVERITY_ERROR, .locked = true,
    .summary = "A value has the wrong JSON type",
    .explanation = "A list is always an array, a fallback is an object, and null never stands for "
        "\"unset\". Leave a key out to get its default.",
    .bad = {.config = "{\"runtime\": {\"fallbacks\": [\"openai:gpt-5.4\"]}}"},
    .good = {.config = "{\"runtime\": {\"fallbacks\": [{\"model\": \"openai:gpt-5.4\"}]}}"})
RULE(INVALID_VALUE, "invalid-value", MONOCFG_SEVERITY_ERROR, .locked = true,
    .summary = "A value is outside its choices or its range",
    .explanation = "Choices are case-sensitive. --fix mends one that differs only in case, - or _.",
    .bad = {.config = "{\"runtime\": {\"effort\": \"HIGH\"}}"},
    .good = {.config = "{\"runtime\": {\"effort\": \"high\"}}"})
RULE(MISSING_KEY, "missing-key", MONOCFG_SEVERITY_ERROR,
    .summary = "A required key is absent from every layer",
    .explanation = "runtime.model is always required; other keys are required within a parent that "
        "is present. Where the model comes from the environment in production, lower this rule for "
        "lint. Other commands still need a model.",
    .bad = {.config = "{\"runtime\": {\"fallbacks\": [{\"effort\": \"low\"}]}}"},
    .good = {.config = "{\"runtime\": {\"fallbacks\": [{\"model\": \"openai:gpt-5.4\", \"effort\": \"low\"}]}}"})
RULE(UNKNOWN_KEY, "unknown-key", MONOCFG_SEVERITY_ERROR,
    .summary = "A key is not one that mono-agent knows",
    .explanation = "It is mistyped, or stands in the wrong section, and so sets nothing. --fix "
        "mends one that differs only in case, - or _. Turn the rule off for a config that holds "
        "sections of your own host.",
    .bad = {.config = "{\"runtime\": {\"max_turns\": 20}}"},
    .good = {.config = "{\"runtime\": {\"maxTurns\": 20}}"})
RULE(RETIRED_KEY, "retired-key", MONOCFG_SEVERITY_ERROR,
    .summary = "A key or variable has been removed from mono-agent",
    .explanation = "The finding names what replaces it. It is only a warning where the release still "
        "starts and ignores the key. --fix makes the edits that keep the agent's behaviour, and "
        "`monocfg migrate` offers the rest.",
    .bad = {.config = "{\"runtime\": {\"fallbackModels\": [\"openai:gpt-5.4\"]}}"},
    .good = {.config = "{\"runtime\": {\"fallbacks\": [{\"model\": \"openai:gpt-5.4\"}]}}"})
RULE(UNKNOWN_VARIABLE, "unknown-variable", MONOCFG_SEVERITY_WARNING,
    .summary = "A MONO_AGENT_ variable is a near miss of a known one",
    .explanation = "It sets nothing. Names that resemble no known variable are left alone.",
    .bad = {.variable = "MONO_AGENT_MAXTURNS=20"},
    .good = {.variable = "MONO_AGENT_MAX_TURNS=20"})
RULE(IGNORED_VARIABLE, "ignored-variable", MONOCFG_SEVERITY_WARNING,
    .summary = "The release does not read the variable",
    .explanation = "Later releases read only the channels' variables, and ignore the others without a "
        "word. A sandbox or a deny list that lived in .env is then gone. `monocfg migrate` moves such "
        "values into the config. A variable that an apiKeyEnv or tokenEnv names is always read.",
    .bad = {.variable = "MONO_AGENT_WEB_FETCH_PROVIDER=local"},
    .good = {.variable = "MONO_AGENT_WEB_FETCH_RENDER=never"})
RULE(BYTE_ORDER_MARK, "byte-order-mark", MONOCFG_SEVERITY_WARNING,
    .summary = "The file starts with a byte order mark",
    .explanation = "monocfg skips it. mono-agent cannot parse JSON that has one, and in .env Node "
        "takes it for part of the first name. For doctor and lint, one in an agent config is an "
        "error. --fix removes it from a config.",
    .bad = {.config = "\xEF\xBB\xBF{}"},
    .good = {.config = "{}"})
RULE(DUPLICATE_KEY, "duplicate-key", MONOCFG_SEVERITY_WARNING,
    .summary = "An object has the same key twice",
    .explanation = "The last one wins, and the earlier one is silently lost. For doctor and lint it is an "
        "error in an agent config, if the release refuses such a file.",
    .bad = {.config = "{\"runtime\": {\"effort\": \"high\", \"effort\": \"low\"}}"},
    .good = {.config = "{\"runtime\": {\"effort\": \"low\"}}"})
RULE(NEWER_KEY, "newer-key", MONOCFG_SEVERITY_WARNING,
    .summary = "Only a later release of mono-agent has the key",
    .explanation = "The finding names the first release that has it, and nothing under the key is checked. "
        "In an agent config it is an error, unless the release is only the default. If a later release "
        "runs this config, set `release:` in .monocfg.yaml.",
    .bad = {.config = "{\"runtime\": {\"session\": {\"root\": \"sessions\"}}}"},
    .good = {.config = "{\"runtime\": {\"session\": {\"mode\": \"continuous\"}}}"})
RULE(SHADOWED_INVALID, "shadowed-invalid", MONOCFG_SEVERITY_WARNING,
    .summary = "A variable hides an invalid value in the file",
    .explanation = "The config loads here, and fails wherever the variable is not set.",
    .bad = {.config = "{\"runtime\": {\"effort\": \"turbo\"}}", .variable = "MONO_AGENT_EFFORT=low"},
    .good = {.config = "{\"runtime\": {\"effort\": \"low\"}}", .variable = "MONO_AGENT_EFFORT=low"})
RULE(IGNORED_VALUE, "ignored-value", MONOCFG_SEVERITY_WARNING,
    .summary = "A value has no effect",
    .explanation = "mono-agent skips some bad values without a word, and uses the default. The rule"
        " also covers mistyped or idle model capabilities, the variables "
        "MONO_AGENT_LOCAL_PROVIDER*, a blank channel variable that erases the file's value, and lines of "
        ".env that Node reads otherwise than they were meant. A value that stops a channel has this rule "
        "in a plain load, and channel-down for doctor and lint.",
    .bad = {.config = "{\"webhook\": {\"port\": \"8080\"}}"},
    .good = {.config = "{\"webhook\": {\"port\": 8080}}"})
RULE(ENV_OVERRIDE, "env-override", MONOCFG_SEVERITY_NOTE,
    .summary = "A variable hides a different value in the file",
    .explanation = "The process environment wins over .env, and .env over the file.",
    .bad = {.config = "{\"runtime\": {\"effort\": \"high\"}}", .variable = "MONO_AGENT_EFFORT=low"},
    .good = {.config = "{\"runtime\": {\"effort\": \"low\"}}"})
RULE(RELEASE_ASSUMED, "release-assumed", MONOCFG_SEVERITY_WARNING,
    .summary = "Nothing says which release of mono-agent runs the agent",
    .explanation = "It is a warning when the release was guessed from a setting that only later ones have. "
        "It is a note when the default applies and the newest release would refuse or ignore a setting, or "
        "when the installed version is not one that monocfg knows. Set `release:` in .monocfg.yaml.",
    .bad = {.config = "{\"context\": {\"identityPath\": \"IDENTITY.md\"}, "
        "\"tools\": {\"web\": {\"search\": {\"backend\": \"auto\"}}}}"},
    .good = {.config = "{\"context\": {\"identityPath\": \"IDENTITY.md\"}}"})
