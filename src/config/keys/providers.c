/* Where models are served. */
#include "config/keys/sections.h"
#include "effort/local.h"

// clang-format off
static const key PROVIDERS_PI_NATIVE[] = {
    {"transport", STRING, TEXT, ONE_OF("auto", "sse", "websocket", "websocket-cached"), DEFAULT_TEXT("auto"),
     ENV("MONO_AGENT_PI_TRANSPORT")},
    {"promptCacheDiagnostics", BOOLEAN, LOOSE, DEFAULT(false), ENV("MONO_AGENT_PI_PROMPT_CACHE_DIAGNOSTICS"),
     BEFORE(RELEASE_0_24)},
    {"promptCacheDiagnostics", BOOLEAN, EXACT, DEFAULT(false), ENV("MONO_AGENT_PI_PROMPT_CACHE_DIAGNOSTICS"),
     SINCE(RELEASE_0_24)},
    {"cacheRetention", STRING, LOOSE, ONE_OF("short", "long"), ENV("MONO_AGENT_PI_CACHE_RETENTION"),
     BEFORE(RELEASE_0_23)},
    {"cacheRetention", STRING, LOOSE, ONE_OF("short", "long"), DEFAULT_TEXT("long"),
     ENV("MONO_AGENT_PI_CACHE_RETENTION"), SINCE(RELEASE_0_23), BEFORE(RELEASE_0_24)},
    {"cacheRetention", STRING, EXACT, ONE_OF("short", "long"), DEFAULT_TEXT("long"),
     ENV("MONO_AGENT_PI_CACHE_RETENTION"), SINCE(RELEASE_0_24)},
    {"piMaxRetries", INTEGER, TEXT, RANGE(0, 8), DEFAULT(2), ENV("MONO_AGENT_PI_MAX_RETRIES")},
    {"maxRetryDelayMs", INTEGER, TEXT, RANGE(100, 3600000), DEFAULT(60000),
     ENV("MONO_AGENT_MAX_RETRY_DELAY_MS")},
    {"piSessionsRoot", STRING, TEXT, ENV("MONO_AGENT_PI_SESSIONS_ROOT"), BEFORE(RELEASE_0_26)},
    {"piSessionsRoot", RETIRED, .replacement = "runtime.session.root", SINCE(RELEASE_0_26)},
    {"requestRetryBudgetMs", INTEGER, EXACT, RANGE(0, 180000), DEFAULT(120000), SINCE(RELEASE_0_27)},
    {0},
};

static const key CAPABILITIES[] = {
    {"reasoning", BOOLEAN, LOOSE},
    {"reasoning_mode", STRING, LOOSE, .choices = REASONING_MODE_NAMES},
    {"reasoning_levels", STRINGS(LOOSE)},
    {"reasoning_disable_supported", BOOLEAN, LOOSE},
    {"tool_use", BOOLEAN, LOOSE, DEFAULT(true)},
    {"json_mode", BOOLEAN, LOOSE, DEFAULT(true)},
    {"vision", BOOLEAN, LOOSE},
    {"context_window", NUMBER, LOOSE},
    {"num_ctx", NUMBER, LOOSE},
    {"max_tokens", NUMBER, LOOSE},
    {"family", STRING, LOOSE},
    {"advertised_capabilities", STRINGS(LOOSE)},
    {0},
};

static const key PRICING[] = {
    {"input_per_million", NUMBER, LOOSE},
    {"cached_input_per_million", NUMBER, LOOSE},
    {"cache_write_per_million", NUMBER, LOOSE},
    {"output_per_million", NUMBER, LOOSE},
    {0},
};

static const key PROVIDER_MODEL[] = {
    {"name", STRING, EXACT, REQUIRED, NOT_EMPTY},
    {"alias", STRING, EXACT, NOT_EMPTY},
    {"displayName", STRING, EXACT, NOT_EMPTY},
    {"enabled", BOOLEAN, EXACT},
    {"capabilities", OBJECT(CAPABILITIES), EXACT, OPEN, .watched = true},
    {"pricing", OBJECT(PRICING), EXACT, OPEN},
    {0},
};

#define PROVIDER_SETTINGS \
    {"baseUrl", STRING, EXACT}, \
    {"enabled", BOOLEAN, EXACT, DEFAULT(true)}, \
    {"trustPublicUrl", BOOLEAN, EXACT, DEFAULT(false)}, \
    {"apiKey", STRING, EXACT, SECRET}, \
    {"apiKeyEnv", STRING, EXACT}, \
    {"maxAdvertisedModels", INTEGER, EXACT, RANGE(1, 200), DEFAULT(100)}, \
    {"models", ARRAY(OBJECT(PROVIDER_MODEL), EXACT), EXACT}

static const key LISTED_PROVIDER[] = {
    {"id", STRING, EXACT, REQUIRED, NOT_EMPTY},
    {"type", STRING, EXACT, REQUIRED, .choices = LOCAL_TYPE_NAMES},
    PROVIDER_SETTINGS,
    {0},
};

static const key NAMED_PROVIDER[] = {
    {"type", STRING, EXACT, .choices = LOCAL_TYPE_NAMES},
    PROVIDER_SETTINGS,
    {0},
};

const key PROVIDERS_KEYS[] = {
    {"piAuthPath", STRING, EXACT, DEFAULT_TEXT("~/.pi/agent/auth.json"), ENV("MONO_AGENT_PI_AUTH_PATH")},
    {"piNative", OBJECT(PROVIDERS_PI_NATIVE), EXACT},
    {"local", ARRAY(OBJECT(LISTED_PROVIDER), EXACT), EXACT},
    {KEY_ANY, OBJECT(NAMED_PROVIDER), EXACT},
    {0},
};
// clang-format on
