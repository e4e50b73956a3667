/* The helpers that everything else stands on. */
#include "base/escape.h"
#include "base/json_writer.h"
#include "base/map.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/path.h"
#include "findings/quote.h"
#include "support/configs.h"

static const char *suggested(const char *text) {
    const char *best = nearest_among(str_from(text), WORDS("maxTurns", "mode", "model", "effort")).best;
    return best ? best : "";
}

static const char *masked(const char *text) {
    return abridge(scratch, str_from(text));
}

static const char *escaped(const char *text) {
    buffer out = {.memory = scratch};
    escape_text(&out, str_from(text));
    return buffer_string(&out);
}

static const char *as_json(const char *text) {
    buffer out = {.memory = scratch};
    json_string(&(json_writer){.out = &out}, NULL, text);
    return buffer_string(&out);
}

static const char *tidied(const char *text) {
    return path_tidy(scratch, text);
}

static const char *parent(const char *text) {
    return path_parent(scratch, text);
}

static const char *as_number(const char *text) {
    return number_is_decimal(str_from(text)) ? number_text(scratch, number_parse(scratch, text)) : "";
}

typedef struct {
    const char *name;
    const char *(*convert)(const char *text);
    const char *text, *result;
} text_row;

static const text_row texts[] = {
    {"case, - and _ cost no edit", suggested, "MAX_-_TURNSxx", "maxTurns"},
    {"three edits are too many", suggested, "maxTurnsxxx", ""},
    {"a swap is one edit", suggested, "feforrt", "effort"},
    {"a short name allows one edit", suggested, "mdoe", "mode"},
    {"but not two", suggested, "nude", ""},
    {"the nearer name wins", suggested, "modell", "model"},
    {"a URL's user part", masked, "at https://me:p/w@host/x now", "at https://***@host/x now"},
    {"a URL's query", masked, "https://host/?k=v and ftp://me@host", "https://host/?*** and ftp://***@host"},
    {"a labelled value", masked, "x API_KEY=abc Token: def y", "x API_KEY=***"},
    {"a plain URL", masked, "https://host:1/a?", "https://host:1/a?"},
    {"controls", escaped, "\t\r\n\x1b\x7F\xC2\x85", "\\t\\r\\n\\x1b\\x7f\\u0085"},
    {"bytes that are not UTF-8", escaped, "\u00E9\xF4\x90\x80\x80\xE2\x82",
     "\u00E9\\xf4\\x90\\x80\\x80\\xe2\\x82"},
    {"a workflow command", escaped, " \u00A0::a::b ##[c ##vso[d", " \u00A0:\\x3aa::b ##\\x5bc ##vso\\x5bd"},
    {"a JSON string", as_json, "\"\\\n\x01\xFF##[", "\"\\\"\\\\\\n\\u0001\uFFFD##\\u005b\""},
    {"a path keeps its ..", tidied, "./a//b/.././c/", "a/b/../c"},
    {"the root", tidied, "/./", "/"},
    {"the parent of a name", parent, "a", "."},
    {"the parent of a top folder", parent, "/a", "/"},
    {"a decimal number", as_number, "-.25E+1", "-2.5"},
    {"the largest exact integer", as_number, "9007199254740991", "9007199254740991"},
    {"an exponent needs digits", as_number, "1e", ""},
    {"a word is no number", as_number, "inf", ""},
};

static void text_is_converted(void **state) {
    const text_row *row = *state;
    assert_string_equal(row->convert(row->text), row->result);
}

static void a_map_keeps_every_entry_as_it_grows(void **state) {
    (void)state;
    map table = {0};
    const char *names[500];
    for (size_t i = 0; i < COUNT(names); i++) {
        names[i] = arena_format(scratch, "%zu", i);
        assert_null(map_add(scratch, &table, str_from(names[i]), names[i]));
    }
    map_set(scratch, &table, STR("0"), names[1]);
    for (size_t i = 0; i < COUNT(names); i++)
        assert_ptr_equal(map_add(scratch, &table, str_from(names[i]), "again"), names[i ? i : 1]);
    assert_null(map_get(&table, STR("500")));
}

static void ask_for_too_much(void *memory) {
    arena_zeroed(memory, SIZE_MAX / 2, 4);
}

static void an_arena_survives_a_size_that_overflows(void **state) {
    (void)state;
    const char *kept = arena_format(scratch, "%0600d", 0);
    assert_false(arena_run(scratch, ask_for_too_much, scratch));
    assert_string_equal(kept, text_repeated("0", 600));
}

static void indented_json_nests(void **state) {
    (void)state;
    buffer out = {.memory = scratch};
    json_writer json = {.out = &out, .indent = true};
    json_open(&json, NULL, '{');
    json_strings(&json, "a", WORDS("x"));
    json_strings(&json, "b", (const char *const[]){NULL});
    json_close(&json, '}');
    assert_string_equal(buffer_string(&out), double_quoted("{\n  'a': [\n    'x'\n  ],\n  'b': []\n}"));
}

int main(void) {
    ADD_ROWS(text_is_converted, texts);
    ADD_TEST(a_map_keeps_every_entry_as_it_grows);
    ADD_TEST(an_arena_survives_a_size_that_overflows);
    ADD_TEST(indented_json_nests);
    return run_added_tests("base");
}
