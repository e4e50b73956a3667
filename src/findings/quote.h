/* Users' text inside our messages: cut to a readable length, with credentials masked. Control
 * characters stay, since each output format has its own way to escape them. */
#pragma once

#include "base/buffer.h"

#define SECRET_MASK "***"

/* The first credentials in free text: a URL's user part, bot token or query, or what follows a label
 * such as `token=`. Absent if there are none. */
str find_credentials(str text);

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
