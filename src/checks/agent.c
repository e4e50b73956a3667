#include "checks/agent.h"

#include "jobs/jobs.h"
#include "jobs/zone.h"

bool is_word_with(str text, const char *others) {
    for (size_t i = 0; i < text.length; i++)
        if (!ascii_is_alnum(text.data[i]) && (!text.data[i] || !strchr(others, text.data[i])))
            return false;
    return text.length > 0;
}

bool is_variable_name(const value *name) {
    const str text = str_trim(name->text);
    return is_word_with(text, "_") && !ascii_is_digit(text.data[0]);
}

bool is_on(const monocfg *config, const char *path) {
    const value item = value_in_force(config->root, path);
    return value_is_boolean(&item, true);
}

static void check_rollover(monocfg *config) {
    const value *zone = value_at(config->root, "runtime.session.rolloverTimezone");
    if (!value_is_filled(zone) || zone_suits_intl(zone_parse(zone->text)))
        return;
    finding *made = value_report(config, RULE_NO_EFFECT, OUTCOME_RUNS, zone,
                                 "is not a known time zone, so mono-agent does not use it", NULL);
    findings_suggest(&config->found, made, zone_suggest(zone->text));
}

void check_agent(monocfg *config, const checker *check) {
    if (!config->found.agent_config)
        return;
    check_named_files(config);
    check_skills(config, check);
    check_mcp(config);
    check_rollover(config);
    check_channels(config, check);
    check_memory(config, check);
    check_tools(config, check);
    check_background_work(config, check);
    jobs_check(config, check);
    check_exposure(config);
    if (sees_machine(config))
        check_credentials(config);
}
