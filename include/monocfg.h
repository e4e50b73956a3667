/* monocfg: what a mono-agent config really runs with.
 *
 * The common use is three calls: monocfg_load, monocfg_resolve, monocfg_free. A host that would rather speak
 * JSON needs only monocfg_ask, at the end of this file.
 *
 * - A struct that starts with `size` only ever grows at its end. Zero it and set `size` to its sizeof
 *   (MONOCFG_INIT does both); zero is the default of every other member.
 * - Any other struct keeps its layout for good, unless its comment says that it grows.
 * - A handle given through an out parameter is yours to free. Every other pointer is borrowed from the
 *   handle, or from the input that you passed.
 * - A handle never changes once it is made, so threads can share it without a lock.
 * - The library never prints, exits or reads the process environment. */
#ifndef MONOCFG_H
#define MONOCFG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

#define MONOCFG_VERSION "0.2.0"

/* monocfg_request request = MONOCFG_INIT(monocfg_request); */
#ifdef __cplusplus
#define MONOCFG_INIT(type)                                                                                   \
    [] {                                                                                                     \
        type made{};                                                                                         \
        made.size = sizeof made;                                                                             \
        return made;                                                                                         \
    }()
#else
#define MONOCFG_INIT(type)                                                                                   \
    { .size = sizeof(type) }
#endif

typedef enum {
    MONOCFG_OK,
    MONOCFG_INVALID,      /* the input has errors; the handle says which */
    MONOCFG_NOT_FOUND,    /* no such config, key or index */
    MONOCFG_UNREADABLE,   /* a file could not be read, or the settings are bad; see monocfg_error */
    MONOCFG_BAD_ARGUMENT, /* a required pointer is NULL, or a struct's size is not set */
    MONOCFG_NO_MEMORY,
} monocfg_status;

/* The version of the library that is running, which may be newer than MONOCFG_VERSION. */
const char *monocfg_version(void);

/* ---- Efforts and keywords ---- */

typedef enum {
    MONOCFG_EFFORT_UNSET, /* the provider's default; for what a route runs at, "not known" */
    MONOCFG_EFFORT_NONE,
    MONOCFG_EFFORT_MINIMAL,
    MONOCFG_EFFORT_LOW,
    MONOCFG_EFFORT_MEDIUM,
    MONOCFG_EFFORT_HIGH,
    MONOCFG_EFFORT_XHIGH,
    MONOCFG_EFFORT_MAX,
    MONOCFG_EFFORT_ULTRA,
} monocfg_effort;

/* The name as a config spells it, or NULL for MONOCFG_EFFORT_UNSET. */
const char *monocfg_effort_name(monocfg_effort effort);
/* The name as Pi spells it: "off" in place of "none". */
const char *monocfg_level_name(monocfg_effort level);
/* 0 for none up to 7 for ultra; -1 for no effort. */
int monocfg_effort_rank(monocfg_effort effort);

typedef struct {
    const char *phrase; /* the space in it may also be left out */
    monocfg_effort effort;
} monocfg_trigger;

/* The trigger phrases, strongest first; NULL past the last. */
const monocfg_trigger *monocfg_trigger_at(size_t index);
/* The effort of the strongest phrase in `text`, which may hold any bytes; else MONOCFG_EFFORT_UNSET. */
monocfg_effort monocfg_keyword_effort(const char *text, size_t length);

/* ---- Loading ---- */

typedef struct monocfg monocfg;

enum {
    MONOCFG_LOAD_NO_DOTENV = 1 << 0,     /* do not read the .env beside the config */
    MONOCFG_LOAD_FILES_ONLY = 1 << 1,    /* judge as lint does; such a config resolves and permits nothing */
    MONOCFG_LOAD_FIND_SETTINGS = 1 << 2, /* without a settings_file, look for settings as the command does */
};

typedef struct {
    uint32_t size;
    uint32_t flags;                 /* MONOCFG_LOAD_* */
    const char *const *environment; /* "NAME=value" strings ending in NULL, as `environ` is */
    const char *env_file;           /* read in place of .env; it must exist */
    const char *settings_file;      /* a .monocfg.yaml, or NULL */
    const char *text;               /* the config itself; `path` then only names it */
    size_t text_length;
    const char *release; /* of mono-agent, such as "0.27" or "latest"; NULL leaves it to the settings */
} monocfg_options;

