/* Judges one path: first whether it may be touched at all, then whether touching it is sensitive. */
#include "permission/scope.h"

#include "base/path.h"
#include "os/os.h"
#include "permission/git_files.h"
#include "permission/reason.h"

#include <errno.h>
#include <stdio.h>

/* `.git` covers the last two for us. With them, the list also holds in mono-agent when it is written out. */
const char *const DEFAULT_DENY_WRITE[] = {ENV_FILE_PATTERN, ".git", ".git/config", ".git/hooks/**", NULL};

#define SAY_WHY(sensitive, ...) ((void)snprintf((sensitive)->why, sizeof(sensitive)->why, __VA_ARGS__))

/* Roots are fixed now: if they were followed at each call, a link put in place of one would move it. */
void scope_add_root(arena *memory, const path_scope *scope, string_list *roots, str root) {
    full_path real;
    if (path_as_real(scope->workspace.real, root, &real, NULL) == 0)
        LIST_PUSH(memory, roots, arena_copy(memory, full_path_view(&real)).data);
}

void scope_add_pattern(arena *memory, path_scope *scope, str pattern) {
    path_pattern added = path_pattern_read(memory, pattern, scope->workspace.real);
    added.any_case = true;
    path_pattern_follow_links(memory, &added, scope->workspace.real);
    LIST_PUSH(memory, &scope->deny_write, added);
}

const char *root_holding(const string_list *roots, str path) {
    const char *widest = NULL;
    for (size_t i = 0; i < roots->count; i++)
        if (path_within(path, str_from(roots->items[i]), NULL) &&
            (!widest || strlen(roots->items[i]) < strlen(widest)))
            widest = roots->items[i];
    return widest;
}

static bool is_readable(const path_scope *scope, str path) {
    return !scope->confined || root_holding(&scope->readable, path) || root_holding(&scope->writable, path);
}

/* A bare name works from whichever folder is searched. `?` replaces what a host may find special. */
static void exclude_name(arena *memory, string_list *patterns, str path) {
    const str name = path_name(path);
    if (!name.length || is_env_file_name(name))
        return;
    char *pattern = memcpy(arena_zeroed(memory, name.length + 1, 1), name.data, name.length);
    for (char *special = pattern; (special = strpbrk(special, "*[]{}\\!#"));)
        *special = '?';
    if (!str_among(str_from(pattern), string_list_closed(memory, *patterns).items, NULL))
        LIST_PUSH(memory, patterns, pattern);
}

void scope_list_excludes(arena *memory, path_scope *scope) {
    string_list patterns = {0};
    LIST_PUSH(memory, &patterns, ENV_FILE_PATTERN);
    for (size_t i = 0; i < scope->files.count; i++) {
        const guarded_file *file = &scope->files.items[i];
        const str path = str_from(file->path);
        full_path real;
        if (!(file->guards & GUARD_SECRET))
            continue;
        const bool is_found =
            path_is_absolute(path) && path_as_real(scope->workspace.real, path, &real, NULL) == 0;
        const bool in_reach = is_found && is_readable(scope, full_path_view(&real));
        if (in_reach || is_readable(scope, path))
            exclude_name(memory, &patterns, path);
        if (in_reach)
            exclude_name(memory, &patterns, full_path_view(&real));
    }
    scope->excludes = string_list_closed(memory, patterns).items;
}

/* ---- Writes ---- */

static const path_pattern *pattern_covering(const path_scope *scope, const full_path *path) {
    for (size_t i = 0; scope->confined && i < scope->deny_write.count; i++)
        if (path_pattern_covers(&scope->deny_write.items[i], full_path_view(path)))
            return &scope->deny_write.items[i];
    return NULL;
}

static bool passes_deny_write(const path_scope *scope, const full_path *path, char *reason) {
    const path_pattern *pattern = pattern_covering(scope, path);
    return !pattern || REFUSE(reason, "%s matches %s in sandbox.denyWrite",
                              brief(str_from(full_path_name(path))).text, brief(pattern->written).text);
}

static bool has_own_name(const path_scope *scope, const full_path *path) {
    return name_among_any_case(path_name(full_path_view(path)), scope->own_names);
}

