/* Compares two agents: their facts, their rights, and the findings that the second has gained. */
#include "ops/diff.h"

#include "ops/diff/compare.h"

#include <stdlib.h>

const char *const EFFECT_NAMES[] = {"wider", "costlier", "changed", "cheaper", "narrower", NULL};

static void add_change(arena *memory, change_list *changes, const char *path, change_effect effect,
                       const char *message) {
    LIST_PUSH(memory, changes, ((agent_change){.path = path, .effect = effect, .message = message}));
}

/* A list that is not set on either side has no fact of its own, but its subagent has. */
static const char *path_without_fact(const comparison *both, const char *id) {
    const char *dot = strrchr(id, '.');
    const fact *holder = dot ? map_get(&both->after.by_id, (str){id, (size_t)(dot - id)}) : NULL;
    return holder ? arena_format(both->memory, "%s%s", holder->path, dot) : id;
}

void report_change(comparison *both, const char *id, change_effect effect, const char *format, ...) {
    arena *memory = both->memory;
    const fact *before = fact_find(&both->before, id), *after = fact_find(&both->after, id);
    const fact *known = after ? after : before;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(memory, format, arguments);
    va_end(arguments);
    const agent_change made = {.path = known ? known->path : path_without_fact(both, id),
                               .before = fact_json(memory, before),
                               .after = fact_json(memory, after),
                               .effect = effect,
                               .message = message};
    LIST_PUSH(memory, &both->changes, made);
}

/* The last two tell of a spelling and of a checkout, not of the agent. */
static bool is_compared(const finding *item) {
    return item->severity >= MONOCFG_SEVERITY_WARNING && item->rule != RULE_RELEASE_ASSUMED &&
           item->rule != RULE_YAML_CONFIG && item->rule != RULE_WORKSPACE_MISSING;
}

/* A finding stays the same when its list item moves, so only the last name of its path counts. A job may move
 * into a Markdown file, where its findings have no path at all. */
static str finding_id(arena *memory, const finding *item) {
    const str path = str_from(item->path);
    const bool in_job = !path.data || str_starts(path, STR("cron.")) || str_starts(path, STR("webhook."));
    const char *dot = in_job ? "." : strrchr(item->path, '.');
    const str name = str_from(dot ? dot + 1 : item->path);
    return str_from(arena_format(memory, "%d %d %.*s", (int)item->rule, (int)item->severity,
                                 (int)str_find(name, '['), name.data));
}

static string_list *list_for(arena *memory, map *lists, str id) {
    string_list **fresh = ARENA_NEW(memory, string_list *, 1);
    *fresh = ARENA_NEW(memory, string_list, 1);
    string_list *const *earlier = (string_list *const *)map_add(memory, lists, id, (const void *)fresh);
    return earlier ? *earlier : *fresh;
}

static void compare_findings(comparison *both) {
    arena *memory = both->memory;
    const findings *before = &both->before.config->found, *after = &both->after.config->found;
    map unpaired = {0}, messages = {0};
    for (size_t i = 0; i < before->list.count; i++) {
        const finding *item = before->list.items[i];
        LIST_PUSH(memory, list_for(memory, &unpaired, finding_id(memory, item)), item->message);
        map_add(memory, &messages, str_from(item->message), item);
    }
    /* Those that read the same are paired first, so that the one that is left over is the new one. */
    for (int same_text = 1; same_text >= 0; same_text--) {
        for (size_t i = 0; i < after->list.count; i++) {
            const finding *item = after->list.items[i];
            if (!is_compared(item) || (map_get(&messages, str_from(item->message)) != NULL) != same_text)
                continue;
            string_list *alike = list_for(memory, &unpaired, finding_id(memory, item));
            if (alike->count)
                alike->count--;
            else
                add_change(memory, &both->changes,
                           arena_format(memory, "findings.%s", RULES[item->rule].name), EFFECT_CHANGED,
                           arena_format(memory, "There is a new %s: %s", SEVERITY_NAMES[item->severity],
                                        item->message));
        }
    }
}

