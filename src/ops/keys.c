/* Lays the key tables of all releases side by side, and answers the request `keys`. */
#include "ops/keys.h"

#include "config/scalars.h"
#include "findings/quote.h"
#include "ops/models.h"

/* Paths and sentences by turns. It is one string, since a table of pointers would be relocated at every
 * start. */
#pragma GCC diagnostic ignored "-Woverlength-strings"
static const char MEANINGS[] =
#define KEY(path, sentence) path "\0" sentence "\0"
#include "ops/key_meanings.inc"
#undef KEY
    ;

static const char *after_string(const char *text) {
    return text + strlen(text) + 1;
}

const char *key_meaning_next_path(const char *path) {
    const char *next = path ? after_string(after_string(path)) : MEANINGS;
    return next[0] ? next : NULL;
}

/* The meaning of the path that `start` and `rest` spell together. */
static const char *find_meaning(str start, const char *rest) {
    for (const char *each = MEANINGS; each; each = key_meaning_next_path(each))
        if (strncmp(each, start.data, start.length) == 0 && strcmp(each + start.length, rest) == 0)
            return after_string(each);
    return NULL;
}

/* A provider has the same keys in the list as under its name. */
const char *key_meaning(const char *path) {
    const str listed = STR("providers.local[].");
    const char *own = find_meaning(STR(""), path);
    return own || !str_starts(str_from(path), listed)
               ? own
               : find_meaning(STR("providers.*."), path + listed.length);
}

static const key *row_named(const key *parent, const char *name, release_id id) {
    if (parent)
        FOR_EACH_KEY_IN (row, parent, id)
            if (strcmp(row->name, name) == 0)
                return row;
    return NULL;
}

const char *key_path_below(arena *memory, const char *parent, const key *row) {
    return arena_format(memory, "%s%s%s", parent, parent[0] && !key_is_item(row) ? "." : "", row->name);
}

static void add_members(arena *memory, key_entries *all, const key_entry *parent) {
    map seen = {0};
    for (release_id id = 0; id < RELEASE_COUNT; id++) {
        if (!parent->rows[id])
            continue;
        FOR_EACH_KEY (row, parent->rows[id]) {
            if (!release_in(id, row->releases) || map_add(memory, &seen, str_from(row->name), row))
                continue;
            key_entry entry = {.path = key_path_below(memory, parent->path, row)};
            for (release_id each = id; each < RELEASE_COUNT; each++)
                entry.rows[each] = row_named(parent->rows[each], row->name, each);
            if (!key_is_item(row))
                LIST_PUSH(memory, all, entry);
            add_members(memory, all, &entry);
        }
    }
}

key_entries keys_of_all_releases(arena *memory) {
    key_entry root = {.path = ""};
    for (release_id id = 0; id < RELEASE_COUNT; id++)
        root.rows[id] = &CONFIG_KEYS;
    key_entries all = {0};
    add_members(memory, &all, &root);
    return all;
}

static bool is_accepted(const key_entry *entry, release_id id) {
    return entry->rows[id] && entry->rows[id]->status == KEY_CURRENT;
}

/* Takes the next name off a path, without the brackets after it. */
static bool take_name(str *path, str *name) {
    if (!str_split(path, '.', name))
        return false;
    name->length = str_find(*name, '[');
    return true;
}

/* How many more names `listed` has than `asked`, or -1 if it does not start with it. With `any`, a `*` in
 * `listed` stands for every name. */
static int depth_below(str listed, str asked, bool any) {
    str ours, theirs;
    while (take_name(&asked, &theirs))
        if (!take_name(&listed, &ours) || !(str_equal(ours, theirs) || (any && str_is(ours, KEY_ANY))))
            return -1;
    int depth = 0;
    while (take_name(&listed, &ours))
        depth++;
    return depth;
}

static const key_entry *find_entry(const key_entries *all, str path, bool any) {
    for (size_t i = 0; i < all->count; i++)
        if (depth_below(str_from(all->items[i].path), path, any) == 0)
            return &all->items[i];
    return NULL;
}

key_entries find_keys(arena *memory, release_id id, str path) {
    const key_entries all = keys_of_all_releases(memory);
    key_entries found = {0};
    const key_entry *top = NULL;
    if (path.data) {
        top = find_entry(&all, path, false);
        top = top ? top : find_entry(&all, path, true);
        if (!top)
            return found;
        LIST_PUSH(memory, &found, *top);
        id = key_describing_release(top, id);
    }
    for (const key_entry *entry = all.items; entry < all.items + all.count; entry++)
        if (is_accepted(entry, id) &&
            (!top || depth_below(str_from(entry->path), str_from(top->path), false) == 1))
            LIST_PUSH(memory, &found, *entry);
    return found;
}

