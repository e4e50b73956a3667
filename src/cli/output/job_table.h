/* The table of jobs that `jobs` and doctor both show. */
#pragma once

#include "cli/output/table.h"
#include "jobs/jobs.h"

/* Adds the job's row, and the headings before the first. */
void job_table_add(const printer *to, text_table *rows, const monocfg *config, const job *item);
/* The table under the heading "Jobs", with a blank line after it; nothing if the agent has no job. */
void jobs_print(const printer *to, const monocfg *config);
/* What starts the job, as in "0 9 * * * in UTC". */
const char *job_trigger_text(arena *memory, const job *item);
