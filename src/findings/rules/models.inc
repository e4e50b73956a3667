/* The rules on models, providers and efforts. */

RULE(INVALID_MODEL, "invalid-model", MONOCFG_SEVERITY_ERROR, .locked = true,
    .summary = "A model is not written as provider:model",
    .explanation = "A model is its provider, a colon and its full id. The prefixes claude:, codex: "
        "and vercel: of early releases are gone, and --fix rewrites them. Aliases such as opus name"
        " no model.",
    .bad = {.config = "{\"runtime\": {\"model\": \"codex:gpt-5.6-sol\"}}"},
    .good = {.config = "{\"runtime\": {\"model\": \"openai-codex:gpt-5.6-sol\"}}"})
RULE(DUPLICATE_ROUTE, "duplicate-route", MONOCFG_SEVERITY_ERROR, .locked = true,
    .summary = "A model stands twice among the primary and its fallbacks",
    .explanation = "Each model can be on the chain once. To try one again, raise its attempts. "
        "Variables count: MONO_AGENT_MODEL can make a fallback a duplicate.",
    .bad = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.5\",\n"
        "  \"fallbacks\": [{\"model\": \"openai:gpt-5.5\"}]}}"},
    .good = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.5\",\n"
        "  \"fallbacks\": [{\"model\": \"anthropic:claude-opus-4-8\"}]}}"})
RULE(INVALID_PROVIDER, "invalid-provider", MONOCFG_SEVERITY_ERROR, .locked = true,
    .summary = "A provider is declared in a way that cannot work",
    .explanation = "An id is declared once, and needs a type unless the catalog knows it. "
        "openai_compat needs an http(s) baseUrl. A public host needs both https and trustPublicUrl,"
        " since prompts and keys go to it. Nothing can use a disabled provider or model.",
    .bad = {.config = "{\"providers\": {\"gateway\": {\"type\": \"openai_compat\",\n"
        "  \"baseUrl\": \"https://llm.example.com\"}}}"},
    .good = {.config = "{\"providers\": {\"gateway\": {\"type\": \"openai_compat\",\n"
        "  \"baseUrl\": \"https://llm.example.com\", \"trustPublicUrl\": true}}}"})
RULE(UNKNOWN_PROVIDER, "unknown-provider", MONOCFG_SEVERITY_ERROR,
    .summary = "A model's provider is neither in the catalog nor declared",
    .explanation = "Mend the name, declare the provider under providers, or add its models in "
        ".monocfg.yaml. Where mono-agent starts all the same, as with a subagent's profile, it is a warning, and for what is switched off a note.",
    .bad = {.config = "{\"runtime\": {\"model\": \"antropic:claude-opus-4-8\"}}"},
    .good = {.config = "{\"runtime\": {\"model\": \"anthropic:claude-opus-4-8\"}}"})
RULE(EFFORT_UNSUPPORTED, "effort-unsupported", MONOCFG_SEVERITY_WARNING,
    .summary = "The effort is not on the model's ladder",
    .explanation = "The value is still forwarded, and Pi moves it to a level that the model has, "
        "which is not always the nearest. `monocfg models MODEL` shows what each effort runs at.",
    .bad = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.5\", \"effort\": \"max\"}}"},
    .good = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.5\", \"effort\": \"xhigh\"}}"})
RULE(EFFORT_ULTRA, "effort-ultra", MONOCFG_SEVERITY_WARNING,
    .summary = "The effort ultra runs as low",
    .explanation = "ultra ranks above max, so no keyword can raise it, but Pi has no such level and"
        " is handed low.",
    .bad = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.5\", \"effort\": \"ultra\"}}"},
    .good = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.5\", \"effort\": \"xhigh\"}}"})
RULE(EFFORT_IGNORED, "effort-ignored", MONOCFG_SEVERITY_WARNING,
    .summary = "An effort is set for a model that does not reason",
    .explanation = "Such a model always runs with thinking off. Remove the effort, or choose a "
        "model that reasons.",
    .bad = {.config = "{\"runtime\": {\"model\": \"openai:gpt-4o\", \"effort\": \"high\"}}"},
    .good = {.config = "{\"runtime\": {\"model\": \"openai:gpt-4o\"}}"})
