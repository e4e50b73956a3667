/* What the tests share: a scratch folder for each, named table rows, running programs, seeded randomness. */
#pragma once

#include "base/buffer.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define PROGRAM (BUILD_FOLDER "/monocfg")
#define WORDS(...) NAMES(__VA_ARGS__)

/* Each test runs in a new, empty working directory, and may allocate from this arena until it ends. */
extern arena *const scratch;
/* That directory's real path. */
const char *scratch_folder(void);

void add_test(const char *name, CMUnitTestFunction test, const void *state);
#define ADD_TEST(test) add_test(#test, test, NULL)
/* One test for each row of an array of structs that have a `name`; *state points to the row. */
#define ADD_ROWS(test, rows)                                                                                 \
    for (size_t row_index = 0; row_index < COUNT(rows); row_index++)                                         \
    add_test((rows)[row_index].name, test, &(rows)[row_index])
/* Runs all that were added; returns main's exit status. */
int run_added_tests(const char *group);

/* These make any missing parent folders. */
void make_folder(const char *path);
void make_link(const char *path, const char *target);
void write_bytes(const char *path, str bytes);
void write_text(const char *path, const char *text);
/* The text ends in a NUL. */
str read_text(const char *path);

typedef struct {
    const char *const *arguments;   /* with the program's path, or a name on PATH, first */
    const char *const *environment; /* added to PATH, and to the sanitizers' and coverage's own variables */
    str input;
    void (*prepare)(void); /* runs in the child, just before the program starts */
} run_request;

typedef struct {
    int status; /* 128 plus the signal, if one ended it */
    const char *out, *err;
} run_result;

/* Whether it is on PATH. A test that needs a program that is not should skip(). */
bool has_program(const char *name);
/* A program that has not ended after two minutes is killed. */
run_result run_program(run_request request);
#define MONOCFG(...) run_program((run_request){.arguments = WORDS(PROGRAM, __VA_ARGS__)})

void assert_contains(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);
/* Every member of `wanted` is in `got`; arrays have the same length. In `wanted`, ' stands for ". */
void assert_json_subset(const char *wanted, const char *got);
/* `text` with each ' replaced by ", so that JSON in a table needs no backslashes. */
const char *double_quoted(const char *text);

/* The sequence restarts from a fixed seed for each test. */
uint32_t random_below(size_t limit);
#define RANDOM_PICK(array) ((array)[random_below(COUNT(array))])