static bool may_write(const path_scope *scope, const call_target *target, char *reason) {
    const str name = str_from(full_path_name(&target->real));
    if (has_own_name(scope, &target->written) || has_own_name(scope, &target->real) ||
        guarded_files_find(&scope->files, GUARD_NO_WRITE, target))
        return REFUSE(reason,
                      "%s configures the agent, which must not widen its own rights; edit it yourself",
                      brief(name).text);
    if (scope->confined && !root_holding(&scope->writable, name))
        return REFUSE(reason, "%s is outside the writable roots; add its folder to sandbox.writableRoots",
                      brief(name).text);
    return passes_deny_write(scope, &target->real, reason) &&
           passes_deny_write(scope, &target->written, reason);
}

static bool may_make_folder(const full_path *folder, const void *scope) {
    const call_target target = {.written = *folder, .real = *folder};
    return may_write(scope, &target, NULL);
}

typedef struct {
    arena memory;
    const path_scope *scope;
    const call_target *target;
    bool obeyed;    /* git reads or runs the target */
    bool is_in_git; /* as a part of `.git` */
} git_question;

static void ask_about_git(void *context) {
    git_question *asked = context;
    const path_scope *scope = asked->scope;
    const str folder = str_from(scope->workspace.real), path = full_path_view(&asked->target->real);
    git_files files = {0};
    const str parent = str_slice(path, 0, path.length - path_name(path).length);
    git_files_add(&asked->memory, &files, parent, scope->home);
    if (!path_within(parent, folder, NULL))
        git_files_add(&asked->memory, &files, folder, scope->home);
    for (size_t i = 0; i < files.count; i++) {
        const git_file *file = &files.items[i];
        /* A workspace that was put inside `.git` is an ordinary one. */
        if (target_is_within(asked->target, file->path) &&
            !(file->is_in_git && path_within(path, folder, NULL) &&
              path_within(folder, str_from(file->path), NULL))) {
            asked->obeyed = true;
            asked->is_in_git |= file->is_in_git;
        }
    }
}

static bool denies_git(const path_scope *scope) {
    full_path inside;
    return path_as_written(scope->workspace.real, STR(".git/commondir"), &inside) == 0 &&
           pattern_covering(scope, &inside);
}

static bool passes_git(const path_scope *scope, const call_target *target, sensitivity *sensitive,
                       char *reason) {
    git_question asked = {.scope = scope, .target = target};
    const bool answered = arena_run(&asked.memory, ask_about_git, &asked);
    arena_free(&asked.memory);
    if (!answered)
        return REFUSE(reason, "memory ran out");
    if (asked.is_in_git && denies_git(scope))
        return REFUSE(reason, "%s is used as a part of .git, which is in sandbox.denyWrite",
                      brief(full_path_view(&target->real)).text);
    if (asked.obeyed || git_would_obey(&target->real))
        SAY_WHY(sensitive, "git would later obey or run this file");
    return true;
}

/* Names count below the root that holds the path, and never above the workspace for a path inside it. */
static const sensitive_name *name_below_root(const path_scope *scope, const full_path *full) {
    const str path = full_path_view(full), folder = str_from(scope->workspace.real);
    str root = str_from(scope->confined ? root_holding(&scope->writable, path) : NULL), rest = path;
    if (root.length < folder.length && path_within(path, folder, NULL))
        root = folder;
    path_within(path, root, &rest);
    /* A root may be a single file. */
    return sensitive_name_in(rest.length || root.data == folder.data ? rest : path_name(path));
}

static void note_later_effect(const path_scope *scope, const call_target *target, sensitivity *sensitive) {
    const guarded_file *file = guarded_files_find(&scope->files, GUARD_ASK_WRITE, target);
    if (file) {
        SAY_WHY(sensitive, "the agent will later obey or run what %s names", file->key);
        return;
    }
    const sensitive_name *row = name_below_root(scope, &target->real);
    if (!row)
        row = name_below_root(scope, &target->written);
    if (!row)
        row = sensitive_link_to(target, &scope->workspace);
    if (row)
        SAY_WHY(sensitive, "other programs later obey or run what is in %s", row->name);
}

static bool judge_write(const path_scope *scope, const call_target *target, sensitivity *sensitive,
                        char *reason) {
    if (!may_write(scope, target, reason) || !passes_git(scope, target, sensitive, reason))
        return false;
    note_later_effect(scope, target, sensitive);
    sensitive->always_asks = sensitive->why[0] != '\0';
    if (!sensitive->why[0] && either_name(target, is_env_file_name))
        SAY_WHY(sensitive, "a file named .env* may hold secrets");
    return true;
}

