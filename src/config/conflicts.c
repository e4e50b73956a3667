#include "config/conflicts.h"

static void report(checker *check, const value *item, const char *problem) {
    arena *memory = check->memory;
    findings_add(check->found, value_finding(memory, RULE_CONFLICTING_KEYS, item), "%s is %s, %s",
                 value_subject(memory, item), value_quote(memory, item), problem);
}

static void check_tool_lists(checker *check, const value *holder) {
    const value *disallowed = value_at(holder, "disallowedTools");
    if (!value_first(disallowed))
        return;
    map allowed = {0}, reported = {0};
    FOR_EACH_VALUE (tool, value_at(holder, "allowedTools"))
        if (value_text(tool).data)
            map_add(check->memory, &allowed, tool->text, tool);
    FOR_EACH_VALUE (tool, disallowed)
        if (value_text(tool).data && map_get(&allowed, tool->text) &&
            !map_add(check->memory, &reported, tool->text, tool))
            report(check, tool, "which allowedTools lists too. Keep it in one of the lists.");
}

static void check_sandbox(checker *check, const value *sandbox) {
    const value *fallback = value_at(sandbox, "fallback"), *mode = value_at(sandbox, "network.mode");
    if (str_is(value_text(fallback), "unsafe-host-process") &&
        (value_is_boolean(value_at(sandbox, "unsafeAllowHostProcess"), false) ||
         checker_lacks(check, sandbox, "unsafeAllowHostProcess")))
        report(check, fallback,
               "which runs tools outside the sandbox and needs your consent. Set "
               "sandbox.unsafeAllowHostProcess to "
               "true, or write \"fail-closed\".");
    const value *hosts = value_at(sandbox, "network.allowlist");
    if (str_is(value_text(mode), "allowlist") && (hosts ? !value_is_invalid(hosts) && hosts->count == 0
                                                        : checker_lacks(check, sandbox, "network.allowlist")))
        report(check, mode, "but sandbox.network.allowlist has no entry. List the hosts, or write \"none\".");
}

static void check_subagent(checker *check, const value *subagent, map *names) {
    const value *name = value_at(subagent, "name");
    if (value_text(name).data && map_add(check->memory, names, name->text, name))
        report(check, name, "which an earlier subagent has too. Give each its own name.");
    const bool both = value_at(subagent, "prompt") && value_at(subagent, "promptPath");
    if (both || (checker_lacks(check, subagent, "prompt") && checker_lacks(check, subagent, "promptPath")))
        findings_add(check->found, value_finding(check->memory, RULE_CONFLICTING_KEYS, subagent),
                     "%s has %s promptPath. Set exactly one of them.", value_subject(check->memory, subagent),
                     both ? "both prompt and" : "neither prompt nor");
    check_tool_lists(check, subagent);
}

void conflicts_check(checker *check, const value *root) {
    check_tool_lists(check, value_at(root, "tools"));
    check_sandbox(check, value_at(root, "sandbox"));
    map names = {0};
    FOR_EACH_VALUE (subagent, value_at(root, "subagents.definitions"))
        if (!value_is_invalid(subagent))
            check_subagent(check, subagent, &names);
}
