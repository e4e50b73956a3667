/* Lints one file and keeps what there is to say, to be printed once all are done. */
#pragma once

#include "cli/loading.h"

/* What is the same for every file; workers only read it. */
typedef struct {
    load_request request;
    output_format format;
    printer out, err; /* for their colour and width */
    const char *directory;
    bool fix, diff;
} lint_plan;

/* A config's own findings are one output. Each about a variable is an output by itself, since other configs
 * may meet the same fault, which is then printed once. */
typedef struct {
    const char *file; /* "" for the process's environment */
    uint32_t offset;
    str text;
    monocfg_severity severity; /* of a finding by itself; otherwise OFF */
    bool is_error;             /* for standard error */
} lint_output;

/* One worker's share. */
typedef struct {
    arena memory;
    LIST(lint_output) outputs;
    size_t counts[MONOCFG_SEVERITY_ERROR + 1];
    size_t files, fixed, fixable, troubles;
} lint_results;

/* `request` is the plan's, with its path or text set. */
void lint_file(const lint_plan *plan, const load_request *request, lint_results *results);
/* Records that something could not be read or written. */
void lint_trouble(const lint_plan *plan, lint_results *results, const char *path, const char *message);
