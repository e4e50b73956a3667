/* Anchors patterns in the file system. */
#include "permission/path_pattern.h"

#include "base/glob.h"
#include "base/path.h"
#include "permission/real_path.h"

static bool has_slash(str text) {
    return str_find(text, '/') < text.length;
}

/* Where the first component with a wildcard starts. */
static size_t plain_length(str pattern) {
    const size_t star = str_find(pattern, '*'), mark = str_find(pattern, '?');
    const size_t wild = star < mark ? star : mark;
    return wild == pattern.length ? wild : wild - path_name(str_slice(pattern, 0, wild)).length;
}

path_pattern path_pattern_read(arena *memory, str written, const char *base) {
    path_pattern pattern = {.written = written};
    pattern.floats = !has_slash(written) || str_starts(written, STR("**"));
    const size_t plain = pattern.floats ? 0 : plain_length(written);
    full_path folder;
    if (path_as_written(base, str_slice(written, 0, plain), &folder) != 0)
        return pattern;
    pattern.folder = arena_copy(memory, full_path_view(&folder));
    const str rest = pattern.rest = str_after(written, plain);
    if (!has_slash(written))
        pattern.rest = str_from(arena_format(memory, "**/%.*s/**", (int)rest.length, rest.data));
    else if (str_ends(written, STR("/"))) /* whoever writes `keys/` means what is in it */
        pattern.rest = str_from(arena_format(memory, "%.*s**", (int)rest.length, rest.data));
    return pattern;
}

void path_pattern_follow_links(arena *memory, path_pattern *pattern, const char *base) {
    const str plain = str_slice(pattern->written, 0, plain_length(pattern->written));
    full_path real;
    if (pattern->folder.data && !pattern->floats && path_as_real(base, plain, &real, NULL) == 0 &&
        !str_equal(full_path_view(&real), pattern->folder))
        pattern->real_folder = arena_copy(memory, full_path_view(&real));
}

static bool covers_from(const path_pattern *pattern, str folder, str path) {
    str rest = path;
    if (!folder.data)
        return false;
    /* Outside its folder, a floating pattern sees the whole path. Inside, the folders above do not count. */
    const bool inside = pattern->any_case && !pattern->floats ? path_within_any_case(path, folder, &rest)
                                                              : path_within(path, folder, &rest);
    return (inside || pattern->floats) &&
           glob_match_as(pattern->any_case ? GLOB_ANY_CASE : GLOB_EXACT, pattern->rest, rest);
}

bool path_pattern_covers(const path_pattern *pattern, str path) {
    return covers_from(pattern, pattern->folder, path) || covers_from(pattern, pattern->real_folder, path);
}

bool path_pattern_covers_in_mono_agent(const path_pattern *pattern, str path) {
    const str written = pattern->written;
    str rest;
    return pattern->folder.data && path_within(path, pattern->folder, &rest) &&
           glob_match_as(GLOB_MONO_AGENT,
                         pattern->floats ? written : str_after(written, plain_length(written)), rest);
}
