/* Tells the masking in src/findings what the key tables know: which values are secret, and which cannot be.
 */
#pragma once

#include "config/value.h"

/* Each allows excerpts of a file, and does the work only once one is needed. A key table may be NULL. */
void secrets_hide(arena *memory, document *parsed, const key *root);
void secrets_hide_dotenv(source *file, const key *root);
/* `members` is an object's row, whose children are the keys of the front matter. */
void secrets_hide_front_matter(source *file, const key *members);

/* Whether it holds a secret that is not blank: under a secret key, in a URL, or after a label. */
bool secrets_in_document(const document *parsed, const key *root);
/* Whether a variable that sets this key holds credentials, though the key is not a secret one. */
bool secrets_in_variable(const key *row, str text);
bool secrets_in_url(const key *row, str text);
/* Whether the key holds the name of a variable that holds a secret, as `apiKeyEnv` does. */
bool secrets_names_variable(const key *row);
/* Whether a secret, or the name of its variable, is written as `${NAME}` or `$NAME`. */
bool secrets_is_reference(const value *item);
/* Whether advise_on_secrets may have something to say about a valid string. */
bool secrets_need_advice(const value *item);
