/* What differs between Linux with glibc, Linux with musl, and macOS. The rest of the source is plain POSIX.
 */
#pragma once

#include "base/arena.h"

/* The words for an errno value. Those that a user is likely to meet are the same on every system. */
const char *os_error_text(int error);

/* Opens a directory only to hold on to it, so that its inode number cannot pass to another. Returns a
 * close-on-exec descriptor, or -1 and sets errno. */
int os_hold_directory(const char *path);

/* A pipe whose two ends close on exec. Returns 0 or an errno value. */
int os_pipe(int ends[2]);

/* How many processors this process may use; at least 1. */
size_t os_processor_count(void);

#ifdef __x86_64__
/* Whether AVX2 instructions can run. zig's runtime lacks what __builtin_cpu_supports needs. */
bool os_has_avx2(void);
#endif

/* The process's "NAME=value" strings, then NULL. For the command line: the library is handed its variables.
 */
const char *const *os_environment(void);

/* The absolute path of the running program, with no link in it. NULL, with errno set, if it is unknown. */
const char *os_program_path(arena *memory);

/* Has the allocator hand what was freed back to the system, which some put off. */
void os_return_freed_memory(void);
