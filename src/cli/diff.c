/* monocfg diff: how agents behave differently, between two folders or since a git revision. */
#include "base/path.h"
#include "cli/discovery.h"
#include "cli/loading.h"
#include "cli/output/findings_report.h"
#include "cli/output/reports.h"
#include "cli/revision.h"
#include "cli/signals.h"
#include "findings/quote.h"

#include <stdlib.h>

/* One side of a comparison. */
typedef struct {
    const char *path; /* a folder or a file; NULL if the agent is not there */
    bool has_dotenv;  /* git tracks its .env */
    settings_search *search;
    override_list borrowed; /* files that are taken from the other side */
} side;

typedef struct {
    invocation *call;
    arena *memory;
    load_request request; /* what the options say */
    settings_search here; /* the settings of the work tree */
    change_list changes;
    map settings_told; /* the changes and errors of lint settings so far; many agents share one file */
    const char *copy;  /* the temporary folder that holds the base, or NULL */
    bool has_unreadable;
} diff_run;

static const char *folder_of(arena *memory, const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode) ? path : path_parent(memory, path);
}

/* A file of the base is named as git would, as in `HEAD:agent/file`, since its copy will be gone. */
static void report_unreadable(diff_run *run, const char *agent, const char *error, const findings *found) {
    const printer *err = &run->call->err;
    buffer text = {.memory = run->memory};
    printer aside = *err;
    aside.out = &text;
    if (agent)
        error_print(&aside, arena_format(run->memory, "cannot compare %s", agent));
    if (findings_have_errors(found))
        findings_print(&aside, found, MONOCFG_SEVERITY_ERROR);
    else
        error_print(&aside, error);
    const char *rest = buffer_string(&text),
               *copy = run->copy ? arena_format(run->memory, "%s/", run->copy) : NULL;
    for (const char *at; copy && (at = strstr(rest, copy)); rest = at + strlen(copy)) {
        buffer_put(err->out, (str){rest, (size_t)(at - rest)});
        print(err, STYLE_PLAIN, "%s:", option_value(run->call, OPTION_BASE));
    }
    buffer_puts(err->out, rest);
    run->has_unreadable = true;
}

/* Copies a change out of the scratch arena. */
static void keep_change(diff_run *run, agent_change made, const char *agent) {
    arena *memory = run->memory;
    if (str_starts(str_from(made.path), STR("settings."))) {
        const char *id = arena_format(memory, "%s %s %s", made.path, made.before ? made.before : "",
                                      made.after ? made.after : "");
        if (map_add(memory, &run->settings_told, str_from(id), run))
            return;
    }
    const agent_change copy = {agent,
                               arena_string(memory, made.path),
                               arena_string(memory, made.before),
                               arena_string(memory, made.after),
                               made.effect,
                               arena_string(memory, made.message)};
    LIST_PUSH(memory, &run->changes, copy);
}

typedef struct {
    diff_run *run;
    const char *agent; /* its name in the report; NULL if it is the only one */
    side sides[2];
} agent_pair;

/* *request is of use only if the settings that this returns have no error. */
static const folder_settings *request_for_side(const diff_run *run, arena *memory, const side *agent,
                                               load_request *request) {
    const folder_settings *chosen = settings_for_folder(agent->search, folder_of(memory, agent->path));
    *request = run->request;
    request->path = agent->path;
    request->overrides = agent->borrowed;
    request->settings = &chosen->merged;
    request->options.flags |= agent->has_dotenv ? 0 : MONOCFG_LOAD_NO_DOTENV;
    return chosen;
}

