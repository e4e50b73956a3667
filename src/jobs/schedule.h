/* Cron expressions, read as the cron-parser package reads them, and the days that they match. */
#pragma once

#include "base/arena.h"

#include <stdint.h>
#include <time.h>

typedef enum {
    SCHEDULE_VALID,
    SCHEDULE_DISPUTED, /* some versions of cron-parser accept it, and others do not */
    SCHEDULE_INVALID,
} schedule_validity;

/* In the order in which they are written. */
typedef enum { CRON_MINUTE, CRON_HOUR, CRON_DAY, CRON_MONTH, CRON_WEEKDAY, CRON_FIELD_COUNT } cron_field;

/* A disputed schedule has the meaning that one of the accepting versions gives it. */
typedef struct {
    schedule_validity validity;
    const char *problem;               /* unless it is valid: why, as a clause */
    const char *surprise;              /* how it runs otherwise than it seems to, or NULL */
    bool hashed;                       /* it has an H, whose value depends on the job's id */
    uint64_t values[CRON_FIELD_COUNT]; /* a bit for each value that the field lists */
    bool any_day, any_weekday;         /* the field is a bare `*` or `?` */
    bool last_day, last_working_day;   /* `L` and `LW` */
    uint8_t last_weekdays;             /* a bit for each weekday with an `L`, from Sunday */
    uint8_t week;                      /* the 2 of `MON#2`, or 0 */
} schedule;

/* The job's id decides what each H stands for, and so whether it clashes with the rest. */
schedule schedule_parse_for(arena *memory, str expression, str id);

static inline schedule schedule_parse(arena *memory, str expression) {
    return schedule_parse_for(memory, expression, STR(""));
}

static inline bool schedule_has(const schedule *plan, cron_field field, int number) {
    return plan->values[field] >> number & 1;
}

/* By the day and weekday fields; the month is not compared. */
bool schedule_matches_day(const schedule *plan, const struct tm *date);
