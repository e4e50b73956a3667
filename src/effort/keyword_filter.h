/* The vector filter that finds each stem at the end of a word. A source file compiles it for one instruction
 * set by defining FILTER_FIND (the function's name), FILTER_LANES and FILTER_TARGET (its attributes).
 * The width cannot simply be the widest: gcc compares a vector that fits no register byte by byte. */
#pragma once

#include "effort/keyword_scan.h"

#include <string.h>

#ifndef FILTER_FIND
#define FILTER_FIND keyword_find_baseline
#define FILTER_LANES 16
#define FILTER_TARGET
#endif
#define FILTER_INLINE static inline __attribute__((always_inline)) FILTER_TARGET

typedef uint8_t byte_vector __attribute__((vector_size(FILTER_LANES)));
typedef char lane_flags __attribute__((vector_size(FILTER_LANES)));

enum {
    LANES = FILTER_LANES,
    BLOCK = 4 * LANES,  /* the positions that share one branch */
    LEAP = 2 * BLOCK,   /* the same, in text of another script */
    STRETCH = 8 * LEAP, /* the positions searched between two looks at the script */
};

FILTER_INLINE byte_vector load(const char *at) {
    byte_vector bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

/* One bit a lane, the first lane lowest. */
FILTER_INLINE uint32_t lane_bits(lane_flags flags) {
#if FILTER_LANES == 32
    return (uint32_t)__builtin_ia32_pmovmskb256(flags);
#elif defined __SSE2__
    return (uint32_t)__builtin_ia32_pmovmskb128(flags);
#else
    uint64_t halves[2];
    memcpy(halves, &flags, sizeof halves);
    if (!(halves[0] | halves[1]))
        return 0;
    uint32_t bits = 0;
    for (int lane = 0; lane < LANES; lane++)
        bits |= (uint32_t)(flags[lane] & 1) << lane;
    return bits;
#endif
}

FILTER_INLINE byte_vector letter_difference(const char *at, int letter) {
    return load(at + letter) ^ (uint8_t)KEYWORD_STEM[letter];
}

/* The letters h, i and k are rare together, and pass over "thing", "thank", "link" and "check". */
FILTER_INLINE byte_vector rare_difference(const char *at) {
    return letter_difference(at, 1) | letter_difference(at, 2) | letter_difference(at, 4);
}

FILTER_INLINE lane_flags only_case_differs(byte_vector difference) {
    return (lane_flags)(KEYWORD_FOLD(difference) == KEYWORD_CASE_BIT);
}

FILTER_INLINE bool block_may_hold_stem(const char *at) {
    lane_flags found = {0};
#pragma GCC unroll 8
    for (int offset = 0; offset < BLOCK; offset += LANES)
        found |= only_case_differs(rare_difference(at + offset));
    return lane_bits(found) != 0;
}

FILTER_INLINE bool leap_lacks_letter(const char *at, int letter) {
    lane_flags found = {0};
#pragma GCC unroll 8
    for (int offset = 0; offset < LEAP; offset += LANES)
        found |= (lane_flags)(KEYWORD_FOLD(load(at + offset + letter)) == (uint8_t)KEYWORD_STEM[letter]);
    return lane_bits(found) == 0;
}

/* In text that is not ASCII, one letter is rare enough, and takes a third of the loads. They are aligned
 * after the first leap. Returns where the search goes on, which is at most a block past `last`. */
FILTER_INLINE const char *pass_other_script(const char *at, const char *last) {
    enum { LETTER = KEYWORD_STEM_LENGTH - 1 };
    if (last - at < LEAP || !lane_bits((lane_flags)(load(at) > 0x7F)) || !leap_lacks_letter(at, LETTER))
        return at;
    at += LEAP - (uintptr_t)(at + LETTER) % LANES;
    while (last - at >= BLOCK && leap_lacks_letter(at, LETTER))
        at += LEAP;
    return at;
}

/* Like keyword_verify, each search returns true once no phrase could be stronger. */
FILTER_INLINE bool search_vector(const char *text, const char *at, keyword_match *best) {
    byte_vector difference = rare_difference(at) | letter_difference(at, 0) | letter_difference(at, 3);
    byte_vector next = load(at + KEYWORD_STEM_LENGTH);
    lane_flags stems = only_case_differs(difference) & ~(lane_flags)KEYWORD_IS_WORD(byte_vector, next);
    for (uint32_t bits = lane_bits(stems); __builtin_expect(bits != 0, 0); bits &= bits - 1)
        if (keyword_verify(text, at + __builtin_ctz(bits), best))
            return true;
    return false;
}

FILTER_INLINE bool search_block(const char *text, const char *at, keyword_match *best) {
    if (__builtin_expect(!block_may_hold_stem(at), 1))
        return false;
    for (int offset = 0; offset < BLOCK; offset += LANES)
        if (search_vector(text, at + offset, best))
            return true;
    return false;
}

/* Covers the first `positions`, which fill at least a vector. The last step overlaps the one before it;
 * seeing a stem twice is harmless, since only a stronger phrase counts. */
FILTER_INLINE bool search_positions(const char *text, size_t positions, keyword_match *best) {
    if (positions < BLOCK) {
        for (size_t at = 0; at < positions - LANES; at += LANES)
            if (search_vector(text, text + at, best))
                return true;
        return search_vector(text, text + positions - LANES, best);
    }
    const char *last = text + positions - BLOCK;
    for (const char *at = text; at < last;) {
        at = pass_other_script(at, last);
        for (const char *stop = last - at > STRETCH ? at + STRETCH : last; at < stop; at += BLOCK)
            if (search_block(text, at, best))
                return true;
    }
    return search_block(text, last, best);
}

FILTER_TARGET keyword_match FILTER_FIND(const char *text, size_t length) {
    keyword_match best = {MONOCFG_EFFORT_UNSET, NULL, 0};
    /* The filter reads the byte after a stem, so a stem that ends the text is left to the byte search. */
    size_t positions = length >= LANES + KEYWORD_STEM_LENGTH ? length - KEYWORD_STEM_LENGTH : 0;
    if (positions == 0 || !search_positions(text, positions, &best))
        keyword_search_bytes(positions, text, length, &best);
    return best;
}
