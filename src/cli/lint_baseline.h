/* lint --baseline and --update-baseline. */
#pragma once

#include "cli/lint_report.h"
#include "ops/baseline.h"

typedef struct {
    const char *path; /* NULL if there is no baseline */
    str text;         /* absent if the file is yet to be made */
    baseline accepted;
} baseline_file;

/* Reads the file that --baseline names, if any. A bad one ends the program. */
baseline_file lint_baseline_read(invocation *call, const lint_plan *plan);

/* Takes the accepted findings out of the outcome. An entry that no longer matches becomes a note, or with
 * --update-baseline the file is rewritten. `searched` holds the paths that lint was given. */
void lint_baseline_apply(invocation *call, const lint_plan *plan, baseline_file *file, string_list searched,
                         lint_outcome *outcome);
