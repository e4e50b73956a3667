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
    const size_t plain = plain_length(written);
    full_path folder;
    if (!has_slash(written) || path_as_written(base, str_slice(written, 0, plain), &folder) != 0)
        return pattern;
    pattern.folder = arena_copy(memory, full_path_view(&folder));
    pattern.rest = str_after(written, plain);
    /* Whoever writes `keys/` means what is in it. */
    if (str_ends(written, STR("/")))
        pattern.rest = str_from(arena_format(memory, "%.*s**", (int)pattern.rest.length, pattern.rest.data));
    return pattern;
}

void path_pattern_follow_links(arena *memory, path_pattern *pattern, const char *base) {
    const str plain = str_slice(pattern->written, 0, plain_length(pattern->written));
    full_path real;
    if (pattern->folder.data && path_as_real(base, plain, &real, NULL) == 0 &&
        !str_equal(full_path_view(&real), pattern->folder))
        pattern->real_folder = arena_copy(memory, full_path_view(&real));
}

static bool covers_from(str folder, str pattern, str path) {
    str rest;
    return folder.data && path_within(path, folder, &rest) && glob_match(pattern, rest);
}

bool path_pattern_covers(const path_pattern *pattern, str path) {
    if (!has_slash(pattern->written))
        return glob_match(pattern->written, path_name(path));
    /* A leading `**` also stands for `..`, so that the defaults hold in a root beside the workspace. */
    if (str_starts(pattern->written, STR("**/"))) {
        str folder = pattern->folder;
        path_drop_shared(&path, &folder);
        return glob_match(pattern->rest, path);
    }
    return covers_from(pattern->folder, pattern->rest, path) ||
           covers_from(pattern->real_folder, pattern->rest, path);
}
