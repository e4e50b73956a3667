/* The steps of one comparison. */
#pragma once

#include "ops/diff.h"
#include "ops/diff/facts.h"

typedef struct {
    arena *memory;
    fact_set before, after;
    change_list changes;
} comparison;

/* Records a change. Its values are those of the two facts with this id, where they exist. */
void report_change(comparison *both, const char *id, change_effect effect, const char *format, ...)
    PRINTF_LIKE(4);

/* Whether the new side switches off the section that holds this key, so that the key grants nothing. A
 * section that neither side switches on or off does not count, since a variable may be what starts it. */
bool is_switched_off(const comparison *both, const char *key_path);

/* Reports each fact that differs, with the effect that the table of keys gives it. */
void compare_facts(comparison *both);
/* Reports the tools and the files that were gained or lost. compare_facts leaves their keys out. */
void compare_rights(comparison *both);
