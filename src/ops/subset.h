/* Compares what a test expects with an answer, of which it may name only a part. */
#pragma once

#include "document/document.h"

/* Adds a sentence to `misses` for each place where `got` does not have what `wanted` has. */
void subset_compare(arena *memory, const node *wanted, const node *got, string_list *misses);
