/* Replaces a file's contents so that it is always either wholly old or wholly new. */
#pragma once

#include "base/arena.h"

/* Follows a link and keeps the mode. Refuses if the file no longer holds `before`.
 * Returns why it failed, or NULL. */
const char *replace_file(arena *memory, const char *path, str before, str after);
