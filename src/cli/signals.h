/* The signals that ask a program to end, for the steps that must clean up before it does. */
#pragma once

#include <signal.h>
#include <stdbool.h>

/* Those of SIGHUP, SIGINT, SIGQUIT and SIGTERM that would end us: an ignored one, as under nohup, would not.
 */
sigset_t ending_signals(void);
/* Whether one of them has arrived while it was blocked. */
bool ending_signal_is_pending(void);
