#include "base/str.h"

#include "base/utf8.h"

bool str_equal_nocase(str a, str b) {
    if (a.length != b.length)
        return false;
    for (size_t i = 0; i < a.length; i++)
        if (ascii_lower(a.data[i]) != ascii_lower(b.data[i]))
            return false;
    return true;
}

bool str_contains(str text, str part) {
    return text.length && memmem(text.data, text.length, part.data, part.length);
}

bool str_contains_nocase(str text, str part) {
    for (size_t i = 0; i + part.length <= text.length; i++)
        if (part.length == 0 || (ascii_lower(text.data[i]) == ascii_lower(part.data[0]) &&
                                 str_equal_nocase(str_slice(text, i, i + part.length), part)))
            return true;
    return false;
}

str str_trim(str text) {
    while (text.length) {
        const utf8_char first = utf8_decode(text);
        if (!unicode_is_space(first.code))
            break;
        text = str_after(text, first.length);
    }
    while (text.length) {
        const size_t start = utf8_step_back(text, text.length);
        const utf8_char last = utf8_decode(str_after(text, start));
        if (!unicode_is_space(last.code) || start + last.length != text.length)
            break;
        text.length = start;
    }
    return text;
}

bool str_split(str *rest, char separator, str *part) {
    if (!rest->data)
        return false;
    const size_t end = str_find(*rest, separator);
    *part = str_slice(*rest, 0, end);
    *rest = end < rest->length ? str_after(*rest, end + 1) : (str){0};
    return true;
}

bool str_among(str text, const char *const *names, size_t *index) {
    for (size_t i = 0; names[i]; i++) {
        if (str_is(text, names[i])) {
            if (index)
                *index = i;
            return true;
        }
    }
    return false;
}
