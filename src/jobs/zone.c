/* Reads a time zone's name or offset as Node does, from a built-in list of names. */
#include "jobs/zone.h"

#include "base/nearest.h"
#include "base/number.h"
#include "base/path.h"
#include "base/utf8.h"

#define MINUS_SIGN "\xE2\x88\x92"

/* Packed text, since hundreds of pointers would have to be relocated at every start. */
static const char *const NAME_BLOCKS[] = {
#include "jobs/zone_names.inc"
};

/* Zero stands before the first row. */
typedef struct {
    size_t block;
    const char *next;
    str name;
    const char *zone; /* that the name stands for */
} name_cursor;

static bool next_name(name_cursor *at) {
    if (!at->next || !*at->next) {
        if (at->block == COUNT(NAME_BLOCKS))
            return false;
        at->next = NAME_BLOCKS[at->block++];
    }
    at->name = str_from(at->next);
    const char *other = at->name.data + at->name.length + 1;
    at->zone = *other ? other : at->name.data;
    at->next = other + strlen(other) + 1;
    return true;
}

static int32_t take_digits(str *rest, size_t count) {
    const int32_t number = (int32_t)number_of_digits(str_slice(*rest, 0, count));
    *rest = str_after(*rest, count);
    return number;
}

/* `text` starts at the sign. The two kinds differ: only after UTC may the hours have one digit or pass 23,
 * and only without it may the colon be left out. */
static time_zone read_offset(str text, zone_kind kind) {
    const time_zone unknown = {.kind = ZONE_UNKNOWN};
    const bool after_utc = kind == ZONE_UTC_OFFSET;
    const bool west = str_starts(text, STR("-")) || (!after_utc && str_starts(text, STR(MINUS_SIGN)));
    if (!west && !str_starts(text, STR("+")))
        return unknown;
    str rest = str_after(text, utf8_decode(text).length);
    const size_t digits = number_digits(rest);
    if (digits < (after_utc ? 1U : 2U) || (after_utc && digits > 2))
        return unknown;
    const int32_t hours = take_digits(&rest, digits == 1 ? 1 : 2);
    int32_t minutes = 0;
    if (rest.length) {
        rest = str_after(rest, rest.data[0] == ':');
        if (rest.length != 2 || number_digits(rest) != 2)
            return unknown;
        minutes = take_digits(&rest, 2);
    }
    if (!after_utc && (hours > 23 || minutes > 59))
        return unknown;
    return (time_zone){.kind = kind, .offset = (hours * 60 + minutes) * (west ? -60 : 60)};
}

time_zone zone_parse(str written) {
    if (str_equal_nocase(written, STR("UTC")))
        return (time_zone){.kind = ZONE_NAMED, .name = ZONE_NAME_UTC};
    if (str_starts_nocase(written, STR("UTC")))
        return read_offset(str_after(written, 3), ZONE_UTC_OFFSET);
    if (str_equal_nocase(written, STR("local")) || str_equal_nocase(written, STR("system")) ||
        str_equal_nocase(written, STR("default")))
        return (time_zone){.kind = ZONE_LOCAL};
    for (name_cursor at = {0}; next_name(&at);)
        if (str_equal_nocase(written, at.name))
            return (time_zone){.kind = ZONE_NAMED, .name = at.zone};
    return read_offset(written, ZONE_OFFSET);
}

const char *zone_suggest(str written) {
    nearest search;
    nearest_start(&search, written);
    for (name_cursor at = {0}; next_name(&at);) {
        const str city = path_name(at.name);
        /* An abbreviation that is one letter off names another part of the world. */
        if (city.length == at.name.length || str_starts(at.name, STR("Etc/")))
            continue;
        if (nearest_is_same(written, city.data))
            return at.name.data;
        nearest_offer(&search, at.name.data);
    }
    return search.best;
}
