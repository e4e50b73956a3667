#include "base/glob.h"

#include "base/path.h"
#include "base/utf8.h"

static str skip_character(str text) {
    return str_after(text, utf8_decode(text).length);
}

/* Only the latest star is ever widened: whatever an earlier one could take, the latest can too. */
static bool match_name(str pattern, str name) {
    str star_pattern = {0}, star_name = {0};
    while (name.length) {
        if (str_starts(pattern, STR("*"))) {
            star_pattern = pattern = str_after(pattern, 1);
            star_name = name;
        } else if (str_starts(pattern, STR("?"))) {
            pattern = str_after(pattern, 1);
            name = skip_character(name);
        } else if (pattern.length && pattern.data[0] == name.data[0]) {
            pattern = str_after(pattern, 1);
            name = str_after(name, 1);
        } else if (star_pattern.data) {
            pattern = star_pattern;
            name = star_name = skip_character(star_name);
        } else {
            return false;
        }
    }
    while (str_starts(pattern, STR("*")))
        pattern = str_after(pattern, 1);
    return pattern.length == 0;
}

bool glob_match(str pattern, str path) {
    str star_pattern = {0}, star_path = {0}, wanted, name;
    bool starred = false;
    for (str before = path; path_next(&path, &name); before = path) {
        const bool more = path_next(&pattern, &wanted);
        if (more && str_is(wanted, "**")) {
            starred = true;
            star_pattern = pattern;
            star_path = path = before;
        } else if (!more || !match_name(wanted, name)) {
            if (!starred)
                return false;
            path_next(&star_path, &name);
            pattern = star_pattern;
            path = star_path;
        }
    }
    while (path_next(&pattern, &wanted))
        if (!str_is(wanted, "**"))
            return false;
    return true;
}
