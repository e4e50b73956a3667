/* monocfg test: pins what a config resolves to. */
#include "base/number.h"
#include "base/path.h"
#include "cli/loading.h"
#include "cli/output/findings_report.h"
#include "cli/output/turn_report.h"
#include "cli/subset.h"
#include "config/key_rows.h"
#include "config/validate.h"
#include "document/file.h"
#include "findings/quote.h"

static const key CASE[] = {
    {"name", STRING},
    {"env", MAP(.types = TYPE_STRING | TYPE_NUMBER | TYPE_BOOLEAN)},
    {"message", STRING},
    {"model", STRING},
    {"effort", STRING},
    {"keywords", BOOLEAN},
    {"expect", OBJECT(NULL), OPEN, REQUIRED},
    {0},
};
static const key SECTIONS[] = {{"config", STRING, NOT_EMPTY}, {"cases", ARRAY(OBJECT(CASE)), REQUIRED}, {0}};
static const key TEST_FILE = {"", OBJECT(SECTIONS)};

typedef struct {
    invocation *call;
    load_request request;
    bool loaded_plainly; /* call->config is this file's config, with no case's variables */
    const value *current;
    size_t passed, failed;
} test_run;

static bool expects_something(const node *wanted) {
    if (wanted->kind != NODE_OBJECT)
        return true;
    FOR_EACH_CHILD (member, wanted)
        if (expects_something(member))
            return true;
    return false;
}

/* Anything that would make a case pass without checking is refused too. NULL after an error. */
static const value *read_test_file(invocation *call, const char *path) {
    arena *memory = &call->memory;
    str text;
    const int error = file_read(memory, path, FILE_NAMED, &text);
    if (error) {
        error_print(&call->err, file_read_failure(memory, path, error));
        return NULL;
    }
    findings found = {.memory = memory};
    const value *root = validate_own_file(&found, path, text, &TEST_FILE),
                *cases = value_member(root, "cases");
    if (cases && cases->count == 0)
        findings_add(&found, value_finding(memory, RULE_INVALID_VALUE, cases),
                     "There are no cases, so nothing is tested. Add one.");
    FOR_EACH_VALUE (each, cases)
        if (!expects_something(value_member(each, "expect")->node))
            findings_add(
                &found, value_finding(memory, RULE_INVALID_VALUE, value_member(each, "expect")),
                "The case expects nothing, so it cannot fail. Add a member, such as \"effort: low\".");
    findings_sort(&found);
    findings_print(&call->err, &found, MONOCFG_SEVERITY_WARNING);
    return findings_have_errors(&found) ? NULL : root;
}

static const char *const *environment_of(arena *memory, const value *given) {
    string_list entries = {0};
    FOR_EACH_VALUE (each, given) {
        const char *text = each->kind == NODE_STRING   ? each->text.data
                           : each->kind == NODE_NUMBER ? number_text(memory, each->number)
                           : each->truth               ? "true"
                                                       : "false";
        LIST_PUSH(memory, &entries, arena_format(memory, "%s=%s", each->name.data, text));
    }
    return string_list_closed(memory, entries).items;
}

/* Leaves the case's config in call->config. False if it cannot be read. */
static bool load_for(test_run *tests, const value *each) {
    const value *given = value_member(each, "env");
    if (given || !tests->loaded_plainly) {
        tests->request.options.environment = environment_of(&tests->call->memory, given);
        if (!load_or_report(tests->call, &tests->request))
            return false;
        report_errors(tests->call, tests->call->config);
        tests->loaded_plainly = !given;
    }
    return true;
}

/* A turn takes a bad model or effort as absent, so a case with a typo would pin something else. */
static void check_inputs(arena *memory, const value *each, const monocfg_turn *turn, string_list *misses) {
    static const struct {
        char name[8];
        uint32_t warning;
    } inputs[] = {{"model", MONOCFG_WARNING_INVALID_MODEL}, {"effort", MONOCFG_WARNING_INVALID_EFFORT}};
    for (size_t i = 0; i < COUNT(inputs); i++)
        if ((turn->warnings & inputs[i].warning) &&
            !node_member(value_member(each, "expect")->node, "warnings"))
            LIST_PUSH(memory, misses,
                      arena_format(memory,
                                   "the case's %s %s is invalid, so the turn went without it; mend it, or "
                                   "expect its warnings",
                                   inputs[i].name, value_quote(memory, value_member(each, inputs[i].name))));
}

