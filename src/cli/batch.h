/* resolve --batch: a co-process that answers one JSON request a line. */
#pragma once

#include "cli/loading.h"
#include "cli/output/turn_report.h"

exit_status batch_serve(invocation *call);

/* Set the first three members; the rest start as zero. */
typedef struct {
    monocfg **config;          /* replaced by a successful reload */
    const load_request *again; /* what a reload loads */
    json_writer *json;
    message_parser parser;
    turn_writer turns;
    arena turns_memory, line_memory;
} batch_session;

/* Writes the answer to one line, which ends in a NUL. False if that answer is an error. */
bool batch_answer(batch_session *session, str line);
void batch_release(batch_session *session);
void batch_refuse(json_writer *json, const char *message);
