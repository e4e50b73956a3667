/* Chooses the release of an agent for which nobody stated one, and tells the user what was assumed. */
#pragma once

#include "config/checker.h"
#include "config/config.h"

/* What the agent's files say of its release. */
typedef struct {
    newer_setting reason; /* a setting that the default release lacks; without one, the files say nothing */
    release_id release;
} release_guess;

/* Takes the release from config->installed, if that has a version. */
void release_take_installed(monocfg *config);
/* `config` has been checked as the default release, with its jobs and without variables. */
release_guess release_guess_from_files(monocfg *config, const checker *check);
/* Adds the findings on how the release was chosen, once all else is checked. */
void release_report_choice(monocfg *config, const checker *check, const release_guess *guess);
