/* Node copies a string as Latin-1 many times faster than as UTF-8, but that copy keeps only the low byte of
 * each character: U+0174 becomes "t". It loses no real letter, though. So the copy only tells where the stem
 * of a phrase might be, and the library's verifier judges each such place on the real characters. */
#include "keyword.h"

#include "effort/keyword_scan.h"
#include "os/os.h"

#include <stdlib.h>

enum {
    LEAST_CAPACITY = 4 * 1024,
    MOST_KEPT = 1024 * 1024, /* the room for a longer message is given back */
    LEAD = 11, /* characters before a stem: more than a qualifier, its gap and its boundary take */
    WINDOW = LEAD + KEYWORD_STEM_LENGTH,    /* the characters that the verifier is shown */
    BLOCK = 64,                             /* positions; one for each bit of a uint64_t */
    OVERREAD = BLOCK + KEYWORD_STEM_LENGTH, /* how far past a message's end the search may look */
};

/* The search of one message. */
typedef struct {
    napi_env env;
    napi_value message;
    message_copies *copies;
    size_t length;
    bool has_real;         /* copies->real is filled only once there is a stem to judge */
    monocfg_effort effort; /* of the strongest phrase so far */
    size_t start, end;     /* of that phrase, in characters */
} search;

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

static bool window_is_ascii(const char16_t *window) {
    char16_t bits = 0;
    for (size_t i = 0; i < WINDOW; i++)
        bits |= window[i];
    return bits < 0x80;
}

/* Shows the verifier the real characters of the stem at `stem`, and those before it. */
static void judge_stem(search *state, size_t stem) {
    const char16_t *real = state->copies->real;
    const size_t end = stem + KEYWORD_STEM_LENGTH;
    keyword_match best = {state->effort, NULL, 0};
    char window[3 * WINDOW];
    if (stem >= LEAD && window_is_ascii(real + stem - LEAD)) { /* The copy has lost nothing here. */
        keyword_verify(state->copies->latin1, state->copies->latin1 + stem, &best);
    } else {
        char *const middle = put_utf8(window, real + (stem > LEAD ? stem - LEAD : 0), real + stem);
        const char *const past = put_utf8(middle, real + stem, real + end);
        keyword_search_bytes((size_t)(middle - window), window, (size_t)(past - window), &best);
    }
    if (!best.start)
        return;
    state->effort = best.effort;
    state->start = state->end = end;
    for (size_t i = 0; i < best.length; i++)
        state->start -= ((uint8_t)best.start[i] & 0xC0) != 0x80;
}

/* `stems` has a bit for each position from `block` on at which the copy spells the stem. */
static void judge_stems(search *state, size_t block, uint64_t stems) {
    for (; stems; stems &= stems - 1) {
        const size_t stem = block + (size_t)__builtin_ctzll(stems);
        if (stem >= state->length) /* left from an earlier message */
            return;
        if (!state->has_real)
            napi_get_value_string_utf16(state->env, state->message, state->copies->real,
                                        state->copies->capacity, NULL);
        state->has_real = true;
        const char16_t next = state->copies->real[stem + KEYWORD_STEM_LENGTH];
        if (next >= 0x80 || !KEYWORD_IS_WORD(uint8_t, (uint8_t)next))
            judge_stem(state, stem);
    }
}

/* The vectors may start at any address. gcc compares one that fits no register byte by byte, so each
 * instruction set has its own width. */
typedef uint8_t narrow_vector __attribute__((vector_size(16), aligned(1), may_alias));
typedef uint8_t wide_vector __attribute__((vector_size(32), aligned(1), may_alias));

#define DIFFERENCE(vector, at, letter) (*(const vector *)((at) + (letter)) ^ (uint8_t)KEYWORD_STEM[letter])
#define ONLY_CASE_DIFFERS(difference) (KEYWORD_FOLD(difference) == KEYWORD_CASE_BIT)
/* The letters h, i and k are rare together, so the other two are seldom looked at. */
#define RARE_MATCH(vector, at)                                                                               \
    ONLY_CASE_DIFFERS(DIFFERENCE(vector, at, 1) | DIFFERENCE(vector, at, 2) | DIFFERENCE(vector, at, 4))
#define REST_MATCH(vector, at) ONLY_CASE_DIFFERS(DIFFERENCE(vector, at, 0) | DIFFERENCE(vector, at, 3))

static void search_baseline(search *state) {
    typedef uint64_t halves __attribute__((vector_size(sizeof(narrow_vector))));
    const char *const copy = state->copies->latin1;
    for (size_t block = 0; block < state->length; block += sizeof(narrow_vector)) {
        const halves rare = (halves)RARE_MATCH(narrow_vector, copy + block);
        if (!(rare[0] | rare[1]))
            continue;
        /* Each lane keeps a bit of its own, and the product adds the lanes up in its top byte. */
        const halves found = rare & (halves)REST_MATCH(narrow_vector, copy + block) & 0x8040201008040201;
        const halves bits = found * 0x0101010101010101 >> 56;
        judge_stems(state, block, bits[0] | bits[1] << 8);
    }
}

#ifdef __x86_64__
typedef char wide_flags __attribute__((vector_size(sizeof(wide_vector))));
#define LANE_BITS(flags) ((uint64_t)(uint32_t)__builtin_ia32_pmovmskb256(flags))

__attribute__((target("avx2"))) static void search_avx2(search *state) {
    const char *const copy = state->copies->latin1, *const end = copy + state->length;
    for (const char *low = copy; low < end; low += BLOCK) {
        const char *const high = low + sizeof(wide_vector);
        const wide_flags rare_low = (wide_flags)RARE_MATCH(wide_vector, low);
        const wide_flags rare_high = (wide_flags)RARE_MATCH(wide_vector, high);
        if (__builtin_expect(!LANE_BITS(rare_low | rare_high), 1))
            continue;
        judge_stems(state, (size_t)(low - copy),
                    LANE_BITS(rare_low & (wide_flags)REST_MATCH(wide_vector, low)) |
                        LANE_BITS(rare_high & (wide_flags)REST_MATCH(wide_vector, high)) << 32);
    }
}
#endif

static void search_copy(search *state) {
#ifdef __x86_64__
    if (os_has_avx2()) {
        search_avx2(state);
        return;
    }
#endif
    search_baseline(state);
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
    search state = {env, message, copies, length, .effort = MONOCFG_EFFORT_UNSET};
    search_copy(&state);
    if (state.end)
        status = napi_create_string_utf16(env, copies->real + state.start, state.end - state.start, phrase);
    if (length > MOST_KEPT)
        message_copies_free(copies);
    return status;
}