static string_list find_misses(arena *memory, const monocfg *config, const value *each) {
    string_list misses = {0};
    if (!config_is_usable(config)) {
        LIST_PUSH(memory, &misses, "the config has errors");
        return misses;
    }
    const turn_request request = {
        value_text(value_member(each, "model")), value_text(value_member(each, "effort")),
        value_text(value_member(each, "message")), !value_is_boolean(value_member(each, "keywords"), false)};
    const monocfg_turn turn = config_resolve(config, &request);
    check_inputs(memory, each, &turn, &misses);
    buffer result = {.memory = memory};
    turn_write_json(&(json_writer){.out = &result}, config, &turn);
    const document *parsed = document_parse_message(memory, (str){buffer_string(&result), result.length});
    subset_compare(memory, value_member(each, "expect")->node, parsed->root, &misses);
    return misses;
}

static void report_case(invocation *call, const value *each, string_list misses) {
    const str given = value_text(value_member(each, "name"));
    const char *name =
        given.data ? abridge(&call->memory, given) : arena_format(&call->memory, "case %u", each->index + 1);
    const place where = value_place(each);
    const position at = source_locate(where.file, where.span.start);
    if (call->format == OUTPUT_JSON) {
        json_open(&call->json, NULL, '{');
        json_string(&call->json, "name", name);
        position_write_json(&call->json, where.file->name, at);
        json_bool(&call->json, "ok", misses.count == 0);
        json_strings(&call->json, "misses", string_list_closed(&call->memory, misses).items);
        json_close(&call->json, '}');
    } else if (misses.count) {
        print_text(&call->out, STYLE_RED, STR("FAIL "));
        print(&call->out, STYLE_BOLD, "%s", name);
        print(&call->out, STYLE_DIM, " (%s:%u)", where.file->name, at.line);
        print_newline(&call->out);
        for (size_t i = 0; i < misses.count; i++)
            print_wrapped(&call->out, STYLE_PLAIN, str_from(misses.items[i]),
                          print_text(&call->out, STYLE_PLAIN, STR("  ")), 4);
    }
}

static void run_case(void *context) {
    test_run *tests = context;
    const string_list misses = find_misses(&tests->call->scratch, tests->call->config, tests->current);
    report_case(tests->call, tests->current, misses);
    *(misses.count ? &tests->failed : &tests->passed) += 1;
}

/* False if the file could not be run. */
static bool run_file(test_run *tests, const char *path) {
    arena *memory = &tests->call->memory;
    const value *root = read_test_file(tests->call, path);
    if (!root)
        return false;
    const str named = value_text(value_member(root, "config"));
    if (!option_value(tests->call, OPTION_CONFIG))
        tests->request.path = path_join(memory, path_parent(memory, path), named.data ? named : STR("."));
    tests->loaded_plainly = false;
    FOR_EACH_VALUE (each, value_member(root, "cases")) {
        if (!load_for(tests, each))
            return false;
        tests->current = each;
        if (!arena_run(&tests->call->scratch, run_case, tests))
            arena_fail(memory);
        arena_reset(&tests->call->scratch);
    }
    return true;
}

static exit_status run(invocation *call) {
    test_run tests = {.call = call, .request = request_from_options(call, option_value(call, OPTION_CONFIG))};
    /* The workspace belongs to the machine that the agent runs on, and no turn depends on it. */
    bool ignored[RULE_COUNT];
    tests.request.ignored = memcpy(ignored, tests.request.ignored, sizeof ignored);
    ignored[RULE_WORKSPACE_MISSING] = true;
    share_settings(call, &tests.request);
    if (call->format == OUTPUT_JSON) {
        json_open(&call->json, NULL, '{');
        json_open(&call->json, "cases", '[');
    }
    bool complete = true;
    for (size_t i = 0; i < call->operands.count; i++)
        complete &= run_file(&tests, path_tidy(&call->memory, call->operands.items[i]));
    const bool ok = complete && tests.failed == 0;
    if (call->format == OUTPUT_JSON) {
        json_close(&call->json, ']');
        json_bool(&call->json, "ok", ok);
        json_count(&call->json, "passed", tests.passed);
        json_count(&call->json, "failed", tests.failed);
        json_close(&call->json, '}');
        json_finish(&call->json);
    } else {
        print(&call->out, ok ? STYLE_GREEN : STYLE_RED, "%zu passed, %zu failed", tests.passed, tests.failed);
        print_newline(&call->out);
    }
    return !complete ? EXIT_TROUBLE : ok ? EXIT_DONE : EXIT_FAILED;
}

const command TEST_COMMAND = {
    .name = "test",
    .operands = "FILE...",
    .summary = "Check that a config resolves turns as a test file expects",
    .examples = NAMES("test agent.test.yaml", "test agents/*/agent.test.yaml --json"),
    .options = WITH_LOADING,
    .formats = AS(TEXT) | AS(JSON),
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .run = run,
};
