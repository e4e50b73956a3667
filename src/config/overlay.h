/* Turns variables into values, ready to be laid over the file. */
#pragma once

#include "config/checker.h"
#include "config/variables.h"

/* The root of the sections that variables fill. Variables that set nothing are reported. */
value *overlay_build(checker *check, variables *set);
