/* Questions about the machine that an agent runs on. Files are looked at, and nothing is run. */
#pragma once

#include "config/config.h"

/* The text of a variable of the process or of .env, which may be a secret; absent if it is unset or blank. */
str variable_text(const monocfg *config, str name);
/* The same for the variable that `naming` names, such as an apiKeyEnv. It notes one that is only exported. */
str named_variable_text(monocfg *config, const value *naming);
/* Notes that the variable is unset, where the agent starts without it. `naming` may be NULL. */
void check_optional_key(monocfg *config, const value *naming);
/* Notes that a background service would not get the variable, if the shell sets it and .env does not. */
void note_if_only_exported(monocfg *config, str name, const char *path);

/* Both take `name` from the config's folder. */
bool agent_file_exists(monocfg *config, str name);
/* 0 if this user can write into the folder, or can create it; else an errno value. */
int folder_write_error(monocfg *config, str name);

/* Whether srt, the program behind the sandbox, is certainly not there. */
bool srt_is_absent(monocfg *config);
#define INSTALL_SRT "Install it with `npm install -g @anthropic-ai/sandbox-runtime`."

typedef enum {
    PACKAGE_FOUND,
    PACKAGE_ABSENT,
    PACKAGE_UNKNOWN, /* mono-agent is installed in a way that does not show where it looks */
} package_state;

/* Looks for an npm package as Node would: from mono-agent's own folder, and from the agent's if `near_agent`.
 * *version gets that of its package.json, which may be absent. */
package_state package_find(monocfg *config, str name, bool near_agent, str *version);
