/* Tests eight bytes at a time, for loops that pass over long plain text. */
#pragma once

#include <stdint.h>
#include <string.h>

enum { WORD_SIZE = sizeof(uint64_t) };

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (uint8_t)(byte))

static inline uint64_t word_at(const char *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* Each is zero exactly if no byte fits, so they can be joined with `|`. */

static inline uint64_t word_has_non_ascii(uint64_t word) {
    return word & EACH_BYTE(0x80);
}

/* `limit` is ASCII. */
static inline uint64_t word_has_below(uint64_t word, char limit) {
    return word_has_non_ascii((word - EACH_BYTE(limit)) & ~word);
}

static inline uint64_t word_has(uint64_t word, char byte) {
    return word_has_below(word ^ EACH_BYTE(byte), 1);
}

/* The index of the first byte that fits, given the result of those tests, which is not zero. */
static inline size_t word_first(uint64_t fits) {
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the first byte must be the lowest");
    return (size_t)__builtin_ctzll(fits) / 8;
}
