/* The state that the checks of one file share. */
#pragma once

#include "config/variables.h"

/* What the way down to a value adds to how it is judged. */
typedef struct {
    const layer *from;
    const char *shadowed_by; /* the valid variable that hides it */
    const key *section;      /* the channel or dispensable section that it lies in, or NULL */
    const value *versioned;  /* the nearest member that other releases read differently, before it was read */
    bool off;                /* in a channel, job or endpoint that is switched off */
    bool beside_entries;     /* directly in a channel whose list of entries replaces its single one */
    bool unread;             /* mono-agent does not read it, mostly for one of those two reasons */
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

/* What mono-agent does about a fault. */
typedef enum {
    FAULT_REFUSED,       /* it does not start */
    FAULT_SKIPPED,       /* it goes on as if the value were not there */
    FAULT_DROPS_SECTION, /* it starts without the feature that the section sets up */
    FAULT_STOPS_CHANNEL, /* it starts, and the channel stays down */
} fault_effect;

/* A setting that the release being checked lacks, and a later one has. */
typedef struct {
    const char *what; /* names it at the start of a sentence; NULL if there is none */
    const char *path; /* NULL in a job's file */
    place place;
    release_id since;
} newer_setting;

typedef struct {
    arena *memory;
    findings *found;
    const key *root;
    const variables *variables; /* may be NULL */
    release_id release;
    bool release_is_sure;  /* the release was stated or looked for, so a later one's key is an error */
    bool release_is_newer; /* keys that we do not know may exist */
    bool files_only;
    bool whole_agent; /* the check goes beyond a load, so a channel that stays down is an error */
    bool is_trial;    /* it only tries a value on another release, and so tries no further ones */
    newer_setting first_newer;
    size_t misfits;        /* settings that this release rejects and another one has */
    size_t channel_errors; /* errors that stop no turn */
    size_t rejections;     /* how many faults were met, reported or not */
    LIST(missing_key) missing;
    LIST(const value *) secrets;        /* the secret strings in the file, also those that a variable hides */
    map explained;                      /* paths whose absence another finding already explains */
    map claimed;                        /* paths that a mistyped key would be renamed to */
    map key_names;                      /* every key's folded name; filled when first needed */
    LIST(bad_reference) bad_references; /* their suggestions wait until the providers are known */
    LIST(finding *) raised_later;       /* see checker_raise_later */
} checker;

/* Makes a warning of the load an error for doctor and lint, in an agent config. It never stops a turn.
 * `made` may be NULL. */
static inline void checker_raise_later(checker *check, finding *made) {
    if (made)
        LIST_PUSH(check->memory, &check->raised_later, made);
}

/* The surroundings inside the key `row`, whose value is written as `written`; that may be NULL. */
surroundings checker_enter(const checker *check, surroundings outside, const key *row, const node *written);

/* The effect of a bad value for `row`. `misshapen` is one of the wrong JSON type, or a blank string. */
fault_effect checker_effect(const surroundings *within, const key *row, bool misshapen);
/* Reports a fault in a value or key, and adds what comes of it. Unless mono-agent refuses it, the draft's
 * rule gives way to one that names the effect. Under a valid variable it becomes shadowed-invalid. */
finding *checker_reject(checker *check, const surroundings *within, fault_effect effect, finding draft,
                        const char *format, ...) PRINTF_LIKE(5);
/* Marks a value that was rejected: it stays in the tree as invalid only if mono-agent refuses it. */
void checker_discard(checker *check, value *item, fault_effect effect);

/* One fault gives one finding: a key that is only mistyped is not also missing. */
void checker_note_explained(checker *check, const char *path);
/* Whether the member at `path`, names joined by dots, is unset below `object` and nothing explains that. */
bool checker_lacks(const checker *check, const value *object, const char *path);

/* Reports what reading the file found: its fault, or else a byte order mark and duplicate keys. If there is
 * no fault, it hides the secrets and returns true. */
bool checker_accept_document(checker *check, document *parsed);
