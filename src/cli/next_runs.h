/* When a cron job runs next. This sets TZ for the C library, so it belongs to the command alone, and must
 * not be called while other threads run. */
#pragma once

#include "jobs/schedule.h"
#include "jobs/zone.h"

typedef struct {
    time_t instant;
    int32_t offset; /* of the job's zone at that instant: seconds east of Greenwich */
} run_time;

/* False for a named zone whose file this machine lacks. */
bool zone_has_rules(arena *memory, time_zone zone);
/* Fills `runs` with up to `count` runs after `now`, and returns how many it found. The zone has rules. */
size_t next_runs(arena *memory, const schedule *plan, time_zone zone, time_t now, run_time *runs,
                 size_t count);
