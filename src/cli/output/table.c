#include "cli/output/table.h"

/* One very long cell is not allowed to push every other row out. */
enum { GAP = 2, WIDEST_COLUMN = 56, NARROWEST_WRAP = 20 };

static bool is_last(const table_row *row, size_t column) {
    return column + 1 == TABLE_MOST_COLUMNS || !row->cells[column + 1].text;
}

static void print_row(const printer *to, const table_row *row, const size_t *widths, size_t indent) {
    size_t at = indent, column = 0;
    buffer_repeat(to->out, ' ', indent);
    for (; !is_last(row, column); column++) {
        const size_t width = print_text(to, row->cells[column].look, str_from(row->cells[column].text));
        const size_t padding = GAP + (width < widths[column] ? widths[column] - width : 0);
        buffer_repeat(to->out, ' ', padding);
        at += width + padding;
    }
    const str text = str_from(row->cells[column].text);
    if (to->width && at + display_width(text) > to->width && at + NARROWEST_WRAP > to->width) {
        print_newline(to);
        at = indent + 2 * (size_t)GAP;
        buffer_repeat(to->out, ' ', at);
    }
    print_wrapped(to, row->cells[column].look, text, at, at);
}

void table_print(const printer *to, const text_table *rows, size_t indent) {
    size_t widths[TABLE_MOST_COLUMNS] = {0};
    for (size_t i = 0; i < rows->count; i++) {
        for (size_t column = 0; !is_last(&rows->items[i], column); column++) {
            const size_t width = display_width(str_from(rows->items[i].cells[column].text));
            if (width > widths[column] && width <= WIDEST_COLUMN)
                widths[column] = width;
        }
    }
    for (size_t i = 0; i < rows->count; i++)
        print_row(to, &rows->items[i], widths, indent);
}
