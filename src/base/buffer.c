#include "base/buffer.h"

#include <stdio.h>

void buffer_grow(buffer *out, size_t extra) {
    const size_t needed = out->length + extra + 1;
    const size_t doubled = out->capacity ? out->capacity * 2 : 64;
    const size_t capacity = needed > doubled ? needed : doubled;
    char *moved = arena_alloc(out->memory, capacity);
    if (out->length)
        memcpy(moved, out->data, out->length);
    out->data = moved;
    out->capacity = capacity;
}

void buffer_repeat(buffer *out, char byte, size_t count) {
    memset(buffer_reserve(out, count), byte, count);
    out->length += count;
}

void buffer_put_count(buffer *out, uint64_t count) {
    char digits[20];
    size_t start = sizeof digits;
    do {
        digits[--start] = (char)('0' + count % 10);
        count /= 10;
    } while (count);
    buffer_put(out, (str){digits + start, sizeof digits - start});
}

void buffer_format(buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        arena_fail(out->memory);
    char *end = buffer_reserve(out, (size_t)length);
    va_start(arguments, format);
    (void)vsnprintf(end, (size_t)length + 1, format, arguments);
    va_end(arguments);
    out->length += (size_t)length;
}

const char *buffer_string(buffer *text) {
    *buffer_reserve(text, 0) = '\0';
    return text->data;
}
