#include "base/path.h"
#include "cli/discovery.h"
#include "cli/lint_file.h"
#include "cli/output/findings_report.h"
#include "document/file.h"
#include "permission/real_path.h"

#include <sched.h>
#include <stdlib.h>

enum { FLUSH_AT = 64 * 1024 };

typedef struct {
    lint_plan plan;
    load_request piped; /* has text if standard input was named */
    lint_results shares[MOST_WORKERS];
} lint_run;

static void visit(void *context, size_t worker, const char *path, int error) {
    lint_run *lint = context;
    lint_results *results = &lint->shares[worker];
    load_request request = lint->plan.request;
    request.path = path;
    if (error)
        lint_trouble(&lint->plan, results, path, file_read_failure(&results->memory, path, error));
    else
        lint_file(&lint->plan, &request, results);
}

static void lint_piped(void *context) {
    lint_run *lint = context;
    lint_file(&lint->plan, &lint->piped, &lint->shares[0]);
}

static lint_plan make_plan(invocation *call) {
    options_exclude(call, OPTION_FIX, WITH(DIFF));
    lint_plan plan = {request_from_options(call, NULL),
                      call->format,
                      call->out,
                      call->err,
                      working_directory(call),
                      option_value(call, OPTION_FIX),
                      option_value(call, OPTION_DIFF)};
    if (plan.diff && plan.format != OUTPUT_TEXT)
        die(call, "--diff prints a diff, so it takes no other format");
    share_settings(call, &plan.request);
    plan.request.is_file = true;
    plan.request.depth = CHECK_FOLDER;
    plan.request.guesses_release = true;
    plan.request.options.flags |= MONOCFG_LOAD_FILES_ONLY;
    if (!option_value(call, OPTION_ENV)) {
        plan.request.options.flags |= MONOCFG_LOAD_NO_DOTENV;
        plan.request.options.environment = NULL;
    }
    return plan;
}

static void add_path(invocation *call, lint_run *lint, discovery *search, const char *path) {
    if (strcmp(path, "-") != 0) {
        LIST_PUSH(&call->memory, &search->paths, path[0] ? path_tidy(&call->memory, path) : path);
    } else if (lint->plan.fix) {
        die(call, "--fix cannot write to standard input; use --diff");
    } else if (!lint->piped.options.text) {
        lint->piped = lint->plan.request;
        request_standard_input(call, &lint->piped);
    }
}

static void add_excludes(arena *memory, const settings *chosen, discovery *search) {
    full_path base;
    if (!chosen->path ||
        path_as_written(search->directory, str_from(path_parent(memory, chosen->path)), &base) != 0)
        return;
    for (size_t i = 0; i < chosen->excludes.count; i++)
        LIST_PUSH(memory, &search->excludes,
                  path_pattern_read(memory, str_from(chosen->excludes.items[i]), base.text));
}

static size_t count_workers(const lint_plan *plan) {
    cpu_set_t processors;
    /* Two paths may lead to one file, so fixes are made one after another. */
    if (plan->fix || sched_getaffinity(0, sizeof processors, &processors) != 0)
        return 1;
    const size_t count = (size_t)CPU_COUNT(&processors);
    return count < MOST_WORKERS ? count : MOST_WORKERS;
}

static void check_all(invocation *call, lint_run *lint) {
    discovery search = {.directory = lint->plan.directory,
                        .workers = count_workers(&lint->plan),
                        .visit = visit,
                        .context = lint};
    for (size_t i = 0; i < MOST_WORKERS; i++)
        search.memory[i] = &lint->shares[i].memory;
    string_list paths = option_values(call, OPTION_CONFIG);
    for (size_t i = 0; i < call->operands.count; i++)
        LIST_PUSH(&call->memory, &paths, call->operands.items[i]);
    if (paths.count == 0)
        LIST_PUSH(&call->memory, &paths, option_value(call, OPTION_STDIN_FILENAME) ? "-" : ".");
    for (size_t i = 0; i < paths.count; i++)
        add_path(call, lint, &search, paths.items[i]);
    if (!lint->piped.options.text)
        reject_stdin_filename(call);
    add_excludes(&call->memory, lint->plan.request.settings, &search);
    if ((lint->piped.options.text && !arena_run(search.memory[0], lint_piped, lint)) ||
        !discovery_run(&search))
        arena_fail(&call->memory);
}

static int compare_outputs(const void *left, const void *right) {
    const lint_output *a = left, *b = right;
    int order = strcmp(a->file, b->file);
    order = order ? order : (a->offset > b->offset) - (a->offset < b->offset);
    return order ? order : strcmp(a->text.data, b->text.data);
}

