/* Carries a config's tool lists, sandbox, identity and MCP servers into a CLI's arguments, and keeps account
 * of what cannot be carried. */
#pragma once

#include "launch/draft.h"

/* Both add to draft->ours. They run once the model, effort and mode are chosen. */
void carry_to_claude(launch_draft *draft);
void carry_to_codex(launch_draft *draft);

typedef enum {
    LOSS_LISTED,      /* a convenience, or a protection that the user did not ask for */
    LOSS_RESTRICTION, /* it stops the launch, unless that is lossy */
} loss_kind;

/* A protection is a restriction only if the user wrote it. */
static inline loss_kind restriction_if(bool written) {
    return written ? LOSS_RESTRICTION : LOSS_LISTED;
}

/* `why` is one or more whole sentences. */
void not_carried(launch_draft *draft, loss_kind kind, const char *key_path, const char *why, ...)
    PRINTF_LIKE(4);
/* Lists the key if the config sets it. */
void list_if_set(launch_draft *draft, const char *key_path, const char *why);
/* For a CLI that takes no tool list, no limit on turns and no fallback. */
void lose_tools_and_limits(launch_draft *draft, const char *why);
/* For a launch with no sandbox at all. */
void lose_sandbox(launch_draft *draft, const char *why);

/* Whether the config asks for a sandbox around commands: it has a `sandbox` block that is not off. */
bool wants_sandbox(const monocfg *config);
/* Whether the config gives this key a value that is not empty. */
bool config_sets(const monocfg *config, const char *key_path);
/* The absolute path of the file that a key names; NULL if there is none, or path_may_be_secret. */
const char *configured_file(const launch_draft *draft, const char *key_path);
/* The same, but a path that is held back is listed as not carried. */
const char *file_to_pass(launch_draft *draft, const char *key_path);
/* Whether an absolute path from the config names no file, and looks like a secret that was pasted there. */
bool path_may_be_secret(const launch_draft *draft, const char *path);
/* Whether the path is one of the roots, or below one. */
bool in_roots(const string_list *roots, const char *path);
bool in_workspace(const path_scope *scope, const char *path);

/* The object of servers in the config's MCP file; NULL if there is no such file or it cannot be read. */
const node *read_mcp_servers(const launch_draft *draft);
/* Whether any part of the value may be a secret, which must never enter the arguments. */
bool may_hold_secret(const node *item);
