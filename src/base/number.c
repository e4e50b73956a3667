#include "base/number.h"

#include <locale.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* From here up, every double is whole. */
#define FIRST_SPARSE_DOUBLE 9007199254740992.0

size_t number_digits(str text) {
    size_t count = 0;
    while (count < text.length && ascii_is_digit(text.data[count]))
        count++;
    return count;
}

static bool take_one_of(str *text, char a, char b) {
    const bool found = text->length && (text->data[0] == a || text->data[0] == b);
    if (found)
        *text = str_after(*text, 1);
    return found;
}

uint32_t number_of_digits(str digits) {
    uint64_t number = 0;
    for (size_t i = 0; i < digits.length && number < UINT32_MAX; i++)
        number = number * 10 + (uint64_t)(digits.data[i] - '0');
    return number < UINT32_MAX ? (uint32_t)number : UINT32_MAX;
}

static bool take_digits(str *text) {
    const size_t count = number_digits(*text);
    *text = str_after(*text, count);
    return count > 0;
}

bool number_is_decimal(str text) {
    take_one_of(&text, '-', '+');
    const bool whole = take_digits(&text);
    const bool fraction = take_one_of(&text, '.', '.') && take_digits(&text);
    if (!whole && !fraction)
        return false;
    if (take_one_of(&text, 'e', 'E')) {
        take_one_of(&text, '-', '+');
        if (!take_digits(&text))
            return false;
    }
    return text.length == 0;
}

static locale_t enter_c_locale(arena *memory) {
    const locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain)
        arena_fail(memory);
    return uselocale(plain);
}

static void leave_c_locale(locale_t previous) {
    freelocale(uselocale(previous));
}

double number_parse(arena *memory, const char *text) {
    const locale_t previous = enter_c_locale(memory);
    const double number = strtod(text, NULL);
    leave_c_locale(previous);
    return number;
}

const char *number_text(arena *memory, double number) {
    char text[32];
    const locale_t previous = enter_c_locale(memory);
    (void)snprintf(text, sizeof text, "%.*g", number_is_whole(number) ? 17 : 15, number);
    leave_c_locale(previous);
    return arena_string(memory, text);
}

bool number_is_whole(double number) {
    if (number > -FIRST_SPARSE_DOUBLE && number < FIRST_SPARSE_DOUBLE)
        return (double)(int64_t)number == number;
    return __builtin_isfinite(number);
}
