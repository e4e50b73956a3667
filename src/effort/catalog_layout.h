/* The tables that tools/compile_catalog.c writes and catalog.c reads. They hold offsets, not pointers, so
 * that they cost no relocations at start-up. */
#pragma once

#include "base/hash.h"
#include "effort/levels.h"

enum { CATALOG_SLOTS = 16384 };

typedef struct {
    uint32_t name; /* an offset into CATALOG_NAMES */
    uint16_t length;
    model_facts facts;
} catalog_row;

typedef struct {
    uint32_t name;
    uint16_t length, first_row, row_count;
} catalog_provider;

/* CATALOG_INDEX is probed from here on; a slot holds a row's index plus one, or 0. */
static inline size_t catalog_first_slot(str name) {
    return hash_text(name, 0) % CATALOG_SLOTS;
}
