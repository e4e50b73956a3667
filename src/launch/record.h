/* The agent:runtime record, and what the names of models, efforts and modes in it mean to each CLI. */
#pragma once

#include "base/json_writer.h"
#include "document/document.h"
#include "launch/vendor.h"
#include "monocfg.h"

/* The record's members, by launch_setting, ending in NULL. */
extern const char *const SETTING_NAMES[RECORD_SETTINGS + 1];

/* `which` is below RECORD_SETTINGS. */
const char *record_get(const monocfg_runtime *record, launch_setting which);
monocfg_runtime record_copy(arena *memory, monocfg_runtime record);
/* Writes the members that are present. */
void record_write(json_writer *json, const char *name, const monocfg_runtime *record);
/* `object` may be NULL. A member that is unknown or not text is dropped, with a note that names `origin`. */
monocfg_runtime record_read(arena *memory, const node *object, const char *origin, string_list *notes);

/* The id in `anthropic:ID` or `openai-codex:ID`, if the provider is this CLI's; else the name as it is. */
const char *model_without_provider(const vendor *cli, const char *model);
/* `claude-*`, `anthropic:*`, or an alias that only Claude knows. */
bool model_is_claude(const char *model);
/* The same, or any other name under which Claude Code runs one of them, such as `best` or a Bedrock id. */
bool model_leads_to_claude(const char *model);
bool model_is_haiku_alias(const char *model);
/* Claude's Haiku takes none before version 5. True for NULL. */
bool model_takes_effort(const vendor *cli, const char *model);
/* Whether Claude, given `passed`, is right to report `reported`, which may be NULL. */
bool model_resolves_to(const char *passed, const char *reported);

/* The level to pass for an effort in any case: itself if the model has it, else the nearest below it, else
 * the lowest. NULL if the word is no effort. `model` may be NULL. */
const char *effort_for_model(const vendor *cli, const char *model, const char *effort);
/* Whether two spellings name one level. NULL agrees with nothing. */
bool efforts_agree(const char *effort, const char *other);

/* One of our modes, under its own name; NULL for any other word. */
const char *mode_known(const char *mode);
/* Whether the mode lifts the CLI's own limits on what an agent can reach. */
bool mode_is_unconfined(const char *mode);
/* The mode to pass for a wanted one. `controlled` is whether the host approves each call. */
const char *mode_to_pass(const char *mode, bool controlled);
