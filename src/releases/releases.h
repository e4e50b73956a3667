/* The releases of mono-agent, and what each has. No other code compares versions. */
#pragma once

#include "base/str.h"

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
    bool retries_after_tool; /* a failed call is tried again even after a tool has started */
} release;

extern const release RELEASES[RELEASE_COUNT];

/* The releases in which something exists. Zero is all of them. */
typedef struct {
    release_id since;
    release_id gone; /* the first release without it, if there is one */
} release_range;

static inline bool release_in(release_id id, release_range range) {
    return id >= range.since && (!range.gone || id < range.gone);
}
