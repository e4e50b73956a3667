/* Turns the tables that `permit` uses into Claude Code's settings.
 *
 * Its rules for files are gitignore patterns. They ignore case, one that matches a folder covers all below
 * it,
 * `//` starts an absolute one, and `!` makes an exception to those before it. */
#include "launch/claude_settings.h"

#include "base/path.h"
#include "base/utf8.h"
#include "findings/credentials.h"
#include "findings/quote.h"
#include "launch/carry.h"
#include "launch/hook.h"
#include "permission/git_files.h"

#include <errno.h>

/* ---- Rules for files ---- */

#define GLOB_SYNTAX "\\[]()"
#define ALL_SYNTAX GLOB_SYNTAX "*?"

static void put_escaped(buffer *out, str text, const char *syntax) {
    for (size_t i = 0; i < text.length; i++) {
        if (strchr(syntax, text.data[i]) || (text.data[i] == ' ' && i + 1 == text.length))
            buffer_putc(out, '\\');
        buffer_putc(out, text.data[i]);
    }
}

/* `folder` is taken literally, and `glob`, which may be empty, is for what lies below it. */
static void add_rule(launch_draft *draft, string_list *rules, const char *tool_name, str folder, str glob) {
    buffer line = {.memory = draft->memory};
    buffer_format(&line, "%s(/", tool_name);
    put_escaped(&line, str_is(folder, "/") ? STR("") : folder, ALL_SYNTAX);
    buffer_puts(&line, glob.length ? "/" : "");
    put_escaped(&line, glob, GLOB_SYNTAX);
    buffer_putc(&line, ')');
    if (utf8_valid_length(buffer_view(&line)) < line.length)
        draft_fail(draft, "%s is not UTF-8, so no rule of Claude's can name it",
                   quote(draft->memory, folder));
    LIST_PUSH(draft->memory, rules, buffer_string(&line));
}

/* Where the path's links lead, if that is elsewhere; else absent. */
static str link_target(arena *memory, const char *path) {
    full_path real;
    if (path_as_real("/", str_from(path), &real, NULL) != 0 || str_is(full_path_view(&real), path))
        return (str){0};
    return arena_copy(memory, full_path_view(&real));
}

static void add_file_rule(launch_draft *draft, string_list *rules, const char *tool_name, const char *path) {
    if (path[0] == '~') {
        LIST_PUSH(draft->memory, rules, arena_format(draft->memory, "%s(%s)", tool_name, path));
        return;
    }
    add_rule(draft, rules, tool_name, str_from(path_absolute(draft->memory, "/", path)), STR(""));
    const str target = link_target(draft->memory, path);
    if (target.data)
        add_rule(draft, rules, tool_name, target, STR(""));
}

/* The place of the first `**` that shares its component with other text, or the length. */
static size_t find_crossing(str glob) {
    for (size_t i = 0; i + 1 < glob.length; i++) {
        const bool alone =
            (i == 0 || glob.data[i - 1] == '/') && (i + 2 == glob.length || glob.data[i + 2] == '/');
        if (glob.data[i] == '*' && glob.data[i + 1] == '*' && !alone)
            return i;
    }
    return glob.length;
}

/* For Claude such a `**` stays inside its component, so crossing folders takes a second rule. After two of
 * them, the rest of the pattern is left off, which can only deny more. */
static void deny_glob(launch_draft *draft, claude_rules *rules, str folder, str glob) {
    const size_t crossing = find_crossing(glob);
    if (crossing == glob.length) {
        add_rule(draft, &rules->deny, "Edit", folder, glob);
        return;
    }
    str tail = str_after(glob, crossing + 2);
    if (find_crossing(tail) < tail.length)
        tail = STR("");
    for (const char *const *middle = NAMES("*", "*/**/*"); *middle; middle++)
        add_rule(draft, &rules->deny, "Edit", folder,
                 str_from(arena_format(draft->memory, "%.*s%s%.*s", (int)crossing, glob.data, *middle,
                                       (int)tail.length, tail.data)));
}

