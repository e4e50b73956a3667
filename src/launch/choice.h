/* The rules that a launch and a fill share: which values may be passed, and how they are written. */
#pragma once

#include "launch/parts.h"

typedef struct {
    arena *memory;
    const vendor *cli;
    const monocfg_launch_request *request;
    string_list notes;
    const char *error;
} chooser;

void choice_note(chooser *choice, const char *format, ...) PRINTF_LIKE(2);
/* Notes why a value from `origin`, such as "remembered", is not used. Returns NULL. */
const char *choice_drop(chooser *choice, const char *origin, axis which, const char *value, const char *why);
/* Sets the error for an option that lacks its value. */
void choice_refuse_empty(chooser *choice, const argument_part *option);
/* False, with an error, if a flag of ours has no value. */
bool choice_check_values(chooser *choice, const part_list *parts);

/* Each returns the value, or NULL with a note if it cannot be used. NULL gives NULL. */
const char *choice_model(chooser *choice, const char *origin, const char *model);
const char *choice_effort(chooser *choice, const char *origin, const char *effort);
/* The same for a model that a user picked, which Claude must `recognise`. */
const char *choice_picked_model(chooser *choice, const char *origin, bool (*recognise)(const char *model));
const char *choice_default_model(chooser *choice);
const char *choice_default_effort(chooser *choice);

/* What to pass for a chosen effort: the nearest level, or NULL if there is none or the model takes none. */
const char *choice_fit_effort(chooser *choice, const char *model, const char *effort);
/* Notes if the environment would beat the effort, which may be NULL. */
void choice_check_environment(chooser *choice, const char *effort);
/* The flags for whatever is present, in our order. 0 turns is no cap. */
part_list choice_flags(chooser *choice, monocfg_runtime passed, uint32_t turns);
