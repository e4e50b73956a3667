/* Every file that we read is UTF-8. */
#pragma once

#include "base/str.h"

/* Why the text as a whole is in another encoding, or NULL. */
const char *encoding_wide_problem(str text);
/* Why the text is not, and from which offset; NULL if it is. */
const char *encoding_problem(str text, size_t *offset);
