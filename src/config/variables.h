/* Gathers the variables that concern us, from the process and from .env. */
#pragma once

#include "base/map.h"
#include "config/value.h"

#define VARIABLE_PREFIX "MONO_AGENT_"

typedef struct {
    str text;   /* trimmed; ends in a NUL */
    layer from; /* its key is set once a key takes it */
} variable;

/* Zero is an empty set. The first of a name wins, so add the process's before those of .env. */
typedef struct {
    LIST(variable *) list; /* those that may set a key, and are not blank */
    map names;             /* of every variable, also those that are blank or set no key */
    map dotenv_names;      /* of those in .env, also where the process has the name too */
    const char *home;
} variables;

/* Any variable of the process or of .env, or NULL. Its text may be blank, and may be a secret. */
static inline const variable *variables_find(const variables *set, str name) {
    return map_get(&set->names, name);
}

/* The same, from .env alone. */
static inline const variable *variables_find_in_dotenv(const variables *set, str name) {
    return map_get(&set->dotenv_names, name);
}

/* `environment` may be NULL. */
void variables_add_process(arena *memory, variables *set, const char *const *environment);
/* False, with a finding, if the text cannot be read at all. */
bool variables_add_dotenv(findings *found, variables *set, const char *name, str text);
