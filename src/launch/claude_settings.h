/* The JSON that Claude Code takes with --settings: permission rules, its sandbox, and our hook. */
#pragma once

#include "launch/draft.h"

/* Rules in Claude's syntax: a tool's name, or one such as `Edit(//abs/path/file)`. */
typedef struct {
    string_list deny, ask, allow;
} claude_rules;

/* Whether the tool lists leave Claude a way to run commands. */
bool claude_has_shell(const monocfg *config);
/* Adds the rules for the config's roots, patterns and protected files. */
void claude_rules_add_files(launch_draft *draft, claude_rules *rules);
/* Takes the caller's --settings out of the arguments, and reads it. NULL for none, or after an error. */
const node *claude_settings_take(launch_draft *draft);
/* Our settings, merged with `theirs`, which may be NULL. */
const char *claude_settings_json(launch_draft *draft, const claude_rules *rules, const node *theirs);
