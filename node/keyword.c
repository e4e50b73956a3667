/* Node copies a string as Latin-1 many times faster than as UTF-8, but that copy keeps only the low byte of
 * each character: U+0174 becomes "t". It loses no real letter, though. So the copy only tells where the stem
 * of a phrase might be, and the library's verifier judges each such place on the real characters. */
#include "keyword.h"

#include "effort/keyword_scan.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_CAPACITY = 4 * 1024,
    MOST_KEPT = 1024 * 1024, /* the room for a longer message is given back */
    LEAD = 12, /* characters before a stem: more than a qualifier, its gap and its boundary take */
    WINDOW_SIZE = 3 * (LEAD + KEYWORD_STEM_LENGTH + 1),
    LANES = 16,
    BLOCK = 2 * LANES,
    OVERREAD = BLOCK + KEYWORD_STEM_LENGTH, /* how far past a message's end the search may look */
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
    for (; at < length; at += BLOCK) {
        const word_vector found = likely_stems(copy + at) | likely_stems(copy + at + LANES);
        if (!(found[0] | found[1]))
            continue;
        for (size_t stem = at; stem < at + BLOCK && stem + KEYWORD_STEM_LENGTH <= length; stem++)
            if (is_stem(copy + stem))
                return stem;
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

void message_copies_free(message_copies *copies) {
    free(copies->real);
    *copies = (message_copies){0};
}

static napi_status make_room(message_copies *copies, size_t length) {
    const size_t capacity = length + length / 4 + LEAST_CAPACITY;
    message_copies_free(copies);
    char16_t *block = calloc(1, capacity * sizeof *block + capacity + OVERREAD);
    if (!block)
        return napi_generic_failure;
    *copies = (message_copies){block, (char *)(block + capacity), capacity};
    return napi_ok;
}

/* Asking for the length costs as much as copying a short message, so the copy is tried first. With no room
 * yet, that call gives the length. */
static napi_status copy_as_latin1(napi_env env, napi_value message, message_copies *copies, size_t *length) {
    napi_status status = napi_get_value_string_latin1(env, message, copies->latin1, copies->capacity, length);
    if (status != napi_ok || *length + 1 < copies->capacity)
        return status;
    napi_get_value_string_latin1(env, message, NULL, 0, length);
    status = make_room(copies, *length);
    if (status != napi_ok)
        return status;
    return napi_get_value_string_latin1(env, message, copies->latin1, copies->capacity, length);
}

napi_status keyword_of_string(napi_env env, napi_value message, message_copies *copies, napi_value *phrase) {
    *phrase = NULL;
    size_t length;
    napi_status status = copy_as_latin1(env, message, copies, &length);
    if (status != napi_ok)
        return status;
    const size_t stem = next_stem(copies->latin1, length, 0);
    if (stem < length) {
        napi_get_value_string_utf16(env, message, copies->real, copies->capacity, NULL);
        status = judge_stems(env, copies->latin1, copies->real, length, stem, phrase);
    }
    if (length > MOST_KEPT)
        message_copies_free(copies);
    return status;
}
