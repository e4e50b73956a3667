/* The names of time zones that Node accepts. No zone file is read. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

#define ZONE_NAME_UTC "Etc/UTC"

typedef enum {
    ZONE_UNKNOWN,
    ZONE_NAMED,      /* in the IANA database, or an alias that ICU adds */
    ZONE_OFFSET,     /* +02:00, +0200 or +02 */
    ZONE_UTC_OFFSET, /* UTC+2, which only a cron job may have */
    ZONE_LOCAL,      /* local, system or default, which only a cron job may have */
} zone_kind;

typedef struct {
    zone_kind kind;
    const char *name; /* of a named zone: its file in the IANA database */
    int32_t offset;   /* of the two kinds of offset: seconds east of Greenwich */
} time_zone;

time_zone zone_parse(str written);
/* The known name that was probably meant, or NULL. */
const char *zone_suggest(str written);

/* Whether Intl.DateTimeFormat takes it, as every setting but a cron job's zone requires. */
static inline bool zone_suits_intl(time_zone zone) {
    return zone.kind == ZONE_NAMED || zone.kind == ZONE_OFFSET;
}
