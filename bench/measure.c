/* measure INPUT PROGRAM [ARGUMENT...]: runs it once, and prints its nanoseconds, peak KiB and exit status.
 * A larger parent would lend the child its own peak, and add its own time. */
#include "timing.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int count, char **arguments) {
    posix_spawn_file_actions_t streams;
    if (count < 3 || posix_spawn_file_actions_init(&streams) != 0)
        return EXIT_FAILURE;
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, arguments[1], O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
    pid_t child;
    int status;
    struct rusage usage;
    const double start = timing_now_ns();
    if (posix_spawn(&child, arguments[2], &streams, NULL, arguments + 2, environ) != 0 ||
        wait4(child, &status, 0, &usage) != child)
        return EXIT_FAILURE;
    printf("%.0f %ld %d\n", timing_now_ns() - start, usage.ru_maxrss,
           WIFEXITED(status) ? WEXITSTATUS(status) : -1);
    return EXIT_SUCCESS;
}