/* Loads a config file, or the one in a folder. `path` NULL is the working directory, where the environment
 * alone may serve; `options` may be NULL. *out is a handle to free after every status but
 * MONOCFG_BAD_ARGUMENT and MONOCFG_NO_MEMORY, which leave it NULL. */
monocfg_status monocfg_load(const char *path, const monocfg_options *options, monocfg **out);
/* Loads a config and makes every check that `monocfg doctor` makes: the files that it names, its jobs, and
 * this machine. With MONOCFG_LOAD_FILES_ONLY, it makes those of `monocfg lint`. MONOCFG_INVALID if any
 * finding is an error; the handle still resolves turns unless monocfg_load would have failed too. */
monocfg_status monocfg_check(const char *path, const monocfg_options *options, monocfg **out);

enum { MONOCFG_RELOAD_FORCE = 1 << 0 };

/* Loads the same path with the same options into a new handle, and leaves `config` as it is. A file that had
 * content and is now blank or gone may be halfway through a save, so that is MONOCFG_UNREADABLE unless
 * `flags` has MONOCFG_RELOAD_FORCE. *out is as for monocfg_load. */
monocfg_status monocfg_reload(const monocfg *config, uint32_t flags, monocfg **out);

/* Why the load gave MONOCFG_NOT_FOUND or MONOCFG_UNREADABLE; otherwise NULL. */
const char *monocfg_error(const monocfg *config);
void monocfg_free(monocfg *config);

typedef enum {
    MONOCFG_SEVERITY_OFF,
    MONOCFG_SEVERITY_NOTE,
    MONOCFG_SEVERITY_WARNING,
    MONOCFG_SEVERITY_ERROR,
} monocfg_severity;

/* Secrets are masked in every member. Control characters are not escaped. */
typedef struct {
    uint32_t size;
    monocfg_severity severity;
    const char *rule;
    const char *message;
    const char *path;       /* such as "runtime.fallbacks[0].effort"; may be NULL, as may the next three */
    const char *suggestion; /* the bare replacement */
    const char *variable;
    const char *file;
    uint32_t line, column; /* from 1, columns in code points; 0 without a position */
} monocfg_finding;

/* Findings are sorted by file, then position. MONOCFG_NOT_FOUND past the last. */
monocfg_status monocfg_finding_at(const monocfg *config, size_t index, monocfg_finding *out);

typedef enum {
    MONOCFG_ORIGIN_DEFAULT,
    MONOCFG_ORIGIN_FILE,
    MONOCFG_ORIGIN_DOTENV,
    MONOCFG_ORIGIN_ENV,
} monocfg_origin;

typedef enum {
    MONOCFG_VALUE_UNSET, /* no layer sets it, and it has no default */
    MONOCFG_VALUE_INVALID,
    MONOCFG_VALUE_STRING,
    MONOCFG_VALUE_NUMBER,
    MONOCFG_VALUE_BOOLEAN,
    MONOCFG_VALUE_NULL,
    MONOCFG_VALUE_ARRAY,
    MONOCFG_VALUE_OBJECT,
} monocfg_value_type;

typedef struct {
    uint32_t size;
    monocfg_value_type type;
    const char *string; /* "***" for a secret */
    double number;      /* 1 or 0 for a boolean; the count of items for an array */
    monocfg_origin origin;
    const char *variable; /* NULL unless a variable sets it */
    const char *file;     /* NULL unless the config or .env sets it */
    uint32_t line, column;
} monocfg_value;

/* The value in force at a path such as "runtime.fallbacks[0].model", and where it came from.
 * The path of every finding works. An item that was skipped keeps its index, and is unset.
 * MONOCFG_NOT_FOUND for a path that names no key, or an item past the end of its array;
 * MONOCFG_INVALID if the config could not be read or parsed. */
monocfg_status monocfg_value_get(const monocfg *config, const char *path, monocfg_value *out);

/* ---- Resolving a turn: these calls allocate nothing, take no lock and make no system call ---- */

enum { MONOCFG_REQUEST_NO_KEYWORDS = 1 << 0 };