static void compare_in_scratch(void *context) {
    const agent_pair *pair = context;
    diff_run *run = pair->run;
    arena *scratch = &run->call->scratch;
    load_request requests[2] = {0};
    bool is_excluded[2] = {0};
    for (size_t i = 0; i < 2; i++) {
        const side *each = &pair->sides[i];
        if (!each->path)
            continue;
        const folder_settings *chosen = request_for_side(run, scratch, each, &requests[i]);
        if (chosen->error) {
            if (!map_add(run->memory, &run->settings_told, str_from(chosen->error), run))
                report_unreadable(run, pair->agent, chosen->error, &chosen->found);
            return;
        }
        const bool is_folder = folder_of(scratch, each->path) == each->path;
        const char *file = is_folder ? path_join(scratch, each->path, STR(CONFIG_NAME)) : each->path;
        is_excluded[i] = exclude_set_covers(scratch, chosen->excludes,
                                            path_absolute(scratch, each->search->directory, file));
    }
    const diff_result result = diff_load_agents(scratch, requests[0], requests[1]);
    const change_list changes = result.changes;
    run->call->config = result.unreadable;
    if (result.release_assumed && (changes.count || !pair->agent))
        print_labelled(&run->call->err, STYLE_YELLOW, "warning[release-assumed]",
                       pair->agent ? arena_format(scratch, "%s: %s", pair->agent, result.release_assumed)
                                   : result.release_assumed);
    if (run->call->config)
        report_unreadable(run, pair->agent, run->call->config->error, &run->call->config->found);
    monocfg_free(run->call->config);
    run->call->config = NULL;
    for (size_t i = 0; i < changes.count; i++)
        keep_change(run, changes.items[i], pair->agent);
    if (pair->agent && pair->sides[0].path && is_excluded[1] && !is_excluded[0])
        keep_change(run,
                    (agent_change){.path = "agent",
                                   .effect = EFFECT_WIDER,
                                   .message = "lint now leaves this agent out."},
                    pair->agent);
}

static void compare(agent_pair pair) {
    arena *scratch = &pair.run->call->scratch;
    if (!arena_run(scratch, compare_in_scratch, &pair))
        arena_fail(pair.run->memory);
    arena_reset(scratch);
}

/* ---- Two agents ---- */

static side side_at(diff_run *run, const char *given) {
    arena *memory = run->memory;
    const char *path = given[0] ? path_tidy(memory, given) : given, *folder = folder_of(memory, path),
               *ignored;
    struct stat status;
    const bool has_dotenv =
        lstat(path_join(memory, folder, STR(".env")), &status) == 0 &&
        git_output(memory, folder, NAMES("ls-files", "--", ".env"), STR(""), &ignored).length;
    return (side){path, has_dotenv, .search = &run->here};
}

/* ---- Every agent, since a revision ---- */

enum { AT_BASE, IN_WORK_TREE };

typedef struct {
    const char *path; /* from the top: its folder, or a file that was named */
    bool is_file;
    bool exists[2];         /* at the base, and in the work tree */
    override_list borrowed; /* files of the work tree that stand in at the base too */
} known_agent;

/* A file that an agent names at the base, and that only the work tree has. */
typedef struct {
    known_agent *agent;
    const char *in_copy, *from_top;
} untracked_file;

typedef struct {
    diff_run *run;
    revision base;
    settings_search then;    /* the settings at the base */
    monocfg_options options; /* for that search */
    string_list paths;       /* the operands, from the top */
    LIST(known_agent) agents;
    map by_path; /* each agent's index, while they are being found */
    LIST(untracked_file) untracked;
} repository_run;

static void note_agent(repository_run *all, const char *path, bool is_file, size_t where) {
    arena *memory = all->run->memory;
    size_t *next = ARENA_NEW(memory, size_t, 1);
    *next = all->agents.count;
    const size_t *earlier = map_add(memory, &all->by_path, str_from(path), next);
    if (!earlier)
        LIST_PUSH(memory, &all->agents, ((known_agent){path, .is_file = is_file}));
    all->agents.items[earlier ? *earlier : *next].exists[where] = true;
}

static bool is_in_work_tree(const repository_run *all, const char *path) {
    struct stat status;
    return lstat(path_join(all->run->memory, all->base.top, str_from(path)), &status) == 0;
}

static void note_file(repository_run *all, const char *path, size_t where) {
    if (!str_among(path_name(str_from(path)), CONFIG_NAMES, NULL))
        return;
    const char *folder = path_parent(all->run->memory, path);
    const bool is_asked_for = root_holding(&all->paths, str_from(path));
    if (is_asked_for && (where == AT_BASE || is_in_work_tree(all, path)))
        note_agent(all, folder, false, where);
}

