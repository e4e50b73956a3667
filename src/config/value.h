/* The values in force after layering, each with the place that it came from. */
#pragma once

#include "config/key.h"
#include "document/document.h"
#include "findings/findings.h"

typedef struct {
    monocfg_origin origin;
    place place;    /* a variable's own; for the file, the span is each node's */
    bool hidden;    /* nothing of its text may be shown */
    const key *key; /* that a variable sets */
    span name_span; /* of a variable in .env */
} layer;

typedef enum __attribute__((packed)) { VALUE_UNSET, VALUE_VALID, VALUE_INVALID } value_state;

typedef struct value value;

/* A value that is unset, or bad but loose, is not in the tree. */
struct value {
    const key *key;
    const layer *from; /* NULL for a default, and for a section that only variables fill */
    const node *node;  /* as written; NULL where `from` is */
    value *parent, *next;
    value *first; /* of its members or items; a model written as an object is a string that has members */
    str name;     /* absent for an item */
    union {
        str text; /* ends in a NUL */
        double number;
        bool truth;
        size_t count; /* of an array's items, without those that were skipped */
    };
    uint32_t index; /* as an item; skipped ones count */
    node_kind kind; /* as read: a string that spells a number is a number */
    value_state state;
    release_id release; /* whose keys and defaults hold below it */
    bool is_split;      /* an array that was written as one string */
};

/* These take and pass on NULL for an unset value. Below an invalid value, everything is that value. */
const value *value_member_named(const value *object, str name);

/* The way to read a setting. `path` is a name, or names joined by dots. */
const value *value_at(const value *object, const char *path);

static inline bool value_is_invalid(const value *item) {
    return item && item->state == VALUE_INVALID;
}

static inline bool value_has_kind(const value *item, node_kind kind) {
    return item && item->state == VALUE_VALID && item->kind == kind;
}

/* Absent unless it is a valid string. */
static inline str value_text(const value *item) {
    return value_has_kind(item, NODE_STRING) ? item->text : (str){0};
}

static inline bool value_is_boolean(const value *item, bool truth) {
    return value_has_kind(item, NODE_BOOLEAN) && item->truth == truth;
}

/* The children of a valid array or object; none for anything else. */
#define FOR_EACH_VALUE(child, parent)                                                                        \
    for (const value *child = value_first(parent); child; (child) = (child)->next)

static inline const value *value_first(const value *item) {
    return item && item->state == VALUE_VALID ? item->first : NULL;
}

/* value_at, with the release's default in place of an unset value. Its key is NULL if the path names none. */
value value_in_force(const value *object, const char *path);
/* Its text; absent unless it is a valid string. */
str value_text_in_force(const value *object, const char *path);
/* The same for a path from a user or a finding, which may hold indexes, and names with dots in them. False if
 * it names nothing. */
bool value_lookup(const value *root, str path, value *out);
value value_default(const key *row);
bool value_equal(const value *a, const value *b);

/* Whether its text must not be shown. */
bool value_is_secret(const value *item);
place value_place(const value *item);
/* Its key's place, if it has one. */
place value_name_place(const value *item);
/* NULL for the root. */
const char *value_path(arena *memory, const value *item);
const char *value_member_path(arena *memory, const value *object, const char *name);
/* What a message calls it: its path, or the variable that sets it. */
const char *value_subject(arena *memory, const value *item);
/* A valid or invalid scalar, for a message. */
const char *value_quote(arena *memory, const value *item);
/* A draft finding that points at the value. */
finding value_finding(arena *memory, rule_id id, const value *item);
/* One that points at its key. */
finding value_name_finding(arena *memory, rule_id id, const value *item);
/* As hosts see it. */
monocfg_value value_describe(const value *item);