typedef struct {
    uint32_t size;
    uint32_t flags;     /* MONOCFG_REQUEST_* */
    const char *model;  /* "provider:model", or NULL */
    const char *effort; /* an effort's name, or NULL */
    const char *message;
    size_t message_length;
} monocfg_request;

typedef enum {
    MONOCFG_SOURCE_PROVIDER_DEFAULT,
    MONOCFG_SOURCE_CONFIG,
    MONOCFG_SOURCE_FALLBACK,
    MONOCFG_SOURCE_INHERITED,
    MONOCFG_SOURCE_EXPLICIT,
    MONOCFG_SOURCE_KEYWORD,
} monocfg_source;

enum {
    MONOCFG_WARNING_INVALID_MODEL = 1 << 0,
    MONOCFG_WARNING_INVALID_EFFORT = 1 << 1,
    MONOCFG_WARNING_UNKNOWN_MODEL = 1 << 2,
};

typedef enum {
    MONOCFG_MODE_DEFAULT,
    MONOCFG_MODE_PLAN,
    MONOCFG_MODE_ACCEPT_EDITS,
    MONOCFG_MODE_BYPASS,
} monocfg_mode;

const char *monocfg_source_name(monocfg_source source);
const char *monocfg_mode_name(monocfg_mode mode);

/* `model` and `keyword` may point into the request's strings. */
typedef struct {
    uint32_t size;
    uint32_t warnings; /* MONOCFG_WARNING_* */
    const char *model;
    monocfg_effort effort;
    monocfg_effort thinking_level; /* what mono-agent hands to Pi */
    monocfg_effort runs_at;        /* what Pi then sends */
    monocfg_source source;
    const char *keyword; /* the strongest phrase in the message, or NULL; not NUL-terminated */
    size_t keyword_length;
    size_t route_count;    /* the length of the chain */
    size_t promoted_route; /* for monocfg_route_at: the fallback, from 1, that leads the chain; or 0 */
    const char *workspace; /* its real path */
    monocfg_mode permission_mode;
    uint32_t max_turns; /* 0 is unlimited */
    uint32_t backoff_ms, max_backoff_ms;
    bool overridden;
} monocfg_turn;

typedef struct {
    uint32_t size;
    uint32_t attempts;
    const char *model;
    monocfg_effort effort, thinking_level, runs_at;
} monocfg_route;

/* `request` NULL is an empty one. MONOCFG_INVALID if the config has errors. */
monocfg_status monocfg_resolve(const monocfg *config, const monocfg_request *request, monocfg_turn *out);
/* The turn's chain: index 0 is its own model, then the fallbacks. MONOCFG_NOT_FOUND past the last.
 * The turn's `size` must take in `promoted_route`. */
monocfg_status monocfg_route_at(const monocfg *config, const monocfg_turn *turn, size_t index,
                                monocfg_route *out);
/* Whether to stop with max_turns_hit, given whether the last completed turn asked for more tools.
 * A config with errors allows no further turn. */
bool monocfg_turn_limit_hit(const monocfg *config, uint32_t completed, bool wants_tools);

typedef enum {
    MONOCFG_FAILURE_OTHER,
    MONOCFG_FAILURE_TRANSIENT, /* the provider is overloaded, or the network failed */
    MONOCFG_FAILURE_AUTH,
    MONOCFG_FAILURE_CONTEXT, /* the conversation is too long for the model */
} monocfg_failure;

/* What an HTTP status means for failover. */
monocfg_failure monocfg_failure_of_status(uint32_t status);

/* A call to a model that failed. */
typedef struct {
    uint32_t size;
    uint32_t attempt; /* on this route, from 1 */
    size_t route;     /* in the turn's chain, from 0 */
    monocfg_failure failure;
    bool tool_started; /* the turn has already begun to run a tool */
} monocfg_attempt;

typedef enum { MONOCFG_ACTION_STOP, MONOCFG_ACTION_RETRY, MONOCFG_ACTION_NEXT } monocfg_action;

/* Unless the action is to stop: wait, then make this attempt on this route. */
typedef struct {
    uint32_t size;
    monocfg_action action;
    size_t route;
    uint32_t attempt, wait_ms;
} monocfg_step;

