/* The keys of the config as a reference: what each does, and how it differs between releases. */
#pragma once

#include "base/json_writer.h"
#include "config/key.h"
#include "effort/registry.h"

typedef struct {
    const char *path;               /* `[]` stands for an array's item, and `*` for a name of the user's */
    const key *rows[RELEASE_COUNT]; /* NULL in a release that does not know it */
} key_entry;

typedef LIST(key_entry) key_entries;

/* Every key of every release, each before its members. An array's item is not a key, but its members are. */
key_entries keys_of_all_releases(arena *memory);
/* With no path, the keys that the release accepts. Otherwise that key, whichever releases have it, followed
 * by its members in the release; or none. The path may hold indexes and the user's own names. */
key_entries find_keys(arena *memory, release_id id, str path);
/* Why find_keys found none. */
const char *explain_no_key(arena *memory, str path);

/* The path of a row, given that of its parent, which is empty for the file itself. */
const char *key_path_below(arena *memory, const char *parent, const key *row);
/* One sentence; NULL for a path that has none. */
const char *key_meaning(const char *path);
/* The paths that have one, in turn: pass NULL for the first. NULL after the last. */
const char *key_meaning_next_path(const char *path);
/* The release `id` if it accepts the key, or else the newest that does, or else the newest that knows it. */
release_id key_describing_release(const key_entry *entry, release_id id);
/* Such as "all", "from 0.26", "up to 0.22" or "none". */
const char *key_releases_text(arena *memory, const key_entry *entry);
/* What the key takes, with the choices of its items; NULL if it is retired or ignored. */
const char *key_takes_text(arena *memory, const key *row);
/* The default as JSON, or NULL. */
const char *key_default_text(arena *memory, const key *row);

/* Writes into an object that is open. */
void keys_write_members(json_writer *json, release_id id, const key_entries *entries);
/* The whole file as a JSON Schema, for the registry's release and with its models as completions. */
void schema_write(json_writer *json, const model_registry *models);
