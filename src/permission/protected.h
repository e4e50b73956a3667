/* The files that an agent must not write or read freely: those known by name, and those that its config
 * names. Every comparison ignores ASCII case, as the usual disk of a Mac does. */
#pragma once

#include "base/arena.h"
#include "permission/real_path.h"
#include "permission/workspace.h"

#include <sys/stat.h>

/* A name whose content some program later obeys, so that writing it needs approval at any depth. */
typedef struct {
    const char *name; /* may be two components */
    bool folder;      /* what lies below it counts too */
} sensitive_name;

/* Ends in a row with no name. */
extern const sensitive_name SENSITIVE_NAMES[];

/* Files of this pattern may hold secrets, except for the templates, whose list ends in NULL. */
#define ENV_FILE_PATTERN ".env*"
extern const char *const ENV_TEMPLATES[];

/* The row that covers `path`, which is relative to the root that holds it; or NULL. */
const sensitive_name *sensitive_name_in(str path);
bool is_env_file_name(str name);
/* An env file that is not a template. */
bool is_secret_file_name(str name);

enum {
    GUARD_NO_WRITE = 1 << 0,  /* it can never be written */
    GUARD_ASK_WRITE = 1 << 1, /* it takes effect later, so writing it, or anything below it, is sensitive */
    GUARD_SECRET = 1 << 2,    /* reading it is sensitive */
    GUARD_IS_CODE = 1 << 3,   /* with GUARD_ASK_WRITE: it is a program or a plugin */
};

typedef struct {
    const char *path; /* absolute, and may be missing or a link; starts with `~/` if HOME is not known */
    const char *key;  /* the setting that names it, or NULL */
    unsigned guards;  /* GUARD_* */
} guarded_file;

typedef LIST(guarded_file) guarded_files;

/* The file that a call would touch. */
typedef struct {
    full_path written; /* by the text alone */
    full_path real;    /* with links followed */
    bool exists;
    struct stat status; /* if it exists */
} call_target;

/* Whether the file's name as written, or its real name, passes the test. */
bool either_name(const call_target *target, bool (*test)(str name));
/* The first file with one of these guards that the target is, leads to, or lies below; or NULL. */
const guarded_file *guarded_files_find(const guarded_files *files, unsigned guards,
                                       const call_target *target);
/* Whether the target is this file, is where it leads, or lies below either. `file` is absolute. */
bool target_is_within(const call_target *target, const char *file);
/* The sensitive name at the top of the workspace that is a link to the target or above it; or NULL. */
const sensitive_name *sensitive_link_to(const call_target *target, const workspace *folder);

enum { SEARCH_ENTRY_LIMIT = 10000 };

/* Why searching the target, a folder, could read a secret; or NULL. */
const char *search_would_read_secrets(const guarded_files *files, const call_target *target);
