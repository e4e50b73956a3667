#include "cli/commands.h"

const command *const COMMANDS[] = {
    &INIT_COMMAND,    &DOCTOR_COMMAND,  &JOBS_COMMAND,   &LINT_COMMAND,   &DIFF_COMMAND,  &TEST_COMMAND,
    &MIGRATE_COMMAND, &RESOLVE_COMMAND, &PERMIT_COMMAND, &LAUNCH_COMMAND, &DRIFT_COMMAND, &HOOK_COMMAND,
    &MODELS_COMMAND,  &KEYS_COMMAND,    &RULES_COMMAND,  &SCHEMA_COMMAND, NULL,
};

option_set command_options(const command *which) {
    const option_set common = WITH(COLOR) | WITH(HELP) | WITH(VERSION);
    return which ? common | which->options | (which->formats & AS(JSON) ? WITH(FORMAT) | WITH(JSON) : 0)
                 : common;
}

const char *const *command_choices(const command *which, option_id id,
                                   const char *formats[OUTPUT_COUNT + 1]) {
    if (id != OPTION_FORMAT)
        return OPTIONS[id].choices;
    size_t count = 0;
    for (output_format format = 0; format < OUTPUT_COUNT; format++)
        if (which->formats >> format & 1)
            formats[count++] = OUTPUT_NAMES[format];
    formats[count] = NULL;
    return formats;
}
