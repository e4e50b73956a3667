/* One row for each route: its effort, the level that this runs at, and the levels that the model has. */
#include "cli/output/route_table.h"

#include "findings/quote.h"

const char *ladder_brief(arena *memory, const model_facts *facts) {
    if (facts->reasoning == REASONING_NONE)
        return "no reasoning";
    if (!facts->ladder)
        return facts->reasoning == REASONING_TOGGLE ? "on or off" : "not known";
    buffer text = {.memory = memory};
    for (monocfg_effort first = MONOCFG_EFFORT_NONE; first <= MONOCFG_EFFORT_ULTRA; first++) {
        if (!ladder_has(facts->ladder, first))
            continue;
        buffer_puts(&text, text.length ? " " : "");
        buffer_puts(&text, monocfg_effort_name(first));
        monocfg_effort last = first;
        while (ladder_has(facts->ladder, last + 1))
            last++;
        if (last >= first + 2) {
            buffer_puts(&text, "..");
            buffer_puts(&text, monocfg_effort_name(last));
            first = last;
        }
    }
    return buffer_string(&text);
}

cell runs_at_cell(const model_facts *facts, monocfg_effort effort) {
    const monocfg_effort sent = model_runs_at(facts, effort);
    if (sent == MONOCFG_EFFORT_UNSET)
        return (cell){"unknown", STYLE_DIM};
    return (cell){monocfg_level_name(sent),
                  sent == effort || effort == MONOCFG_EFFORT_UNSET ? STYLE_PLAIN : STYLE_YELLOW};
}

const char *filled_in_text(arena *memory, const model_facts *facts) {
    const monocfg_effort sent = model_runs_at(facts, EFFORT_FILLED_IN);
    return arena_format(memory, "mono-agent fills in %s, which runs at %s",
                        monocfg_effort_name(EFFORT_FILLED_IN),
                        sent == MONOCFG_EFFORT_UNSET ? "an unknown level" : monocfg_level_name(sent));
}

void route_table_add(arena *memory, route_table *table, size_t number, const monocfg_route *described,
                     const model_facts *facts, bool invalid_effort) {
    if (table->rows.count == 0)
        TABLE_ADD(memory, &table->rows, {"#", STYLE_DIM}, {"model", STYLE_DIM}, {"effort", STYLE_DIM},
                  {"runs at", STYLE_DIM}, {"tries", STYLE_DIM}, {"ladder", STYLE_DIM});
    cell effort = {monocfg_effort_name(described->effort), STYLE_PLAIN};
    cell runs_at = runs_at_cell(facts, described->effort);
    const bool left_open = !effort.text && !invalid_effort && facts->reasoning != REASONING_NONE;
    if (left_open && table->agent_config) {
        effort.text = arena_format(memory, "%s (filled in)", monocfg_effort_name(EFFORT_FILLED_IN));
        runs_at = runs_at_cell(facts, EFFORT_FILLED_IN);
    } else if (left_open) {
        LIST_PUSH(
            memory, &table->footnotes,
            arena_format(memory, "Route %zu has no effort: %s.", number, filled_in_text(memory, facts)));
    }
    if (!effort.text)
        effort = invalid_effort ? (cell){"invalid", STYLE_RED} : (cell){"default", STYLE_PLAIN};
    TABLE_ADD(memory, &table->rows, {arena_format(memory, "%zu", number), STYLE_DIM},
              {abridge(memory, str_from(described->model)), STYLE_PLAIN}, effort, runs_at,
              {arena_format(memory, "%u", described->attempts), STYLE_PLAIN},
              {ladder_brief(memory, facts), STYLE_PLAIN});
}

void route_table_mark_no_credentials(arena *memory, route_table *table) {
    cell *number = &table->rows.items[table->rows.count - 1].cells[0];
    *number = (cell){arena_format(memory, "%s*", number->text), STYLE_YELLOW};
    if (!table->has_star)
        LIST_PUSH(memory, &table->footnotes, "* no credentials on this machine");
    table->has_star = true;
}

void route_table_print(const printer *to, const route_table *table) {
    table_print(to, &table->rows, 2);
    for (size_t i = 0; i < table->footnotes.count; i++) {
        buffer_puts(to->out, "  ");
        print_wrapped(to, STYLE_DIM, str_from(table->footnotes.items[i]), 2, 4);
    }
}
