/* Matches without recursion. Only the latest `*` and the latest `**` are ever widened: whatever an earlier
 * one could take, they can too. */
#include "base/glob.h"

#include "base/path.h"
#include "base/utf8.h"

/* What is left of both texts. */
typedef struct {
    str pattern, path;
} position;

typedef struct {
    glob_style style;
    const char *first; /* of the pattern */
    position at;
    position star, stars; /* just after the latest `*` and `**`; absent if there is none to widen */
    bool whole;           /* that `**` takes whole components */
} matcher;

static bool starts_with(str text, char c) {
    return text.length && text.data[0] == c;
}

/* Skips to the next component that is neither empty nor `.`. */
static str skip_separators(str text) {
    while (starts_with(text, '/') || str_starts(text, STR("./")))
        text = str_after(text, 1);
    return text;
}

static str without_ends(str text) {
    while (str_ends(text, STR("/")) || str_ends(text, STR("/.")) || str_is(text, "."))
        text.length--;
    return text.length ? skip_separators(text) : STR("");
}

static str skip_character(str text) {
    return starts_with(text, '/') ? skip_separators(text) : str_after(text, utf8_decode(text).length);
}

static bool matches_no_component(glob_style style, str pattern) {
    for (str name; path_next(&pattern, &name);)
        if (style == GLOB_MONO_AGENT || !str_is(name, "**"))
            return false;
    return true;
}

static void take_stars(matcher *match) {
    const str run = match->at.pattern;
    size_t count = 1;
    while (starts_with(str_after(run, count), '*'))
        count++;
    const str rest = match->at.pattern = str_after(run, count);
    if (count == 1) {
        match->star = match->at;
        return;
    }
    match->whole = count == 2 && match->style != GLOB_MONO_AGENT && starts_with(rest, '/') &&
                   (run.data == match->first || run.data[-1] == '/');
    if (match->whole)
        match->at.pattern = skip_separators(rest);
    match->stars = match->at;
    match->star = (position){0};
}

static bool take_character(matcher *match) {
    position *at = &match->at;
    if (!at->pattern.length || !at->path.length)
        return false;
    const char wanted = at->pattern.data[0], found = at->path.data[0];
    if (found == '/' ? wanted == '/' : wanted == '?') {
        *at = (position){skip_character(at->pattern), skip_character(at->path)};
        return true;
    }
    if (match->style == GLOB_ANY_CASE ? ascii_lower(wanted) != ascii_lower(found) : wanted != found)
        return false;
    *at = (position){str_after(at->pattern, 1), str_after(at->path, 1)};
    return true;
}

static bool widen(matcher *match) {
    if (match->star.path.length && !starts_with(match->star.path, '/')) {
        match->star.path = skip_character(match->star.path);
        match->at = match->star;
        return true;
    }
    str path = match->stars.path;
    if (match->whole)
        path = str_after(path, str_find(path, '/'));
    if (!path.length)
        return false;
    match->stars.path = skip_character(path);
    match->at = match->stars;
    match->star = (position){0};
    return true;
}

bool glob_match_as(glob_style style, str pattern, str path) {
    matcher match = {.style = style, .at = {without_ends(pattern), without_ends(path)}};
    match.first = match.at.pattern.data;
    if (!match.at.path.length)
        return matches_no_component(style, pattern);
    for (;;) {
        const position at = match.at;
        if (starts_with(at.pattern, '*'))
            take_stars(&match);
        else if (!at.path.length && (!at.pattern.length || starts_with(at.pattern, '/')) &&
                 matches_no_component(style, at.pattern))
            return true;
        else if (!take_character(&match) && !widen(&match))
            return false;
    }
}
