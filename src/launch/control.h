/* Claude's control protocol: our questions, and its answers. */
#pragma once

#include "launch/parts.h"

static inline bool answer_has(const monocfg_answer *answer, monocfg_question question) {
    return answer->answered >> question & 1;
}

/* False, with no change, unless the line answers one of our questions. */
bool control_read_line(arena *memory, str line, monocfg_answer *answer);
/* `arguments` without any `--` and what follows, and with what the protocol needs; ends in NULL. */
string_list control_arguments(arena *memory, const vendor *cli, const char *const *arguments);
