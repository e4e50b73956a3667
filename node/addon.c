/* The Node-API addon: it ties a session of the library to a JavaScript object, and passes JSON text both
 * ways. index.js is its only caller, and describes the four functions. */
#include "keyword.h"

#include "monocfg.h"

#include <stdlib.h>

enum {
    /* What we tell the garbage collector that an open agent weighs. It is more than the memory, since an
     * agent also holds a descriptor, and those run out first. */
    AGENT_WEIGHT = 512 * 1024,
    FEWEST_LOADS_BETWEEN_SWEEPS = 32,
};

typedef struct agent {
    monocfg_session *session;   /* NULL once it is closed */
    napi_ref object;            /* weak */
    struct agent *next, **link; /* while it is open: the next open agent, and the pointer to this one */
} agent;

/* There is one for the main thread, and one for each worker. */
typedef struct {
    agent *open;
    size_t loads_until_sweep;
    message_copies copies;
} instance;

static const napi_type_tag AGENT_TAG = {0x6d6f6e6f63666721, 0x8f3a51c27be9d046};

static napi_value throw_type_error(napi_env env, const char *message) {
    napi_throw_type_error(env, NULL, message);
    return NULL;
}

static napi_value throw_failure(napi_env env, napi_status status) {
    if (status == napi_string_expected)
        return throw_type_error(env, "a string is needed");
    napi_throw_error(env, NULL, "monocfg ran out of memory");
    return NULL;
}

static void close_agent(napi_env env, agent *self) {
    if (!self->session)
        return;
    monocfg_session_close(self->session);
    self->session = NULL;
    *self->link = self->next;
    if (self->next)
        self->next->link = self->link;
    napi_adjust_external_memory(env, -AGENT_WEIGHT, &(int64_t){0});
}

static void finalize_agent(napi_env env, void *data, void *hint) {
    (void)hint;
    agent *self = data;
    close_agent(env, self);
    napi_delete_reference(env, self->object);
    free(self);
}

static void finalize_instance(napi_env env, void *data, void *hint) {
    (void)hint;
    instance *state = data;
    while (state->open)
        close_agent(env, state->open);
    message_copies_free(&state->copies);
    free(state);
}

/* Finalizers wait for the event loop, so a loop that only loads would run out of descriptors. This closes the
 * agents that have been collected meanwhile. */
static void sweep_now_and_then(napi_env env, instance *state) {
    if (state->loads_until_sweep-- > 0)
        return;
    size_t alive = 0;
    for (agent *each = state->open, *next; each; each = next) {
        next = each->next;
        napi_value object;
        if (napi_get_reference_value(env, each->object, &object) == napi_ok && !object)
            close_agent(env, each);
        else
            alive++;
    }
    state->loads_until_sweep = FEWEST_LOADS_BETWEEN_SWEEPS + alive / 4;
}

/* On success, the object owns the session. */
static bool attach_session(napi_env env, instance *state, napi_value object, monocfg_session *session) {
    agent *self = calloc(1, sizeof *self);
    if (!self || napi_wrap(env, object, self, finalize_agent, NULL, &self->object) != napi_ok) {
        free(self);
        return false;
    }
    napi_type_tag_object(env, object, &AGENT_TAG);
    self->session = session;
    self->next = state->open;
    self->link = &state->open;
    if (self->next)
        self->next->link = &self->next;
    state->open = self;
    napi_adjust_external_memory(env, AGENT_WEIGHT, &(int64_t){0});
    return true;
}

static bool is_object(napi_env env, napi_value value) {
    napi_valuetype type;
    return napi_typeof(env, value, &type) == napi_ok && type == napi_object;
}

/* NULL for any value but an agent that is open. */
static agent *open_agent(napi_env env, napi_value object) {
    bool tagged = false;
    void *data = NULL;
    if (is_object(env, object) && napi_check_object_type_tag(env, object, &AGENT_TAG, &tagged) == napi_ok &&
        tagged)
        napi_unwrap(env, object, &data);
    agent *self = data;
    return self && self->session ? self : NULL;
}

