/* Compares what two agents may use and touch. Whatever cannot be shown to be no wider counts as wider. */
#include "base/glob.h"
#include "base/path.h"
#include "checks/exposure.h"
#include "config/policy.h"
#include "findings/quote.h"
#include "ops/diff/compare.h"

#include <unistd.h>

enum {
    MOST_NAMED = 8, /* in one message */
    /* A pattern that is gone is tried against every other. Past this many, they count as not covered. */
    MOST_PATTERNS_TRIED = 100,
};

/* What was gained and lost under one key. */
typedef struct {
    string_list gained, lost;
} balance;

static const char *name_some(arena *memory, const string_list *names) {
    buffer text = {.memory = memory};
    for (size_t i = 0; i < names->count && i < MOST_NAMED; i++) {
        if (i)
            buffer_puts(&text, i + 1 == names->count ? " and " : ", ");
        buffer_puts(&text, names->items[i]);
    }
    if (names->count > MOST_NAMED)
        buffer_format(&text, " and %zu more", names->count - MOST_NAMED);
    return buffer_string(&text);
}

/* `verb` is what can be done with each, such as "use". */
static void report_balance(comparison *both, const char *id, const balance *sum, const char *verb) {
    arena *memory = both->memory;
    buffer text = {.memory = memory};
    if (sum->gained.count)
        buffer_format(&text, "It can now %s %s.", verb, name_some(memory, &sum->gained));
    if (sum->lost.count)
        buffer_format(&text, "%sIt can no longer %s %s.", text.length ? " " : "", verb,
                      name_some(memory, &sum->lost));
    if (text.length)
        report_change(both, id, sum->gained.count ? EFFECT_WIDER : EFFECT_NARROWER, "%s",
                      buffer_string(&text));
}

static bool fact_differs(const comparison *both, const char *id) {
    const fact *before = fact_find(&both->before, id), *after = fact_find(&both->after, id);
    return before && after ? !str_equal(before->text, after->text) : before != after;
}

/* ---- Tools ---- */

/* No list can hold this, so it stands for every tool that none names. */
#define UNNAMED "\x01,"

typedef struct {
    comparison *both;
    tool_policy before, after;
    bool has_new_denials; /* the deny list has changed */
    map seen;
    balance allowed, denied; /* by the list that is the cause */
} tool_comparison;

/* Between releases, a tool and its successor are one right. Absent if the release has neither. */
static str name_in_release(str name, release_id id) {
    const tool *known = tool_find(name, MONOCFG_NAMES_MONO_AGENT);
    if (!known || release_in(id, known->releases))
        return name;
    for (const tool *row = TOOLS; row->name; row++)
        if (release_in(id, row->releases) && row->successor && str_is(name, row->successor))
            return str_from(row->name);
    return str_from(id >= known->releases.since ? known->successor : NULL);
}

/* How freely the agent may use a tool, from 0. */
typedef struct {
    int in_agent, in_host;
} freedom;

static freedom freedom_of(const tool_comparison *tools, const tool_policy *policy, str name) {
    if (tools->before.release != tools->after.release)
        name = name_in_release(name, policy->release);
    if (!name.data)
        return (freedom){0};
    const tool_standing standing = tool_policy_judge(policy, name, MONOCFG_NAMES_MONO_AGENT);
    return (freedom){tool_policy_allows(policy, name),
                     (standing >= TOOL_PARTLY_DENIED) + (standing == TOOL_ALLOWED)};
}

/* Above 0 if mono-agent or `permit` lets the agent do more with the tool; else below 0 if one allows less. */
static int tool_trend(const tool_comparison *tools, str name) {
    const freedom before = freedom_of(tools, &tools->before, name),
                  after = freedom_of(tools, &tools->after, name);
    const int in_agent = after.in_agent - before.in_agent, in_host = after.in_host - before.in_host;
    return in_agent > 0 || in_host > 0 ? 1 : in_agent + in_host;
}

static bool is_listed(const tool_policy *policy, str name) {
    return policy->allowed.all || tool_list_names(&policy->allowed, name);
}

static void try_tool(tool_comparison *tools, str name, const char *shown) {
    arena *memory = tools->both->memory;
    const int trend = map_add(memory, &tools->seen, name, tools) ? 0 : tool_trend(tools, name);
    if (!trend)
        return;
    const bool by_allow_list =
        is_listed(&tools->before, name) != is_listed(&tools->after, name) || !tools->has_new_denials;
    balance *sum = by_allow_list ? &tools->allowed : &tools->denied;
    string_list *names = trend > 0 ? &sum->gained : &sum->lost;
    LIST_PUSH(memory, names, shown ? shown : abridge(memory, name));
}

