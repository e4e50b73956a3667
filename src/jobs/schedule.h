/* Cron expressions, read as the cron-parser package reads them, and the times that they match. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

typedef enum {
    SCHEDULE_VALID,
    SCHEDULE_DISPUTED, /* some versions of cron-parser accept it, and others do not */
    SCHEDULE_INVALID,
} schedule_validity;

typedef struct {
    schedule_validity validity;
    const char *problem; /* unless it is valid: why, as a clause such as "the hour 25 is not in 0-23" */
    bool hashed;         /* it has an H, whose value depends on the job's id */
} schedule;

schedule schedule_parse(arena *memory, str expression);
