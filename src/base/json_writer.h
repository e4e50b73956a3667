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
void json_break_line(json_writer *json);

/* So that a name's length is known when compiling. */
#define JSON_INLINE static inline __attribute__((always_inline))

/* `text` needs no escaping. */
JSON_INLINE void json_put_quoted(buffer *out, str text) {
    char *end = buffer_reserve(out, text.length + 2);
    out->length += text.length + 2;
    *end = '"';
    memcpy(end + 1, text.data, text.length);
    end[1 + text.length] = '"';
}

/* Writes whatever comes before a value: comma, indentation, name. */
JSON_INLINE void json_start_value(json_writer *json, const char *name) {
    if (json->has_name) {
        json->has_name = false;
        return;
    }
    if (json->has_sibling)
        buffer_putc(json->out, ',');
    json->has_sibling = true;
    if (json->indent && json->depth)
        json_break_line(json);
    if (name) {
        const str text = str_from(name);
        char *const end = buffer_reserve(json->out, text.length + 4);
        json->out->length += text.length + 3 + json->indent;
        *end = '"';
        memcpy(end + 1, text.data, text.length);
        memcpy(end + 1 + text.length, "\": ", 4);
    }
}

void json_put_string(buffer *out, str text);

/* `text` is JSON already. */
JSON_INLINE void json_raw(json_writer *json, const char *name, str text) {
    json_start_value(json, name);
    buffer_put(json->out, text);
}

JSON_INLINE void json_bool(json_writer *json, const char *name, bool truth) {
    json_raw(json, name, truth ? STR("true") : STR("false"));
}

/* `bracket` is one of { and [ for json_open, and its partner for json_close. */
JSON_INLINE void json_open(json_writer *json, const char *name, char bracket) {
    json_start_value(json, name);
    buffer_putc(json->out, bracket);
    json->has_sibling = false;
    json->depth++;
}

void json_close(json_writer *json, char bracket);

/* Absent text is null. */
JSON_INLINE void json_text(json_writer *json, const char *name, str text) {
    json_start_value(json, name);
    json_put_string(json->out, text);
}

JSON_INLINE void json_string(json_writer *json, const char *name, const char *text) {
    json_text(json, name, str_from(text));
}

/* One of our own names, which needs no escaping; NULL is null. */
JSON_INLINE void json_word(json_writer *json, const char *name, const char *word) {
    json_start_value(json, name);
    if (!word) {
        buffer_puts(json->out, "null");
        return;
    }
    json_put_quoted(json->out, str_from(word));
}

JSON_INLINE void json_count(json_writer *json, const char *name, uint64_t count) {
    json_start_value(json, name);
    buffer_put_count(json->out, count);
}

/* An array, from a list ending in NULL. */
void json_strings(json_writer *json, const char *name, const char *const *texts);
/* Leaves the member out if `text` is NULL. */
void json_optional(json_writer *json, const char *name, const char *text);
void json_number(json_writer *json, const char *name, double number);
/* Ends the line, ready for the next document. */
void json_finish(json_writer *json);
