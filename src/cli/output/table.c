#include "cli/output/table.h"

/* One very long cell is not allowed to push every other row out. */
enum { GAP = 2, WIDEST_COLUMN = 56, NARROWEST_WRAP = 20 };

static bool is_last(const table_row *row, size_t column) {
    return column + 1 == TABLE_MOST_COLUMNS || !row->cells[column + 1].text;
}

/* A cell that does not fit the terminal goes to a new line, unless it is the last and has room to wrap. */
static void print_row(const printer *to, const table_row *row, const size_t *widths, size_t indent) {
    size_t at = 0, padding = indent;
    for (size_t column = 0;; column++) {
        const str text = str_from(row->cells[column].text);
        const bool last = is_last(row, column);
        const size_t width = display_width(text);
        const size_t needed = last && width > NARROWEST_WRAP ? NARROWEST_WRAP : width;
        if (column > 0 && to->width && at + padding + needed > to->width) {
            print_newline(to);
            at = 0;
            padding = indent + 2 * (size_t)GAP;
        }
        buffer_repeat(to->out, ' ', padding);
        at += padding;
        if (last) {
            print_wrapped(to, row->cells[column].look, text, at, at);
            return;
        }
        const size_t taken = print_text(to, row->cells[column].look, text);
        at += taken;
        padding = GAP + (taken < widths[column] ? widths[column] - taken : 0);
    }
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
