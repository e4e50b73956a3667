/* How messages reach the agent. */
#include "config/keys/sections.h"
#include "effort/levels.h"

// clang-format off
static const key CHANNELS_PLUGIN[] = {
    {"package", STRING, EXACT, REQUIRED},
    {"id", STRING, EXACT},
    {"label", STRING, EXACT},
    {"config", OBJECT(NULL), LOOSE, OPEN},
    {0},
};

const key CHANNELS_KEYS[] = {
    {"plugins", ARRAY(OBJECT(CHANNELS_PLUGIN), LOOSE), EXACT},
    {0},
};

static const key CRON_JOB[] = {
    {"id", STRING, LOOSE, REQUIRED, NOT_EMPTY},
    {"enabled", BOOLEAN, LOOSE, DEFAULT(true)},
    {"expression", STRING, LOOSE, REQUIRED, NOT_EMPTY},
    {"timezone", STRING, LOOSE, NOT_EMPTY, DEFAULT_TEXT("UTC")},
    {"prompt", STRING, LOOSE, REQUIRED, NOT_EMPTY},
    {"conversationId", STRING, LOOSE, NOT_EMPTY},
    {"maxRunMs", INTEGER, LOOSE, AT_LEAST(1)},
    {"notify", BOOLEAN, LOOSE},
    {"notifyConversationId", STRING, LOOSE, NOT_EMPTY},
    {"notifyFailureCooldownHours", INTEGER, LOOSE, AT_LEAST(1)},
    {"model", MODEL, TEXT},
    {"effort", STRING, TEXT, .choices = EFFORT_NAMES},
    {"preflight", NEWER},
    {"preflightTimeoutMs", NEWER},
    {0},
};

static const key CRON_OPERATOR_ACTIONS[] = {
    {"enabled", BOOLEAN, LOOSE, DEFAULT(false), ENV("MONO_AGENT_CRON_OPERATOR_ACTIONS_ENABLED")},
    {0},
};

const key CRON_KEYS[] = {
    {"jobs", ARRAY(OBJECT(CRON_JOB), LOOSE, .switchable = true), LOOSE, ENV("MONO_AGENT_CRON_JOBS_JSON")},
    {"operatorActions", OBJECT(CRON_OPERATOR_ACTIONS), LOOSE},
    {"enabled", BOOLEAN, LOOSE, DEFAULT(false), ENV("MONO_AGENT_CRON_ENABLED")},
    {"dir", STRING, EXACT, DEFAULT_TEXT("cron"), ENV("MONO_AGENT_CRON_DIR")},
    {"expression", STRING, LOOSE, ENV("MONO_AGENT_CRON_EXPRESSION")},
    {"timezone", STRING, LOOSE, DEFAULT_TEXT("UTC"), ENV("MONO_AGENT_CRON_TIMEZONE")},
    {"prompt", STRING, LOOSE, ENV("MONO_AGENT_CRON_PROMPT")},
    {"conversationId", STRING, LOOSE, ENV("MONO_AGENT_CRON_CONVERSATION_ID")},
    {"notify", BOOLEAN, LOOSE, DEFAULT(false), ENV("MONO_AGENT_CRON_NOTIFY")},
    {"notifyConversationId", STRING, LOOSE, ENV("MONO_AGENT_CRON_NOTIFY_CONVERSATION_ID")},
    {"notifyFailureCooldownHours", INTEGER, LOOSE, DEFAULT(6),
     ENV("MONO_AGENT_CRON_NOTIFY_FAILURE_COOLDOWN_HOURS")},
    {"model", MODEL, TEXT, ENV("MONO_AGENT_CRON_MODEL")},
    {"effort", STRING, TEXT, .choices = EFFORT_NAMES, ENV("MONO_AGENT_CRON_EFFORT")},
    {"preflight", NEWER},
    {"preflightTimeoutMs", NEWER},
    {0},
};

