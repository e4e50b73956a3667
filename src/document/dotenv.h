/* Reads .env text as Node does, but for its accidents: a byte order mark is skipped, and a value of
 * nothing but spaces is empty, where Node takes the next line for it. */
#pragma once

#include "findings/source.h"

typedef struct {
    str name, value;            /* `value` ends in a NUL that its length leaves out */
    span name_span, value_span; /* the value as written, with any quotes */
    uint32_t start;             /* of its line, before any indentation or `export` */
    bool only_spaces;           /* Node would take the next line as the value */
    bool runs_on; /* its later lines look as if they were meant as other variables, or as comments */
} dotenv_entry;

typedef struct {
    LIST(dotenv_entry) entries; /* in order; of two with one name, the later counts */
    LIST(span) skipped;         /* lines that are neither blank, a comment nor an assignment */
} dotenv;

dotenv dotenv_parse(arena *memory, const source *file);
