/* Every command. Each describes itself in its own file. */
#pragma once

#include "base/str.h"
#include "cli/options.h"

typedef enum { EXIT_DONE, EXIT_FAILED, EXIT_TROUBLE, EXIT_ASK } exit_status;

typedef struct invocation invocation;

typedef struct {
    const char *name, *alias;
    const char *operands; /* as the usage line shows them */
    const char *summary;
    const char *const *examples; /* each without the leading "monocfg "; ends in NULL */
    option_set options;          /* besides those of command_options */
    unsigned formats;            /* AS() bits; the lowest is the default */
    size_t fewest_operands, most_operands;
    exit_status (*run)(invocation *call);
} command;

extern const command INIT_COMMAND, DOCTOR_COMMAND, JOBS_COMMAND, LINT_COMMAND, DIFF_COMMAND, TEST_COMMAND,
    MIGRATE_COMMAND, RESOLVE_COMMAND, PERMIT_COMMAND, LAUNCH_COMMAND, DRIFT_COMMAND, HOOK_COMMAND,
    MODELS_COMMAND, KEYS_COMMAND, RULES_COMMAND, SCHEMA_COMMAND;

/* Ends in NULL. */
extern const command *const COMMANDS[];

/* Its own, and those that every command has. `which` may be NULL. */
option_set command_options(const command *which);
/* The values that the option takes with that command, or NULL. `formats` is room for the answer. */
const char *const *command_choices(const command *which, option_id id, const char *formats[OUTPUT_COUNT + 1]);
