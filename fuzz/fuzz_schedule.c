/* A cron expression, then a line with a time zone. Every run that is found must be in the future. */
#include "cli/next_runs.h"
#include "harness.h"

enum { NOW = 1806190230 }; /* shortly before Europe's clocks go forward in 2027 */

void fuzz_one(arena *memory, str input) {
    str zone_text = input, expression;
    str_split(&zone_text, '\n', &expression);
    const schedule plan = schedule_parse_for(memory, expression, input);
    REQUIRE((plan.validity == SCHEDULE_VALID) == !plan.problem);
    const time_zone zone = zone_parse(zone_text.data ? zone_text : STR("Europe/Amsterdam"));
    if (zone.kind == ZONE_UNKNOWN)
        zone_suggest(zone_text);
    if (plan.validity == SCHEDULE_INVALID || zone.kind == ZONE_UNKNOWN || !zone_has_rules(memory, zone))
        return;
    run_time runs[2];
    const size_t count = next_runs(memory, &plan, zone, NOW, runs, COUNT(runs));
    for (size_t i = 0; i < count; i++)
        REQUIRE(runs[i].instant > (i ? runs[i - 1].instant : NOW) && runs[i].instant % 60 == 0);
}