static const key WEBHOOK_ENDPOINT[] = {
    {"name", STRING, LOOSE, NOT_EMPTY},
    {"path", STRING, LOOSE, REQUIRED, NOT_EMPTY},
    {"mode", STRING, LOOSE, ONE_OF("sync", "async")},
    {"enabled", BOOLEAN, LOOSE, DEFAULT(true)},
    {"prompt", STRING, LOOSE, NOT_EMPTY},
    {"notify", BOOLEAN, LOOSE},
    {"notifyConversationId", STRING, LOOSE, NOT_EMPTY},
    {"model", MODEL, TEXT},
    {"effort", STRING, TEXT, .choices = EFFORT_NAMES},
    {"maxRunMs", INTEGER, LOOSE, RANGE(0, 86400000)},
    {0},
};

const key WEBHOOK_KEYS[] = {
    {"endpoints", ARRAY(OBJECT(WEBHOOK_ENDPOINT), LOOSE, .switchable = true), LOOSE,
     ENV("MONO_AGENT_WEBHOOK_ENDPOINTS_JSON")},
    {"enabled", BOOLEAN, LOOSE, DEFAULT(false), ENV("MONO_AGENT_WEBHOOK_ENABLED")},
    {"dir", STRING, EXACT, DEFAULT_TEXT("webhook"), ENV("MONO_AGENT_WEBHOOK_DIR")},
    {"host", STRING, LOOSE, DEFAULT_TEXT("127.0.0.1"), ENV("MONO_AGENT_WEBHOOK_HOST")},
    {"port", INTEGER, LOOSE, RANGE(0, 65535), DEFAULT(0), ENV("MONO_AGENT_WEBHOOK_PORT")},
    {"path", STRING, LOOSE, DEFAULT_TEXT("/webhook/invoke"), ENV("MONO_AGENT_WEBHOOK_PATH")},
    {"prompt", STRING, LOOSE, ENV("MONO_AGENT_WEBHOOK_PROMPT")},
    {"notify", BOOLEAN, LOOSE, ENV("MONO_AGENT_WEBHOOK_NOTIFY")},
    {"notifyConversationId", STRING, LOOSE, ENV("MONO_AGENT_WEBHOOK_NOTIFY_CONVERSATION_ID")},
    {"model", MODEL, TEXT, ENV("MONO_AGENT_WEBHOOK_MODEL")},
    {"effort", STRING, TEXT, .choices = EFFORT_NAMES, ENV("MONO_AGENT_WEBHOOK_EFFORT")},
    {"allowNonLoopback", BOOLEAN, LOOSE, ENV("MONO_AGENT_WEBHOOK_ALLOW_NON_LOOPBACK")},
    {"apiKey", STRING, LOOSE, SECRET, ENV("MONO_AGENT_WEBHOOK_API_KEY")},
    {"defaultMode", STRING, LOOSE, ONE_OF("sync", "async"), DEFAULT_TEXT("sync"),
     ENV("MONO_AGENT_WEBHOOK_DEFAULT_MODE")},
    {"retentionMs", INTEGER, LOOSE, RANGE(1, 86400000), DEFAULT(300000),
     ENV("MONO_AGENT_WEBHOOK_RETENTION_MS")},
    {"maxStoredRequests", INTEGER, LOOSE, RANGE(1, 10000), DEFAULT(100),
     ENV("MONO_AGENT_WEBHOOK_MAX_STORED_REQUESTS")},
    {"maxAttachmentBytes", INTEGER, LOOSE, DEFAULT(20971520), ENV("MONO_AGENT_WEBHOOK_MAX_ATTACHMENT_BYTES")},
    {"maxRunMs", INTEGER, LOOSE, DEFAULT(1200000), ENV("MONO_AGENT_WEBHOOK_MAX_RUN_MS")},
    {0},
};

static const key SLACK_SHORTCUT[] = {
    {"callbackId", STRING, LOOSE, REQUIRED, NOT_EMPTY},
    {"prompt", STRING, LOOSE, REQUIRED, NOT_EMPTY},
    {"channelId", STRING, LOOSE, NOT_EMPTY},
    {"ackText", STRING, LOOSE, NOT_EMPTY},
    {"threadReply", BOOLEAN, LOOSE},
    {0},
};

static const key SLACK_HOME_TAB_BUTTON[] = {
    {"actionId", STRING, LOOSE, REQUIRED, NOT_EMPTY},
    {"label", STRING, LOOSE, REQUIRED, NOT_EMPTY},
    {"prompt", STRING, LOOSE, REQUIRED, NOT_EMPTY},
    {"channelId", STRING, LOOSE, NOT_EMPTY},
    {"ackText", STRING, LOOSE, NOT_EMPTY},
    {"threadReply", BOOLEAN, LOOSE},
    {0},
};

