#include "document/yaml_scalar.h"

#include "base/number.h"

#include <math.h>

static bool is_radix_number(str text, str prefix, const char *digits) {
    return str_starts(text, prefix) && text.length > prefix.length &&
           strspn(text.data + prefix.length, digits) == text.length - prefix.length;
}

static bool read_number(arena *memory, str text, double *number) {
    static const char *const infinities[] = {".inf", ".Inf", ".INF", NULL};
    static const char *const not_numbers[] = {".nan", ".NaN", ".NAN", NULL};
    const bool negative = text.data[0] == '-';
    if (!negative && !ascii_is_digit(text.data[0]) && text.data[0] != '+' && text.data[0] != '.')
        return false;
    if (number_is_decimal(text) || is_radix_number(text, STR("0x"), "0123456789abcdefABCDEF")) {
        *number = number_parse(memory, text.data);
    } else if (is_radix_number(text, STR("0o"), "01234567")) {
        *number = 0;
        for (size_t i = 2; i < text.length; i++)
            *number = *number * 8 + (text.data[i] - '0');
    } else if (str_among(str_after(text, negative || text.data[0] == '+'), infinities, NULL)) {
        *number = negative ? -INFINITY : INFINITY;
    } else if (str_among(text, not_numbers, NULL)) {
        *number = NAN;
    } else {
        return false;
    }
    return true;
}

static void resolve_plain(arena *memory, node *item, str text) {
    static const char *const nulls[] = {"", "~", "null", "Null", "NULL", NULL};
    static const char *const booleans[] = {"true", "True", "TRUE", "false", "False", "FALSE", NULL};
    const bool is_short = text.length <= strlen("false");
    if (is_short && str_among(text, nulls, NULL)) {
        item->kind = NODE_NULL;
    } else if (is_short && str_among(text, booleans, NULL)) {
        item->kind = NODE_BOOLEAN;
        item->truth = ascii_lower(text.data[0]) == 't';
    } else if (read_number(memory, text, &item->number)) {
        item->kind = NODE_NUMBER;
    }
}

bool yaml_scalar_resolve(arena *memory, node *item, str text, const char *tag, bool plain) {
    static const char *const tags[] = {"!",
                                       YAML_CORE_TAG "str",
                                       YAML_CORE_TAG "null",
                                       YAML_CORE_TAG "bool",
                                       YAML_CORE_TAG "int",
                                       YAML_CORE_TAG "float",
                                       NULL};
    static const node_kind kinds[] = {NODE_STRING,  NODE_STRING, NODE_NULL,
                                      NODE_BOOLEAN, NODE_NUMBER, NODE_NUMBER};
    size_t index = 0;
    if (tag && !str_among(str_from(tag), tags, &index))
        return false;
    item->kind = NODE_STRING;
    item->text = arena_copy(memory, text);
    if (tag ? kinds[index] != NODE_STRING : plain)
        resolve_plain(memory, item, item->text);
    return !tag || item->kind == kinds[index];
}
