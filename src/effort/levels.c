/* The names of the efforts, and the steps from an effort to the level that runs. */
#include "effort/levels.h"

#include "base/buffer.h"

#include <stdlib.h>

const char *const EFFORT_NAMES[] = {"none",  "minimal", "low",   "medium", "high",
                                    "xhigh", "max",     "ultra", NULL};

int monocfg_effort_rank(monocfg_effort effort) {
    return effort >= MONOCFG_EFFORT_NONE && effort <= MONOCFG_EFFORT_ULTRA ? (int)effort - MONOCFG_EFFORT_NONE
                                                                           : -1;
}

const char *monocfg_effort_name(monocfg_effort effort) {
    const int rank = monocfg_effort_rank(effort);
    return rank < 0 ? NULL : EFFORT_NAMES[rank];
}

const char *monocfg_level_name(monocfg_effort level) {
    return level == MONOCFG_EFFORT_NONE ? "off" : monocfg_effort_name(level);
}

monocfg_effort effort_parse(str name) {
    size_t rank;
    return str_among(name, EFFORT_NAMES, &rank) ? (monocfg_effort)(MONOCFG_EFFORT_NONE + rank)
                                                : MONOCFG_EFFORT_UNSET;
}

monocfg_effort ladder_nearest(effort_ladder ladder, monocfg_effort effort) {
    monocfg_effort best = MONOCFG_EFFORT_UNSET;
    for (monocfg_effort level = MONOCFG_EFFORT_NONE; level <= MONOCFG_EFFORT_ULTRA; level++)
        if (ladder_has(ladder, level) &&
            (!best || abs((int)level - (int)effort) < abs((int)best - (int)effort)))
            best = level;
    return best;
}

void ladder_names(effort_ladder ladder, const char *names[EFFORT_COUNT + 1]) {
    for (monocfg_effort effort = MONOCFG_EFFORT_NONE; effort <= MONOCFG_EFFORT_ULTRA; effort++)
        if (ladder_has(ladder, effort))
            *names++ = monocfg_effort_name(effort);
    *names = NULL;
}

const char *ladder_text(arena *memory, effort_ladder ladder, const char *separator) {
    const char *names[EFFORT_COUNT + 1];
    ladder_names(ladder, names);
    buffer text = {.memory = memory};
    for (size_t i = 0; names[i]; i++) {
        buffer_puts(&text, i ? separator : "");
        buffer_puts(&text, names[i]);
    }
    return buffer_string(&text);
}

bool model_admits(const model_facts *model, monocfg_effort effort) {
    if (model->reasoning == REASONING_TOGGLE)
        return effort == MONOCFG_EFFORT_NONE || effort == MONOCFG_EFFORT_HIGH;
    return model->reasoning == REASONING_EFFORT && (!model->ladder || ladder_has(model->ladder, effort));
}

monocfg_effort model_thinking_level(const model_facts *model, monocfg_effort effort) {
    if (model->reasoning == REASONING_NONE)
        return MONOCFG_EFFORT_NONE;
    if (effort == MONOCFG_EFFORT_MAX && !ladder_has(model->ladder, MONOCFG_EFFORT_MAX))
        return MONOCFG_EFFORT_XHIGH;
    return effort == MONOCFG_EFFORT_ULTRA ? MONOCFG_EFFORT_LOW : effort;
}

monocfg_effort model_runs_at(const model_facts *model, monocfg_effort effort) {
    const monocfg_effort level = model_thinking_level(model, effort);
    if (model->reasoning == REASONING_NONE || level == MONOCFG_EFFORT_UNSET)
        return level;
    return model->runs[level - MONOCFG_EFFORT_NONE];
}
