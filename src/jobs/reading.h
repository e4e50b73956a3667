/* What the readers of cron jobs, webhook endpoints and subagents share. */
#pragma once

#include "config/outcome.h"
#include "jobs/jobs.h"

/* One section of the config, while its jobs are read. */
typedef struct {
    monocfg *config;
    const checker *check;
    arena *memory;
    job_kind kind;
    const value *section; /* may be NULL */
    job_list *jobs;       /* of every kind */
    size_t first;         /* the index of this section's first job */
} job_reader;

#define FOR_EACH_JOB_READ(item, read)                                                                        \
    for (job *item = (read)->jobs->items ? (read)->jobs->items + (read)->first : NULL;                       \
         (item) && (item) < (read)->jobs->items + (read)->jobs->count; (item)++)

void cron_read(const job_reader *read);
void webhook_read(const job_reader *read);
void subagents_read(const job_reader *read);
/* Adds a job for each Markdown file in the section's folder, and returns how many it added. */
size_t job_files_read(const job_reader *read);
/* Checks where an enabled job's result goes. */
void notify_check(const job_reader *read);

/* A member's text as mono-agent takes it: trimmed, and absent if that leaves nothing. */
str job_setting(arena *memory, const value *keys, const char *name);
/* Adds a job with the settings that every kind has. The pointer holds until the next is added. */
job *job_add(const job_reader *read, const value *keys);
/* Adds the jobs of the section's list. False if the section has no such list, not even a faulty one. */
bool job_add_listed(const job_reader *read, const char *list);
/* A draft that points at one of the job's settings, or at the job if that is unset. */
finding job_finding(arena *memory, rule_id id, const job *item, const char *name);
/* A place in a job's file that is reported without an excerpt, since it may be part of a prompt. */
static inline place job_place_unshown(arena *memory, const source *file, span where) {
    return (place){source_new(memory, file->name, file->text), where, NULL};
}
/* What a message calls the job: `the cron job "digest"`. */
const char *job_title(arena *memory, const job *item);
/* Reports `text`, the job's setting `name`, if an earlier job in `seen` had it too. True if it did. */
bool job_report_repeat(const job_reader *read, map *seen, const job *item, const char *name, str text);
/* The same if it is longer than `most` bytes. */
bool job_report_length(const job_reader *read, const job *item, const char *name, str text, size_t most);
/* Reports those of the section's keys that are set as if they were defaults for its jobs. */
void job_report_false_defaults(const job_reader *read, const char *const *names);
/* Reports jobs that never run because the section's `enabled` was left out. An explicit false is meant. */
void job_report_never_enabled(const job_reader *read, const char *consequence);
