/* Cron expressions, time zones and next runs. The expected values are cron-parser's; `make test-schedules`
 * compares with the package itself. */
#include "cli/next_runs.h"
#include "support/linting.h"

typedef struct {
    const char *name; /* the expression */
    schedule_validity validity;
    const char *problem;
} verdict;

#define VALID .validity = SCHEDULE_VALID
#define DISPUTED .validity = SCHEDULE_DISPUTED

static const verdict verdicts[] = {
    {"*/15 9-17 * * MON-FRI", VALID},
    {" 05  09\t? jan,Mar 0-7 ", VALID},
    {"0 9 1,L * FRIL", VALID},
    {"0 9 * * 1#5", VALID},
    {"H H(0-5) H/7 * H/3", VALID},
    {"0 0 29 2 *", VALID},
    {"0 9 * * SAT-SUN", DISPUTED, "runs backwards"},
    {"0 9 LW * *", DISPUTED, "not allowed"},
    {"0 9 * * 0,7", DISPUTED, "twice"},
    {"1-2-3 * * * *", DISPUTED, "not a list"},
    {"0 9 * MON *", DISPUTED, "JAN to DEC"},
    {"/5 * * * *", DISPUTED, "not a list"},
    {"5* * * * *", DISPUTED, "not a list"},
    {"0 0 31 4,6 *", DISPUTED, "none of its months"},
    {"0 0 31 2 MON", DISPUTED, "none of its months"},
    {"0 9 15L * *", DISPUTED, "not a list"},
    {"@daily", SCHEDULE_INVALID, "1 field where five"},
    {"0 0 9 * * *", SCHEDULE_INVALID, "6 fields"},
    {"0 24 * * *", SCHEDULE_INVALID, "hour field \"24\" has a value outside 0-23"},
    {"0 99999999999999999999 * * *", SCHEDULE_INVALID, "outside 0-23"},
    {"0 22-2 * * *", SCHEDULE_INVALID, "runs backwards"},
    {"*/0 * * * *", SCHEDULE_INVALID, "step of 1 or more"},
    {"H/0 * * * *", SCHEDULE_INVALID, "step of 0"},
    {"H(30-10) * * * *", SCHEDULE_INVALID, "no value to choose"},
    {"H(3 * * * *", SCHEDULE_INVALID, "not a list"},
    {"*/5/2 * * * *", SCHEDULE_INVALID, "not a list"},
    {"1,,2 * * * *", SCHEDULE_INVALID, "empty item"},
    {"*,5 * * * *", SCHEDULE_INVALID, "twice"},
    {"0 9 * * Monday", SCHEDULE_INVALID, "SUN to SAT"},
    {"0 9 * * L", SCHEDULE_INVALID, "one weekday before"},
    {"0 9 * * 1#1,3#1", SCHEDULE_INVALID, "one weekday, a #"},
    {"0 9 L-2 * *", SCHEDULE_INVALID, "not a list"},
    {"0 0 30 2 *", SCHEDULE_INVALID, "none of its months"},
};

static void expressions_are_judged(void **state) {
    const verdict *row = *state;
    const schedule plan = schedule_parse_for(scratch, str_from(row->name), STR("job"));
    assert_int_equal(plan.validity, row->validity);
    if (row->problem)
        assert_contains(plan.problem, row->problem);
}

static void the_id_decides_what_h_stands_for(void **state) {
    (void)state;
    const schedule plan = schedule_parse_for(scratch, STR("H H H * *"), STR("job"));
    assert_true(plan.hashed);
    assert_true(plan.values[CRON_MINUTE] == 1ULL << 36 && plan.values[CRON_HOUR] == 1ULL << 19 &&
                plan.values[CRON_DAY] == 1ULL << 25);
    assert_int_equal(schedule_parse_for(scratch, STR("H,36 * * * *"), STR("job")).validity, SCHEDULE_INVALID);
    assert_false(schedule_parse(scratch, STR("0 9 * * THU")).hashed);
}

typedef struct {
    const char *name;
    zone_kind kind;
    int32_t minutes;
    const char *meant; /* the zone of a known name, or the suggestion for an unknown one */
} zone_row;

static const zone_row zones[] = {
    {"europe/amsterdam", ZONE_NAMED, .meant = "Europe/Amsterdam"},
    {"US/Eastern", ZONE_NAMED, .meant = "America/New_York"},
    {"BST", ZONE_NAMED, .meant = "Asia/Dhaka"},
    {"Zulu", ZONE_NAMED, .meant = "Etc/UTC"},
    {"+0200", ZONE_OFFSET, .minutes = 120},
    {"-03:30", ZONE_OFFSET, .minutes = -210},
    {"utc+2", ZONE_UTC_OFFSET, .minutes = 120},
    {"System", .kind = ZONE_LOCAL},
    {"Europe/Lisbom", ZONE_UNKNOWN, .meant = "Europe/Lisbon"},
    {"America/New York", ZONE_UNKNOWN, .meant = "America/New_York"},
    {"amsterdam", ZONE_UNKNOWN, .meant = "Europe/Amsterdam"},
    {"CEST", .kind = ZONE_UNKNOWN},
    {"GMT+2", .kind = ZONE_UNKNOWN},
    {"+2", .kind = ZONE_UNKNOWN},
    {"+24:00", .kind = ZONE_UNKNOWN},
    {"UTC+0200", .kind = ZONE_UNKNOWN},
    {"Factory", .kind = ZONE_UNKNOWN},
};

