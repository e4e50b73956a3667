/* Reads one value by its key's row, and says what a key takes. */
#pragma once

#include "config/checker.h"

/* Sets the item's kind, state and scalar content from its node. Members and items are left to the caller. */
void scalar_read(checker *check, const surroundings *within, value *item);
/* An array of the trimmed parts between the commas of a string, without blank ones. */
node *scalar_split(arena *memory, const node *string);
/* "an integer from 1 to 10" */
const char *key_expectation(arena *memory, const key *row);
