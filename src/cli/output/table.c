#include "cli/output/table.h"

/* One very long cell is not allowed to push every other row out. */
enum { GAP = 2, WIDEST_COLUMN = 56, NARROWEST_WRAP = 20 };

static bool is_last(const table_row *row, size_t column) {
    return column + 1 == TABLE_MOST_COLUMNS || !row->cells[column + 1].text;
}

/* A cell that does not fit the terminal goes to a new line, in its own column if there is room. The last cell
 * stays if it has room to wrap. */
static void print_row(const printer *to, const table_row *row, const size_t *widths, size_t indent) {
    size_t at = 0, padding = indent, start = indent;
    for (size_t column = 0;; column++) {
        const str text = str_from(row->cells[column].text);
        const bool last = is_last(row, column);
        const size_t width = display_width(text);
        const size_t needed = last && width > NARROWEST_WRAP ? NARROWEST_WRAP : width;
        if (column > 0 && to->width && at + padding + needed > to->width) {
            print_newline(to);
            at = 0;
            padding = start + needed <= to->width ? start : indent + 2 * (size_t)GAP;
        }
        buffer_repeat(to->out, ' ', padding);
        at += padding;
        if (last) {
            print_wrapped(to, row->cells[column].look, text, at, at);
            return;
        }
        const size_t taken = print_text(to, row->cells[column].look, text);
        at += taken;
        start += widths[column] + GAP;
        padding = GAP + (taken < widths[column] ? widths[column] - taken : 0);
    }
}

typedef struct {
    size_t columns;
    size_t widths[TABLE_MOST_COLUMNS];
    size_t last_width;              /* the least that the last column can do with */
    bool below[TABLE_MOST_COLUMNS]; /* it goes to a second line of each row */
} layout;

static layout measure(const text_table *rows) {
    layout plan = {0};
    for (size_t i = 0; i < rows->count; i++) {
        const table_row *row = &rows->items[i];
        size_t column = 0;
        for (; !is_last(row, column); column++) {
            const size_t width = display_width(str_from(row->cells[column].text));
            if (width > plan.widths[column] && width <= WIDEST_COLUMN)
                plan.widths[column] = width;
        }
        const size_t last = display_width(str_from(row->cells[column].text));
        if (last > plan.last_width)
            plan.last_width = last < NARROWEST_WRAP ? last : NARROWEST_WRAP;
        if (column >= plan.columns)
            plan.columns = column + 1;
    }
    return plan;
}

/* Moves the last column down, and then the widest, until the first line fits. Two columns always stay. */
static void fit(layout *plan, size_t room) {
    enum { KEPT = 2 };
    size_t total = 0;
    for (size_t column = 0; column + 1 < plan->columns; column++)
        total += plan->widths[column] + GAP;
    if (plan->columns <= KEPT + 1 || total + plan->last_width <= room)
        return;
    plan->below[plan->columns - 1] = true;
    while (total > room + GAP) {
        size_t widest = 0;
        for (size_t column = KEPT; column < plan->columns; column++)
            if (!plan->below[column] && (!widest || plan->widths[column] > plan->widths[widest]))
                widest = column;
        if (!widest)
            return;
        plan->below[widest] = true;
        total -= plan->widths[widest] + GAP;
    }
}

static void print_part(const printer *to, const table_row *row, const layout *plan, bool below,
                       size_t indent) {
    table_row part = {0};
    size_t widths[TABLE_MOST_COLUMNS] = {0}, count = 0;
    for (size_t column = 0; column < plan->columns && row->cells[column].text; column++) {
        if (plan->below[column] == below) {
            widths[count] = plan->widths[column];
            part.cells[count++] = row->cells[column];
        }
    }
    if (count)
        print_row(to, &part, widths, indent);
}

void table_print(const printer *to, const text_table *rows, size_t indent) {
    layout plan = measure(rows);
    if (to->width > indent)
        fit(&plan, to->width - indent);
    for (size_t i = 0; i < rows->count; i++) {
        print_part(to, &rows->items[i], &plan, false, indent);
        print_part(to, &rows->items[i], &plan, true, indent + 2 * (size_t)GAP);
    }
}
