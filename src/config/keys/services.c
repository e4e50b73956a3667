/* Memory, storage, tracing and background work. */
#include "config/keys/sections.h"

// clang-format off
static const key MEMORY_SUPERMEMORY[] = {
    {"baseUrl", STRING, EXACT, ENV("MONO_AGENT_MEMORY_SUPERMEMORY_BASE_URL")},
    {"apiKey", STRING, EXACT, SECRET, ENV("MONO_AGENT_MEMORY_SUPERMEMORY_API_KEY")},
    {"apiKeyEnv", STRING, EXACT, ENV("MONO_AGENT_MEMORY_SUPERMEMORY_API_KEY_ENV")},
    {"container", STRING, EXACT, ENV("MONO_AGENT_MEMORY_SUPERMEMORY_CONTAINER")},
    {"timeoutMs", INTEGER, EXACT, RANGE(1, 600000), DEFAULT(10000),
     ENV("MONO_AGENT_MEMORY_SUPERMEMORY_TIMEOUT_MS")},
    {"exposeMcpServer", BOOLEAN, EXACT, DEFAULT(false),
     ENV("MONO_AGENT_MEMORY_SUPERMEMORY_EXPOSE_MCP_SERVER")},
    {0},
};

static const key MEMORY_EMBEDDINGS_CIRCUIT_BREAKER[] = {
    {"failureThreshold", INTEGER, EXACT, RANGE(1, 100), DEFAULT(3),
     ENV("MONO_AGENT_MEMORY_EMBEDDINGS_CIRCUIT_BREAKER_FAILURE_THRESHOLD")},
    {"cooldownMs", INTEGER, EXACT, RANGE(1, 3600000), DEFAULT(30000),
     ENV("MONO_AGENT_MEMORY_EMBEDDINGS_CIRCUIT_BREAKER_COOLDOWN_MS")},
    {0},
};

static const key MEMORY_EMBEDDINGS[] = {
    {"provider", STRING, EXACT, ONE_OF("ollama", "lmstudio", "openai"), DEFAULT_TEXT("ollama"),
     ENV("MONO_AGENT_MEMORY_EMBEDDINGS_PROVIDER")},
    {"model", STRING, EXACT, ENV("MONO_AGENT_MEMORY_EMBEDDINGS_MODEL")},
    {"endpoint", STRING, EXACT, ENV("MONO_AGENT_MEMORY_EMBEDDINGS_ENDPOINT")},
    {"apiKey", STRING, EXACT, SECRET, ENV("MONO_AGENT_MEMORY_EMBEDDINGS_API_KEY")},
    {"apiKeyEnv", STRING, EXACT, ENV("MONO_AGENT_MEMORY_EMBEDDINGS_API_KEY_ENV")},
    {"dim", INTEGER, EXACT, RANGE(1, 16384), ENV("MONO_AGENT_MEMORY_EMBEDDINGS_DIM")},
    {"timeoutMs", INTEGER, EXACT, RANGE(1, 600000), DEFAULT(10000),
     ENV("MONO_AGENT_MEMORY_EMBEDDINGS_TIMEOUT_MS")},
    {"circuitBreaker", OBJECT(MEMORY_EMBEDDINGS_CIRCUIT_BREAKER), EXACT},
    {"instructions", STRING, EXACT, ONE_OF("auto", "search", "none", "query", "qwen3"), DEFAULT_TEXT("auto"),
     SINCE(RELEASE_0_25)},
    {0},
};

static const key MEMORY_LLM[] = {
    {"provider", STRING, EXACT, ONE_OF("ollama", "agent-host"), DEFAULT_TEXT("ollama"),
     ENV("MONO_AGENT_MEMORY_LLM_PROVIDER")},
    {"model", STRING, EXACT, ENV("MONO_AGENT_MEMORY_LLM_MODEL")},
    {"trace", BOOLEAN, EXACT, DEFAULT(true), ENV("MONO_AGENT_MEMORY_LLM_TRACE")},
    {"timeoutMs", INTEGER, EXACT, RANGE(1000, 600000), DEFAULT(60000),
     ENV("MONO_AGENT_MEMORY_LLM_TIMEOUT_MS")},
    {"endpoint", STRING, EXACT, ENV("MONO_AGENT_MEMORY_LLM_ENDPOINT")},
    {"executionMode", RETIRED, ENV("MONO_AGENT_MEMORY_LLM_EXECUTION_MODE")},
    {0},
};

