/* Prints how agents changed, for a terminal or for a pull request. */
#pragma once

#include "cli/output/printer.h"
#include "ops/diff.h"

/* One short paragraph for each change; nothing for an empty list. */
void changes_print(const printer *to, const change_list *changes);
void changes_print_markdown(buffer *out, const change_list *changes);
