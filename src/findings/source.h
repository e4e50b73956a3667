/* A file's text: where an offset stands in it, and which of its bytes may be shown. */
#pragma once

#include "base/map.h"

#include <stdint.h>

enum { FILE_SIZE_LIMIT = 4 * 1024 * 1024 };
#define FILE_TOO_LARGE "The file is larger than 4 MiB, so it was not read."

/* Stands in for each hidden byte. UTF-8 never holds it. */
#define SOURCE_HIDDEN '\xFF'

typedef struct {
    uint32_t start, end;
} span;

typedef struct {
    uint32_t line, column; /* from 1; columns count code points */
} position;

typedef struct {
    const char *name;
    str text;              /* ends in a NUL that its length leaves out */
    uint32_t start;        /* past any byte order mark */
    bool showable;         /* set once its secrets are known and hidden */
    char *masked;          /* NULL while nothing is hidden */
    map long_hidden;       /* a set of spans, since YAML merges ask for the same one many times */
    position *checkpoints; /* in a long text, so that locating does not start from the top */
} source;

source *source_new(arena *memory, const char *name, str text);
position source_locate(const source *file, uint32_t offset);
/* Line ends stay, so that line numbers hold. */
void source_hide(arena *memory, source *file, span secret);
/* Undoes that for a part, for good. */
void source_reveal(source *file, span part);

/* The text with each hidden byte replaced by SOURCE_HIDDEN. */
static inline str source_shown(const source *file) {
    return (str){file->masked ? file->masked : file->text.data, file->text.length};
}

static inline str source_slice(const source *file, span part) {
    return str_slice(file->text, part.start, part.end);
}

static inline bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}
