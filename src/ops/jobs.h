/* An agent's jobs as JSON, and finding one by name. The config was checked at least as deep as its folder. */
#pragma once

#include "base/json_writer.h"
#include "jobs/jobs.h"

/* These write members into an object that is open. */

/* One item of the list, without its next runs. */
void job_write_members(json_writer *json, const job *item);
/* The member "jobs". */
void jobs_write_members(json_writer *json, const monocfg *config);
/* The job's turn, as `resolve` gives it, and what defines the job. */
void job_write_turn_members(json_writer *json, const monocfg *config, const job *item);

/* Finds a job by its id, or by its kind and id, as in `webhook:orders`. Returns NULL, or why there is no
 * such job that can run; *found is set also for a job that has an error. */
const char *job_find(arena *memory, const monocfg *config, str name, const job **found);
