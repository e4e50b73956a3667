/* Starts Claude, asks what it uses, and ends it. */
#pragma once

#include "cli/answer_stream.h"

enum { PROBE_SECONDS = 10 };

typedef enum { PROBE_ANSWERED, PROBE_NOT_STARTED, PROBE_ENDED, PROBE_TIMED_OUT } probe_outcome;

/* `words` is the program and its arguments, ending in NULL. The program's whole process group is killed
 * before this returns, and also if we are killed first. After PROBE_NOT_STARTED, the stream's error says why.
 */
probe_outcome probe_run(const char *const *words, int milliseconds, answer_stream *stream);
