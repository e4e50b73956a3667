#include "base/json_writer.h"

#include "base/escape.h"
#include "base/number.h"
#include "base/utf8.h"

static void put_character(buffer *out, str text, utf8_char next) {
    if (next.code == '"' || next.code == '\\' || next.code == '\n') {
        buffer_putc(out, '\\');
        buffer_putc(out, (char)(next.code == '\n' ? 'n' : text.data[0]));
    } else if (next.code == UTF8_INVALID) {
        buffer_puts(out, UTF8_REPLACEMENT);
    } else if (escape_is_needed(next.code) || escape_completes_command(out, text.data[0])) {
        buffer_format(out, "\\u%04x", next.code);
    } else {
        buffer_put(out, str_slice(text, 0, next.length));
    }
}

void json_put_string(buffer *out, str text) {
    if (!text.data) {
        buffer_puts(out, "null");
        return;
    }
    buffer_putc(out, '"');
    escape_each(out, text, put_character);
    buffer_putc(out, '"');
}

void json_break_line(json_writer *json) {
    buffer_putc(json->out, '\n');
    buffer_repeat(json->out, ' ', 2 * json->depth);
}

void json_name(json_writer *json, str name) {
    json_text(json, NULL, name);
    buffer_puts(json->out, json->indent ? ": " : ":");
    json->has_name = true;
}

void json_close(json_writer *json, char bracket) {
    json->depth--;
    if (json->indent && json->has_sibling)
        json_break_line(json);
    buffer_putc(json->out, bracket);
    json->has_sibling = true;
}

void json_strings(json_writer *json, const char *name, const char *const *texts) {
    json_open(json, name, '[');
    for (; *texts; texts++)
        json_string(json, NULL, *texts);
    json_close(json, ']');
}

void json_optional(json_writer *json, const char *name, const char *text) {
    if (text)
        json_string(json, name, text);
}

void json_number(json_writer *json, const char *name, double number) {
    json_raw(json, name, str_from(number_text(json->out->memory, number)));
}

void json_finish(json_writer *json) {
    buffer_putc(json->out, '\n');
    json->has_sibling = false;
}
