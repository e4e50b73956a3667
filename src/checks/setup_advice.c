/* Advice on what mono-agent needs in order to start. */
#include "checks/advice.h"

finding finding_at(const monocfg *config, rule_id id, const char *path) {
    const value *nearest_value = config->root, *found = NULL;
    for (str rest = str_from(path), name; str_split(&rest, '.', &name); nearest_value = found) {
        found = value_member_named(nearest_value, name);
        if (!found)
            break;
    }
    return (finding){
        .rule = id, .path = path, .place = found ? value_place(found) : value_name_place(nearest_value)};
}

void advise_on_setup(monocfg *config, const checker *check) {
    const value *root = config->root;
    if (checker_lacks(check, root, "context.identityPath"))
        findings_add(&config->found, finding_at(config, RULE_IDENTITY_MISSING, "context.identityPath"),
                     "context.identityPath is not set, and mono-agent refuses to start without it. Add "
                     "\"context\": {\"identityPath\": \"IDENTITY.md\"}.");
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
