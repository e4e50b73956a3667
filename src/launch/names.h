/* What the names of models, efforts and modes mean to a vendor's CLI. */
#pragma once

#include "launch/vendor.h"

/* A record's members, by axis, ending in NULL. */
extern const char *const AXIS_NAMES[RECORD_AXES + 1];

/* `claude-*`, or an alias that only Claude knows. */
bool model_is_claude(const char *model);
/* The same, or any other name under which Claude Code runs one of them, such as a cloud's id. */
bool model_leads_to_claude(const char *model);
/* Haiku takes none before version 5. True for NULL. */
bool model_takes_effort(const char *model);
/* Whether Claude, given `passed`, is right to report `reported`, which may be NULL. */
bool model_resolves_to(const char *passed, const char *reported);

/* The nearest level that the CLIs take; NULL if the word is no effort. */
const char *effort_for_cli(const char *effort);

/* One of our five modes, under its own name; NULL for any other word. */
const char *mode_known(const char *mode);
/* The same, but any other is kept as written. */
const char *mode_normal(const char *mode);
/* The mode to pass for a wanted one. `controlled` is whether the host approves each call. */
const char *mode_to_pass(const char *mode, bool controlled);
