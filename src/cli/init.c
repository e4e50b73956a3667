/* monocfg init: asks what the options left open, and writes a new agent, either whole or not at all. */
#include "base/number.h"
#include "base/path.h"
#include "cli/catalog_options.h"
#include "cli/init_plan.h"
#include "cli/new_files.h"
#include "cli/output/table.h"
#include "os/os.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define IDENTITY_TEXT                                                                                        \
    "# Identity\n\nYou are a helpful assistant. Keep the files that you make in your workspace.\n"

typedef struct {
    const char *folder, *config, *identity, *workspace;
} agent_paths;

static agent_paths choose_paths(invocation *call) {
    arena *memory = &call->memory;
    const char *given = call->operands.count ? call->operands.items[0] : ".";
    if (!given[0])
        die(call, "the folder's path is empty");
    const char *folder = path_tidy(memory, given);
    return (agent_paths){folder, path_join(memory, folder, STR(CONFIG_NAME)),
                         path_join(memory, folder, STR(INIT_IDENTITY)),
                         path_join(memory, folder, STR(INIT_WORKSPACE))};
}

static void require_absent(invocation *call, const char *path) {
    struct stat status;
    if (lstat(path, &status) == 0)
        die(call, "%s exists already, and init overwrites nothing; name another folder", path);
}

/* Done before any question is asked. A YAML config counts too, since ours would hide it. */
static void require_room(invocation *call, const agent_paths *paths) {
    for (const char *const *name = CONFIG_NAMES; *name; name++)
        require_absent(call, path_join(&call->memory, paths->folder, str_from(*name)));
    require_absent(call, paths->identity);
    struct stat status;
    if (lstat(paths->workspace, &status) == 0 && !S_ISDIR(status.st_mode))
        require_absent(call, paths->workspace);
}

/* The settings' models and release count, but their severities do not: none lets a broken agent through. */
static void read_settings(invocation *call, const char *folder, init_plan *plan) {
    const model_registry models = registry_from_options(call, folder, &plan->release_is_stated);
    plan->settings.models = *models.added;
    plan->release = models.release;
}

#define PROVIDER_DEFAULT "Provider default"

/* A byte at a time, so that what is typed ahead stays for the next question, or for the shell. */
static const char *read_answer(invocation *call) {
    buffer line = {.memory = &call->memory};
    for (char byte = 0; byte != '\n'; buffer_putc(&line, byte)) {
        const ssize_t count = read(STDIN_FILENO, &byte, 1);
        if (count <= 0) {
            const char *cause = count ? os_error_text(errno) : "the input ended";
            print_newline(&call->err);
            die(call, "no answer came (%s), so nothing was written", cause);
        }
    }
    return arena_copy(&call->memory, str_trim(buffer_view(&line))).data;
}

/* NULL for an empty answer, which stands for what `otherwise` describes. */
static const char *ask(invocation *call, const char *question, const char *otherwise) {
    print_text(&call->err, STYLE_BOLD, str_from(question));
    print(&call->err, STYLE_PLAIN, " [%s]: ", otherwise);
    invocation_flush(call);
    const char *answer = read_answer(call);
    return answer[0] ? answer : NULL;
}

static void ask_model(invocation *call, init_plan *plan) {
    print_wrapped(&call->err, STYLE_DIM, STR("Write a model as provider:model; `monocfg models` lists them."),
                  0, 0);
    const char *answer = ask(call, "Model", plan->model);
    plan->model = answer ? answer : plan->model;
}

static string_list effort_menu(arena *memory, const model_facts *model) {
    string_list menu = {0};
    LIST_PUSH(memory, &menu, PROVIDER_DEFAULT);
    for (monocfg_effort effort = MONOCFG_EFFORT_NONE; effort <= MONOCFG_EFFORT_MAX; effort++)
        if (model_admits(model, effort))
            LIST_PUSH(memory, &menu, monocfg_effort_name(effort));
    return menu;
}

/* The entry that a number picks; any other answer stands for itself. */
static const char *menu_pick(const string_list *menu, const char *answer) {
    const size_t number = number_digits(str_from(answer)) == strlen(answer) ? strtoul(answer, NULL, 10) : 0;
    return number >= 1 && number <= menu->count ? menu->items[number - 1] : answer;
}

