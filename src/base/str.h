/* Borrowed bytes with a length. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct {
    const char *data;
    size_t length;
} str;

#define STR(literal) ((str){literal "", sizeof(literal) - 1})
#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
/* A list of strings that ends in NULL. */
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define NO_NAMES ((const char *const[]){NULL})
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* NULL gives a str whose data is NULL, which stands for "absent". */
static inline str str_from(const char *text) {
    return (str){text, text ? strlen(text) : 0};
}

static inline str str_slice(str text, size_t start, size_t end) {
    return (str){text.data + start, end - start};
}

static inline str str_after(str text, size_t start) {
    return str_slice(text, start, text.length);
}

static inline bool str_equal(str a, str b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.data, b.data, a.length) == 0);
}

/* Most names differ early, so this is quicker than measuring `other` first. */
static inline bool str_is(str text, const char *other) {
    size_t same = 0;
    while (same < text.length && other[same] && text.data[same] == other[same])
        same++;
    return same == text.length && !other[same];
}

static inline bool str_starts(str text, str prefix) {
    return text.length >= prefix.length && str_equal((str){text.data, prefix.length}, prefix);
}

static inline bool str_ends(str text, str suffix) {
    return text.length >= suffix.length && str_equal(str_after(text, text.length - suffix.length), suffix);
}

/* The index of the first `byte`, or the length. */
static inline size_t str_find(str text, char byte) {
    const char *found = text.length ? memchr(text.data, byte, text.length) : NULL;
    return found ? (size_t)(found - text.data) : text.length;
}

static inline bool ascii_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool ascii_is_alnum(char c) {
    return ascii_is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool ascii_is_blank(char c) {
    return c == ' ' || c == '\t';
}

static inline bool ascii_is_quote(char c) {
    return c == '"' || c == '\'';
}

static inline char ascii_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
}

static inline bool ascii_is_hex(char c) {
    return ascii_is_digit(c) || (ascii_lower(c) >= 'a' && ascii_lower(c) <= 'f');
}

bool str_equal_nocase(str a, str b);

static inline bool str_starts_nocase(str text, str prefix) {
    return text.length >= prefix.length && str_equal_nocase(str_slice(text, 0, prefix.length), prefix);
}

static inline bool str_ends_nocase(str text, str suffix) {
    return text.length >= suffix.length &&
           str_equal_nocase(str_after(text, text.length - suffix.length), suffix);
}

bool str_contains(str text, str part);
bool str_contains_nocase(str text, str part);
/* Without white space at either end, as JavaScript's trim leaves it. */
str str_trim(str text);
/* Takes the text up to the next `separator` off *rest. False once *rest is used up. */
bool str_split(str *rest, char separator, str *part);
/* Whether `text` is one of `names`, a list ending in NULL; if so, and `index` is given, which. */
bool str_among(str text, const char *const *names, size_t *index);
