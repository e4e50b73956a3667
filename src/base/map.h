/* A hash table from borrowed names to pointers. Zero is an empty one. */
#pragma once

#include "base/arena.h"

typedef struct map_slot map_slot;

typedef struct {
    map_slot *slots;
    size_t count, capacity;
} map;

/* The name's entry, or NULL. */
const void *map_get(const map *table, str name);
/* Gives the name this entry, which is not NULL, in place of any other. */
void map_set(arena *memory, map *table, str name, const void *entry);
/* Adds the entry unless the name has one. Returns the earlier entry, or NULL. */
const void *map_add(arena *memory, map *table, str name, const void *entry);
/* Makes room for `count` entries in all, to save growing step by step. */
void map_reserve(arena *memory, map *table, size_t count);
