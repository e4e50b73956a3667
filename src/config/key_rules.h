/* Rules between keys, as rows of a table: when all of a row's conditions hold, the agent has that fault. */
#pragma once

#include "config/checker.h"
#include "config/outcome.h"

/* A value that is invalid, or whose key is mistyped, has an error already and meets none of these. */
typedef enum {
    WHEN_SET = 1, /* it is written, and is not a blank string, an empty list or a section with nothing set */
    WHEN_UNSET,
    WHEN_FAILS,  /* it is set, and `test` does not hold of it */
    WHEN_ON,     /* it is true; from here on, a default counts as a value */
    WHEN_OFF,    /* it is anything else */
    WHEN_IS,     /* it is the string `text` */
    WHEN_IS_NOT, /* it is anything else */
    WHEN_TEST,   /* it has a value, of which `test` holds */
} condition_kind;

typedef struct {
    const char *path; /* below the value that is checked; "" is that itself, and "/" starts at the root */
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
#define FAILS(path, function) {path, WHEN_FAILS, .test = (function)}
#define MEETS(path, function) {path, WHEN_TEST, .test = (function)}
// clang-format on

/* The usual pairs of a rule and an outcome, with which a row starts. */
#define REFUSED RULE_START_REFUSED, OUTCOME_REFUSES
#define CHANNEL_WAITS RULE_CHANNEL_DOWN, OUTCOME_CHANNEL_WAITS
#define CHANNEL_FAILS RULE_CHANNEL_DOWN, OUTCOME_CHANNEL_FAILS
#define NO_EFFECT RULE_NO_EFFECT, OUTCOME_RUNS

enum { MOST_CONDITIONS = 4 };

typedef struct {
    rule_id rule;
    outcome outcome;
    condition when[MOST_CONDITIONS]; /* the finding points at the first */
    const char *problem;             /* follows that key's name; after FAILS, follows `NAME is "x", which` */
    const char *advice;              /* whole sentences */
    release_range releases;          /* zero for all */
} key_rule;

/* Applies the rows to `object`, a section or an item of a list; it may be NULL. */
void key_rules_check(monocfg *config, const checker *check, const value *object, const key_rule *rows,
                     size_t count);
#define KEY_RULES_CHECK(config, check, object, rows) key_rules_check(config, check, object, rows, COUNT(rows))

/* The same for each item of a list, or each member of an object. */
void key_rules_check_each(monocfg *config, const checker *check, const value *list, const key_rule *rows,
                          size_t count);
#define KEY_RULES_CHECK_EACH(config, check, list, rows)                                                      \
    key_rules_check_each(config, check, list, rows, COUNT(rows))

/* A list in which no two items may have the same name. */
typedef struct {
    rule_id rule;
    outcome outcome;
    const char *member;       /* that holds an item's name; NULL if the items are names */
    bool any_case;            /* names that differ only in case are the same */
    str (*name_of)(str text); /* what part of the trimmed text counts; NULL for all of it */
} unique_rule;

void unique_rule_check(monocfg *config, const value *list, unique_rule wanted);

/* Reports `NAME is "x", which PROBLEM`, as outcome_report does. */
finding *value_report(monocfg *config, rule_id id, outcome result, const value *item, const char *problem,
                      const char *advice);

/* What WHEN_SET asks; `item` may be NULL. */
bool value_is_filled(const value *item);
/* The trimmed string at `path`, or its default; absent if there is neither. It does not end in a NUL. */
str text_in_force(const value *object, const char *path);
/* A draft about the value at `path` below `object`, or if that is unset about the nearest section that is
 * there. */
finding finding_below(arena *memory, rule_id id, const value *object, const char *path);
/* A copy with its ASCII letters in lower case. */
str lower_case(arena *memory, str text);
