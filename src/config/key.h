/* The shape of a file, as a tree of const tables. The config's tables drive validation, variables,
 * suggestions, masking, the schema and the key reference. */
#pragma once

#include "document/document.h"
#include "releases/releases.h"

#include <stdint.h>

enum {
    TYPE_STRING = 1 << 0,
    TYPE_INTEGER = 1 << 1,
    TYPE_NUMBER = 1 << 2,
    TYPE_BOOLEAN = 1 << 3,
    TYPE_ARRAY = 1 << 4,
    TYPE_OBJECT = 1 << 5,
    TYPE_NULL = 1 << 6,
};
typedef uint8_t type_set; /* of those */

/* JSON Schema's names, in the order of the bits, ending in NULL. */
extern const char *const TYPE_NAMES[];

typedef enum __attribute__((packed)) {
    READ_EXACT, /* the value has the JSON type */
    READ_TEXT,  /* or is a string that spells it; strings are trimmed, and a blank one is unset */
    READ_LOOSE, /* as exact, but a bad value is only skipped */
} key_reading;

typedef enum __attribute__((packed)) {
    KEY_CURRENT,
    KEY_RETIRED, /* mono-agent refuses to start with it */
    KEY_IGNORED, /* mono-agent accepts it, and it has no effect */
} key_status;

/* The names of an array's item, and of an object's freely named members. */
#define KEY_ITEM "[]"
#define KEY_ANY "*"

typedef struct key key;

struct key {
    const char *name;
    type_set types;
    key_reading reading;
    key_status status;
    release_range releases; /* a key that changed has a row for each span of releases, oldest first */
    bool required : 1;
    bool secret : 1;
    bool model : 1;        /* a string here is a model reference */
    bool open : 1;         /* other members are allowed */
    bool watched : 1;      /* of an open object: a near miss of a known member is reported */
    bool may_be_empty : 1; /* of a retired section: it is tolerated while it sets nothing */
    bool channel : 1;      /* its variable is a channel's, which every release reads */

    /* What a bad value does. */
    bool stops_channel : 1; /* of a section: a loose value of the right type that is bad stops the channel */
    bool typed : 1;         /* in such a section: so does one of the wrong type */
    bool skips_null : 1;    /* except for null */
    bool dispensable : 1;   /* of a section: mono-agent starts without it if any value in it is bad */
    bool switchable : 1;    /* of an object: it is off unless its `enabled` is true */
    bool independent : 1;   /* it is not off just because the object that holds it is */
    bool only_when_on : 1;  /* it is not read while it, or an object above it, is off */
    bool single_only : 1;   /* it is not read beside a list of jobs or endpoints */
    bool needs_first : 1;   /* of an object: it is not read unless its first key is set */

    /* What a good value is. */
    bool bounded : 1;     /* `least` and `most` bound the number, the string's length or the item count */
    bool or_zero : 1;     /* zero is allowed too */
    bool in_bytes : 1;    /* the length is that of the trimmed string, in bytes */
    bool unique : 1;      /* of an array of choices: none may stand twice */
    bool has_default : 1; /* a list if it may be an array, else a number if it may be one or a boolean */
    double least, most;
    union {
        double default_number;
        const char *default_text;
        const char *const *default_list;
        const char *replacement; /* of a retired key: the path of the key that takes its place, if any */
    };
    const char *variable;       /* see key_variable */
    const char *const *choices; /* for a string, or for a number where no string is allowed; ends in NULL */
    const char *const *renamed; /* strings that are refused, each followed by its new name */
    const key *children;        /* ends in a row with no name */
};

/* The rows of every release. */
#define FOR_EACH_KEY(child, parent)                                                                          \
    for (const key *child = (parent)->children; (child) && (child)->name; (child)++)

/* Only the rows of one release. */
#define FOR_EACH_KEY_IN(child, parent, release)                                                              \
    for (const key *child = key_next_in((parent)->children, release); child;                                 \
         (child) = key_next_in((child) + 1, release))

/* The first row from `row` on that holds in the release, or NULL. */
static inline const key *key_next_in(const key *row, release_id id) {
    while (row && row->name && !release_in(id, row->releases))
        row++;
    return row && row->name ? row : NULL;
}

extern const key CONFIG_KEYS;

static inline bool key_is_any(const key *row) {
    return row->name[0] == KEY_ANY[0];
}

static inline bool key_is_item(const key *row) {
    return row->name[0] == KEY_ITEM[0];
}

/* An array of plain strings. */
static inline bool key_is_list(const key *row) {
    return (row->types & TYPE_ARRAY) && row->children->types == TYPE_STRING;
}

bool key_allows(const key *row, node_kind kind);
/* Whether a retired section may stay as it is written: with nothing in it but empty lists that it once had.
 */
bool key_tolerates(const key *parent, const key *retired, const node *written);
/* Whether its variable holds JSON. Any other list is given with commas between its items. */
bool key_takes_json(const key *row);

/* The release's row for a member of that name, which may be the one for any name; or NULL. */
const key *key_child_in(const key *parent, str name, release_id id);
/* The same, from the oldest release that has the member. */
const key *key_child(const key *parent, str name);
/* The variable that sets the key in that release, or NULL. */
const char *key_variable(const key *row, release_id id);
/* The release's current member whose name is a near miss of `name`, or NULL. */
const key *key_nearest_child(const key *parent, str name, release_id id);
