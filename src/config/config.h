/* A loaded config: everything behind the public handle. */
#pragma once

#include "config/model_uses.h"
#include "config/settings.h"
#include "config/variables.h"
#include "document/file.h"
#include "permission/decision.h"
#include "releases/releases.h"

/* A config's possible names in the order of preference, ending in NULL. */
#define CONFIG_NAME "mono-agent.config.json"
#define CONFIG_NAME_LIST CONFIG_NAME, "mono-agent.config.yaml", "mono-agent.config.yml"
extern const char *const CONFIG_NAMES[];

/* How far the checks go. Only a load's own errors stop a turn. */
typedef enum { CHECK_LOAD, CHECK_FOLDER, CHECK_MACHINE } check_depth;

/* A text that a load takes in place of a file's. */
typedef struct {
    const char
        *path; /* spelled as the load spells it: the config's folder joined with the name, and tidied */
    str text;  /* ends in a NUL that its length leaves out; absent if the file is to count as missing */
} file_override;

typedef LIST(file_override) override_list;

/* The mono-agent that this machine would run for the agent. Zero if none was found, or looked for. */
typedef struct {
    const char *version;        /* as its package gives it; NULL if unknown */
    const char *evidence;       /* the file that told the version */
    const char *service_file;   /* of the launchd or systemd service for this config, or NULL */
    const char *other_folder;   /* the service's working directory, if that is not the config's */
    const char *other_env_file; /* the service's --env-file, if that is not the one that was read */
} installation;

struct monocfg {
    arena memory;
    monocfg_status status;
    const char *error;
    bool files_only;
    bool usable; /* turns can be resolved, and calls permitted */
    check_depth depth;
    release_id release;
    release_source release_source;
    bool release_is_newer; /* the installed one is newer than any we know, and is checked as the newest */
    installation installed;
    override_list overrides;
    map overrides_by_path;
    const struct load_request *request; /* a copy, for loading again */
    const monocfg_options *options;     /* those of that request, for the layers below ops */
    string_list filled_files;           /* those that were read and were not blank */

    const char *path; /* NULL if the environment alone serves */
    const char *folder, *env_file, *home;
    const char *directory;           /* the working directory at load; not set with files_only */
    bool is_link;                    /* the config is a symbolic link */
    const string_list *folder_names; /* all that the config's folder holds, or NULL if that is not known */
    const settings *settings;        /* never NULL */

    const document *document;
    variables variables;
    const value *root; /* NULL if a file could not be read or parsed */
    findings found;
    const struct job_list *jobs; /* NULL unless the folder was checked */
    size_t named_bytes;          /* how much of the files that the config names has been read */
    model_uses uses;
    LIST(newer_setting) newer_job_keys; /* front matter keys that only a later release reads */
    map providers_without_credentials;  /* a set, filled when the machine is checked */
    const char *workspace_target;       /* the real path, if the workspace is itself a link */

    routing routing;
    permission_policy permission;
    monocfg_turn turn; /* with the members that no request changes */
};

#define CONFIG_UNUSABLE "the config has errors or was not fully loaded; run `monocfg doctor`"

static inline bool config_is_usable(const monocfg *config) {
    return config && config->usable;
}

static inline monocfg_turn config_resolve(const monocfg *config, const turn_request *request) {
    monocfg_turn turn = config->turn;
    routing_resolve(&config->routing, request, &turn);
    return turn;
}

/* What is in force at a path that a host gives; false if it names nothing. The path of every finding names
 * something: one that is no key, or no longer in force, is unset. */
bool config_lookup(const monocfg *config, str path, value *out);

/* Every file of the agent is read through this: file_read, unless the load has an override for the path. */
int config_read_file(monocfg *config, const char *path, file_choice choice, str *text);
/* The same, once the load is over. */
int config_read_file_into(arena *memory, const monocfg *config, const char *path, file_choice choice,
                          str *text);
/* The list must last as long as the handle. */
void config_set_overrides(monocfg *config, override_list overrides);
/* The override for that path, or NULL. For code that looks at a file without reading it. */
const file_override *config_override(monocfg *config, const char *path);

/* Finds the workspace and reports one that is missing. */
void config_find_workspace(monocfg *config);
/* Works out the turn's fixed part and the permission policy, for a config without errors. */
void config_freeze(monocfg *config);
