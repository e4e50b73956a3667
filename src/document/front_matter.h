/* Reads a Markdown file that opens with `key: value` lines between two `---` lines, as mono-agent reads its
 * job files. This is not YAML: there are no escapes, trailing comments, lists or values of several lines. */
#pragma once

#include "findings/source.h"

typedef struct {
    str name;
    str value; /* without its quotes; ends in a NUL; empty if the key is unset */
    span name_span;
    span value_span; /* as written, with any quotes */
    span line;       /* the whole line, with its line end */
} front_matter_entry;

/* Whether the file has front matter, or why mono-agent sees none. */
typedef enum {
    FRONT_MATTER_PRESENT,
    FRONT_MATTER_ABSENT,
    FRONT_MATTER_AFTER_BOM,      /* a byte order mark stands before the opening line */
    FRONT_MATTER_AFTER_BLANK,    /* white space does */
    FRONT_MATTER_TRAILING_SPACE, /* white space follows the opening `---` */
    FRONT_MATTER_UNCLOSED,
} front_matter_state;

typedef struct {
    front_matter_state state;
    LIST(front_matter_entry) entries; /* in order; of two with one name, the later counts */
    LIST(span) skipped;               /* lines that are neither blank, a comment nor an entry */
    span closing;                     /* the closing `---`; a new entry can be inserted at its start */
    span body;                        /* trimmed; the whole text if there is no front matter */
} front_matter;

front_matter front_matter_parse(arena *memory, const source *file);
/* The last entry of that name, or NULL. */
const front_matter_entry *front_matter_find(const front_matter *matter, const char *name);
