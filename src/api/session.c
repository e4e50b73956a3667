/* The public call that answers a request in JSON, and the state that it keeps between calls. */
#include "ops/operation.h"

#include <stdlib.h>

/* After a request longer than this, the memory that it took is given back. */
enum { LONGEST_KEPT = 64 * 1024 };

struct monocfg_session {
    const monocfg *config;
    monocfg *owned; /* `config`, if a request loaded it */
    arena memory;   /* for one request and its answer */
    message_parser parser;
};

typedef struct {
    message_parser *parser;
    str text;
    request asked;
    const char *answer;
    bool refused;
} exchange;

monocfg_session *monocfg_session_open(const monocfg *config) {
    monocfg_session *session = calloc(1, sizeof *session);
    if (session)
        session->config = config;
    return session;
}

static void answer_request(void *context) {
    enum { USUAL_ANSWER = 2048 };
    exchange *job = context;
    arena *memory = job->asked.memory;
    buffer out = {.memory = memory};
    buffer_reserve(&out, USUAL_ANSWER);
    job->asked.json = &(json_writer){.out = &out};
    job->refused =
        !request_answer(&job->asked, message_parser_read(job->parser, memory, arena_copy(memory, job->text)));
    job->asked.json = NULL;
    job->answer = buffer_string(&out);
}

typedef struct {
    arena memory;
    const char *text;
} answer_copy;

static void copy_answer(void *context) {
    answer_copy *copy = context;
    copy->text = arena_string(&copy->memory, copy->text);
}

/* Otherwise an idle session would hold several times the size of its last request. */
static void keep_only_answer(monocfg_session *session, const char **answer) {
    message_parser_release(&session->parser);
    answer_copy copy = {.text = *answer};
    if (!arena_run(&copy.memory, copy_answer, &copy))
        return;
    arena_free(&session->memory);
    session->memory = copy.memory;
    *answer = copy.text;
}

monocfg_status monocfg_ask(monocfg_session *session, const char *text, size_t length, const char **answer) {
    if (answer)
        *answer = NULL;
    if (!session || !text || !answer)
        return MONOCFG_BAD_ARGUMENT;
    arena_reset(&session->memory);
    exchange job = {
        &session->parser, {text, length}, .asked = {.memory = &session->memory, .config = session->config}};
    const bool had_memory = arena_run(&session->memory, answer_request, &job);
    if (had_memory && job.asked.replaces) {
        monocfg_free(session->owned);
        session->config = session->owned = job.asked.loaded;
    } else {
        monocfg_free(job.asked.loaded);
    }
    if (!had_memory)
        return MONOCFG_NO_MEMORY;
    if (length > LONGEST_KEPT)
        keep_only_answer(session, &job.answer);
    *answer = job.answer;
    return job.refused ? MONOCFG_INVALID : MONOCFG_OK;
}

const monocfg *monocfg_session_config(const monocfg_session *session) {
    return session ? session->config : NULL;
}

void monocfg_session_close(monocfg_session *session) {
    if (!session)
        return;
    monocfg_free(session->owned);
    arena_free(&session->memory);
    message_parser_release(&session->parser);
    free(session);
}
