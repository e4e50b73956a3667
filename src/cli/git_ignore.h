/* Asks git which paths it ignores. */
#pragma once

#include "ops/settings_search.h"

typedef struct {
    const char *repository; /* its absolute root */
    const char *path;       /* absolute, in that repository, and not beyond a link */
} git_question;

typedef LIST(git_question) git_questions;

/* The set of the paths that git ignores. A tracked file is never one, and without a working git none is. */
map git_ignored_paths(arena *memory, git_questions questions);
/* The same, with an answer for each path, wherever it is and however it is spelled. */
const bool *git_ignores_each(settings_search *search, string_list paths);
