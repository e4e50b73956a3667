/* A fast hash of short names. The catalog's index is built with it at compile time. */
#pragma once

#include "base/str.h"

#include <stdint.h>

static inline uint64_t hash_mix(uint64_t state, uint64_t word) {
    __extension__ const unsigned __int128 product =
        (unsigned __int128)(state ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

static inline uint64_t hash_text(str text, uint64_t seed) {
    uint64_t state = seed + text.length, word = 0;
    if (text.length < sizeof word) {
        for (size_t i = 0; i < text.length; i++)
            word = word << 8 | (unsigned char)text.data[i];
        return hash_mix(state, word << 8);
    }
    for (size_t at = 0; at + sizeof word < text.length; at += sizeof word) {
        memcpy(&word, text.data + at, sizeof word);
        state = hash_mix(state, word);
    }
    memcpy(&word, text.data + text.length - sizeof word, sizeof word);
    return hash_mix(state, word);
}
