/* JSON is accepted exactly when JSON.parse accepts it, within the limits. */
#include "document/document.h"
#include "document/file.h"
#include "support/configs.h"

#define REFUSED(name, text, phrase)                                                                          \
    { name, text, .finds = "syntax", .says = phrase }

static const config_case files[] = {
    REFUSED("line comment", "{\n  ^// why\n}", "comment"),
    REFUSED("block comment", "{'a':^/* why */1}", "comment"),
    REFUSED("comment after the value", "{} ^# why", "comment"),
    REFUSED("a Markdown fence", "^```json\n{}\n```", "Markdown"),
    REFUSED("trailing comma in an object", "{'a':1^,\n}", "trailing comma"),
    REFUSED("trailing comma in an array", "[1^,]", "trailing comma"),
    REFUSED("leading comma", "[^,1]", "a value"),
    REFUSED("missing comma", "{'a':1\r\n ^'b':2}", "a comma"),
    REFUSED("missing colon", "{'a' ^1}", "a colon"),
    REFUSED("bare key", "{^a:1}", "double quotes"),
    REFUSED("curly quotes", "{^\u201Ca\u201D:1}", "curly"),
    REFUSED("no-break space", "{^\u00A0}", "U+00A0"),
    REFUSED("form feed", "[^\f]", "U+000C"),
    REFUSED("NaN", "[^NaN]", "a value"),
    REFUSED("Infinity", "[-^Infinity]", "digit"),
    REFUSED("capital True", "[^True]", "a value"),
    REFUSED("leading zero", "[^00]", "zero"),
    REFUSED("no digit after the point", "[1.^]", "digit"),
    REFUSED("no digit before the point", "[^.5]", "a value"),
    REFUSED("no exponent", "[1e+^]", "digit"),
    REFUSED("plus sign", "[^+1]", "a value"),
    REFUSED("hexadecimal", "[0^x1]", "a comma"),
    REFUSED("raw tab", "['a^\tb']", "control character"),
    REFUSED("raw line break", "['a^\nb']", "not closed"),
    REFUSED("Windows path", "['C:^\\Users']", "escape"),
    REFUSED("short unicode escape", "['^\\u12']", "escape"),
    REFUSED("cut short", "{'a':[^", "ends too early"),
    REFUSED("second value", "{}^{}", "nothing after"),
    REFUSED("Latin-1", "['caf^\xE9']", "not UTF-8"),
    REFUSED("overlong encoding", "['^\xC0\xAF']", "not UTF-8"),
    REFUSED("encoded surrogate", "['^\xED\xA0\x80']", "not UTF-8"),
    REFUSED("UTF-16", "^\xFF\xFE{", "UTF-16"),
    REFUSED("columns count code points", "['\u00E9\u65E5\U0001F600' ^1]", "a comma"),
    {"an empty file is an empty object", "", .finds = "missing-key runtime.model"},
    {"so is a blank one", " \r\n\t", .finds = "missing-key runtime.model"},
    {"an array is no config", "^[]", .finds = "wrong-type"},
    {"nor is null", "^null", .finds = "wrong-type"},
    {"byte order mark", "^\uFEFF" ON_MODEL(TERRA), .finds = "byte-order-mark",
     .value = "runtime.model = " TERRA " from file"},
    {"the last of two keys wins", IN_RUNTIME("'effort':'bad',^'effort':'low'"),
     .finds = "duplicate-key runtime.effort", .value = "runtime.effort = low from file"},
    {"keys are compared after unescaping", IN_RUNTIME("'effort':'high',^'eff\\u006frt':'low'"),
     .finds = "duplicate-key runtime.effort"},
    {"a duplicate in an array", IN_RUNTIME("'fallbacks':[{'model':'" GPT "',^'model':'" SOL "'}]"),
     .finds = "duplicate-key runtime.fallbacks[0].model"},
    {"sections are replaced, not merged", "{'runtime':{'effort':'low'},'runtime':{'model':'" GPT "'}}",
     .finds = "duplicate-key runtime", .value = "runtime.effort = unset from default"},
    {"a key is not cut at NUL", IN_RUNTIME("'effort':'low','effort\\u0000more':'high'"),
     .finds = "unknown-key runtime.effort\\0more", .value = "runtime.effort = low from file"},
};

