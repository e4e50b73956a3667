/* SHA-256 (FIPS 180-4), to compare a file with the hash that mono-agent recorded for it. */
#pragma once

#include "base/arena.h"

/* 64 hexadecimal digits in lower case. */
const char *sha256_text(arena *memory, str data);
