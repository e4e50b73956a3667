/* The search moves the clock in the steps that cron-parser takes, because its behaviour on the days when
 * clocks change follows from them: a run in a skipped hour happens in the next one, and a repeated hour
 * runs once unless the job runs every hour. */
#include "cli/next_runs.h"

#include <stdlib.h>
#include <unistd.h>

enum { MINUTE = 60, HOUR = 3600, DAY = 86400, NONE = -1, MOST_STEPS = 10000, EVERY_HOUR = 0xFFFFFF };

typedef struct {
    const schedule *plan;
    bool fixed; /* the offset never changes, and TZ is not used */
    run_time time;
    struct tm wall;    /* what a clock on the wall shows at that time */
    int skipped_from;  /* the first hour that the clocks just skipped, or NONE */
    int skipped_to;    /* the hour that they landed on */
    int repeated_hour; /* the hour that has just begun for the second time, or NONE */
} search;

static int32_t offset_at(const search *at, time_t instant) {
    struct tm wall;
    if (at->fixed || !localtime_r(&instant, &wall))
        return at->time.offset;
    return (int32_t)(timegm(&wall) - instant);
}

static time_t wall_seconds(const search *at) {
    return at->time.instant + at->time.offset;
}

static void move_to(search *at, time_t instant) {
    at->time = (run_time){instant, offset_at(at, instant)};
    const time_t seconds = wall_seconds(at);
    gmtime_r(&seconds, &at->wall);
}

/* A time that occurs twice keeps the current offset. One that is skipped moves forward by the gap. */
static void move_to_wall(search *at, time_t seconds) {
    const int32_t first = offset_at(at, seconds - at->time.offset);
    const int32_t second = offset_at(at, seconds - first);
    move_to(at, seconds - (first < second ? first : second));
}

static time_t start_of(const search *at, int unit) {
    return wall_seconds(at) - (wall_seconds(at) % unit + unit) % unit;
}

static void move_to_next_day(search *at) {
    move_to_wall(at, wall_seconds(at) + DAY);
    move_to_wall(at, start_of(at, DAY));
}

static void move_to_next_month(search *at) {
    struct tm first = {.tm_year = at->wall.tm_year, .tm_mon = at->wall.tm_mon + 1, .tm_mday = 1};
    move_to_wall(at, timegm(&first));
}

/* To the start of the next minute or hour, noting a change of the clocks on the way. */
static void move_to_next(search *at, int unit) {
    const int hour = at->wall.tm_hour;
    const run_time before = at->time;
    move_to(at, before.instant + unit);
    move_to_wall(at, start_of(at, unit));
    /* Where clocks go back by half an hour, cron-parser goes round in circles here. */
    if (at->time.instant <= before.instant)
        move_to(at, before.instant + unit - before.instant % MINUTE);
    const int hours_passed = (at->wall.tm_hour - hour + 24) % 24;
    if (at->plan->values[CRON_HOUR] == EVERY_HOUR)
        return;
    if (at->time.offset > before.offset && hours_passed >= 2) {
        at->skipped_from = (hour + 1) % 24;
        at->skipped_to = at->wall.tm_hour;
    } else if (hours_passed == 0 && at->wall.tm_min == 0) {
        at->repeated_hour = hour;
    }
}

/* The field's first value above `number`, or NONE. */
static int value_after(const search *at, cron_field field, int number) {
    const uint64_t later = at->plan->values[field] >> (number + 1);
    return later ? number + 1 + __builtin_ctzll(later) : NONE;
}

static void move_to_minute(search *at, int minute) {
    const run_time before = at->time;
    move_to_wall(at, start_of(at, HOUR) + (time_t)minute * MINUTE);
    /* That minute came only before the clocks went back, so the next is tried. */
    if (at->time.offset > before.offset && at->time.instant < before.instant)
        move_to(at, before.instant + MINUTE);
}