/* ---- Reads ---- */

static void note_secret(const path_scope *scope, const call_target *target, sensitivity *sensitive) {
    const str real = full_path_view(&target->real);
    const guarded_file *file = guarded_files_find(&scope->files, GUARD_SECRET, target);
    if (either_name(target, is_secret_file_name))
        SAY_WHY(sensitive, "a file named .env* may hold secrets");
    else if (file && file->key)
        SAY_WHY(sensitive, "the file at %s may hold secrets", file->key);
    else if (file)
        SAY_WHY(sensitive, "this file holds the agent's own secrets");
    else if (path_within(real, STR("/proc"), NULL) && str_is(path_name(real), "environ"))
        SAY_WHY(sensitive, "the variables of a process may hold secrets");
}

static bool judge_read(const path_scope *scope, const call_target *target, tool_kind kind,
                       sensitivity *sensitive, char *reason) {
    if (!is_readable(scope, full_path_view(&target->real)))
        return REFUSE(reason, "%s is outside the readable roots; add its folder to sandbox.readableRoots",
                      brief(str_from(full_path_name(&target->real))).text);
    if (kind == TOOL_LISTS)
        return true;
    if (!target->exists || !S_ISDIR(target->status.st_mode)) {
        note_secret(scope, target, sensitive);
        return true;
    }
    const char *why = kind == TOOL_SEARCHES ? search_would_read_secrets(&scope->files, target) : NULL;
    if (why)
        SAY_WHY(sensitive, "%s", why);
    return true;
}

/* ---- From the call's text to its target ---- */

static const char *describe_error(int error) {
    switch (error) {
    case PATH_HOLDS_NUL:
        return "it holds a NUL";
    case PATH_PER_PROCESS:
        return "where it leads differs between processes";
    case PATH_DETOUR_REFUSED:
        return "it would create a folder that may not be written; name the file directly";
    case PATH_WINDS:
        return "it enters and leaves too many folders that do not exist; name the file directly";
    default:
        return os_error_text(error);
    }
}

static bool refuse_unresolved(str path, int error, char *reason) {
    return REFUSE(reason, "%s cannot be resolved: %s", brief(path).text, describe_error(error));
}

/* Patterns start from the workspace's real path, but a call may spell it as the config does, by a link. */
static str from_workspace(const workspace *folder, str path) {
    str rest;
    if (!path_is_absolute(path) || !path_within(path, str_from(folder->path), &rest))
        return path;
    while (path_is_absolute(rest))
        rest = str_after(rest, 1);
    return rest.data ? rest : STR(".");
}

bool scope_admits(const path_scope *scope, str path, tool_kind kind, sensitivity *sensitive, char *reason) {
    const workspace *folder = &scope->workspace;
    const bool writes = !tool_only_reads(kind);
    if (!workspace_is_intact(folder))
        return REFUSE(reason, "the workspace %s is not the directory that was loaded; check it, then reload",
                      brief(str_from(folder->path)).text);
    if (str_is(path, "~") || str_starts(path, STR("~/")))
        return REFUSE(reason, "tools disagree about what %s means; expand the ~ first", brief(path).text);
    call_target target;
    int error = path_as_written(folder->real, from_workspace(folder, path), &target.written);
    if (error)
        return refuse_unresolved(path, error, reason);
    error = path_as_real(folder->real, path, &target.real,
                         writes ? &(detour_guard){may_make_folder, scope} : NULL);
    /* Without a scope, a write still needs its real path, for the agent's own files. A read does not. */
    if (error && (writes || scope->confined))
        return refuse_unresolved(path, error, reason);
    if (error) {
        const bool reaches_no_file = error == ELOOP || error == ENOTDIR;
        if (!reaches_no_file && kind != TOOL_LISTS)
            SAY_WHY(sensitive, "the file's real name is not known");
        return true;
    }
    target.exists = stat(full_path_name(&target.real), &target.status) == 0;
    return writes ? judge_write(scope, &target, sensitive, reason)
                  : judge_read(scope, &target, kind, sensitive, reason);
}
