/* Numbers as text, whatever locale the host has set. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

/* How many decimal digits `text` starts with. */
size_t number_digits(str text);
/* The value of `digits`, or UINT32_MAX if it is larger. */
uint32_t number_of_digits(str digits);
/* Whether all of it is a decimal number: a sign, digits with or without a point, and an exponent. */
bool number_is_decimal(str text);
/* `text` ends in a NUL; it may also be hexadecimal. */
double number_parse(arena *memory, const char *text);
const char *number_text(arena *memory, double number);
bool number_is_whole(double number);
