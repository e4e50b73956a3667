/* Members that set nothing: unknown, retired, or from a later release. */
#pragma once

#include "config/checker.h"

/* `member` has a parent and a node; its key is NULL if its name is unknown. */
void stray_key_report(checker *check, const surroundings *within, const value *member);
