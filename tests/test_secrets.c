/* No format prints a secret, and no text from a user acts on a terminal or a CI log. */
#include "base/utf8.h"
#include "effort/catalog.h"
#include "findings/findings.h"
#include "findings/quote.h"
#include "support/configs.h"

#define SECRET "zq81hush"
/* On a line of their own, which is short enough for an excerpt to show all of it. */
#define SECTIONS(sections) BESIDE_RUNTIME("\n" sections)
#define FAULTY(sections) SECTIONS("'agent':1," sections)
#define FAULT "wrong-type agent"
#define ADDRESS(url) FAULTY("'providers':{'ollama':{'baseUrl':'" url "'}}")
#define INLINE_ADDRESS .finds = FAULT "; inline-secret providers.ollama.baseUrl"

static const config_case secrets[] = {
    {"on the fault's line", FAULTY("'slack':{'botToken':'" SECRET "'}"),
     .finds = FAULT "; inline-secret slack.botToken"},
    {"of the wrong type", FAULTY("'tui':{'apiKey':['" SECRET "']}"),
     .finds = FAULT "; ignored-value tui.apiKey"},
    {"in a header",
     SECTIONS("'observability':{'exporters':[{'type':'phoenix','headers':{'x':'" SECRET "'}}]}"),
     .finds = "inline-secret observability.exporters[0].headers.x"},
    {"in a file that does not parse", "{'tui':{'apiKey':'" SECRET "',}}", .finds = "syntax"},
    {"without its quotes", "{'tui':{'apiKey':" SECRET "}}", .finds = "syntax"},
    {"under a mistyped key", SECTIONS("'tui':{'apiKye':'" SECRET "'}"),
     .finds = "unknown-key tui.apiKye > apiKey"},
    {"in an unknown section", SECTIONS("'house':[{'dbPassword':'" SECRET "'}]"),
     .finds = "unknown-key house"},
    {"where a provider belongs", SECTIONS("'providers':{'apiKey':'" SECRET "'}"),
     .finds = "wrong-type providers.apiKey"},
    {"under a newer key", SECTIONS("'peers':{'token':'" SECRET "'}"), .finds = "newer-key peers"},
    {"lost to a duplicate key", SECTIONS("'tui':{'apiKey':'" SECRET "','apiKey':''}"),
     .finds = "duplicate-key tui.apiKey"},
    {"lost to a duplicate section", SECTIONS("'tui':{'apiKey':'" SECRET "'},'tui':{}"),
     .finds = "duplicate-key tui"},
    {"overridden by a variable", SECTIONS("'tui':{'apiKey':'" SECRET "1'}"),
     "MONO_AGENT_TUI_API_KEY=" SECRET "2",
     .finds = "env-override tui.apiKey $TUI_API_KEY; inline-secret tui.apiKey",
     .value = "tui.apiKey = *** from dotenv"},
    {"a URL's password", ADDRESS("http://me:" SECRET "@localhost"), INLINE_ADDRESS},
    {"a password with an @", ADDRESS("http://me:a@" SECRET "@localhost"), INLINE_ADDRESS},
    {"a password with a space", ADDRESS("http://me:" SECRET " b@localhost"), INLINE_ADDRESS},
    {"a URL with escaped slashes", ADDRESS("http:\\/\\/me:" SECRET "@localhost"), INLINE_ADDRESS},
    {"a URL's user", ADDRESS("http://" SECRET "@localhost"), .finds = FAULT},
    {"a URL's query", ADDRESS("http://localhost/?k=" SECRET), .finds = FAULT},
    {"a token in a URL's fragment", ADDRESS("http://localhost/#access_token=" SECRET), .finds = FAULT},
    {"a bot token in a URL's path",
     FAULTY("'telegram':{'apiRoot':'https://localhost/bots/bot12:" SECRET "/'}"), .finds = FAULT},
    {"a URL with no scheme", ADDRESS("me:" SECRET "@localhost"),
     .finds = FAULT "; invalid-provider providers.ollama.baseUrl"},
    {"a URL for an effort", AT_EFFORT(TERRA, "see http://me:" SECRET "@localhost"),
     .finds = "invalid-value runtime.effort"},
    {"a URL for a model", ON_MODEL("http://me:" SECRET "@localhost"), .finds = "invalid-model runtime.model"},
    {"a URL in a model's id", ON_MODEL("openai:http://me:" SECRET "@localhost"),
     .finds = "invalid-model runtime.model"},
    {"a URL for a key", SECTIONS("'http://me:" SECRET "@localhost':1"),
     .finds = "unknown-key http://***@localhost"},
    {"a mistyped variable in .env", .dotenv = "MONO_AGENT_TUI_APIKEY=" SECRET,
     .finds = "unknown-variable $TUI_APIKEY > MONO_AGENT_TUI_API_KEY"},
    {"a skipped line of .env", .dotenv = "MONO_AGENT_TUI_API_KEY: " SECRET, .finds = "ignored-value(note)"},
    {"behind a byte order mark", .dotenv = "\uFEFFOTHER=" SECRET, .finds = "byte-order-mark"},
    {"in a comment of .env", .dotenv = "MONO_AGENT_EFFORT=bad # " SECRET,
     .finds = "invalid-value runtime.effort $EFFORT"},
    {"swallowed by an open quote", .dotenv = "MONO_AGENT_EFFORT=\"low\nOTHER=" SECRET "\"\n",
     .finds = "invalid-value runtime.effort $EFFORT"},
    {"in a comment that an open quote swallowed", .dotenv = "MONO_AGENT_EFFORT=\"low\n# " SECRET "\"\n",
     .finds = "invalid-value runtime.effort $EFFORT"},
    {"swallowed by a lone carriage return", .dotenv = "MONO_AGENT_EFFORT=low\rOTHER=" SECRET "\n",
     .finds = "invalid-value runtime.effort $EFFORT"},
    {"swallowed into a JSON variable", .dotenv = "MONO_AGENT_FALLBACKS_JSON='[\nOTHER=" SECRET "'\n",
     .finds = "invalid-value runtime.fallbacks $FALLBACKS_JSON"},
    {"an older provider variable", .dotenv = "MONO_AGENT_LOCAL_PROVIDER_API_KEY=" SECRET,
     .finds = "ignored-value $LOCAL_PROVIDER_API_KEY"},
    {"in a JSON variable", .dotenv = "MONO_AGENT_PROVIDERS_JSON={\"lab\":{\"apiKey\":\"" SECRET "\"}}",
     .finds = "invalid-provider providers.lab $PROVIDERS_JSON"},
    {"in a JSON variable that does not parse",
     .environment = WORDS("MONO_AGENT_PROVIDERS_JSON={\"apiKey\":" SECRET "}"),
     .finds = "invalid-value providers $PROVIDERS_JSON"},
};

