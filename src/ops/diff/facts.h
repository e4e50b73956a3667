/* An agent as a flat list of facts, with everything that is only spelling taken out: defaults are filled in,
 * sets are sorted, items go by their names, and a job is the same wherever it is written. */
#pragma once

#include "config/config.h"

/* Stands for the agent's folder on both sides, so that a second checkout has the same paths. It is deep
 * enough for any `..` that a config is likely to hold. */
#define PLACEHOLDER_FOLDER "/\1/\1/\1/\1/\1/\1/\1/\1/\1/\1/\1/\1"

static inline bool is_placeholder_path(const char *path) {
    return path[0] == '/' && path[1] == '\1';
}

typedef enum {
    FACT_LITERAL, /* a boolean or a number */
    FACT_STRING,
    FACT_LIST,
    FACT_ITEM,    /* a job, a server or the like exists; "true" if it is on, else "false" */
    FACT_CONTENT, /* a prompt or a file, which is compared and never shown */
    FACT_INVALID,
} fact_kind;

typedef struct fact fact;

struct fact {
    const char *id;    /* the same on both sides; may hold secrets */
    const char *path;  /* to show, as in `cron.jobs[digest].prompt` */
    const char *key;   /* without names, as in `cron.jobs[].prompt` */
    const fact *owner; /* the item that it belongs to, or NULL */
    fact_kind kind;
    str text;            /* equal texts are equal facts */
    text_list items;     /* of a list */
    bool is_default;     /* no file gives it */
    bool secret;         /* it is shown as a mask */
    const char *summary; /* of an item: a sentence about it, or NULL */
    double prices[2];    /* of a `price`: dollars for a million tokens in, and out */
};

typedef struct {
    const monocfg *config;
    LIST(fact *) list; /* an item comes before what belongs to it */
    map by_id;
    map keys; /* a set: those that the release has, set or not */
} fact_set;

/* The config has values. */
fact_set facts_of_agent(arena *memory, const monocfg *config);

static inline const fact *fact_find(const fact_set *facts, const char *id) {
    return map_get(&facts->by_id, str_from(id));
}

/* The fact that stands beside `known` under another name, or NULL. */
const fact *fact_beside(arena *memory, const fact_set *facts, const fact *known, const char *name);
/* Its value as JSON, with secrets masked; NULL for NULL, and for what is never shown. */
const char *fact_json(arena *memory, const fact *item);
