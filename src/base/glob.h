/* Patterns over paths. `*` and `?` stay within a component; a component `**` stands for any number of
 * them, none too. Empty and `.` components are skipped on both sides. The time is at most the product of
 * the two lengths. */
#pragma once

#include "base/str.h"

bool glob_match(str pattern, str path);
