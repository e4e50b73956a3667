/* Loads an agent on a worker thread, fixes it if asked, and renders its findings before the handle is freed.
 */
#include "cli/lint_file.h"

#include "cli/output/findings_report.h"
#include "cli/output/reports.h"
#include "cli/replace_file.h"
#include "config/outcome.h"
#include "ops/repair.h"

typedef struct {
    const lint_plan *plan;
    lint_result *result;
    arena *memory, scratch;
    monocfg *config, *repaired;
} file_check;

static str render(const lint_plan *plan, const finding *item, const char *config_path, arena *scratch) {
    buffer text = {.memory = scratch};
    printer to = plan->out;
    to.out = &text;
    if (plan->format == OUTPUT_TEXT)
        finding_print(&to, item);
    else if (plan->format == OUTPUT_JSON)
        finding_write_json(&(json_writer){.out = &text}, item);
    else if (plan->format == OUTPUT_SARIF)
        sarif_write_result(&(json_writer){.out = &text}, item, config_path, plan->directory);
    else if (plan->format == OUTPUT_GITHUB)
        finding_write_github(&text, item, config_path);
    else
        buffer_puts(&text, item->message);
    return buffer_view(&text);
}

kept_finding finding_keep(const lint_plan *plan, const finding *item, const char *config_path, arena *memory,
                          arena *scratch) {
    const source *file = item->place.file;
    kept_finding kept = {.rule = item->rule,
                         .severity = item->severity,
                         .file = config_path,
                         .key = arena_string(memory, item->path),
                         .in_config = file && strcmp(file->name, config_path) == 0,
                         .of_process = !file,
                         .fixable = item->edits.count > 0,
                         .offset = item->place.span.start,
                         .line = item->position.line,
                         .serial = item->serial,
                         .text = arena_copy(memory, render(plan, item, config_path, scratch))};
    if (file && !kept.in_config)
        kept.file = arena_string(memory, file->name);
    if (item->absent_file && item->severity > MONOCFG_SEVERITY_NOTE) {
        finding note = *item;
        note.severity = MONOCFG_SEVERITY_NOTE;
        note.message = outcome_message_if_ignored(scratch, item);
        note.lead_length = strlen(note.message);
        note.suggestion = NULL;
        kept.absent_file = arena_string(memory, item->absent_file);
        kept.text_as_note = arena_copy(memory, render(plan, &note, config_path, scratch));
    }
    return kept;
}

/* Returns the config that the file on disk now holds. */
static const monocfg *fix_or_diff(file_check *self, arena *memory) {
    const monocfg *config = self->config;
    lint_result *result = self->result;
    fixed_text fixed;
    self->repaired = config_repair(&self->scratch, &result->request, config, &fixed);
    if (!self->repaired)
        return config;
    if (self->plan->diff) {
        buffer text = {.memory = &self->scratch};
        printer to = self->plan->out;
        to.out = &text;
        diff_print(&to, config->document->source, self->repaired->document->source, fixed.origins);
        result->diff = arena_copy(memory, buffer_view(&text));
        result->diff_fixes = fixed.fix_count;
        return config;
    }
    const char *failure =
        replace_file(&self->scratch, config->path, config->document->source->text, fixed.text);
    if (failure) {
        result->trouble =
            arena_format(memory, "cannot fix %s, so it was left as it is: %s", config->path, failure);
        return config;
    }
    result->fixed = fixed.fix_count;
    return self->repaired;
}

static void check_file(void *context) {
    file_check *self = context;
    lint_result *result = self->result;
    arena *memory = self->memory;
    const monocfg *config = self->config = config_load(&result->request);
    if (!config)
        arena_fail(memory);
    if (config->error) {
        result->trouble = arena_string(memory, config->error);
        return;
    }
    if (self->plan->fix || self->plan->diff)
        config = fix_or_diff(self, memory);
    result->checked = true;
    const size_t count = result->findings.count = config->found.list.count;
    result->findings.items = count ? ARENA_NEW(memory, kept_finding, count) : NULL;
    for (size_t i = 0; i < count; i++)
        result->findings.items[i] = finding_keep(self->plan, config->found.list.items[i],
                                                 result->request.path, memory, &self->scratch);
}

/* Whichever of the two arenas runs out, the handles are still freed. */
static void check_with_scratch(void *context) {
    file_check *self = context;
    if (!arena_run(&self->scratch, check_file, self))
        arena_fail(self->memory);
}

void lint_file(const lint_plan *plan, lint_result *result, arena *memory) {
    file_check self = {.plan = plan, .result = result, .memory = memory};
    const bool had_memory = arena_run(memory, check_with_scratch, &self);
    monocfg_free(self.config);
    monocfg_free(self.repaired);
    arena_free(&self.scratch);
    if (!had_memory)
        arena_fail(memory);
}
