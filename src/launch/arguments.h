/* A CLI's arguments, grouped as the CLI itself would read them, and the places where ours can go. */
#pragma once

#include "base/arena.h"
#include "launch/vendor.h"
#include "monocfg.h"

typedef enum {
    PART_OPTION,        /* with its values */
    PART_OPERAND,       /* a prompt, an id or a subcommand */
    PART_MARKER,        /* a last operand of `-`, which stands for standard input */
    PART_MISSING_VALUE, /* an option that ends the list without its value, and would take whatever followed */
    PART_REST,          /* `--` and all after it */
} part_kind;

typedef struct {
    const char *const *words;
    size_t count;
    part_kind kind;
    bool takes_more;          /* it would take an operand that followed it as one more value */
    bool unknown_mode;        /* it gives a mode that the CLI does not have */
    str name;                 /* of an option */
    const char *value;        /* its first, or NULL; with a `flag`, the setting in our terms */
    const setting_flag *flag; /* NULL unless it gives one of our settings */
} argument_part;

typedef LIST(argument_part) part_list;

static inline launch_setting part_setting(const argument_part *item) {
    return item->flag ? item->flag->setting : SETTING_NONE;
}

static inline bool part_is_operand(const argument_part *item) {
    return item->kind == PART_OPERAND || item->kind == PART_MARKER;
}

#define FOR_EACH_PART(item, parts)                                                                           \
    for (const argument_part *item = (parts)->items; (item) && (item) < (parts)->items + (parts)->count;     \
         (item)++)

/* `words` ends in NULL, or is NULL. The parts point into it. */
part_list parts_read(arena *memory, const vendor *cli, const char *const *words);
/* Their words again, then a NULL that the count leaves out. */
string_list parts_words(arena *memory, const part_list *parts);
/* The words of a flag string, then a NULL that the count leaves out. A word that starts with a quote runs to
 * the matching one, and loses both; if there is none, the list's items are NULL. */
string_list words_split(arena *memory, const char *text);
/* A flag string that words_split reads back as these words, which came from it. */
const char *words_join(arena *memory, const char *const *words);

/* The value that the CLI would use, or NULL. */
const char *parts_setting(const part_list *parts, launch_setting which);
monocfg_runtime parts_runtime(const part_list *parts);
/* The last option of that name, or NULL; `name` may be NULL. */
const argument_part *parts_option(const part_list *parts, const char *name);
/* The word that may be a subcommand, or NULL. */
const char *parts_first_operand(const part_list *parts);
/* Removes the options that have one of these names, and adds their values to the list. */
void parts_take_values(arena *memory, part_list *parts, const char *const *names, string_list *values);
void parts_append(arena *memory, part_list *to, const part_list *from);

/* The three calls below keep one rule: an edit never changes how the CLI reads the other arguments. */

/* `base`, then `ours`, then `extra`, then base's marker and `--`, as far as the rule allows. Returns NULL, or
 * an option without its value that no order keeps from taking another argument. */
const argument_part *arrange_launch(arena *memory, const vendor *cli, const part_list *base,
                                    const part_list *ours, const part_list *extra, part_list *out);
/* Adds `ours` as late as the CLI still reads them, and moves nothing else. */
part_list arrange_addition(arena *memory, const vendor *cli, const part_list *given, const part_list *ours);
/* Moves each operand in front of any option that, after a removal, would take it as a value. */
part_list arrange_apart(arena *memory, const part_list *parts);
