/* The table of an agent's jobs, which `jobs` and `doctor` print. */
#include "cli/output/job_table.h"

#include "cli/output/route_table.h"
#include "findings/quote.h"

/* On a narrower one, what starts a job goes on a line of its own. */
enum { WIDE_TERMINAL = 110 };

const char *job_trigger_text(arena *memory, const job *item) {
    if (item->kind == JOB_SUBAGENT)
        return "on the agent's call";
    if (item->kind == JOB_WEBHOOK)
        return item->path.data ? arena_format(memory, "POST %s", abridge(memory, item->path)) : "no path";
    if (!item->schedule.data)
        return "no schedule";
    return arena_format(memory, "%s in %s", abridge(memory, item->schedule), abridge(memory, item->timezone));
}

static cell effort_cell(arena *memory, const monocfg_turn *turn, const model_facts *facts) {
    const char *name = monocfg_effort_name(turn->effort);
    if (turn->source == MONOCFG_SOURCE_KEYWORD)
        return (cell){arena_format(memory, "%s (keyword)", name), STYLE_YELLOW};
    if (name)
        return (cell){name, STYLE_PLAIN};
    if (facts->reasoning == REASONING_NONE)
        return (cell){"default", STYLE_PLAIN};
    return (cell){arena_format(memory, "%s (filled in)", monocfg_effort_name(EFFORT_FILLED_IN)), STYLE_PLAIN};
}

void job_table_add(const printer *to, text_table *rows, const monocfg *config, const job *item) {
    arena *memory = to->out->memory;
    const bool narrow = to->width && to->width < WIDE_TERMINAL;
    if (rows->count == 0)
        TABLE_ADD(memory, rows, {"kind", STYLE_DIM}, {"id", STYLE_DIM}, {"model", STYLE_DIM},
                  {"effort", STYLE_DIM}, {"runs at", STYLE_DIM}, {narrow ? NULL : "when", STYLE_DIM});
    const monocfg_turn *turn = &item->turn;
    const cell unknown = {"unknown", STYLE_DIM};
    cell model = unknown, effort = unknown, runs_at = unknown;
    if (turn->model) {
        const model_facts facts = registry_facts(&config->routing.models, str_from(turn->model));
        model = (cell){abridge(memory, str_from(turn->model)), STYLE_PLAIN};
        effort = effort_cell(memory, turn, &facts);
        runs_at = runs_at_cell(&facts, turn->effort ? turn->effort : EFFORT_FILLED_IN);
    }
    if (value_is_invalid(value_at(item->keys, "model")))
        model = (cell){"invalid", STYLE_RED};
    if (value_is_invalid(value_at(item->keys, "effort")))
        effort = (cell){"invalid", STYLE_RED};
    cell when = {job_trigger_text(memory, item), STYLE_PLAIN};
    if (!item->enabled)
        when = (cell){arena_format(memory, "disabled (%s)", when.text), STYLE_DIM};
    TABLE_ADD(memory, rows, {JOB_KIND_NAMES[item->kind], STYLE_DIM},
              item->id.data ? (cell){abridge(memory, item->id), STYLE_BOLD} : unknown, model, effort, runs_at,
              narrow ? (cell){0} : when);
    if (narrow)
        TABLE_ADD(memory, rows, {"", STYLE_PLAIN}, when);
}

void jobs_print(const printer *to, const monocfg *config) {
    const job_list jobs = jobs_of(config);
    if (!jobs.count)
        return;
    text_table rows = {0};
    for (size_t i = 0; i < jobs.count; i++)
        job_table_add(to, &rows, config, &jobs.items[i]);
    print_heading(to, "Jobs");
    table_print(to, &rows, 2);
    print_newline(to);
}