static bool writes_outside_workspace(const path_scope *scope) {
    for (size_t i = 0; i < scope->writable.count; i++)
        if (!in_workspace(scope, scope->writable.items[i]))
            return true;
    return false;
}

static void deny_pattern(launch_draft *draft, claude_rules *rules, const path_pattern *pattern) {
    const monocfg *config = draft->request->config;
    str glob = pattern->rest;
    if (!pattern->folder.data)
        return;
    if (str_ends(glob, STR("/**")))
        glob.length -= STR("/**").length;
    const bool everywhere = pattern->floats && writes_outside_workspace(&config->permission.scope);
    deny_glob(draft, rules, everywhere ? STR("/") : pattern->folder, glob);
    if (pattern->real_folder.data)
        deny_glob(draft, rules, pattern->real_folder, glob);
    /* Claude's sandbox skips a rule with a wildcard on Linux, so a plain name also gets one without. */
    const bool is_plain_name = strcspn(pattern->written.data, "/*?") >= pattern->written.length;
    if (is_plain_name && config_sets(config, "sandbox.denyWrite"))
        add_rule(draft, &rules->deny, "Edit", pattern->folder, pattern->written);
}

static bool can_be_named(const launch_draft *draft, const guarded_file *file) {
    return !file->key || file->path[0] == '~' || !path_may_be_secret(draft, file->path);
}

static void add_env_file_rules(arena *memory, string_list *rules) {
    LIST_PUSH(memory, rules, "Read(" ENV_FILE_PATTERN ")");
    for (const char *const *name = ENV_TEMPLATES; *name; name++)
        LIST_PUSH(memory, rules, arena_format(memory, "Read(!%s)", *name));
}

/* Claude's search leaves out what a deny rule covers, but reads what a rule would only ask about. The rule to
 * ask takes over for a file that the caller's own settings exempt from the denial. */
static void deny_secret_reads(launch_draft *draft, claude_rules *rules) {
    const guarded_files *files = &draft->request->config->permission.scope.files;
    add_env_file_rules(draft->memory, &rules->deny);
    add_env_file_rules(draft->memory, &rules->ask);
    for (size_t i = 0; i < files->count; i++)
        if ((files->items[i].guards & GUARD_SECRET) && can_be_named(draft, &files->items[i]))
            add_file_rule(draft, &rules->deny, "Read", files->items[i].path);
}

static void guard_named_files(launch_draft *draft, claude_rules *rules) {
    const path_scope *scope = &draft->request->config->permission.scope;
    for (const char *const *name = scope->own_names; *name; name++)
        add_rule(draft, &rules->deny, "Edit", STR("/"),
                 str_from(arena_format(draft->memory, "**/%s", *name)));
    for (size_t i = 0; i < scope->files.count; i++) {
        const guarded_file *file = &scope->files.items[i];
        if (!can_be_named(draft, file))
            continue;
        const bool covered_by_name = str_among(path_name(str_from(file->path)), scope->own_names, NULL) &&
                                     !in_roots(&scope->writable, file->path) &&
                                     !link_target(draft->memory, file->path).data;
        if (file->guards & GUARD_NO_WRITE) {
            if (!covered_by_name)
                add_file_rule(draft, &rules->deny, "Edit", file->path);
        } else if (file->guards & GUARD_ASK_WRITE) {
            add_file_rule(draft, &rules->ask, "Edit", file->path);
        }
    }
}

static void guard_sensitive_names(launch_draft *draft, claude_rules *rules, const char *root) {
    arena *memory = draft->memory;
    const monocfg *config = draft->request->config;
    for (const sensitive_name *row = SENSITIVE_NAMES; row->name; row++) {
        add_rule(draft, &rules->ask, "Edit", str_from(root),
                 str_from(arena_format(memory, "**/%s", row->name)));
        const str target = link_target(memory, arena_format(memory, "%s/%s", root, row->name));
        if (target.data)
            add_rule(draft, &rules->ask, "Edit", target, STR(""));
    }
    git_files found = {0};
    git_files_add(memory, &found, str_from(root), config->permission.scope.home);
    for (size_t i = 0; i < found.count; i++) {
        const char *path = found.items[i].path;
        /* A rule that names .git itself would make it read-only in the sandbox, and stop every commit. */
        if (!str_is(path_name(str_from(path)), ".git"))
            add_file_rule(draft, found.items[i].is_in_git ? &rules->deny : &rules->ask, "Edit", path);
    }
}

