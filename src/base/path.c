#include "base/path.h"

#include "base/buffer.h"

bool path_next(str *rest, str *component) {
    while (str_split(rest, '/', component))
        if (component->length && !str_is(*component, "."))
            return true;
    return false;
}

str path_name(str path) {
    size_t start = path.length;
    while (start > 0 && path.data[start - 1] != '/')
        start--;
    return str_after(path, start);
}

const char *path_parent(arena *memory, const char *path) {
    const size_t end = (size_t)(path_name(str_from(path)).data - path);
    return end == 0 ? "." : arena_copy(memory, (str){path, end > 1 ? end - 1 : end}).data;
}

const char *path_join(arena *memory, const char *folder, str name) {
    const str start = str_from(folder);
    if (path_is_absolute(name) || str_is(start, "."))
        return arena_copy(memory, name).data;
    buffer joined = {.memory = memory};
    buffer_reserve(&joined, start.length + 1 + name.length);
    buffer_put(&joined, start);
    if (!str_ends(start, STR("/")))
        buffer_putc(&joined, '/');
    buffer_put(&joined, name);
    return buffer_string(&joined);
}

const char *path_tidy(arena *memory, const char *path) {
    /* A URL given by mistake stays one, so that its credentials are still recognised. */
    if (strstr(path, "://"))
        return arena_string(memory, path);
    buffer tidy = {.memory = memory};
    str rest = str_from(path), component;
    const bool absolute = path_is_absolute(rest);
    while (path_next(&rest, &component)) {
        if (absolute || tidy.length)
            buffer_putc(&tidy, '/');
        buffer_put(&tidy, component);
    }
    if (tidy.length == 0)
        return absolute ? "/" : ".";
    return buffer_string(&tidy);
}

bool path_within(str path, str folder, str *rest) {
    str wanted, component;
    while (path_next(&folder, &wanted))
        if (!path_next(&path, &component) || !str_equal(component, wanted))
            return false;
    if (rest)
        *rest = path;
    return true;
}

void path_drop_shared(str *a, str *b) {
    str rest_a = *a, rest_b = *b, name_a, name_b;
    while (path_next(&rest_a, &name_a) && path_next(&rest_b, &name_b) && str_equal(name_a, name_b)) {
        *a = rest_a;
        *b = rest_b;
    }
    if (path_is_absolute(*a))
        *a = str_after(*a, 1);
}

const char *path_absolute(arena *memory, const char *directory, const char *path) {
    buffer whole = {.memory = memory};
    for (str rest = str_from(path_join(memory, directory, str_from(path))), name; path_next(&rest, &name);) {
        if (!str_is(name, "..")) {
            buffer_putc(&whole, '/');
            buffer_put(&whole, name);
        } else if (whole.length) {
            whole.length -= path_name(buffer_view(&whole)).length + 1;
        }
    }
    return whole.length ? arena_copy(memory, buffer_view(&whole)).data : "/";
}

const char *path_relative(arena *memory, const char *directory, const char *path) {
    str from = str_from(directory), to = str_from(path), name;
    path_drop_shared(&to, &from);
    buffer way = {.memory = memory};
    while (path_next(&from, &name))
        buffer_puts(&way, "../");
    while (path_next(&to, &name)) {
        buffer_put(&way, name);
        buffer_putc(&way, '/');
    }
    return way.length ? arena_copy(memory, (str){way.data, way.length - 1}).data : ".";
}
