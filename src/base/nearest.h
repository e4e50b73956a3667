/* "Did you mean": the nearest known name, ignoring case, `-` and `_`, within two edits (one, if the known
 * name has under five letters). Swapping two letters is one edit. The first of equals wins. */
#pragma once

#include "base/str.h"

#include <stdint.h>

enum { NEAREST_LONGEST = 128 };

typedef struct {
    char written[NEAREST_LONGEST];
    size_t length;
    const char *best;  /* NULL until a name is near enough */
    unsigned distance; /* 0 if `best` differs only in case, `-` and `_` */
} nearest;

void nearest_start(nearest *search, str written);
/* True if `known` is the best so far. */
bool nearest_offer(nearest *search, const char *known);
/* A whole search over a list ending in NULL. */
nearest nearest_among(str written, const char *const *names);

/* In lower case, without `-` and `_`. One that fills `folded` is too long to compare. */
str nearest_fold(str name, char folded[NEAREST_LONGEST]);
/* Whether they differ only in case, `-` and `_`. */
bool nearest_is_same(str written, const char *known);
