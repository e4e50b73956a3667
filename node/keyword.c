/* Node copies a string as Latin-1 many times faster than as UTF-8, but that copy keeps only the low byte of
 * each character: U+0174 becomes "t". It loses no real letter, though. So the copy only tells where the stem
 * of a phrase might be, and the library's verifier judges each such place on the real characters. */
#include "keyword.h"

#include "effort/keyword_scan.h"

#include <stdlib.h>
#include <string.h>

enum {
    ON_STACK = 8 * 1024, /* characters; a longer message is copied to the heap */
    LEAD = 12,           /* characters before a stem: more than a qualifier, its gap and its boundary take */
    WINDOW_SIZE = 3 * (LEAD + KEYWORD_STEM_LENGTH + 1),
    LANES = 16,
};

typedef uint8_t byte_vector __attribute__((vector_size(LANES)));
typedef uint64_t word_vector __attribute__((vector_size(LANES)));

static byte_vector folded(const char *at) {
    byte_vector bytes;
    memcpy(&bytes, at, sizeof bytes);
    return KEYWORD_FOLD(bytes);
}

/* The lanes in which three letters of the stem are in place. */
static word_vector likely_stems(const char *at) {
    static const uint8_t stem[] = KEYWORD_STEM;
    return (word_vector)((folded(at) == stem[0]) & (folded(at + 2) == stem[2]) & (folded(at + 4) == stem[4]));
}

static bool is_stem(const char *at) {
    for (size_t i = 0; i < KEYWORD_STEM_LENGTH; i++)
        if (KEYWORD_FOLD(at[i]) != KEYWORD_STEM[i])
            return false;
    return true;
}

/* Where the stem's letters next stand, in either case, from `at` on; or `length`. */
static size_t next_stem(const char *copy, size_t length, size_t at) {
    enum { BLOCK = 2 * LANES };
    while (at + KEYWORD_STEM_LENGTH <= length) {
        for (; at + BLOCK + KEYWORD_STEM_LENGTH <= length; at += BLOCK) {
            const word_vector found = likely_stems(copy + at) | likely_stems(copy + at + LANES);
            if (found[0] | found[1])
                break;
        }
        for (const size_t end = at + BLOCK; at < end && at + KEYWORD_STEM_LENGTH <= length; at++)
            if (is_stem(copy + at))
                return at;
    }
    return length;
}

/* Each half of a surrogate pair is written alone. That is enough here: neither is a letter or a space. */
static char *put_utf8(char *out, const char16_t *from, const char16_t *to) {
    for (; from < to; from++) {
        const unsigned unit = *from;
        if (unit < 0x80) {
            *out++ = (char)unit;
            continue;
        }
        if (unit < 0x800) {
            *out++ = (char)(0xC0 | unit >> 6);
        } else {
            *out++ = (char)(0xE0 | unit >> 12);
            *out++ = (char)(0x80 | (unit >> 6 & 0x3F));
        }
        *out++ = (char)(0x80 | (unit & 0x3F));
    }
    return out;
}

/* Hands the verifier the real characters around each stem of the copy. The first is at `stem`. */
static napi_status judge_stems(napi_env env, const char *copy, const char16_t *real, size_t length,
                               size_t stem, napi_value *phrase) {
    keyword_match best = {MONOCFG_EFFORT_UNSET, NULL, 0};
    napi_status status = napi_ok;
    for (; stem < length && status == napi_ok; stem = next_stem(copy, length, stem + KEYWORD_STEM_LENGTH)) {
        const size_t after = stem + KEYWORD_STEM_LENGTH;
        char window[WINDOW_SIZE];
        char *const middle = put_utf8(window, real + (stem > LEAD ? stem - LEAD : 0), real + stem);
        const char *const end = put_utf8(middle, real + stem, real + (after < length ? after + 1 : after));
        const monocfg_effort before = best.effort;
        keyword_search_bytes((size_t)(middle - window), window, (size_t)(end - window), &best);
        if (best.effort != before)
            status = napi_create_string_utf8(env, best.start, best.length, phrase);
    }
    return status;
}

static napi_status search_copy(napi_env env, napi_value message, const char *copy, size_t length,
                               napi_value *phrase) {
    const size_t stem = next_stem(copy, length, 0);
    if (stem == length)
        return napi_ok;
    char16_t *real = malloc((length + 1) * sizeof *real);
    if (!real)
        return napi_generic_failure;
    napi_status status = napi_get_value_string_utf16(env, message, real, length + 1, NULL);
    if (status == napi_ok)
        status = judge_stems(env, copy, real, length, stem, phrase);
    free(real);
    return status;
}

napi_status keyword_of_string(napi_env env, napi_value message, napi_value *phrase) {
    *phrase = NULL;
    size_t length;
    napi_status status = napi_get_value_string_latin1(env, message, NULL, 0, &length);
    if (status != napi_ok)
        return status;
    char on_stack[ON_STACK];
    char *copy = length < sizeof on_stack ? on_stack : malloc(length + 1);
    if (!copy)
        return napi_generic_failure;
    status = napi_get_value_string_latin1(env, message, copy, length + 1, NULL);
    if (status == napi_ok)
        status = search_copy(env, message, copy, length, phrase);
    if (copy != on_stack)
        free(copy);
    return status;
}
