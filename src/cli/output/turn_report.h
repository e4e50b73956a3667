/* A resolved turn as text that explains each step, with where each value came from. */
#pragma once

#include "cli/output/printer.h"
#include "jobs/jobs.h"

void turn_print(const printer *to, const monocfg *config, const turn_request *request);
void job_turn_print(const printer *to, const monocfg *config, const job *item);