static void try_entries(tool_comparison *tools, const tool_list *list) {
    arena *memory = tools->both->memory;
    for (size_t i = 0; i < list->entries.count; i++) {
        const str entry = list->entries.items[i], server = tool_entry_server(entry);
        if (server.data)
            try_tool(tools, str_from(arena_format(memory, "%.*s" UNNAMED, (int)server.length, server.data)),
                     abridge(memory, entry));
        for (str rest = server.data ? (str){0} : entry, name; str_split(&rest, ',', &name);) {
            name = str_trim(str_slice(name, 0, str_find(name, '(')));
            if (!str_is(name, "*") && !tool_find(name, MONOCFG_NAMES_MONO_AGENT))
                try_tool(tools, name, NULL);
        }
    }
}

/* Claude Code does enforce `Bash(rm *)`, so one such rule does not make up for another. */
static void try_rules(tool_comparison *tools, const tool_policy *from, const tool_policy *to,
                      string_list *freed) {
    arena *memory = tools->both->memory;
    for (size_t i = 0; i < from->denied.entries.count; i++) {
        const str entry = from->denied.entries.items[i], name = str_slice(entry, 0, str_find(entry, '('));
        if (name.length < entry.length && !tool_list_names(&to->denied, entry) &&
            tool_policy_judge(from, name, MONOCFG_NAMES_MONO_AGENT) == TOOL_PARTLY_DENIED &&
            tool_policy_judge(to, name, MONOCFG_NAMES_MONO_AGENT) == TOOL_PARTLY_DENIED)
            LIST_PUSH(memory, freed, abridge(memory, entry));
    }
}

/* An agent without an allow list has every tool. A subagent has a smaller set that is not on record, so it
 * is taken to have only the reading tools before, and every tool after. */
static tool_policy policy_of(arena *memory, const fact_set *facts, const char *holder, bool assume_fewest) {
    tool_policy policy = {.release = facts->config->release};
    const fact *allowed = fact_find(facts, arena_format(memory, "%s.allowedTools", holder));
    const fact *denied = fact_find(facts, arena_format(memory, "%s.disallowedTools", holder));
    for (size_t i = 0; allowed && i < allowed->items.count; i++)
        tool_list_add(memory, &policy.allowed, allowed->items.items[i], policy.release);
    for (size_t i = 0; denied && i < denied->items.count; i++)
        tool_list_add(memory, &policy.denied, denied->items.items[i], policy.release);
    policy.allowed.all |= !allowed && !assume_fewest;
    for (const char *const *name = NAMES("Read", "Glob", "Grep"); *name && !allowed; name++)
        tool_list_add(memory, &policy.allowed, str_from(*name), policy.release);
    return policy;
}

static void compare_tools(comparison *both, const char *holder) {
    arena *memory = both->memory;
    const char *allowed = arena_format(memory, "%s.allowedTools", holder);
    const char *denied = arena_format(memory, "%s.disallowedTools", holder);
    const bool is_agent = strcmp(holder, "tools") == 0,
               same_release = both->before.config->release == both->after.config->release;
    if (!fact_differs(both, allowed) && !fact_differs(both, denied) && (same_release || !is_agent))
        return;
    tool_comparison tools = {
        both, policy_of(memory, &both->before, holder, !is_agent && fact_differs(both, allowed)),
        .after = policy_of(memory, &both->after, holder, false),
        .has_new_denials = fact_differs(both, denied)};
    for (const tool *row = TOOLS; row->name; row++)
        if (release_in(tools.before.release, row->releases) ||
            release_in(tools.after.release, row->releases) ||
            tools.before.allowed.all == tools.after.allowed.all)
            try_tool(&tools, str_from(row->name), NULL);
    try_entries(&tools, &tools.before.allowed);
    try_entries(&tools, &tools.before.denied);
    try_entries(&tools, &tools.after.allowed);
    try_entries(&tools, &tools.after.denied);
    try_tool(&tools, STR(UNNAMED), "every other tool");
    try_rules(&tools, &tools.before, &tools.after, &tools.denied.gained);
    try_rules(&tools, &tools.after, &tools.before, &tools.denied.lost);
    report_balance(both, allowed, &tools.allowed, "use");
    report_balance(both, denied, &tools.denied, "use");
}

