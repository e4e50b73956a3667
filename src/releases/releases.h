/* The releases of mono-agent, and what each has. No other code compares versions. */
#pragma once

#include "base/arena.h"

/* Oldest first. */
typedef enum __attribute__((packed)) {
    RELEASE_0_22,
    RELEASE_0_23,
    RELEASE_0_24,
    RELEASE_0_25,
    RELEASE_0_26,
    RELEASE_0_27,
    RELEASE_COUNT,
    RELEASE_DEFAULT = RELEASE_0_22,
    RELEASE_NEWEST = RELEASE_COUNT - 1,
} release_id;

typedef struct {
    const char *name;
    const char *pi;          /* the version of Pi whose catalog it has */
    bool keywords;           /* a word in a message can raise the effort */
    bool permission_mode;    /* it has runtime.permissionMode */
    bool core_variables;     /* variables set keys outside the channels too */
    bool coerces;            /* a core string may be a number or boolean, and a core list a string */
    bool refuses_duplicates; /* its doctor fails on a key that stands twice */
    bool retries_after_tool; /* a failed call is tried again even after a tool has started */
} release;

extern const release RELEASES[RELEASE_COUNT];

typedef enum { VERSION_KNOWN, VERSION_OLDER, VERSION_NEWER, VERSION_INVALID } version_kind;

/* Reads "0.27", "0.27.1" or "latest". For a version outside those we know, *id is the nearest release. */
version_kind release_parse(str version, release_id *id);
/* What a user may write for a release, for a message. */
const char *release_choices(arena *memory);

/* What decided the release of a config, in rising order of precedence. */
typedef enum {
    RELEASE_FROM_DEFAULT,
    RELEASE_FROM_FILES,
    RELEASE_FROM_INSTALLED,
    RELEASE_FROM_SETTINGS,
    RELEASE_FROM_OPTION,
} release_source;

/* "default", "files" and so on, by release_source. */
extern const char *const RELEASE_SOURCE_NAMES[];

/* The releases in which something exists. Zero is all of them. */
typedef struct {
    release_id since;
    release_id gone; /* the first release without it, if there is one */
} release_range;

static inline bool release_in(release_id id, release_range range) {
    return id >= range.since && (!range.gone || id < range.gone);
}
