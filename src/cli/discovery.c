#include "cli/discovery.h"

#include "base/map.h"
#include "base/path.h"
#include "config/config.h"
#include "permission/real_path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

/* Starting a thread costs about as much as checking a few configs. */
enum { TASKS_WORTH_A_THREAD = 16, LISTING_SIZE = 16 * 1024 };

typedef enum { TASK_NAMED, TASK_FOLDER } task_kind;

typedef struct task {
    struct task *next;
    const char *path;
    task_kind kind;
} task;

typedef struct walk walk;

typedef struct {
    walk *shared;
    size_t index;
    pthread_t thread;
    task *current, *found; /* `found` is handed to the queue when `current` is done */
    size_t found_count;
} worker;

struct walk {
    const discovery *plan;
    map named; /* the plan's paths; a search leaves them to their own tasks */
    worker workers[MOST_WORKERS];
    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    task *queue;
    size_t queued, busy, started;
    bool out_of_memory;
};

static bool is_left_out(const walk *shared, const char *path) {
    const discovery *plan = shared->plan;
    full_path absolute;
    if (plan->excludes.count && path_as_written(plan->directory, str_from(path), &absolute) == 0)
        for (size_t i = 0; i < plan->excludes.count; i++)
            if (path_pattern_covers(&plan->excludes.items[i], full_path_view(&absolute)))
                return true;
    return map_get(&shared->named, str_from(path)) != NULL;
}

static void add_task(worker *self, const char *path, task_kind kind) {
    task *added = ARENA_NEW(self->shared->plan->memory[self->index], task, 1);
    *added = (task){self->found, path, kind};
    self->found = added;
    self->found_count++;
}

static void visit(const worker *self, const char *path, int error) {
    const discovery *plan = self->shared->plan;
    plan->visit(plan->context, self->index, path, error);
}

/* A link to nothing is visited, so that it is reported; a FIFO, a device or a link to a folder is not. */
static bool is_file(const char *path, unsigned char type) {
    struct stat status;
    return type == DT_REG || stat(path, &status) != 0 || S_ISREG(status.st_mode);
}

static void consider(worker *self, const char *folder, const struct dirent64 *entry) {
    static const char *const skipped[] = {".", "..", ".git", "node_modules", NULL};
    const str name = str_from(entry->d_name);
    const bool has_config_name = str_among(name, CONFIG_NAMES, NULL);
    if (!has_config_name &&
        ((entry->d_type != DT_DIR && entry->d_type != DT_UNKNOWN) || str_among(name, skipped, NULL)))
        return;
    const char *path = path_join(self->shared->plan->memory[self->index], folder, name);
    if (is_left_out(self->shared, path))
        return;
    struct stat status;
    if (entry->d_type == DT_DIR ||
        (entry->d_type == DT_UNKNOWN && lstat(path, &status) == 0 && S_ISDIR(status.st_mode)))
        add_task(self, path, TASK_FOLDER);
    else if (has_config_name && is_file(path, entry->d_type))
        visit(self, path, 0);
}

/* opendir would add a system call and a large allocation to each folder. */
static void search(worker *self, const char *folder, int descriptor) {
    _Alignas(struct dirent64) char listing[LISTING_SIZE];
    ssize_t length;
    while ((length = getdents64(descriptor, listing, sizeof listing)) > 0) {
        for (const char *at = listing; at < listing + length;) {
            const struct dirent64 *entry = (const struct dirent64 *)(const void *)at;
            consider(self, folder, entry);
            at += entry->d_reclen;
        }
    }
    if (length < 0)
        visit(self, folder, errno);
}

static void run_task(void *context) {
    worker *self = context;
    const task *current = self->current;
    const int descriptor = open(current->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) {
        visit(self, current->path, current->kind == TASK_NAMED ? 0 : errno);
        return;
    }
    search(self, current->path, descriptor);
    close(descriptor);
}

static void *work(void *context);

/* With the lock held. If a thread cannot start, the others do its share. */
static void publish(worker *self) {
    walk *shared = self->shared;
    for (task *each = self->found, *next; each; each = next) {
        next = each->next;
        each->next = shared->queue;
        shared->queue = each;
    }
    shared->queued += self->found_count;
    if (self->found_count || shared->busy == 0)
        pthread_cond_broadcast(&shared->changed);
    self->found = NULL;
    self->found_count = 0;
    while (shared->started < shared->plan->workers &&
           shared->queued >= shared->started * TASKS_WORTH_A_THREAD) {
        worker *helper = &shared->workers[shared->started];
        *helper = (worker){.shared = shared, .index = shared->started};
        if (pthread_create(&helper->thread, NULL, work, helper) != 0)
            break;
        shared->started++;
    }
}

static void *work(void *context) {
    worker *self = context;
    walk *shared = self->shared;
    pthread_mutex_lock(&shared->lock);
    for (;;) {
        publish(self);
        while (!shared->queue && shared->busy)
            pthread_cond_wait(&shared->changed, &shared->lock);
        if (!shared->queue)
            break;
        self->current = shared->queue;
        shared->queue = shared->queue->next;
        shared->queued--;
        shared->busy++;
        pthread_mutex_unlock(&shared->lock);
        const bool had_memory = arena_run(shared->plan->memory[self->index], run_task, self);
        pthread_mutex_lock(&shared->lock);
        shared->out_of_memory |= !had_memory;
        shared->busy--;
    }
    pthread_mutex_unlock(&shared->lock);
    return NULL;
}

static void add_named(void *context) {
    worker *self = context;
    const discovery *plan = self->shared->plan;
    for (size_t i = 0; i < plan->paths.count; i++)
        if (!map_add(plan->memory[0], &self->shared->named, str_from(plan->paths.items[i]), plan))
            add_task(self, plan->paths.items[i], TASK_NAMED);
}

bool discovery_run(const discovery *plan) {
    walk shared = {
        .plan = plan, .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER, .started = 1};
    shared.workers[0].shared = &shared;
    if (!arena_run(plan->memory[0], add_named, &shared.workers[0]))
        return false;
    work(&shared.workers[0]);
    for (size_t i = 1; i < shared.started; i++)
        pthread_join(shared.workers[i].thread, NULL);
    return !shared.out_of_memory;
}
