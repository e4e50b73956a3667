/* Runs test files, whose cases pin what a config answers about a turn, a job or a tool call. */
#pragma once

#include "base/json_writer.h"
#include "ops/load.h"

typedef struct {
    const char *name, *file;
    position at;
    string_list misses; /* empty if it passed */
} case_result;

typedef struct test_run test_run;

/* The caller sets the members down to `context`. */
struct test_run {
    arena *memory;
    arena *scratch;       /* reset after each case */
    load_request request; /* if it has a path, every file tests that config */
    monocfg **config;     /* holds the latest that was loaded, for the caller to free */
    /* Hears of findings in a test file, or in a config that cannot be used. */
    void (*report)(const test_run *run, const findings *found);
    void *context;

    LIST(case_result) cases;
    size_t failed;
};

/* Adds the file's cases to the run. Returns NULL, or why the rest of the file could not be run. *reported
 * then tells whether the findings that were reported say so already. */
const char *test_run_file(test_run *run, const char *path, bool *reported);
void test_write_json(json_writer *json, const test_run *run, bool ok);
