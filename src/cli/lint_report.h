/* What lint prints, in each of its formats. */
#pragma once

#include "cli/invocation.h"
#include "cli/lint_file.h"

typedef LIST(lint_result) lint_results;

typedef struct {
    lint_results agents;    /* sorted by path */
    kept_findings findings; /* of them all, as they are to be reported */
    size_t accepted;        /* how many more the baseline left out */
} lint_outcome;

exit_status lint_report(invocation *call, const lint_plan *plan, const lint_outcome *outcome);
