/* What init asks on a terminal. */
#pragma once

#include "cli/init_plan.h"

/* Asks for what the options did not give. A bad answer or the end of input ends the program. */
void init_ask(invocation *call, init_plan *plan);
