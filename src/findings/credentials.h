/* Recognises credentials in text, by their shape or by the name that they stand under. */
#pragma once

#include "base/str.h"

#define SECRET_MASK "***"

/* The first part of the text that is all but certain to be a credential: a URL's user, query or bot token,
 * or what follows `token=` or `SOME_NAME=`. Absent if there is none. */
str find_credentials(str text);
/* The same with a wider net, which also takes well-known prefixes, long runs of letters and digits, URLs
 * that have no scheme, and what follows any `name=`. It is for masking, never for refusing a value. */
str find_likely_secret(str text);
/* Whether all of the text is a provider's API key, as when one was pasted in the wrong place. */
bool is_api_key(str text);
/* Whether a key that we do not know is named as a secret would be, such as `dbPassword`. */
bool name_looks_secret(str name);
