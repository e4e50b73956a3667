#include "base/glob.h"
#include "support/support.h"

typedef struct {
    const char *name, *pattern;
    const char *const *matched, *const *missed;
} glob_row;

static const glob_row EXAMPLES[] = {
    {"plain text", "a/b", WORDS("a/b", "./a//b/"), WORDS("a", "a/b/c", "x/a/b", "a/B", "ab")},
    {"* stays in a component", "a*z", WORDS("az", "a.z", "azzz"), WORDS("a/z", "aza")},
    {"* needs a component", "a/*", WORDS("a/b", "a/.hidden"), WORDS("a", "a/", "a/b/c")},
    {"? is one character", "a?z", WORDS("abz", "aéz", "a😀z", "a\xffz"), WORDS("az", "a/z", "abbz")},
    {"* does not split a character", "*??", WORDS("éé"), WORDS("é", "😀")},
    {"** at the start", "**/z", WORDS("z", "a/b/z", "z/z"), WORDS("az", "z/a")},
    {"** in the middle", "a/**/z", WORDS("a/z", "a/b/c/z"), WORDS("az", "a/bz")},
    {"** at the end", "a/**", WORDS("a", "a/b/c"), WORDS("ab", "")},
    {"** within a name crosses folders", "a/**.z", WORDS("a/.z", "a/b.z", "a/b/c.z"),
     WORDS("a.z", "a/b.z/c")},
    {"nothing else is special", "[a]{b,c}\\!", WORDS("[a]{b,c}\\!"), WORDS("ab!")},
    {"an empty pattern", "", WORDS(""), WORDS("a")},
};

static void assert_glob(const char *pattern, const char *path, bool wanted) {
    if (glob_match(str_from(pattern), str_from(path)) != wanted)
        fail_msg("%.200s should %s %.200s", pattern, wanted ? "match" : "miss", path);
}

static void example_holds(void **state) {
    const glob_row *row = *state;
    for (const char *const *path = row->matched; *path; path++)
        assert_glob(row->pattern, *path, true);
    for (const char *const *path = row->missed; *path; path++)
        assert_glob(row->pattern, *path, false);
}

static void styles_differ_in_case_and_in_stars(void **state) {
    (void)state;
    assert_true(glob_match_as(GLOB_ANY_CASE, STR("Keys/*.pem"), STR("kEYS/a.PEM")));
    assert_false(glob_match_as(GLOB_ANY_CASE, STR("é"), STR("É")));
    assert_true(glob_match_as(GLOB_MONO_AGENT, STR("**/a/**"), STR("x/y/a/b/c")));
    assert_false(glob_match_as(GLOB_MONO_AGENT, STR("**/a"), STR("a")));
    assert_false(glob_match_as(GLOB_MONO_AGENT, STR("a/**"), STR("a")));
}

static const char *after_character(const char *text) {
    do
        text++;
    while ((*text & 0xC0) == 0x80);
    return text;
}

/* Tries every way. Each component ends in a slash; `starts` is whether `pattern` is at the start of one. */
static bool naive_match(const char *pattern, const char *path, bool starts) {
    const bool in_name = *path && *path != '/';
    if (starts && strncmp(pattern, "**/", 3) == 0)
        return naive_match(pattern + 3, path, true) ||
               (*path && naive_match(pattern, strchr(path, '/') + 1, true));
    const size_t stars = strspn(pattern, "*");
    if (stars)
        return naive_match(pattern + stars, path, false) ||
               ((stars > 1 ? *path : in_name) && naive_match(pattern, after_character(path), false));
    if (*pattern == '?')
        return in_name && naive_match(pattern + 1, after_character(path), false);
    return *pattern == *path && (!*path || naive_match(pattern + 1, path + 1, *path == '/'));
}

static const char *random_components(bool wild) {
    static const char *const pieces[] = {"a", "a", "b", "é", "*", "*", "?"};
    buffer text = {.memory = scratch};
    for (size_t components = random_below(5); components > 0; components--) {
        if (wild && random_below(3) == 0)
            buffer_puts(&text, "**");
        else
            for (size_t length = 1 + random_below(3); length > 0; length--)
                buffer_puts(&text, pieces[random_below(wild ? COUNT(pieces) : 4)]);
        buffer_putc(&text, '/');
    }
    return buffer_string(&text);
}

static void glob_equals_naive(void **state) {
    (void)state;
    enum { ROUNDS = 50000 };
    size_t matched = 0;
    for (size_t i = 0; i < ROUNDS; i++) {
        const char *pattern = random_components(true), *path = random_components(false);
        const bool wanted = naive_match(pattern, path, true);
        assert_glob(pattern, path, wanted);
        matched += wanted;
    }
    assert_in_range(matched, ROUNDS / 10, ROUNDS / 2);
}

static const char *repeat_then(const char *text, size_t count, const char *end) {
    buffer result = {.memory = scratch};
    for (size_t i = 0; i <= count; i++)
        buffer_puts(&result, i < count ? text : end);
    return buffer_string(&result);
}

/* A matcher that tries every way would never finish these. */
static void many_stars_finish_on_a_long_path(void **state) {
    (void)state;
    const char *const pairs[][2] = {{"*a", "aaaa"}, {"**/a/", "a/a/"}, {"**/*a*a*a/", "aaaaaaa/"}};
    for (size_t i = 0; i < COUNT(pairs); i++) {
        const char *pattern = repeat_then(pairs[i][0], 100, "b");
        assert_glob(pattern, repeat_then(pairs[i][1], 1000, "b"), true);
        assert_glob(pattern, repeat_then(pairs[i][1], 1000, "c"), false);
    }
}

int main(void) {
    ADD_ROWS(example_holds, EXAMPLES);
    ADD_TEST(styles_differ_in_case_and_in_stars);
    ADD_TEST(glob_equals_naive);
    ADD_TEST(many_stars_finish_on_a_long_path);
    return run_added_tests("glob");
}
