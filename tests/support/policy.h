/* A small agent to ask for permission. In every text here, <root> stands for the scratch folder. */
#pragma once

#include "monocfg.h"
#include "support/support.h"

const char *with_root(const char *text);
/* Each entry is `folder/`, `file` or `link -> target`. `entries` ends in NULL. */
void lay_out(const char *const *entries);
/* A config in the scratch folder, whose workspace is `ws`; that is made unless it is there. `sections` is
 * NULL or more members for the config, as JSON with ' for ". */
void write_policy(const char *mode, const char *sections);
/* Loads that config, which must have no errors. */
monocfg *load_policy(const monocfg_options *options);
/* `reason_part` may be NULL. */
void assert_decision(const monocfg *config, monocfg_call call, monocfg_decision wanted,
                     const char *reason_part);
/* Variables with which git can commit, and sees neither this machine's settings nor a repository above. */
const char *const *git_environment(void);