static void compare_all_tools(comparison *both) {
    compare_tools(both, "tools");
    if (is_switched_off(both, "subagents"))
        return;
    compare_tools(both, "subagents.inline");
    for (size_t i = 0; i < both->after.list.count; i++) {
        const fact *item = both->after.list.items[i];
        if (strcmp(item->key, "subagents.definitions[]") == 0 && fact_find(&both->before, item->id))
            compare_tools(both, item->id);
    }
}

/* ---- Places, which start from PLACEHOLDER_FOLDER on both sides ---- */

/* Files and folders, indexed so that a question costs as much as its path is deep. */
typedef struct {
    string_list paths;
    map members, above;              /* sets: the paths, and every folder that holds one */
    bool has_relative, has_absolute; /* some path starts from the agent's folder; some does not */
    bool leaves_folder;              /* some path is not below the agent's folder */
} place_set;

typedef struct {
    const monocfg *config;
    bool confined;
    const char *workspace;
    place_set readable, writable; /* whatever is writable is readable too */
    LIST(path_pattern) deny_write;
    size_t longest_pattern;
    guarded_files files;
    place_set no_write, ask_write, secret; /* those files, by their guards */
} file_rights;

static bool holds(const char *folder, const char *path) {
    return path_within(str_from(path), str_from(folder), NULL);
}

/* Steps through "/", each folder above an absolute path, and the path itself. Start with an empty *folder. */
static bool next_folder(str path, str *folder) {
    if (folder->length == path.length)
        return false;
    const size_t from = folder->length + 1;
    *folder = str_slice(path, 0, from == 1 ? 1 : from + str_find(str_after(path, from), '/'));
    return true;
}

static void set_add(arena *memory, place_set *set, const char *path) {
    if (map_add(memory, &set->members, str_from(path), path))
        return;
    LIST_PUSH(memory, &set->paths, path);
    for (str folder = {0}; next_folder(str_from(path), &folder);)
        map_add(memory, &set->above, folder, path);
    set->has_relative |= is_placeholder_path(path);
    set->has_absolute |= !is_placeholder_path(path);
    set->leaves_folder |= !holds(PLACEHOLDER_FOLDER, path);
}

/* The widest member that holds the path, or NULL. */
static const char *set_holder(const place_set *set, const char *path) {
    const char *member = NULL;
    for (str folder = {0}; !member && next_folder(str_from(path), &folder);)
        member = map_get(&set->members, folder);
    return member;
}

/* Where the agent's folder will lie is not known, so an absolute path may overlap any relative one. */
static bool may_overlap(const place_set *set, const char *path) {
    return (is_placeholder_path(path) ? set->has_absolute : set->has_relative) || set_holder(set, path) ||
           map_get(&set->above, str_from(path));
}

/* Follows the links that are among the agent's files, since a pull request can change those too. */
static const char *place_of(arena *memory, const monocfg *config, const char *start, str written) {
    enum { MOST_LINKS = 40 };
    const char *at = path_is_absolute(written) ? "/" : start;
    unsigned links = 0;
    for (str name; path_next(&written, &name);) {
        const char *next = path_absolute(memory, at, arena_copy(memory, name).data);
        char target[PATH_MAX];
        ssize_t length = -1;
        if (is_placeholder_path(next) && !str_is(name, "..") && links < MOST_LINKS) {
            const str relative = str_from(path_relative(memory, PLACEHOLDER_FOLDER, next));
            length = readlink(path_join(memory, config->folder, relative), target, sizeof target);
        }
        if (length <= 0) {
            at = next;
            continue;
        }
        links++;
        written = str_from(arena_format(memory, "%.*s/%.*s", (int)length, target, (int)written.length,
                                        written.data ? written.data : ""));
        at = target[0] == '/' ? "/" : at;
    }
    return at;
}

static void add_places(arena *memory, const file_rights *side, text_list written, place_set *places) {
    for (size_t i = 0; i < written.count; i++)
        set_add(memory, places, place_of(memory, side->config, side->workspace, written.items[i]));
}

