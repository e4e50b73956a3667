#include "jobs/jobs.h"

const char *const JOB_KIND_NAMES[] = {"cron", "webhook", "subagent", NULL};

void jobs_check(monocfg *config, const checker *check) {
    (void)check;
    config->jobs = ARENA_NEW(&config->memory, job_list, 1);
}
