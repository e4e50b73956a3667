/* Makes a system call of the program under test fail, or kill it. Only Linux can; elsewhere the test skips.
 */
#pragma once

#include "support/support.h"

typedef enum { CALL_WRITE, CALL_SYNC, CALL_RENAME, CALL_CHANGE_OWNER } system_call;

typedef struct {
    system_call call;
    int error;           /* the errno value that it gets; 0 kills the process */
    uint32_t size;       /* only a write of this many bytes is hit; 0 for any call */
    size_t largest_file; /* in bytes; 0 for no limit */
} mishap;

run_result run_with_mishap(const char *const *arguments, mishap what);
/* Whether a temporary file of ours is left in the working directory. */
bool has_temporary_file(void);
