/* A baseline: the findings that a team has accepted. An entry has no line number, so it survives edits. */
#pragma once

#include "config/value.h"

typedef struct baseline_entry {
    rule_id rule;
    const char *file;            /* absolute */
    const char *key;             /* the finding's path, or "" */
    const char *reason;          /* NULL if none is given */
    const value *written;        /* NULL for a finding that an update adds */
    bool matched;                /* it has accepted a finding */
    struct baseline_entry *twin; /* the next entry with the same rule, file and key */
} baseline_entry;

/* Set the first two members. */
typedef struct {
    arena *memory;
    const char *folder; /* absolute; the file's paths start from there */
    LIST(baseline_entry *) entries;
    map unmatched; /* by rule, file and key */
} baseline;

/* False if `found` then has errors. */
bool baseline_parse(baseline *accepted, findings *found, const char *path, str text);

/* Whether an entry accepts the finding. Each entry accepts one only. `file` is absolute; the path may be
 * NULL. */
bool baseline_accepts(baseline *accepted, rule_id id, const char *file, const char *key_path);
/* Adds an entry that has been matched. */
void baseline_add(baseline *accepted, rule_id id, const char *file, const char *key_path);

void baseline_report_stale(findings *found, const baseline_entry *entry);

/* The text of a file with these entries, sorted. */
str baseline_text(baseline *accepted);