RULE(UNKNOWN_MODEL, "unknown-model", MONOCFG_SEVERITY_WARNING,
    .summary = "The provider is in the catalog, but the model is not",
    .explanation = "It is mistyped, or the release no longer has it. In an agent config, doctor and lint "
        "make this an error wherever mono-agent would refuse to start. If another host does have the "
        "model, add it under models in .monocfg.yaml.",
    .bad = {.config = "{\"runtime\": {\"model\": \"openai-codex:gpt-5.6-tera\"}}"},
    .good = {.config = "{\"runtime\": {\"model\": \"openai-codex:gpt-5.6-terra\"}}"})
RULE(NEWER_MODEL, "newer-model", MONOCFG_SEVERITY_WARNING,
    .summary = "Only a later release, or a later Pi, has the model",
    .explanation = "In an agent config, doctor and lint make this an error wherever mono-agent would "
        "refuse to start. If you do run the later release, set release in .monocfg.yaml. A host with "
        "a runtime-only config sets pi there instead.",
    .bad = {.config = "{\"runtime\": {\"model\": \"anthropic:claude-opus-5-6\"}}"},
    .good = {.config = "{\"runtime\": {\"model\": \"anthropic:claude-opus-4-8\"}}"})
RULE(MODEL_RETIRED, "model-retired", MONOCFG_SEVERITY_NOTE,
    .summary = "A later release no longer has the model",
    .explanation = "The agent works today, and would stop working after an upgrade. mono-agent has no "
        "aliases for old models, so you have to choose another one.",
    .bad = {.config = "{\"runtime\": {\"model\": \"openai-codex:gpt-5.5\"},\n"
        "  \"context\": {\"identityPath\": \"IDENTITY.md\"}}"},
    .good = {.config = "{\"runtime\": {\"model\": \"openai-codex:gpt-5.6-sol\"},\n"
        "  \"context\": {\"identityPath\": \"IDENTITY.md\"}}"})
RULE(FALLBACK_WEAKER, "fallback-weaker", MONOCFG_SEVERITY_NOTE,
    .summary = "A fallback holds far less text than the primary, or reads no images",
    .explanation = "A fallback takes over in the middle of a conversation. If its context window is "
        "under half of the primary's, or it cannot read images, that conversation may not fit it.",
    .bad = {.config = "{\"runtime\": {\"model\": \"anthropic:claude-opus-4-8\",\n"
        "  \"fallbacks\": [{\"model\": \"groq:openai/gpt-oss-120b\"}]},\n"
        "  \"context\": {\"identityPath\": \"IDENTITY.md\"}}"},
    .good = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.5\",\n"
        "  \"fallbacks\": [{\"model\": \"anthropic:claude-opus-4-8\"}]},\n"
        "  \"context\": {\"identityPath\": \"IDENTITY.md\"}}"})
RULE(SINGLE_PROVIDER, "single-provider", MONOCFG_SEVERITY_NOTE,
    .summary = "The primary and all of its fallbacks have one provider",
    .explanation = "An outage or an expired login usually takes every model of a provider with it, so "
        "such fallbacks help only when a single model fails.",
    .bad = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.6-terra\",\n"
        "  \"fallbacks\": [{\"model\": \"openai:gpt-5.6-sol\"}]},\n"
        "  \"context\": {\"identityPath\": \"IDENTITY.md\"}}"},
    .good = {.config = "{\"runtime\": {\"model\": \"openai:gpt-5.6-terra\",\n"
        "  \"fallbacks\": [{\"model\": \"anthropic:claude-opus-4-8\"}]},\n"
        "  \"context\": {\"identityPath\": \"IDENTITY.md\"}}"})
RULE(UNDECLARED_PROVIDER, "undeclared-provider", MONOCFG_SEVERITY_WARNING, .stops_agent = true,
    .summary = "ollama or lmstudio is used without an entry in providers",
    .explanation = "An empty entry is enough. With one, the model counts as local and its "
        "capabilities are known.",
    .bad = {.config = "{\"runtime\": {\"model\": \"ollama:qwen3:8b\"}}"},
    .good = {.config = "{\"runtime\": {\"model\": \"ollama:qwen3:8b\"}, \"providers\": {\"ollama\": {}}}"})
