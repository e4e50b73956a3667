/* Reading whole files. Each call returns 0 or an errno value. */
#pragma once

#include "base/arena.h"
#include "findings/source.h"

typedef enum {
    FILE_NAMED, /* by the user, who may mean a pipe */
    FILE_FOUND, /* by us: anything but a regular file counts as absent, and is never waited on */
} file_choice;

/* Stops soon after `limit` bytes, so a longer text means that the file is too large. It ends in a NUL. */
int file_read_descriptor(arena *memory, int descriptor, size_t limit, str *text);
/* The same, with FILE_SIZE_LIMIT. */
int file_read(arena *memory, const char *path, file_choice choice, str *text);
/* The same, and tells whether `path` is itself a symbolic link. */
int file_read_noting_link(arena *memory, const char *path, file_choice choice, str *text, bool *is_link);
/* "cannot read PATH: why", with any credentials in the path masked. */
const char *file_read_failure(arena *memory, const char *path, int error);
