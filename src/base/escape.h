/* Keeps users' text from acting on a terminal or a CI log. */
#pragma once

#include "base/buffer.h"
#include "base/utf8.h"

/* Controls, the invisible characters that break or reorder a line, and the two that YAML and XML forbid. */
bool escape_is_needed(uint32_t code);
/* Whether adding `next` to `out` would begin a CI workflow command: `::` first on a line, or `##[`. */
bool escape_completes_command(const buffer *out, char next);
/* Appends text for a person to read, with such characters and invalid bytes spelled out. */
void escape_text(buffer *out, str text);

/* Appends the character that `text` starts with, in one format's way. */
typedef void escaper(buffer *out, str text, utf8_char first);
/* Copies what is harmless in every format, and hands each other character to `escape`. */
void escape_each(buffer *out, str text, escaper *escape);