static const key SLACK_HOME_TAB[] = {
    {"enabled", BOOLEAN, LOOSE},
    {"headerText", STRING, LOOSE, NOT_EMPTY},
    {"buttons", ARRAY(OBJECT(SLACK_HOME_TAB_BUTTON), LOOSE), LOOSE},
    {0},
};

static const key SLACK_THREAD_CONTEXT[] = {
    {"enabled", BOOLEAN, LOOSE, DEFAULT(true), ENV("MONO_AGENT_SLACK_THREAD_CONTEXT_ENABLED")},
    {"maxMessages", INTEGER, LOOSE, RANGE(0, 30), DEFAULT(15),
     ENV("MONO_AGENT_SLACK_THREAD_CONTEXT_MAX_MESSAGES")},
    {"requestLimit", INTEGER, LOOSE, DEFAULT(15), ENV("MONO_AGENT_SLACK_THREAD_CONTEXT_REQUEST_LIMIT")},
    {"timeoutMs", INTEGER, LOOSE, DEFAULT(4000), ENV("MONO_AGENT_SLACK_THREAD_CONTEXT_TIMEOUT_MS")},
    {"includeBotMessages", BOOLEAN, LOOSE, DEFAULT(true),
     ENV("MONO_AGENT_SLACK_THREAD_CONTEXT_INCLUDE_BOT_MESSAGES")},
    {0},
};

const key SLACK_KEYS[] = {
    {"shortcuts", ARRAY(OBJECT(SLACK_SHORTCUT), LOOSE), LOOSE},
    {"homeTab", OBJECT(SLACK_HOME_TAB), LOOSE},
    {"enabled", BOOLEAN, LOOSE, DEFAULT(false), ENV("MONO_AGENT_SLACK_ENABLED")},
    {"botToken", STRING, LOOSE, SECRET, ENV("MONO_AGENT_SLACK_BOT_TOKEN")},
    {"appToken", STRING, LOOSE, SECRET, ENV("MONO_AGENT_SLACK_APP_TOKEN")},
    {"allowedChannelIds", STRINGS(LOOSE), ENV("MONO_AGENT_SLACK_ALLOWED_CHANNEL_IDS")},
    {"allowAllChannels", BOOLEAN, LOOSE, DEFAULT(false), ENV("MONO_AGENT_SLACK_ALLOW_ALL_CHANNELS")},
    {"botUserIds", STRINGS(LOOSE), ENV("MONO_AGENT_SLACK_BOT_USER_IDS")},
    {"mentionTextAliases", STRINGS(LOOSE), ENV("MONO_AGENT_SLACK_MENTION_TEXT_ALIASES")},
    {"stripMentionText", BOOLEAN, LOOSE, ENV("MONO_AGENT_SLACK_STRIP_MENTION_TEXT")},
    {"unfurlLinks", BOOLEAN, LOOSE, ENV("MONO_AGENT_SLACK_UNFURL_LINKS")},
    {"unfurlMedia", BOOLEAN, LOOSE, ENV("MONO_AGENT_SLACK_UNFURL_MEDIA")},
    {"resolveUserNames", BOOLEAN, LOOSE, DEFAULT(true), ENV("MONO_AGENT_SLACK_RESOLVE_USER_NAMES")},
    {"resolveChannelNames", BOOLEAN, LOOSE, DEFAULT(true), ENV("MONO_AGENT_SLACK_RESOLVE_CHANNEL_NAMES")},
    {"threadContext", OBJECT(SLACK_THREAD_CONTEXT), LOOSE},
    {"heartbeatIntervalMs", INTEGER, LOOSE, RANGE(0, 3600000), ENV("MONO_AGENT_SLACK_HEARTBEAT_INTERVAL_MS")},
    {"heartbeatTimeoutMs", INTEGER, LOOSE, RANGE(0, 3600000), ENV("MONO_AGENT_SLACK_HEARTBEAT_TIMEOUT_MS")},
    {"reconnectInitialBackoffMs", INTEGER, LOOSE, RANGE(0, 3600000),
     ENV("MONO_AGENT_SLACK_RECONNECT_INITIAL_BACKOFF_MS")},
    {"reconnectMaxBackoffMs", INTEGER, LOOSE, RANGE(0, 3600000),
     ENV("MONO_AGENT_SLACK_RECONNECT_MAX_BACKOFF_MS")},
    {"reconnectStabilityMs", INTEGER, LOOSE, RANGE(0, 3600000),
     ENV("MONO_AGENT_SLACK_RECONNECT_STABILITY_MS")},
    {"reconnectStartupGraceMs", INTEGER, LOOSE, RANGE(0, 3600000),
     ENV("MONO_AGENT_SLACK_RECONNECT_STARTUP_GRACE_MS")},
    {"drainDeadlineMs", INTEGER, LOOSE, RANGE(0, 3600000), ENV("MONO_AGENT_SLACK_DRAIN_DEADLINE_MS")},
    {0},
};