typedef struct {
    const char *name, *text;
    const char *string; /* NULL for a number */
    double number;
} scalar;

static const scalar scalars[] = {
    {"short escapes", "\"\\\"\\\\\\/\\b\\f\\n\\r\\t\"", .string = "\"\\/\b\f\n\r\t"},
    {"surrogate pair", "\"\\ud83d\\uDE00\"", .string = "\U0001F600"},
    {"surrogate pair whose low bits look like a surrogate", "\"\\ud836\\udc00\"", .string = "\U0001D800"},
    {"lone surrogate", "\"\\ud800x\"", .string = "\uFFFDx"},
    {"raw non-ASCII, DEL and line separator", "\"\u00E9\x7F\u2028\"", .string = "\u00E9\x7F\u2028"},
    {"bare number", "7", .number = 7},
    {"exponent", " -1.5E+2\n", .number = -150},
    {"underflow", "1e-999", .number = 0},
};

static void scalar_is_read(void **state) {
    const scalar *row = *state;
    const node *root = document_parse_message(scratch, str_from(row->text))->root;
    assert_non_null(root);
    assert_int_equal(root->kind, row->string ? NODE_STRING : NODE_NUMBER);
    assert_true(row->string ? str_is(root->text, row->string) : root->number == row->number);
}

static void single_quotes_and_nul_are_refused(void **state) {
    (void)state;
    assert_contains(document_parse_message(scratch, STR("{'a':1}"))->fault.message, "single quotes");
    assert_contains(document_parse_message(scratch, STR("{}\0 more"))->fault.message, "U+0000");
}

static void nesting_stops_after_64(void **state) {
    (void)state;
    for (size_t depth = 64; depth <= 65; depth++) {
        const char *text =
            arena_format(scratch, "%s1%s", text_repeated("[", depth), text_repeated("]", depth));
        config_case_check(
            &(config_case){.config = text, .finds = depth > 64 ? "limit-exceeded" : "wrong-type"});
    }
    config_case_check(&(config_case){.config = text_repeated("{'a':", 100000), .finds = "limit-exceeded"});
}

static void a_file_stops_after_4_mib(void **state) {
    (void)state;
    const char *fits = arena_format(scratch, "%-*s", FILE_SIZE_LIMIT, ON_MODEL(TERRA));
    const char *over = arena_format(scratch, "%s ", fits);
    config_case_check(&(config_case){.config = fits});
    config_case_check(&(config_case){.config = over, .finds = "limit-exceeded", .says = "4 MiB"});
    config_case_check(&(config_case){.dotenv = over, .finds = "limit-exceeded", .says = "4 MiB"});
}

static void positions_hold_in_a_long_file(void **state) {
    (void)state;
    for (size_t shift = 0; shift < 8; shift++) {
        const char *text = arena_format(scratch, "[%*s%s%s^?]", (int)shift, "",
                                        text_repeated("'\u65E5',\r\n", 700), text_repeated("'\u00E9',", 99));
        config_case_check(&(config_case){.config = text, .finds = "syntax"});
    }
}

static void a_duplicate_is_found_among_many_keys(void **state) {
    (void)state;
    const document *parsed = document_parse_message(
        scratch, str_from(double_quoted("{'a':1,'b':[],'c':{},'d':'','e':true,'f':null,'g':1,'h':1,'a':2}")));
    assert_int_equal(parsed->duplicates.count, 1);
    assert_int_equal(parsed->root->count, 8);
    assert_true(node_member(parsed->root, "a")->number == 2 && node_member(parsed->root, "e")->truth);
}

int main(void) {
    ADD_ROWS(config_case_holds, files);
    ADD_ROWS(scalar_is_read, scalars);
    ADD_TEST(single_quotes_and_nul_are_refused);
    ADD_TEST(nesting_stops_after_64);
    ADD_TEST(a_file_stops_after_4_mib);
    ADD_TEST(positions_hold_in_a_long_file);
    ADD_TEST(a_duplicate_is_found_among_many_keys);
    return run_added_tests("json");
}
