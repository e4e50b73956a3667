/* What is wrong with a file, as data. Severity is settled and secrets are masked when a finding is made. */
#pragma once

#include "findings/rules.h"
#include "findings/source.h"

typedef struct {
    const source *file; /* NULL for a variable of the process */
    span span;
    const char *variable;
} place;

typedef enum {
    FIX_NONE,
    FIX_DROP_BOM,
    FIX_RENAME,  /* the key becomes the suggestion */
    FIX_REPLACE, /* the string becomes the suggestion */
} fix_kind;

/* A spelling that --fix should mend. It becomes edits once every finding is made. */
typedef struct {
    fix_kind kind;
    const struct node *subject;
} fix_intent;

typedef struct {
    const source *file;
    span span;  /* what goes */
    str text;   /* what takes its place */
    span reach; /* what no other fix may change in the same round; it covers `span` */
} edit;

/* The edits of one fix. They do not overlap. */
typedef LIST(edit) edit_list;

typedef struct {
    rule_id rule;
    monocfg_severity severity; /* in a draft, OFF stands for the rule's own */
    bool locked;               /* settings cannot change this one */
    place place;
    const char *path, *suggestion;
    const char *absent_file; /* a named file that is not there; lint asks git whether it is ignored */
    fix_intent fix;

    const char *message;
    size_t lead_length; /* of the message, without the sentence that gives the suggestion */
    position position;
    const struct masking *marks; /* what an excerpt may show, if the file is long */
    size_t serial;               /* the order in which it was made */
    edit_list edits;             /* empty if --fix can do nothing */
} finding;

typedef struct {
    arena *memory;
    const rule_levels *levels; /* may be NULL */
    bool agent_config;
    LIST(finding *) list;
    size_t counts[MONOCFG_SEVERITY_ERROR + 1]; /* by severity; under OFF, those that were silenced */
    uint32_t made[RULE_COUNT];                 /* by rule, whether listed or not */
    map marks; /* a masking for each long file that has a finding, by the address of its source */
} findings;

/* Returns the finding as it was recorded, or NULL if its rule is off or has 100,000 already. */
finding *findings_add(findings *found, finding draft, const char *format, ...) PRINTF_LIKE(3);
/* Gives a finding its suggestion after it was made. Either pointer may be NULL. */
void findings_suggest(findings *found, finding *item, const char *suggestion);
/* Makes a finding an error, unless the settings chose the severity of its rule. */
void findings_raise(findings *found, finding *item);
/* Makes it a note, on the same terms. */
void findings_lower(findings *found, finding *item);
/* By file, then position; those without a file come last. */
void findings_sort(findings *found);

static inline bool findings_have_errors(const findings *found) {
    return found->counts[MONOCFG_SEVERITY_ERROR] > 0;
}

/* `counts` is by severity. A strict check fails on warnings too. */
static inline bool findings_pass(const size_t *counts, bool strict) {
    return counts[MONOCFG_SEVERITY_ERROR] == 0 && (!strict || counts[MONOCFG_SEVERITY_WARNING] == 0);
}
