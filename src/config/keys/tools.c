/* What the agent may do. */
#include "config/keys/sections.h"
#include "permission/scope.h"

// clang-format off
static const key TOOLS_FILESYSTEM[] = {
    {"readableRoots", STRINGS(LOOSE), ENV("MONO_AGENT_FILE_TOOL_READABLE_ROOTS"), BEFORE(RELEASE_0_24)},
    {"readableRoots", STRINGS(TEXT), ENV("MONO_AGENT_FILE_TOOL_READABLE_ROOTS"), SINCE(RELEASE_0_24)},
    {"writableRoots", STRINGS(LOOSE), ENV("MONO_AGENT_FILE_TOOL_WRITABLE_ROOTS"), BEFORE(RELEASE_0_24)},
    {"writableRoots", STRINGS(TEXT), ENV("MONO_AGENT_FILE_TOOL_WRITABLE_ROOTS"), SINCE(RELEASE_0_24)},
    {0},
};

static const key TOOLS_WEB_SEARCH_SEARXNG[] = {
    {"endpoint", STRING, LOOSE, ENV("MONO_AGENT_WEB_SEARCH_SEARXNG_ENDPOINT"), BEFORE(RELEASE_0_24)},
    {"endpoint", STRING, TEXT, ENV("MONO_AGENT_WEB_SEARCH_SEARXNG_ENDPOINT"), SINCE(RELEASE_0_24)},
    {0},
};

static const key TOOLS_WEB_SEARCH_OLLAMA[] = {
    {"baseUrl", STRING, LOOSE, DEFAULT_TEXT("http://127.0.0.1:11434"),
     ENV("MONO_AGENT_WEB_SEARCH_OLLAMA_BASE_URL"), BEFORE(RELEASE_0_24)},
    {"baseUrl", STRING, TEXT, DEFAULT_TEXT("http://127.0.0.1:11434"),
     ENV("MONO_AGENT_WEB_SEARCH_OLLAMA_BASE_URL"), SINCE(RELEASE_0_24)},
    {"apiKeyEnv", STRING, LOOSE, ENV("MONO_AGENT_WEB_SEARCH_OLLAMA_API_KEY_ENV"), BEFORE(RELEASE_0_24)},
    {"apiKeyEnv", STRING, TEXT, ENV("MONO_AGENT_WEB_SEARCH_OLLAMA_API_KEY_ENV"), SINCE(RELEASE_0_24)},
    {"trustPublicUrl", BOOLEAN, LOOSE, DEFAULT(false), ENV("MONO_AGENT_WEB_SEARCH_OLLAMA_TRUST_PUBLIC_URL"),
     BEFORE(RELEASE_0_24)},
    {"trustPublicUrl", BOOLEAN, TEXT, DEFAULT(false), ENV("MONO_AGENT_WEB_SEARCH_OLLAMA_TRUST_PUBLIC_URL"),
     SINCE(RELEASE_0_24)},
    {0},
};

static const key TOOLS_WEB_SEARCH_CODEX[] = {
    {"model", STRING, TEXT, RANGE(1, 160), DEFAULT_TEXT("gpt-5.6-luna"),
     ENV("MONO_AGENT_WEB_SEARCH_CODEX_MODEL")},
    {0},
};

static const key TOOLS_WEB_SEARCH_PARALLEL[] = {
    {"apiKeyEnv", STRING, TEXT, NOT_EMPTY, ENV("MONO_AGENT_WEB_SEARCH_PARALLEL_API_KEY_ENV")},
    {0},
};

static const key TOOLS_WEB_SEARCH[] = {
    {"backend", STRING, TEXT, ONE_OF("auto", "searxng", "ollama", "codex", "keyless"), DEFAULT_TEXT("auto"),
     ENV("MONO_AGENT_WEB_SEARCH_BACKEND"), BEFORE(RELEASE_0_23)},
    {"backend", CHAIN("searxng", "ollama", "codex", "keyless", "duckduckgo", "startpage", "parallel",
     "local"), DEFAULT_LIST(NAMES("parallel", "ollama")), ENV("MONO_AGENT_WEB_SEARCH_BACKEND"),
     SINCE(RELEASE_0_23)},
    {"maxRequestsPerRun", INTEGER, LOOSE, RANGE(1, 20), DEFAULT(4),
     ENV("MONO_AGENT_WEB_SEARCH_MAX_REQUESTS_PER_RUN"), BEFORE(RELEASE_0_24)},
    {"maxRequestsPerRun", INTEGER, TEXT, RANGE(1, 20), DEFAULT(4),
     ENV("MONO_AGENT_WEB_SEARCH_MAX_REQUESTS_PER_RUN"), SINCE(RELEASE_0_24)},
    {"endpoint", STRING, TEXT, ENV("MONO_AGENT_WEB_SEARCH_ENDPOINT")},
    {"searxng", OBJECT(TOOLS_WEB_SEARCH_SEARXNG), EXACT},
    {"ollama", OBJECT(TOOLS_WEB_SEARCH_OLLAMA), EXACT},
    {"codex", OBJECT(TOOLS_WEB_SEARCH_CODEX), EXACT},
    {"parallel", OBJECT(TOOLS_WEB_SEARCH_PARALLEL), LOOSE, SINCE(RELEASE_0_23)},
    {"hound", RETIRED, SINCE(RELEASE_0_23)},
    {0},
};

