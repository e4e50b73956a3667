/* A git repository's files at some revision, copied as they are needed into a temporary folder. The work tree
 * and the index are only read, and no filter, hook or attribute of the repository takes part. */
#pragma once

#include "base/map.h"
#include "cli/child.h"

typedef struct {
    const char *path; /* from the top of the repository */
    str object;       /* its id */
    enum { ENTRY_FILE, ENTRY_LINK, ENTRY_SUBMODULE } type;
    bool is_wanted;
} git_entry;

typedef LIST(git_entry) git_entries;

/* Set `memory`. After a failure, `error` tells why, and every later call does nothing. */
typedef struct {
    arena *memory;
    const char *error;
    const char *top;     /* of the work tree; absolute, without links */
    const char *copy;    /* the folder that stands for `top`, or NULL; the same */
    git_entries entries; /* those of the revision, sorted by path */
    LIST(git_entry *) waiting;
} revision;

/* Runs git in `folder`, and returns what it printed; absent if it failed, with the reason in *error. */
str git_output(arena *memory, const char *folder, const char *const *arguments, str input,
               const char **error);
/* The entries of `git ls-tree -z` or `git ls-files -s -z`, sorted by path. */
git_entries git_entries_parse(arena *memory, str listing);
/* The entry with this path, or NULL. */
git_entry *git_entries_find(const git_entries *entries, const char *path);

/* Lists the revision of the repository that holds `folder`, and makes a copy that has only its links. */
void revision_open(revision *base, const char *folder, const char *name);
/* Asks for the file at this path from the top, or for all that is below it. */
void revision_want(revision *base, const char *path);
/* Copies what was asked for. False if that was nothing new. */
bool revision_fetch(revision *base);
/* Removes the copy. */
void revision_close(revision *base);