static file_rights file_rights_of(arena *memory, const monocfg *config) {
    const value folder = value_in_force(config->root, "runtime.workspace");
    file_rights side = {config, !str_is(value_text(value_at(config->root, "sandbox.mode")), "off"),
                        .workspace = place_of(memory, config, PLACEHOLDER_FOLDER, value_text(&folder))};
    const text_list writable = policy_read_list(memory, config->root, "sandbox.writableRoots");
    add_places(memory, &side, writable, &side.writable);
    add_places(memory, &side, policy_read_list(memory, config->root, "sandbox.readableRoots"),
               &side.readable);
    add_places(memory, &side, writable, &side.readable);
    const text_list patterns = policy_read_list(memory, config->root, "sandbox.denyWrite");
    for (size_t i = 0; i < patterns.count; i++) {
        path_pattern pattern = path_pattern_read(memory, patterns.items[i], side.workspace);
        pattern.any_case = true;
        LIST_PUSH(memory, &side.deny_write, pattern);
        if (pattern.written.length > side.longest_pattern)
            side.longest_pattern = pattern.written.length;
    }
    side.files = diff_named_files(memory, config, (policy_folders){PLACEHOLDER_FOLDER, side.workspace});
    for (size_t i = 0; i < side.files.count; i++) {
        guarded_file *file = &side.files.items[i];
        file->path = place_of(memory, config, "/", str_from(file->path));
        set_add(memory, file->guards & GUARD_NO_WRITE ? &side.no_write : &side.ask_write, file->path);
        if (file->guards & GUARD_SECRET)
            set_add(memory, &side.secret, file->path);
    }
    return side;
}

static const char *place_text(arena *memory, const char *path) {
    return quote(
        memory, str_from(is_placeholder_path(path) ? path_relative(memory, PLACEHOLDER_FOLDER, path) : path));
}

static void add_uncovered(arena *memory, const place_set *places, const place_set *others,
                          string_list *names) {
    for (size_t i = 0; i < places->paths.count; i++)
        if (!set_holder(others, places->paths.items[i]))
            LIST_PUSH(memory, names, place_text(memory, places->paths.items[i]));
}

static balance balance_of(arena *memory, const place_set *before, const place_set *after) {
    balance sum = {0};
    add_uncovered(memory, after, before, &sum.gained);
    add_uncovered(memory, before, after, &sum.lost);
    return sum;
}

/* The folder below which names such as `.claude` count for this place. */
static const char *base_of_names(const file_rights *side, const char *path) {
    const char *root = side->confined ? set_holder(&side->writable, path) : NULL;
    root = root ? root : "/";
    return holds(side->workspace, path) && holds(root, side->workspace) ? side->workspace : root;
}

/* Moving a root or the workspace down past such a name makes the files below it ordinary. */
static void add_unguarded_roots(arena *memory, const file_rights *before, const file_rights *after,
                                string_list *names) {
    for (size_t i = 0; i <= after->writable.paths.count; i++) {
        const char *path =
            i < after->writable.paths.count ? after->writable.paths.items[i] : after->workspace;
        str passed;
        if (!path_within(str_from(base_of_names(after, path)), str_from(base_of_names(before, path)),
                         &passed) ||
            !passed.length)
            continue;
        for (const sensitive_name *row = SENSITIVE_NAMES; row->name; row++) {
            const str first = str_slice(str_from(row->name), 0, str_find(str_from(row->name), '/'));
            if (glob_match_as(GLOB_ANY_CASE,
                              str_from(arena_format(memory, "**/%.*s/**", (int)first.length, first.data)),
                              passed)) {
                LIST_PUSH(memory, names,
                          arena_format(memory, "%s without approval", place_text(memory, path)));
                break;
            }
        }
    }
}

/* ---- Patterns ---- */

/* The pattern with each wildcard replaced by `size` characters or folders that only a wildcard matches. */
static const char *fill_wildcards(arena *memory, str pattern, size_t size) {
    buffer sample = {.memory = memory};
    for (size_t i = 0; i < pattern.length; i++) {
        if (str_starts(str_after(pattern, i), STR("**"))) {
            for (size_t level = 0; level < size; level++)
                buffer_puts(&sample, level ? "/\x02" : "\x02");
            i++;
        } else if (pattern.data[i] == '*' || pattern.data[i] == '?') {
            buffer_repeat(&sample, '\x02', pattern.data[i] == '*' ? size : 1);
        } else {
            buffer_putc(&sample, pattern.data[i]);
        }
    }
    return buffer_string(&sample);
}

typedef bool pattern_reading(const path_pattern *pattern, str path);

