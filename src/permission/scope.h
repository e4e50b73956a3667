/* Which files a tool may touch. */
#pragma once

#include "permission/path_pattern.h"
#include "permission/workspace.h"

/* Ends in NULL. */
extern const char *const DEFAULT_DENY_WRITE[];

typedef struct {
    workspace workspace;
    bool confined; /* false with sandbox.mode off: then only the agent's own files are kept from it */
    string_list readable, writable; /* real paths, as they were at load */
    LIST(path_pattern) deny_write;
    const char *const *own_names; /* no file of these names may be written; ends in NULL */
    string_list own_files;        /* absolute; nor may whatever these lead to */
} path_scope;

/* These take what the config says, once the workspace is open. */
void scope_add_root(arena *memory, const path_scope *scope, string_list *roots, str root);
void scope_add_pattern(arena *memory, path_scope *scope, str pattern);

/* False, with the reason, if the path is out of scope. If the file may hold secrets, *sensitivity says why.
 */
bool scope_admits(const path_scope *scope, str path, bool writes, const char **sensitivity, char *reason);
