/* Finds the strongest trigger phrase in a JavaScript string, without converting the string to UTF-8. */
#pragma once

#include <node_api.h>

/* Sets *phrase to the text that matched, as the message spells it, or to NULL if none did. Returns
 * napi_string_expected if `message` is no string, and napi_generic_failure if memory ran out. */
napi_status keyword_of_string(napi_env env, napi_value message, napi_value *phrase);