/* All that the commands print about the row, in every format but GitHub's. */
static const char *everything_printed(const config_case *row) {
    const run_result runs[] = {RUN_ON(row, "doctor"), RUN_ON(row, "doctor", "--json"),
                               RUN_ON(row, "doctor", "--format=sarif"), RUN_ON(row, "resolve"),
                               RUN_ON(row, "resolve", "--json")};
    buffer all = {.memory = scratch};
    for (size_t i = 0; i < COUNT(runs); i++) {
        assert_in_range(runs[i].status, 0, 1);
        buffer_format(&all, "%s%s", runs[i].out, runs[i].err);
    }
    assert_json_subset("{}", runs[1].out);
    assert_json_subset("{}", runs[2].out);
    return buffer_string(&all);
}

static void secret_stays_hidden(void **state) {
    const config_case *row = *state;
    assert_lacks(everything_printed(row), SECRET);
    assert_lacks(RUN_ON(row, "doctor", "--format=github").out, SECRET);
    config_case_check(row);
}

static void a_file_named_by_mistake_stays_hidden(void **state) {
    (void)state;
    write_text("other.yaml", "OTHER=" SECRET "\n");
    const run_result runs[] = {MONOCFG("test", "other.yaml"), MONOCFG("lint", "other.yaml"),
                               MONOCFG("models", "--settings=other.yaml")};
    for (size_t i = 0; i < COUNT(runs); i++) {
        const char *printed = arena_format(scratch, "%s%s", runs[i].out, runs[i].err);
        assert_contains(printed, "wrong-type");
        assert_lacks(printed, SECRET);
    }
}

static void a_long_secret_stays_hidden_through_merges(void **state) {
    (void)state;
    write_text("merged.yaml", arena_format(scratch, "a: &a {token: %s}\nb: [{<<: *a}, {<<: *a}]\n",
                                           text_repeated(SECRET, 20)));
    const char *printed = MONOCFG("lint", "merged.yaml").out;
    assert_contains(printed, "token: ***");
    assert_lacks(printed, SECRET);
}

typedef struct {
    const char *name; /* the text */
    const char *quoted;
} quotation;

