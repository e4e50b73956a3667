/* Writes JSON that is always valid UTF-8 and cannot begin a CI workflow command.
 *
 * `name` is the member's name inside an object, and NULL elsewhere. It is ours and is not escaped; for a
 * user's name, call json_name and then pass NULL. */
#pragma once

#include "base/buffer.h"

/* Start one with `json_writer json = {.out = out}`. */
typedef struct {
    buffer *out;
    bool indent; /* else all on one line */
    bool has_sibling, has_name;
    size_t depth;
} json_writer;

void json_name(json_writer *json, str name);
/* Writes whatever comes before a value: comma, indentation, name. */
void json_start_value(json_writer *json, const char *name);

/* `text` is JSON already. */
static inline void json_raw(json_writer *json, const char *name, str text) {
    json_start_value(json, name);
    buffer_put(json->out, text);
}

static inline void json_bool(json_writer *json, const char *name, bool truth) {
    json_raw(json, name, truth ? STR("true") : STR("false"));
}

/* `bracket` is one of { and [ for json_open, and its partner for json_close. */
void json_open(json_writer *json, const char *name, char bracket);
void json_close(json_writer *json, char bracket);
/* Absent text is null. */
void json_text(json_writer *json, const char *name, str text);
void json_string(json_writer *json, const char *name, const char *text);
/* One of our own names, which needs no escaping; NULL is null. */
void json_word(json_writer *json, const char *name, const char *word);
/* An array, from a list ending in NULL. */
void json_strings(json_writer *json, const char *name, const char *const *texts);
/* Leaves the member out if `text` is NULL. */
void json_optional(json_writer *json, const char *name, const char *text);
void json_count(json_writer *json, const char *name, uint64_t count);
void json_number(json_writer *json, const char *name, double number);
/* Ends the line, ready for the next document. */
void json_finish(json_writer *json);
