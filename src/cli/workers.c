/* Threads take tasks from a shared counter, each with an arena of its own. */
#include "cli/workers.h"

#include "os/os.h"

#include <pthread.h>
#include <stdatomic.h>

/* Starting a thread costs about as much as checking a few configs. The default stack of musl and macOS is too
 * small for deeply nested files. */
enum { MOST_WORKERS = 8, TASKS_WORTH_A_THREAD = 16, STACK_SIZE = 8 * 1024 * 1024 };

typedef struct {
    const task_set *tasks;
    atomic_size_t *next;
    arena memory;
    pthread_t thread;
    bool had_memory;
} worker;

static void run_tasks(void *context) {
    worker *self = context;
    for (size_t task; (task = atomic_fetch_add(self->next, 1)) < self->tasks->count;)
        self->tasks->run(self->tasks->context, task, &self->memory);
}

static void *work(void *context) {
    worker *self = context;
    self->had_memory = arena_run(&self->memory, run_tasks, self);
    return NULL;
}

static size_t count_workers(const task_set *tasks) {
    size_t count = tasks->count / TASKS_WORTH_A_THREAD;
    if (tasks->in_order || count < 2)
        return 1;
    const size_t processors = os_processor_count();
    count = count < processors ? count : processors;
    return count < MOST_WORKERS ? count : MOST_WORKERS;
}

void workers_run(arena *memory, task_set tasks) {
    const size_t wanted = count_workers(&tasks);
    if (wanted == 1) {
        for (size_t task = 0; task < tasks.count; task++)
            tasks.run(tasks.context, task, memory);
        return;
    }
    atomic_size_t next = 0;
    worker workers[MOST_WORKERS];
    for (size_t i = 0; i < MOST_WORKERS; i++)
        workers[i] = (worker){.tasks = &tasks, .next = &next};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    /* If a thread cannot start, the others do its share. */
    size_t started = 1;
    while (started < wanted &&
           pthread_create(&workers[started].thread, &attributes, work, &workers[started]) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    work(&workers[0]);
    bool had_memory = true;
    for (size_t i = 0; i < started; i++) {
        if (i > 0)
            pthread_join(workers[i].thread, NULL);
        had_memory &= workers[i].had_memory;
        arena_adopt(memory, &workers[i].memory);
    }
    if (!had_memory)
        arena_fail(memory);
}
