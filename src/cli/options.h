/* Every option and output format. Help, completions and the man page come from these tables. */
#pragma once

#include <stdint.h>

typedef enum {
    OPTION_MODEL,
    OPTION_EFFORT,
    OPTION_FALLBACK,
    OPTION_NO_KEYWORDS,
    OPTION_BATCH,
    OPTION_JOB,
    OPTION_NOW,
    OPTION_STRICT,
    OPTION_FIX,
    OPTION_DIFF,
    OPTION_ENV,
    OPTION_BASELINE,
    OPTION_UPDATE_BASELINE,
    OPTION_NO_IGNORE,
    OPTION_BASE,
    OPTION_FAIL_ON,
    OPTION_TO,
    OPTION_WRITE,
    OPTION_ACCEPT,
    OPTION_PATH,
    OPTION_RISK,
    OPTION_ALWAYS_ALLOW,
    OPTION_MODE,
    OPTION_NAMES,
    OPTION_SKIPS_SECRETS,
    OPTION_FLAGS,
    OPTION_REMEMBERED,
    OPTION_FILL,
    OPTION_LOSSY,
    OPTION_HOOK,
    OPTION_REQUESTED,
    OPTION_ANSWER,
    OPTION_PROBE,
    OPTION_ID,
    OPTION_RESTART_PENDING,
    OPTION_STOPPED,
    OPTION_CONFIG,
    OPTION_CONSUMER,
    OPTION_STDIN_FILENAME,
    OPTION_ENV_FILE,
    OPTION_NO_ENV,
    OPTION_SETTINGS,
    OPTION_RELEASE,
    OPTION_IGNORE,
    OPTION_FORMAT,
    OPTION_JSON,
    OPTION_COLOR,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} option_id;

typedef uint64_t option_set;

#define WITH(name) ((option_set)1 << OPTION_##name)
#define WITH_LOADING                                                                                         \
    (WITH(CONFIG) | WITH(STDIN_FILENAME) | WITH(ENV_FILE) | WITH(NO_ENV) | WITH(SETTINGS) | WITH(RELEASE) |  \
     WITH(IGNORE))

typedef struct {
    const char *name;       /* without its dashes */
    const char *value_name; /* NULL if it takes no value */
    const char *help;
    const char *const *choices; /* ends in NULL; --format's depend on the command */
    char letter;
} option;

extern const option OPTIONS[OPTION_COUNT];

typedef enum {
    OUTPUT_TEXT,
    OUTPUT_JSON,
    OUTPUT_EVENT,
    OUTPUT_GITHUB,
    OUTPUT_SARIF,
    OUTPUT_GITLAB,
    OUTPUT_JUNIT,
    OUTPUT_MARKDOWN,
    OUTPUT_COUNT
} output_format;

#define AS(name) (1U << OUTPUT_##name)

extern const char *const OUTPUT_NAMES[OUTPUT_COUNT + 1];

typedef enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } color_choice;
