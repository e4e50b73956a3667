#include "config/keys/sections.h"

static const key SECTIONS[] = {
    {"$schema", STRING, LOOSE},
    {"agent", OBJECT(AGENT_KEYS), EXACT},
    {"runtime", OBJECT(RUNTIME_KEYS), EXACT},
    {"subagents", OBJECT(SUBAGENTS_KEYS), EXACT, ENV("MONO_AGENT_SUBAGENTS_JSON")},
    {"concurrency", OBJECT(CONCURRENCY_KEYS), EXACT},
    {"context", OBJECT(CONTEXT_KEYS), EXACT},
    {"memory", OBJECT(MEMORY_KEYS), EXACT},
    {"tools", OBJECT(TOOLS_KEYS), EXACT},
    {"sandbox", OBJECT(SANDBOX_KEYS), EXACT},
    {"artifacts", OBJECT(ARTIFACTS_KEYS), EXACT},
    {"traceability", OBJECT(TRACEABILITY_KEYS), EXACT},
    {"observability", OBJECT(OBSERVABILITY_KEYS), EXACT},
    {"providers", OBJECT(PROVIDERS_KEYS), EXACT, ENV("MONO_AGENT_PROVIDERS_JSON")},
    {"processJobs", OBJECT(PROCESS_JOBS_KEYS), EXACT},
    {"monitors", OBJECT(MONITORS_KEYS), EXACT},
    {"interaction", OBJECT(INTERACTION_KEYS), LOOSE},
    {"continuations", OBJECT(CONTINUATIONS_KEYS), EXACT},
    {"channels", OBJECT(CHANNELS_KEYS), LOOSE},
    {"cron", OBJECT(CRON_KEYS), LOOSE},
    {"webhook", OBJECT(WEBHOOK_KEYS), LOOSE},
    {"slack", OBJECT(SLACK_KEYS), LOOSE},
    {"telegram", OBJECT(TELEGRAM_KEYS), LOOSE},
    {"openaiApi", OBJECT(OPENAI_API_KEYS), LOOSE},
    {"tui", OBJECT(TUI_KEYS), LOOSE},
    {"peers", NEWER},
    {0},
};

const key CONFIG_KEYS = {"", OBJECT(SECTIONS), EXACT};
