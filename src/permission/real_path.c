#include "permission/real_path.h"

#include "base/path.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

typedef struct {
    full_path *at, *detour;
    size_t missing;  /* how many of the last components do not exist */
    bool descending; /* the last step entered a missing folder */
    unsigned links;
} walk;

static void cut(full_path *path, size_t length) {
    path->length = length;
    path->text[length] = '\0';
}

static bool push(full_path *path, str name) {
    if (path->length + 1 + name.length >= sizeof path->text)
        return false;
    path->text[path->length] = '/';
    memcpy(path->text + path->length + 1, name.data, name.length);
    cut(path, path->length + 1 + name.length);
    return true;
}

static void pop(full_path *path) {
    if (path->length)
        cut(path, path->length - path_name(full_path_view(path)).length - 1);
}

static int append_as_written(full_path *out, str path) {
    for (str name; path_next(&path, &name);) {
        if (str_is(name, ".."))
            pop(out);
        else if (!push(out, name))
            return ENAMETOOLONG;
    }
    return 0;
}

static int start(const char *base, str path, full_path *out) {
    cut(out, 0);
    if (path.length >= PATH_MAX)
        return ENAMETOOLONG;
    if (str_find(path, '\0') < path.length)
        return EINVAL;
    return path_is_absolute(path) ? 0 : append_as_written(out, str_from(base));
}

int path_as_written(const char *base, str path, full_path *out) {
    const int error = start(base, path, out);
    return error ? error : append_as_written(out, path);
}

static int follow(walk *way, str path, bool must_be_folder);

static int follow_link(walk *way, bool must_be_folder) {
    /* Links under /proc mean something else in each process, and the host may be another. */
    if (way->links++ == MOST_LINKS || path_within(full_path_view(way->at), STR("/proc"), NULL))
        return ELOOP;
    char text[PATH_MAX];
    const ssize_t length = readlink(way->at->text, text, sizeof text);
    if (length < 0)
        return errno;
    const str target = {text, (size_t)length};
    pop(way->at);
    if (path_is_absolute(target))
        cut(way->at, 0);
    return follow(way, target, must_be_folder);
}

static int step_up(walk *way) {
    if (way->descending) {
        if (!way->detour || way->detour->length)
            return ENOENT;
        *way->detour = *way->at;
        way->descending = false;
    }
    way->missing -= way->missing > 0;
    pop(way->at);
    return 0;
}

static int step_down(walk *way, str name, bool must_be_folder) {
    if (name.length > NAME_MAX || !push(way->at, name))
        return ENAMETOOLONG;
    struct stat status;
    if (way->missing || lstat(way->at->text, &status) != 0) {
        if (!way->missing && errno != ENOENT)
            return errno;
        way->missing++;
        way->descending = true;
        return 0;
    }
    if (S_ISLNK(status.st_mode))
        return follow_link(way, must_be_folder);
    return must_be_folder && !S_ISDIR(status.st_mode) ? ENOTDIR : 0;
}

static int follow(walk *way, str path, bool must_be_folder) {
    int error = 0;
    for (str name; !error && path_next(&path, &name);)
        error = str_is(name, "..") ? step_up(way) : step_down(way, name, must_be_folder || path.data);
    return error;
}

int path_as_real(const char *base, str path, full_path *out, full_path *detour) {
    if (detour)
        cut(detour, 0);
    const int error = start(base, path, out);
    return error ? error : follow(&(walk){.at = out, .detour = detour}, path, false);
}
