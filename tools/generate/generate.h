/* The files that are made from the program's tables, and what their writers share. */
#pragma once

#include "cli/help.h"

#define GENERATED_NOTE "Written by `make generate` from the tables in src/. Edit those, not this file."

void write_rules_page(buffer *out);
void write_keys_page(buffer *out);
void write_commands_page(buffer *out);
void write_manual(buffer *out);
void write_bash_completion(buffer *out);
void write_zsh_completion(buffer *out);
void write_fish_completion(buffer *out);

/* Moves *id on until it is one of the set. False if none is left. */
bool option_seek(option_set set, option_id *id);
/* Without those that every command has. For NULL, those alone. */
option_set own_options(const command *which);
/* Such as "-h, --help" or "--model MODEL". */
const char *option_usage(arena *memory, option_id id);
const char *command_usage(arena *memory, const command *which);
/* Its name, then any alias. */
const char *command_names(arena *memory, const command *which, const char *separator);

extern const char *const EXIT_MEANINGS[EXIT_ASK + 1];
extern const char CONVENTIONS[];

/* What a shell offers for a value or an operand. */
typedef enum { OFFER_NOTHING, OFFER_FILES, OFFER_FOLDERS, OFFER_MODELS, OFFER_WORDS } offer_kind;

typedef struct {
    offer_kind kind;
    const char *words; /* separated by spaces; empty for the other kinds */
} offer;

/* Follows the program's name in a script, to list the models; settings add to them, so it runs on demand. */
#define LIST_MODELS "models --color never 2>/dev/null | cut -d ' ' -f 1"

offer option_offer(arena *memory, const command *which, option_id id);
offer operand_offer(arena *memory, const command *which);

/* With a backslash before each of the `special` characters. */
const char *backslashed(arena *memory, const char *text, const char *special);
/* One word for a shell, in double quotes. `special` is what must be escaped inside them. */
const char *shell_word(arena *memory, const char *text, const char *special);