/* git cannot list a submodule's files at the base, so the agents of one that has moved count as new. */
static void note_submodule(repository_run *all, const git_entry *entry) {
    arena *memory = all->run->memory;
    const git_entry *before = git_entries_find(&all->base.entries, entry->path);
    if ((before && str_equal(before->object, entry->object)) || !is_in_work_tree(all, entry->path))
        return;
    search_plan plan = {
        .names = CONFIG_NAMES, .settings = &all->run->here, .with_excluded = true, .with_ignored = true};
    LIST_PUSH(memory, &plan.paths, path_join(memory, all->base.top, str_from(entry->path)));
    const found_files found = discover(&plan);
    for (size_t i = 0; i < found.count; i++)
        note_file(all, path_relative(memory, all->base.top, found.items[i].path), IN_WORK_TREE);
}

static void note_named_path(repository_run *all, const char *path) {
    arena *memory = all->run->memory;
    const char *full = path_join(memory, all->base.top, str_from(path));
    const git_entry *before = git_entries_find(&all->base.entries, path);
    const bool is_there = is_in_work_tree(all, path), is_file = is_there && folder_of(memory, full) != full;
    if (str_among(path_name(str_from(path)), CONFIG_NAMES, NULL))
        return;
    if (is_file)
        note_agent(all, path, true, IN_WORK_TREE);
    if (before && (before->type == ENTRY_FILE || is_file))
        note_agent(all, path, true, AT_BASE);
    bool had_agent = is_there;
    for (size_t i = 0; i < all->agents.count && !had_agent; i++)
        had_agent = path_within(str_from(all->agents.items[i].path), str_from(path), NULL);
    if (!had_agent)
        all->base.error = arena_format(memory, "%s does not exist, and held no agent at the base",
                                       quote(memory, str_from(path)));
}

/* No setting is asked: a change must not be able to hide an agent. Only what git does not track is left out,
 * where it lies among packages or run-time state. */
static void find_agents(repository_run *all) {
    arena *memory = all->run->memory;
    revision *base = &all->base;
    for (size_t i = 0; i < base->entries.count; i++)
        note_file(all, base->entries.items[i].path, AT_BASE);
    for (size_t i = 0; i < all->base.tracked.count; i++) {
        if (all->base.tracked.items[i].type == ENTRY_SUBMODULE)
            note_submodule(all, &all->base.tracked.items[i]);
        else
            note_file(all, all->base.tracked.items[i].path, IN_WORK_TREE);
    }
    str others = git_output(memory, base->top,
                            NAMES("ls-files", "-o", "-z", UNTRACKED_SKIPS, "--", "*mono-agent.config.*"),
                            STR(""), &base->error);
    for (str path; str_split(&others, '\0', &path);)
        note_file(all, path.data, IN_WORK_TREE);
    for (size_t i = 0; i < all->paths.count; i++)
        note_named_path(all, all->paths.items[i]);
}

static const char *in_copy(const repository_run *all, const char *from_top) {
    return path_absolute(all->run->memory, all->base.copy, from_top);
}

static const char *folder_from_top(const repository_run *all, const known_agent *agent) {
    return agent->is_file ? path_parent(all->run->memory, agent->path) : agent->path;
}

static side side_of(repository_run *all, const known_agent *agent, size_t where) {
    diff_run *run = all->run;
    arena *memory = run->memory;
    if (!agent->exists[where])
        return (side){0};
    if (where == AT_BASE)
        return (side){in_copy(all, agent->path), true, &all->then, agent->borrowed};
    const char *dotenv = path_join(memory, folder_from_top(all, agent), STR(".env"));
    return (side){path_absolute(memory, all->base.top, agent->path),
                  git_entries_find(&all->base.tracked, dotenv) != NULL, .search = &run->here};
}

