/* The `exclude` patterns of a settings file, indexed so that a path meets only those that could match it. */
#pragma once

#include "base/arena.h"

typedef struct exclude_set exclude_set;

/* `folder` is absolute, and holds the settings file. */
const exclude_set *exclude_set_new(arena *memory, const char *folder, string_list patterns);

/* Whether a pattern matches the absolute path, or a folder that holds it. `set` may be NULL. */
bool exclude_set_covers(arena *memory, const exclude_set *set, const char *path);
