/* The workspace's identity, so that a swap after loading is noticed. */
#pragma once

#include "base/arena.h"

#include <sys/types.h>

/* Zero is one that was never opened, and is never intact. */
typedef struct {
    const char *path; /* absolute, as configured */
    const char *real;
    dev_t device;
    ino_t inode;
    bool held;
    int descriptor; /* keeps the inode's number from going to a new directory */
} workspace;

/* Returns 0 or an errno value. */
int workspace_open(arena *memory, const char *absolute_path, workspace *out);
bool workspace_is_intact(const workspace *folder);
void workspace_close(workspace *folder);
