/* Cron jobs: where they come from, and whether the scheduler will take them. */
#include "config/key_rules.h"
#include "findings/quote.h"
#include "jobs/reading.h"
#include "jobs/schedule.h"
#include "jobs/zone.h"

enum {
    MOST_JOBS = 64,
    LONGEST_ID = 256,
    LONGEST_SCHEDULE = 256,
    LONGEST_ZONE = 128,
    LONGEST_CONVERSATION = 512
};

static const char *const SINGLE_JOB_KEYS[] = {"expression",
                                              "prompt",
                                              "timezone",
                                              "conversationId",
                                              "notify",
                                              "notifyConversationId",
                                              "notifyFailureCooldownHours",
                                              "model",
                                              "effort",
                                              NULL};

/* The section itself is a job, called "default", once any of three keys is set. Returns whether it is. */
static bool add_single_job(const job_reader *read) {
    const value *enabled = value_at(read->section, "enabled");
    const bool on = value_is_boolean(enabled, true);
    const bool has_expression = value_is_filled(value_at(read->section, "expression"));
    const bool has_prompt = value_is_filled(value_at(read->section, "prompt"));
    if (!on && !has_expression && !has_prompt)
        return false;
    if (!has_expression && !has_prompt) {
        outcome_report(read->config, OUTCOME_CHANNEL_WAITS,
                       value_finding(read->memory, RULE_INVALID_JOB, enabled),
                       "Remove it, as the jobs in a folder run without it; or set cron.expression and "
                       "cron.prompt.",
                       "%s switches on a single job that has no expression and no prompt",
                       value_subject(read->memory, enabled));
        return true;
    }
    job *item = job_add(read, read->section);
    item->id = STR("default");
    item->enabled = on;
    const char *missing = has_prompt ? "expression" : "prompt";
    if (has_expression && has_prompt)
        job_report_never_enabled(read, "mono-agent never runs this job");
    else if (value_at(read->section, missing) || checker_lacks(read->check, read->section, missing))
        outcome_report(read->config, OUTCOME_CHANNEL_WAITS,
                       finding_below(read->memory, RULE_INVALID_JOB, read->section, missing),
                       "A single job needs both an expression and a prompt.", "cron.%s is not set", missing);
    return true;
}

/* The scheduler is given every job, but only once some job starts it. */
static void report_unschedulable(const job_reader *read, bool started, finding draft, const char *advice,
                                 const char *problem) {
    if (started)
        outcome_report(read->config, OUTCOME_CHANNEL_FAILS, draft, advice, "%s", problem);
    else
        outcome_report(read->config, OUTCOME_NOTE, draft, advice,
                       "%s. mono-agent overlooks that only while every cron job is off", problem);
}

static void check_schedule(const job_reader *read, const job *item, bool started) {
    arena *memory = read->memory;
    const schedule plan = schedule_parse_for(memory, item->schedule, item->id);
    if (plan.validity == SCHEDULE_VALID && !plan.surprise)
        return;
    const char *subject =
        arena_format(memory, "The schedule %s of %s", quote(memory, item->schedule), job_title(memory, item));
    finding draft = job_finding(memory, RULE_DOUBTFUL_SCHEDULE, item, "expression");
    if (plan.validity == SCHEDULE_VALID) {
        outcome_report(read->config, OUTCOME_NOTE, draft, NULL, "%s may not mean what it seems to: %s",
                       subject, plan.surprise);
    } else if (plan.validity == SCHEDULE_DISPUTED) {
        outcome_report(
            read->config, OUTCOME_RUNS, draft,
            "mono-agent may have been installed with one of those, and then no cron job runs. Write "
            "it another way.",
            "%s is refused by some versions of the cron-parser package, for which %s", subject, plan.problem);
    } else {
        draft.rule = RULE_INVALID_SCHEDULE;
        const char *advice = started && !item->enabled ? "That holds for a disabled job too." : NULL;
        report_unschedulable(read, started, draft, advice,
                             arena_format(memory, "%s is not valid: %s", subject, plan.problem));
    }
}

