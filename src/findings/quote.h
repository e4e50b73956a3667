/* Users' text inside our messages: cut to a readable length, with credentials masked. Control
 * characters stay, since each output format has its own way to escape them. */
#pragma once

#include "base/buffer.h"
#include "findings/credentials.h"

/* Appends at most `longest` characters of it. */
void quote_append(buffer *out, str text, size_t longest);
/* In double quotes. */
const char *quote(arena *memory, str text);
/* The same, without the quotes. */
const char *abridge(arena *memory, str text);
/* "a, b or c", from a list ending in NULL. */
const char *list_choices(arena *memory, const char *const *names);
/* "; did you mean "x"?", or nothing for NULL. */
const char *did_you_mean(arena *memory, const char *suggestion);
/* If a name is not what it seems, for a character that cannot be seen: a sentence that says so. Or NULL. */
const char *invisible_advice(arena *memory, str name);
