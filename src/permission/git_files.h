/* The files that tell git what to run, but have no `.git` in their path. */
#pragma once

#include "permission/protected.h"

typedef struct {
    const char *path; /* absolute; a file or a folder, which may be a link */
    bool is_in_git;   /* it is a part of `.git` kept elsewhere, and not only named by git's config */
} git_file;

typedef LIST(git_file) git_files;

/* Adds those of every repository that holds `path`, which is absolute and has no links. They are the folder
 * that a `.git` file or link leads to, a worktree's main repository, linked hooks, and what the repository's
 * config names: core.hooksPath, included files, and programs. `home` may be NULL. */
void git_files_add(arena *memory, git_files *files, str path, const char *home);

/* Whether the path is the config or a hook of a folder that has a HEAD, as a bare repository does. */
bool git_would_obey(const full_path *path);