const char *explain_no_key(arena *memory, str path) {
    const key_entries all = keys_of_all_releases(memory);
    nearest search;
    nearest_start(&search, path);
    for (size_t i = 0; i < all.count; i++)
        nearest_offer(&search, all.items[i].path);
    for (size_t i = 0; i < all.count && !search.best; i++) {
        const char *last = strrchr(all.items[i].path, '.');
        if (last && nearest_is_same(path, last + 1))
            search.best = all.items[i].path;
    }
    return arena_format(memory, "no release of mono-agent has the key %s%s", quote(memory, path),
                        did_you_mean(memory, search.best));
}

release_id key_describing_release(const key_entry *entry, release_id id) {
    if (is_accepted(entry, id))
        return id;
    release_id best = id;
    for (release_id each = 0; each < RELEASE_COUNT; each++)
        if (is_accepted(entry, each) || (entry->rows[each] && !is_accepted(entry, best)))
            best = each;
    return best;
}

const char *key_releases_text(arena *memory, const key_entry *entry) {
    release_id first = 0, end = RELEASE_COUNT;
    while (first < end && !is_accepted(entry, first))
        first++;
    while (end > first && !is_accepted(entry, end - 1))
        end--;
    if (first == end)
        return "none";
    if (end == RELEASE_COUNT)
        return first ? arena_format(memory, "from %s", RELEASES[first].name) : "all";
    if (first == 0)
        return arena_format(memory, "up to %s", RELEASES[end - 1].name);
    return arena_format(memory, "%s to %s", RELEASES[first].name, RELEASES[end - 1].name);
}

const char *key_takes_text(arena *memory, const key *row) {
    if (row->status != KEY_CURRENT)
        return NULL;
    const char *takes = key_expectation(memory, row);
    const key *item = row->types & TYPE_ARRAY ? row->children : NULL;
    if (item && (item->model || (item->choices && !strstr(takes, item->choices[0]))))
        return arena_format(memory, "%s, each %s", takes, key_expectation(memory, item));
    return takes;
}

const char *key_default_text(arena *memory, const key *row) {
    if (!row->has_default)
        return NULL;
    const value fallback = value_default(row);
    buffer text = {.memory = memory};
    json_writer json = {.out = &text};
    if (fallback.kind == NODE_ARRAY)
        json_strings(&json, NULL, row->default_list);
    else if (fallback.kind == NODE_BOOLEAN)
        json_bool(&json, NULL, fallback.truth);
    else if (fallback.kind == NODE_NUMBER)
        json_number(&json, NULL, fallback.number);
    else
        json_text(&json, NULL, fallback.text);
    return buffer_string(&text);
}

static void write_entry(json_writer *json, release_id asked, const key_entry *entry) {
    arena *memory = json->out->memory;
    const release_id id = key_describing_release(entry, asked);
    const key *row = entry->rows[id];
    const char *fallback = key_default_text(memory, row);
    json_open(json, NULL, '{');
    json_string(json, "path", entry->path);
    json_string(json, "description", key_meaning(entry->path));
    json_string(json, "takes", key_takes_text(memory, row));
    json_raw(json, "default", str_from(fallback ? fallback : "null"));
    json_string(json, "variable", row->status == KEY_CURRENT ? key_variable(row, id) : NULL);
    json_bool(json, "required", row->required);
    json_bool(json, "secret", row->secret);
    json_open(json, "releases", '[');
    for (release_id each = 0; each < RELEASE_COUNT; each++)
        if (is_accepted(entry, each))
            json_word(json, NULL, RELEASES[each].name);
    json_close(json, ']');
    json_close(json, '}');
}

void keys_write_members(json_writer *json, release_id id, const key_entries *entries) {
    json_open(json, "keys", '[');
    for (size_t i = 0; i < entries->count; i++)
        write_entry(json, id, &entries->items[i]);
    json_close(json, ']');
}

static const char *answer_keys(request *asked) {
    model_registry models;
    const char *refusal = request_registry(asked, &models);
    if (refusal)
        return refusal;
    const str path = request_text(asked, "path");
    const key_entries found = find_keys(asked->memory, models.release, path);
    if (!found.count)
        return explain_no_key(asked->memory, path);
    keys_write_members(asked->json, models.release, &found);
    return NULL;
}

const operation KEYS_OPERATION = {
    .name = "keys",
    .members = MEMBERS({"path", .kind = NODE_STRING}, {"release", .kind = NODE_STRING}),
    .answer = answer_keys,
};
