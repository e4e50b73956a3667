/* Work that outlives a turn, and the folders that hold its state: process jobs, monitors, continuations and
 * persistent subagents. What is in those folders is not checked. */
#include "base/path.h"
#include "base/utf8.h"
#include "checks/agent.h"
#include "checks/machine.h"
#include "config/policy.h"
#include "findings/quote.h"
#include "os/os.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

/* It is there once process jobs have run, and then their state stays protected. */
#define PROCESS_JOB_REGISTRY ".mono-agent/process-jobs-roots-v1/registry.json"

enum { OWNER_ONLY = 0700, MODE_BITS = 0777, SHORTEST_TOKEN = 16, LONGEST_ROUTE_NAME = 128 };

/* It ends in a NUL. */
static str path_in_force(monocfg *config, const char *path) {
    const str text = text_in_force(config->root, path);
    return text.data ? arena_copy(&config->memory, text) : (str){0};
}

/* Absolute, with `..` worked out. Lint does not know where the agent will be, so it makes a place up. */
static str located(monocfg *config, const char *name) {
    arena *memory = &config->memory;
    const char *folder = "/wherever/the/agent/is/installed";
    if (config->directory)
        folder = path_absolute(memory, config->directory, config->folder);
    return str_from(path_absolute(memory, folder, name));
}

/* Why the folder is not private to this user, or NULL. One that is absent will be created. */
static const char *privacy_problem(monocfg *config, str name) {
    struct stat status;
    if (lstat(agent_path(config, name), &status) != 0)
        return errno == ENOENT
                   ? NULL
                   : arena_format(&config->memory, "cannot be looked at (%s)", os_error_text(errno));
    if (!S_ISDIR(status.st_mode))
        return S_ISLNK(status.st_mode) ? "is a symbolic link" : "is not a folder";
    if (status.st_uid != getuid())
        return "belongs to another user";
    return (status.st_mode & MODE_BITS) == OWNER_ONLY ? NULL : "does not have the mode 700";
}

/* `problem` is from privacy_problem. A folder that cannot be created has the outcome `unwritable`. */
static void check_state_folder(monocfg *config, const char *path, const char *problem, outcome unwritable) {
    arena *memory = &config->memory;
    const str name = path_in_force(config, path);
    const finding draft = finding_at(config, RULE_MACHINE_NOT_READY, path);
    const int error = problem ? 0 : folder_write_error(config, name);
    if (problem)
        outcome_report(config, OUTCOME_REFUSES, draft,
                       "It must be a real folder of your own, after `chmod 700`.", "The state folder %s %s",
                       quote(memory, name), problem);
    else if (error)
        outcome_report(config, unwritable, draft, "Name a folder that you can write to.",
                       "The state folder %s cannot be created (%s)%s", quote(memory, name),
                       os_error_text(error), unwritable == OUTCOME_RUNS ? ", so no process job can run" : "");
}

static bool is_blank(const value *text) {
    return !value_is_filled(text);
}

// clang-format off
#define BLANK(path) {REFUSED, {MEETS(path, is_blank)}, .problem = "is blank", .advice = "Fill it in."}
// clang-format on

/* Process jobs and monitors */

// clang-format off
static const key_rule PROCESS_JOB_RULES[] = {
    BLANK("stateDir"),
    {REFUSED, {IS_ON("unsafeAllowUnprotectedState"), IS_NOT("/sandbox.mode", "off")},
     .problem = "is true, but sandbox.mode is not \"off\"",
     .advice = "Remove it, or turn the sandbox off."},
};

static const key_rule MONITOR_RULES[] = {
    {NO_EFFECT, {IS_ON("enabled"), IS_OFF("/processJobs.enabled")},
     .problem = "is true, but mono-agent starts no monitor without process jobs",
     .advice = "Set processJobs.enabled to true.", .releases = {.gone = RELEASE_0_23}},
};
// clang-format on

