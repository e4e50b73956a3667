/* The top level of the config. */
#include "config/keys/sections.h"

static const key PEER[] = {
    {"sourceId", STRING, EXACT, REQUIRED, RANGE(1, 128)},
    {0},
};

static const key SECTIONS[] = {
    {"$schema", STRING, LOOSE},
    {"agent", OBJECT(AGENT_KEYS), EXACT},
    {"runtime", OBJECT(RUNTIME_KEYS), EXACT},
    {"subagents", OBJECT(SUBAGENTS_KEYS), EXACT, ENV("MONO_AGENT_SUBAGENTS_JSON"), SWITCHABLE},
    {"concurrency", OBJECT(CONCURRENCY_KEYS), EXACT},
    {"context", OBJECT(CONTEXT_KEYS), EXACT},
    {"memory", OBJECT(MEMORY_KEYS), EXACT},
    {"tools", OBJECT(TOOLS_KEYS), EXACT},
    {"sandbox", OBJECT(SANDBOX_KEYS), EXACT},
    {"artifacts", OBJECT(ARTIFACTS_KEYS), EXACT},
    {"traceability", OBJECT(TRACEABILITY_KEYS), EXACT},
    {"observability", OBJECT(OBSERVABILITY_KEYS), EXACT, BEFORE(RELEASE_0_23)},
    {"observability", RETIRED, .may_be_empty = true, SINCE(RELEASE_0_23)},
    {"providers", OBJECT(PROVIDERS_KEYS), EXACT, ENV("MONO_AGENT_PROVIDERS_JSON")},
    {"processJobs", OBJECT(PROCESS_JOBS_KEYS), EXACT},
    {"monitors", OBJECT(MONITORS_KEYS), EXACT, .dispensable = true, BEFORE(RELEASE_0_23)},
    {"monitors", OBJECT(NULL), LOOSE, OPEN, IGNORED, SINCE(RELEASE_0_23)},
    {"interaction", OBJECT(INTERACTION_KEYS), LOOSE},
    {"continuations", OBJECT(CONTINUATIONS_KEYS), EXACT},
    {"channels", OBJECT(CHANNELS_KEYS), LOOSE, CHANNEL},
    {"cron", OBJECT(CRON_KEYS), LOOSE, CHANNEL, SWITCHABLE},
    {"webhook", OBJECT(WEBHOOK_KEYS), LOOSE, CHANNEL, SWITCHABLE},
    {"slack", OBJECT(SLACK_KEYS), LOOSE, CHANNEL, SWITCHABLE, ONLY_WHEN_ON},
    {"telegram", OBJECT(TELEGRAM_KEYS), LOOSE, CHANNEL, SWITCHABLE, ONLY_WHEN_ON},
    {"openaiApi", OBJECT(OPENAI_API_KEYS), LOOSE, CHANNEL},
    {"tui", OBJECT(TUI_KEYS), LOOSE, CHANNEL},
    {"peers", MAP(OBJECT(PEER), EXACT), EXACT, SINCE(RELEASE_0_25)},
    {0},
};

const key CONFIG_KEYS = {"", OBJECT(SECTIONS), EXACT};
