/* Looks through an agent's files for the steps that a move to a release takes.
 *
 * It reads the files as they are written, not a loaded config, since old files may not load at all. Every
 * setting is a `site`, whether it stands in the config, in a variable or in a job's front matter. The table
 * in steps.c says which sites each kind of step looks at. */
#pragma once

#include "config/key.h"
#include "document/dotenv.h"
#include "fix/edits.h"

typedef enum {
    GRADE_AUTOMATIC,
    GRADE_CONSENT, /* made only once the user agrees */
    GRADE_BY_HAND,
    GRADE_OPTIONAL, /* listed, and never made */
} step_grade;

typedef struct survey survey;

/* A variable of the env file that sets a key. */
typedef struct {
    const char *name;
    LIST(const dotenv_entry *) lines; /* the last one counts */
    bool has_secret;                  /* on any of them */
    bool swallowed; /* Node takes one for the value of the line before, and would take the next one instead */
} env_variable;

typedef struct site {
    const struct site *up; /* NULL for the config's root, a variable and a Markdown file */
    const node *item;      /* NULL if the setting is unset */
    const key *row;        /* NULL for a key that no release has */
    str path;              /* such as "cron.jobs[].model" or "providers.*" */
    const source *file;
    document_format format;
    const env_variable *variable; /* that it stands in, if any */
    uint32_t front_matter_end;    /* in a Markdown job, where a key can be added; else 0 */
    bool shared;                  /* a YAML alias repeats it, so it must not be edited */
} site;

typedef struct {
    const char *name;
    const char *const *paths; /* of the sites that it looks at; "" is the config's root */
    void (*plan)(survey *look, const site *at);
    const char *reason;
    release_id since;   /* the first release that needs it */
    bool of_models;     /* it also looks at every model reference */
    bool of_duplicates; /* it mends the finding duplicate-key */
    bool harmless;      /* what it changes draws no finding, so `lint --fix` leaves it */
    bool early;         /* other steps depend on its result, so they wait for it */
} step_kind;

typedef struct {
    const step_kind *kind;
    step_grade grade;
    place place;
    const char *action; /* a sentence on what to do */
    edit_list edits;    /* if it is automatic, or needs consent */
} step;

/* A file of the agent that holds a prompt. */
typedef struct {
    const source *file;
    const char *section; /* "cron.jobs[]" or "webhook.endpoints[]" for a job; NULL for plain text */
} prompt_file;

/* A variable that the shell exports, or that another env file sets. */
typedef struct {
    str name, text;
    place place;
} outside_variable;

typedef LIST(step) step_list;
typedef LIST(prompt_file) prompt_file_list;
typedef LIST(outside_variable) outside_variable_list;

struct survey {
    arena *memory;
    release_id target;
    release_id from; /* as far as is known; it only decides which old defaults are worth a mention */
    const document *config;
    const source *dotenv; /* may be NULL */
    prompt_file_list prompt_files;
    outside_variable_list outside;

    step_list steps; /* the result */

    const step_kind *kind;       /* that is being planned */
    map variables;               /* each env_variable, by name */
    LIST(site) variable_sites;   /* in the order of the key tables, so a section comes before its keys */
    const struct masking *marks; /* of the config; NULL until a step removes some of it */
};

/* Ends in a row with no name. */
extern const step_kind STEP_KINDS[];

/* Set the members before `steps` first. */
void steps_find(survey *look);

/* The rest is for the functions in the table. */

/* The setting in force at a path of plain names: its variable's, or else the config's. */
site survey_setting(survey *look, const char *path);
/* The same for the config alone. */
site survey_config_setting(survey *look, const char *path);
/* The setting in force that stands beside `at`. */
site survey_sibling(survey *look, const site *at, const char *name);
/* Its trimmed text, if it is a string; else empty. */
str site_text(const site *at);
/* True for `true`, also where it is spelled as a string. */
bool site_is_true(const site *at);
/* What a message calls it: its variable, or its path. */
const char *site_subject(const survey *look, const site *at);
/* At its key, or at its value. */
place site_name_place(const site *at);
place site_place(const site *at);

/* An editor for the site's file. */
editor site_editor(const survey *look, const site *at);
/* Adds the deletion of the member, or of the variable's lines, to any editor. */
void site_delete(editor *change, const site *at);
/* Adds the setting of a path of the config to any editor. */
void survey_set(const survey *look, editor *change, const char *path, const char *json);

/* Records a step of the kind that is being planned. `change` may be NULL. The grade rises if the edits
 * failed, or remove a secret. */
void survey_add(survey *look, step_grade grade, place where, const editor *change, const char *format, ...)
    PRINTF_LIKE(5);

/* The path of a site that is all of a plain text file, such as the soul. */
#define PROMPT_TEXT "(text)"

/* From variable_steps.c: the early way to declare a local provider, and the steps that move variables. */
#define LOCAL_PROVIDERS_VARIABLE "MONO_AGENT_LOCAL_PROVIDERS_JSON"

typedef struct {
    const char *name, *key;
} local_provider_variable;

/* Ends in a row with no name. */
extern const local_provider_variable LOCAL_PROVIDER_VARIABLES[];

void plan_variable_moves(survey *look, const site *root);
void plan_secret_variables(survey *look, const site *root);
void plan_local_provider(survey *look, const site *root);
