/* A load reads the files, chooses the release, checks the values, and prepares what a turn needs. */
#include "ops/load.h"

#include "base/path.h"
#include "checks/advice.h"
#include "checks/agent.h"
#include "config/conflicts.h"
#include "config/installed.h"
#include "config/overlay.h"
#include "config/validate.h"
#include "document/file.h"
#include "findings/quote.h"
#include "fix/fixes.h"
#include "ops/release_choice.h"
#include "ops/settings_search.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const load_request *given; /* the caller's */
    load_request *request;     /* the handle's copy */
    const char *base;          /* the folder that no path stands for */
    monocfg *config;
    str text, dotenv; /* absent if there is no such file */
    document *parsed;
    checker check;
    release_guess guess;
} loader;

static bool give_up(monocfg *config, monocfg_status status, const char *message) {
    config->status = status;
    config->error = message;
    return false;
}

static bool give_up_reading(monocfg *config, const char *path, int error) {
    return give_up(config, error == ENOENT ? MONOCFG_NOT_FOUND : MONOCFG_UNREADABLE,
                   file_read_failure(&config->memory, path, error));
}

/* A file that we only looked for may be absent, which leaves *text absent too. */
static bool read_file(monocfg *config, const char *path, file_choice choice, str *text, bool *is_link) {
    const int error = config_override(config, path)
                          ? config_read_file(config, path, choice, text)
                          : file_read_noting_link(&config->memory, path, choice, text, is_link);
    if (error)
        *text = (str){0};
    return !error || (error == ENOENT && choice == FILE_FOUND) || give_up_reading(config, path, error);
}

static bool read_settings(monocfg *config) {
    const load_request *request = config->request;
    if (request->settings) {
        config->settings = request->settings;
        return true;
    }
    return config_find_settings(config, &request->options);
}

static bool read_from_folder(loader *load, const char *folder) {
    monocfg *config = load->config;
    config->folder = folder;
    for (const char *const *name = CONFIG_NAMES; *name; name++) {
        const char *path = path_join(&config->memory, folder, str_from(*name));
        if (!read_file(config, path, FILE_FOUND, &load->text, &config->is_link))
            return false;
        if (load->text.data) {
            config->path = path;
            break;
        }
        /* A link to nothing was meant to be the config, so nothing else may serve in its place. */
        struct stat status;
        if (lstat(path, &status) == 0 && stat(path, &status) != 0)
            return give_up(config, MONOCFG_UNREADABLE,
                           arena_format(&config->memory, "%s is a link to nothing", path));
    }
    return true;
}