static bool makes_up_for_skipped_hour(const search *at) {
    if (at->skipped_from == NONE || at->skipped_to != at->wall.tm_hour)
        return false;
    for (int hour = at->skipped_from; hour != at->skipped_to; hour = (hour + 1) % 24)
        if (schedule_has(at->plan, CRON_HOUR, hour))
            return true;
    return false;
}

/* True if the job runs in this hour; if not, moves on. */
static bool settle_hour(search *at) {
    const int hour = at->wall.tm_hour;
    if (makes_up_for_skipped_hour(at))
        return true;
    if (at->repeated_hour == hour) {
        at->repeated_hour = NONE;
        move_to_next(at, HOUR);
        return false;
    }
    if (schedule_has(at->plan, CRON_HOUR, hour))
        return true;
    at->skipped_from = NONE;
    const int wanted = value_after(at, CRON_HOUR, hour);
    if (wanted == NONE) {
        move_to_next_day(at);
        return false;
    }
    for (int steps = wanted - hour; steps > 0 && at->wall.tm_hour < wanted; steps--)
        move_to_next(at, HOUR);
    move_to_minute(at, value_after(at, CRON_MINUTE, NONE));
    return false;
}

/* The same for this minute. */
static bool settle_minute(search *at) {
    if (schedule_has(at->plan, CRON_MINUTE, at->wall.tm_min))
        return true;
    int wanted = value_after(at, CRON_MINUTE, at->wall.tm_min);
    if (wanted == NONE) {
        move_to_next(at, HOUR);
        wanted = value_after(at, CRON_MINUTE, NONE);
    }
    move_to_minute(at, wanted);
    return false;
}

/* Like mono-agent, it starts afresh for each run. */
static bool find_run_after(search *at, time_t after) {
    at->skipped_from = at->repeated_hour = NONE;
    move_to(at, after);
    for (int steps = 0; steps < MOST_STEPS; steps++) {
        if (!schedule_has(at->plan, CRON_MONTH, at->wall.tm_mon + 1)) {
            move_to_next_month(at);
        } else if (!schedule_matches_day(at->plan, &at->wall)) {
            move_to_next_day(at);
        } else if (settle_hour(at) && settle_minute(at)) {
            if (at->time.instant > after && at->wall.tm_sec == 0)
                return true;
            move_to_next(at, MINUTE);
        }
    }
    return false;
}

/* NULL unsets it. */
static void set_tz(const char *text) {
    if (text)
        setenv("TZ", text, 1);
    else
        unsetenv("TZ");
    tzset();
}

/* NULL for a zone that needs no file. */
static const char *zone_file(arena *memory, time_zone zone) {
    if (zone.kind != ZONE_NAMED || strcmp(zone.name, ZONE_NAME_UTC) == 0)
        return NULL;
    const char *folder = getenv("TZDIR");
    return arena_format(memory, "%s/%s", folder && *folder ? folder : "/usr/share/zoneinfo", zone.name);
}

bool zone_has_rules(arena *memory, time_zone zone) {
    const char *file = zone_file(memory, zone);
    return !file || access(file, R_OK) == 0;
}

size_t next_runs(arena *memory, const schedule *plan, time_zone zone, time_t now, run_time *runs,
                 size_t count) {
    const char *own_tz = getenv("TZ");
    if (own_tz)
        own_tz = arena_string(memory, own_tz);
    /* TZ gets a file's path, since the C library takes a name that it cannot find for UTC or for a rule. */
    const char *file = zone_file(memory, zone);
    if (file)
        set_tz(arena_format(memory, ":%s", file));
    search at = {.plan = plan, .fixed = !file && zone.kind != ZONE_LOCAL, .time = {now, zone.offset}};
    size_t found = 0;
    while (found < count && find_run_after(&at, at.time.instant))
        runs[found++] = at.time;
    if (file)
        set_tz(own_tz);
    return found;
}
