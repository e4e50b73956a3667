/* monocfg lint: finds the agents, checks them on several threads, and puts their findings in order. */
#include "base/path.h"
#include "cli/discovery.h"
#include "cli/git_ignore.h"
#include "cli/lint_baseline.h"
#include "cli/loading.h"
#include "cli/workers.h"
#include "document/file.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    invocation *call;
    lint_plan plan;
    load_request request; /* what every agent's load has in common */
    settings_search settings;
    string_list paths; /* to search */
    map env_files;     /* by config: a .env that was named in its place */
    bool reads_standard_input;
    lint_outcome outcome;
} lint_run;

static void plan_run(lint_run *lint) {
    invocation *call = lint->call;
    options_exclude(call, OPTION_FIX, WITH(DIFF));
    lint->plan = (lint_plan){call->format, call->out, working_directory(call), option_value(call, OPTION_FIX),
                             option_value(call, OPTION_DIFF)};
    if (lint->plan.diff && call->format != OUTPUT_TEXT)
        die(call, "--diff prints a diff, so it takes no other format");
    load_request *request = &lint->request;
    *request = request_from_options(call, NULL);
    request->is_file = request->guesses_release = true;
    request->depth = CHECK_FOLDER;
    request->options.flags |= MONOCFG_LOAD_FILES_ONLY;
    if (!option_value(call, OPTION_ENV)) {
        request->options.flags |= MONOCFG_LOAD_NO_DOTENV;
        request->options.environment = NULL;
    }
    lint->settings = (settings_search){&call->memory, &request->options, .directory = lint->plan.directory};
}

/* A Markdown file or a .env stands for the agent that it belongs to. */
static const char *path_to_search(lint_run *lint, const char *given) {
    arena *memory = &lint->call->memory;
    const char *path = given[0] ? path_tidy(memory, given) : given, *directory = lint->plan.directory;
    const str name = path_name(str_from(path));
    const bool is_env = str_is(name, ".env") || str_starts(name, STR(".env."));
    if ((!is_env && !str_ends_nocase(name, STR(".md"))) || access(path, F_OK) != 0)
        return path;
    const char *config = config_above(memory, path_absolute(memory, directory, path));
    if (!config)
        die(lint->call, "%s belongs to no agent: there is no " CONFIG_NAME " in its folder or above it",
            path);
    if (!path_is_absolute(str_from(path)))
        config = path_relative(memory, directory, config);
    if (str_is(name, ".env") && strcmp(path_parent(memory, path), path_parent(memory, config)) == 0)
        map_set(memory, &lint->env_files, str_from(config), path);
    return config;
}

static void add_standard_input(lint_run *lint) {
    invocation *call = lint->call;
    if (lint->plan.fix)
        die(call, "--fix cannot write to standard input; use --diff");
    lint_result piped = {.request = lint->request};
    request_standard_input(call, &piped.request);
    piped.request.path = path_tidy(&call->memory, piped.request.path);
    piped.request.settings = require_settings(
        call, settings_for_folder(&lint->settings, path_parent(&call->memory, piped.request.path)));
    LIST_PUSH(&call->memory, &lint->outcome.agents, piped);
}

static void read_paths(lint_run *lint) {
    invocation *call = lint->call;
    string_list given = option_values(call, OPTION_CONFIG);
    for (size_t i = 0; i < call->operands.count; i++)
        LIST_PUSH(&call->memory, &given, call->operands.items[i]);
    if (given.count == 0)
        LIST_PUSH(&call->memory, &given, option_value(call, OPTION_STDIN_FILENAME) ? "-" : ".");
    for (size_t i = 0; i < given.count; i++)
        if (strcmp(given.items[i], "-") != 0)
            LIST_PUSH(&call->memory, &lint->paths, path_to_search(lint, given.items[i]));
    lint->reads_standard_input = lint->paths.count < given.count;
    if (!lint->reads_standard_input)
        reject_stdin_filename(call);
}

/* A secret that the file lacks may be exported, and only --env would see that. */
static void take_named_env_file(lint_run *lint, load_request *request) {
    const char *named = map_get(&lint->env_files, str_from(request->path));
    if (!named || request->options.env_file || option_value(lint->call, OPTION_ENV))
        return;
    bool *ignored = ARENA_NEW(&lint->call->memory, bool, RULE_COUNT);
    memcpy(ignored, request->ignored, RULE_COUNT * sizeof *ignored);
    ignored[RULE_MISSING_SECRET] = true;
    request->ignored = ignored;
    request->options.env_file = named;
}

static _Noreturn void refuse_empty_search(lint_run *lint) {
    const char *folder = real_path_of(&lint->settings, lint->paths.items[0]);
    const folder_settings *chosen = settings_for_real_folder(&lint->settings, folder);
    require_settings(lint->call, chosen);
    const bool asked_git =
        repository_of_folder(&lint->settings, folder) && !option_value(lint->call, OPTION_NO_IGNORE);
    die(lint->call, "found no " CONFIG_NAME ", .yaml or .yml to lint%s; name a file, %sor run `monocfg init`",
        chosen->excludes ? " outside what the settings exclude" : "",
        asked_git ? "add --no-ignore to search what git ignores, " : "");
}

