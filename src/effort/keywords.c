/* The trigger phrases, and the verifier that tells which of them a stem belongs to. */
#include "effort/keywords.h"

#include "effort/keyword_filter.h" /* defines keyword_find_baseline */
#include "effort/keyword_scan.h"
#include "os/os.h"

typedef struct {
    monocfg_trigger trigger;
    size_t qualifier_length; /* of the word before the stem; 0 if there is none */
} trigger_row;

#define QUALIFIED(qualifier, effort)                                                                         \
    { {qualifier " " KEYWORD_STEM, effort}, sizeof(qualifier) - 1 }

static const trigger_row triggers[] = {
    QUALIFIED("ultra", MONOCFG_EFFORT_MAX),
    QUALIFIED("extra", MONOCFG_EFFORT_XHIGH),
    {{KEYWORD_STEM, MONOCFG_EFFORT_HIGH}, 0},
};
enum { TRIGGER_COUNT = sizeof triggers / sizeof *triggers };

static bool is_word(char byte) {
    return KEYWORD_IS_WORD(uint8_t, (uint8_t)byte);
}

static bool spells(const char *at, const char *letters, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (KEYWORD_FOLD(at[i]) != letters[i])
            return false;
    return true;
}

/* Whether three bytes, the first highest, are in JavaScript's \s. */
static bool is_three_byte_space(uint32_t bytes) {
    switch (bytes) {
    case 0xE19A80: /* U+1680 */
    case 0xE280A8: /* U+2028 */
    case 0xE280A9: /* U+2029 */
    case 0xE280AF: /* U+202F */
    case 0xE2819F: /* U+205F */
    case 0xE38080: /* U+3000 */
    case 0xEFBBBF: /* U+FEFF */
        return true;
    default:
        return bytes >= 0xE28080 && bytes <= 0xE2808A; /* U+2000 to U+200A */
    }
}

/* The length of the CRLF or white space character that `length` bytes of text end in, or 0. */
static size_t trailing_gap(const char *text, size_t length) {
    if (length < 3) /* too short to hold a qualifier as well */
        return 0;
    const uint8_t *end = (const uint8_t *)text + length;
    uint32_t last = end[-1];
    uint32_t last_two = (uint32_t)end[-2] << 8 | last;
    if (last_two == ('\r' << 8 | '\n') || last_two == 0xC2A0 /* U+00A0 */)
        return 2;
    if (last == ' ' || (last >= '\t' && last <= '\r'))
        return 1;
    return is_three_byte_space((uint32_t)end[-3] << 16 | last_two) ? 3 : 0;
}

bool keyword_verify(const char *text, const char *stem, keyword_match *best) {
    size_t before = (size_t)(stem - text);
    size_t gap = trailing_gap(text, before);
#pragma GCC unroll 8
    for (size_t i = 0; i < TRIGGER_COUNT; i++) {
        const trigger_row *row = &triggers[i];
        if (row->trigger.effort <= best->effort)
            break;
        size_t lead = row->qualifier_length ? row->qualifier_length + gap : 0;
        if (lead > before)
            continue;
        const char *start = stem - lead;
        if (spells(start, row->trigger.phrase, row->qualifier_length) &&
            (start == text || !is_word(start[-1])))
            *best = (keyword_match){row->trigger.effort, start, lead + KEYWORD_STEM_LENGTH};
    }
    return best->effort == triggers[0].trigger.effort;
}

void keyword_search_bytes(size_t from, const char *text, size_t length, keyword_match *best) {
    for (size_t end = from + KEYWORD_STEM_LENGTH; end <= length; end++) {
        const char *stem = text + end - KEYWORD_STEM_LENGTH;
        if (spells(stem, KEYWORD_STEM, KEYWORD_STEM_LENGTH) && (end == length || !is_word(text[end])))
            keyword_verify(text, stem, best);
    }
}

keyword_match keyword_find(const char *text, size_t length) {
#ifdef __x86_64__
    if (os_has_avx2())
        return keyword_find_avx2(text, length);
#endif
    return keyword_find_baseline(text, length);
}

monocfg_effort monocfg_keyword_effort(const char *text, size_t length) {
    return keyword_find(text, length).effort;
}

const monocfg_trigger *monocfg_trigger_at(size_t index) {
    return index < TRIGGER_COUNT ? &triggers[index].trigger : NULL;
}
