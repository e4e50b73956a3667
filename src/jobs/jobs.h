/* What an agent runs without a person asking: its cron jobs, webhook endpoints and subagents. */
#pragma once

#include "config/checker.h"
#include "config/config.h"

typedef enum { JOB_CRON, JOB_WEBHOOK, JOB_SUBAGENT } job_kind;

/* In the order of job_kind, ending in NULL. */
extern const char *const JOB_KIND_NAMES[];

/* Each text ends in a NUL, and is absent if the job does not have it. */
typedef struct {
    job_kind kind;
    str id;             /* a cron job's id, or the name of an endpoint or subagent */
    const char *file;   /* its Markdown file, from the agent's folder; NULL for an inline job */
    const source *text; /* that file's text */
    span body;          /* where the prompt stands in that text */
    const value *keys;  /* its settings, from the config or from the front matter; NULL if it has none */
    bool enabled;       /* it is switched on, and so is its channel */
    str prompt;
    str schedule; /* of a cron job */
    str timezone; /* of a cron job, with the default filled in */
    str path;     /* of an endpoint, as mono-agent serves it */
    bool notify;
    str destination;      /* notifyConversationId */
    turn_request request; /* its own model and effort, and its prompt as the message */
    monocfg_turn turn;    /* what it runs with; the model is NULL if the config has no valid primary */
} job;

/* Cron jobs, then endpoints, then subagents; inline ones come before those from files. */
typedef struct job_list {
    job *items;
    size_t count, capacity;
} job_list;

/* Reads the jobs into config->jobs, and adds the findings on them. The config may have errors. */
void jobs_check(monocfg *config, const checker *check);

/* Empty for a runtime-only config, and unless the agent's folder was checked. */
static inline job_list jobs_of(const monocfg *config) {
    return config->jobs ? *config->jobs : (job_list){0};
}
