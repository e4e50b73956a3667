/* The input is a pattern, a line end and a path. Widening a pattern never loses a match. */
#include "base/glob.h"
#include "harness.h"

void fuzz_one(arena *memory, str input) {
    str path = input, pattern;
    if (!str_split(&path, '\n', &pattern) || !path.data)
        return;
    const path_pattern anchored = path_pattern_read(memory, pattern, "/base/folder");
    path_pattern_covers(&anchored, path);
    if (str_find(path, '?') == path.length && str_find(path, '*') == path.length)
        REQUIRE(glob_match(path, path));
    if (!glob_match(pattern, path))
        return;
    buffer wider = {.memory = memory};
    buffer_puts(&wider, "**/");
    buffer_put(&wider, pattern);
    buffer_puts(&wider, "/**");
    REQUIRE(glob_match(buffer_view(&wider), path));
}
