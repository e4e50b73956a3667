#include "permission/tools.h"

const char *const MODE_NAMES[] = {"default", "plan", "acceptEdits", "bypassPermissions", NULL};
const char *const RISK_NAMES[] = {"medium", "low", "high", NULL};

static const tool TOOLS[] = {
    {"Read", TOOL_READS, true},       {"Glob", TOOL_READS, false},       {"Grep", TOOL_READS, false},
    {"ReadSkill", TOOL_READS, false}, {"AskUser", TOOL_READS, false},    {"Write", TOOL_EDITS, true},
    {"Edit", TOOL_EDITS, true},       {"Bash", TOOL_ACTS, false},        {"Exec", TOOL_ACTS, false},
    {"NodeRepl", TOOL_ACTS, false},   {"WebFetch", TOOL_ACTS, false},    {"WebSearch", TOOL_ACTS, false},
    {"Agent", TOOL_ACTS, false},      {"AgentSend", TOOL_ACTS, false},   {"AskParent", TOOL_ACTS, false},
    {"Monitor", TOOL_ACTS, false},    {"MonitorStop", TOOL_ACTS, false},
};

const char *tool_name_at(size_t index) {
    return index < COUNT(TOOLS) ? TOOLS[index].name : NULL;
}

const tool *tool_find_nocase(str name) {
    for (size_t i = 0; i < COUNT(TOOLS); i++)
        if (str_equal_nocase(name, str_from(TOOLS[i].name)))
            return &TOOLS[i];
    return NULL;
}

tool tool_describe(str name) {
    const tool *found = tool_find_nocase(name);
    return found && str_is(name, found->name) ? *found : (tool){.kind = TOOL_ACTS};
}

const char *monocfg_mode_name(monocfg_mode mode) {
    return (size_t)mode < COUNT(MODE_NAMES) ? MODE_NAMES[mode] : NULL;
}

const char *monocfg_decision_name(monocfg_decision decision) {
    return decision == MONOCFG_ALLOW ? "allow" : decision == MONOCFG_ASK ? "ask" : "deny";
}
