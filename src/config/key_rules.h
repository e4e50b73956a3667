/* Rules between keys, as rows of a table: when all of a row's conditions hold, the agent has that fault. */
#pragma once

#include "config/checker.h"
#include "config/outcome.h"

/* A value that is already reported as invalid, or whose key is mistyped, meets none of these. */
typedef enum {
    WHEN_SET = 1, /* it is written, and is not a blank string or an empty list */
    WHEN_UNSET,
    WHEN_ON,     /* it is true; from here on, a default counts as a value */
    WHEN_OFF,    /* it is anything else */
    WHEN_IS,     /* it is the string `text` */
    WHEN_IS_NOT, /* it is anything else */
    WHEN_TEST,   /* it has a value, of which `test` holds */
} condition_kind;

typedef struct {
    const char *path; /* from the object that is checked, or from the root if it starts with a slash */
    condition_kind kind;
    const char *text;
    bool (*test)(const value *item);
} condition;

// clang-format off
#define IS_SET(path) {path, .kind = WHEN_SET}
#define IS_UNSET(path) {path, .kind = WHEN_UNSET}
#define IS_ON(path) {path, .kind = WHEN_ON}
#define IS_OFF(path) {path, .kind = WHEN_OFF}
#define IS(path, word) {path, WHEN_IS, .text = (word)}
#define IS_NOT(path, word) {path, WHEN_IS_NOT, .text = (word)}
#define MEETS(path, function) {path, WHEN_TEST, .test = (function)}
// clang-format on

enum { MOST_CONDITIONS = 4 };

typedef struct {
    rule_id rule;
    outcome outcome;
    condition when[MOST_CONDITIONS]; /* the finding points at the first */
    const char *problem;             /* follows the name of that first key: "is not set" */
    const char *advice;              /* whole sentences */
    release_range releases;
} key_rule;

/* Applies the rows to `object`, a section or an item of a list; it may be NULL. */
void key_rules_check(monocfg *config, const checker *check, const value *object, const key_rule *rows,
                     size_t count);
#define KEY_RULES_CHECK(config, check, object, rows) key_rules_check(config, check, object, rows, COUNT(rows))

/* What WHEN_SET asks; `item` may be NULL. */
bool value_is_filled(const value *item);
/* A draft about the value at `path` below `object`, or if that is unset about the nearest section that is
 * there. */
finding finding_below(arena *memory, rule_id id, const value *object, const char *path);