static void sort_and_drop_repeats(lint_results *all) {
    lint_output *items = all->outputs.items;
    qsort(items, all->outputs.count, sizeof items[0], compare_outputs);
    size_t kept = 1;
    for (size_t i = 1; i < all->outputs.count; i++) {
        if (compare_outputs(&items[kept - 1], &items[i]) != 0)
            items[kept++] = items[i];
        else if (items[i].severity != MONOCFG_SEVERITY_OFF)
            all->counts[items[i].severity]--;
    }
    all->outputs.count = kept;
}

/* The outputs' text stays in the workers' arenas, which the invocation takes over. */
static lint_results gather(invocation *call, lint_run *lint) {
    lint_results all = {0};
    for (lint_results *share = lint->shares; share < lint->shares + MOST_WORKERS; share++) {
        arena_adopt(&call->memory, &share->memory);
        for (size_t i = 0; i < share->outputs.count; i++)
            LIST_PUSH(&call->memory, &all.outputs, share->outputs.items[i]);
        for (size_t severity = 0; severity < COUNT(all.counts); severity++)
            all.counts[severity] += share->counts[severity];
        all.files += share->files;
        all.fixed += share->fixed;
        all.fixable += share->fixable;
        all.troubles += share->troubles;
    }
    if (all.outputs.count)
        sort_and_drop_repeats(&all);
    return all;
}

static void print_outputs(invocation *call, const lint_results *all) {
    for (size_t i = 0; i < all->outputs.count; i++) {
        const lint_output *output = &all->outputs.items[i];
        if (!output->is_error && (call->format == OUTPUT_JSON || call->format == OUTPUT_SARIF))
            json_raw(&call->json, NULL, output->text);
        else
            buffer_put(output->is_error ? &call->remarks : &call->results, output->text);
        if (call->results.length >= FLUSH_AT)
            invocation_flush(call);
    }
}

static void print_summary(const printer *to, const lint_results *all, bool ok) {
    arena *memory = to->out->memory;
    buffer summary = {.memory = memory};
    buffer_format(&summary, "%s in %s", findings_tally(memory, all->counts),
                  plural(memory, all->files, "file"));
    if (all->fixed)
        buffer_format(&summary, "; %zu fixed", all->fixed);
    if (all->fixable)
        buffer_format(&summary, "; %zu fixable with --fix", all->fixable);
    if (all->troubles)
        buffer_format(&summary, "; %s could not be read or written", plural(memory, all->troubles, "path"));
    verdict_print(to, ok, buffer_string(&summary));
}

static void report(invocation *call, const lint_results *all, bool ok) {
    json_writer *json = &call->json;
    if (call->format == OUTPUT_JSON) {
        json_open(json, NULL, '{');
        json_bool(json, "ok", ok);
        json_count(json, "files", all->files);
        if (option_value(call, OPTION_FIX))
            json_count(json, "fixed", all->fixed);
        json_open(json, "findings", '[');
        print_outputs(call, all);
        json_close(json, ']');
        json_close(json, '}');
        json_finish(json);
    } else if (call->format == OUTPUT_SARIF) {
        sarif_start(json);
        print_outputs(call, all);
        sarif_end(json, all->troubles == 0);
    } else {
        print_outputs(call, all);
        invocation_flush(call);
        print_summary(call->format == OUTPUT_TEXT && !option_value(call, OPTION_DIFF) ? &call->out
                                                                                      : &call->err,
                      all, ok);
    }
}

static exit_status run(invocation *call) {
    lint_run lint = {.plan = make_plan(call)};
    check_all(call, &lint);
    const lint_results all = gather(call, &lint);
    const settings *chosen = lint.plan.request.settings;
    if (all.files == 0 && all.troubles == 0)
        die(call, "found no " CONFIG_NAME ", .yaml or .yml to lint%s; name a file, or run `monocfg init`",
            chosen->excludes.count ? arena_format(&call->memory, " outside what %s excludes", chosen->path)
                                   : "");
    const bool ok = all.troubles == 0 && findings_pass(all.counts, option_value(call, OPTION_STRICT));
    report(call, &all, ok);
    return all.troubles ? EXIT_TROUBLE : ok ? EXIT_DONE : EXIT_FAILED;
}

const command LINT_COMMAND = {
    .name = "lint",
    .operands = "[PATH...]",
    .summary = "Check many configs, judging by the files alone",
    .examples = NAMES("lint", "lint agents --strict --format github", "lint --diff", "lint --fix"),
    .options = WITH_LOADING | WITH(STRICT) | WITH(FIX) | WITH(DIFF) | WITH(ENV),
    .formats = AS(TEXT) | AS(JSON) | AS(GITHUB) | AS(SARIF),
    .most_operands = SIZE_MAX,
    .run = run,
};
