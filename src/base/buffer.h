/* Text being built. Start one with `buffer text = {.memory = memory}`. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

typedef struct {
    arena *memory;
    char *data;
    size_t length, capacity;
} buffer;

/* Makes room for `extra` more bytes and a NUL. */
void buffer_grow(buffer *out, size_t extra);

static inline char *buffer_reserve(buffer *out, size_t extra) {
    if (out->capacity - out->length <= extra)
        buffer_grow(out, extra);
    return out->data + out->length;
}

/* These count before they write, since after a write of bytes the compiler must read the buffer anew. */
static inline void buffer_put(buffer *out, str text) {
    if (!text.length)
        return;
    char *const end = buffer_reserve(out, text.length);
    out->length += text.length;
    memcpy(end, text.data, text.length);
}

static inline void buffer_puts(buffer *out, const char *text) {
    buffer_put(out, (str){text, strlen(text)});
}

static inline void buffer_putc(buffer *out, char byte) {
    char *const end = buffer_reserve(out, 1);
    out->length++;
    *end = byte;
}

static inline str buffer_view(const buffer *text) {
    return (str){text->data ? text->data : "", text->length};
}

void buffer_repeat(buffer *out, char byte, size_t count);
void buffer_put_count(buffer *out, uint64_t count);
void buffer_format(buffer *out, const char *format, ...) PRINTF_LIKE(2);
/* The text so far, ending in a NUL. */
const char *buffer_string(buffer *text);
