/* Text in aligned columns. On a terminal the last one wraps, and a wide table takes two lines for a row. */
#pragma once

#include "cli/output/printer.h"

enum { TABLE_MOST_COLUMNS = 6 };

typedef struct {
    const char *text;
    style look;
} cell;

/* A row ends at its first cell without text. */
typedef struct {
    cell cells[TABLE_MOST_COLUMNS];
} table_row;

typedef LIST(table_row) text_table;

#define TABLE_ADD(memory, rows, ...) LIST_PUSH(memory, rows, ((table_row){{__VA_ARGS__}}))

void table_print(const printer *to, const text_table *rows, size_t indent);
