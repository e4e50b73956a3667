/* How the agent runs: its routes, subagents and context. */
#include "config/keys/sections.h"
#include "effort/levels.h"
#include "permission/tools.h"

// clang-format off
const key AGENT_KEYS[] = {
    {"name", STRING, TEXT, RANGE(1, 80), ENV("MONO_AGENT_NAME")},
    {0},
};

static const key MODEL_WITH_OPTIONS[] = {
    {"model", MODEL, EXACT, REQUIRED},
    {"context1M", BOOLEAN, EXACT, DEFAULT(false)},
    {0},
};

static const key RUNTIME_FALLBACK[] = {
    {"model", MODEL, EXACT, REQUIRED},
    {"effort", STRING, EXACT, .choices = EFFORT_NAMES},
    {"attempts", INTEGER, EXACT, RANGE(1, 10)},
    {"context1M", BOOLEAN, EXACT, DEFAULT(false), SINCE(RELEASE_0_26)},
    {0},
};

static const key RUNTIME_RETRY[] = {
    {"primaryAttempts", INTEGER, TEXT, RANGE(1, 10), DEFAULT(2), ENV("MONO_AGENT_RETRY_PRIMARY_ATTEMPTS")},
    {"backoffMs", INTEGER, TEXT, RANGE(0, 60000), DEFAULT(1000), ENV("MONO_AGENT_RETRY_BACKOFF_MS")},
    {"maxBackoffMs", INTEGER, TEXT, RANGE(0, 300000), DEFAULT(15000), ENV("MONO_AGENT_RETRY_MAX_BACKOFF_MS")},
    {0},
};

static const key RUNTIME_COMPACTION[] = {
    {"enabled", BOOLEAN, EXACT, DEFAULT(true), ENV("MONO_AGENT_COMPACTION_ENABLED"), BEFORE(RELEASE_0_24)},
    {"enabled", BOOLEAN, TEXT, DEFAULT(true), ENV("MONO_AGENT_COMPACTION_ENABLED"), SINCE(RELEASE_0_24)},
    {"triggerRatio", NUMBER, EXACT, RANGE(0.2, 0.95), DEFAULT(0.7),
     ENV("MONO_AGENT_COMPACTION_TRIGGER_RATIO"), BEFORE(RELEASE_0_23)},
    {"triggerRatio", NUMBER, EXACT, RANGE(0.2, 0.95), DEFAULT(0.9),
     ENV("MONO_AGENT_COMPACTION_TRIGGER_RATIO"), SINCE(RELEASE_0_23), BEFORE(RELEASE_0_24)},
    {"triggerRatio", NUMBER, TEXT, RANGE(0.2, 0.95), DEFAULT(0.9), ENV("MONO_AGENT_COMPACTION_TRIGGER_RATIO"),
     SINCE(RELEASE_0_24)},
    {"keepRecentTokens", INTEGER, EXACT, RANGE(4000, 200000), ENV("MONO_AGENT_COMPACTION_KEEP_RECENT_TOKENS"),
     BEFORE(RELEASE_0_24)},
    {"keepRecentTokens", INTEGER, TEXT, RANGE(4000, 200000), ENV("MONO_AGENT_COMPACTION_KEEP_RECENT_TOKENS"),
     SINCE(RELEASE_0_24)},
    {"summaryMaxTokens", INTEGER, EXACT, RANGE(1000, 64000), ENV("MONO_AGENT_COMPACTION_SUMMARY_MAX_TOKENS"),
     BEFORE(RELEASE_0_24)},
    {"summaryMaxTokens", INTEGER, TEXT, RANGE(1000, 64000), ENV("MONO_AGENT_COMPACTION_SUMMARY_MAX_TOKENS"),
     SINCE(RELEASE_0_24)},
    {"minSavingsTokens", INTEGER, EXACT, RANGE(0, 500000), ENV("MONO_AGENT_COMPACTION_MIN_SAVINGS_TOKENS"),
     BEFORE(RELEASE_0_24)},
    {"minSavingsTokens", INTEGER, TEXT, RANGE(0, 500000), ENV("MONO_AGENT_COMPACTION_MIN_SAVINGS_TOKENS"),
     SINCE(RELEASE_0_24)},
    {"fixedOverheadEnabled", BOOLEAN, EXACT, DEFAULT(true),
     ENV("MONO_AGENT_COMPACTION_FIXED_OVERHEAD_ENABLED"), BEFORE(RELEASE_0_24)},
    {"fixedOverheadEnabled", BOOLEAN, TEXT, DEFAULT(true),
     ENV("MONO_AGENT_COMPACTION_FIXED_OVERHEAD_ENABLED"), SINCE(RELEASE_0_24)},
    {"contextWindowOverride", INTEGER, EXACT, RANGE(32000, 10000000),
     ENV("MONO_AGENT_COMPACTION_CONTEXT_WINDOW_OVERRIDE"), BEFORE(RELEASE_0_24)},
    {"contextWindowOverride", INTEGER, TEXT, RANGE(32000, 10000000),
     ENV("MONO_AGENT_COMPACTION_CONTEXT_WINDOW_OVERRIDE"), SINCE(RELEASE_0_24)},
    {"maxInputTokens", INTEGER, TEXT, RANGE(32000, 10000000), .or_zero = true, DEFAULT(200000),
     SINCE(RELEASE_0_27)},
    {"effort", STRING, TEXT, ONE_OF("auto", "none", "minimal", "low", "medium", "high", "xhigh", "max",
     "ultra"), DEFAULT_TEXT("auto"), SINCE(RELEASE_0_26)},
    {"failureCooldownMs", INTEGER, TEXT, RANGE(0, 86400000), DEFAULT(900000), SINCE(RELEASE_0_26)},
    {0},
};

