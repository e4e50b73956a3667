/* Shares many small tasks among threads. */
#pragma once

#include "base/arena.h"

typedef struct {
    size_t count;  /* of tasks */
    bool in_order; /* one after another, on this thread */
    /* `memory` is the thread's own, and what a task puts there lasts as long as the caller's arena. */
    void (*run)(void *context, size_t task, arena *memory);
    void *context;
} task_set;

/* Returns once every task has run. Threads start only when there is enough work for them. */
void workers_run(arena *memory, task_set tasks);
