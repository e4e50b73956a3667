/* Arguments, grouped as the CLI itself would read them. */
#pragma once

#include "base/arena.h"
#include "launch/vendor.h"
#include "monocfg.h"

typedef enum {
    PART_OPTION,  /* with its values */
    PART_OPERAND, /* a prompt, an id or a subcommand */
    PART_MARKER,  /* a last operand of `-`, which stands for standard input */
    PART_STARVED, /* an option that ends the list without its value, and would take whatever followed */
    PART_REST,    /* `--` and all after it */
} part_kind;

typedef struct {
    const char *const *words;
    size_t count;
    part_kind kind;
    bool hungry;            /* it would take an operand that followed it */
    str name;               /* of an option */
    const char *value;      /* its first, or NULL; of a flag of ours, the setting in our terms */
    const owned_flag *flag; /* NULL unless it is ours */
} argument_part;

typedef LIST(argument_part) part_list;

static inline axis part_axis(const argument_part *item) {
    return item->flag ? item->flag->axis : AXIS_NONE;
}

static inline bool part_is_operand(const argument_part *item) {
    return item->kind == PART_OPERAND || item->kind == PART_MARKER;
}

static inline const argument_part *parts_end(const part_list *parts) {
    return parts->count ? parts->items + parts->count : parts->items;
}

/* `words` ends in NULL, or is NULL. The parts point into it. */
part_list parts_read(arena *memory, const vendor *cli, const char *const *words);
/* Their words again, then a NULL that the count leaves out. */
string_list parts_words(arena *memory, const part_list *parts);
/* The words between runs of white space, then a NULL that the count leaves out. */
string_list words_split(arena *memory, const char *text);

/* The value that the CLI would use, or NULL. */
const char *parts_setting(const part_list *parts, axis which);
monocfg_runtime parts_runtime(const part_list *parts);
/* The last option of that name, or NULL; `name` may be NULL. */
const argument_part *parts_option(const part_list *parts, const char *name);