static const quotation quotations[] = {
    {"sk-abc", "***"},
    {"use xoxb-1-2 here", "use *** here"},
    {"a1b2c3d4e5f6g7h8", "***"},
    {"123e4567-aaaa-bbbb-cccc-ddddeeeeffff", "***"},
    {"wJ4lrXU7n/K7MD3NGa/bPx9fi+CY2X", "***"},
    {"./keys/0123456789abcdef0123/a", "./keys/***"},
    {"https://me:pw@example.com/a", "https://***@example.com/a"},
    {"me:pw@example.com", "***"},
    {"example.com/a?pw", "example.com/a?***"},
    {"lowDB_PASS=two words", "lowDB_PASS=***"},
    {"lowpass=a", "lowpass=***"},
    {"sk-abcOTHER=a", "***"},
    {"Bearer abc", "Bearer ***"},
    {"node server.js --api-key abc", "node server.js --api-key ***"},
    {"curl -u me:abc example.com", "curl -u ***"},
    {"--effort=high", NULL},
    {"@mono-agent/channel-a2a@latest", NULL},
    {".env,*.p?m", NULL},
    {"@mono-agent/channel-a2a", NULL},
    {"sha256Fingerprints", NULL},
    {"task-list, risk-free?", NULL},
};

static void text_is_quoted(void **state) {
    const quotation *row = *state;
    assert_string_equal(abridge(scratch, str_from(row->name)), row->quoted ? row->quoted : row->name);
}

static void no_model_looks_like_a_secret(void **state) {
    (void)state;
    for (size_t i = 0; i < catalog_count(); i++)
        if (find_likely_secret(catalog_name_at(i)).data)
            fail_msg("%s would be masked", catalog_name_at(i).data);
}

typedef struct {
    const char *name, *file, *text;
    const char *line; /* as the excerpt shows it */
} excerpt;

static const excerpt excerpts[] = {
    {"only the value at fault is shown", "a.json",
     "{\"runtime\": {\"effort\": \"hgih\", \"workspace\": \"w\"}}",
     "{\"runtime\": {\"effort\": \"hgih\", \"workspace\": \"...\"}}"},
    {"choices, models and booleans are shown", "a.yaml",
     "runtime: {x: y, effort: low, model: a:b, z: true} # c",
     "runtime: {x: ..., effort: low, model: a:b, z: true} # ..."},
    {"a number is shown whatever its name", "a.yaml", "x: {maxInputTokens: 5, token: a}",
     "x: {maxInputTokens: 5, token: ***}"},
    {"a number that is a declared secret is not", "a.yaml", "tui: {apiKey: 1234}", "tui: {apiKey: ***}"},
    {"a list at fault does not show its items", "a.yaml", "runtime: {effort: [a]}",
     "runtime: {effort: [...]}"},
    {"a variable at fault is shown", ".env", "export MONO_AGENT_EFFORT='hgih' # c",
     "export MONO_AGENT_EFFORT='hgih' # ..."},
    {"a mistyped variable's value is not", ".env", "MONO_AGENT_EFORT=low", "MONO_AGENT_EFORT=..."},
};

static void excerpt_is_shown(void **state) {
    const excerpt *row = *state;
    write_text("a.json", "{}");
    write_text(row->file, row->text);
    const char *printed = MONOCFG("lint", "--env", row->file[0] == '.' ? "a.json" : row->file).out;
    assert_contains(printed, arena_format(scratch, "1 | %s\n", row->line));
}

#define LOCAL(members) BESIDE_RUNTIME("'providers':{'lmstudio':{" members "}}")

static const config_case advice[] = {
    {"a reference in place of a key", LOCAL("'apiKey':^'${KEY}'"),
     .finds = "unexpanded-variable providers.lmstudio.apiKey", .says = "name that in apiKeyEnv"},
    {"a reference in place of a name", LOCAL("'apiKeyEnv':'$KEY'"),
     .finds = "unexpanded-variable providers.lmstudio.apiKeyEnv", .says = "name alone"},
    {"a password that starts with a dollar", LOCAL("'apiKey':'$ecret'"),
     .finds = "inline-secret providers.lmstudio.apiKey"},
    {"a key in place of a name", LOCAL("'apiKeyEnv':'sk-abc'"),
     .finds = "inline-secret providers.lmstudio.apiKeyEnv",
     .value = "providers.lmstudio.apiKeyEnv = *** from file"},
};

typedef struct {
    const char *name, *file, *text, *cause;
} slip;

#define CONFLICT(ours, theirs) "<<<<<<< HEAD\r\n" ours "\r\n=======\r\n" theirs "\r\n>>>>>>> main\r\n"
#define IS_CONFLICT "marker of a merge conflict"

