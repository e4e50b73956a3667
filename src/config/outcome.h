/* What mono-agent does about a fault in an agent. That decides the finding's severity, and ends its first
 * sentence. */
#pragma once

#include "config/config.h"

typedef enum {
    OUTCOME_REFUSES,         /* it does not start */
    OUTCOME_SERVICE_REFUSES, /* it starts in a terminal, but not as a background service */
    OUTCOME_CHANNEL_FAILS,   /* a channel cannot start, so the background service never gets ready */
    OUTCOME_CHANNEL_WAITS,   /* it starts, and the channel stays down */
    OUTCOME_NO_CHANNEL,      /* no channel at all can start */
    OUTCOME_TURNS_FAIL,      /* it starts, and every turn fails */
    OUTCOME_RUNS,            /* it runs, but not as was meant; the message itself has to say how */
    OUTCOME_NOTE,            /* the same, for something that may well be in order */
} outcome;

/* Reports "PROBLEM, so mono-agent refuses to start. ADVICE", or whatever fits the outcome. `format` gives the
 * problem, with no full stop; `advice` is whole sentences, or NULL. Returns NULL if the rule is off; for a
 * runtime-only config, which mono-agent would never be given; and for a missing secret that lint cannot see.
 */
finding *outcome_report(monocfg *config, outcome result, finding draft, const char *advice,
                        const char *format, ...) PRINTF_LIKE(5);

/* The message of a finding about an absent file, for when git ignores that file and it is only a note. */
const char *outcome_message_if_ignored(arena *memory, const finding *item);

/* Whether secrets and allow-lists can be expected to be there: they are kept out of a repository. */
static inline bool sees_private_values(const monocfg *config) {
    return !config->files_only || config->env_file;
}

/* Whether to look at what is installed, at file modes and at absolute paths. */
static inline bool sees_machine(const monocfg *config) {
    return config->depth == CHECK_MACHINE && !config->files_only;
}
