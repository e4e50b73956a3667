#include "checks/agent.h"

#include "checks/advice.h"
#include "config/key_rules.h"
#include "config/named_file.h"

static bool is_any_address(const value *host) {
    return str_is(host->text, "0.0.0.0");
}

static const key_rule RULES_BETWEEN_KEYS[] = {
    {RULE_START_REFUSED,
     OUTCOME_REFUSES,
     {IS_UNSET("memory.path"), IS_SET("memory.writeMode")},
     .problem = "is not set",
     .advice = "Name a folder for the memory."},
    {RULE_CHANNEL_DOWN,
     OUTCOME_CHANNEL_FAILS,
     {MEETS("tui.host", is_any_address), IS_OFF("tui.allowNonLoopback")},
     .problem = "is not a loopback address",
     .advice = "Write \"127.0.0.1\"."},
    {RULE_NO_EFFECT,
     OUTCOME_RUNS,
     {IS_ON("monitors.enabled"), IS_OFF("processJobs.enabled")},
     .problem = "is true, but mono-agent starts no monitor without process jobs",
     .advice = "Set processJobs.enabled to true."},
};

static void check_prompt_file(monocfg *config, const value *naming) {
    if (!value_is_filled(naming))
        return;
    const named_file file = named_file_read(config, naming->text);
    if (file.state != NAMED_TEXT || str_trim(file.text).length == 0)
        named_file_report(config, naming, &file,
                          file.state == NAMED_ABSENT ? OUTCOME_REFUSES : OUTCOME_TURNS_FAIL, NULL);
}

void check_agent(monocfg *config, const checker *check) {
    if (!config->found.agent_config)
        return;
    check_prompt_file(config, value_at(config->root, "context.soulPath"));
    KEY_RULES_CHECK(config, check, config->root, RULES_BETWEEN_KEYS);
}
