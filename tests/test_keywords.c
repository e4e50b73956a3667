/* The keyword scan: what each phrase means, and that every instruction set agrees with a naive matcher. */
#include "effort/keyword_scan.h"

#include <ctype.h>
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cmocka.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define UNSET MONOCFG_EFFORT_UNSET
#define HIGH MONOCFG_EFFORT_HIGH
#define XHIGH MONOCFG_EFFORT_XHIGH
#define MAX MONOCFG_EFFORT_MAX

enum { LONGEST_MESSAGE = 600, ALIGNMENTS = 64 };

typedef struct {
    const char *name;
    const char *text;
    size_t length;
    monocfg_effort effort;
    size_t match_offset, match_length;
} example;

/* The message is the three strings joined, and the middle one is what must match. */
#define FINDS(name, before, match, after, effort)                                                            \
    {                                                                                                        \
        name, before match after, sizeof(before match after) - 1, effort, sizeof(before) - 1,                \
            sizeof(match) - 1                                                                                \
    }
#define IGNORES(name, text) FINDS(name, text, "", "", UNSET)
#define JOINS(name, gap) FINDS(name " joins the words", "", "ultra" gap "think", "", MAX)
#define PARTS(name, gap) FINDS(name " parts the words", "ultra" gap, "think", "", HIGH)

static example examples[] = {
    FINDS("think is high", "", "think", "", HIGH),
    FINDS("extra think is xhigh", "", "extra think", "", XHIGH),
    FINDS("extrathink is xhigh", "", "extrathink", "", XHIGH),
    FINDS("ultra think is max", "", "ultra think", "", MAX),
    FINDS("ultrathink is max", "", "ultrathink", "", MAX),
    FINDS("a phrase counts anywhere", "what do you ", "think", "?", HIGH),
    FINDS("upper case counts", "", "EXTRA THINK", "", XHIGH),
    FINDS("mixed case counts", "", "uLtRaThInK", "", MAX),
    FINDS("the strongest wins when last", "think, extra think, ", "ultra think", "", MAX),
    FINDS("the strongest wins when first", "", "ultrathink", ", extrathink, think", MAX),
    FINDS("xhigh beats high", "think ", "extra think", " think", XHIGH),
    FINDS("the first high is reported", "", "Think", " think", HIGH),
    FINDS("the first xhigh is reported", "think ", "extrathink", " extra think", XHIGH),
    FINDS("the first max is reported", "", "ultra think", " ultrathink", MAX),
    FINDS("only the nearest qualifier counts", "ultra ", "extra think", "", XHIGH),
    FINDS("a near miss hides no later phrase", "thinking ", "think", "", HIGH),
    FINDS("punctuation is a boundary", "re-", "think", "'s", HIGH),
    FINDS("a letter outside ASCII is a boundary", "é", "think", "é", HIGH),
    FINDS("CJK is a boundary", "请", "ultrathink", "一下", MAX),
    FINDS("NUL is a boundary, not the end", "a\0", "think", "\0b", HIGH),
    FINDS("invalid UTF-8 is a boundary", "\xFF\xC2", "think", "\x80", HIGH),
    FINDS("a qualifier inside a word is none", "contextra ", "think", "", HIGH),
    FINDS("a cut qualifier is none", "ltra ", "think", "", HIGH),
    FINDS("a qualifier after the stem is none", "", "think", " ultra", HIGH),

    IGNORES("an empty message", ""),
    IGNORES("thinking", "thinking"),
    IGNORES("rethink", "rethink"),
    IGNORES("ultra thinking", "ultra thinking"),
    IGNORES("extrathinks", "extrathinks"),
    IGNORES("a joined qualifier inside a word", "xultrathink"),
    IGNORES("an underscore is a word character", "_think think_ ultra_think"),
    IGNORES("a digit is a word character", "0think think9 9think think0"),
    IGNORES("one wrong letter", "chink taink thank thick thing"),
    IGNORES("a cut stem", "hink thin"),
    IGNORES("a qualifier alone", "ultra extra"),
    IGNORES("the Kelvin sign is no k", "thin\u212A"),
    IGNORES("a dotless i is no i", "th\u0131nk"),

    JOINS("a tab", "\t"),
    JOINS("a line feed", "\n"),
    JOINS("a vertical tab", "\v"),
    JOINS("a form feed", "\f"),
    JOINS("a carriage return", "\r"),
    JOINS("a CRLF", "\r\n"),
    JOINS("U+00A0", "\u00A0"),
    JOINS("U+1680", "\u1680"),
    JOINS("U+2000", "\u2000"),
    JOINS("U+2001", "\u2001"),
    JOINS("U+2002", "\u2002"),
    JOINS("U+2003", "\u2003"),
    JOINS("U+2004", "\u2004"),
    JOINS("U+2005", "\u2005"),
    JOINS("U+2006", "\u2006"),
    JOINS("U+2007", "\u2007"),
    JOINS("U+2008", "\u2008"),
    JOINS("U+2009", "\u2009"),
    JOINS("U+200A", "\u200A"),
    JOINS("U+2028", "\u2028"),
    JOINS("U+2029", "\u2029"),
    JOINS("U+202F", "\u202F"),
    JOINS("U+205F", "\u205F"),
    JOINS("U+3000", "\u3000"),
    JOINS("U+FEFF", "\uFEFF"),

    PARTS("a second space", "  "),
    PARTS("a second line feed", "\n\n"),
    PARTS("a second CRLF", "\r\n\r\n"),
    PARTS("an LFCR", "\n\r"),
    PARTS("a space before a CRLF", " \r\n"),
    PARTS("a hyphen", "-"),
    PARTS("a NUL", "\0"),
    PARTS("a backspace", "\b"),
    PARTS("U+000E", "\x0E"),
    PARTS("U+001F", "\x1F"),
    PARTS("U+0085", "\xC2\x85"),
    PARTS("U+180E", "\u180E"),
    PARTS("U+200B", "\u200B"),
    PARTS("U+2060", "\u2060"),
    PARTS("a Latin-1 no-break space", "\xA0"),
    PARTS("an overlong space", "\xC0\xA0"),
    PARTS("a cut U+2000", "\xE2\x80"),
};

