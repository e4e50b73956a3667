/* What a key takes, in words. */
#pragma once

#include "base/arena.h"
#include "config/key.h"

/* Such as "an integer from 0 to 100", or "native or off". */
const char *key_expectation(arena *memory, const key *row);