/* One pattern covers another if it matches its shortest paths, and one longer than any could spell out. */
static bool is_covered(arena *memory, const path_pattern *narrow, const file_rights *side,
                       pattern_reading *covers) {
    const bool floats = narrow->floats && covers == path_pattern_covers;
    const str rest = narrow->floats && !floats ? narrow->written : narrow->rest;
    path_pattern moved = *narrow;
    moved.folder = floats ? str_from(side->workspace) : narrow->folder;
    const size_t sizes[] = {0, 1, side->longest_pattern + 1};
    text_list samples = {0};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        const str sample = str_from(
            arena_format(memory, "%s/%s", moved.folder.data, fill_wildcards(memory, rest, sizes[i])));
        if (covers(&moved, sample))
            LIST_PUSH(memory, &samples, sample);
    }
    for (size_t i = 0; i < side->deny_write.count; i++) {
        const path_pattern *wide = &side->deny_write.items[i];
        size_t matched = 0;
        while (matched < samples.count && covers(wide, samples.items[matched]))
            matched++;
        if (matched == samples.count && (wide->floats || !floats))
            return true;
    }
    return false;
}

/* Whether a floating pattern could match with the help of the folders that now lie above the workspace. */
static bool starts_above(const path_pattern *pattern, const file_rights *from, const file_rights *to) {
    str above = str_from(to->workspace), wanted;
    path_within(above, str_from(from->workspace), &above);
    for (str name; path_next(&above, &name);)
        for (str rest = pattern->rest; path_next(&rest, &wanted);)
            if (!str_is(wanted, "**") && glob_match_as(GLOB_ANY_CASE, wanted, name))
                return true;
    return false;
}

/* Both readings count: `permit`'s, and that of mono-agent's own sandbox. */
static bool is_kept(arena *memory, const path_pattern *pattern, const file_rights *from,
                    const file_rights *to) {
    if (!pattern->folder.data)
        return true;
    if (!pattern->floats && !may_overlap(&to->writable, pattern->folder.length ? pattern->folder.data : "/"))
        return true;
    if ((pattern->floats && starts_above(pattern, from, to)) ||
        !is_covered(memory, pattern, to, path_pattern_covers))
        return false;
    /* mono-agent matches a bare name only at the top of the workspace, and a closing slash never. */
    const bool is_name =
        !str_contains(pattern->written, STR("/")) && !str_contains(pattern->written, STR("**"));
    return str_ends(pattern->written, STR("/")) || (is_name && !set_holder(&to->writable, from->workspace)) ||
           is_covered(memory, pattern, to, path_pattern_covers_in_mono_agent);
}

static void add_dropped_patterns(arena *memory, const file_rights *from, const file_rights *to,
                                 string_list *names) {
    map unchanged = {0};
    for (size_t i = 0; i < to->deny_write.count && strcmp(from->workspace, to->workspace) == 0; i++)
        map_add(memory, &unchanged, to->deny_write.items[i].written, to);
    for (size_t i = 0, tried = 0; i < from->deny_write.count; i++) {
        const path_pattern *pattern = &from->deny_write.items[i];
        if (!map_get(&unchanged, pattern->written) &&
            (++tried > MOST_PATTERNS_TRIED || !is_kept(memory, pattern, from, to)))
            LIST_PUSH(memory, names, quote(memory, pattern->written));
    }
}

/* ---- Guarded files ---- */

static bool is_in_reach(const file_rights *side, const place_set *roots, const char *path) {
    /* An agent's own folder does not hold the home folder. */
    return !side->confined || (may_overlap(roots, path) && (roots->leaves_folder || !holds("/~", path)));
}

static bool is_there(arena *memory, const file_rights *side, const char *path) {
    if (is_placeholder_path(path))
        path = path_relative(memory, PLACEHOLDER_FOLDER, path);
    return access(path_join(memory, side->config->folder, str_from(path)), F_OK) == 0;
}

/* A file that is neither named nor there any more was deleted or renamed. But a file of secrets that neither
 * side has is probably kept out of git, and an absolute path is on another machine. */
static bool is_deleted(arena *memory, const guarded_file *file, const file_rights *before,
                       const file_rights *after) {
    return (is_placeholder_path(file->path) || (file->guards & GUARD_IS_CODE)) &&
           !is_there(memory, after, file->path) &&
           (!(file->guards & GUARD_SECRET) || is_there(memory, before, file->path));
}

