/* UTF-8, and the few classes of character that matter here. */
#pragma once

#include "base/str.h"

#include <stdint.h>

#define UTF8_BOM "\xEF\xBB\xBF"
#define UTF8_REPLACEMENT "\xEF\xBF\xBD"
#define UTF8_INVALID UINT32_MAX

typedef struct {
    uint32_t code; /* UTF8_INVALID for a byte that starts no character; its length is 1 */
    uint32_t length;
} utf8_char;

static inline bool utf8_is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

utf8_char utf8_decode_multibyte(str text);

/* The first character of `text`, which is not empty. */
static inline utf8_char utf8_decode(str text) {
    const unsigned char first = (unsigned char)text.data[0];
    return first < 0x80 ? (utf8_char){first, 1} : utf8_decode_multibyte(text);
}

/* Where the character that ends at `offset` starts. */
size_t utf8_step_back(str text, size_t offset);
/* The length of the longest prefix that is UTF-8. */
size_t utf8_valid_length(str text);
size_t utf8_count(str text);
/* The first `count` characters. */
str utf8_prefix(str text, size_t count);

/* JavaScript's \s. */
static inline bool unicode_is_space(uint32_t code) {
    if (code < 0x80)
        return code == ' ' || (code >= '\t' && code <= '\r');
    return code == 0xA0 || code == 0x1680 || (code >= 0x2000 && code <= 0x200A) || code == 0x2028 ||
           code == 0x2029 || code == 0x202F || code == 0x205F || code == 0x3000 || code == 0xFEFF;
}

static inline bool unicode_is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0x9F);
}