static const key TOOLS_WEB_FETCH_PARALLEL[] = {
    {"apiKeyEnv", STRING, TEXT, NOT_EMPTY, ENV("MONO_AGENT_WEB_FETCH_PARALLEL_API_KEY_ENV")},
    {0},
};

static const key TOOLS_WEB_FETCH[] = {
    {"render", STRING, TEXT, ONE_OF("never", "auto"), DEFAULT_TEXT("never"),
     ENV("MONO_AGENT_WEB_FETCH_RENDER")},
    {"browserCommand", STRING, TEXT, DEFAULT_TEXT("agent-browser"), ENV("MONO_AGENT_WEB_BROWSER_COMMAND")},
    {"provider", CHAIN("local", "parallel"), DEFAULT_LIST(NAMES("local")),
     ENV("MONO_AGENT_WEB_FETCH_PROVIDER"), SINCE(RELEASE_0_23)},
    {"parallel", OBJECT(TOOLS_WEB_FETCH_PARALLEL), LOOSE, SINCE(RELEASE_0_23)},
    {"hound", RETIRED, SINCE(RELEASE_0_23)},
    {0},
};

static const key TOOLS_WEB[] = {
    {"coordination", STRING, TEXT, ONE_OF("process", "host"), DEFAULT_TEXT("process"),
     ENV("MONO_AGENT_WEB_COORDINATION")},
    {"search", OBJECT(TOOLS_WEB_SEARCH), EXACT},
    {"fetch", OBJECT(TOOLS_WEB_FETCH), EXACT},
    {0},
};

static const key TOOLS_COMPUTER_USE[] = {
    {"backend", STRING, EXACT, REQUIRED, ONE_OF("cua-driver")},
    {"command", STRING, EXACT, NOT_EMPTY, DEFAULT_TEXT("cua-driver")},
    {0},
};

static const key TOOLS_CONVERSATION_SEARCH[] = {
    {"datedSnippets", BOOLEAN, EXACT, DEFAULT(false)},
    {0},
};

const key TOOLS_KEYS[] = {
    {"allowedTools", STRINGS(TEXT), DEFAULT_LIST(NAMES("*")), ENV("MONO_AGENT_ALLOWED_TOOLS")},
    {"disallowedTools", STRINGS(TEXT), DEFAULT_EMPTY, ENV("MONO_AGENT_DISALLOWED_TOOLS")},
    {"filesystem", OBJECT(TOOLS_FILESYSTEM), EXACT},
    {"mcpConfigPath", STRING, TEXT, ENV("MONO_AGENT_MCP_CONFIG_PATH")},
    {"mcpRequestContextServers", STRINGS(TEXT), DEFAULT_EMPTY, ENV("MONO_AGENT_MCP_REQUEST_CONTEXT_SERVERS")},
    {"continuationServers", STRINGS(TEXT), ENV("MONO_AGENT_CONTINUATION_SERVERS")},
    {"mcpCallTimeoutMs", INTEGER, TEXT, RANGE(1000, 86400000), DEFAULT(120000),
     ENV("MONO_AGENT_MCP_CALL_TIMEOUT_MS")},
    {"mcpCallMaxTotalTimeoutMs", INTEGER, TEXT, RANGE(1000, 86400000), DEFAULT(2700000),
     ENV("MONO_AGENT_MCP_CALL_MAX_TOTAL_TIMEOUT_MS")},
    {"web", OBJECT(TOOLS_WEB), EXACT},
    {"computerUse", OBJECT(TOOLS_COMPUTER_USE), EXACT, SINCE(RELEASE_0_26)},
    {"conversationSearch", OBJECT(TOOLS_CONVERSATION_SEARCH), EXACT, SINCE(RELEASE_0_26)},
    {0},
};

static const key SANDBOX_NETWORK[] = {
    {"mode", STRING, TEXT, ONE_OF("none", "localhost", "allowlist", "all"), DEFAULT_TEXT("none"),
     ENV("MONO_AGENT_SANDBOX_NETWORK")},
    {"allowlist", STRINGS(TEXT), ENV("MONO_AGENT_SANDBOX_NETWORK_ALLOWLIST")},
    {0},
};

const key SANDBOX_KEYS[] = {
    {"mode", STRING, TEXT, ONE_OF("native", "off"), DEFAULT_TEXT("native"), ENV("MONO_AGENT_SANDBOX_MODE")},
    {"network", OBJECT(SANDBOX_NETWORK), EXACT},
    {"readableRoots", STRINGS(TEXT), DEFAULT_LIST(NAMES(".")), ENV("MONO_AGENT_SANDBOX_READABLE_ROOTS")},
    {"writableRoots", STRINGS(TEXT), DEFAULT_LIST(NAMES(".")), ENV("MONO_AGENT_SANDBOX_WRITABLE_ROOTS")},
    {"denyWrite", STRINGS(TEXT), DEFAULT_LIST(DEFAULT_DENY_WRITE), ENV("MONO_AGENT_SANDBOX_DENY_WRITE")},
    {"fallback", STRING, TEXT, ONE_OF("fail-closed", "unsafe-host-process"), DEFAULT_TEXT("fail-closed"),
     ENV("MONO_AGENT_SANDBOX_FALLBACK")},
    {"unsafeAllowHostProcess", BOOLEAN, TEXT, DEFAULT(false),
     ENV("MONO_AGENT_SANDBOX_UNSAFE_ALLOW_HOST_PROCESS")},
    {0},
};
// clang-format on
