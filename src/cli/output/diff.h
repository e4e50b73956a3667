/* Prints a diff of what would change in a file, in colour where the terminal has it. */
#pragma once

#include "cli/output/printer.h"
#include "fix/diff.h"

/* The arguments are those of diff_text. */
void diff_print(const printer *to, const source *before, const source *after, const uint32_t *origins);
