/* Text for people. Everything that passes through here is escaped, so it may hold users' text. */
#pragma once

#include "base/buffer.h"

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_DIM, STYLE_RED, STYLE_YELLOW, STYLE_GREEN, STYLE_BLUE } style;

typedef struct {
    buffer *out;
    bool color;
    size_t width; /* of the terminal; 0 for anything else, where lines are not wrapped */
} printer;

/* Each returns how many columns it took. */
size_t print_text(const printer *to, style look, str text);
size_t print(const printer *to, style look, const char *format, ...) PRINTF_LIKE(3);
void print_newline(const printer *to);
void print_heading(const printer *to, const char *heading);
/* Prints words from `column` on, with further lines indented, and ends the line. */
void print_wrapped(const printer *to, style look, str text, size_t column, size_t indent);
/* "label: text", with the label in its own style. */
void print_labelled(const printer *to, style look, const char *label, const char *text);

/* The columns that escaped text takes. */
size_t display_width(str text);
/* "1 error", "2 errors". */
const char *plural(arena *memory, size_t count, const char *noun);