static const key TELEGRAM_COMMAND[] = {
    {"command", STRING, LOOSE, REQUIRED},
    {"description", STRING, LOOSE, REQUIRED, RANGE(1, 256)},
    {"prompt", STRING, LOOSE, NOT_EMPTY},
    {0},
};

static const key TELEGRAM_REACTIONS[] = {
    {"working", BOOLEAN, LOOSE},
    {"done", BOOLEAN, LOOSE},
    {"error", BOOLEAN, LOOSE},
    {0},
};

static const key TELEGRAM_QUIET_HOURS[] = {
    {"start", STRING, LOOSE, REQUIRED},
    {"end", STRING, LOOSE, REQUIRED},
    {"timezone", STRING, LOOSE, REQUIRED, NOT_EMPTY},
    {0},
};

static const key TELEGRAM_SEND_TOOLS[] = {
    {"scope", STRING, LOOSE, ONE_OF("producing-conversation")},
    {"pathScope", STRING, LOOSE, ONE_OF("run-output")},
    {0},
};

static const key TELEGRAM_TRANSPORT[] = {
    {"ipFamily", INTEGER, LOOSE, ONE_OF("4", "6"), ENV("MONO_AGENT_TELEGRAM_IP_FAMILY")},
    {0},
};

static const key TELEGRAM_ATTACHMENTS[] = {
    {"maxBytes", INTEGER, LOOSE, ENV("MONO_AGENT_TELEGRAM_ATTACHMENT_MAX_BYTES")},
    {"downloadTimeoutMs", INTEGER, LOOSE, ENV("MONO_AGENT_TELEGRAM_ATTACHMENT_DOWNLOAD_TIMEOUT_MS")},
    {"maxUploadBytes", INTEGER, LOOSE, ENV("MONO_AGENT_TELEGRAM_UPLOAD_MAX_BYTES")},
    {0},
};

static const key TELEGRAM_TRANSCRIPTION[] = {
    {"endpoint", STRING, LOOSE, ENV("MONO_AGENT_TELEGRAM_TRANSCRIPTION_ENDPOINT")},
    {"model", STRING, LOOSE, ENV("MONO_AGENT_TELEGRAM_TRANSCRIPTION_MODEL")},
    {"language", STRING, LOOSE, ENV("MONO_AGENT_TELEGRAM_TRANSCRIPTION_LANGUAGE")},
    {"timeoutMs", INTEGER, LOOSE, RANGE(1, 3600000), ENV("MONO_AGENT_TELEGRAM_TRANSCRIPTION_TIMEOUT_MS")},
    {0},
};

