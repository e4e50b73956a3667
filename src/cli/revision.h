/* A git repository's files at some revision, copied as they are needed into a temporary folder. The work tree
 * and the index are only read, and the copy has each file as git stores it, without any filter. */
#pragma once

#include "base/map.h"
#include "cli/child.h"

typedef struct {
    const char *path; /* from the top of the repository */
    str object;       /* its id */
    enum { ENTRY_FILE, ENTRY_LINK, ENTRY_SUBMODULE } type;
    bool is_unwatched; /* git was told not to look at it in the work tree, or it has a conflict */
    bool is_wanted;    /* it is in the copy, or waits for the next fetch */
    bool is_followed;  /* of a link: so is its target */
} git_entry;

typedef LIST(git_entry) git_entries;

/* Arguments for `git ls-files`: what is no part of a change unless git tracks it. */
#define UNTRACKED_SKIPS "-x", "node_modules/", "-x", ".mono-agent/", "-x", ".env", "-x", "!.env/"

/* Set `memory`. After a failure, `error` tells why, and every later call does nothing. */
typedef struct {
    arena *memory;
    const char *error;
    const char *top;     /* of the work tree; absolute, without links */
    const char *copy;    /* the folder that stands for `top`, or NULL; the same */
    git_entries entries; /* those of the revision, sorted by path */
    git_entries tracked; /* those of the index, the same */
    LIST(git_entry *) waiting;
    /* Sets of absolute paths in the work tree: what may differ from the revision, and the folders above that.
     */
    map changed, above_changed;
    bool all_changed; /* something has changed that can bear on any agent */
} revision;

/* Runs git in `folder`, and returns what it printed; absent if it failed, with the reason in *error. */
str git_output(arena *memory, const char *folder, const char *const *arguments, str input,
               const char **error);
/* The entry with this path, or NULL. */
git_entry *git_entries_find(const git_entries *entries, const char *path);

/* Lists the revision of the repository that holds `folder`, finds what has changed since, and makes a copy
 * that has only its links. */
void revision_open(revision *base, const char *folder, const char *name);
/* False if the file at this absolute path of the work tree, or all below it, is surely as in the revision. */
bool revision_may_differ(const revision *base, const char *path);
/* Asks for the file at this absolute path of the copy, or for all that is below it. Links are followed. */
void revision_want(revision *base, const char *path);
/* Asks for each file of this name in a folder, given from the top, and in the folders above it. */
void revision_want_above(revision *base, const char *folder, const char *name);
/* Copies what was asked for. False if that was nothing new. */
bool revision_fetch(revision *base);
/* Removes the copy. */
void revision_close(revision *base);