static bool read_config(loader *load) {
    monocfg *config = load->config;
    const load_request *request = load->request;
    const char *given = request->path;
    if (!given)
        given = request->options.text ? path_join(&config->memory, load->base, STR(CONFIG_NAME)) : load->base;
    if (!given[0])
        return give_up(config, MONOCFG_NOT_FOUND, "the config's path is empty");
    const char *path = path_tidy(&config->memory, given);
    struct stat status;
    if (!request->options.text && !request->is_file && stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return read_from_folder(load, path);
    config->path = path;
    config->folder = path_parent(&config->memory, path);
    if (!request->options.text)
        return read_file(config, path, FILE_NAMED, &load->text, &config->is_link);
    load->text = (str){request->options.text, request->options.text_length};
    return true;
}

static bool read_dotenv(loader *load) {
    monocfg *config = load->config;
    const monocfg_options *options = &load->request->options;
    if (!options->env_file && (options->flags & MONOCFG_LOAD_NO_DOTENV))
        return true;
    config->env_file = options->env_file ? path_tidy(&config->memory, options->env_file)
                                         : path_join(&config->memory, config->folder, STR(".env"));
    return read_file(config, config->env_file, options->env_file ? FILE_NAMED : FILE_FOUND, &load->dotenv,
                     &(bool){false});
}

static void anchor(loader *load, const char **path) {
    if (*path && **path)
        *path = path_join(&load->config->memory, load->base, str_from(*path));
}

/* A host may change its directory between a load and the next, which must still find the same files. */
static bool read_directory(loader *load) {
    monocfg *config = load->config;
    load_request *request = load->request;
    char directory[PATH_MAX];
    if (!getcwd(directory, sizeof directory))
        return give_up_reading(config, "the working directory", errno);
    config->directory = arena_string(&config->memory, directory);
    if (!request->directory)
        request->directory = config->directory;
    if (strcmp(request->directory, directory) != 0) {
        load->base = request->directory;
        anchor(load, &request->path);
        anchor(load, &request->options.env_file);
        anchor(load, &request->options.settings_file);
    }
    return true;
}

static bool read_files(loader *load) {
    const bool needs_directory = !load->config->files_only || load->request->directory;
    return (!needs_directory || read_directory(load)) && read_config(load) && read_settings(load->config) &&
           read_dotenv(load);
}

static const rule_levels *choose_levels(monocfg *config, const bool *ignored) {
    rule_levels *levels = ARENA_NEW(&config->memory, rule_levels, 1);
    *levels = config->settings->levels;
    for (rule_id id = 0; ignored && id < RULE_COUNT; id++)
        if (ignored[id])
            rule_levels_choose(levels, id, MONOCFG_SEVERITY_OFF);
    return levels;
}

/* A file with only these sections may belong to another host. */
static bool is_agent_config(const node *root) {
    static const char *const portable[] = {"$schema", "runtime", "providers", "tools", "sandbox", NULL};
    if (root->kind == NODE_OBJECT)
        FOR_EACH_CHILD (section, root)
            if (!str_among(section->name, portable, NULL) && key_child(&CONFIG_KEYS, section->name))
                return true;
    return false;
}

static bool environment_serves(const monocfg *config) {
    const variable *model = variables_find(&config->variables, STR(VARIABLE_PREFIX "MODEL"));
    return model && model->text.length && RELEASES[config->release].core_variables;
}

static void parse_files(loader *load) {
    monocfg *config = load->config;
    arena *memory = &config->memory;
    config->document = load->parsed =
        load->text.data ? document_parse(memory, config->path, load->text, document_format_of(config->path))
                        : document_parse(memory, NULL, STR(""), FORMAT_JSON);
    config->found.agent_config = load->parsed->root && is_agent_config(load->parsed->root);
    if (!load->parsed->blank)
        LIST_PUSH(memory, &config->filled_files, config->path);
    if (load->dotenv.data && str_trim(load->dotenv).length)
        LIST_PUSH(memory, &config->filled_files, config->env_file);
    variables_add_process(memory, &config->variables, load->request->options.environment);
    config->home = config->variables.home;
}

/* False if there is nothing to check further. */
static bool read_values(loader *load, str dotenv) {
    monocfg *config = load->config;
    checker *check = &load->check;
    variables *set = &config->variables;
    if (!checker_accept_document(check, load->parsed) ||
        (dotenv.data && !variables_add_dotenv(&config->found, set, config->env_file, dotenv)))
        return false;
    if (!load->text.data && (load->request->path || !environment_serves(config)))
        return give_up(config, MONOCFG_NOT_FOUND,
                       arena_format(&config->memory,
                                    "there is no " CONFIG_NAME " in %s; `monocfg init` writes one",
                                    strcmp(config->folder, ".") == 0 ? "this folder" : config->folder));
    config->root = validate_document(check, load->parsed, overlay_build(check, set, load->parsed->root));
    overlay_report_unread(check, config->root);
    return true;
}

/* Makes every check of config->depth, as config->release. `dotenv` may be absent. */
static void check_files(loader *load, str dotenv) {
    monocfg *config = load->config;
    checker *check = &load->check;
    *check = (checker){.memory = &config->memory,
                       .found = &config->found,
                       .root = &CONFIG_KEYS,
                       .variables = &config->variables,
                       .release = config->release,
                       .release_is_sure = config->release_source != RELEASE_FROM_DEFAULT ||
                                          (load->request->guesses_release && config->depth > CHECK_LOAD),
                       .release_is_newer = config->release_is_newer,
                       .files_only = config->files_only,
                       .whole_agent = config->depth > CHECK_LOAD};
    if (!read_values(load, dotenv))
        return;
    models_read(config, check);
    conflicts_check(check, config->root);
    config_find_workspace(config);
    advise_on_models(config);
    advise_on_setup(config, check);
    advise_on_permission(config);
    advise_on_secrets(config, check);
    config->usable =
        !config->files_only && config->found.counts[MONOCFG_SEVERITY_ERROR] == check->channel_errors;
    if (config->usable)
        config_freeze(config);
    if (config->depth == CHECK_LOAD)
        return;
    for (size_t i = 0; config->found.agent_config && i < check->raised_later.count; i++)
        findings_raise(&config->found, check->raised_later.items[i]);
    check_agent(config, check);
    check_release_rules(config, check);
}

/* The guess needs the files checked as the default release, with the jobs and without variables. Where that
 * is the check that was asked for and the guess changes nothing, it is not made twice. */
static void check_as_guessed(loader *load) {
    monocfg *config = load->config;
    monocfg unchecked = *config;
    const bool as_asked = config->depth > CHECK_LOAD && !load->dotenv.data && !config->variables.list.count;
    if (!as_asked) {
        config->variables = (variables){0};
        config->depth = CHECK_FOLDER;
        config->files_only = true;
    }
    check_files(load, (str){0});
    load->guess = release_guess_from_files(config, &load->check);
    if (as_asked && !load->guess.reason.what)
        return;
    workspace_close(&config->permission.scope.workspace);
    unchecked.memory = config->memory;
    *config = unchecked;
    config->release = load->guess.release;
    if (load->guess.reason.what)
        config->release_source = RELEASE_FROM_FILES;
    check_files(load, load->dotenv);
}

static void choose_release_and_check(loader *load) {
    monocfg *config = load->config;
    const bool agent = config->found.agent_config, guesses = agent && load->request->guesses_release;
    if (agent && !config->files_only && (guesses || config->depth == CHECK_MACHINE))
        installed_find(config);
    if (guesses && config->release_source == RELEASE_FROM_DEFAULT)
        release_take_installed(config);
    if (guesses && config->release_source == RELEASE_FROM_DEFAULT)
        check_as_guessed(load);
    else
        check_files(load, load->dotenv);
    if (config->root && agent && (guesses || config->depth > CHECK_LOAD))
        release_report_choice(config, &load->check, &load->guess);
}

/* The caller's strings may be gone by the time of a reload. */
static load_request *copy_request(arena *memory, const load_request *given) {
    load_request *copy = memcpy(arena_alloc(memory, sizeof *copy), given, sizeof *copy);
    monocfg_options *options = &copy->options;
    copy->path = arena_string(memory, given->path);
    copy->folder_names = NULL; /* a later load must look again */
    copy->directory = arena_string(memory, given->directory);
    options->env_file = arena_string(memory, options->env_file);
    options->settings_file = arena_string(memory, options->settings_file);
    options->release = arena_string(memory, options->release);
    if (options->text_length > FILE_SIZE_LIMIT)
        options->text_length = FILE_SIZE_LIMIT + 1;
    if (options->text)
        options->text = arena_copy(memory, (str){options->text, options->text_length}).data;
    if (options->environment) {
        string_list entries = {0};
        for (const char *const *entry = options->environment; *entry; entry++)
            LIST_PUSH(memory, &entries, arena_string(memory, *entry));
        options->environment = string_list_closed(memory, entries).items;
    }
    copy->overrides = (override_list){0};
    for (size_t i = 0; i < given->overrides.count; i++) {
        const file_override *each = &given->overrides.items[i];
        const str text = each->text.data ? arena_copy(memory, each->text) : each->text;
        LIST_PUSH(memory, &copy->overrides, ((file_override){path_tidy(memory, each->path), text}));
    }
    return copy;
}

static bool read_stated_release(monocfg *config) {
    const char *option = config->request->options.release;
    if (option) {
        config->release_source = RELEASE_FROM_OPTION;
        return release_parse(str_from(option), &config->release) == VERSION_KNOWN ||
               give_up(config, MONOCFG_INVALID,
                       arena_format(
                           &config->memory, "%s is not a release of mono-agent that monocfg knows; give %s",
                           quote(&config->memory, str_from(option)), release_choices(&config->memory)));
    }
    if (config->settings->has_release) {
        config->release_source = RELEASE_FROM_SETTINGS;
        config->release = config->settings->release;
    }
    return true;
}

static void run_load(void *context) {
    loader *load = context;
    monocfg *config = load->config;
    config->request = load->request = copy_request(&config->memory, load->given);
    config->options = &load->request->options;
    config_set_overrides(config, load->request->overrides);
    if (!read_files(load) || !read_stated_release(config))
        return;
    config->found.levels = choose_levels(config, load->request->ignored);
    parse_files(load);
    choose_release_and_check(load);
    fixes_plan(config);
    findings_sort(&config->found);
    if (!config->error && findings_have_errors(&config->found))
        config->status = MONOCFG_INVALID;
}

monocfg *config_load(const load_request *request) {
    static const settings none;
    monocfg *config = calloc(1, sizeof *config);
    if (!config)
        return NULL;
    config->files_only = request->options.flags & MONOCFG_LOAD_FILES_ONLY;
    config->settings = &none;
    config->depth = request->depth;
    config->folder_names = request->folder_names;
    config->found.memory = &config->memory;
    if (arena_run(&config->memory, run_load, &(loader){.given = request, .base = ".", .config = config}))
        return config;
    monocfg_free(config);
    return NULL;
}

typedef struct {
    const monocfg *before;
    monocfg *after;
} reloading;

/* An editor that saves in place leaves the file empty for a moment, and an empty file restricts nothing. */
static void refuse_emptied_files(void *context) {
    const reloading *job = context;
    monocfg *after = job->after;
    if (!after->usable || !job->before->directory)
        return;
    map filled = {0};
    for (size_t i = 0; i < after->filled_files.count; i++) {
        const char *path = path_absolute(&after->memory, after->directory, after->filled_files.items[i]);
        map_add(&after->memory, &filled, str_from(path), path);
    }
    for (size_t i = 0; i < job->before->filled_files.count && after->usable; i++) {
        const char *path = job->before->filled_files.items[i];
        if (!map_get(&filled, str_from(path_absolute(&after->memory, job->before->directory, path))))
            after->usable = give_up(after, MONOCFG_UNREADABLE,
                                    arena_format(&after->memory,
                                                 "%s is now blank or gone, and may be halfway through a "
                                                 "save; try again, or force the reload",
                                                 path));
    }
}

monocfg *config_reload(const monocfg *config, bool force) {
    reloading job = {config, config_load(config->request)};
    if (!job.after || force || arena_run(&job.after->memory, refuse_emptied_files, &job))
        return job.after;
    monocfg_free(job.after);
    return NULL;
}

void monocfg_free(monocfg *config) {
    if (!config)
        return;
    workspace_close(&config->permission.scope.workspace);
    arena_free(&config->memory);
    free(config);
}
