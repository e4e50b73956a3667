#include "permission/real_path.h"

#include "base/path.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

typedef struct {
    full_path *at;
    const detour_guard *guard;
    size_t missing;  /* how many of the last components do not exist */
    bool descending; /* the last step entered a missing folder */
    unsigned links;
    /* What is left to walk ends where `room` does, so that a link's target can go in front of it. Recursion
     * would take PATH_MAX of a host's stack for each link. */
    str left;
    char room[2 * PATH_MAX];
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
        return PATH_HOLDS_NUL;
    return path_is_absolute(path) ? 0 : append_as_written(out, str_from(base));
}

int path_as_written(const char *base, str path, full_path *out) {
    const int error = start(base, path, out);
    return error ? error : append_as_written(out, path);
}

/* The data of `left` is NULL after the last component, unless a slash follows that. */
static int walk_next(walk *way, str path) {
    const size_t kept = way->left.data ? way->left.length + 1 : 0;
    if (kept + path.length > sizeof way->room)
        return ENAMETOOLONG;
    char *first = way->room + sizeof way->room - kept - path.length;
    if (path.length)
        memcpy(first, path.data, path.length);
    if (kept)
        first[path.length] = '/';
    way->left = (str){first, path.length + kept};
    return 0;
}

static int follow_link(walk *way) {
    /* Links under /proc mean something else in each process, and the host may be another. */
    if (path_within(full_path_view(way->at), STR("/proc"), NULL))
        return PATH_PER_PROCESS;
    if (way->links++ == MOST_LINKS)
        return ELOOP;
    char text[PATH_MAX];
    const ssize_t length = readlink(way->at->text, text, sizeof text);
    if (length < 0)
        return errno;
    const str target = {text, (size_t)length};
    pop(way->at);
    if (path_is_absolute(target))
        cut(way->at, 0);
    return walk_next(way, target);
}

static int step_up(walk *way) {
    if (way->descending && way->guard && !way->guard->admits(way->at, way->guard->context))
        return PATH_DETOUR_REFUSED;
    way->descending = false;
    way->missing -= way->missing > 0;
    pop(way->at);
    return 0;
}

static int step_down(walk *way, str name) {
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
        return follow_link(way);
    return way->left.data && !S_ISDIR(status.st_mode) ? ENOTDIR : 0;
}

int path_as_real(const char *base, str path, full_path *out, const detour_guard *guard) {
    walk way = {.at = out, .guard = guard};
    int error = start(base, path, out);
    if (!error)
        error = walk_next(&way, path);
    for (str name; !error && path_next(&way.left, &name);)
        error = str_is(name, "..") ? step_up(&way) : step_down(&way, name);
    return error;
}