static void ask_effort(invocation *call, init_plan *plan, const model_facts *model) {
    arena *memory = &call->memory;
    const string_list menu = effort_menu(memory, model);
    if (menu.count == 1)
        return;
    text_table rows = {0};
    for (size_t i = 0; i < menu.count; i++)
        TABLE_ADD(memory, &rows, {arena_format(memory, "%zu", i + 1), STYLE_BOLD},
                  {menu.items[i], STYLE_PLAIN});
    table_print(&call->err, &rows, 2);
    const char *answer = ask(call, "Effort", PROVIDER_DEFAULT);
    const char *picked = answer ? menu_pick(&menu, answer) : PROVIDER_DEFAULT;
    plan->effort = nearest_is_same(str_from(picked), PROVIDER_DEFAULT) ? NULL : picked;
    init_plan_check(call, plan);
}

static void ask_fallbacks(invocation *call, init_plan *plan) {
    for (const char *answer; (answer = ask(call, "Fallback model", "Enter to finish"));) {
        LIST_PUSH(&call->memory, &plan->fallbacks, answer);
        init_plan_check(call, plan);
    }
}

/* Asks for what the options did not give. A bad answer or the end of input ends the program. */
static void ask_the_rest(invocation *call, init_plan *plan) {
    if (!option_value(call, OPTION_MODEL))
        ask_model(call, plan);
    const model_facts model = init_plan_check(call, plan)->routing.routes[0].facts;
    if (!plan->effort)
        ask_effort(call, plan, &model);
    if (!plan->fallbacks.count)
        ask_fallbacks(call, plan);
}

static void print_summary(const printer *to, const agent_paths *paths, const init_plan *plan) {
    print_text(to, STYLE_GREEN, STR("Created"));
    print(to, STYLE_PLAIN, " an agent on %s:", plan->model);
    print_newline(to);
    const char *const made[] = {paths->config, paths->identity, paths->workspace};
    for (size_t i = 0; i < COUNT(made); i++) {
        print(to, STYLE_PLAIN, "  %s", made[i]);
        print_newline(to);
    }
    const char *next = "Describe it in " INIT_IDENTITY ", then check it with `monocfg doctor` in its folder.";
    print_wrapped(to, STYLE_PLAIN, str_from(next), 0, 0);
}

/* The config comes last, so that whoever finds it finds the rest. */
static void write_agent(invocation *call, const agent_paths *paths, const init_plan *plan) {
    arena *memory = &call->memory;
    new_files set = {0};
    new_files_add_folder(memory, &set, paths->workspace);
    /* Git keeps no empty folder, and a clone without its workspace would fail the checks. */
    if (access(paths->workspace, F_OK) != 0)
        LIST_PUSH(
            memory, &set,
            ((new_file){.path = path_join(memory, paths->workspace, STR(".gitkeep")), .text = STR("")}));
    LIST_PUSH(memory, &set, ((new_file){.path = paths->identity, .text = STR(IDENTITY_TEXT)}));
    LIST_PUSH(memory, &set, ((new_file){.path = paths->config, .text = init_plan_text(memory, plan)}));
    buffer summary = {.memory = memory};
    print_summary(&(printer){&summary, call->out.color, call->out.width}, paths, plan);
    invocation_flush(call);

    const char *failed = NULL;
    int error = new_files_create(&set, &failed);
    if (error)
        die(call, "cannot create %s: %s", failed, os_error_text(error));
    /* Written here, since exit 2 must mean that there is no agent. */
    error = write_all(STDOUT_FILENO, buffer_view(&summary));
    if (error) {
        new_files_remove(&set);
        die(call, "cannot write the output, so the agent was not kept: %s", os_error_text(error));
    }
}

static exit_status run(invocation *call) {
    const agent_paths paths = choose_paths(call);
    require_room(call, &paths);
    const char *model = option_value(call, OPTION_MODEL);
    init_plan plan = {.model = model ? model : INIT_MODEL,
                      .effort = option_value(call, OPTION_EFFORT),
                      .fallbacks = option_values(call, OPTION_FALLBACK)};
    read_settings(call, paths.folder, &plan);
    if (isatty(STDIN_FILENO) && isatty(STDERR_FILENO))
        ask_the_rest(call, &plan);
    init_plan_check(call, &plan);
    init_plan_warn(call, &plan);
    write_agent(call, &paths, &plan);
    return EXIT_DONE;
}

const command INIT_COMMAND = {
    .name = "init",
    .operands = "[DIR]",
    .summary = "Write a new agent: its config, identity and workspace",
    .examples = NAMES("init my-agent", "init my-agent --model anthropic:claude-opus-4-8 --effort high",
                      "init my-agent --model ollama:gpt-oss:20b --fallback openai:gpt-5.5"),
    .options = WITH(MODEL) | WITH(EFFORT) | WITH(FALLBACK) | CATALOG_OPTIONS,
    .formats = AS(TEXT),
    .most_operands = 1,
    .run = run,
};
