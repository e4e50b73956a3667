#include "cli/lint_file.h"

#include "cli/output/diff.h"
#include "cli/output/findings_report.h"
#include "cli/replace_file.h"
#include "ops/repair.h"

typedef struct {
    const lint_plan *plan;
    const load_request *request;
    lint_results *results;
    arena scratch;
    monocfg *config, *repaired;
} file_job;

static void keep(lint_results *results, lint_output output) {
    arena *memory = &results->memory;
    output.file = arena_copy(memory, str_from(output.file)).data;
    output.text = arena_copy(memory, output.text);
    LIST_PUSH(memory, &results->outputs, output);
}

static printer printer_into(buffer *text, printer like) {
    like.out = text;
    return like;
}

void lint_trouble(const lint_plan *plan, lint_results *results, const char *path, const char *message) {
    buffer text = {.memory = &results->memory};
    const printer to = printer_into(&text, plan->err);
    error_print(&to, message);
    keep(results, (lint_output){.file = path, .text = buffer_view(&text), .is_error = true});
    results->troubles++;
}

static void render(const lint_plan *plan, json_writer *json, const finding *item, const char *config_path) {
    const printer to = printer_into(json->out, plan->out);
    if (plan->format == OUTPUT_JSON)
        finding_write_json(json, item);
    else if (plan->format == OUTPUT_SARIF)
        sarif_write_result(json, item, config_path, plan->directory);
    else if (plan->format == OUTPUT_GITHUB)
        finding_write_github(json->out, item, config_path);
    else
        finding_print(&to, item);
}

static void keep_findings(file_job *job, const monocfg *config) {
    buffer own = {.memory = &job->scratch};
    json_writer json = {.out = &own};
    for (size_t i = 0; i < config->found.list.count; i++) {
        const finding *item = config->found.list.items[i];
        const source *file = item->place.file;
        job->results->fixable += item->edits.count > 0;
        if (file == config->document->source) {
            render(job->plan, &json, item, config->path);
            continue;
        }
        buffer text = {.memory = &job->scratch};
        render(job->plan, &(json_writer){.out = &text}, item, config->path);
        keep(job->results, (lint_output){file ? file->name : "", item->place.span.start, buffer_view(&text),
                                         item->severity, false});
    }
    if (own.length)
        keep(job->results, (lint_output){.file = config->path, .text = buffer_view(&own)});
}

static void keep_diff(file_job *job, const fixed_text *fixed) {
    buffer text = {.memory = &job->scratch};
    const printer to = printer_into(&text, job->plan->out);
    diff_print(&to, job->config->document->source, job->repaired->document->source, fixed->origins);
    keep(job->results, (lint_output){.file = job->config->path, .text = buffer_view(&text)});
}

/* Returns the config that the file on disk now holds. */
static const monocfg *fix_or_diff(file_job *job) {
    const monocfg *config = job->config;
    fixed_text fixed;
    job->repaired = config_repair(&job->scratch, job->request, config, &fixed);
    if (!job->repaired)
        return config;
    if (job->plan->diff) {
        keep_diff(job, &fixed);
        job->results->fixable += fixed.fix_count;
        return config;
    }
    const char *failure =
        replace_file(&job->scratch, config->path, config->document->source->text, fixed.text);
    if (failure) {
        lint_trouble(
            job->plan, job->results, config->path,
            arena_format(&job->scratch, "cannot fix %s, so it was left as it is: %s", config->path, failure));
        return config;
    }
    job->results->fixed += fixed.fix_count;
    return job->repaired;
}

static void check_file(void *context) {
    file_job *job = context;
    const monocfg *config = job->config = config_load(job->request);
    if (!config)
        arena_fail(&job->scratch);
    if (config->error) {
        lint_trouble(job->plan, job->results, job->request->path, config->error);
        return;
    }
    if (job->plan->fix || job->plan->diff)
        config = fix_or_diff(job);
    if (!job->plan->diff)
        keep_findings(job, config);
    job->results->files++;
    for (size_t severity = 0; severity < COUNT(job->results->counts); severity++)
        job->results->counts[severity] += config->found.counts[severity];
}

void lint_file(const lint_plan *plan, const load_request *request, lint_results *results) {
    file_job job = {.plan = plan, .request = request, .results = results};
    const bool had_memory = arena_run(&job.scratch, check_file, &job);
    monocfg_free(job.config);
    monocfg_free(job.repaired);
    arena_free(&job.scratch);
    if (!had_memory)
        arena_fail(&results->memory);
}