static const key MEMORY_RECALL_TOOL[] = {
    {"enabled", BOOLEAN, EXACT, DEFAULT(true), ENV("MONO_AGENT_MEMORY_RECALL_TOOL_ENABLED")},
    {0},
};

static const key MEMORY_REMEMBER_TOOL[] = {
    {"enabled", BOOLEAN, EXACT, DEFAULT(true), ENV("MONO_AGENT_MEMORY_REMEMBER_TOOL_ENABLED")},
    {0},
};

static const key MEMORY_CONSOLIDATION[] = {
    {"enabled", BOOLEAN, EXACT, DEFAULT(true), ENV("MONO_AGENT_MEMORY_CONSOLIDATION_ENABLED")},
    {"cron", STRING, EXACT, DEFAULT_TEXT("0 */2 * * *"), ENV("MONO_AGENT_MEMORY_CONSOLIDATION_CRON")},
    {0},
};

static const key MEMORY_CAPTURE[] = {
    {"focus", STRING, EXACT, RANGE(1, 2048), .in_bytes = true},
    {"only", ARRAY(STRING, EXACT, ONE_OF("fact", "preference", "lesson")), EXACT, .unique = true},
    {"reconcileModel", MODEL, EXACT},
    {"cron", BOOLEAN, EXACT, DEFAULT(true)},
    {"webhook", BOOLEAN, EXACT, DEFAULT(true)},
    {"intentLifecycle", BOOLEAN, EXACT, DEFAULT(false), SINCE(RELEASE_0_26)},
    {0},
};

static const key MEMORY_PROFILE[] = {
    {"enabled", BOOLEAN, EXACT, DEFAULT(false)},
    {0},
};

static const key MEMORY_RECALL[] = {
    {"intentExpiry", BOOLEAN, EXACT, DEFAULT(false)},
    {"recency", BOOLEAN, EXACT, DEFAULT(false)},
    {0},
};

const key MEMORY_KEYS[] = {
    {"backend", STRING, EXACT, ONE_OF("bujo", "supermemory"), DEFAULT_TEXT("bujo"),
     ENV("MONO_AGENT_MEMORY_BACKEND"), BEFORE(RELEASE_0_23)},
    {"backend", STRING, EXACT, ONE_OF("bujo"), DEFAULT_TEXT("bujo"), ENV("MONO_AGENT_MEMORY_BACKEND"),
     SINCE(RELEASE_0_23)},
    {"mode", STRING, EXACT, ONE_OF("lite", "journal", "bujo"), DEFAULT_TEXT("lite"),
     ENV("MONO_AGENT_MEMORY_MODE")},
    {"path", STRING, EXACT, ENV("MONO_AGENT_MEMORY_PATH")},
    {"maxBytes", INTEGER, EXACT, RANGE(1, 1000000), DEFAULT(64000), ENV("MONO_AGENT_MEMORY_MAX_BYTES")},
    {"writeMode", STRING, EXACT, ONE_OF("disabled", "append-host-summary", "capture"),
     DEFAULT_TEXT("disabled"), ENV("MONO_AGENT_MEMORY_WRITE_MODE")},
    {"supermemory", OBJECT(MEMORY_SUPERMEMORY), EXACT, BEFORE(RELEASE_0_23)},
    {"supermemory", RETIRED, .may_be_empty = true, SINCE(RELEASE_0_23)},
    {"embeddings", OBJECT(MEMORY_EMBEDDINGS), EXACT},
    {"llm", OBJECT(MEMORY_LLM), EXACT},
    {"recallTool", OBJECT(MEMORY_RECALL_TOOL), EXACT},
    {"rememberTool", OBJECT(MEMORY_REMEMBER_TOOL), EXACT},
    {"consolidation", OBJECT(MEMORY_CONSOLIDATION), EXACT},
    {"reflection", OBJECT(NULL), EXACT, OPEN},
    {"migration", OBJECT(NULL), EXACT, OPEN},
    {"capture", OBJECT(MEMORY_CAPTURE), EXACT, SINCE(RELEASE_0_25)},
    {"profile", OBJECT(MEMORY_PROFILE), EXACT, SINCE(RELEASE_0_26)},
    {"recall", OBJECT(MEMORY_RECALL), EXACT, SINCE(RELEASE_0_26)},
    {0},
};

