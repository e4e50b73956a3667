/* The public calls that launch a vendor's CLI and check on it. */
#include "api/sized.h"
#include "launch/drift.h"
#include "launch/launch.h"

#include <stdlib.h>

/* The caller gets a pointer to the first member. */
typedef struct {
    union {
        monocfg_launch launch;
        monocfg_drift drift;
    };
    arena memory;
    const void *request; /* only while it is being made */
} result;

static void result_free(result *held) {
    if (held)
        arena_free(&held->memory);
    free(held);
}

/* NULL if memory ran out. */
static result *result_make(void (*work)(void *held), const void *request) {
    result *held = calloc(1, sizeof *held);
    if (!held)
        return NULL;
    held->request = request;
    if (arena_run(&held->memory, work, held))
        return held;
    result_free(held);
    return NULL;
}

static void decide(void *context) {
    result *held = context;
    held->launch = launch_decide(&held->memory, held->request, (launch_context){0});
}

monocfg_status monocfg_launch_decide(const monocfg_launch_request *request, monocfg_launch **out) {
    monocfg_launch_request given;
    if (out)
        *out = NULL;
    if (!out || !sized_read(&given, sizeof given, request) || !given.provider)
        return MONOCFG_BAD_ARGUMENT;
    result *held = result_make(decide, &given);
    if (!held)
        return MONOCFG_NO_MEMORY;
    *out = &held->launch;
    return held->launch.error ? MONOCFG_INVALID : MONOCFG_OK;
}

void monocfg_launch_free(monocfg_launch *launch) {
    result_free((result *)launch);
}

/* A host may have filled the answer itself, so its strings are made to end. */
static bool read_answer(monocfg_answer *ours, const monocfg_answer *theirs) {
    const bool fine = sized_read(ours, sizeof *ours, theirs);
    ours->model[sizeof ours->model - 1] = '\0';
    ours->effort[sizeof ours->effort - 1] = '\0';
    ours->permission_mode[sizeof ours->permission_mode - 1] = '\0';
    return fine;
}

typedef struct {
    arena memory;
    str line;
    monocfg_answer answer;
    bool found;
} line_reading;

static void read_line(void *context) {
    line_reading *job = context;
    job->found = control_read_line(&job->memory, job->line, &job->answer);
}

monocfg_status monocfg_answer_read(const char *line, size_t length, monocfg_answer *answer) {
    line_reading job = {.line = {line, length}};
    if (!answer || (!line && length) || !read_answer(&job.answer, answer))
        return MONOCFG_BAD_ARGUMENT;
    const bool had_memory = arena_run(&job.memory, read_line, &job);
    arena_free(&job.memory);
    if (!job.found)
        return had_memory ? MONOCFG_NOT_FOUND : MONOCFG_NO_MEMORY;
    sized_write(answer, &job.answer, sizeof job.answer);
    return MONOCFG_OK;
}

static void check(void *context) {
    result *held = context;
    const monocfg_drift_request *request = held->request;
    held->drift = drift_check(&held->memory, vendor_find(request->provider), request);
}

monocfg_status monocfg_drift_check(const monocfg_drift_request *request, monocfg_drift **out) {
    monocfg_drift_request given;
    monocfg_answer answer;
    if (out)
        *out = NULL;
    if (!out || !sized_read(&given, sizeof given, request) || !given.provider ||
        !read_answer(&answer, given.answer))
        return MONOCFG_BAD_ARGUMENT;
    if (!vendor_find(given.provider))
        return MONOCFG_NOT_FOUND;
    given.answer = given.answer ? &answer : NULL;
    result *held = result_make(check, &given);
    if (!held)
        return MONOCFG_NO_MEMORY;
    *out = &held->drift;
    return MONOCFG_OK;
}

void monocfg_drift_free(monocfg_drift *drift) {
    result_free((result *)drift);
}
