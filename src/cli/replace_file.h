/* Replaces a file's contents so that it is always either wholly old or wholly new. */
#pragma once

#include "base/arena.h"

/* Follows a link, and keeps the mode and the owner. Refuses if the file is read-only, or no longer holds
 * `before`. If `before` is absent, the file must not exist, and is made. Returns why it failed, or NULL.
 * It holds back signals while a temporary file exists, so call it only while there is one thread. */
const char *replace_file(arena *memory, const char *path, str before, str after);
