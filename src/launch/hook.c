/* Judges one PreToolUse event by the config's tool lists, roots and protected files. The mode is left to
 * Claude, and the answer is never "allow", since that would switch Claude's own checks off. */
#include "launch/hook.h"

#include "base/path.h"
#include "launch/shell.h"
#include "launch/vendor.h"

#include <unistd.h>

const char *const BOOKKEEPING_TOOLS[] = {"TaskCreate",    "TaskGet",      "TaskList",         "TaskUpdate",
                                         "TaskOutput",    "TaskStop",     "TodoWrite",        "ToolSearch",
                                         "EnterPlanMode", "ExitPlanMode", "StructuredOutput", NULL};

/* The member of tool_input that holds the path. Other tools are judged by their name alone. */
static const struct {
    const char *tool, *member;
    bool optional; /* without it, the tool works in the event's cwd */
} PATH_MEMBERS[] = {
    {"Read", "file_path", false}, {"Write", "file_path", false},
    {"Edit", "file_path", false}, {"NotebookEdit", "notebook_path", false},
    {"Grep", "path", true},       {"Glob", "path", true},
};

/* Reads an event into a call. The functions that return text return why the event is bad, or NULL. */
typedef struct {
    arena *memory;
    const node *event, *input;
    tool_call call;
} event_reader;

/* Present, and without a NUL. */
static bool is_path(str text) {
    return text.data && strlen(text.data) == text.length;
}

/* The agent may have changed its directory, so a relative path starts from the event's. */
static const char *set_path(event_reader *reader, str path) {
    const str cwd = node_text(node_member(reader->event, "cwd"));
    if (path_is_absolute(path) || str_is(path, "~") || str_starts(path, STR("~/")) || !path.length)
        reader->call.path = path;
    else if (is_path(cwd) && path_is_absolute(cwd))
        reader->call.path = str_from(path_join(reader->memory, cwd.data, path));
    else
        return "the event has a relative path, but no absolute cwd";
    return NULL;
}

/* A pattern of Glob may itself lead elsewhere, as `/etc/host?` and `../a?` do. */
static str glob_folder(event_reader *reader, str folder) {
    const str pattern = node_text(node_member(reader->input, "pattern"));
    if (!is_path(pattern))
        return folder;
    str fixed = str_slice(pattern, 0, strcspn(pattern.data, "*?[{"));
    fixed.length -= fixed.length < pattern.length ? path_name(fixed).length : 0;
    if (!fixed.length)
        return folder;
    return str_starts(fixed, STR("~/")) ? arena_copy(reader->memory, fixed)
                                        : str_from(path_join(reader->memory, folder.data, fixed));
}

static const char *read_path(event_reader *reader) {
    for (size_t i = 0; i < COUNT(PATH_MEMBERS); i++) {
        if (!str_is(reader->call.tool, PATH_MEMBERS[i].tool))
            continue;
        const node *member = node_member(reader->input, PATH_MEMBERS[i].member);
        str path = node_text(member);
        if (PATH_MEMBERS[i].optional && (!member || member->kind == NODE_NULL || (path.data && !path.length)))
            path = STR(".");
        if (!is_path(path))
            return arena_format(reader->memory, "the event's tool_input has no path in %s",
                                PATH_MEMBERS[i].member);
        return set_path(reader, str_is(reader->call.tool, "Glob") ? glob_folder(reader, path) : path);
    }
    return NULL;
}

static const char *read_event(event_reader *reader, str text) {
    if (text.length > HOOK_EVENT_LIMIT)
        return "the event is larger than 64 MiB";
    reader->event = document_parse_message(reader->memory, text)->root;
    if (!reader->event || reader->event->kind != NODE_OBJECT)
        return "the event on standard input is not a JSON object";
    if (!str_is(node_text(node_member(reader->event, "hook_event_name")), "PreToolUse"))
        return "the event's hook_event_name is not PreToolUse";
    reader->call.tool = node_text(node_member(reader->event, "tool_name"));
    reader->input = node_member(reader->event, "tool_input");
    if (!reader->call.tool.length)
        return "the event has no tool_name";
    if (!reader->input || reader->input->kind != NODE_OBJECT)
        return "the event's tool_input is not an object";
    return read_path(reader);
}

/* Where Claude keeps its own files, or NULL. */
static const char *claude_folder(arena *memory, const char *const *environment) {
    const char *own = environment_value(environment, "CLAUDE_CONFIG_DIR");
    const char *home = environment_value(environment, "HOME");
    if (path_is_absolute(str_from(own)))
        return own;
    return path_is_absolute(str_from(home)) ? path_join(memory, home, STR(".claude")) : NULL;
}

