/* Works out how an agent's files must change for a release of mono-agent. Nothing is written here. */
#pragma once

#include "fix/fixes.h"
#include "fix/survey.h"
#include "ops/diff.h"
#include "ops/load.h"

typedef struct {
    const char *name; /* of its kind, such as "permission-mode" */
    step_grade grade;
    bool made; /* in the new texts */
    const char *action, *reason;
    const char *file;     /* NULL if it has no place in a file */
    const char *variable; /* for one that the environment sets */
    position position;
} migration_step;

typedef enum { ROLE_CONFIG, ROLE_JOB, ROLE_DOTENV, ROLE_SETTINGS } file_role;

typedef struct {
    file_role role;
    const source *before, *after; /* the same one, if nothing changes */
    bool is_new;                  /* the file does not exist yet */
    const char *section;          /* of a job, as in prompt_file */
    fixed_text text;              /* that of `after` */
} migration_file;

/* Set the first four members. */
typedef struct {
    arena *memory;
    release_id target;
    bool accepts; /* the steps that need consent are made too */
    bool writes;  /* the caller will write the files, so what is left is placed in the new texts */

    const char *error; /* why there can be no migration; if it is set, only `checked` may be too */
    release_id from;   /* the release that the old behaviour is taken from */
    LIST(migration_step) steps;
    /* In the order in which to write them, so that stopping between two loses no value. */
    LIST(migration_file) files;
    change_list changes; /* in the agent's behaviour */
    monocfg *checked;    /* the new texts as lint sees them on the target; the caller frees it */
} migration;

/* `load` names the agent, its env file and the process's variables. */
void migration_plan(migration *plan, const load_request *load);
/* How many steps of that grade were made, or were not. */
size_t migration_count(const migration *plan, step_grade grade, bool made);
/* Whether the folder, as the caller leaves it, has no step left and passes lint. */
bool migration_is_done(const migration *plan);
/* Into an object that is open. */
void migration_write_members(json_writer *json, const migration *plan);
