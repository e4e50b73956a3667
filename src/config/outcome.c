#include "config/outcome.h"

static const struct {
    monocfg_severity severity;
    const char *consequence;
} OUTCOMES[] = {
    [OUTCOME_REFUSES] = {MONOCFG_SEVERITY_ERROR, ", so mono-agent refuses to start"},
    [OUTCOME_SERVICE_REFUSES] = {MONOCFG_SEVERITY_WARNING, ", so mono-agent runs only with --foreground, "
                                                           "and not as a background service"},
    [OUTCOME_CHANNEL_FAILS] = {MONOCFG_SEVERITY_ERROR,
                               ", so this channel cannot start, and `mono-agent start` fails"},
    [OUTCOME_CHANNEL_WAITS] = {MONOCFG_SEVERITY_ERROR, ", so mono-agent runs without this whole channel"},
    [OUTCOME_NO_CHANNEL] = {MONOCFG_SEVERITY_ERROR, ", so mono-agent cannot start any channel"},
    [OUTCOME_TURNS_FAIL] = {MONOCFG_SEVERITY_ERROR, ", so mono-agent starts, but every turn fails"},
    [OUTCOME_RUNS] = {MONOCFG_SEVERITY_WARNING, ""},
    [OUTCOME_NOTE] = {MONOCFG_SEVERITY_NOTE, ""},
};

finding *outcome_report(monocfg *config, outcome result, finding draft, const char *advice,
                        const char *format, ...) {
    if (!config->found.agent_config || (draft.rule == RULE_MISSING_SECRET && !sees_private_values(config)))
        return NULL;
    draft.severity = OUTCOMES[result].severity;
    if (result == OUTCOME_SERVICE_REFUSES && config->installed.service_file)
        draft.severity = MONOCFG_SEVERITY_ERROR;
    va_list arguments;
    va_start(arguments, format);
    const char *problem = arena_vformat(&config->memory, format, arguments);
    va_end(arguments);
    return findings_add(&config->found, draft, "%s%s.%s%s", problem, OUTCOMES[result].consequence,
                        advice ? " " : "", advice ? advice : "");
}

const char *outcome_message_if_ignored(arena *memory, const finding *item) {
    const char *consequence = strstr(item->message, ", so mono-agent ");
    const size_t length = consequence ? (size_t)(consequence - item->message) : item->lead_length - 1;
    return arena_format(memory, "%.*s. Git ignores it, so it has to be put in place where the agent runs.",
                        (int)length, item->message);
}
