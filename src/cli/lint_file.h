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

/* Output is sorted by file, then by the config that it came from. */
typedef struct {
    const char *file, *config;
    str text;
    bool is_error; /* for standard error */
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