/* The folder that `restart --clear-sessions` empties and that overlaps `state`, or NULL. */
static const char *overlapping_folder(monocfg *config, str state) {
    arena *memory = &config->memory;
    string_list cleared = {0};
    const str artifacts = path_in_force(config, "artifacts.dir");
    for (const char *const *name = NAMES("history", "acp-sessions", "subagents"); artifacts.data && *name;
         name++)
        LIST_PUSH(memory, &cleared, arena_format(memory, "%s/../%s", artifacts.data, *name));
    for (const char *const *path =
             NAMES("subagents.instances.root", "providers.piNative.piSessionsRoot", "runtime.session.root");
         *path; path++)
        if (path_in_force(config, *path).length)
            LIST_PUSH(memory, &cleared, path_in_force(config, *path).data);
    for (size_t i = 0; i < cleared.count; i++) {
        const str folder = located(config, cleared.items[i]);
        if (path_within(state, folder, NULL) || path_within(folder, state, NULL))
            return path_relative(memory, located(config, ".").data, folder.data);
    }
    return NULL;
}

/* False, with a finding, if the state folder is in a place that mono-agent does not allow. */
static bool check_state_place(monocfg *config, str name) {
    arena *memory = &config->memory;
    const str state = located(config, name.data), agent = located(config, ".");
    const char *problem = "is not a relative path to a folder inside the agent's";
    if (!path_is_absolute(name) && path_within(state, agent, NULL) && !str_equal(state, agent)) {
        const char *other = overlapping_folder(config, state);
        if (!other)
            return true;
        problem = arena_format(memory, "overlaps the session folder %s", quote(memory, str_from(other)));
    }
    outcome_report(config, OUTCOME_REFUSES, finding_at(config, RULE_START_REFUSED, "processJobs.stateDir"),
                   "Give it a folder of its own, such as \".mono-agent/process-jobs\".",
                   "processJobs.stateDir is %s, which %s", quote(memory, name), problem);
    return false;
}

static bool lies_under_link(monocfg *config, str name) {
    struct stat status;
    for (size_t end = 1; end < name.length; end++)
        if (name.data[end] == '/' && lstat(agent_path(config, str_slice(name, 0, end)), &status) == 0 &&
            !S_ISDIR(status.st_mode))
            return true;
    return false;
}

static void check_process_state(monocfg *config, bool enabled) {
    const str name = path_in_force(config, "processJobs.stateDir");
    if (!name.length || !check_state_place(config, name) || !enabled || !sees_machine(config))
        return;
    const char *problem =
        lies_under_link(config, name) ? "lies under a link or a file" : privacy_problem(config, name);
    check_state_folder(config, "processJobs.stateDir", problem, OUTCOME_RUNS);
}

static void check_process_jobs(monocfg *config, const checker *check) {
    const value *section = value_at(config->root, "processJobs"), *enabled = value_at(section, "enabled");
    const value *unsafe = value_at(section, "unsafeAllowUnprotectedState");
    const bool is_enabled = value_is_boolean(enabled, true), is_unsafe = value_is_boolean(unsafe, true);
    if (value_is_invalid(enabled) || value_is_invalid(unsafe))
        return;
    KEY_RULES_CHECK(config, check, section, PROCESS_JOB_RULES);
    if (section)
        check_process_state(config, is_enabled);
    if (!is_unsafe && !sees_machine(config))
        return;
    const bool has_state = is_enabled || agent_file_exists(config, STR(PROCESS_JOB_REGISTRY));
    if (is_unsafe && !has_state)
        value_report(config, REFUSED, unsafe, "is not allowed while process jobs are off", "Remove it.");
    if (!is_unsafe && has_state && srt_is_absent(config))
        outcome_report(config, OUTCOME_TURNS_FAIL,
                       finding_at(config, RULE_MACHINE_NOT_READY, "processJobs.enabled"), INSTALL_SRT,
                       "Process jobs %s srt to protect their state, and it is not on PATH",
                       is_enabled ? "need" : "have run here and still need");
}

/* Continuations */

static bool is_above_total(const value *limit) {
    const value total = value_in_force(limit->parent, "maxActiveRecords");
    return value_has_kind(&total, NODE_NUMBER) && limit->number > total.number;
}

static bool has_bad_name(const value *member) {
    return str_trim(member->name).length == 0 || utf8_count(member->name) > LONGEST_ROUTE_NAME;
}

static bool is_upper_case_variable(const value *name) {
    for (size_t i = 0; i < name->text.length; i++)
        if (name->text.data[i] >= 'a' && name->text.data[i] <= 'z')
            return false;
    return is_variable_name(name);
}