static const key ARTIFACTS_RETENTION[] = {
    {"maxAgeDays", INTEGER, TEXT, RANGE(1, 3650), DEFAULT(365),
     ENV("MONO_AGENT_ARTIFACT_RETENTION_MAX_AGE_DAYS")},
    {"maxCount", INTEGER, TEXT, RANGE(1, 1000000), DEFAULT(50000),
     ENV("MONO_AGENT_ARTIFACT_RETENTION_MAX_COUNT")},
    {"dryRun", BOOLEAN, TEXT, DEFAULT(false), ENV("MONO_AGENT_ARTIFACT_RETENTION_DRY_RUN")},
    {0},
};

static const key ARTIFACTS_MEMORY_RETENTION[] = {
    {"maxAgeDays", INTEGER, TEXT, RANGE(1, 3650), DEFAULT(7),
     ENV("MONO_AGENT_ARTIFACT_MEMORY_RETENTION_MAX_AGE_DAYS")},
    {"maxCount", INTEGER, TEXT, RANGE(1, 1000000), DEFAULT(5000),
     ENV("MONO_AGENT_ARTIFACT_MEMORY_RETENTION_MAX_COUNT")},
    {"dryRun", BOOLEAN, TEXT, DEFAULT(false), ENV("MONO_AGENT_ARTIFACT_MEMORY_RETENTION_DRY_RUN")},
    {0},
};

static const key ARTIFACTS_REPLY_FILES[] = {
    {"maxFileBytes", INTEGER, EXACT, RANGE(1, 20971520), DEFAULT(20971520)},
    {"maxStorageBytes", .types = TYPE_INTEGER | TYPE_STRING, EXACT, RANGE(1, 9007199254740991),
     ONE_OF("unlimited"), DEFAULT(2147483648)},
    {0},
};

const key ARTIFACTS_KEYS[] = {
    {"dir", STRING, TEXT, DEFAULT_TEXT(".mono-agent/artifacts"), ENV("MONO_AGENT_ARTIFACT_DIR")},
    {"retention", OBJECT(ARTIFACTS_RETENTION), EXACT},
    {"memoryRetention", OBJECT(ARTIFACTS_MEMORY_RETENTION), EXACT},
    {"replyFiles", OBJECT(ARTIFACTS_REPLY_FILES), LOOSE, SINCE(RELEASE_0_25)},
    {0},
};

const key TRACEABILITY_KEYS[] = {
    {"registryDir", STRING, TEXT, DEFAULT_TEXT("~/.mono-agent/trace-sources"),
     ENV("MONO_AGENT_TRACE_REGISTRY_DIR")},
    {"sourceId", STRING, TEXT, ENV("MONO_AGENT_TRACE_SOURCE_ID")},
    {"sourceLabel", STRING, TEXT, ENV("MONO_AGENT_TRACE_SOURCE_LABEL")},
    {"heartbeatMs", INTEGER, TEXT, RANGE(250, 86400000), DEFAULT(10000),
     ENV("MONO_AGENT_TRACE_HEARTBEAT_MS")},
    {"staleAfterMs", INTEGER, TEXT, RANGE(1000, 604800000), DEFAULT(30000),
     ENV("MONO_AGENT_TRACE_STALE_AFTER_MS")},
    {"globalDiscovery", BOOLEAN, TEXT, DEFAULT(true), ENV("MONO_AGENT_TRACE_GLOBAL_DISCOVERY")},
    {0},
};

static const key OBSERVABILITY_EXPORTER[] = {
    {"type", STRING, EXACT, ONE_OF("phoenix")},
    {"endpoint", STRING, EXACT},
    {"headers", MAP(STRING, EXACT, SECRET, NOT_EMPTY), EXACT},
    {"includeSensitiveData", BOOLEAN, EXACT},
    {"contentPatternRedaction", BOOLEAN, EXACT},
    {"timeoutMs", INTEGER, EXACT, RANGE(1, 60000)},
    {"projectName", STRING, EXACT, NOT_EMPTY},
    {0},
};

