/* All that differs between the command lines of Claude Code and Codex. Every list ends in NULL, or in a row
 * of zeros. */
#pragma once

#include "base/str.h"

/* What we choose for a launch. Those before SETTING_TURNS make up its record. */
typedef enum { SETTING_MODEL, SETTING_EFFORT, SETTING_MODE, SETTING_TURNS, SETTING_NONE } launch_setting;

enum { RECORD_SETTINGS = SETTING_TURNS };

/* An option that gives one of those settings. */
typedef struct {
    const char *name, *alias;
    launch_setting setting;
    unsigned rank;       /* the highest wins wherever it stands; among equals, the last */
    const char *key;     /* if set, the option counts only where its value is `key=value` */
    const char *meaning; /* if set, the option takes no value and stands for this one */
    bool removed;        /* the CLI no longer accepts it */
    bool exclusive;      /* the CLI refuses it beside another option for the mode */
} setting_flag;

/* One of our modes, as a CLI takes it. The first row that matches counts, in either direction. */
typedef struct {
    const char *mode;
    const char *value; /* of the vendor's mode_flag; or NULL */
    const char *flag;  /* what we write in place of that; with neither, the mode needs no argument */
    const char *also;  /* the mode of other arguments that a record of this mode agrees with; or NULL */
} mode_spelling;

typedef enum { VENDOR_CLAUDE, VENDOR_CODEX } vendor_id;

typedef struct {
    vendor_id id;
    const char *program, *alias; /* the names that a user may give as the provider */
    const char *title;           /* its name in messages */
    const char *default_model;
    const char *const *route_providers; /* the providers in a config whose models it runs */

    /* How it reads its arguments. An option in none of these lists takes no value. */
    const setting_flag *setting_flags;
    const char *const *valued, *const *optional, *const *variadic;
    const char *switch_letters;           /* may lead a cluster, as p does in -pn NAME */
    bool joins_letters;                   /* -mX is -m X */
    bool has_stdin_marker;                /* a last operand of `-` stands for standard input */
    const char *const *other_subcommands; /* those that start no session */
    const char *const *subcommands;       /* those that start one, and accept fewer options after them */
    const char *const *leading;           /* options that are refused after one of those */
    const char *closed_subcommand;        /* as the first operand, it takes none of our flags after it */

    /* How we write our settings. NULL where it has no such thing. */
    const char *effort_flag, *effort_prefix, *mode_flag;
    const mode_spelling *modes;
    const char *control_flag;    /* with it the host approves each call, so bypass is the host's job */
    const char *effort_variable; /* beats the flag */
} vendor;

/* Each vendor's program; NULL past the last. */
const char *vendor_name_at(size_t index);
/* NULL for any other provider. */
const vendor *vendor_find(const char *provider);
/* The provider that a near miss stands for, or NULL. */
const char *vendor_suggest(const char *provider);
/* The row for one of our modes, or NULL if the CLI lacks it. */
const mode_spelling *vendor_spelling(const vendor *cli, const char *mode);
/* Our name for a value of the CLI's mode_flag, or NULL if the CLI would refuse it. */
const char *vendor_read_mode(const vendor *cli, const char *written);

/* The value of a variable in a CLI's environment, which may be NULL; NULL if it is not set. */
const char *environment_value(const char *const *environment, const char *name);

/* NULL equals nothing, not even NULL. */
static inline bool text_is(const char *text, const char *other) {
    return text && other && strcmp(text, other) == 0;
}