/* Throws and returns NULL if there is no answer. A refusal is an answer. */
static napi_value ask_session(napi_env env, monocfg_session *session, napi_value request) {
    size_t length;
    napi_status status = napi_get_value_string_utf8(env, request, NULL, 0, &length);
    if (status != napi_ok)
        return throw_failure(env, status);
    char *text = malloc(length + 1);
    const char *answer = NULL;
    if (text && napi_get_value_string_utf8(env, request, text, length + 1, NULL) == napi_ok)
        monocfg_ask(session, text, length, &answer);
    free(text);
    napi_value result = NULL;
    status = answer ? napi_create_string_utf8(env, answer, NAPI_AUTO_LENGTH, &result) : napi_generic_failure;
    return status == napi_ok ? result : throw_failure(env, status);
}

/* Arguments that were not given are undefined. */
static void *read_arguments(napi_env env, napi_callback_info info, size_t count, napi_value *arguments) {
    void *state = NULL;
    napi_get_cb_info(env, info, &count, arguments, NULL, &state);
    return state;
}

#define CLOSED "the agent is closed"

static napi_value call_load(napi_env env, napi_callback_info info) {
    enum { OBJECT, REQUEST, EARLIER, ARGUMENT_COUNT };
    napi_value arguments[ARGUMENT_COUNT];
    instance *state = read_arguments(env, info, ARGUMENT_COUNT, arguments);
    sweep_now_and_then(env, state);
    const agent *earlier = open_agent(env, arguments[EARLIER]);
    if (!earlier && is_object(env, arguments[EARLIER]))
        return throw_type_error(env, CLOSED);
    const monocfg *borrowed = earlier ? monocfg_session_config(earlier->session) : NULL;
    monocfg_session *session = monocfg_session_open(borrowed);
    if (!session)
        return throw_failure(env, napi_generic_failure);
    napi_value answer = ask_session(env, session, arguments[REQUEST]);
    const bool loaded = answer && monocfg_session_config(session) != borrowed;
    if (loaded && attach_session(env, state, arguments[OBJECT], session))
        return answer;
    monocfg_session_close(session);
    return loaded ? throw_type_error(env, "a new object is needed") : answer;
}

static napi_value call_ask(napi_env env, napi_callback_info info) {
    enum { OBJECT, REQUEST, ARGUMENT_COUNT };
    napi_value arguments[ARGUMENT_COUNT];
    read_arguments(env, info, ARGUMENT_COUNT, arguments);
    const agent *self = open_agent(env, arguments[OBJECT]);
    return self ? ask_session(env, self->session, arguments[REQUEST]) : throw_type_error(env, CLOSED);
}

static napi_value call_close(napi_env env, napi_callback_info info) {
    napi_value object;
    read_arguments(env, info, 1, &object);
    agent *self = open_agent(env, object);
    if (self)
        close_agent(env, self);
    return NULL;
}

static napi_value call_keyword(napi_env env, napi_callback_info info) {
    napi_value message, phrase;
    instance *state = read_arguments(env, info, 1, &message);
    const napi_status status = keyword_of_string(env, message, &state->copies, &phrase);
    return status == napi_ok ? phrase : throw_failure(env, status);
}

NAPI_MODULE_INIT() {
    instance *state = calloc(1, sizeof *state);
    if (!state || napi_set_instance_data(env, state, finalize_instance, NULL) != napi_ok) {
        free(state);
        return throw_failure(env, napi_generic_failure);
    }
    const napi_property_descriptor functions[] = {
        {.utf8name = "load", .method = call_load, .data = state},
        {.utf8name = "ask", .method = call_ask},
        {.utf8name = "close", .method = call_close},
        {.utf8name = "keyword", .method = call_keyword, .data = state},
    };
    napi_define_properties(env, exports, sizeof functions / sizeof *functions, functions);
    return exports;
}
