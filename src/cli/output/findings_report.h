/* A finding in each output format. */
#pragma once

#include "cli/output/printer.h"
#include "findings/findings.h"
#include "ops/findings_json.h"

/* With its source line, and a blank line after it. */
void finding_print(const printer *to, const finding *item);
/* Those of at least that severity. */
void findings_print(const printer *to, const findings *found, monocfg_severity least);
/* "2 errors, 1 warning", or "no findings"; `counts` is by severity. */
const char *findings_tally(arena *memory, const size_t *counts);
/* The closing line. */
void verdict_print(const printer *to, bool ok, const char *details);

/* `file` stands in for a finding that has none. */
void finding_write_github(buffer *out, const finding *item, const char *file);

/* A log is its start, a result for each finding, and its end. URIs are relative to `directory`. */
void sarif_start(json_writer *json);
void sarif_write_result(json_writer *json, const finding *item, const char *file, const char *directory);
void sarif_end(json_writer *json, bool complete);
