/* Finds Claude's answers in output of any length, in bounded memory. */
#pragma once

#include "base/arena.h"
#include "monocfg.h"

/* A longer line is skipped. */
enum { ANSWER_LONGEST_LINE = 16 * 1024 * 1024 };

typedef struct {
    monocfg_answer answer;
    char *line;
    size_t length;
    bool too_long;
    int error; /* an errno value, once it has ended */
} answer_stream;

/* The only call here that allocates from the arena, so the others always return. */
answer_stream answer_stream_start(arena *memory);
/* Reads once. False at the end of the input, or on an error. */
bool answer_stream_read(answer_stream *stream, int descriptor);
