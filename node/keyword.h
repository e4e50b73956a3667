/* Finds the strongest trigger phrase in a JavaScript string, without converting the string to UTF-8. */
#pragma once

#include <node_api.h>

/* Room for two copies of a message, which is kept from one search to the next. Zero is an empty one. */
typedef struct {
    char16_t *real; /* the start of the one block that holds both */
    char *latin1;
    size_t capacity; /* in characters, with the NUL */
} message_copies;

/* Sets *phrase to the text that matched, as the message spells it, or to NULL if none did. Returns
 * napi_string_expected if `message` is no string, and napi_generic_failure if memory ran out. */
napi_status keyword_of_string(napi_env env, napi_value message, message_copies *copies, napi_value *phrase);
void message_copies_free(message_copies *copies);