const key OBSERVABILITY_KEYS[] = {
    {"exporters", ARRAY(OBJECT(OBSERVABILITY_EXPORTER), EXACT), EXACT, RANGE(0, 1),
     ENV("MONO_AGENT_OBSERVABILITY_EXPORTERS")},
    {0},
};

static const key PROCESS_JOBS_RETENTION[] = {
    {"maxRecords", INTEGER, EXACT, RANGE(1, 10000), DEFAULT(1000)},
    {"maxAgeMs", INTEGER, EXACT, RANGE(1, 2592000000), DEFAULT(604800000)},
    {"artifactMaxBytes", INTEGER, EXACT, RANGE(1, 1073741824), DEFAULT(268435456)},
    {0},
};

const key PROCESS_JOBS_KEYS[] = {
    {"enabled", BOOLEAN, EXACT, DEFAULT(false)},
    {"unsafeAllowUnprotectedState", BOOLEAN, EXACT, DEFAULT(false)},
    {"stateDir", STRING, EXACT, NOT_EMPTY, DEFAULT_TEXT(".mono-agent/process-jobs")},
    {"maxConcurrent", INTEGER, EXACT, RANGE(1, 32), DEFAULT(4)},
    {"maxActivePerConversation", INTEGER, EXACT, RANGE(1, 8), DEFAULT(2)},
    {"maxQueued", INTEGER, EXACT, RANGE(1, 64), DEFAULT(8)},
    {"maxRuntimeMs", INTEGER, EXACT, RANGE(1, 86400000), DEFAULT(1800000)},
    {"maxQueueAgeMs", INTEGER, EXACT, RANGE(1, 3600000), DEFAULT(300000)},
    {"maxOutputBytes", INTEGER, EXACT, RANGE(1, 8388608), DEFAULT(1048576)},
    {"previewChars", INTEGER, EXACT, RANGE(1, 8000), DEFAULT(2000)},
    {"maxChainDepth", INTEGER, EXACT, RANGE(1, 64), DEFAULT(4)},
    {"retention", OBJECT(PROCESS_JOBS_RETENTION), EXACT},
    {0},
};

static const key MONITORS_RATE_LIMIT[] = {
    {"windowMs", INTEGER, EXACT, RANGE(1, 60000), DEFAULT(1000)},
    {"maxLinesPerWindow", INTEGER, EXACT, RANGE(1, 20000), DEFAULT(200)},
    {"sustainedWindows", INTEGER, EXACT, RANGE(1, 60), DEFAULT(5)},
    {0},
};

const key MONITORS_KEYS[] = {
    {"enabled", BOOLEAN, EXACT, DEFAULT(false)},
    {"maxActive", INTEGER, EXACT, RANGE(1, 32), DEFAULT(8)},
    {"maxActivePerConversation", INTEGER, EXACT, RANGE(1, 8), DEFAULT(2)},
    {"maxRuntimeMs", INTEGER, EXACT, RANGE(1, 3600000), DEFAULT(3600000)},
    {"persistentMaxRuntimeMs", INTEGER, EXACT, RANGE(1, 86400000), DEFAULT(86400000)},
    {"coalesceMs", INTEGER, EXACT, RANGE(1, 5000), DEFAULT(200)},
    {"maxBatchLines", INTEGER, EXACT, RANGE(1, 2000), DEFAULT(200)},
    {"maxBatchBytes", INTEGER, EXACT, RANGE(1, 1048576), DEFAULT(65536)},
    {"maxLineBytes", INTEGER, EXACT, RANGE(1, 65536), DEFAULT(4096)},
    {"maxWakeIntervalMs", INTEGER, EXACT, RANGE(1, 300000), DEFAULT(300000)},
    {"maxChainDepth", INTEGER, EXACT, RANGE(1, 64), DEFAULT(4)},
    {"rateLimit", OBJECT(MONITORS_RATE_LIMIT), EXACT},
    {0},
};