static int compare_changes(const void *first, const void *second) {
    const agent_change *a = first, *b = second;
    int order = (int)a->effect - (int)b->effect;
    if (!order && a->agent && b->agent)
        order = strcmp(a->agent, b->agent);
    if (!order)
        order = strcmp(a->path, b->path);
    return order ? order : strcmp(a->message, b->message);
}

void changes_sort(change_list *changes) {
    if (changes->count)
        qsort(changes->items, changes->count, sizeof *changes->items, compare_changes);
}

/* A key that gains a change with a direction does not also need the plain one. */
static void drop_plain_repeats(arena *memory, change_list *changes) {
    map told = {0};
    size_t kept = 0;
    for (size_t i = 0; i < changes->count; i++) {
        const agent_change *each = &changes->items[i];
        if (each->effect == EFFECT_WIDER)
            map_add(memory, &told, str_from(each->path), changes);
        if (each->effect != EFFECT_CHANGED || !map_get(&told, str_from(each->path)))
            changes->items[kept++] = *each;
    }
    changes->count = kept;
}

change_list diff_agents(arena *memory, const monocfg *before, const monocfg *after) {
    comparison both = {.memory = memory};
    const bool had_agent = before && before->root, has_agent = after && after->root;
    if (has_agent && !had_agent)
        add_change(memory, &both.changes, "agent", EFFECT_WIDER, "The agent is new.");
    if (had_agent && !has_agent)
        add_change(memory, &both.changes, "agent", EFFECT_NARROWER, "The agent is gone.");
    if (!had_agent || !has_agent)
        return both.changes;
    if (before->document->blank != after->document->blank)
        add_change(memory, &both.changes, "agent", before->document->blank ? EFFECT_WIDER : EFFECT_NARROWER,
                   before->document->blank ? "The config was blank, which permitted nothing."
                                           : "The config is now blank, which permits nothing.");
    both.before = facts_of_agent(memory, before);
    both.after = facts_of_agent(memory, after);
    compare_facts(&both);
    compare_rights(&both);
    compare_findings(&both);
    changes_sort(&both.changes);
    drop_plain_repeats(memory, &both.changes);
    return both.changes;
}

/* ---- Loading both sides ---- */

typedef struct {
    arena *memory;
    load_request requests[2]; /* before, and after */
    monocfg *loaded[2];       /* NULL for an agent that is not there */
    change_list changes;
    const char *release_assumed;
} pair;

load_request diff_request(load_request request) {
    request.depth = CHECK_FOLDER;
    request.guesses_release = true;
    request.options.flags |= MONOCFG_LOAD_FILES_ONLY;
    request.options.environment = NULL;
    return request;
}

/* `version` is NULL for the one that the files suggest. False if a side cannot be read. */
static bool load_side(pair *sides, size_t side, const char *version, check_depth depth) {
    load_request request = diff_request(sides->requests[side]);
    request.depth = depth;
    request.options.release = version ? version : request.options.release;
    monocfg_free(sides->loaded[side]);
    sides->loaded[side] = request.path ? config_load(&request) : NULL;
    if (request.path && !sides->loaded[side])
        arena_fail(sides->memory);
    return !request.path || sides->loaded[side]->root;
}

static bool is_guessed(const monocfg *config) {
    return config->release_source == RELEASE_FROM_DEFAULT || config->release_source == RELEASE_FROM_FILES;
}

/* Hosts never guess, so what they would enforce is compared too: a later release ignores settings that they
 * still obey. */
