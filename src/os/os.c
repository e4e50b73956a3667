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
    return find_program(real) ? arena_copy(memory, str_from(real)).data : NULL;
}