static const key INTERACTION_BRIDGE[] = {
    {"host", STRING, LOOSE, DEFAULT_TEXT("127.0.0.1"), ENV("MONO_AGENT_INTERACTION_BRIDGE_HOST")},
    {"port", INTEGER, LOOSE, DEFAULT(0), ENV("MONO_AGENT_INTERACTION_BRIDGE_PORT")},
    {0},
};

static const key INTERACTION_ASK_USER[] = {
    {"timeoutMs", .types = TYPE_INTEGER | TYPE_NULL, LOOSE, DEFAULT(600000),
     ENV("MONO_AGENT_ASK_USER_TIMEOUT_MS")},
    {0},
};

static const key INTERACTION_PROGRESS[] = {
    {"enabled", BOOLEAN, LOOSE, DEFAULT(true), ENV("MONO_AGENT_PROGRESS_ENABLED")},
    {0},
};

const key INTERACTION_KEYS[] = {
    {"bridge", OBJECT(INTERACTION_BRIDGE), LOOSE},
    {"askUser", OBJECT(INTERACTION_ASK_USER), LOOSE},
    {"progress", OBJECT(INTERACTION_PROGRESS), LOOSE},
    {0},
};

static const key CONTINUATIONS_NAMED_ROUTE[] = {
    {"mode", STRING, EXACT, REQUIRED, ONE_OF("notify_if_actionable", "capture", "silent")},
    {"conversationId", STRING, EXACT, NOT_EMPTY},
    {0},
};

static const key CONTINUATIONS_DETACHED_SERVICE[] = {
    {"name", STRING, EXACT, REQUIRED, RANGE(1, 128)},
    {"tokenEnv", STRING, EXACT, REQUIRED},
    {0},
};

static const key CONTINUATIONS_LIMITS[] = {
    {"maxActiveRecords", INTEGER, EXACT, RANGE(1, 1000000), DEFAULT(10000)},
    {"maxActivePerOrigin", INTEGER, EXACT, RANGE(1, 1000000), DEFAULT(500)},
    {"maxConcurrent", INTEGER, EXACT, RANGE(1, 256), DEFAULT(16)},
    {"synthesisTimeoutMs", INTEGER, EXACT, RANGE(1, 86400000), DEFAULT(600000)},
    {"deliveryTimeoutMs", INTEGER, EXACT, RANGE(1, 86400000), DEFAULT(120000)},
    {"operatorPageSize", INTEGER, EXACT, RANGE(1, 500), DEFAULT(100)},
    {0},
};

static const key CONTINUATIONS_RETENTION[] = {
    {"terminalMaxRecords", INTEGER, EXACT, RANGE(0, 9007199254740991), DEFAULT(50000)},
    {"terminalMaxAgeMs", INTEGER, EXACT, RANGE(0, 9007199254740991), DEFAULT(31536000000)},
    {"capturedTextMaxRecords", INTEGER, EXACT, RANGE(0, 9007199254740991), DEFAULT(1000)},
    {"capturedTextMaxAgeMs", INTEGER, EXACT, RANGE(0, 9007199254740991), DEFAULT(2592000000)},
    {0},
};

const key CONTINUATIONS_KEYS[] = {
    {"enabled", BOOLEAN, EXACT, DEFAULT(true)},
    {"host", STRING, EXACT, ONE_OF("127.0.0.1", "::1", "localhost"), DEFAULT_TEXT("127.0.0.1")},
    {"port", INTEGER, EXACT, RANGE(1, 65535), DEFAULT(4319)},
    {"stateDir", STRING, EXACT, NOT_EMPTY, DEFAULT_TEXT(".mono-agent/continuations")},
    {"namedRoutes", MAP(OBJECT(CONTINUATIONS_NAMED_ROUTE), EXACT), EXACT},
    {"detachedServices", ARRAY(OBJECT(CONTINUATIONS_DETACHED_SERVICE), EXACT), EXACT, DEFAULT_EMPTY},
    {"limits", OBJECT(CONTINUATIONS_LIMITS), EXACT},
    {"retention", OBJECT(CONTINUATIONS_RETENTION), EXACT},
    {0},
};
// clang-format on
