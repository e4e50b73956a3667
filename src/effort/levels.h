/* Efforts, ladders, and what an effort becomes on a given model. */
#pragma once

#include "base/arena.h"
#include "monocfg.h"

enum { EFFORT_COUNT = MONOCFG_EFFORT_ULTRA, PI_LEVEL_COUNT = MONOCFG_EFFORT_MAX };

/* What mono-agent fills in where there is no effort. */
#define EFFORT_FILLED_IN MONOCFG_EFFORT_MEDIUM

/* In rank order, ending in NULL. */
extern const char *const EFFORT_NAMES[EFFORT_COUNT + 1];

/* MONOCFG_EFFORT_UNSET if it names none. */
monocfg_effort effort_parse(str name);

/* A set of efforts. */
typedef uint16_t effort_ladder;

#define LADDER_STEP(effort) ((effort_ladder)(1U << (effort)))
#define LADDER_RANGE(lowest, highest) ((effort_ladder)((2U << (highest)) - (1U << (lowest))))

static inline bool ladder_has(effort_ladder ladder, monocfg_effort effort) {
    return ladder & LADDER_STEP(effort);
}

/* By rank, the lower on a tie. The ladder is not empty. */
monocfg_effort ladder_nearest(effort_ladder ladder, monocfg_effort effort);
/* Fills `names` with its levels and a closing NULL. */
void ladder_names(effort_ladder ladder, const char *names[EFFORT_COUNT + 1]);
const char *ladder_text(arena *memory, effort_ladder ladder, const char *separator);

typedef enum __attribute__((packed)) { REASONING_EFFORT, REASONING_TOGGLE, REASONING_NONE } reasoning_mode;

typedef enum __attribute__((packed)) {
    MODEL_UNKNOWN,
    MODEL_CATALOG,
    MODEL_CATALOG_NEWER, /* the chosen Pi lacks it, and the latest has it */
    MODEL_SETTINGS,
    MODEL_LOCAL,
} model_origin;

/* Zero is an unknown model: it is taken to reason, with no ladder. */
typedef struct {
    effort_ladder ladder;
    reasoning_mode reasoning;
    model_origin origin;
    bool disabled;                /* the config switches it or its provider off */
    uint8_t runs[PI_LEVEL_COUNT]; /* the monocfg_effort that Pi sends for each level, from none up */
} model_facts;

bool model_admits(const model_facts *model, monocfg_effort effort);
/* What mono-agent hands to Pi. */
monocfg_effort model_thinking_level(const model_facts *model, monocfg_effort effort);
/* What Pi then sends; MONOCFG_EFFORT_UNSET if that is not known. */
monocfg_effort model_runs_at(const model_facts *model, monocfg_effort effort);
