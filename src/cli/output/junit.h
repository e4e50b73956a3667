/* A JUnit XML report, which most CI systems can show. */
#pragma once

#include "base/buffer.h"

typedef enum { JUNIT_PASSED, JUNIT_FAILED, JUNIT_ERROR } junit_outcome;

/* Any of the strings may hold users' text. */
typedef struct {
    const char *file, *name;
    junit_outcome outcome;
    const char *message; /* why it did not pass, or a remark on one that did; may be NULL */
} junit_case;

typedef LIST(junit_case) junit_cases;

void junit_write(buffer *out, const char *suite, const junit_cases *cases);