const key TELEGRAM_KEYS[] = {
    {"commands", ARRAY(OBJECT(TELEGRAM_COMMAND), LOOSE), LOOSE},
    {"reactions", .types = TYPE_BOOLEAN | TYPE_OBJECT, .children = TELEGRAM_REACTIONS, LOOSE,
     ENV("MONO_AGENT_TELEGRAM_REACTIONS")},
    {"quietHours", OBJECT(TELEGRAM_QUIET_HOURS), LOOSE},
    {"sendTools", OBJECT(TELEGRAM_SEND_TOOLS), LOOSE},
    {"enabled", BOOLEAN, LOOSE, DEFAULT(false), ENV("MONO_AGENT_TELEGRAM_ENABLED")},
    {"botToken", STRING, LOOSE, SECRET, ENV("MONO_AGENT_TELEGRAM_BOT_TOKEN")},
    {"allowedChatIds", STRINGS(LOOSE), ENV("MONO_AGENT_TELEGRAM_ALLOWED_CHAT_IDS")},
    {"allowAllChats", BOOLEAN, LOOSE, DEFAULT(false), ENV("MONO_AGENT_TELEGRAM_ALLOW_ALL_CHATS")},
    {"groupMode", STRING, LOOSE, ONE_OF("any", "mention"), DEFAULT_TEXT("any"),
     ENV("MONO_AGENT_TELEGRAM_GROUP_MODE")},
    {"stripMentionText", BOOLEAN, LOOSE, DEFAULT(true), ENV("MONO_AGENT_TELEGRAM_STRIP_MENTION_TEXT")},
    {"transport", OBJECT(TELEGRAM_TRANSPORT), LOOSE},
    {"pollWatchdogMs", INTEGER, LOOSE, ENV("MONO_AGENT_TELEGRAM_POLL_WATCHDOG_MS")},
    {"apiRoot", STRING, LOOSE, ENV("MONO_AGENT_TELEGRAM_API_ROOT")},
    {"attachments", OBJECT(TELEGRAM_ATTACHMENTS), LOOSE},
    {"transcription", OBJECT(TELEGRAM_TRANSCRIPTION), LOOSE},
    {"projects", NEWER},
    {"topics", NEWER},
    {0},
};

const key OPENAI_API_KEYS[] = {
    {"enabled", BOOLEAN, LOOSE, DEFAULT(false), ENV("MONO_AGENT_OPENAI_API_ENABLED")},
    {"host", STRING, LOOSE, DEFAULT_TEXT("127.0.0.1"), ENV("MONO_AGENT_OPENAI_API_HOST")},
    {"port", INTEGER, LOOSE, DEFAULT(0), ENV("MONO_AGENT_OPENAI_API_PORT")},
    {"basePath", STRING, LOOSE, DEFAULT_TEXT("/v1"), ENV("MONO_AGENT_OPENAI_API_BASE_PATH")},
    {"allowNonLoopback", BOOLEAN, LOOSE, DEFAULT(false), ENV("MONO_AGENT_OPENAI_API_ALLOW_NON_LOOPBACK")},
    {"apiKey", STRING, LOOSE, SECRET, ENV("MONO_AGENT_OPENAI_API_KEY")},
    {"modelId", STRING, LOOSE, DEFAULT_TEXT("agent"), ENV("MONO_AGENT_OPENAI_API_MODEL_ID")},
    {0},
};

static const key TUI_REQUEST_TOOL_ENVIRONMENT[] = {
    {"allowedKeys", STRINGS(LOOSE), DEFAULT_EMPTY,
     ENV("MONO_AGENT_TUI_REQUEST_TOOL_ENVIRONMENT_ALLOWED_KEYS")},
    {"allowPathPrepend", BOOLEAN, LOOSE, DEFAULT(false),
     ENV("MONO_AGENT_TUI_REQUEST_TOOL_ENVIRONMENT_ALLOW_PATH_PREPEND")},
    {0},
};

const key TUI_KEYS[] = {
    {"enabled", BOOLEAN, LOOSE, DEFAULT(true), ENV("MONO_AGENT_TUI_ENABLED")},
    {"host", STRING, LOOSE, DEFAULT_TEXT("127.0.0.1"), ENV("MONO_AGENT_TUI_HOST")},
    {"port", INTEGER, LOOSE, DEFAULT(0), ENV("MONO_AGENT_TUI_PORT")},
    {"basePath", STRING, LOOSE, DEFAULT_TEXT("/gui"), ENV("MONO_AGENT_TUI_BASE_PATH")},
    {"allowNonLoopback", BOOLEAN, LOOSE, DEFAULT(false), ENV("MONO_AGENT_TUI_ALLOW_NON_LOOPBACK")},
    {"apiKey", STRING, LOOSE, SECRET, ENV("MONO_AGENT_TUI_API_KEY")},
    {"requestToolEnvironment", OBJECT(TUI_REQUEST_TOOL_ENVIRONMENT), LOOSE},
    {0},
};
// clang-format on
