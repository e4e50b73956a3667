/* Judges a single value against its key: its type, then its choices, bounds or form. */
#pragma once

#include "config/checker.h"

/* Sets the value's kind, contents and state from its node, and reports a fault. Children are left alone. */
void scalar_read(checker *check, const surroundings *within, value *item);
