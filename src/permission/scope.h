/* Which files a tool may touch, and which of them a person should be asked about. */
#pragma once

#include "permission/path_pattern.h"
#include "permission/protected.h"
#include "permission/tools.h"
#include "permission/workspace.h"

/* Ends in NULL. */
extern const char *const DEFAULT_DENY_WRITE[];

typedef struct {
    workspace workspace;
    bool confined;                  /* false with sandbox.mode off: then no roots or patterns apply */
    string_list readable, writable; /* real paths, as they were at load */
    LIST(path_pattern) deny_write;
    const char *const *own_names; /* no file of these names may be written; ends in NULL */
    guarded_files files;          /* those that the config names, or would take up */
    const char *const *excludes;  /* patterns for the names that a search should leave out; ends in NULL */
    const char *home;             /* absolute, or NULL */
} path_scope;

/* These take what the config says, once the workspace is open, and in this order. */
void scope_add_root(arena *memory, const path_scope *scope, string_list *roots, str root);
void scope_add_pattern(arena *memory, path_scope *scope, str pattern);
void scope_list_excludes(arena *memory, path_scope *scope);

/* The widest of the roots that holds the path, or NULL. */
const char *root_holding(const string_list *roots, str path);

/* Why a call that is in scope needs a person's approval. */
typedef struct {
    char why[200];    /* empty if it needs none */
    bool always_asks; /* even if the tool is always allowed */
} sensitivity;

/* False, with the reason, if a tool of this kind may not touch the path. */
bool scope_admits(const path_scope *scope, str path, tool_kind kind, sensitivity *sensitive, char *reason);
