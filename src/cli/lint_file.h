/* Lints one agent, and keeps what there is to say, to be printed once all are done. */
#pragma once

#include "cli/options.h"
#include "cli/output/printer.h"
#include "ops/load.h"

/* What is the same for every agent; threads only read it. */
typedef struct {
    output_format format;
    printer out; /* for its colour and width */
    const char *directory;
    bool fix, diff;
} lint_plan;

/* A finding, after the handle that made it is gone. */
typedef struct {
    rule_id rule;
    monocfg_severity severity;
    const char *file; /* for a variable of the process, the config */
    const char *key;  /* its path, or NULL */
    bool in_config;   /* otherwise several agents may report the very same one */
    bool of_process;  /* about a variable of the process */
    bool fixable;
    uint32_t offset, line;
    size_t serial; /* keeps the order of findings that share a position */
    str text;      /* in the plan's format; for GitLab and JUnit, only the message */
    /* A named file that is absent is only a note if git ignores it. */
    const char *absent_file;
    str text_as_note;
} kept_finding;

typedef LIST(kept_finding) kept_findings;

typedef struct {
    load_request request; /* the only member to set */
    kept_findings findings;
    str diff;
    const char *trouble; /* why a file could not be read or written */
    bool checked;
    size_t fixed, diff_fixes;
} lint_result;

/* All that the result points to is put in `memory`. */
void lint_file(const lint_plan *plan, lint_result *result, arena *memory);

/* `config_path` stands in for a finding that has no file. What is needed only meanwhile goes in `scratch`. */
kept_finding finding_keep(const lint_plan *plan, const finding *item, const char *config_path, arena *memory,
                          arena *scratch);
