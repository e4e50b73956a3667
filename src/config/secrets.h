/* Finds the secrets in a document, so that no message or excerpt shows them. */
#pragma once

#include "config/key.h"
#include "document/document.h"

/* Marks the secret nodes, hides their bytes, and makes the source showable. `root` describes its root. */
void secrets_hide(arena *memory, document *parsed, const key *root);
/* Whether the text is a URL, with or without its scheme, that holds credentials. */
bool secrets_in_url(const key *row, str text);