static void check_zone(const job_reader *read, const job *item, bool started) {
    arena *memory = read->memory;
    const time_zone zone = zone_parse(item->timezone);
    const char *written = quote(memory, item->timezone);
    finding draft = job_finding(memory, RULE_DOUBTFUL_SCHEDULE, item, "timezone");
    if (zone.kind == ZONE_UNKNOWN) {
        draft.rule = RULE_INVALID_SCHEDULE;
        draft.suggestion = zone_suggest(item->timezone);
        report_unschedulable(
            read, started, draft,
            draft.suggestion ? NULL : "Write a name such as \"Europe/Lisbon\" or \"UTC\".",
            arena_format(memory, "The time zone %s of %s is not known", written, job_title(memory, item)));
    } else if (zone.kind == ZONE_NAMED && item->timezone.length == 3 &&
               !str_starts(str_from(zone.name), STR("Etc/")) && strchr(zone.name, '/')) {
        outcome_report(read->config, OUTCOME_NOTE, draft, "Write the full name of the zone that you mean.",
                       "mono-agent takes the time zone %s for %s", written, zone.name);
    } else if (str_starts_nocase(item->timezone, STR("Etc/GMT")) &&
               item->timezone.length > strlen("Etc/GMT0") && strcmp(zone.name, "Etc/GMT") != 0) {
        outcome_report(read->config, OUTCOME_NOTE, draft, NULL,
                       "The time zone %s lies %s of Greenwich, since these names reverse the usual sign",
                       written, strchr(zone.name, '+') ? "west" : "east");
    }
}

static void check_job(const job_reader *read, job *item, bool started, map *ids) {
    arena *memory = read->memory;
    if (!item->id.data)
        item->id = job_setting(memory, item->keys, "id");
    item->schedule = job_setting(memory, item->keys, "expression");
    item->timezone = job_setting(memory, item->keys, "timezone");
    if (!job_report_length(read, item, "id", item->id, LONGEST_ID))
        job_report_repeat(read, ids, item, "id", item->id);
    job_report_length(read, item, "conversationId", job_setting(memory, item->keys, "conversationId"),
                      LONGEST_CONVERSATION);
    if (item->schedule.data && !job_report_length(read, item, "expression", item->schedule, LONGEST_SCHEDULE))
        check_schedule(read, item, started);
    if (!item->timezone.data)
        item->timezone = STR("UTC");
    else if (!job_report_length(read, item, "timezone", item->timezone, LONGEST_ZONE))
        check_zone(read, item, started);
}

static const key_rule RULES_BETWEEN_KEYS[] = {
    {RULE_NO_EFFECT,
     OUTCOME_RUNS,
     {IS_ON("operatorActions.enabled"), IS_UNSET("/tui.apiKey")},
     .problem = "is true, but mono-agent lets nobody use those actions while tui.apiKey is not set",
     .advice = "Set MONO_AGENT_TUI_API_KEY in .env.",
     .releases = {.gone = RELEASE_0_27}},
};

void cron_read(const job_reader *read) {
    const bool listed = job_add_listed(read, "jobs"), single = !listed && add_single_job(read);
    job_files_read(read);
    const size_t count = read->jobs->count - read->first;
    if (sees_private_values(read->config) && read->section)
        KEY_RULES_CHECK(read->config, read->check, read->section, RULES_BETWEEN_KEYS);
    if (!single && (listed || count))
        job_report_false_defaults(read, SINGLE_JOB_KEYS);
    bool any_enabled = false;
    FOR_EACH_JOB_READ (item, read)
        any_enabled |= item->enabled;
    const value *enabled = value_at(read->section, "enabled");
    if (any_enabled && value_is_boolean(enabled, false))
        outcome_report(read->config, OUTCOME_RUNS, value_finding(read->memory, RULE_NO_EFFECT, enabled),
                       "To stop one, set enabled to false in the job itself.",
                       "%s is false, but mono-agent still runs the jobs in the list or the folder",
                       value_subject(read->memory, enabled));
    const bool started =
        any_enabled || value_is_boolean(value_at(read->section, "operatorActions.enabled"), true);
    map ids = {0};
    FOR_EACH_JOB_READ (item, read)
        check_job(read, item, started, &ids);
    if (count > MOST_JOBS)
        outcome_report(read->config, OUTCOME_CHANNEL_WAITS,
                       value_name_finding(read->memory, RULE_INVALID_JOB,
                                          read->jobs->items[read->first + MOST_JOBS].keys),
                       "Disabled jobs count too.", "There are %zu cron jobs where %d are allowed", count,
                       MOST_JOBS);
}
