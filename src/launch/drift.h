/* Finds out whether a process runs as it was asked to. */
#pragma once

#include "launch/arguments.h"

static inline bool answer_has(const monocfg_answer *answer, monocfg_question question) {
    return answer->answered >> question & 1;
}

/* Takes one line of Claude's output. False, with no change, unless it answers one of our questions. */
bool control_read_line(arena *memory, str line, monocfg_answer *answer);
/* `arguments` up to any `--`, with what Claude needs to take questions; ends in NULL. */
string_list control_arguments(arena *memory, const vendor *cli, const char *const *arguments);

/* The request's answer, if any, is whole and its strings end. The result points only into the arena. */
monocfg_drift drift_check(arena *memory, const vendor *cli, const monocfg_drift_request *request);