static const slip slips[] = {
    {"a conflict in JSON", "a.json", "{\n" CONFLICT("\"a\": 1", "\"a\": 2") "}", IS_CONFLICT},
    {"a conflict in YAML", "a.yaml", "runtime:\n" CONFLICT("  effort: low", "  effort: max"), IS_CONFLICT},
    {"a conflict that YAML would take for text", "a.yaml", "a: [\n" CONFLICT("b,", "c,") "]", IS_CONFLICT},
    {"half of a conflict", "a.json", "{}\n>>>>>>> main\n", IS_CONFLICT},
    {"a pattern with no quotes", "a.yaml", "sandbox:\n  denyWrite:\n    - *.pem\n", "Put it in quotes"},
    {"a pattern of two stars", "a.yaml", "sandbox:\n  denyWrite: [**/keys]\n", "Put it in quotes"},
    {"a zero-width space in a key", "a.json", "{\"run\u200Btime\": {}}", "invisible character U+200B"},
    {"a soft hyphen in a key", "a.yaml", "runtime:\n  ef\u00ADfort: low\n", "invisible character U+00AD"},
    {"a space at the end of a key", "a.json", "{\"runtime \": {}}", "ends with a space"},
};

static void the_cause_is_named(void **state) {
    const slip *row = *state;
    write_text(row->file, row->text);
    assert_contains(MONOCFG("lint", row->file).out, row->cause);
}

#define NOISE "\\u001b[2J\\r\\n::error::x ##[group] \\u009b\\u202e"

static const config_case noisy[] = {
    {"in a value", .config = AT_EFFORT(TERRA, NOISE)},
    {"in a key", .config = IN_RUNTIME("'" NOISE "':1")},
    {"in a path", .config = IN_RUNTIME("'workspace':'" NOISE "'")},
    {"in a model", .config = ON_MODEL("openai:##[group]\u202C")},
    {"raw in the source", .config = "{\n'##[group]\x7F\xC2\x9B':\r1}"},
    {"in a variable", .environment = WORDS("MONO_AGENT_EFFORT=\x1b[2J\n::error::x \xFF\xC2")},
    {"in .env", .dotenv = "MONO_AGENT_EFFORT=\x1b[2J ::error::x\n::MONO_AGENT_\x07\n"},
};

static void assert_inert(const char *text) {
    assert_lacks(text, "##[");
    for (str rest = str_from(text); rest.length;) {
        const utf8_char next = utf8_decode(rest);
        assert_true(next.code == '\n' || !unicode_is_control(next.code));
        assert_true(next.code != UTF8_INVALID && (next.code < 0x202A || next.code > 0x202E));
        rest = str_after(rest, next.length);
    }
}

static void text_stays_text(void **state) {
    const config_case *row = *state;
    const char *printed = everything_printed(row), *commands = RUN_ON(row, "doctor", "--format=github").out;
    assert_inert(printed);
    for (str rest = str_from(printed), line; str_split(&rest, '\n', &line);)
        assert_false(str_starts(str_trim(line), STR("::")));
    assert_inert(commands);
    for (str rest = str_trim(str_from(commands)), line; str_split(&rest, '\n', &line);)
        assert_true(str_starts(line, STR("::")) && str_contains(line, STR(" file=")));
}

static void long_text_is_cut(void **state) {
    (void)state;
    const char *text = text_repeated("\u00E9", 50000);
    const char *printed = everything_printed(
        &(config_case){.config = arena_format(scratch, IN_RUNTIME("'effort':'%s','%s':1"), text, text)});
    assert_inert(printed);
    assert_lacks(printed, text_repeated("\u00E9", 200));
}

static void a_flood_of_findings_is_cut_short(void **state) {
    (void)state;
    findings found = {.memory = scratch};
    for (int i = 0; i < 100005; i++)
        findings_add(&found, (finding){.rule = RULE_UNKNOWN_KEY}, "Wrong.");
    assert_non_null(findings_add(&found, (finding){.rule = RULE_SYNTAX}, "Broken."));
    assert_int_equal(found.list.count, 100001);
    assert_int_equal(found.counts[MONOCFG_SEVERITY_ERROR], 100006);
    assert_contains(found.list.items[99999]->message, "are not listed");
}

int main(void) {
    ADD_ROWS(secret_stays_hidden, secrets);
    ADD_TEST(a_file_named_by_mistake_stays_hidden);
    ADD_TEST(a_long_secret_stays_hidden_through_merges);
    ADD_ROWS(text_is_quoted, quotations);
    ADD_TEST(no_model_looks_like_a_secret);
    ADD_ROWS(excerpt_is_shown, excerpts);
    ADD_ROWS(config_case_holds, advice);
    ADD_ROWS(the_cause_is_named, slips);
    ADD_ROWS(text_stays_text, noisy);
    ADD_TEST(long_text_is_cut);
    ADD_TEST(a_flood_of_findings_is_cut_short);
    return run_added_tests("secrets");
}
