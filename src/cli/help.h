/* --help and --version. */
#pragma once

#include "cli/invocation.h"

#define PROGRAM_SUMMARY "Tells what a mono-agent config really runs with, and why"

/* For the whole program if `which` is NULL. */
void help_print(const printer *to, const command *which);
void version_print(const printer *to);
/* Its help, with the values that it takes. */
const char *option_description(arena *memory, const command *which, option_id id);