// clang-format off
static const key_rule CONTINUATION_RULES[] = {
    BLANK("stateDir"),
    {REFUSED, {IS_OFF("enabled")},
     .problem = "is false, which is not allowed",
     .advice = "To do without continuations, remove the whole section."},
    {REFUSED, {IS_SET("limits.maxActivePerOrigin"), MEETS("limits.maxActivePerOrigin", is_above_total)},
     .problem = "is above maxActiveRecords", .advice = "Lower it."},
};

#define NEEDS_CONVERSATION(mode) \
    {REFUSED, {IS_UNSET("conversationId"), IS("mode", mode)}, \
     .problem = "is not set, although the mode \"" mode "\" needs it", \
     .advice = "Name the conversation."}

static const key_rule ROUTE_RULES[] = {
    NEEDS_CONVERSATION("capture"),
    NEEDS_CONVERSATION("notify_if_actionable"),
    {REFUSED, {IS_SET("conversationId"), IS("mode", "silent")},
     .problem = "is set, which the mode \"silent\" does not allow", .advice = "Remove it."},
    {REFUSED, {MEETS("", has_bad_name)},
     .problem = "has a name that is blank or too long", .advice = "Use 1 to 128 characters."},
};

static const key_rule SERVICE_RULES[] = {BLANK("name")};
// clang-format on

static void check_token(monocfg *config, const value *naming) {
    if (!value_has_kind(naming, NODE_STRING))
        return;
    if (!is_upper_case_variable(naming))
        report_bad_variable_name(config, naming, "Use capitals, digits and underscores.");
    else if (utf8_count(named_variable_text(config, naming)) < SHORTEST_TOKEN)
        value_report(config, RULE_MISSING_SECRET, OUTCOME_REFUSES, naming,
                     "is not set to a token of at least 16 characters", "Set it in .env.");
}

static void check_continuations(monocfg *config, const checker *check) {
    const value *section = value_at(config->root, "continuations");
    if (!section && !value_is_filled(value_at(config->root, "tools.continuationServers")))
        return;
    KEY_RULES_CHECK(config, check, section, CONTINUATION_RULES);
    KEY_RULES_CHECK_EACH(config, check, value_at(section, "namedRoutes"), ROUTE_RULES);
    const value *services = value_at(section, "detachedServices");
    KEY_RULES_CHECK_EACH(config, check, services, SERVICE_RULES);
    unique_rule_check(config, services, (unique_rule){REFUSED, .member = "name"});
    FOR_EACH_VALUE (service, services)
        check_token(config, value_at(service, "tokenEnv"));
    const str folder = path_in_force(config, "continuations.stateDir");
    if (sees_machine(config) && folder.length)
        check_state_folder(config, "continuations.stateDir", privacy_problem(config, folder),
                           OUTCOME_REFUSES);
}

/* Persistent subagents */

static void check_instances(monocfg *config) {
    if (!sees_machine(config) || !is_on(config, "subagents.enabled") ||
        !is_on(config, "subagents.instances.enabled"))
        return;
    arena *memory = &config->memory;
    const tool_policy policy = policy_agent_tools(config);
    if (!tool_policy_allows(&policy, STR("Agent")) ||
        (!tool_policy_allows(&policy, STR("AgentSend")) && !tool_policy_allows(&policy, STR("AgentManage"))))
        return;
    str folder = path_in_force(config, "subagents.instances.root");
    const str artifacts = path_in_force(config, "artifacts.dir");
    if (!folder.length && artifacts.length)
        folder = str_from(arena_format(memory, "%s/../subagents", artifacts.data));
    const int error = folder.length ? folder_write_error(config, folder) : 0;
    if (error)
        outcome_report(config, OUTCOME_REFUSES,
                       finding_at(config, RULE_MACHINE_NOT_READY, "subagents.instances.root"),
                       "Name another in subagents.instances.root.",
                       "The subagents' folder %s cannot be created or written to (%s)", quote(memory, folder),
                       os_error_text(error));
}

void check_background_work(monocfg *config, const checker *check) {
    check_process_jobs(config, check);
    KEY_RULES_CHECK(config, check, value_at(config->root, "monitors"), MONITOR_RULES);
    check_continuations(config, check);
    check_instances(config);
}
