#include "base/utf8.h"

#include "base/words.h"

utf8_char utf8_decode_multibyte(str text) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const utf8_char invalid = {UTF8_INVALID, 1};
    const unsigned char first = (unsigned char)text.data[0];
    const uint32_t length = 2U + (first >= 0xE0) + (first >= 0xF0);
    if (first < 0xC0 || first > 0xF4 || length > text.length)
        return invalid;
    uint32_t code = first & (0x7FU >> length);
    for (uint32_t i = 1; i < length; i++) {
        if (!utf8_is_continuation(text.data[i]))
            return invalid;
        code = code << 6 | ((unsigned char)text.data[i] & 0x3FU);
    }
    if (code < smallest[length] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return invalid;
    return (utf8_char){code, length};
}

size_t utf8_step_back(str text, size_t offset) {
    size_t start = offset - 1;
    while (start > 0 && offset - start < 4 && utf8_is_continuation(text.data[start]))
        start--;
    return start;
}

/* Most text is ASCII throughout, which this sees without a branch for each word. */
static bool is_long_ascii(str text) {
    if (text.length < WORD_SIZE)
        return false;
    uint64_t all = word_at(text.data + text.length - WORD_SIZE);
#pragma GCC unroll 4
    for (size_t at = 0; at < text.length - WORD_SIZE; at += WORD_SIZE)
        all |= word_at(text.data + at);
    return !word_has_non_ascii(all);
}

size_t utf8_valid_length(str text) {
    if (is_long_ascii(text))
        return text.length;
    size_t at = 0;
    while (at < text.length) {
        if (text.length - at >= WORD_SIZE && !word_has_non_ascii(word_at(text.data + at))) {
            at += WORD_SIZE;
            continue;
        }
        const utf8_char next = utf8_decode(str_after(text, at));
        if (next.code == UTF8_INVALID)
            break;
        at += next.length;
    }
    return at;
}

size_t utf8_count(str text) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += !utf8_is_continuation(text.data[i]);
    return count;
}

str utf8_prefix(str text, size_t count) {
    if (text.length <= count)
        return text;
    size_t end = 0;
    for (; end < text.length && count > 0; count--)
        end += utf8_decode(str_after(text, end)).length;
    return str_slice(text, 0, end);
}