static void find_agents(lint_run *lint) {
    invocation *call = lint->call;
    const found_files found = discover(&(search_plan){lint->paths, CONFIG_NAMES, &lint->settings,
                                                      .with_ignored = option_value(call, OPTION_NO_IGNORE)});
    /* With room for standard input. */
    lint_results *agents = &lint->outcome.agents;
    *agents = (lint_results){ARENA_NEW(&call->memory, lint_result, found.count + 1), 0, found.count + 1};
    if (lint->reads_standard_input)
        add_standard_input(lint);
    for (size_t i = 0; i < found.count; i++) {
        const found_file *file = &found.items[i];
        lint_result agent = {.request = lint->request};
        agent.request.path = file->path;
        agent.request.folder_names = file->neighbours;
        agent.request.settings = require_settings(call, file->settings);
        take_named_env_file(lint, &agent.request);
        if (file->error)
            agent.trouble = file_read_failure(&call->memory, file->path, file->error);
        LIST_PUSH(&call->memory, agents, agent);
    }
    if (agents->count == 0)
        refuse_empty_search(lint);
}

static void check_agent_at(void *context, size_t index, arena *memory) {
    lint_run *lint = context;
    lint_result *agent = &lint->outcome.agents.items[index];
    if (!agent->trouble)
        lint_file(&lint->plan, agent, memory);
}

static int compare_findings(const void *left, const void *right) {
    const kept_finding *a = left, *b = right;
    if (a->of_process != b->of_process)
        return a->of_process ? 1 : -1;
    const int order = strcmp(a->file, b->file);
    if (order || a->offset != b->offset)
        return order ? order : (a->offset > b->offset) - (a->offset < b->offset);
    return a->serial != b->serial ? (a->serial > b->serial) - (a->serial < b->serial)
                                  : strcmp(a->text.data, b->text.data);
}

/* A fault in a file or a variable that agents share is reported once. */
static void gather_findings(lint_run *lint) {
    arena *memory = &lint->call->memory;
    kept_findings *all = &lint->outcome.findings;
    map shared = {0};
    for (size_t i = 0; i < lint->outcome.agents.count; i++) {
        const kept_findings *own = &lint->outcome.agents.items[i].findings;
        for (size_t j = 0; j < own->count; j++) {
            const kept_finding *item = &own->items[j];
            if (item->in_config ||
                !map_add(memory, &shared,
                         str_from(arena_format(memory, "%s:%u %s", item->of_process ? "" : item->file,
                                               item->offset, item->text.data)),
                         item))
                LIST_PUSH(memory, all, *item);
        }
    }
    if (all->count)
        qsort(all->items, all->count, sizeof all->items[0], compare_findings);
}

/* A private file is kept out of the repository on purpose, so a checkout cannot be expected to have it. */
static void lower_ignored_files(lint_run *lint) {
    const kept_findings *all = &lint->outcome.findings;
    string_list absent = {0};
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i].absent_file)
            LIST_PUSH(&lint->call->memory, &absent, all->items[i].absent_file);
    const bool *is_ignored = git_ignores_each(&lint->settings, absent);
    for (size_t i = 0, asked = 0; i < all->count; i++) {
        kept_finding *item = &all->items[i];
        if (item->absent_file && is_ignored[asked++]) {
            item->severity = MONOCFG_SEVERITY_NOTE;
            item->text = item->text_as_note;
        }
    }
}

static exit_status run(invocation *call) {
    lint_run lint = {.call = call};
    plan_run(&lint);
    baseline_file accepted = lint_baseline_read(call, &lint.plan);
    read_paths(&lint);
    find_agents(&lint);
    /* Two paths may lead to one file, so fixes are made one after another. */
    workers_run(&call->memory, (task_set){lint.outcome.agents.count, .in_order = lint.plan.fix,
                                          .run = check_agent_at, .context = &lint});
    gather_findings(&lint);
    lower_ignored_files(&lint);
    if (accepted.path)
        lint_baseline_apply(call, &lint.plan, &accepted, lint.paths, &lint.outcome);
    return lint_report(call, &lint.plan, &lint.outcome);
}

const command LINT_COMMAND = {
    .name = "lint",
    .operands = "[PATH...]",
    .summary = "Check many agents, judging by the files alone",
    .examples = NAMES("lint", "lint agents --strict --format github", "lint --fix",
                      "lint --baseline accepted.yaml --update-baseline"),
    .options = WITH_LOADING | WITH(STRICT) | WITH(FIX) | WITH(DIFF) | WITH(ENV) | WITH(BASELINE) |
               WITH(UPDATE_BASELINE) | WITH(NO_IGNORE),
    .formats = AS(TEXT) | AS(JSON) | AS(GITHUB) | AS(SARIF) | AS(GITLAB) | AS(JUNIT),
    .most_operands = SIZE_MAX,
    .run = run,
};
