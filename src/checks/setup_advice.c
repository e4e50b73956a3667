/* Advice on what mono-agent needs in order to start. */
#include "checks/advice.h"

void advise_on_setup(monocfg *config, const checker *check) {
    const value *root = config->root;
    if (checker_lacks(check, root, "context.identityPath"))
        findings_add(
            &config->found, finding_at(config, RULE_IDENTITY_MISSING, "context.identityPath"),
            "context.identityPath is not set, %s. Add \"context\": {\"identityPath\": \"IDENTITY.md\"}.",
            config->found.agent_config ? "so mono-agent refuses to start"
                                       : "which mono-agent needs, although another host may not");
    if (config->found.agent_config && config->document->format == FORMAT_YAML)
        findings_add(
            &config->found, (finding){.rule = RULE_YAML_CONFIG, .place = {.file = config->document->source}},
            "mono-agent does not read YAML, so it cannot start from this file. Convert it to " CONFIG_NAME
            ".");
    const value turns = value_in_force(root, "runtime.maxTurns");
    if (value_has_kind(&turns, NODE_NUMBER) && turns.number == 0 &&
        (value_at(root, "runtime.maxTurns") || checker_lacks(check, root, "runtime.maxTurns")))
        findings_add(&config->found, finding_at(config, RULE_TURNS_UNLIMITED, "runtime.maxTurns"),
                     "A run may take any number of turns. Set runtime.maxTurns to a cap from 1 to 100.");
}
