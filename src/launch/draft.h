/* A launch while it is being decided, and the steps that decide it. */
#pragma once

#include "base/buffer.h"
#include "config/config.h"
#include "launch/arguments.h"

typedef struct {
    arena *memory;
    const monocfg_launch_request *request;
    const vendor *cli;          /* NULL for a provider that we do not know */
    part_list base;             /* the caller's arguments */
    part_list flags;            /* those of the flag string */
    string_list ours;           /* the words that we add */
    monocfg_runtime record;     /* what the arguments will mean */
    const char *provider_flags; /* the flag string, without what was overruled */
    const char *hook_program;   /* if set, the hook is installed with it */
    const char *own_program;    /* as in launch_context */
    string_list notes;
    LIST(monocfg_not_carried) not_carried;
    buffer lost_restrictions; /* a sentence for each of those that is a restriction */
    const char *error;        /* once it is set, the rest means nothing */
} launch_draft;

void draft_note(launch_draft *draft, const char *format, ...) PRINTF_LIKE(2);
/* Sets the error, unless there is one. */
void draft_fail(launch_draft *draft, const char *format, ...) PRINTF_LIKE(2);
/* Adds an option with one value; nothing if the value is NULL. */
void draft_add(launch_draft *draft, const char *option, const char *text);
/* The last option of that name that the caller gave, in either way; or NULL. */
const argument_part *draft_given(const launch_draft *draft, const char *option);
/* Removes the caller's options of these names, and adds their values to the list. */
void draft_take(launch_draft *draft, const char *const *names, string_list *values);
/* Whether Claude was given -p, so that it answers once and ends. */
bool draft_is_print_mode(const launch_draft *draft);
/* The value of Codex's last -a, or NULL. */
const char *draft_approval_policy(const launch_draft *draft);

/* choose.c: the model, effort and mode of a new launch. The options that they replace are removed. */
void choose_settings(launch_draft *draft);
/* choose.c: only those that stored arguments lack. */
void choose_missing_settings(launch_draft *draft);
/* carry.c: the rest of the request's config. */
void carry_config(launch_draft *draft);
