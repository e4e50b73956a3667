/* library CONFIG < MESSAGES: prints the best nanoseconds of each library call, one "name time" a line. */
#include "monocfg.h"
#include "timing.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_MESSAGES = 1024, LONGEST_MESSAGE = 256 };

typedef struct {
    const char *path;
    monocfg *config;
    char messages[MOST_MESSAGES][LONGEST_MESSAGE];
    size_t lengths[MOST_MESSAGES], count;
} workload;

static void require(bool holds) {
    if (!holds)
        abort();
}

/* A fallback, a catalog model and one that is not listed: each takes another way through the resolver. */
static void resolve_all(const void *context) {
    static const char *const models[] = {"anthropic:claude-sonnet-4-6", "openai-codex:gpt-5.6-sol",
                                         "google:gemma-4-31b-it", "openai:not-in-the-catalog"};
    const workload *work = context;
    for (size_t i = 0; i < work->count; i++) {
        const monocfg_request request = {.size = sizeof request,
                                         .model = models[i % 4],
                                         .message = work->messages[i],
                                         .message_length = work->lengths[i]};
        monocfg_turn turn = MONOCFG_INIT(monocfg_turn);
        require(monocfg_resolve(work->config, &request, &turn) == MONOCFG_OK && turn.overridden);
    }
}

static void load(const void *context) {
    monocfg *config;
    require(monocfg_load(((const workload *)context)->path, NULL, &config) == MONOCFG_OK);
    monocfg_free(config);
}

static void permit_write(const void *context) {
    const monocfg_call call = {.size = sizeof call, .tool = "Write", .path = "notes/today.md"};
    char reason[MONOCFG_REASON_SIZE];
    require(monocfg_permit(((const workload *)context)->config, &call, reason) != MONOCFG_DENY);
}

static void report(const char *name, timing_work *call, const workload *work, size_t operations) {
    double best = INFINITY;
    for (int round = 0; round < TIMING_ROUNDS; round++)
        best = timing_least(best, timing_round_ns(call, work));
    printf("%s %.1f\n", name, best / (double)operations);
}

int main(int count, char **arguments) {
    static workload work;
    require(count == 2);
    work.path = arguments[1];
    for (; work.count < MOST_MESSAGES && fgets(work.messages[work.count], LONGEST_MESSAGE, stdin);
         work.count++)
        work.lengths[work.count] = strcspn(work.messages[work.count], "\n");
    require(work.count > 0 && monocfg_load(work.path, NULL, &work.config) == MONOCFG_OK);
    report("resolve", resolve_all, &work, work.count);
    report("load", load, &work, 1);
    report("permit", permit_write, &work, 1);
    monocfg_free(work.config);
    return EXIT_SUCCESS;
}
