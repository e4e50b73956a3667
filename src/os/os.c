/* The Linux and macOS versions of each call in os.h. */
#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __APPLE__
#include <crt_externs.h>
#include <mach-o/dyld.h>
#else
#include <sched.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef __x86_64__
#include <cpuid.h>
#include <stdatomic.h>
#endif

/* The errors that the C libraries word differently. */
static const struct {
    int error;
    const char *text;
} ERROR_TEXTS[] = {
    {EAGAIN, "Resource temporarily unavailable"},
    {EBUSY, "Device or resource busy"},
    {EDQUOT, "Disk quota exceeded"},
    {EIO, "Input/output error"},
    {ELOOP, "Too many levels of symbolic links"},
    {EMFILE, "Too many open files"},
    {ENAMETOOLONG, "File name too long"},
    {ENOMEM, "Cannot allocate memory"},
    {ENXIO, "No such device or address"},
    {ESPIPE, "Illegal seek"},
};

const char *os_error_text(int error) {
    for (size_t i = 0; i < COUNT(ERROR_TEXTS); i++)
        if (ERROR_TEXTS[i].error == error)
            return ERROR_TEXTS[i].text;
    /* For a real errno value, all three libraries return constant text, so this is safe in threads. */
    return strerror(error);
}

#ifdef __x86_64__

static bool ask_processor_for_avx2(void) {
    enum { FEATURES = 1, MORE_FEATURES = 7, SSE_AND_AVX_STATE = 6 };
    unsigned a, b, c, d;
    if (!__get_cpuid(FEATURES, &a, &b, &c, &d) || !(c & bit_OSXSAVE))
        return false;
    /* The kernel must save the wide registers, too. */
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    return (a & SSE_AND_AVX_STATE) == SSE_AND_AVX_STATE &&
           __get_cpuid_count(MORE_FEATURES, 0, &a, &b, &c, &d) && (b & bit_AVX2);
}

/* Asking takes microseconds in a virtual machine, so the answer is kept. Threads that race store the same
 * one. */
bool os_has_avx2(void) {
    enum { NOT_ASKED, NO, YES };
    static atomic_int answer;
    if (atomic_load_explicit(&answer, memory_order_relaxed) == NOT_ASKED)
        atomic_store_explicit(&answer, ask_processor_for_avx2() ? YES : NO, memory_order_relaxed);
    return atomic_load_explicit(&answer, memory_order_relaxed) == YES;
}

#endif

#ifdef __APPLE__

int os_hold_directory(const char *path) {
    return open(path, O_EVTONLY | O_DIRECTORY | O_CLOEXEC);
}

int os_pipe(int ends[2]) {
    if (pipe(ends) != 0)
        return errno;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return 0;
}

size_t os_processor_count(void) {
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (size_t)count : 1;
}

const char *const *os_environment(void) {
    return (const char *const *)*_NSGetEnviron();
}

static bool find_program(char real[PATH_MAX]) {
    char given[PATH_MAX];
    uint32_t size = sizeof given;
    errno = ENAMETOOLONG;
    return _NSGetExecutablePath(given, &size) == 0 && realpath(given, real);
}

#else

int os_hold_directory(const char *path) {
    return open(path, O_PATH | O_DIRECTORY | O_CLOEXEC);
}

int os_pipe(int ends[2]) {
    return pipe2(ends, O_CLOEXEC) == 0 ? 0 : errno;
}

size_t os_processor_count(void) {
    cpu_set_t processors;
    return sched_getaffinity(0, sizeof processors, &processors) == 0 ? (size_t)CPU_COUNT(&processors) : 1;
}

const char *const *os_environment(void) {
    return (const char *const *)environ;
}

static bool find_program(char real[PATH_MAX]) {
    return realpath("/proc/self/exe", real);
}

#endif

const char *os_program_path(arena *memory) {
    char real[PATH_MAX];
    return find_program(real) ? arena_string(memory, real) : NULL;
}

#if defined(__linux__) && !defined(__GLIBC__)
/* Only the release binaries have mimalloc. */
void mi_collect(bool force) __attribute__((weak));
#endif

void os_return_freed_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#elif defined(__linux__)
    if (mi_collect)
        mi_collect(true);
#endif
}
