/* Every rule that a finding can name. */
#pragma once

#include "base/str.h"
#include "monocfg.h"

typedef enum {
#define RULE(id, ...) RULE_##id,
#include "findings/rules/all.inc"
#undef RULE
    RULE_COUNT,
} rule_id;

/* The tests run each one, with a model and an identity added where it lacks them. */
typedef struct {
    const char *config;
    const char *variable;       /* NAME=value */
    const char *link;           /* the name of a link beside the config: to `file`, or else to a folder */
    const char *file, *content; /* another file of the agent, and what it holds */
    bool yaml;
    bool machine; /* only `doctor` can tell; `lint` checks the others */
} rule_example;

typedef struct {
    const char *name;
    monocfg_severity severity;
    bool locked;      /* settings cannot change it */
    bool stops_agent; /* an error in an agent config, since mono-agent would not start */
    const char *summary, *explanation;
    rule_example bad, good;
} rule;

extern const rule RULES[RULE_COUNT];
/* In the order of monocfg_severity, ending in NULL. */
extern const char *const SEVERITY_NAMES[];

/* False if no rule has that name; *suggestion is then the nearest name, or NULL. */
bool rule_find(str name, rule_id *id, const char **suggestion);

/* The severities that settings and --ignore chose. Zero chooses none. */
typedef struct {
    bool chosen[RULE_COUNT];
    monocfg_severity severity[RULE_COUNT];
} rule_levels;

static inline void rule_levels_choose(rule_levels *levels, rule_id id, monocfg_severity severity) {
    levels->chosen[id] = true;
    levels->severity[id] = severity;
}
