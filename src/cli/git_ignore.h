/* Asks git which paths it ignores. */
#pragma once

#include "base/map.h"

typedef struct {
    const char *repository; /* its absolute root */
    const char *path;       /* absolute, and in that repository */
} git_question;

typedef LIST(git_question) git_questions;

/* The set of the paths that git ignores. A tracked file is never one, and without a working git none is. */
map git_ignored_paths(arena *memory, git_questions questions);
