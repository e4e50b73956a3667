/* Times monocfg against a peer, and prints the row that every benchmark prints. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <time.h>

/* Many short rounds, so that on a busy machine some run undisturbed. */
enum { TIMING_ROUNDS = 100, TIMING_ROUND_NS = 1000 * 1000 };

typedef void timing_work(const void *context);

typedef struct {
    double ours_ns, peer_ns;
} timing_pair;

static inline double timing_now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* The mean time of a call over one round. The clock is read after each, so a call should take microseconds.
 */
static inline double timing_round_ns(timing_work *work, const void *context) {
    double start = timing_now_ns();
    for (size_t calls = 1;; calls++) {
        work(context);
        double elapsed = timing_now_ns() - start;
        if (elapsed >= TIMING_ROUND_NS)
            return elapsed / (double)calls;
    }
}

static inline double timing_least(double a, double b) {
    return a < b ? a : b;
}

/* Each side's best time for one of the `operations` that a call does. They take turns, to share any noise. */
static inline timing_pair timing_compare(timing_work *ours, timing_work *peer, const void *context,
                                         size_t operations) {
    timing_pair best = {INFINITY, INFINITY};
    for (int round = 0; round < TIMING_ROUNDS; round++) {
        best.ours_ns = timing_least(best.ours_ns, timing_round_ns(ours, context) / (double)operations);
        best.peer_ns = timing_least(best.peer_ns, timing_round_ns(peer, context) / (double)operations);
    }
    return best;
}

typedef struct {
    char text[24];
} timing_label;

static inline timing_label timing_format(double ns) {
    timing_label label;
    if (ns < 1e3)
        snprintf(label.text, sizeof label.text, "%.1f ns", ns);
    else if (ns < 1e6)
        snprintf(label.text, sizeof label.text, "%.2f us", ns / 1e3);
    else
        snprintf(label.text, sizeof label.text, "%.2f ms", ns / 1e6);
    return label;
}

static inline void timing_print_row(const char *work, const char *ours, const char *peer, double ratio,
                                    const char *goal, bool met) {
    printf("%-44s %12s %12s %7.2fx  goal %s  %s\n", work, ours, peer, ratio, goal, met ? "met" : "MISSED");
    fflush(stdout);
}

/* Prints the row for the goal of being `speedup` times as fast as the peer; true if that is met. */
static inline bool timing_report(const char *work, timing_pair times, double speedup) {
    char goal[24];
    snprintf(goal, sizeof goal, "%gx", speedup);
    double ratio = times.peer_ns / times.ours_ns;
    bool met = ratio >= speedup;
    timing_label ours = timing_format(times.ours_ns);
    timing_label peer = timing_format(times.peer_ns);
    timing_print_row(work, ours.text, peer.text, ratio, goal, met);
    return met;
}
