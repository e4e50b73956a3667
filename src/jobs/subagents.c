/* Subagents: their names, the tools that they may have, and whether the agent can call them at all. */
#include "config/key_rules.h"
#include "config/policy.h"
#include "findings/quote.h"
#include "jobs/reading.h"

enum { LONGEST_MODEL_NAME = 40 };

/* `written` is the name of a subagent or of one of the models on offer. Returns whether it reported it. */
static bool report_bad_name(const job_reader *read, const value *written, str name) {
    const bool plain = name.length && name.data[0] != '-' &&
                       strspn(name.data, "abcdefghijklmnopqrstuvwxyz0123456789-") == name.length;
    if (plain || !value_text(written).data)
        return false;
    outcome_report(read->config, OUTCOME_REFUSES, value_finding(read->memory, RULE_INVALID_JOB, written),
                   "Use lower-case letters, digits and hyphens, and do not start with a hyphen.",
                   "%s cannot be %s", value_subject(read->memory, written),
                   value_quote(read->memory, written));
    return true;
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

static void report_model(const job_reader *read, const value *item, const char *problem, const char *advice) {
    outcome_report(read->config, OUTCOME_REFUSES, value_finding(read->memory, RULE_INVALID_JOB, item), advice,
                   "%s is %s, which %s", value_subject(read->memory, item), value_quote(read->memory, item),
                   problem);
}

/* The models that the agent may choose for a subagent. A call names a model and a subagent in the same way,
 * so their names must differ. */
static void check_models(const job_reader *read, bool on) {
    arena *memory = read->memory;
    map subagents = {0}, names = {0}, models = {0};
    map_add(memory, &subagents, STR("general-purpose"), read);
    FOR_EACH_JOB_READ (item, read)
        if (item->id.data)
            map_add(memory, &subagents, item->id, item);
    FOR_EACH_VALUE (choice, value_at(read->section, "models")) {
        const value *model = choice->kind == NODE_OBJECT ? value_at(choice, "model") : choice;
        const str reference = model_ref_name(str_trim(value_text(model)));
        if (reference.length && map_add(memory, &models, reference, choice))
            report_model(read, model, "the list has already", "Keep one of them.");
        const value *written = value_at(choice, "name");
        const str name = value_text(written);
        if (!name.data || report_bad_name(read, written, name))
            continue;
        if (name.length > LONGEST_MODEL_NAME)
            report_model(read, written, "is over 40 characters long", "Shorten it.");
        else if (map_add(memory, &names, name, choice))
            report_model(read, written, "is the name of an earlier model", "Give it another name.");
        else if (on && map_get(&subagents, name))
            report_model(read, written, "is the name of a subagent", "Give the model another name.");
    }
}

/* The entry of tools.allowedTools that names Agent, or NULL. */
static const value *find_agent_entry(const monocfg *config) {
    FOR_EACH_VALUE (entry, value_at(config->root, "tools.allowedTools"))
        for (str rest = value_text(entry), name; tool_entry_next(&rest, config->release, &name);)
            if (str_is(name, "Agent"))
                return entry;
    return NULL;
}

/* The agent calls its subagents through the tool Agent, which exists only while they are on. */
static void check_agent_tool(const job_reader *read, bool on) {
    const value *enabled = value_at(read->section, "enabled");
    const value *listed = find_agent_entry(read->config);
    const tool_policy policy = on || listed ? policy_agent_tools(read->config) : (tool_policy){0};
    const bool allowed = (on || listed) && tool_policy_allows(&policy, STR("Agent"));
    if (on) {
        if (!allowed)
            outcome_report(
                read->config, OUTCOME_RUNS, value_finding(read->memory, RULE_NO_EFFECT, enabled),
                "Allow Agent under tools.",
                "%s is true, but the tool Agent is not allowed, so the agent cannot call a subagent",
                value_subject(read->memory, enabled));
        return;
    }
    /* Beside `*`, the entry asks for nothing. */
    if (listed && allowed && !policy.allowed.all && !value_is_invalid(enabled))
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
        report_bad_name(read, value_at(item->keys, "name"), item->id);
        check_tools(read, item->keys, on);
    }
    check_tools(read, value_at(read->section, "inline"), on);
    check_agent_tool(read, on);
    if (value_at(read->section, "models"))
        check_models(read, on);
}