bool claude_has_shell(const monocfg *config) {
    for (const char *const *name = NAMES("Bash", "Monitor"); *name; name++) {
        const tool_standing standing =
            tool_policy_judge(&config->permission.tools, str_from(*name), MONOCFG_NAMES_CLAUDE);
        if (standing == TOOL_ALLOWED || standing == TOOL_PARTLY_DENIED)
            return true;
    }
    return false;
}

static bool holds_a_root(const char *folder, const string_list *roots) {
    for (size_t i = 0; i < roots->count; i++)
        if (path_within(str_from(roots->items[i]), str_from(folder), NULL))
            return true;
    return false;
}

/* Claude may always use its working directory. A rule can take all of it away, but cannot leave a part. */
static void limit_workspace(launch_draft *draft, claude_rules *rules) {
    const monocfg *config = draft->request->config;
    const path_scope *scope = &config->permission.scope;
    const char *folder = scope->workspace.real;
    const bool hook_suffices = draft->hook_program && !claude_has_shell(config);
    static const char why[] =
        "Claude can use all of the workspace or none of it. To allow only a part, add --hook and deny Bash.";
    if (in_roots(&scope->writable, folder))
        return;
    if (!holds_a_root(folder, &scope->writable))
        add_rule(draft, &rules->deny, "Edit", str_from(folder), STR("**"));
    else if (!hook_suffices)
        not_carried(draft, LOSS_RESTRICTION, "sandbox.writableRoots", why);
    if (in_roots(&scope->readable, folder))
        return;
    if (!holds_a_root(folder, &scope->writable) && !holds_a_root(folder, &scope->readable))
        add_rule(draft, &rules->deny, "Read", str_from(folder), STR("**"));
    else if (!hook_suffices)
        not_carried(draft, LOSS_RESTRICTION, "sandbox.readableRoots", why);
}

/* Claude asks before it reads anywhere else. Its setting that would refuse instead also refuses `cd`. */
static void allow_readable_roots(launch_draft *draft, claude_rules *rules) {
    const path_scope *scope = &draft->request->config->permission.scope;
    for (size_t i = 0; i < scope->readable.count; i++) {
        const char *root = scope->readable.items[i];
        if (!in_roots(&scope->writable, root) && !in_workspace(scope, root))
            add_rule(draft, &rules->allow, "Read", str_from(root), STR("**"));
    }
}

void claude_rules_add_files(launch_draft *draft, claude_rules *rules) {
    const path_scope *scope = &draft->request->config->permission.scope;
    deny_secret_reads(draft, rules);
    guard_named_files(draft, rules);
    guard_sensitive_names(draft, rules, scope->workspace.real);
    if (!scope->confined)
        return;
    for (size_t i = 0; i < scope->writable.count; i++)
        if (!in_workspace(scope, scope->writable.items[i]))
            guard_sensitive_names(draft, rules, scope->writable.items[i]);
    for (size_t i = 0; i < scope->deny_write.count; i++)
        deny_pattern(draft, rules, &scope->deny_write.items[i]);
    limit_workspace(draft, rules);
    allow_readable_roots(draft, rules);
}

/* ---- The settings ---- */

static void write_list(json_writer *json, const char *name, string_list list) {
    if (list.count)
        json_strings(json, name, string_list_closed(json->out->memory, list).items);
}