/* What to do after a failed call. MONOCFG_NOT_FOUND if the chain has no such route. */
monocfg_status monocfg_next(const monocfg *config, const monocfg_turn *turn, const monocfg_attempt *failed,
                            monocfg_step *out);

/* ---- Permission: these calls look at the file system ---- */

/* Whether the workspace's path still names the directory that was loaded. */
bool monocfg_workspace_intact(const monocfg *config);

typedef enum { MONOCFG_DENY, MONOCFG_ASK, MONOCFG_ALLOW } monocfg_decision;
typedef enum { MONOCFG_RISK_MEDIUM, MONOCFG_RISK_LOW, MONOCFG_RISK_HIGH } monocfg_risk;

/* Whose names for tools a call uses. */
typedef enum { MONOCFG_NAMES_MONO_AGENT, MONOCFG_NAMES_PI, MONOCFG_NAMES_CLAUDE } monocfg_tool_names;

/* The host promises to leave the files of monocfg_search_excludes out of this search. */
enum { MONOCFG_CALL_SKIPS_SECRETS = 1 << 0 };

typedef struct {
    uint32_t size;
    monocfg_risk risk;
    const char *tool;
    const char *path;                  /* the file that the call would touch, or NULL */
    const char *const *always_allowed; /* tool names ending in NULL, or NULL */
    const char *mode;                  /* a mode's name, for this call alone; NULL is the config's */
    uint32_t flags;                    /* MONOCFG_CALL_* */
    monocfg_tool_names names;
} monocfg_call;

#define MONOCFG_REASON_SIZE 512

/* Advice on one tool call; the host must act on it. Whatever goes wrong, the answer is MONOCFG_DENY.
 * `reason` is NULL, or room for MONOCFG_REASON_SIZE bytes that receives a sentence for a person. */
monocfg_decision monocfg_permit(const monocfg *config, const monocfg_call *call, char *reason);
const char *monocfg_decision_name(monocfg_decision decision);
/* Patterns for the files that may hold secrets, which a search should leave out. The list ends in NULL. */
const char *const *monocfg_search_excludes(const monocfg *config);

/* ---- Launching Claude Code or Codex ---- */

/* What a menu shows, or what a process runs with; NULL is absent. The modes are "default", "plan",
 * "acceptEdits", "auto" and "bypass", with "dontAsk" for Claude and "danger-full-access" for Codex. */
typedef struct {
    const char *model, *effort, *permission_mode;
} monocfg_runtime;

enum {
    MONOCFG_LAUNCH_FILL = 1 << 0,  /* only add what stored arguments lack; no flags or config are read */
    MONOCFG_LAUNCH_LOSSY = 1 << 1, /* launch even if a restriction of the config cannot be carried */
};

typedef struct {
    uint32_t size;
    uint32_t flags;               /* MONOCFG_LAUNCH_* */
    const char *provider;         /* "claude" or "codex"; any other has its arguments passed on */
    const char *const *arguments; /* without the program, ending in NULL; or NULL */
    const char *provider_flags;   /* the agent definition's, in which a word may be quoted; or NULL */
    monocfg_runtime picked;       /* what the user last picked; to fill, the stored record */
    const monocfg *config;        /* may be NULL */
    const char *default_model, *default_effort; /* NULL for ours */
    const char *const *environment;             /* the one that the process will get; or NULL */
    const char
        *hook_program; /* the absolute path of the monocfg command, to install as Claude's hook; or NULL */
} monocfg_launch_request;

/* A setting that the arguments could not express. */
typedef struct {
    const char *key; /* such as "runtime.maxTurns" */
    const char *why;
} monocfg_not_carried;

/* A result is a handle that you may read. It owns all that it points to, and only grows at its end. */
typedef struct {
    const char *error;            /* why the status was MONOCFG_INVALID; the rest is then zero */
    const char *const *arguments; /* without the program, ending in NULL */
    size_t argument_count;
    monocfg_runtime runtime;    /* the record of those arguments; empty after a fill */
    const char *provider_flags; /* without what was overruled; NULL after a fill */
    const char *const *notes;   /* ending in NULL; control characters are not escaped */
    const char *json;           /* all of these in one object, to be stored together */
    const char *cwd;            /* the folder to start the process in; NULL without a config */
    const monocfg_not_carried *not_carried;
    size_t not_carried_count;
} monocfg_launch;

