/* The keys of mono-agent's config in every release, a table for each section. */
#pragma once

#include "config/key_rows.h"

extern const key AGENT_KEYS[], RUNTIME_KEYS[], SUBAGENTS_KEYS[], CONCURRENCY_KEYS[], CONTEXT_KEYS[];
extern const key PROVIDERS_KEYS[];
extern const key TOOLS_KEYS[], SANDBOX_KEYS[];
extern const key MEMORY_KEYS[], ARTIFACTS_KEYS[], TRACEABILITY_KEYS[], OBSERVABILITY_KEYS[],
    PROCESS_JOBS_KEYS[], MONITORS_KEYS[], INTERACTION_KEYS[], CONTINUATIONS_KEYS[];
extern const key CHANNELS_KEYS[], CRON_KEYS[], WEBHOOK_KEYS[], SLACK_KEYS[], TELEGRAM_KEYS[],
    OPENAI_API_KEYS[], TUI_KEYS[];
