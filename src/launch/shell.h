/* A command line that any POSIX shell reads back exactly, and that is safe to show on a terminal or in a
 * CI log. */
#pragma once

#include "base/buffer.h"

/* `arguments` ends in NULL. */
void shell_put_command(buffer *out, const char *program, const char *const *arguments);