static void add_widenings_for_hosts(pair *sides) {
    for (size_t side = 0; side < 2; side++)
        if (!load_side(sides, side, RELEASES[RELEASE_DEFAULT].name, CHECK_FOLDER))
            return;
    map told = {0};
    for (size_t i = 0; i < sides->changes.count; i++)
        if (sides->changes.items[i].effect == EFFECT_WIDER)
            map_add(sides->memory, &told, str_from(sides->changes.items[i].path), sides);
    const change_list enforced = diff_agents(sides->memory, sides->loaded[0], sides->loaded[1]);
    for (size_t i = 0; i < enforced.count; i++) {
        const str path = str_from(enforced.items[i].path);
        const bool is_enforced = str_starts(path, STR("sandbox")) || str_starts(path, STR("tools.")) ||
                                 str_starts(path, STR("runtime.")) || str_starts(path, STR("context.")) ||
                                 str_starts(path, STR("providers."));
        if (enforced.items[i].effect == EFFECT_WIDER && is_enforced && !map_get(&told, path))
            LIST_PUSH(sides->memory, &sides->changes, enforced.items[i]);
    }
}

/* Only a load's own errors make `permit` deny everything. */
static bool has_load_errors(pair *sides, size_t side) {
    const monocfg *checked = sides->loaded[side];
    return findings_have_errors(&checked->found) &&
           load_side(sides, side, RELEASES[checked->release].name, CHECK_LOAD) &&
           findings_have_errors(&sides->loaded[side]->found);
}

static void note_guess(pair *sides, const monocfg *config) {
    for (size_t i = 0; config && i < config->found.list.count && !sides->release_assumed; i++) {
        const finding *item = config->found.list.items[i];
        if (item->rule == RULE_RELEASE_ASSUMED && item->severity >= MONOCFG_SEVERITY_WARNING)
            sides->release_assumed = arena_string(sides->memory, item->message);
    }
}

static void compare_pair(void *context) {
    pair *sides = context;
    monocfg **loaded = sides->loaded;
    if (!load_side(sides, 0, NULL, CHECK_FOLDER) || !load_side(sides, 1, NULL, CHECK_FOLDER))
        return;
    note_guess(sides, loaded[1]);
    note_guess(sides, loaded[0]);
    const bool has_both = loaded[0] && loaded[1];
    const bool guessed = has_both && is_guessed(loaded[0]) && is_guessed(loaded[1]);
    if (guessed && loaded[0]->release != loaded[1]->release) {
        const size_t follower = loaded[1]->release_source == RELEASE_FROM_FILES ? 0 : 1;
        load_side(sides, follower, RELEASES[loaded[!follower]->release].name, CHECK_FOLDER);
    }
    sides->changes = diff_agents(sides->memory, loaded[0], loaded[1]);
    if (has_both && has_load_errors(sides, 0) && !has_load_errors(sides, 1))
        add_change(sides->memory, &sides->changes, "agent", EFFECT_WIDER,
                   "The config had errors, so it permitted nothing. Now it can be used.");
    if (guessed && loaded[0]->release != RELEASE_DEFAULT)
        add_widenings_for_hosts(sides);
    changes_sort(&sides->changes);
}

diff_result diff_load_agents(arena *memory, load_request before, load_request after) {
    pair sides = {memory, .requests = {before, after}};
    const bool compared = arena_run(memory, compare_pair, &sides);
    diff_result result = {.changes = sides.changes, .release_assumed = sides.release_assumed};
    for (size_t side = 0; side < 2; side++) {
        if (compared && sides.loaded[side] && !sides.loaded[side]->root)
            result.unreadable = sides.loaded[side];
        else
            monocfg_free(sides.loaded[side]);
    }
    if (!compared)
        arena_fail(memory);
    return result;
}

void changes_write(json_writer *json, const char *name, const change_list *changes) {
    json_open(json, name, '[');
    for (size_t i = 0; i < changes->count; i++) {
        const agent_change *each = &changes->items[i];
        json_open(json, NULL, '{');
        json_optional(json, "agent", each->agent);
        json_string(json, "path", each->path);
        json_raw(json, "old", str_from(each->before ? each->before : "null"));
        json_raw(json, "new", str_from(each->after ? each->after : "null"));
        json_word(json, "effect", EFFECT_NAMES[each->effect]);
        json_string(json, "message", each->message);
        json_close(json, '}');
    }
    json_close(json, ']');
}
