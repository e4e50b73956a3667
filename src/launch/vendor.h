/* All that differs between the CLIs that we launch. Every list ends in NULL, or in a row of zeros. */
#pragma once

#include "base/str.h"

/* The settings that we own. Those before AXIS_TURNS make up a record. */
typedef enum { AXIS_MODEL, AXIS_EFFORT, AXIS_MODE, AXIS_TURNS, AXIS_NONE } axis;

enum { RECORD_AXES = AXIS_TURNS };

typedef struct {
    const char *name, *alias;
    axis axis;
    unsigned rank;       /* the highest wins wherever it stands; among equals, the last */
    const char *key;     /* if set, the flag is ours only where its value is `key=value` */
    const char *meaning; /* if set, the flag takes no value and stands for this one */
} owned_flag;

/* The first row that matches counts, in either direction. */
typedef struct {
    const char *mode;
    const char *written; /* NULL if the mode needs no flag */
} mode_spelling;

typedef struct {
    const char *program, *alias, *title;
    const char *default_model;
    const char *const *route_providers;
    bool runs_claude; /* only Claude's models, and it answers control requests; else never those models */

    /* How it reads its arguments. An option in none of these lists takes no value. */
    const owned_flag *owned;
    const char *const *valued, *const *optional, *const *variadic;
    const char *switch_letters; /* may lead a cluster, as p does in -pn NAME */
    bool joins_letters;         /* -mX is -m X */
    bool has_stdin_marker;
    const char *const *subcommands;
    const char *const *leading;    /* options that are refused after one of those subcommands */
    const char *closed_subcommand; /* as the first operand, it takes none of our flags after it */

    /* How we write ours. NULL where it has no such thing. */
    const char *effort_flag, *effort_prefix, *mode_flag, *bypass_flag, *turns_flag;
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
/* The row for one of our modes, or NULL. */
const mode_spelling *vendor_spelling(const vendor *cli, const char *mode);
/* Our name for a mode as the CLI writes it; one that we do not know is returned as it is. */
const char *vendor_read_mode(const vendor *cli, const char *written);

/* NULL equals nothing, not even NULL. */
static inline bool text_is(const char *text, const char *other) {
    return text && other && strcmp(text, other) == 0;
}