/* A file is guarded because the config names it, so naming another sets the first one free. */
static void compare_guards(comparison *both, const file_rights *before, const file_rights *after) {
    for (size_t i = 0; i < before->files.count; i++) {
        const guarded_file *file = &before->files.items[i];
        const bool is_guarded =
            set_holder(&after->no_write, file->path) ||
            ((file->guards & GUARD_ASK_WRITE) && set_holder(&after->ask_write, file->path));
        const bool writes = !is_guarded && is_in_reach(after, &after->writable, file->path);
        const bool reads = (file->guards & GUARD_SECRET) && !set_holder(&after->secret, file->path) &&
                           is_in_reach(after, &after->readable, file->path);
        if ((writes || reads) && !is_deleted(both->memory, file, before, after))
            report_change(both, file->key, EFFECT_WIDER,
                          "The config no longer names %s, so it is an ordinary file that the agent can %s. "
                          "Delete it if nothing else needs it.",
                          place_text(both->memory, file->path + holds("/~", file->path)),
                          writes ? "write" : "read");
    }
}

/* ---- The sandbox as a whole ---- */

/* Reports under `id`, or under the workspace if only that can be the cause. */
static void report_places(comparison *both, const char *id, balance sum, const char *verb) {
    const bool follows_workspace = !fact_differs(both, id) && fact_differs(both, "runtime.workspace");
    report_balance(both, follows_workspace ? "runtime.workspace" : id, &sum, verb);
}

static void compare_file_tool_roots(comparison *both, const file_rights sides[2], const char *id,
                                    const char *verb) {
    const fact *roots[] = {fact_find(&both->before, id), fact_find(&both->after, id)};
    place_set places[2] = {0};
    for (size_t i = 0; i < 2; i++)
        if (roots[i])
            add_places(both->memory, &sides[i], roots[i]->items, &places[i]);
    report_places(both, id, balance_of(both->memory, &places[0], &places[1]), verb);
}

static void compare_scope(comparison *both, const file_rights *before, const file_rights *after) {
    arena *memory = both->memory;
    const bool applies = before->confined && after->confined;
    balance writes = {0}, reads = {0}, patterns = {0};
    if (applies) {
        writes = balance_of(memory, &before->writable, &after->writable);
        reads = balance_of(memory, &before->readable, &after->readable);
        add_dropped_patterns(memory, before, after, &patterns.gained);
        if (fact_differs(both, "sandbox.denyWrite"))
            add_dropped_patterns(memory, after, before, &patterns.lost);
    }
    add_unguarded_roots(memory, before, after, &writes.gained);
    report_places(both, "sandbox.writableRoots", writes, "write in");
    if (fact_differs(both, "sandbox.readableRoots") || !(writes.gained.count + writes.lost.count))
        report_places(both, "sandbox.readableRoots", reads, "read in");
    report_places(both, "sandbox.denyWrite", patterns, "write what matches");
    for (const char *const *id = NAMES("sandbox.readableRoots", "sandbox.writableRoots", "sandbox.denyWrite");
         *id; id++)
        if (!applies && fact_differs(both, *id))
            report_change(both, *id, EFFECT_CHANGED, "This list has no effect while sandbox.mode is off.");
}

void compare_rights(comparison *both) {
    compare_all_tools(both);
    const monocfg *old_config = both->before.config, *new_config = both->after.config;
    const file_rights sides[] = {file_rights_of(both->memory, old_config),
                                 file_rights_of(both->memory, new_config)};
    const size_t count = both->changes.count;
    compare_scope(both, &sides[0], &sides[1]);
    if (count == both->changes.count && strcmp(sides[0].workspace, sides[1].workspace) != 0)
        report_change(both, "runtime.workspace", EFFECT_CHANGED, "The agent now works in %s.",
                      place_text(both->memory, sides[1].workspace));
    compare_file_tool_roots(both, sides, "tools.filesystem.readableRoots", "use file tools to read in");
    compare_file_tool_roots(both, sides, "tools.filesystem.writableRoots", "use file tools to write in");
    compare_guards(both, &sides[0], &sides[1]);
    if (sides[0].confined && sides[1].confined && has_sandbox(old_config) != has_sandbox(new_config))
        report_change(both, "sandbox", has_sandbox(old_config) ? EFFECT_WIDER : EFFECT_NARROWER,
                      has_sandbox(old_config)
                          ? "Without a sandbox block, commands no longer run in a sandbox."
                          : "Commands now run in a sandbox.");
}
