/* Where our flags go. The one rule: an edit never changes how the CLI reads the rest. */
#pragma once

#include "launch/parts.h"

/* `base`, then `ours`, then `extra`, then base's marker and `--`, as far as the rule allows. Returns NULL, or
 * a starved option that no order keeps from taking another argument. */
const argument_part *arrange_launch(arena *memory, const vendor *cli, const part_list *base,
                                    const part_list *ours, const part_list *extra, part_list *out);
/* Adds `ours` as late as the CLI still reads them, and moves nothing else. */
part_list arrange_addition(arena *memory, const vendor *cli, const part_list *given, const part_list *ours);
/* Moves each operand in front of any hungry options that a removal has left before it. */
part_list arrange_apart(arena *memory, const part_list *parts);