/* keyword_find takes the widest instruction set that this processor has. */
static void assert_every_scan_finds(const char *text, size_t length, keyword_match expected) {
    const keyword_match found[] = {keyword_find(text, length), keyword_find_baseline(text, length)};
    for (size_t i = 0; i < COUNT(found); i++) {
        assert_int_equal(found[i].effort, expected.effort);
        assert_ptr_equal(found[i].start, expected.start);
        assert_int_equal(found[i].length, expected.length);
    }
    assert_int_equal(monocfg_keyword_effort(text, length), expected.effort);
}

static void assert_example_at(const example *row, size_t before, size_t after) {
    char text[2 * LONGEST_MESSAGE];
    memset(text, '.', sizeof text);
    memcpy(text + before, row->text, row->length);
    const char *start = row->effort == UNSET ? NULL : text + before + row->match_offset;
    assert_every_scan_finds(text, before + row->length + after,
                            (keyword_match){row->effort, start, row->match_length});
}

/* Padding moves the example through every lane of the filter, and through its edges. */
static void example_holds(void **state) {
    for (size_t padding = 0; padding < LONGEST_MESSAGE; padding++) {
        assert_example_at(*state, padding, 0);
        assert_example_at(*state, padding, LONGEST_MESSAGE - 1 - padding);
    }
}

static void null_text_is_empty(void **state) {
    (void)state;
    assert_every_scan_finds(NULL, 0, (keyword_match){UNSET, NULL, 0});
}

static const monocfg_trigger phrases[] = {{"ultra think", MAX}, {"extra think", XHIGH}, {"think", HIGH}};

static void triggers_are_listed_strongest_first(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT(phrases); i++) {
        assert_string_equal(monocfg_trigger_at(i)->phrase, phrases[i].phrase);
        assert_int_equal(monocfg_trigger_at(i)->effort, phrases[i].effort);
    }
    assert_null(monocfg_trigger_at(COUNT(phrases)));
    assert_null(monocfg_trigger_at(SIZE_MAX));
}

/* ---- The naive matcher: it reads forwards, and shares nothing with the scan ---- */

static const char *const gaps[] = {
    "\r\n",   " ",      "\t",     "\n",     "\v",     "\f",     "\r",     "\u00A0", "\u1680",
    "\u2000", "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006", "\u2007", "\u2008",
    "\u2009", "\u200A", "\u2028", "\u2029", "\u202F", "\u205F", "\u3000", "\uFEFF", "",
};

static bool naive_is_word(char byte) {
    return isalnum((unsigned char)byte) || byte == '_';
}

static size_t naive_gap_length(const char *at, const char *end) {
    for (const char *const *gap = gaps;; gap++) /* the last gap is empty, so one always matches */
        if (strlen(*gap) <= (size_t)(end - at) && memcmp(at, *gap, strlen(*gap)) == 0)
            return strlen(*gap);
}

/* Where the phrase ends if it starts at `at`, or NULL. */
static const char *naive_phrase_end(const monocfg_trigger *trigger, const char *at, const char *end) {
    for (const char *phrase = trigger->phrase; *phrase; phrase++) {
        if (*phrase == ' ')
            at += naive_gap_length(at, end);
        else if (at == end || tolower((unsigned char)*at++) != *phrase)
            return NULL;
    }
    return at == end || !naive_is_word(*at) ? at : NULL;
}

static keyword_match naive_find(const char *text, size_t length) {
    for (size_t i = 0; i < COUNT(phrases); i++) {
        for (const char *at = text; at < text + length; at++) {
            const char *end = naive_phrase_end(&phrases[i], at, text + length);
            if (end && (at == text || !naive_is_word(at[-1])))
                return (keyword_match){phrases[i].effort, at, (size_t)(end - at)};
        }
    }
    return (keyword_match){UNSET, NULL, 0};
}

