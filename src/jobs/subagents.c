/* Subagents: their names, the tools that they may have, and whether the agent can call them at all. */
#include "config/key_rules.h"
#include "config/policy.h"
#include "findings/quote.h"
#include "jobs/reading.h"

static void check_name(const job_reader *read, const job *item) {
    if (!item->id.data || strspn(item->id.data, "abcdefghijklmnopqrstuvwxyz0123456789-") == item->id.length)
        return;
    outcome_report(read->config, OUTCOME_REFUSES, job_finding(read->memory, RULE_INVALID_JOB, item, "name"),
                   "Use only lower-case letters, digits and hyphens.", "%s cannot be the name of a subagent",
                   quote(read->memory, item->id));
}

/* Returns whether it reported the entry, of either list. */
static bool report_removed_tool(const job_reader *read, const value *entry) {
    const str name = str_trim(value_text(entry));
    if (!str_is(name, "AgentSend") || tool_is_known(name, read->config->release))
        return false;
    outcome_report(read->config, OUTCOME_REFUSES, value_finding(read->memory, RULE_INVALID_JOB, entry),
                   "Remove it.", "%s is \"AgentSend\", which this release no longer has",
                   value_subject(read->memory, entry));
    return true;
}

static void check_allowed_tool(const job_reader *read, const value *entry, bool on) {
    arena *memory = read->memory;
    const release_id id = read->config->release;
    const str name = str_trim(value_text(entry));
    if (!name.length || report_removed_tool(read, entry))
        return;
    const bool known = tool_is_known(name, id);
    const tool *named = tool_find(name, MONOCFG_NAMES_MONO_AGENT);
    finding draft = value_finding(memory, RULE_INVALID_JOB, entry);
    const char *subject =
        arena_format(memory, "%s is %s", value_subject(memory, entry), value_quote(memory, entry));
    if (str_among(name, NAMES("*", "Agent"), NULL) || (known && str_is(name, "AgentManage"))) {
        outcome_report(read->config, OUTCOME_REFUSES, draft,
                       str_is(name, "*") ? "List the tools that it needs." : "Remove it.",
                       "%s, which a subagent may not have", subject);
    } else if (on && !known) {
        draft.suggestion = tool_suggest(name, id);
        outcome_report(read->config, OUTCOME_REFUSES, draft, NULL, "%s, which is not a tool", subject);
    } else if (on && named && (named->sends || str_is(name, "AgentSend"))) {
        draft.rule = RULE_NO_EFFECT;
        outcome_report(read->config, OUTCOME_RUNS, draft, "Remove it.",
                       "%s, but mono-agent denies that tool to every subagent", subject);
    }
}

static void check_tools(const job_reader *read, const value *holder, bool on) {
    FOR_EACH_VALUE (entry, value_at(holder, "allowedTools"))
        check_allowed_tool(read, entry, on);
    FOR_EACH_VALUE (entry, value_at(holder, "disallowedTools"))
        report_removed_tool(read, entry);
}

/* A call names its model and its profile in the same way, so their names must differ. */
static void check_model_names(const job_reader *read) {
    map taken = {0};
    map_add(read->memory, &taken, STR("general-purpose"), read);
    FOR_EACH_JOB_READ (item, read)
        if (item->id.data)
            map_add(read->memory, &taken, item->id, item);
    FOR_EACH_VALUE (choice, value_at(read->section, "models")) {
        const str name = job_setting(read->memory, choice, "name");
        if (name.data && map_get(&taken, name))
            outcome_report(read->config, OUTCOME_REFUSES,
                           value_finding(read->memory, RULE_INVALID_JOB, value_at(choice, "name")),
                           "Give the model another name.", "%s is the name of a model and of a subagent",
                           quote(read->memory, name));
    }
}

/* The agent calls its subagents through the tool Agent, which exists only while they are on. */
static void check_agent_tool(const job_reader *read, bool on) {
    const value *enabled = value_at(read->section, "enabled");
    if (on) {
        const tool_policy policy = policy_agent_tools(read->config);
        if (!tool_policy_allows(&policy, STR("Agent")))
            outcome_report(
                read->config, OUTCOME_RUNS, value_finding(read->memory, RULE_NO_EFFECT, enabled),
                "Allow Agent under tools.",
                "%s is true, but the tool Agent is not allowed, so the agent cannot call a subagent",
                value_subject(read->memory, enabled));
        return;
    }
    const value *listed = NULL;
    FOR_EACH_VALUE (entry, value_at(read->config->root, "tools.allowedTools"))
        for (str rest = value_text(entry), name; tool_entry_next(&rest, read->config->release, &name);)
            if (str_is(name, "Agent"))
                listed = entry;
    if (listed && !value_is_invalid(enabled))
        outcome_report(read->config, OUTCOME_RUNS, value_finding(read->memory, RULE_NO_EFFECT, listed),
                       "Set subagents.enabled to true, or remove the tool.",
                       "%s allows Agent, but mono-agent has that tool only while subagents are on",
                       value_subject(read->memory, listed));
    else if (read->jobs->count > read->first)
        job_report_never_enabled(read, "the agent cannot call any of its subagents");
}

void subagents_read(const job_reader *read) {
    const bool on = value_is_boolean(value_at(read->section, "enabled"), true);
    job_add_listed(read, "definitions");
    FOR_EACH_JOB_READ (item, read) {
        item->id = job_setting(read->memory, item->keys, "name");
        item->enabled = on;
        check_name(read, item);
        check_tools(read, item->keys, on);
    }
    check_tools(read, value_at(read->section, "inline"), on);
    check_agent_tool(read, on);
    if (on)
        check_model_names(read);
}
