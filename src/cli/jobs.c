/* monocfg jobs: what an agent runs by itself, with what, and when. */
#include "ops/jobs.h"
#include "cli/loading.h"
#include "cli/next_runs.h"
#include "cli/output/findings_report.h"
#include "cli/output/job_table.h"
#include "findings/quote.h"

enum { RUNS_SHOWN = 3 };

#define UTC_FORM "%Y-%m-%dT%H:%M:%SZ"

typedef struct {
    run_time times[RUNS_SHOWN];
    size_t count;
    const char *why_none; /* for an enabled cron job that has none, unless a finding says why */
} coming_runs;

static const char *time_text(arena *memory, time_t seconds, const char *form) {
    struct tm parts;
    char text[64];
    return arena_copy(memory, (str){text, strftime(text, sizeof text, form, gmtime_r(&seconds, &parts))})
        .data;
}

/* Takes what matches `form` off *rest, if anything does. */
static bool take_time(const char **rest, const char *form, struct tm *parts) {
    struct tm longer = *parts;
    const char *after = strptime(*rest, form, &longer);
    if (after) {
        *rest = after;
        *parts = longer;
    }
    return after;
}

/* ISO 8601. The seconds or the whole time of day may be left out, and a time without an offset is UTC. */
static bool parse_time(const char *rest, time_t *instant) {
    struct tm parts = {0};
    if (!take_time(&rest, "%Y-%m-%d", &parts))
        return false;
    const bool timed = take_time(&rest, "T%H:%M", &parts) || take_time(&rest, " %H:%M", &parts);
    if (timed && take_time(&rest, ":%S", &parts) && *rest == '.')
        rest += 1 + strspn(rest + 1, "0123456789");
    const time_zone zone = zone_parse(str_from(!*rest || strcmp(rest, "Z") == 0 ? "+00" : rest));
    const struct tm given = parts;
    *instant = timegm(&parts) - zone.offset;
    /* timegm carries over a day that the month lacks, and a 61st second. */
    return zone.kind == ZONE_OFFSET && given.tm_year >= 70 && parts.tm_mday == given.tm_mday &&
           parts.tm_min == given.tm_min;
}

static time_t read_now(invocation *call) {
    const char *given = option_value(call, OPTION_NOW);
    time_t now = time(NULL);
    if (given && !parse_time(given, &now))
        die(call, "--now cannot be %s; write a time from 1970 on, such as 2027-01-04T09:00:00Z",
            quote(&call->memory, str_from(given)));
    return now;
}

static coming_runs find_runs(arena *memory, const job *item, time_t now) {
    coming_runs runs = {0};
    if (!item->enabled || !item->schedule.data)
        return runs;
    const schedule plan = schedule_parse_for(memory, item->schedule, item->id);
    const time_zone zone = zone_parse(item->timezone);
    if (plan.validity == SCHEDULE_INVALID || zone.kind == ZONE_UNKNOWN)
        return runs;
    if (plan.hashed)
        runs.why_none = "not shown, since mono-agent chooses the value of H";
    else if (!zone_has_rules(memory, zone))
        runs.why_none = "not known, since this machine has no file for the zone; install tzdata";
    else if (!(runs.count = next_runs(memory, &plan, zone, now, runs.times, RUNS_SHOWN)))
        runs.why_none = "none in the coming decades";
    return runs;
}

static void write_json(invocation *call, const monocfg *config, time_t now) {
    json_writer *json = &call->json;
    const job_list jobs = jobs_of(config);
    json_open(json, NULL, '{');
    json_bool(json, "ok", !findings_have_errors(&config->found));
    json_open(json, "jobs", '[');
    for (size_t i = 0; i < jobs.count; i++) {
        const coming_runs runs = find_runs(&call->memory, &jobs.items[i], now);
        const char *times[RUNS_SHOWN + 1] = {0};
        for (size_t run = 0; run < runs.count; run++)
            times[run] = time_text(&call->memory, runs.times[run].instant, UTC_FORM);
        json_open(json, NULL, '{');
        job_write_members(json, &jobs.items[i]);
        if (runs.count)
            json_strings(json, "next", times);
        else
            json_word(json, "next", NULL);
        json_close(json, '}');
    }
    json_close(json, ']');
    findings_write_json(json, &config->found);
    json_close(json, '}');
    json_finish(json);
}

/* In the job's own zone. NULL if there is nothing to say. */
static const char *runs_text(arena *memory, const coming_runs *runs) {
    buffer text = {.memory = memory};
    for (size_t i = 0; i < runs->count; i++)
        buffer_format(&text, "%s%s", i ? ", " : "",
                      time_text(memory, runs->times[i].instant + runs->times[i].offset, "%a %Y-%m-%d %H:%M"));
    return runs->count ? buffer_string(&text) : runs->why_none;
}

static void print_text_report(invocation *call, const monocfg *config, time_t now) {
    arena *memory = &call->memory;
    const job_list jobs = jobs_of(config);
    text_table rows = {0};
    for (size_t i = 0; i < jobs.count; i++) {
        job_table_add(&call->out, &rows, config, &jobs.items[i]);
        const coming_runs runs = find_runs(memory, &jobs.items[i], now);
        const char *next = runs_text(memory, &runs);
        if (next)
            TABLE_ADD(memory, &rows, {"", STYLE_PLAIN}, {arena_format(memory, "next: %s", next), STYLE_DIM});
    }
    table_print(&call->out, &rows, 0);
    const char *nothing = config->found.agent_config
                              ? "The agent has no cron job, webhook endpoint or subagent."
                              : "This is a runtime-only config, which has no jobs.";
    const size_t *counts = config->found.counts;
    /* An error may be the very reason why no job was found. */
    const bool has_none = !jobs.count && !counts[MONOCFG_SEVERITY_ERROR];
    if (has_none)
        print_wrapped(&call->out, STYLE_PLAIN, str_from(nothing), 0, 0);
    if (!counts[MONOCFG_SEVERITY_ERROR] && !counts[MONOCFG_SEVERITY_WARNING])
        return;
    if (jobs.count || has_none)
        print_newline(&call->out);
    findings_print(&call->out, &config->found, MONOCFG_SEVERITY_WARNING);
    verdict_print(&call->out, !counts[MONOCFG_SEVERITY_ERROR], findings_tally(memory, counts));
}

static exit_status run(invocation *call) {
    const char *path = option_value(call, OPTION_CONFIG);
    if (path && call->operands.count)
        die(call, "the config is named twice; give a PATH or the option, not both");
    const time_t now = read_now(call);
    load_request request = request_from_options(call, call->operands.count ? call->operands.items[0] : path);
    request.depth = CHECK_MACHINE;
    request.guesses_release = true;
    const monocfg *config = load_or_die(call, &request);
    if (call->format == OUTPUT_JSON)
        write_json(call, config, now);
    else
        print_text_report(call, config, now);
    return findings_have_errors(&config->found) ? EXIT_FAILED : EXIT_DONE;
}

const command JOBS_COMMAND = {
    .name = "jobs",
    .operands = "[PATH]",
    .summary = "List an agent's cron jobs, webhooks and subagents, with their models and next runs",
    .examples = NAMES("jobs", "jobs agents/support --now 2027-01-04T09:00:00Z --json"),
    .options = WITH_LOADING | WITH(NOW),
    .formats = AS(TEXT) | AS(JSON),
    .most_operands = 1,
    .run = run,
};
