/* monocfg test: finds test files, runs them, and shows how their cases came out. */
#include "ops/test.h"
#include "base/path.h"
#include "cli/discovery.h"
#include "cli/loading.h"
#include "cli/output/findings_report.h"
#include "cli/output/junit.h"
#include "document/file.h"
#include "findings/quote.h"

#define TEST_FILES "*.test.yaml"

typedef struct {
    invocation *call;
    test_run run;
    settings_search settings;
    map seen;             /* the files that were run, since two paths may lead to one */
    junit_cases troubles; /* one for each file that could not be run */
} testing;

static void print_findings(const test_run *run, const findings *found) {
    invocation *call = run->context;
    const bool in_config = *run->config && found == &(*run->config)->found;
    findings_print(&call->err, found, in_config ? MONOCFG_SEVERITY_ERROR : MONOCFG_SEVERITY_WARNING);
}

static void add_trouble(testing *tests, const char *path, const char *trouble, bool printed) {
    if (!printed)
        error_print(&tests->call->err, trouble);
    LIST_PUSH(&tests->call->memory, &tests->troubles,
              ((junit_case){path, "can be run", JUNIT_ERROR, trouble}));
}

static void run_path(testing *tests, const char *path) {
    arena *memory = &tests->call->memory;
    const found_files found =
        discover(&(search_plan){{&path, 1, 1}, NAMES(TEST_FILES), .settings = &tests->settings});
    if (!found.count)
        add_trouble(tests, path,
                    arena_format(memory,
                                 "found no " TEST_FILES " file in %s, outside what is excluded or ignored",
                                 quote(memory, str_from(path))),
                    false);
    for (size_t i = 0; i < found.count; i++) {
        const found_file *file = &found.items[i];
        if (map_add(memory, &tests->seen, str_from(file->path), file))
            continue;
        bool printed = false;
        const char *trouble = file->error ? file_read_failure(memory, file->path, file->error)
                                          : test_run_file(&tests->run, file->path, &printed);
        if (trouble)
            add_trouble(tests, file->path, trouble, printed);
    }
}

static void print_results(const printer *to, const test_run *run, bool ok) {
    for (size_t i = 0; i < run->cases.count; i++) {
        const case_result *result = &run->cases.items[i];
        if (!result->misses.count)
            continue;
        print_text(to, STYLE_RED, STR("FAIL "));
        print(to, STYLE_BOLD, "%s", result->name);
        print(to, STYLE_DIM, " (%s:%u)", result->file, result->at.line);
        print_newline(to);
        for (size_t miss = 0; miss < result->misses.count; miss++)
            print_wrapped(to, STYLE_PLAIN, str_from(result->misses.items[miss]),
                          print_text(to, STYLE_PLAIN, STR("  ")), 4);
    }
    print(to, ok ? STYLE_GREEN : STYLE_RED, "%zu passed, %zu failed", run->cases.count - run->failed,
          run->failed);
    print_newline(to);
}

static void write_junit(const testing *tests) {
    arena *memory = &tests->call->memory;
    junit_cases cases = tests->troubles;
    for (size_t i = 0; i < tests->run.cases.count; i++) {
        const case_result *result = &tests->run.cases.items[i];
        junit_case item = {result->file, result->name, JUNIT_PASSED, NULL};
        buffer message = {.memory = memory};
        for (size_t miss = 0; miss < result->misses.count; miss++) {
            buffer_format(&message, "%s%s", miss ? "\n" : "", result->misses.items[miss]);
            item.outcome = JUNIT_FAILED;
            item.message = buffer_string(&message);
        }
        LIST_PUSH(memory, &cases, item);
    }
    junit_write(&tests->call->results, "monocfg test", &cases);
}

static exit_status run(invocation *call) {
    const load_request request = request_from_options(call, option_value(call, OPTION_CONFIG));
    if (!request.options.text)
        reject_stdin_filename(call);
    testing tests = {call,
                     {&call->memory, &call->scratch, request, &call->config, print_findings, .context = call},
                     .settings = {.memory = &call->memory,
                                  .options = &request.options,
                                  .directory = working_directory(call)}};
    for (size_t i = 0; i < call->operands.count; i++)
        run_path(&tests, path_tidy(&call->memory, call->operands.items[i]));
    if (!call->operands.count)
        run_path(&tests, ".");
    const bool ok = !tests.troubles.count && !tests.run.failed;
    if (call->format == OUTPUT_JSON)
        test_write_json(&call->json, &tests.run, ok);
    else if (call->format == OUTPUT_JUNIT)
        write_junit(&tests);
    else
        print_results(&call->out, &tests.run, ok);
    if (tests.troubles.count)
        return EXIT_TROUBLE;
    return ok ? EXIT_DONE : EXIT_FAILED;
}

const command TEST_COMMAND = {
    .name = "test",
    .operands = "[PATH...]",
    .summary = "Check that an agent's turns, jobs and permissions are as its test files expect",
    .examples = NAMES("test", "test agent.test.yaml", "test agents --format junit"),
    .options = WITH_LOADING,
    .formats = AS(TEXT) | AS(JSON) | AS(JUNIT),
    .most_operands = SIZE_MAX,
    .run = run,
};