/* Lists the files and folders that an agent names, by their absolute paths. False if it cannot be read. */
static bool list_named_files(diff_run *run, side agent, string_list *paths) {
    arena *memory = run->memory;
    load_request request;
    if (request_for_side(run, memory, &agent, &request)->error)
        return false;
    request = diff_request(request);
    monocfg *config = run->call->config = config_load(&request);
    if (!config)
        arena_fail(memory);
    const bool is_readable = config->root;
    if (is_readable) {
        const value folder = value_in_force(config->root, "runtime.workspace");
        const char *start = path_join(memory, config->folder, value_text(&folder));
        const guarded_files files = diff_named_files(memory, config, (policy_folders){config->folder, start});
        for (size_t i = 0; i < files.count; i++)
            if (files.items[i].path[0] == '/')
                LIST_PUSH(memory, paths, files.items[i].path);
    }
    monocfg_free(config);
    run->call->config = NULL;
    return is_readable;
}

static bool may_have_changed(repository_run *all, const known_agent *agent) {
    arena *memory = all->run->memory;
    string_list paths = {0};
    if (revision_may_differ(&all->base, path_absolute(memory, all->base.top, folder_from_top(all, agent))) ||
        !agent->exists[AT_BASE] || !agent->exists[IN_WORK_TREE] ||
        !list_named_files(all->run, side_of(all, agent, IN_WORK_TREE), &paths))
        return true;
    for (size_t i = 0; i < paths.count; i++)
        if (revision_may_differ(&all->base, paths.items[i]))
            return true;
    return false;
}

/* Most of the time goes into copying files out of git, and most changes touch few agents. */
static void drop_unchanged_agents(repository_run *all) {
    size_t count = 0;
    for (size_t i = 0; i < all->agents.count; i++)
        if (may_have_changed(all, &all->agents.items[i]))
            all->agents.items[count++] = all->agents.items[i];
    all->agents.count = count;
}

static void note_untracked(repository_run *all, known_agent *agent, const char *path) {
    arena *memory = all->run->memory;
    const char *from_top = path_relative(memory, all->base.copy, path_absolute(memory, "/", path));
    if (path_within(str_from(path), str_from(all->base.copy), NULL) &&
        !git_entries_find(&all->base.entries, from_top) && !git_entries_find(&all->base.tracked, from_top) &&
        is_in_work_tree(all, from_top))
        LIST_PUSH(memory, &all->untracked, ((untracked_file){agent, path, from_top}));
}

/* Whatever the base ignores or lies outside the repository is no part of a change, so both sides get the same
 * text. The work tree's own .gitignore is not asked. */
static void borrow_untracked(repository_run *all) {
    arena *memory = all->run->memory;
    buffer asked = {.memory = memory};
    for (size_t i = 0; i < all->untracked.count; i++) {
        const char *path = all->untracked.items[i].from_top;
        if (!path_within(str_from(path), STR(".."), NULL)) {
            buffer_format(&asked, "./%s%c", path, '\0');
            revision_want_above(&all->base, path_parent(memory, path), ".gitignore");
        }
    }
    revision_fetch(&all->base);
    const char *none_ignored;
    str answer = {0};
    if (asked.length)
        answer =
            git_output(memory, all->base.top,
                       NAMES("--work-tree", all->base.copy, "check-ignore", "--no-index", "--stdin", "-z"),
                       buffer_view(&asked), &none_ignored);
    map ignored = {0};
    for (str path; str_split(&answer, '\0', &path);)
        map_add(memory, &ignored, str_from(path_tidy(memory, path.data)), all);
    for (size_t i = 0; i < all->untracked.count; i++) {
        const untracked_file *file = &all->untracked.items[i];
        const str path = str_from(file->from_top);
        str text;
        if ((str_starts(path, STR("../")) || map_get(&ignored, path)) &&
            file_read(memory, path_join(memory, all->base.top, path), FILE_FOUND, &text) == 0)
            LIST_PUSH(memory, &file->agent->borrowed, ((file_override){file->in_copy, text}));
    }
}

static void want_named_files(repository_run *all, known_agent *agent) {
    string_list paths = {0};
    if (agent->exists[AT_BASE])
        list_named_files(all->run, side_of(all, agent, AT_BASE), &paths);
    for (size_t i = 0; i < paths.count; i++) {
        revision_want(&all->base, paths.items[i]);
        note_untracked(all, agent, paths.items[i]);
    }
}

