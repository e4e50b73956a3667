/* Applies fixes to a text in rounds, and works out the fixes that `lint --fix` makes. */
#pragma once

#include "config/config.h"
#include "fix/diff.h"

/* A text after some rounds. Before the first, only `text` is set. */
typedef struct {
    str text;          /* ends in a NUL */
    uint32_t *origins; /* for each byte, its offset in the first text, or FIX_INSERTED */
    size_t fix_count;
} fixed_text;

/* The edits to one file that a round has taken. Zero has none. */
typedef struct {
    edit_list edits;
    bool *reached; /* for each byte */
} round_edits;

/* Whether the edit must wait for the next round. */
bool round_conflicts(const round_edits *taken, const edit *change);
void round_take(arena *memory, round_edits *taken, const edit *change);
/* Every byte outside an edit is copied. */
fixed_text round_apply(arena *memory, round_edits *taken, const fixed_text *before);

/* Gives each finding in the config's own file its edits, if there is a safe fix for it. */
void fixes_plan(monocfg *config);
/* Applies one round of them. `config` was loaded from `before`'s text. The result lives in `memory`. */
fixed_text fixes_apply(arena *memory, const monocfg *config, const fixed_text *before);
