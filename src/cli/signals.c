#include "cli/signals.h"

#include "base/str.h"

static const int ENDINGS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

static bool would_end_us(int number) {
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_IGN;
}

sigset_t ending_signals(void) {
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < COUNT(ENDINGS); i++)
        if (would_end_us(ENDINGS[i]))
            sigaddset(&set, ENDINGS[i]);
    return set;
}

bool ending_signal_is_pending(void) {
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < COUNT(ENDINGS); i++)
        if (sigismember(&pending, ENDINGS[i]) && would_end_us(ENDINGS[i]))
            return true;
    return false;
}