static void write_network(json_writer *json, const monocfg *config) {
    const str mode = value_in_force(config->root, "sandbox.network.mode").text;
    json_open(json, "network", '{');
    json_bool(json, "strictAllowlist", true);
    json_open(json, "allowedDomains", '[');
    if (str_is(mode, "all"))
        json_word(json, NULL, "*");
    for (const char *const *host = NAMES("localhost", "127.0.0.1"); *host && str_is(mode, "localhost");
         host++)
        json_word(json, NULL, *host);
    if (str_is(mode, "allowlist"))
        FOR_EACH_VALUE (host, value_at(config->root, "sandbox.network.allowlist"))
            json_text(json, NULL, host->text);
    json_close(json, ']');
    json_bool(json, "allowLocalBinding", str_is(mode, "all") || str_is(mode, "localhost"));
    json_close(json, '}');
}

/* Commands need the system's files, so what is hidden from them is the places where people keep their own. */
static void write_readable_files(json_writer *json, const monocfg *config) {
    arena *memory = json->out->memory;
    const path_scope *scope = &config->permission.scope;
    string_list hidden = {0}, shown = {0};
    const char *folder = path_absolute(memory, config->directory, config->folder);
    for (const char *const *area =
             NAMES("~/", "/home", "/Users", "/root", "/mnt", "/media", "/Volumes", folder);
         *area; area++)
        if ((*area)[1] && !in_roots(&scope->readable, *area) && !in_roots(&scope->writable, *area))
            LIST_PUSH(memory, &hidden, *area);
    for (size_t i = 0; i < scope->readable.count; i++)
        if (!in_roots(&scope->writable, scope->readable.items[i]))
            LIST_PUSH(memory, &shown, scope->readable.items[i]);
    for (size_t i = 0; i < scope->writable.count; i++)
        LIST_PUSH(memory, &shown, scope->writable.items[i]);
    if (in_roots(&shown, "/"))
        return;
    json_open(json, "filesystem", '{');
    write_list(json, "denyRead", hidden);
    write_list(json, "allowRead", shown);
    json_close(json, '}');
}

static void write_sandbox(json_writer *json, const monocfg *config) {
    const bool may_run_bare =
        str_is(value_text(value_at(config->root, "sandbox.fallback")), "unsafe-host-process") &&
        value_is_boolean(value_at(config->root, "sandbox.unsafeAllowHostProcess"), true);
    json_open(json, "sandbox", '{');
    json_bool(json, "enabled", true);
    json_bool(json, "failIfUnavailable", !may_run_bare);
    json_bool(json, "allowUnsandboxedCommands", false);
    json_bool(json, "autoAllowBashIfSandboxed", false);
    write_network(json, config);
    write_readable_files(json, config);
    json_close(json, '}');
}

static void write_hook(json_writer *json, const char *command) {
    /* A project's own settings could otherwise turn every hook off. */
    json_bool(json, "disableAllHooks", false);
    json_open(json, "hooks", '{');
    json_open(json, "PreToolUse", '[');
    json_open(json, NULL, '{');
    json_word(json, "matcher", "*");
    json_open(json, "hooks", '[');
    json_open(json, NULL, '{');
    json_word(json, "type", "command");
    json_string(json, "command", command);
    for (const char *bracket = "}]}]}"; *bracket; bracket++)
        json_close(json, *bracket);
}

/* Objects are merged and arrays are joined. Where they hold anything else, ours wins. Either may be NULL. */
static void write_merged(json_writer *json, const node *ours, const node *theirs) {
    const node *item = ours ? ours : theirs;
    const node *second = ours && theirs && theirs->kind == ours->kind ? theirs : NULL;
    if (item->kind == NODE_BOOLEAN) {
        json_bool(json, NULL, item->truth);
    } else if (item->kind == NODE_NUMBER) {
        json_number(json, NULL, item->number);
    } else if (!node_is_container(item)) {
        json_text(json, NULL, node_text(item));
    } else {
        const bool is_object = item->kind == NODE_OBJECT;
        json_open(json, NULL, is_object ? '{' : '[');
        FOR_EACH_CHILD (child, item) {
            if (is_object)
                json_name(json, child->name);
            write_merged(json, child, is_object ? node_member(second, child->name.data) : NULL);
        }
        for (const node *child = second ? second->first : NULL; child; child = child->next) {
            if (is_object && node_member(item, child->name.data))
                continue;
            if (is_object)
                json_name(json, child->name);
            write_merged(json, NULL, child);
        }
        json_close(json, is_object ? '}' : ']');
    }
}

