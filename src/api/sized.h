/* Public structs start with their size, so that a program built against an older header keeps working. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static inline uint32_t sized_size(const void *theirs) {
    uint32_t size = 0;
    if (theirs)
        memcpy(&size, theirs, sizeof size);
    return size;
}

static inline bool sized_is_set(const void *theirs) {
    return sized_size(theirs) >= sizeof(uint32_t);
}

/* Fills all of ours; what theirs lacks is zero, as is everything for NULL. False if its size is unset. */
static inline bool sized_read(void *ours, size_t our_size, const void *theirs) {
    const size_t their_size = sized_size(theirs);
    if (their_size >= our_size) {
        memcpy(ours, theirs, our_size);
        return true;
    }
    memset(ours, 0, our_size);
    if (sized_is_set(theirs))
        memcpy(ours, theirs, their_size);
    return !theirs || sized_is_set(theirs);
}

/* Fills as much as both have, and leaves their size as it was. Their size must be set. */
static inline void sized_write(void *theirs, const void *ours, size_t our_size) {
    const uint32_t their_size = sized_size(theirs);
    if (their_size >= our_size)
        memcpy(theirs, ours, our_size);
    else
        memcpy(theirs, ours, their_size);
    memcpy(theirs, &their_size, sizeof their_size);
}
