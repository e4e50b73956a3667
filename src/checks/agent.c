/* Runs the checks of an agent, and holds the small tests that several of them share. */
#include "checks/agent.h"

#include "jobs/jobs.h"
#include "jobs/zone.h"

finding finding_at(monocfg *config, rule_id id, const char *path) {
    return finding_below(&config->memory, id, config->root, path);
}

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

void report_bad_variable_name(monocfg *config, const value *naming, const char *advice) {
    arena *memory = &config->memory;
    outcome_report(config, OUTCOME_REFUSES, value_name_finding(memory, RULE_START_REFUSED, naming), advice,
                   "%s is not a variable's name", value_path(memory, naming));
}

bool member_has_text(const node *object, const char *name) {
    return str_trim(node_text(node_member(object, name))).length > 0;
}

static bool has_comma(const value *list) {
    FOR_EACH_VALUE (item, list)
        if (str_contains(value_text(item), STR(",")))
            return true;
    return false;
}

const value *split_at_commas(monocfg *config, const value *list) {
    if (!has_comma(list) || !(list->key->channel || RELEASES[config->release].core_variables))
        return list;
    arena *memory = &config->memory;
    value *split = ARENA_NEW(memory, value, 1), *last = NULL;
    *split = *list;
    split->first = NULL;
    FOR_EACH_VALUE (item, list) {
        for (str rest = value_text(item), text; str_split(&rest, ',', &text);) {
            if (!str_trim(text).length)
                continue;
            value *part = ARENA_NEW(memory, value, 1);
            *part = *item;
            part->text = arena_copy(memory, str_trim(text));
            part->next = NULL;
            if (last)
                last->next = part;
            else
                split->first = part;
            last = part;
        }
    }
    return split;
}

bool is_on(const monocfg *config, const char *path) {
    const value item = value_in_force(config->root, path);
    return value_is_boolean(&item, true);
}

static void check_rollover(monocfg *config) {
    const value *zone = value_at(config->root, "runtime.session.rolloverTimezone");
    if (!value_is_filled(zone) || zone_suits_intl(zone_parse(zone->text)))
        return;
    finding *made = value_report(config, NO_EFFECT, zone,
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
