#include "permission/scope.h"

#include "base/path.h"
#include "permission/real_path.h"
#include "permission/verdict.h"

#include <errno.h>
#include <sys/stat.h>

const char *const DEFAULT_DENY_WRITE[] = {".env*", "**/.git/config", "**/.git/hooks/**", NULL};

#define REFUSE(reason, ...) (verdict(MONOCFG_DENY, reason, __VA_ARGS__), false)

/* Roots are fixed now: if they were followed at each call, a link put in place of one would move it. */
void scope_add_root(arena *memory, const path_scope *scope, string_list *roots, str root) {
    full_path real;
    if (path_as_real(scope->workspace.real, root, &real, NULL) == 0)
        LIST_PUSH(memory, roots, arena_copy(memory, full_path_view(&real)).data);
}

void scope_add_pattern(arena *memory, path_scope *scope, str pattern) {
    path_pattern added = path_pattern_read(memory, pattern, scope->workspace.real);
    path_pattern_follow_links(memory, &added, scope->workspace.real);
    LIST_PUSH(memory, &scope->deny_write, added);
}

static bool in_roots(const string_list *roots, const full_path *path) {
    for (size_t i = 0; i < roots->count; i++)
        if (path_within(full_path_view(path), str_from(roots->items[i]), NULL))
            return true;
    return false;
}

/* An existing file is compared by identity, which also catches a hard link to it. `target` is NULL if
 * `real` does not exist. */
static bool leads_to(const char *file, const full_path *real, const struct stat *target) {
    struct stat own;
    const bool is_there = lstat(file, &own) == 0;
    if (is_there && (!S_ISLNK(own.st_mode) || stat(file, &own) == 0))
        return target && own.st_dev == target->st_dev && own.st_ino == target->st_ino;
    /* Only a dangling link could end up under another name, and only `..` could hide one. */
    if (!is_there && !strstr(file, "..") &&
        !str_equal(path_name(str_from(file)), path_name(full_path_view(real))))
        return false;
    full_path would_be;
    return path_as_real("/", str_from(file), &would_be, NULL) == 0 &&
           str_equal(full_path_view(&would_be), full_path_view(real));
}

static bool is_own_file(const path_scope *scope, const full_path *real) {
    struct stat target;
    const bool exists = stat(full_path_name(real), &target) == 0;
    for (size_t i = 0; i < scope->own_files.count; i++)
        if (leads_to(scope->own_files.items[i], real, exists ? &target : NULL))
            return true;
    return false;
}

static bool has_own_name(const path_scope *scope, const full_path *path) {
    return str_among(path_name(full_path_view(path)), scope->own_names, NULL);
}

static bool passes_deny_write(const path_scope *scope, const full_path *path, char *reason) {
    for (size_t i = 0; scope->confined && i < scope->deny_write.count; i++) {
        const path_pattern *pattern = &scope->deny_write.items[i];
        if (path_pattern_covers(pattern, full_path_view(path)))
            return REFUSE(reason, "%s matches \"%s\" in sandbox.denyWrite", brief(full_path_view(path)).text,
                          brief(pattern->written).text);
    }
    return true;
}

static bool may_write(const path_scope *scope, const full_path *written, const full_path *real,
                      char *reason) {
    const str name = str_from(full_path_name(real));
    if (has_own_name(scope, written) || has_own_name(scope, real) || is_own_file(scope, real))
        return REFUSE(reason,
                      "%s configures the agent, which must not widen its own rights; edit it yourself",
                      brief(name).text);
    if (scope->confined && !in_roots(&scope->writable, real))
        return REFUSE(reason, "%s is outside the writable roots; add its folder to sandbox.writableRoots",
                      brief(name).text);
    return passes_deny_write(scope, real, reason) && passes_deny_write(scope, written, reason);
}

/* Patterns start from the workspace's real path, but a call may spell it as the config does, by a link. */
static bool passes_from_workspace(const path_scope *scope, str path, char *reason) {
    str rest;
    if (!path_is_absolute(path) || !path_within(path, str_from(scope->workspace.path), &rest))
        return true;
    while (path_is_absolute(rest))
        rest = str_after(rest, 1);
    full_path respelled;
    return path_as_written(scope->workspace.real, rest, &respelled) != 0 ||
           passes_deny_write(scope, &respelled, reason);
}

static bool may_read(const path_scope *scope, const full_path *real, char *reason) {
    return !scope->confined || in_roots(&scope->readable, real) || in_roots(&scope->writable, real) ||
           REFUSE(reason, "%s is outside the readable roots; add its folder to sandbox.readableRoots",
                  brief(str_from(full_path_name(real))).text);
}

static void note_env_file(const full_path *path, const char **sensitivity) {
    if (str_starts(path_name(full_path_view(path)), STR(".env")))
        *sensitivity = "a file named .env* may hold secrets";
}

static bool may_make_folder(const full_path *folder, const void *scope) {
    return may_write(scope, folder, folder, NULL);
}

static bool refuse_unresolved(str path, int error, char *reason) {
    char words[128];
    const char *why = error == PATH_HOLDS_NUL     ? "it holds a NUL"
                      : error == PATH_PER_PROCESS ? "a link under /proc differs between processes"
                      : error == PATH_DETOUR_REFUSED
                          ? "`..` leaves a missing folder that may not be made; name the file directly"
                          : strerror_r(error, words, sizeof words);
    return REFUSE(reason, "%s cannot be resolved: %s", brief(path).text, why);
}

bool scope_admits(const path_scope *scope, str path, bool writes, const char **sensitivity, char *reason) {
    const workspace *folder = &scope->workspace;
    if (!workspace_is_intact(folder))
        return REFUSE(reason, "the workspace %s is not the directory that was loaded; check it, then reload",
                      brief(str_from(folder->path)).text);
    full_path written, real;
    int error = path_as_written(folder->real, path, &written);
    if (error)
        return refuse_unresolved(path, error, reason);
    note_env_file(&written, sensitivity);
    error = path_as_real(folder->real, path, &real, writes ? &(detour_guard){may_make_folder, scope} : NULL);
    /* Without a scope, a write still needs its real path, for the agent's own files. A read does not. */
    if (error && (writes || scope->confined))
        return refuse_unresolved(path, error, reason);
    if (error) {
        const bool reaches_no_file = error == ELOOP || error == ENOTDIR;
        if (!reaches_no_file)
            *sensitivity = "the file's real name is not known";
        return true;
    }
    note_env_file(&real, sensitivity);
    return writes ? may_write(scope, &written, &real, reason) && passes_from_workspace(scope, path, reason)
                  : may_read(scope, &real, reason);
}
