/* What each release has, and how a version is read. */
#include "releases/releases.h"

#include "base/number.h"

const release RELEASES[RELEASE_COUNT] = {
    [RELEASE_0_22] = {"0.22", "0.85.1", .keywords = true, .permission_mode = true, .core_variables = true,
                      .retries_after_tool = true},
    [RELEASE_0_23] = {"0.23", "0.87.0", .core_variables = true, .retries_after_tool = true},
    [RELEASE_0_24] = {"0.24", "0.87.1", .coerces = true, .retries_after_tool = true},
    [RELEASE_0_25] = {"0.25", "0.99.1", .coerces = true, .refuses_duplicates = true,
                      .retries_after_tool = true},
    [RELEASE_0_26] = {"0.26", "1.2.0", .coerces = true, .refuses_duplicates = true},
    [RELEASE_0_27] = {"0.27", "1.5.2", .coerces = true, .refuses_duplicates = true},
};

const char *const RELEASE_SOURCE_NAMES[] = {"default", "files", "installed", "settings", "option"};

enum { MOST_DIGITS = 4, MINORS_PER_MAJOR = 10000 };

/* Takes a number off the front of *text. */
static bool take_number(str *text, unsigned *number) {
    const size_t digits = number_digits(*text);
    if (digits == 0 || digits > MOST_DIGITS)
        return false;
    *number = number_of_digits(str_slice(*text, 0, digits));
    *text = str_after(*text, digits);
    return true;
}

static bool take_dotted_number(str *text, unsigned *number) {
    if (!str_starts(*text, STR(".")))
        return false;
    *text = str_after(*text, 1);
    return take_number(text, number);
}

/* Major and minor as one number that sorts as versions do. A patch, and a tag after it, are dropped. */
static bool read_rank(str version, unsigned *rank) {
    unsigned major, minor, patch;
    if (!take_number(&version, &major) || !take_dotted_number(&version, &minor))
        return false;
    *rank = major * MINORS_PER_MAJOR + minor;
    if (version.length == 0)
        return true;
    return take_dotted_number(&version, &patch) &&
           (version.length == 0 || version.data[0] == '-' || version.data[0] == '+');
}

version_kind release_parse(str version, release_id *id) {
    *id = RELEASE_NEWEST;
    if (str_is(version, "latest"))
        return VERSION_KNOWN;
    unsigned wanted;
    if (!read_rank(version, &wanted))
        return VERSION_INVALID;
    for (release_id each = 0; each < RELEASE_COUNT; each++) {
        unsigned rank = 0;
        read_rank(str_from(RELEASES[each].name), &rank);
        if (rank >= wanted) {
            *id = each;
            return rank == wanted ? VERSION_KNOWN : VERSION_OLDER;
        }
    }
    return VERSION_NEWER;
}

const char *release_choices(arena *memory) {
    return arena_format(memory, "a release from %s to %s, or \"latest\"", RELEASES[0].name,
                        RELEASES[RELEASE_NEWEST].name);
}
