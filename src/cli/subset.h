/* Compares what a test expects with what came out. */
#pragma once

#include "document/document.h"

/* Objects may have more members than are wanted; arrays have the same length. Adds a line for each miss. */
void subset_compare(arena *memory, const node *wanted, const node *got, string_list *misses);
