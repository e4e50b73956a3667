#include "base/path.h"
#include "cli/init_questions.h"
#include "cli/new_files.h"
#include "os/os.h"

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

/* The settings' models count, but their severities do not: none lets a broken agent through. */
static const settings *read_added_models(invocation *call) {
    load_request request = request_from_options(call, NULL);
    settings *models_only = ARENA_NEW(&call->memory, settings, 1);
    models_only->models = share_settings(call, &request)->models;
    return models_only;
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
                      .fallbacks = option_values(call, OPTION_FALLBACK),
                      .settings = read_added_models(call)};
    if (isatty(STDIN_FILENO) && isatty(STDERR_FILENO))
        init_ask(call, &plan);
    init_plan_warn(call, init_plan_check(call, &plan));
    write_agent(call, &paths, &plan);
    return EXIT_DONE;
}

const command INIT_COMMAND = {
    .name = "init",
    .operands = "[DIR]",
    .summary = "Write a new agent: its config, identity and workspace",
    .examples = NAMES("init my-agent", "init my-agent --model anthropic:claude-opus-4-8 --effort high",
                      "init my-agent --model ollama:gpt-oss:20b --fallback openai:gpt-5.5"),
    .options = WITH(MODEL) | WITH(EFFORT) | WITH(FALLBACK) | WITH(SETTINGS),
    .formats = AS(TEXT),
    .most_operands = 1,
    .run = run,
};
