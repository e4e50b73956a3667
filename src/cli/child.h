/* Runs another program, such as git, to its end: gives it some input, and collects what it prints. */
#pragma once

#include "base/arena.h"

#include <sys/types.h>

typedef struct {
    const char *const *arguments;   /* the program, which is looked for on PATH, its arguments, then NULL */
    const char *const *environment; /* "NAME=value" strings, then NULL; if NULL, the child gets ours */
    str input;                      /* all of its standard input */
} child_request;

typedef struct {
    int status;   /* its exit status, or 128 plus the signal that ended it */
    str out, err; /* its standard output and standard error; a NUL follows each */
} child_result;

/* Returns 0 if the program ran, whatever its status. Otherwise it returns an errno value, which is ENOENT if
 * there is no such program. Input and output may be of any size. SIGPIPE must be ignored, as main has it. */
int child_run(arena *memory, child_request request, child_result *result);

/* Only starts it, with none of the signals that we ignore or block. `streams` become its standard input,
 * output and error; -1 is /dev/null. It joins the process group `group`, or stays in ours if that is 0.
 * Returns 0 or an errno value. */
int child_start(child_request request, const int streams[3], pid_t group, pid_t *child);
/* Closes a descriptor unless it is -1, and makes it -1. */
void close_once(int *descriptor);
