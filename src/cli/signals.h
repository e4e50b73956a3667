/* The signals by which a person or a supervisor asks us to end. */
#pragma once

#include <signal.h>

/* Without those that are ignored, as under nohup: while blocked, they would be pending all the same. */
sigset_t ending_signals(void);