static void zones_are_known(void **state) {
    const zone_row *row = *state;
    const time_zone zone = zone_parse(str_from(row->name));
    assert_int_equal(zone.kind, row->kind);
    assert_int_equal(zone.offset, row->minutes * 60);
    const char *meant = zone.kind == ZONE_UNKNOWN ? zone_suggest(str_from(row->name)) : zone.name;
    assert_string_equal(meant ? meant : "", row->meant ? row->meant : "");
}

typedef struct {
    const char *name, *expression, *zone, *now;
    const char *next; /* three times, without their year and seconds */
} runs_row;

static const runs_row runs[] = {
    {"a run at this very moment is past", "0 9 * * *", "UTC", "2027-01-04T09:00:00Z",
     "01-05T09:00 01-06T09:00 01-07T09:00"},
    {"UTC+2 is east", "0 9 * * *", "UTC+2", "2027-01-04", "01-04T07:00 01-05T07:00 01-06T07:00"},
    {"--now may have an offset", "0 * * * *", "UTC", "2027-01-04 12:30:00.5+02:00",
     "01-04T11:00 01-04T12:00 01-04T13:00"},
    {"either the day or the weekday", "0 0 6 * MON", "UTC", "2027-01-01",
     "01-04T00:00 01-06T00:00 01-11T00:00"},
    {"the last day", "0 0 L * *", "UTC", "2027-01-01", "01-31T00:00 02-28T00:00 03-31T00:00"},
    {"the last working day", "0 0 LW * *", "UTC", "2027-01-01", "01-29T00:00 02-26T00:00 03-31T00:00"},
    {"the last Friday", "0 0 * * 5L", "UTC", "2027-01-01", "01-29T00:00 02-26T00:00 03-26T00:00"},
    {"the second Sunday", "0 0 * 3-5 7#2", "UTC", "2027-01-01", "03-14T00:00 04-11T00:00 05-09T00:00"},
    {"a skipped hour is made up for", "30 2 * * *", "europe/amsterdam", "2027-03-27",
     "03-27T01:30 03-28T01:30 03-29T00:30"},
    {"a repeated hour runs once", "30 2 * * *", "Europe/Amsterdam", "2027-10-30",
     "10-30T00:30 10-31T00:30 11-01T01:30"},
    {"clocks go back by half an hour", "0 23 * * *", "Australia/Lord_Howe", "2027-04-03",
     "04-03T12:00 04-04T12:30 04-05T12:30"},
    {"an hourly job runs in both", "30 * * * *", "Europe/Amsterdam", "2027-10-31",
     "10-31T00:30 10-31T01:30 10-31T02:30"},
};

static void write_job(const char *expression, const char *zone) {
    write_text(JSON_FILE, "{\"runtime\": {\"model\": \"openai:gpt-5.5\"}, \"cron\": {}}");
    write_text("cron/a.md",
               arena_format(scratch, "---\nexpression: %s\ntimezone: %s\n---\nGo.", expression, zone));
}

static void next_runs_are_found(void **state) {
    const runs_row *row = *state;
    if (!zone_has_rules(scratch, zone_parse(str_from(row->zone))))
        skip();
    write_job(row->expression, row->zone);
    assert_json_subset(
        arena_format(scratch, "{'jobs':[{'next':['2027-%.11s:00Z','2027-%.11s:00Z','2027-%.11s:00Z']}]}",
                     row->next, row->next + 12, row->next + 24),
        MONOCFG("jobs", "--json", "--now", row->now).out);
}

static void a_zone_without_a_file_is_valid_and_has_no_times(void **state) {
    (void)state;
    write_job("0 9 * * *", "Europe/Lisbon");
    const run_result result = run_program(
        (run_request){.arguments = WORDS(PROGRAM, "jobs", "--json"), .environment = WORDS("TZDIR=absent")});
    assert_json_subset("{'jobs':[{'timezone':'Europe/Lisbon','next':null}]}", result.out);
    assert_lacks(result.out, "invalid-schedule");
}

static void the_local_zone_is_the_machines(void **state) {
    (void)state;
    write_job("0 9 * * *", "Asia/Tokyo");
    write_text("cron/b.md", "---\nexpression: 0 9 * * *\ntimezone: local\n---\nGo.");
    const run_result result = run_program((run_request){
        .arguments = WORDS(PROGRAM, "jobs", "--json", "--now=2027-01-04"), .environment = WORDS("TZ=ABC+3")});
    assert_contains(result.out, "2027-01-04T12:00:00Z");
}

static void a_time_that_does_not_exist_is_refused(void **state) {
    (void)state;
    write_job("H 9 * * *", "UTC");
    assert_contains(MONOCFG("jobs").out, "chooses the value of H");
    for (const char *const *now = WORDS("tomorrow", "2027-02-30", "2027-01-04T24:00Z", "2027-01-04T09",
                                        "1969-01-01", "2027-01-04T09:00UTC", "");
         *now; now++) {
        const run_result result = MONOCFG("jobs", "--now", *now);
        assert_exits(result, 2);
        assert_contains(result.err, "--now");
    }
}

int main(void) {
    ADD_ROWS(expressions_are_judged, verdicts);
    ADD_TEST(the_id_decides_what_h_stands_for);
    ADD_ROWS(zones_are_known, zones);
    ADD_ROWS(next_runs_are_found, runs);
    ADD_TEST(a_zone_without_a_file_is_valid_and_has_no_times);
    ADD_TEST(the_local_zone_is_the_machines);
    ADD_TEST(a_time_that_does_not_exist_is_refused);
    return run_added_tests("schedule");
}