static const key SESSION_MODEL_SWITCH[] = {
    {"enabled", BOOLEAN, EXACT, DEFAULT(false)},
    {0},
};

static const key SESSION_UPKEEP[] = {
    {"enabled", BOOLEAN, EXACT, DEFAULT(false)},
    {"extractionModel", MODEL, EXACT},
    {"requireRequestCap", BOOLEAN, EXACT, DEFAULT(false)},
    {0},
};

static const key SESSION_CONTINUITY[] = {
    {"enabled", BOOLEAN, EXACT, DEFAULT(true)},
    {"packEnabled", BOOLEAN, EXACT, DEFAULT(true)},
    {"ledgerEnabled", BOOLEAN, EXACT, DEFAULT(false)},
    {"upkeep", OBJECT(SESSION_UPKEEP), EXACT},
    {0},
};

static const key RUNTIME_SESSION[] = {
    {"mode", STRING, TEXT, ONE_OF("continuous", "per-message"), DEFAULT_TEXT("continuous"),
     ENV("MONO_AGENT_SESSION_MODE")},
    {"idleTimeoutMs", INTEGER, TEXT, RANGE(1000, 86400000), DEFAULT(1800000),
     ENV("MONO_AGENT_SESSION_IDLE_TIMEOUT_MS")},
    {"rollover", STRING, TEXT, ONE_OF("none", "daily"), DEFAULT_TEXT("none"),
     ENV("MONO_AGENT_SESSION_ROLLOVER")},
    {"rolloverTimezone", STRING, TEXT, ENV("MONO_AGENT_SESSION_ROLLOVER_TIMEZONE")},
    {"rolloverNotice", BOOLEAN, EXACT, DEFAULT(false), ENV("MONO_AGENT_SESSION_ROLLOVER_NOTICE"),
     BEFORE(RELEASE_0_24)},
    {"rolloverNotice", BOOLEAN, TEXT, DEFAULT(false), ENV("MONO_AGENT_SESSION_ROLLOVER_NOTICE"),
     SINCE(RELEASE_0_24)},
    {"isolateProactive", BOOLEAN, TEXT, DEFAULT(false), ENV("MONO_AGENT_SESSION_ISOLATE_PROACTIVE")},
    {"root", STRING, TEXT, SINCE(RELEASE_0_26)},
    {"modelSwitch", OBJECT(SESSION_MODEL_SWITCH), EXACT, SINCE(RELEASE_0_26)},
    {"continuity", OBJECT(SESSION_CONTINUITY), EXACT, SINCE(RELEASE_0_27)},
    {0},
};

const key RUNTIME_KEYS[] = {
    {"model", MODEL, TEXT, REQUIRED, ENV("MONO_AGENT_MODEL"), BEFORE(RELEASE_0_26)},
    {"model", MODEL_OR(MODEL_WITH_OPTIONS), TEXT, REQUIRED, ENV("MONO_AGENT_MODEL"), SINCE(RELEASE_0_26)},
    {"fallbacks", ARRAY(OBJECT(RUNTIME_FALLBACK), EXACT), EXACT, DEFAULT_EMPTY,
     ENV("MONO_AGENT_FALLBACKS_JSON")},
    {"retry", OBJECT(RUNTIME_RETRY), EXACT},
    {"effort", STRING, TEXT, .choices = EFFORT_NAMES, ENV("MONO_AGENT_EFFORT")},
    {"permissionMode", STRING, TEXT, .choices = MODE_NAMES, DEFAULT_TEXT("default"),
     ENV("MONO_AGENT_PERMISSION_MODE"), BEFORE(RELEASE_0_23)},
    {"permissionMode", RETIRED, ENV("MONO_AGENT_PERMISSION_MODE"), SINCE(RELEASE_0_23)},
    {"maxTurns", INTEGER, TEXT, RANGE(0, 100), DEFAULT(0), ENV("MONO_AGENT_MAX_TURNS")},
    {"compaction", OBJECT(RUNTIME_COMPACTION), EXACT},
    {"workspace", STRING, TEXT, DEFAULT_TEXT("."), ENV("MONO_AGENT_WORKSPACE")},
    {"session", OBJECT(RUNTIME_SESSION), EXACT},
    {"executionMode", RETIRED, ENV("MONO_AGENT_EXECUTION_MODE")},
    {"routeSafety", RETIRED, ENV("MONO_AGENT_ROUTE_SAFETY")},
    {"fallbackModels", RETIRED, .replacement = "runtime.fallbacks", ENV("MONO_AGENT_FALLBACK_MODELS")},
    {0},
};

