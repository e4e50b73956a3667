/* Walks a path one component at a time, as the kernel does. */
#include "permission/real_path.h"

#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_LINKS = 40,
    WALK_ROOM = 2 * PATH_MAX,
    /* The kernel walks the whole of each path that it is given. So that a deep path costs no more than its
     * length, look-ups start from an open folder that is at most this many bytes behind. */
    LONGEST_LOOKUP = 256,
    /* Judging a detour costs as much as its path is long. This bounds the sum of those lengths. */
    MOST_DETOUR_BYTES = 32 * 4096,
};

typedef struct {
    full_path *at;             /* how far it has come */
    const detour_guard *guard; /* or NULL */
    size_t missing;            /* how many of the last components do not exist */
    bool descending;           /* the last step entered a missing folder */
    unsigned links;            /* followed so far */
    size_t detour_bytes;       /* the sum that MOST_DETOUR_BYTES bounds */
    int anchor;                /* the open folder that look-ups start from */
    size_t anchor_length;      /* of its path; 0 if there is none */
    /* What is left to walk ends where `room` does, so that a link's target can go in front of it. Recursion
     * would take PATH_MAX of a host's stack for each link. */
    str left;
    char *room; /* WALK_ROOM bytes, kept apart so that they are not cleared for each walk */
} walk;

static void cut(full_path *path, size_t length) {
    path->length = length;
    path->text[length] = '\0';
}

bool full_path_push(full_path *path, str name) {
    if (path->length + 1 + name.length >= sizeof path->text)
        return false;
    path->text[path->length] = '/';
    memcpy(path->text + path->length + 1, name.data, name.length);
    cut(path, path->length + 1 + name.length);
    return true;
}

void full_path_pop(full_path *path) {
    if (path->length)
        cut(path, path->length - path_name(full_path_view(path)).length - 1);
}

bool path_within_any_case(str path, str folder, str *rest) {
    for (str wanted, name; path_next(&folder, &wanted);)
        if (!path_next(&path, &name) || !str_equal_nocase(name, wanted))
            return false;
    if (rest)
        *rest = path;
    return true;
}

bool name_among_any_case(str name, const char *const *names) {
    for (; *names; names++)
        if (str_equal_nocase(name, str_from(*names)))
            return true;
    return false;
}

static int append_as_written(full_path *out, str path) {
    for (str name; path_next(&path, &name);) {
        if (str_is(name, ".."))
            full_path_pop(out);
        else if (!full_path_push(out, name))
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
    if (kept + path.length > WALK_ROOM)
        return ENAMETOOLONG;
    char *first = way->room + WALK_ROOM - kept - path.length;
    if (path.length)
        memcpy(first, path.data, path.length);
    if (kept)
        first[path.length] = '/';
    way->left = (str){first, path.length + kept};
    return 0;
}

static const char *from_anchor(const walk *way) {
    return way->at->text + (way->anchor_length ? way->anchor_length + 1 : 0);
}

static void drop_anchor(walk *way) {
    if (way->anchor_length)
        close(way->anchor);
    way->anchor = AT_FDCWD;
    way->anchor_length = 0;
}

/* Makes the current folder the anchor. If it cannot be opened, look-ups take the whole path. */
static void move_anchor(walk *way, const char *from_old_anchor) {
    const int moved = openat(way->anchor, from_old_anchor, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    drop_anchor(way);
    if (moved >= 0) {
        way->anchor = moved;
        way->anchor_length = way->at->length;
    }
}

static void leave_folder(walk *way) {
    full_path_pop(way->at);
    if (way->at->length >= way->anchor_length)
        return;
    if (way->at->length > LONGEST_LOOKUP)
        move_anchor(way, "..");
    else
        drop_anchor(way);
}

static int follow_link(walk *way) {
    /* Links under /proc mean something else in each process, and the host may be another. */
    if (path_within(full_path_view(way->at), STR("/proc"), NULL))
        return PATH_PER_PROCESS;
    if (way->links++ == MOST_LINKS)
        return ELOOP;
    char text[PATH_MAX];
    const ssize_t length = readlinkat(way->anchor, from_anchor(way), text, sizeof text);
    if (length < 0)
        return errno;
    const str target = {text, (size_t)length};
    full_path_pop(way->at);
    if (path_is_absolute(target)) {
        cut(way->at, 0);
        drop_anchor(way);
    }
    return walk_next(way, target);
}

static int step_up(walk *way) {
    if (way->descending && way->guard) {
        way->detour_bytes += way->at->length;
        if (way->detour_bytes > MOST_DETOUR_BYTES)
            return PATH_WINDS;
        if (!way->guard->admits(way->at, way->guard->context))
            return PATH_DETOUR_REFUSED;
    }
    way->descending = false;
    way->missing -= way->missing > 0;
    leave_folder(way);
    return 0;
}

static int step_down(walk *way, str name) {
    if (name.length > NAME_MAX || !full_path_push(way->at, name))
        return ENAMETOOLONG;
    /* On macOS these are not links, but they too belong to whichever process looks. */
    if (str_starts(full_path_view(way->at), STR("/dev/fd/")))
        return PATH_PER_PROCESS;
    struct stat status;
    if (way->missing || fstatat(way->anchor, from_anchor(way), &status, AT_SYMLINK_NOFOLLOW) != 0) {
        if (!way->missing && errno != ENOENT)
            return errno;
        way->missing++;
        way->descending = true;
        return 0;
    }
    if (S_ISLNK(status.st_mode))
        return follow_link(way);
    if (!S_ISDIR(status.st_mode))
        return way->left.data ? ENOTDIR : 0;
    if (way->at->length - way->anchor_length > LONGEST_LOOKUP)
        move_anchor(way, from_anchor(way));
    return 0;
}

/* The folders that an absolute path shares with `base` are known not to be links. Returns the rest. */
static str skip_known(const char *base, str path, full_path *out) {
    for (str known = str_from(base), rest = path, folder, name;
         path_next(&known, &folder) && path_next(&rest, &name) && str_equal(folder, name); path = rest)
        full_path_push(out, name);
    return path;
}

int path_as_real(const char *base, str path, full_path *out, const detour_guard *guard) {
    char room[WALK_ROOM];
    walk way = {.at = out, .guard = guard, .anchor = AT_FDCWD, .room = room};
    int error = start(base, path, out);
    if (!error)
        error = walk_next(&way, path_is_absolute(path) ? skip_known(base, path, out) : path);
    for (str name; !error && path_next(&way.left, &name);)
        error = str_is(name, "..") ? step_up(&way) : step_down(&way, name);
    drop_anchor(&way);
    return error;
}