static void any_byte_anywhere_in_a_phrase_is_judged_naively(void **state) {
    (void)state;
    static const char original[] = " ultra\u2003think extra think and enough text to fill a vector, think ";
    for (size_t at = 0; at < sizeof original - 1; at++) {
        for (int byte = 0; byte <= UINT8_MAX; byte++) {
            char text[sizeof original];
            memcpy(text, original, sizeof text);
            text[at] = (char)byte;
            assert_every_scan_finds(text, at + 1, naive_find(text, at + 1));
            assert_every_scan_finds(text, sizeof text - 1, naive_find(text, sizeof text - 1));
        }
    }
}

static size_t random_below(uint64_t *seed, size_t bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(*seed >> 33) % bound;
}

/* Random bytes, with phrases and near misses written over them and over each other. */
static void write_random_message(uint64_t *seed, char *text, size_t length) {
    static const char *const qualifiers[] = {"", "", "ultra", "extra", "EXTRA", "Ultra", "xtra"};
    static const char *const stems[] = {"think", "think", "THINK", "thinK ", "thinking", "thick", "thin"};
    for (size_t i = 0; i < length; i++)
        text[i] = (char)random_below(seed, UINT8_MAX + 1);
    for (size_t left = random_below(seed, 6); left > 0; left--) {
        char piece[32];
        char *end = stpcpy(piece, qualifiers[random_below(seed, COUNT(qualifiers))]);
        end = stpcpy(end, random_below(seed, 4) ? gaps[random_below(seed, COUNT(gaps))] : "");
        end = stpcpy(end, stems[random_below(seed, COUNT(stems))]);
        size_t size = (size_t)(end - piece) < length ? (size_t)(end - piece) : length;
        const size_t places[] = {0, length - size, random_below(seed, length - size + 1)};
        memcpy(text + places[random_below(seed, 2) ? 2 : random_below(seed, 2)], piece, size);
    }
}

/* A page between two that cannot be read, so that a read outside a message at its edge is a crash. */
static char *guarded_page(size_t page_size) {
    char *pages = mmap(NULL, 3 * page_size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert_ptr_not_equal(pages, MAP_FAILED);
    assert_int_equal(mprotect(pages + page_size, page_size, PROT_READ | PROT_WRITE), 0);
    return pages + page_size;
}

static void scan_equals_naive_at_every_length_and_alignment(void **state) {
    (void)state;
    const size_t page_size = (size_t)sysconf(_SC_PAGESIZE);
    char *page = guarded_page(page_size);
    uint64_t seed = 1;
    for (size_t length = 0; length <= LONGEST_MESSAGE; length++) {
        for (size_t margin = 0; margin < ALIGNMENTS; margin++) {
            char *const places[] = {page, page + margin, page + page_size - length};
            write_random_message(&seed, page, length);
            keyword_match in_page = naive_find(page, length);
            for (size_t i = 0; i < COUNT(places); i++) {
                keyword_match expected = in_page;
                memmove(places[i], i ? places[i - 1] : page, length);
                if (expected.start)
                    expected.start += places[i] - page;
                assert_every_scan_finds(places[i], length, expected);
            }
        }
    }
    assert_int_equal(munmap(page - page_size, 3 * page_size), 0);
}

/* The filter leaps over such text, and starts again after each stray letter. */
static void a_phrase_is_found_anywhere_in_another_script(void **state) {
    (void)state;
    static const char stem[] = {'T', 'H', 'I', 'N', 'K'};
    const size_t page_size = (size_t)sysconf(_SC_PAGESIZE);
    char *page = guarded_page(page_size);
    uint64_t seed = 1;
    for (size_t length = 4096; length > 200; length -= 53) {
        char *text = page + page_size - length;
        for (size_t at = 0; at + sizeof stem <= length; at += 1 + random_below(&seed, 4)) {
            memset(text, 0xE4, length);
            assert_every_scan_finds(text, length, (keyword_match){UNSET, NULL, 0});
            if (at > 1 && random_below(&seed, 2))
                text[random_below(&seed, at - 1)] = 'k';
            memcpy(text + at, stem, sizeof stem);
            assert_every_scan_finds(text, length, (keyword_match){HIGH, text + at, sizeof stem});
        }
    }
    assert_int_equal(munmap(page - page_size, 3 * page_size), 0);
}

int main(void) {
    struct CMUnitTest rows[COUNT(examples)];
    for (size_t i = 0; i < COUNT(examples); i++)
        rows[i] = (struct CMUnitTest){
            .name = examples[i].name, .test_func = example_holds, .initial_state = &examples[i]};
    const struct CMUnitTest properties[] = {
        cmocka_unit_test(null_text_is_empty),
        cmocka_unit_test(triggers_are_listed_strongest_first),
        cmocka_unit_test(any_byte_anywhere_in_a_phrase_is_judged_naively),
        cmocka_unit_test(scan_equals_naive_at_every_length_and_alignment),
        cmocka_unit_test(a_phrase_is_found_anywhere_in_another_script),
    };
    int failed = cmocka_run_group_tests_name("keyword examples", rows, NULL, NULL);
    failed += cmocka_run_group_tests_name("keyword properties", properties, NULL, NULL);
    return failed != 0;
}
