/* Every file that we read is UTF-8. */
#pragma once

#include "base/str.h"

/* Why the text is not, and from which offset; NULL if it is. */
const char *encoding_problem(str text, size_t *offset);
