/* The tables that tools/compile_catalog.c writes and catalog.c reads. They hold offsets, not pointers, so
 * that they cost no relocations at start-up. What many models share is stored once, to keep them small. */
#pragma once

#include "base/hash.h"
#include "effort/catalog.h"

enum { CATALOG_SLOTS = 8192 };

/* A model, whatever the version of Pi. The next model's members mark where its name and its rows end. */
typedef struct {
    uint32_t name;      /* an offset into CATALOG_TEXT */
    uint16_t first_row; /* in CATALOG_ROWS and CATALOG_ROW_DETAILS */
    pi_set versions;    /* those that have it */
} catalog_model;

/* A line of data/models.tsv: a model in the versions that describe it alike. This much serves a turn. */
typedef struct {
    pi_set versions;
    uint16_t facts; /* in CATALOG_FACTS */
} catalog_row;

/* The rest of that line. */
typedef struct {
    uint16_t context_window, max_tokens, input_cost, output_cost; /* in CATALOG_NUMBERS */
    uint8_t api, base_url;                                        /* in CATALOG_WORDS */
    bool images, context_1m;
} catalog_row_details;

typedef struct {
    uint32_t name;             /* an offset into CATALOG_TEXT */
    uint16_t length;           /* of the name */
    uint16_t first_model, end; /* its models in CATALOG_MODELS */
    pi_set versions;           /* those that have one of them */
} catalog_provider;

/* CATALOG_INDEX is probed from here on; a slot holds a model's index plus one, or 0. */
static inline size_t catalog_first_slot(str name) {
    return hash_text(name, 0) % CATALOG_SLOTS;
}
