/* Turns variables into values, ready to be laid over the file. */
#pragma once

#include "config/checker.h"

/* The root of the sections that variables fill. `written` is the root of the file. */
value *overlay_build(checker *check, variables *set, const node *written);
/* Reports the variables that no key took. `root` is that of the values in force. */
void overlay_report_unread(checker *check, const value *root);
