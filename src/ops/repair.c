#include "ops/repair.h"

typedef struct {
    arena *memory;
    load_request request;
    const monocfg *original;
    monocfg *repaired;
    fixed_text *fixed;
} repair;

/* It ends, because each round removes findings and only a key that was mended can uncover others. */
static void run_rounds(void *context) {
    repair *job = context;
    for (;;) {
        const fixed_text next =
            fixes_apply(job->memory, job->repaired ? job->repaired : job->original, job->fixed);
        if (next.fix_count == job->fixed->fix_count)
            return;
        job->request.options.text = next.text.data;
        job->request.options.text_length = next.text.length;
        monocfg *checked = config_load(&job->request);
        if (!checked)
            arena_fail(job->memory);
        /* A round that would leave the file unreadable, say by growing it past the limit, is dropped. */
        if (!checked->root) {
            monocfg_free(checked);
            return;
        }
        monocfg_free(job->repaired);
        job->repaired = checked;
        *job->fixed = next;
    }
}

monocfg *config_repair(arena *memory, const load_request *request, const monocfg *config, fixed_text *fixed) {
    if (!config->root)
        return NULL;
    *fixed = (fixed_text){.text = config->document->source->text};
    repair job = {memory, *request, config, NULL, fixed};
    if (arena_run(memory, run_rounds, &job))
        return job.repaired;
    monocfg_free(job.repaired);
    arena_fail(memory);
}
