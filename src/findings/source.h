/* A file's text, and where an offset stands in it. */
#pragma once

#include "base/map.h"

#include <stdint.h>

/* A short text can be gone through again for each finding. */
enum { FILE_SIZE_LIMIT = 4 * 1024 * 1024, SHORT_TEXT = 4096 };
#define FILE_TOO_LARGE "The file is larger than 4 MiB, so it was not read."

typedef struct {
    uint32_t start, end;
} span;

typedef struct {
    uint32_t line, column; /* from 1; columns count code points */
} position;

struct masking;

typedef struct {
    const char *name;
    str text;              /* ends in a NUL that its length leaves out */
    uint32_t start;        /* past any byte order mark */
    position *checkpoints; /* in a long text, so that locating does not start from the top */
    /* Marks what is safe to show, when an excerpt is first needed. Without it there is no excerpt. */
    struct {
        void (*mark)(struct masking *marks, const void *context);
        const void *context;
    } reader;
} source;

source *source_new(arena *memory, const char *name, str text);
position source_locate(const source *file, uint32_t offset);

/* Where `part`, which points into the file's text, stands. */
static inline span source_span(const source *file, str part) {
    const uint32_t start = (uint32_t)(part.data - file->text.data);
    return (span){start, start + (uint32_t)part.length};
}

static inline str source_slice(const source *file, span part) {
    return str_slice(file->text, part.start, part.end);
}

static inline bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

static inline bool source_starts_line(const source *file, size_t offset) {
    return offset <= file->start || is_line_end(file->text.data[offset - 1]);
}