const char *claude_settings_json(launch_draft *draft, const claude_rules *rules, const node *theirs) {
    const monocfg *config = draft->request->config;
    buffer ours = {.memory = draft->memory}, merged = {.memory = draft->memory};
    json_writer json = {.out = &ours};
    json_open(&json, NULL, '{');
    json_open(&json, "permissions", '{');
    write_list(&json, "deny", rules->deny);
    write_list(&json, "ask", rules->ask);
    write_list(&json, "allow", rules->allow);
    json_close(&json, '}');
    /* Otherwise plan mode borrows the judgement of auto mode, and reads outside the roots unasked. */
    if (!text_is(draft->record.permission_mode, "auto"))
        json_bool(&json, "useAutoModeDuringPlan", false);
    if (wants_sandbox(config))
        write_sandbox(&json, config);
    if (draft->hook_program)
        write_hook(&json, hook_command(draft->memory, draft->hook_program, config));
    json_close(&json, '}');
    if (!theirs)
        return buffer_string(&ours);
    const node *parsed = document_parse_message(draft->memory, str_from(buffer_string(&ours)))->root;
    if (!parsed)
        arena_fail(draft->memory);
    write_merged(&(json_writer){.out = &merged}, parsed, theirs);
    return buffer_string(&merged);
}

/* The caller may mean a path from its own folder, or from the one where Claude will run. */
static str read_settings_file(launch_draft *draft, const char *name) {
    arena *memory = draft->memory;
    const monocfg *config = draft->request->config;
    str text = {0};
    int error = file_read(memory, path_join(memory, config->directory, str_from(name)), FILE_FOUND, &text);
    if (error == ENOENT)
        error =
            file_read(memory, path_join(memory, config->turn.workspace, str_from(name)), FILE_FOUND, &text);
    if (error)
        draft_fail(draft, "%s; it must be merged with the config's rules",
                   file_read_failure(memory, name, error));
    return text;
}

/* A value such as "1", "8000" or "true". */
static bool is_switch(const node *entry) {
    enum { MOST_DIGITS = 6 };
    const str text = node_text(entry);
    const bool is_count =
        text.data && text.length <= MOST_DIGITS && strspn(text.data, "0123456789") == text.length;
    return (is_count && !name_looks_secret(entry->name)) || str_among(text, NAMES("true", "false"), NULL);
}

/* Any text in `env` may be a secret, but many files have only switches there. */
static bool settings_may_hold_secret(const node *root) {
    FOR_EACH_CHILD (member, root) {
        if (str_is(member->name, "env") && member->kind == NODE_OBJECT) {
            FOR_EACH_CHILD (entry, member)
                if (!is_switch(entry))
                    return true;
        } else if (may_hold_secret(member)) {
            return true;
        }
    }
    return false;
}

const node *claude_settings_take(launch_draft *draft) {
    string_list given = {0};
    draft_take(draft, NAMES("--settings"), &given);
    if (!given.count)
        return NULL;
    /* Claude reads only the last. */
    const char *last = given.items[given.count - 1];
    const bool is_inline = str_starts(str_trim(str_from(last)), STR("{"));
    const str text = is_inline ? str_from(last) : read_settings_file(draft, last);
    if (draft->error)
        return NULL;
    const node *root = document_parse(draft->memory, NULL, text, FORMAT_JSON)->root;
    if (!root || root->kind != NODE_OBJECT)
        draft_fail(draft, "--settings is not a JSON object, so it cannot be merged with the config's rules");
    else if (!is_inline && settings_may_hold_secret(root))
        draft_fail(draft,
                   "merging %s would copy it into the arguments, and it may hold a secret; move its "
                   "credentials, and the texts in `env`, to Claude's own settings.json",
                   quote(draft->memory, str_from(last)));
    return draft->error ? NULL : root;
}