/* Each round finds the files that those of the last one name: the config, the MCP file, its scripts. */
static void copy_agents(repository_run *all) {
    arena *memory = all->run->memory;
    revision *base = &all->base;
    for (size_t i = 0; i < all->agents.count; i++) {
        const known_agent *agent = &all->agents.items[i];
        const char *folder = folder_from_top(all, agent);
        if (agent->is_file)
            revision_want(base, in_copy(all, agent->path));
        for (const char *const *name = NAMES(CONFIG_NAME_LIST, ".env"); *name; name++) {
            const char *path = path_join(memory, folder, str_from(*name));
            if (git_entries_find(&base->entries, path))
                revision_want(base, in_copy(all, path));
        }
        revision_want_above(base, folder, SETTINGS_NAME);
    }
    for (size_t round = 0; round < 2 && revision_fetch(base); round++) {
        all->untracked.count = 0;
        for (size_t i = 0; i < all->agents.count; i++)
            want_named_files(all, &all->agents.items[i]);
    }
    borrow_untracked(all);
}

/* The way to a path from the top, with links followed; NULL if it lies outside the repository. */
static const char *from_top_of(const repository_run *all, const char *given) {
    full_path real;
    if (path_as_real(all->run->here.directory, str_from(given), &real, NULL) != 0 ||
        !path_within(full_path_view(&real), str_from(all->base.top), NULL))
        return NULL;
    return path_relative(all->run->memory, all->base.top, full_path_name(&real));
}

/* A file that --settings names can change like any other, so the base gets its own version of it. */
static void prepare_base_settings(repository_run *all) {
    revision *base = &all->base;
    all->options = all->run->request.options;
    const char *named = all->options.settings_file ? from_top_of(all, all->options.settings_file) : NULL;
    if (named && git_entries_find(&base->entries, named)) {
        all->options.settings_file = in_copy(all, named);
        revision_want(base, all->options.settings_file);
        base->all_changed |= revision_may_differ(base, path_absolute(base->memory, base->top, named));
    }
    const char *inside = from_top_of(all, ".");
    if (inside)
        revision_want_above(base, inside, SETTINGS_NAME);
    all->then = (settings_search){base->memory, &all->options,
                                  .directory = inside ? in_copy(all, inside) : all->run->here.directory};
}

/* A folder in the repository that is meant: the first path's, unless that is a submodule, whose commit the
 * working directory's repository records. With GIT_DIR, git takes any folder for the top. */
static const char *repository_folder(const invocation *call, arena *memory) {
    if (!call->operands.count || getenv("GIT_DIR"))
        return ".";
    const char *folder = folder_of(memory, call->operands.items[0]), *error = NULL;
    const str outer =
        git_output(memory, folder, NAMES("rev-parse", "--show-superproject-working-tree"), STR(""), &error);
    return error || outer.length ? "." : folder;
}

static void open_repository(repository_run *all) {
    const invocation *call = all->run->call;
    revision *base = &all->base;
    revision_open(base, repository_folder(call, base->memory), option_value(call, OPTION_BASE));
    all->run->copy = base->copy;
    for (size_t i = 0; !base->error && i < (call->operands.count ? call->operands.count : 1); i++) {
        const char *given = call->operands.count ? call->operands.items[i] : ".",
                   *path = from_top_of(all, given);
        if (path)
            LIST_PUSH(base->memory, &all->paths, path);
        else
            base->error = arena_format(base->memory, "%s is not in this git repository",
                                       quote(base->memory, str_from(given)));
    }
}

static void compare_repository(void *context) {
    repository_run *all = context;
    diff_run *run = all->run;
    const revision *base = &all->base;
    open_repository(all);
    if (base->error)
        return;
    prepare_base_settings(all);
    find_agents(all);
    drop_unchanged_agents(all);
    copy_agents(all);
    for (size_t i = 0; i < all->agents.count && !base->error && !ending_signal_is_pending(); i++) {
        const known_agent *agent = &all->agents.items[i];
        const char *name = path_relative(run->memory, run->here.directory,
                                         path_absolute(run->memory, base->top, agent->path));
        agent_pair pair = {run, name, {side_of(all, agent, AT_BASE), side_of(all, agent, IN_WORK_TREE)}};
        /* Messages about the work tree then name its files as the user would. */
        if (agent->exists[IN_WORK_TREE])
            pair.sides[IN_WORK_TREE].path = name;
        compare(pair);
    }
}

