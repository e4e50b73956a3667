/* What --fix would change, as a unified diff with secrets masked. */
#pragma once

#include "cli/output/printer.h"
#include "fix/fixes.h"

/* `origins` maps each byte of `after` to `before`, as in fixed_text. */
void diff_print(const printer *to, const source *before, const source *after, const uint32_t *origins);
