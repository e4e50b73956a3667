/* What the agent may do. */
#include "config/keys/sections.h"
#include "permission/scope.h"

// clang-format off
static const key TOOLS_FILESYSTEM[] = {
    {"readableRoots", STRINGS(LOOSE), ENV("MONO_AGENT_FILE_TOOL_READABLE_ROOTS")},
    {"writableRoots", STRINGS(LOOSE), ENV("MONO_AGENT_FILE_TOOL_WRITABLE_ROOTS")},
    {0},
};

static const key TOOLS_WEB_SEARCH_SEARXNG[] = {
    {"endpoint", STRING, LOOSE, ENV("MONO_AGENT_WEB_SEARCH_SEARXNG_ENDPOINT")},
    {0},
};

static const key TOOLS_WEB_SEARCH_OLLAMA[] = {
    {"baseUrl", STRING, LOOSE, DEFAULT_TEXT("http://127.0.0.1:11434"),
     ENV("MONO_AGENT_WEB_SEARCH_OLLAMA_BASE_URL")},
    {"apiKeyEnv", STRING, LOOSE, ENV("MONO_AGENT_WEB_SEARCH_OLLAMA_API_KEY_ENV")},
    {"trustPublicUrl", BOOLEAN, LOOSE, DEFAULT(false), ENV("MONO_AGENT_WEB_SEARCH_OLLAMA_TRUST_PUBLIC_URL")},
    {0},
};

static const key TOOLS_WEB_SEARCH_CODEX[] = {
    {"model", STRING, TEXT, RANGE(1, 160), DEFAULT_TEXT("gpt-5.6-luna"),
     ENV("MONO_AGENT_WEB_SEARCH_CODEX_MODEL")},
    {0},
};

static const key TOOLS_WEB_SEARCH[] = {
    {"backend", STRING, TEXT, ONE_OF("auto", "searxng", "ollama", "codex", "keyless"), DEFAULT_TEXT("auto"),
     ENV("MONO_AGENT_WEB_SEARCH_BACKEND")},
    {"maxRequestsPerRun", INTEGER, LOOSE, RANGE(1, 20), DEFAULT(4),
     ENV("MONO_AGENT_WEB_SEARCH_MAX_REQUESTS_PER_RUN")},
    {"endpoint", STRING, TEXT, ENV("MONO_AGENT_WEB_SEARCH_ENDPOINT")},
    {"searxng", OBJECT(TOOLS_WEB_SEARCH_SEARXNG), EXACT},
    {"ollama", OBJECT(TOOLS_WEB_SEARCH_OLLAMA), EXACT},
    {"codex", OBJECT(TOOLS_WEB_SEARCH_CODEX), EXACT},
    {"parallel", NEWER},
    {0},
};

static const key TOOLS_WEB_FETCH[] = {
    {"render", STRING, TEXT, ONE_OF("never", "auto"), DEFAULT_TEXT("never"),
     ENV("MONO_AGENT_WEB_FETCH_RENDER")},
    {"browserCommand", STRING, TEXT, DEFAULT_TEXT("agent-browser"), ENV("MONO_AGENT_WEB_BROWSER_COMMAND")},
    {"provider", NEWER},
    {"parallel", NEWER},
    {0},
};

static const key TOOLS_WEB[] = {
    {"coordination", STRING, TEXT, ONE_OF("process", "host"), DEFAULT_TEXT("process"),
     ENV("MONO_AGENT_WEB_COORDINATION")},
    {"search", OBJECT(TOOLS_WEB_SEARCH), EXACT},
    {"fetch", OBJECT(TOOLS_WEB_FETCH), EXACT},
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
    {"computerUse", NEWER},
    {"conversationSearch", NEWER},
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