static const key SUBAGENTS_INSTANCES[] = {
    {"enabled", BOOLEAN, EXACT, DEFAULT(true)},
    {"root", STRING, EXACT, NOT_EMPTY},
    {"maxPerConversation", INTEGER, EXACT, RANGE(1, 32), DEFAULT(8)},
    {"idleTtlMs", INTEGER, EXACT, RANGE(60000, 604800000), DEFAULT(86400000)},
    {"maxTurns", INTEGER, EXACT, RANGE(1, 500), DEFAULT(60)},
    {0},
};

static const key SUBAGENTS_MODEL[] = {
    {"name", STRING, EXACT},
    {"model", MODEL, EXACT, REQUIRED},
    {"context1M", BOOLEAN, EXACT, DEFAULT(false), SINCE(RELEASE_0_26)},
    {0},
};

static const key SUBAGENTS_DEFINITION[] = {
    {"name", STRING, EXACT, REQUIRED},
    {"description", STRING, EXACT, REQUIRED, NOT_EMPTY},
    {"prompt", STRING, EXACT, NOT_EMPTY},
    {"promptPath", STRING, EXACT, NOT_EMPTY},
    {"model", MODEL, EXACT, BEFORE(RELEASE_0_26)},
    {"model", MODEL_OR(MODEL_WITH_OPTIONS), EXACT, SINCE(RELEASE_0_26)},
    {"effort", STRING, TEXT, .choices = EFFORT_NAMES},
    {"allowedTools", STRINGS(EXACT)},
    {"disallowedTools", STRINGS(EXACT)},
    {"mcpServers", STRINGS(EXACT)},
    {"maxTurns", INTEGER, EXACT, RANGE(1, 200), BEFORE(RELEASE_0_23)},
    {"maxTurns", INTEGER, EXACT, RANGE(1, 400), SINCE(RELEASE_0_23)},
    {"timeoutMs", INTEGER, EXACT, RANGE(1000, 3600000), BEFORE(RELEASE_0_25)},
    {"timeoutMs", INTEGER, EXACT, RANGE(1000, 14400000), SINCE(RELEASE_0_25)},
    {0},
};

static const key SUBAGENTS_INLINE[] = {
    {"enabled", BOOLEAN, EXACT},
    {"allowedTools", STRINGS(EXACT)},
    {0},
};

const key SUBAGENTS_KEYS[] = {
    {"enabled", BOOLEAN, EXACT},
    {"instances", OBJECT(SUBAGENTS_INSTANCES), EXACT},
    {"maxConcurrent", INTEGER, EXACT, RANGE(1, 10)},
    {"maxPerTurn", INTEGER, EXACT, RANGE(1, 200)},
    {"timeoutMs", INTEGER, EXACT, RANGE(1000, 3600000), BEFORE(RELEASE_0_25)},
    {"timeoutMs", INTEGER, EXACT, RANGE(1000, 14400000), SINCE(RELEASE_0_25)},
    {"maxTurns", INTEGER, EXACT, RANGE(1, 200), BEFORE(RELEASE_0_23)},
    {"maxTurns", INTEGER, EXACT, RANGE(1, 400), SINCE(RELEASE_0_23)},
    {"models", ARRAY(MODEL_OR(SUBAGENTS_MODEL), EXACT, ONLY_WHEN_ON), EXACT},
    {"definitions", ARRAY(OBJECT(SUBAGENTS_DEFINITION), EXACT), EXACT},
    {"inline", OBJECT(SUBAGENTS_INLINE), EXACT},
    {"providerRetryBudgetMs", INTEGER, EXACT, RANGE(0, 180000), DEFAULT(120000), SINCE(RELEASE_0_27)},
    {0},
};

const key CONCURRENCY_KEYS[] = {
    {"maxConcurrentRuns", INTEGER, TEXT, RANGE(1, 100000), ENV("MONO_AGENT_CONCURRENCY_MAX_CONCURRENT_RUNS")},
    {"maxPendingRuns", INTEGER, TEXT, RANGE(1, 100000), ENV("MONO_AGENT_CONCURRENCY_MAX_PENDING_RUNS")},
    {0},
};

const key CONTEXT_KEYS[] = {
    {"identityPath", STRING, TEXT, ENV("MONO_AGENT_IDENTITY_PATH")},
    {"soulPath", STRING, TEXT, ENV("MONO_AGENT_SOUL_PATH")},
    {"skillsRoot", STRING, TEXT, ENV("MONO_AGENT_SKILLS_ROOT")},
    {"selectedSkills", STRINGS(TEXT), DEFAULT_EMPTY, ENV("MONO_AGENT_SELECTED_SKILLS")},
    {"skillMaxBytes", INTEGER, TEXT, RANGE(256, 1000000), DEFAULT(48000), ENV("MONO_AGENT_SKILL_MAX_BYTES")},
    {"skillDisclosure", STRING, TEXT, ONE_OF("index", "full"), DEFAULT_TEXT("full"),
     ENV("MONO_AGENT_SKILL_DISCLOSURE")},
    {0},
};
// clang-format on
