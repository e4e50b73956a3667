/* Gets Claude's answers, in bounded memory: from its saved output, or by starting it, asking and ending it.
 */
#pragma once

#include "base/arena.h"
#include "monocfg.h"

/* A longer line is skipped. */
enum { ANSWER_LONGEST_LINE = 16 * 1024 * 1024 };

typedef struct {
    monocfg_answer answer;
    char *line;    /* the one being read */
    size_t length; /* of that line so far */
    bool too_long; /* it is being skipped */
    int error;     /* an errno value, once it has ended */
} answer_stream;

/* The only call here that allocates from the arena, so the others always return. */
answer_stream answer_stream_start(arena *memory);
/* Reads once. False at the end of the input, or on an error. */
bool answer_stream_read(answer_stream *stream, int descriptor);

enum { PROBE_SECONDS = 10 };

typedef enum { PROBE_ANSWERED, PROBE_NOT_STARTED, PROBE_ENDED, PROBE_TIMED_OUT } probe_outcome;

/* `words` is the program and its arguments, ending in NULL. The program's whole process group is killed
 * before this returns, and also if we are killed first. After PROBE_NOT_STARTED, the stream's error says why.
 */
probe_outcome probe_run(const char *const *words, int milliseconds, answer_stream *stream);
