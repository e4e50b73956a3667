#include "base/rules.h"

#include "base/nearest.h"

const char *const SEVERITY_NAMES[] = {"off", "note", "warning", "error", NULL};

// clang-format off
const rule RULES[RULE_COUNT] = {
    [RULE_SYNTAX] = {"syntax", MONOCFG_SEVERITY_ERROR, .locked = true,
        .summary = "The file is not valid JSON or YAML, or not UTF-8",
        .explanation = "JSON is accepted exactly when JSON.parse accepts it, so comments, trailing "
            "commas and single quotes are errors. Nothing more is checked in a file that does not "
            "parse.",
        .bad = {.config = "{\"runtime\": {\"effort\": \"high\",}}"},
        .good = {.config = "{\"runtime\": {\"effort\": \"high\"}}"}},
    [RULE_LIMIT_EXCEEDED] = {"limit-exceeded", MONOCFG_SEVERITY_ERROR, .locked = true,
        .summary = "The file is too large or too deeply nested",
        .explanation = "The limits are 4 MiB a file and 64 levels of nesting. YAML may also have at "
            "most 64 directives, and its aliases may expand to at most 1,000,000 nodes and 64 MiB of "
            "text.",
        .bad = {.config = "[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[["},
        .good = {.config = "{}"}},
    [RULE_WRONG_TYPE] = {"wrong-type", MONOCFG_SEVERITY_ERROR, .locked = true,
        .summary = "A value has the wrong JSON type",
        .explanation = "A list is always an array, a fallback is an object, and null never stands for "
            "\"unset\". Leave a key out to get its default.",
        .bad = {.config = "{\"runtime\": {\"fallbacks\": [\"openai:gpt-5.4\"]}}"},
        .good = {.config = "{\"runtime\": {\"fallbacks\": [{\"model\": \"openai:gpt-5.4\"}]}}"}},
    [RULE_INVALID_VALUE] = {"invalid-value", MONOCFG_SEVERITY_ERROR, .locked = true,
        .summary = "A value is outside its choices or its range",
        .explanation = "Choices are case-sensitive. --fix mends one that differs only in case, - or _.",
        .bad = {.config = "{\"runtime\": {\"effort\": \"HIGH\"}}"},
        .good = {.config = "{\"runtime\": {\"effort\": \"high\"}}"}},
    [RULE_INVALID_MODEL] = {"invalid-model", MONOCFG_SEVERITY_ERROR, .locked = true,
        .summary = "A model is not written as provider:model",
        .explanation = "A model is its provider, a colon and its full id. The prefixes claude:, codex: "
            "and vercel: of early releases are gone, and --fix rewrites them. Aliases such as opus name"
            " no model.",
        .bad = {.config = "{\"runtime\": {\"model\": \"codex:gpt-5.5\"}}"},
        .good = {.config = "{\"runtime\": {\"model\": \"openai-codex:gpt-5.5\"}}"}},
    [RULE_DUPLICATE_ROUTE] = {"duplicate-route", MONOCFG_SEVERITY_ERROR, .locked = true,
        .summary = "A model stands twice among the primary and its fallbacks",
        .explanation = "Each model can be on the chain once. To try one again, raise its attempts. "
            "Variables count: MONO_AGENT_MODEL can make a fallback a duplicate.",
        .bad = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.5\",\n"
            "  \"fallbacks\": [{\"model\": \"openai:gpt-5.5\"}]}}"},
        .good = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.5\",\n"
            "  \"fallbacks\": [{\"model\": \"openai:gpt-5.4\"}]}}"}},
    [RULE_INVALID_PROVIDER] = {"invalid-provider", MONOCFG_SEVERITY_ERROR, .locked = true,
        .summary = "A provider is declared in a way that cannot work",
        .explanation = "An id is declared once, and needs a type unless the catalog knows it. "
            "openai_compat needs an http(s) baseUrl. A public host needs both https and trustPublicUrl,"
            " since prompts and keys go to it. A route cannot use a disabled provider or model.",
        .bad = {.config = "{\"providers\": {\"gateway\": {\"type\": \"openai_compat\",\n"
            "  \"baseUrl\": \"https://llm.example.com\"}}}"},
        .good = {.config = "{\"providers\": {\"gateway\": {\"type\": \"openai_compat\",\n"
            "  \"baseUrl\": \"https://llm.example.com\", \"trustPublicUrl\": true}}}"}},
    [RULE_MISSING_KEY] = {"missing-key", MONOCFG_SEVERITY_ERROR,
        .summary = "A required key is absent from every layer",
        .explanation = "runtime.model is always required; other keys are required within a parent that "
            "is present. Where the model comes from the environment in production, lower this rule for "
            "lint. Other commands still need a model.",
        .bad = {.config = "{\"runtime\": {\"fallbacks\": [{\"effort\": \"low\"}]}}"},
        .good = {.config = "{\"runtime\": {\"fallbacks\": [{\"model\": \"openai:gpt-5.4\", \"effort\": \"low\"}]}}"}},
    [RULE_UNKNOWN_KEY] = {"unknown-key", MONOCFG_SEVERITY_ERROR,
        .summary = "A key is not one that mono-agent knows",
        .explanation = "It is mistyped, or stands in the wrong section, and so sets nothing. --fix "
            "mends one that differs only in case, - or _. Turn the rule off for a config that holds "
            "sections of your own host.",
        .bad = {.config = "{\"runtime\": {\"max_turns\": 20}}"},
        .good = {.config = "{\"runtime\": {\"maxTurns\": 20}}"}},
    [RULE_RETIRED_KEY] = {"retired-key", MONOCFG_SEVERITY_ERROR,
        .summary = "A key or variable has been removed from mono-agent",
        .explanation = "The finding names what replaces it. --fix deletes a key that has no replacement"
            " and, in JSON, turns fallbackModels into fallbacks.",
        .bad = {.config = "{\"runtime\": {\"fallbackModels\": [\"openai:gpt-5.4\"]}}"},
        .good = {.config = "{\"runtime\": {\"fallbacks\": [{\"model\": \"openai:gpt-5.4\"}]}}"}},
    [RULE_UNKNOWN_PROVIDER] = {"unknown-provider", MONOCFG_SEVERITY_ERROR,
        .summary = "A model's provider is neither in the catalog nor declared",
        .explanation = "Mend the name, declare the provider under providers, or add its models in "
            ".monocfg.yaml. For a cron job or a webhook this is a note.",
        .bad = {.config = "{\"runtime\": {\"model\": \"antropic:claude-opus-4-8\"}}"},
        .good = {.config = "{\"runtime\": {\"model\": \"anthropic:claude-opus-4-8\"}}"}},
    [RULE_CONFLICTING_KEYS] = {"conflicting-keys", MONOCFG_SEVERITY_ERROR, .locked = true,
        .summary = "Two settings contradict each other",
        .explanation = "A tool is both allowed and disallowed; the unsafe sandbox fallback lacks its "
            "consent; a network allowlist is empty; or a subagent lacks exactly one of prompt and "
            "promptPath, or repeats a name.",
        .bad = {.config = "{\"tools\": {\"allowedTools\": [\"Read\", \"Bash\"], \"disallowedTools\": [\"Bash\"]}}"},
        .good = {.config = "{\"tools\": {\"allowedTools\": [\"Read\"], \"disallowedTools\": [\"Bash\"]}}"}},
    [RULE_WORKSPACE_MISSING] = {"workspace-missing", MONOCFG_SEVERITY_ERROR,
        .summary = "The workspace is not an existing directory",
        .explanation = "A relative workspace resolves against the config folder, and ~ is not expanded."
            " In lint this is a warning, and an absolute workspace is not looked at.",
        .bad = {.config = "{\"runtime\": {\"workspace\": \"~/agent\"}}"},
        .good = {.config = "{\"runtime\": {\"workspace\": \".\"}}"}},
    [RULE_EFFORT_UNSUPPORTED] = {"effort-unsupported", MONOCFG_SEVERITY_WARNING,
        .summary = "The effort is not on the model's ladder",
        .explanation = "The value is still forwarded, and Pi moves it to a level that the model has, "
            "which is not always the nearest. `monocfg models MODEL` shows what each effort runs at.",
        .bad = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.5\", \"effort\": \"max\"}}"},
        .good = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.5\", \"effort\": \"xhigh\"}}"}},
    [RULE_EFFORT_ULTRA] = {"effort-ultra", MONOCFG_SEVERITY_WARNING,
        .summary = "The effort ultra runs as low",
        .explanation = "ultra ranks above max, so no keyword can raise it, but Pi has no such level and"
            " is handed low.",
        .bad = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.5\", \"effort\": \"ultra\"}}"},
        .good = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.5\", \"effort\": \"xhigh\"}}"}},
    [RULE_EFFORT_IGNORED] = {"effort-ignored", MONOCFG_SEVERITY_WARNING,
        .summary = "An effort is set for a model that does not reason",
        .explanation = "Such a model always runs with thinking off. Remove the effort, or choose a "
            "model that reasons.",
        .bad = {.config = "{\"runtime\": {\"model\": \"openai:gpt-4o\", \"effort\": \"high\"}}"},
        .good = {.config = "{\"runtime\": {\"model\": \"openai:gpt-4o\"}}"}},
    [RULE_UNKNOWN_MODEL] = {"unknown-model", MONOCFG_SEVERITY_WARNING,
        .summary = "The provider is in the catalog, but the model is not",
        .explanation = "It is mistyped, or newer than the catalog, and its effort cannot be checked. "
            "Add a model that really exists under models in .monocfg.yaml.",
        .bad = {.config = "{\"runtime\": {\"model\": \"openai-codex:gpt-5.6-tera\"}}"},
        .good = {.config = "{\"runtime\": {\"model\": \"openai-codex:gpt-5.6-terra\"}}"}},
    [RULE_NEWER_MODEL] = {"newer-model", MONOCFG_SEVERITY_WARNING,
        .summary = "Only a Pi newer than that of mono-agent 0.22 has the model",
        .explanation = "Turn the rule off if a later release runs this config.",
        .bad = {.config = "{\"runtime\": {\"model\": \"anthropic:claude-opus-5-5\"}}"},
        .good = {.config = "{\"runtime\": {\"model\": \"anthropic:claude-opus-4-8\"}}"}},
    [RULE_UNDECLARED_PROVIDER] = {"undeclared-provider", MONOCFG_SEVERITY_WARNING, .stops_agent = true,
        .summary = "ollama or lmstudio is used without an entry in providers",
        .explanation = "An empty entry is enough. With one, the model counts as local and its "
            "capabilities are known.",
        .bad = {.config = "{\"runtime\": {\"model\": \"ollama:qwen3:8b\"}}"},
        .good = {.config = "{\"runtime\": {\"model\": \"ollama:qwen3:8b\"}, \"providers\": {\"ollama\": {}}}"}},
    [RULE_IDENTITY_MISSING] = {"identity-missing", MONOCFG_SEVERITY_WARNING, .stops_agent = true,
        .summary = "context.identityPath is not set",
        .explanation = "mono-agent needs an identity file to start. Another host may not, and can turn "
            "the rule off.",
        .bad = {.config = "{\"context\": {}}"},
        .good = {.config = "{\"context\": {\"identityPath\": \"IDENTITY.md\"}}"}},
    [RULE_PERMISSION_NOT_ENFORCED] = {"permission-not-enforced", MONOCFG_SEVERITY_WARNING,
        .summary = "The mode plan does not make the agent read-only",
        .explanation = "mono-agent forwards permissionMode and enforces nothing. Restrict the tools "
            "instead, or have your host ask `monocfg permit`.",
        .bad = {.config = "{\"runtime\": {\"permissionMode\": \"plan\"}}"},
        .good = {.config = "{\"tools\": {\"allowedTools\": [\"Read\", \"Glob\", \"Grep\"]}}"}},
    [RULE_PERMISSION_BYPASS] = {"permission-bypass", MONOCFG_SEVERITY_WARNING,
        .summary = "The mode bypassPermissions removes every approval",
        .explanation = "A host that honours the mode runs each tool call without asking. Raise the rule"
            " to an error to keep the mode out of a repository.",
        .bad = {.config = "{\"runtime\": {\"permissionMode\": \"bypassPermissions\"}}"},
        .good = {.config = "{\"runtime\": {\"permissionMode\": \"acceptEdits\"}}"}},
    [RULE_WORKSPACE_TOO_WIDE] = {"workspace-too-wide", MONOCFG_SEVERITY_WARNING, .stops_agent = true,
        .summary = "The workspace is the home folder or above it",
        .explanation = "The workspace is the default root for reading and writing, so the agent could "
            "reach every file of its user. lint does not check this.",
        .bad = {.config = "{\"runtime\": {\"workspace\": \"/\"}}"},
        .good = {.config = "{\"runtime\": {\"workspace\": \".\"}}"}},
    [RULE_YAML_CONFIG] = {"yaml-config", MONOCFG_SEVERITY_WARNING,
        .summary = "An agent config is YAML, which mono-agent does not read",
        .explanation = "Convert it to mono-agent.config.json before the agent starts, or turn the rule "
            "off if your deployment does.",
        .bad = {.config = "runtime: {model: \"openai:gpt-5.5\"}\n"
            "context: {identityPath: IDENTITY.md}", .yaml = true},
        .good = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.5\"},\n"
            " \"context\": {\"identityPath\": \"IDENTITY.md\"}}"}},
    [RULE_DENY_WRITE_REPLACED] = {"deny-write-replaced", MONOCFG_SEVERITY_WARNING,
        .summary = "A custom sandbox.denyWrite drops a default protection",
        .explanation = "The list replaces the defaults and does not add to them. Without them the agent"
            " can rewrite its secrets, or plant a git hook.",
        .bad = {.config = "{\"sandbox\": {\"denyWrite\": [\"keys/**\"]}}"},
        .good = {.config = "{\"sandbox\": {\"denyWrite\":\n"
            "  [\"keys/**\", \".env*\", \"**/.git/config\", \"**/.git/hooks/**\"]}}"}},
    [RULE_TOOL_NAME_CASE] = {"tool-name-case", MONOCFG_SEVERITY_WARNING,
        .summary = "A tool name differs from a built-in one only in case",
        .explanation = "Tool names are case-sensitive, so the entry allows or denies nothing. Any other near "
            "miss of a built-in tool is a note, since it may name a tool of your own.",
        .bad = {.config = "{\"tools\": {\"disallowedTools\": [\"bash\"]}}"},
        .good = {.config = "{\"tools\": {\"disallowedTools\": [\"Bash\"]}}"}},
    [RULE_INLINE_SECRET] = {"inline-secret", MONOCFG_SEVERITY_WARNING,
        .summary = "A secret stands in the file",
        .explanation = "Configs get committed and shared. Keep keys, tokens and passwords in the "
            "environment or in .env.",
        .bad = {.config = "{\"providers\": {\"lmstudio\": {\"apiKey\": \"not-a-real-key\"}}}"},
        .good = {.config = "{\"providers\": {\"lmstudio\": {\"apiKeyEnv\": \"LMSTUDIO_API_KEY\"}}}"}},
    [RULE_UNKNOWN_VARIABLE] = {"unknown-variable", MONOCFG_SEVERITY_WARNING,
        .summary = "A MONO_AGENT_ variable is a near miss of a known one",
        .explanation = "It sets nothing. Names that resemble no known variable are left alone.",
        .bad = {.variable = "MONO_AGENT_MAXTURNS=20"},
        .good = {.variable = "MONO_AGENT_MAX_TURNS=20"}},
    [RULE_BYTE_ORDER_MARK] = {"byte-order-mark", MONOCFG_SEVERITY_WARNING,
        .summary = "The file starts with a byte order mark",
        .explanation = "monocfg skips it. mono-agent cannot parse JSON that has one, and in .env Node "
            "takes it for part of the first name. --fix removes it from a config.",
        .bad = {.config = "\xEF\xBB\xBF{}"},
        .good = {.config = "{}"}},
    [RULE_DUPLICATE_KEY] = {"duplicate-key", MONOCFG_SEVERITY_WARNING,
        .summary = "An object has the same key twice",
        .explanation = "The last one wins, and the earlier one is silently lost.",
        .bad = {.config = "{\"runtime\": {\"effort\": \"high\", \"effort\": \"low\"}}"},
        .good = {.config = "{\"runtime\": {\"effort\": \"low\"}}"}},
    [RULE_NEWER_KEY] = {"newer-key", MONOCFG_SEVERITY_WARNING,
        .summary = "Only a release after mono-agent 0.22 has the key",
        .explanation = "Nothing under the key is checked. Turn the rule off if a later release runs "
            "this config.",
        .bad = {.config = "{\"runtime\": {\"session\": {\"root\": \"sessions\"}}}"},
        .good = {.config = "{\"runtime\": {\"session\": {\"mode\": \"continuous\"}}}"}},
    [RULE_SHADOWED_INVALID] = {"shadowed-invalid", MONOCFG_SEVERITY_WARNING,
        .summary = "A variable hides an invalid value in the file",
        .explanation = "The config loads here, and fails wherever the variable is not set.",
        .bad = {.config = "{\"runtime\": {\"effort\": \"turbo\"}}", .variable = "MONO_AGENT_EFFORT=low"},
        .good = {.config = "{\"runtime\": {\"effort\": \"low\"}}", .variable = "MONO_AGENT_EFFORT=low"}},
    [RULE_IGNORED_VALUE] = {"ignored-value", MONOCFG_SEVERITY_WARNING,
        .summary = "A value has no effect",
        .explanation = "mono-agent skips some bad values without a word, and uses the default. The rule"
            " also covers mistyped or idle model capabilities, the variables "
            "MONO_AGENT_LOCAL_PROVIDER*, and lines of .env that Node reads otherwise than they were "
            "meant.",
        .bad = {.config = "{\"webhook\": {\"port\": \"8080\"}}"},
        .good = {.config = "{\"webhook\": {\"port\": 8080}}"}},
    [RULE_ENV_OVERRIDE] = {"env-override", MONOCFG_SEVERITY_NOTE,
        .summary = "A variable hides a different value in the file",
        .explanation = "The process environment wins over .env, and .env over the file.",
        .bad = {.config = "{\"runtime\": {\"effort\": \"high\"}}", .variable = "MONO_AGENT_EFFORT=low"},
        .good = {.config = "{\"runtime\": {\"effort\": \"low\"}}"}},
    [RULE_WORKSPACE_SYMLINK] = {"workspace-symlink", MONOCFG_SEVERITY_NOTE,
        .summary = "The workspace is a symbolic link",
        .explanation = "The directory that it names at load is the boundary. If the link is changed "
            "later, every path is denied until the config is loaded again.",
        .bad = {.config = "{\"runtime\": {\"workspace\": \"current\"}}", .link = "current"},
        .good = {.config = "{\"runtime\": {\"workspace\": \".\"}}"}},
    [RULE_TURNS_UNLIMITED] = {"turns-unlimited", MONOCFG_SEVERITY_OFF,
        .summary = "A run may take any number of turns",
        .explanation = "Off by default. Turn it on to require a cap on every agent.",
        .bad = {.config = "{\"runtime\": {\"maxTurns\": 0}}"},
        .good = {.config = "{\"runtime\": {\"maxTurns\": 40}}"}},
};
// clang-format on

bool rule_find(str name, rule_id *id, const char **suggestion) {
    nearest search;
    nearest_start(&search, name);
    for (rule_id each = 0; each < RULE_COUNT; each++) {
        if (str_is(name, RULES[each].name)) {
            *id = each;
            return true;
        }
        nearest_offer(&search, RULES[each].name);
    }
    *suggestion = search.best;
    return false;
}