/* A signal waits until the copy is removed. */
static void compare_with_base(diff_run *run) {
    repository_run all = {run, .base.memory = run->memory};
    const sigset_t ending = ending_signals();
    sigset_t before;
    sigprocmask(SIG_BLOCK, &ending, &before);
    const bool finished = arena_run(run->memory, compare_repository, &all);
    revision_close(&all.base);
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (!finished)
        arena_fail(run->memory);
    if (all.base.error)
        die(run->call, "%s", all.base.error);
}

/* ---- The report ---- */

static const char *summarise(const diff_run *run) {
    size_t counts[EFFECT_NARROWER + 1] = {0};
    for (size_t i = 0; i < run->changes.count; i++)
        counts[run->changes.items[i].effect]++;
    buffer text = {.memory = run->memory};
    for (size_t effect = 0; effect < COUNT(counts); effect++)
        if (counts[effect])
            buffer_format(&text, "%s%zu %s", text.length ? ", " : "", counts[effect], EFFECT_NAMES[effect]);
    if (run->has_unreadable)
        return "Not every agent could be compared.";
    if (!text.length)
        return "No change in behaviour.";
    return arena_format(run->memory, "%s: %s.", plural(run->memory, run->changes.count, "change"),
                        buffer_string(&text));
}

static void report(diff_run *run) {
    invocation *call = run->call;
    if (call->format == OUTPUT_JSON) {
        json_open(&call->json, NULL, '{');
        changes_write(&call->json, "changes", &run->changes);
        json_close(&call->json, '}');
        json_finish(&call->json);
    } else if (call->format == OUTPUT_MARKDOWN) {
        buffer_format(&call->results, "### Agent behaviour\n\n%s\n%s", summarise(run),
                      run->changes.count ? "\n" : "");
        changes_print_markdown(&call->results, &run->changes);
    } else {
        changes_print(&call->out, &run->changes);
        if (run->changes.count)
            print_newline(&call->out);
        print(&call->out, STYLE_BOLD, "%s", summarise(run));
        print_newline(&call->out);
    }
}

static exit_status run_diff(invocation *call) {
    diff_run run = {call, &call->memory, .request = request_from_options(call, NULL)};
    run.here = (settings_search){&call->memory, &run.request.options, .directory = working_directory(call)};
    if (option_value(call, OPTION_BASE))
        compare_with_base(&run);
    else if (call->operands.count == 2)
        compare((agent_pair){
            &run, .sides = {side_at(&run, call->operands.items[0]), side_at(&run, call->operands.items[1])}});
    else
        die(call, "diff needs two agents, OLD and NEW, or --base and a git revision");
    changes_sort(&run.changes);
    if (!run.has_unreadable || run.changes.count)
        report(&run);
    if (run.has_unreadable)
        return EXIT_TROUBLE;
    const char *fail_on = option_value(call, OPTION_FAIL_ON);
    const bool matches = fail_on && run.changes.count &&
                         (strcmp(fail_on, "any") == 0 || run.changes.items[0].effect == EFFECT_WIDER);
    return matches ? EXIT_FAILED : EXIT_DONE;
}

const command DIFF_COMMAND = {
    .name = "diff",
    .operands = "OLD NEW | --base REV [PATH...]",
    .summary = "Show how a change alters what an agent may do, who can reach it and what it costs",
    .examples = NAMES("diff old-agent new-agent", "diff --base origin/main --fail-on wider",
                      "diff --base HEAD agents --format markdown"),
    .options = WITH(BASE) | WITH(FAIL_ON) | WITH(RELEASE) | WITH(SETTINGS),
    .formats = AS(TEXT) | AS(JSON) | AS(MARKDOWN),
    .most_operands = SIZE_MAX,
    .run = run_diff,
};