/* By its real path, so that neither `..` nor a link among the plans leads out of them. */
static bool is_plan_file(arena *memory, const char *const *environment, str path) {
    const char *folder = claude_folder(memory, environment);
    if (!folder || !path_is_absolute(path) || !str_ends(path, STR(".md")))
        return false;
    full_path real_folder, real;
    if (path_as_real("/", str_from(folder), &real_folder, NULL) != 0 ||
        path_as_real("/", path, &real, NULL) != 0)
        return false;
    str rest;
    return path_within(full_path_view(&real), full_path_view(&real_folder), &rest) &&
           path_within(rest, STR("plans"), NULL);
}

/* Claude trims a path and removes `..` by the text alone, where the kernel would follow links. So both
 * readings are judged, and the stricter answer counts. */
static monocfg_decision judge(arena *memory, const monocfg *config, const hook_request *asked, tool_call call,
                              char *reason) {
    str readings[] = {call.path, call.path};
    if (path_is_absolute(call.path))
        readings[1] = str_from(path_absolute(memory, "/", arena_copy(memory, str_trim(call.path)).data));
    const size_t count = str_equal(readings[0], readings[1]) ? 1 : 2;
    monocfg_decision strictest = MONOCFG_ALLOW;
    for (size_t i = 0; i < count; i++) {
        char why[MONOCFG_REASON_SIZE];
        call.path = readings[i];
        if (is_plan_file(memory, asked->environment, call.path))
            continue;
        const monocfg_decision decision = permission_screen(&config->permission, &call, why);
        if (decision < strictest) {
            strictest = decision;
            memcpy(reason, why, sizeof why);
        }
    }
    return strictest;
}

const char *hook_answer(arena *memory, const monocfg *config, const hook_request *asked, json_writer *json) {
    if (!config_is_usable(config))
        return CONFIG_UNUSABLE;
    if (config->permission.blank)
        return CONFIG_IS_BLANK;
    event_reader reader = {.memory = memory,
                           .call = {.names = MONOCFG_NAMES_CLAUDE, .skips_secrets = asked->skips_secrets}};
    const char *error = read_event(&reader, asked->event);
    if (error || str_among(reader.call.tool, BOOKKEEPING_TOOLS, NULL))
        return error;
    char reason[MONOCFG_REASON_SIZE];
    const monocfg_decision decision = judge(memory, config, asked, reader.call, reason);
    if (decision == MONOCFG_ALLOW)
        return NULL;
    json_open(json, NULL, '{');
    json_open(json, "hookSpecificOutput", '{');
    json_word(json, "hookEventName", "PreToolUse");
    json_word(json, "permissionDecision", monocfg_decision_name(decision));
    json_string(json, "permissionDecisionReason", reason);
    json_close(json, '}');
    json_close(json, '}');
    json_finish(json);
    return NULL;
}

static void add_path_option(arena *memory, string_list *words, const monocfg *config, const char *option,
                            const char *path) {
    LIST_PUSH(memory, words, option);
    LIST_PUSH(memory, words, path_tidy(memory, path_join(memory, config->directory, str_from(path))));
}

/* The hook finds by itself only the settings at or above the config's folder. */
static bool has_settings_from_elsewhere(arena *memory, const monocfg *config) {
    const char *path = config->settings->path;
    return path &&
           !path_within(str_from(path_absolute(memory, config->directory, config->folder)),
                        str_from(path_absolute(memory, config->directory, path_parent(memory, path))), NULL);
}

const char *hook_command(arena *memory, const char *program, const monocfg *config) {
    const monocfg_options *loaded = config->options;
    string_list words = {0};
    LIST_PUSH(memory, &words, "hook");
    LIST_PUSH(memory, &words, "claude");
    add_path_option(memory, &words, config, "--config", config->path);
    /* A file that is named must exist, so the hook blocks if this one is ever gone. */
    if (config->env_file &&
        access(path_join(memory, config->directory, str_from(config->env_file)), F_OK) == 0)
        add_path_option(memory, &words, config, "--env-file", config->env_file);
    if (loaded->settings_file || has_settings_from_elsewhere(memory, config))
        add_path_option(memory, &words, config, "--settings", config->settings->path);
    if (loaded->release)
        LIST_PUSH(memory, &words, arena_format(memory, "--release=%s", loaded->release));
    if (!loaded->environment)
        LIST_PUSH(memory, &words, "--no-env");
    LIST_PUSH(memory, &words, "--skips-secrets");
    buffer line = {.memory = memory};
    shell_put_command(&line, program, string_list_closed(memory, words).items);
    /* Claude runs the tool after any other failure, such as a program that is missing. */
    buffer_puts(&line, " || exit 2");
    return buffer_string(&line);
}