/* Decides the arguments and their record at once. *out is a handle to free after MONOCFG_OK and
 * MONOCFG_INVALID, and otherwise NULL. */
monocfg_status monocfg_launch_decide(const monocfg_launch_request *request, monocfg_launch **out);
void monocfg_launch_free(monocfg_launch *launch);

typedef enum { MONOCFG_QUESTION_SETTINGS, MONOCFG_QUESTION_INITIALIZE } monocfg_question;

#define MONOCFG_QUESTION_SIZE 160

/* Writes a line for Claude's standard input, newline included, into room for MONOCFG_QUESTION_SIZE bytes.
 * `serial` makes its id unique. Returns the length, or 0 for a bad argument. */
size_t monocfg_question_line(monocfg_question question, uint64_t serial, char *line);

/* What Claude says that it uses. An empty string is absent, and a longer one is cut. */
typedef struct {
    uint32_t size;
    uint32_t answered; /* the bit 1 << question, for each that has had its answer */
    char model[512], effort[32], permission_mode[32];
} monocfg_answer;

/* Takes one line of Claude's output into *answer. MONOCFG_NOT_FOUND, with no change, for any line that
 * does not answer one of our questions. */
monocfg_status monocfg_answer_read(const char *line, size_t length, monocfg_answer *answer);

enum { MONOCFG_DRIFT_STOPPED = 1 << 0, MONOCFG_DRIFT_RESTART_PENDING = 1 << 1 };

typedef struct {
    uint32_t size;
    uint32_t flags; /* MONOCFG_DRIFT_* */
    const char *provider;
    const char *const *arguments; /* that the process was spawned with, ending in NULL; or NULL */
    monocfg_runtime requested;
    const monocfg_answer *answer; /* NULL if the process was not asked */
    const char *id;               /* the event's blockid, or NULL */
} monocfg_drift_request;

typedef enum {
    MONOCFG_VERDICT_UNKNOWN, /* no process is running */
    MONOCFG_VERDICT_AGREES,
    MONOCFG_VERDICT_UNVERIFIED, /* no drift, but the process gave no answer */
    MONOCFG_VERDICT_PENDING,    /* drift, and a restart is coming */
    MONOCFG_VERDICT_DIFFERS,
} monocfg_verdict;

typedef struct {
    const char *stage;            /* "spawned" or "effective" */
    const char *axis;             /* "model", "effort" or "permissionMode" */
    const char *wanted, *running; /* `running` may be NULL */
} monocfg_difference;

/* A result that grows at its end, as monocfg_launch does. */
typedef struct {
    monocfg_verdict verdict;
    monocfg_runtime spawned, effective;
    const monocfg_difference *differences;
    size_t difference_count;
    const char *event_json; /* for the host to publish */
} monocfg_drift;

/* Compares the request with the arguments, and those with the answer. MONOCFG_NOT_FOUND for a provider
 * other than Claude and Codex. *out is a handle to free after MONOCFG_OK, and otherwise NULL. */
monocfg_status monocfg_drift_check(const monocfg_drift_request *request, monocfg_drift **out);
void monocfg_drift_free(monocfg_drift *drift);
const char *monocfg_verdict_name(monocfg_verdict verdict);

/* ---- Requests and answers in JSON: all that the co-process offers ---- */

/* Holds a current config and the last answer. It is for one thread at a time. */
typedef struct monocfg_session monocfg_session;

/* `config` must outlive the session. It may be NULL; the request {"op":"load"} then supplies one. Returns
 * NULL if memory ran out. */
monocfg_session *monocfg_session_open(const monocfg *config);
/* Answers one request, such as {"op":"permit","tool":"Bash"}. *answer is one JSON object on one line, and
 * lasts until the session's next call. MONOCFG_INVALID if the request was refused; the answer's "error" says
 * why. */
monocfg_status monocfg_ask(monocfg_session *session, const char *text, size_t length, const char **answer);
/* The current config, for the typed calls, or NULL. It lasts until a load or reload replaces it. */
const monocfg *monocfg_session_config(const monocfg_session *session);
void monocfg_session_close(monocfg_session *session);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
