#include "base/map.h"

#include "base/hash.h"

struct map_slot {
    str name;
    const void *entry;
};

/* The table's address seeds the hash, so that no file can be written to make every name collide. */
static map_slot *find_slot(const map *table, str name) {
    const size_t mask = table->capacity - 1;
    size_t index = hash_text(name, (uintptr_t)table->slots) & mask;
    while (table->slots[index].entry && !str_equal(table->slots[index].name, name))
        index = (index + 1) & mask;
    return &table->slots[index];
}

void map_reserve(arena *memory, map *table, size_t count) {
    if (count * 2 <= table->capacity)
        return;
    map larger = {.count = table->count, .capacity = 8};
    while (larger.capacity < count * 2)
        larger.capacity *= 2;
    larger.slots = ARENA_NEW(memory, map_slot, larger.capacity);
    for (size_t i = 0; i < table->capacity; i++)
        if (table->slots[i].entry)
            *find_slot(&larger, table->slots[i].name) = table->slots[i];
    *table = larger;
}

const void *map_get(const map *table, str name) {
    return table->count ? find_slot(table, name)->entry : NULL;
}

const void *map_add(arena *memory, map *table, str name, const void *entry) {
    map_reserve(memory, table, table->count + 1);
    map_slot *slot = find_slot(table, name);
    if (slot->entry)
        return slot->entry;
    *slot = (map_slot){name, entry};
    table->count++;
    return NULL;
}

void map_set(arena *memory, map *table, str name, const void *entry) {
    if (map_add(memory, table, name, entry))
        find_slot(table, name)->entry = entry;
}
