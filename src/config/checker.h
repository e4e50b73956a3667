/* The state that the checks of one file share. */
#pragma once

#include "base/map.h"
#include "config/value.h"

/* What the way down to a value adds to how it is judged. */
typedef struct {
    const layer *from;
    const char *shadowed_by; /* the valid variable that hides it */
    bool disabled;           /* in a job or endpoint that is switched off */
    bool repeated;           /* as in a YAML anchor that is used again, an edit would reach further */
} surroundings;

typedef struct {
    const value *object;
    const key *key;
    surroundings within;
} missing_key;

typedef struct {
    finding *finding;
    const value *model;
} bad_reference;

typedef struct {
    arena *memory;
    findings *found;
    const key *root;
    document_format format;
    bool files_only, met_newer_key;
    size_t rejections; /* how many faults were met, reported or not */
    LIST(missing_key) missing;
    LIST(const value *) secrets;        /* the secret strings in the file, also those that a variable hides */
    map excused;                        /* paths whose absence another finding already explains */
    map claimed;                        /* paths that a mistyped key would be renamed to */
    map key_names;                      /* every key's folded name; filled when first needed */
    LIST(bad_reference) bad_references; /* their suggestions wait until the providers are known */
    LIST(finding *) raised_later;
} checker;

/* Makes a warning of the load an error for doctor and lint, in an agent config. It never stops a turn.
 * `made` may be NULL. */
static inline void checker_raise_later(checker *check, finding *made) {
    if (made)
        LIST_PUSH(check->memory, &check->raised_later, made);
}

bool is_loose(const surroundings *within, const key *row);
/* Reports a fault in a value or key. It becomes shadowed-invalid under a valid variable, and otherwise
 * ignored-value if `loose`. */
finding *checker_reject(checker *check, const surroundings *within, bool loose, finding draft,
                        const char *format, ...) PRINTF_LIKE(5);

/* One fault gives one finding: a key that is only mistyped is not also missing. */
void checker_excuse(checker *check, const char *path);
/* Whether the member at `path`, names joined by dots, is unset below `object` and nothing explains that. */
bool checker_lacks(const checker *check, const value *object, const char *path);

/* Reports what reading the file found: its fault, or else a byte order mark and duplicate keys. If there is
 * no fault, it hides the secrets and returns true. */
bool checker_accept_document(checker *check, document *parsed);
