/* What a change to each key means. A key that the table lacks is still reported, as `changed`. */
#include "base/glob.h"
#include "base/number.h"
#include "base/path.h"
#include "checks/exposure.h"
#include "config/url.h"
#include "jobs/schedule.h"
#include "ops/diff/compare.h"

#include <math.h>

typedef enum { SAME, MORE, LESS, OTHER } direction;

typedef struct key_meaning key_meaning;

/* One fact that differs. Either side may be NULL. */
typedef struct {
    comparison *both;
    const key_meaning *meaning;
    const fact *before, *after;
    str old_text, new_text; /* with what an unset value stands for; absent if there is none */
} difference;

struct key_meaning {
    const char *pattern;                          /* `*` is any text */
    direction (*judge)(const difference *change); /* NULL if it has no direction */
    const char *more, *less;                      /* the message for each direction; may be NULL */
    bool costs;                                   /* more is costlier; otherwise it is wider */
    const char *unset;                            /* what no value stands for, where the key has no default */
    const char *const *order;                     /* from the least; names joined by | cannot be ranked */
    const char *other; /* the message for a change with no direction; may be NULL */
};

/* ---- Ways to judge ---- */

static direction never(const difference *change) {
    (void)change;
    return SAME;
}

static direction always(const difference *change) {
    (void)change;
    return MORE;
}

static direction by_numbers(double before, double after) {
    if (before == after)
        return OTHER;
    return after > before ? MORE : LESS;
}

static direction when_true(const difference *change) {
    return by_numbers(str_is(change->old_text, "true"), str_is(change->new_text, "true"));
}

static direction when_false(const difference *change) {
    return by_numbers(!str_is(change->old_text, "true"), !str_is(change->new_text, "true"));
}

static direction unless_removed(const difference *change) {
    return change->after ? MORE : LESS;
}

static direction when_removed(const difference *change) {
    return by_numbers(!change->before, !change->after);
}

static double number_of(const difference *change, str text) {
    return number_parse(change->both->memory, arena_copy(change->both->memory, text).data);
}

static direction when_higher(const difference *change) {
    if (!change->old_text.data || !change->new_text.data || !number_is_decimal(change->old_text) ||
        !number_is_decimal(change->new_text))
        return OTHER;
    return by_numbers(number_of(change, change->old_text), number_of(change, change->new_text));
}

/* Zero is no limit. */
static direction by_limit(const difference *change) {
    if (str_is(change->old_text, "0") || str_is(change->new_text, "0"))
        return str_is(change->new_text, "0") ? MORE : LESS;
    return when_higher(change);
}

/* A name that is not listed ranks above them all. */
static size_t rank_of(const char *const *order, str text) {
    size_t rank = 0;
    for (; order[rank]; rank++)
        for (str rest = str_from(order[rank]), name; str_split(&rest, '|', &name);)
            if (str_equal(name, text))
                return rank;
    return rank;
}

static direction by_order(const difference *change) {
    const char *const *order = change->meaning->order;
    return rank_of(order, change->new_text) < rank_of(order, change->old_text) ? LESS : MORE;
}

static direction by_severity(const difference *change) {
    return rank_of(SEVERITY_NAMES, change->new_text) < rank_of(SEVERITY_NAMES, change->old_text) ? MORE
                                                                                                 : LESS;
}

static direction when_gaining(const difference *change) {
    map had = {0};
    for (size_t i = 0; change->before && i < change->before->items.count; i++)
        map_add(change->both->memory, &had, change->before->items.items[i], change);
    for (size_t i = 0; change->after && i < change->after->items.count; i++)
        if (!map_get(&had, change->after->items.items[i]))
            return MORE;
    return LESS;
}

static bool is_every_address(str host) {
    return str_among(host, NAMES("0.0.0.0", "::", "[::]"), NULL);
}

static direction by_host(const difference *change) {
    if (address_is_loopback(change->new_text))
        return address_is_loopback(change->old_text) ? OTHER : LESS;
    return is_every_address(change->old_text) && !is_every_address(change->new_text) ? LESS : MORE;
}

static direction as_path(const difference *change) {
    arena *memory = change->both->memory;
    const bool is_same =
        change->before && change->after &&
        strcmp(path_tidy(memory, change->old_text.data), path_tidy(memory, change->new_text.data)) == 0;
    return is_same ? SAME : OTHER;
}

/* Without a sandbox before, these settings confined nothing. */
static direction in_sandbox(const difference *change, direction (*judge)(const difference *)) {
    return has_sandbox(change->both->before.config) || !has_sandbox(change->both->after.config)
               ? judge(change)
               : OTHER;
}

static direction by_order_in_sandbox(const difference *change) {
    return in_sandbox(change, by_order);
}

static direction when_true_in_sandbox(const difference *change) {
    return in_sandbox(change, when_true);
}

/* Any 28 years hold every date on every weekday; four are near enough, and quicker. */
static direction by_frequency(const difference *change) {
    enum { DAY = 24 * 60 * 60, DAYS = 4 * 365 + 1 };
    arena *memory = change->both->memory;
    if (!change->before || !change->after)
        return OTHER;
    const schedule plans[] = {schedule_parse(memory, change->old_text),
                              schedule_parse(memory, change->new_text)};
    if (plans[0].validity == SCHEDULE_INVALID || plans[1].validity == SCHEDULE_INVALID)
        return OTHER;
    double runs[2] = {0};
    bool is_same = !plans[0].hashed && !plans[1].hashed &&
                   plans[0].values[CRON_MINUTE] == plans[1].values[CRON_MINUTE] &&
                   plans[0].values[CRON_HOUR] == plans[1].values[CRON_HOUR];
    for (time_t now = 0; now < (time_t)DAYS * DAY; now += DAY) {
        struct tm date;
        gmtime_r(&now, &date);
        bool fires[2];
        for (size_t i = 0; i < 2; i++) {
            fires[i] = schedule_has(&plans[i], CRON_MONTH, date.tm_mon + 1) &&
                       schedule_matches_day(&plans[i], &date);
            runs[i] += fires[i] * __builtin_popcountll(plans[i].values[CRON_MINUTE]) *
                       __builtin_popcountll(plans[i].values[CRON_HOUR]);
        }
        is_same &= fires[0] == fires[1];
    }
    if (is_same)
        return SAME;
    /* Moving a weekly job to another day may gain or lose one run at the end. */
    return fabs(runs[1] - runs[0]) * 100 <= runs[0] ? OTHER : by_numbers(runs[0], runs[1]);
}

typedef struct {
    const fact *before, *after;
} fact_pair;

static fact_pair beside(const difference *change, const char *name) {
    const comparison *both = change->both;
    const fact *known = change->after ? change->after : change->before;
    return (fact_pair){fact_beside(both->memory, &both->before, known, name),
                       fact_beside(both->memory, &both->after, known, name)};
}

static bool differs(fact_pair pair) {
    if (!pair.before || !pair.after)
        return pair.before != pair.after;
    return !str_equal(pair.before->text, pair.after->text) ||
           (pair.before->kind == FACT_INVALID) != (pair.after->kind == FACT_INVALID);
}

static bool says(const fact *known, const char *text) {
    return known && str_is(known->text, text);
}

/* A list decides nothing on a side that lets everyone in. */
static direction by_chats(const difference *change) {
    const fact *known = change->after ? change->after : change->before;
    const bool is_slack = str_starts(str_from(known->key), STR("slack."));
    const fact_pair everyone = beside(change, is_slack ? "allowAllChannels" : "allowAllChats");
    return says(everyone.before, "true") || says(everyone.after, "true") ? OTHER : when_gaining(change);
}

/* An entry `*.example.com` covers every host below that name. */
static bool gains_host(arena *memory, const fact *before, const fact *after) {
    map had = {0};
    for (size_t i = 0; before && i < before->items.count; i++) {
        const str host = before->items.items[i];
        map_add(memory, &had, str_after(host, str_starts(host, STR("*."))), before);
    }
    for (size_t i = 0; after && i < after->items.count; i++) {
        str rest = after->items.items[i];
        while (rest.length && !map_get(&had, rest))
            rest = str_after(rest, 1 + str_find(str_slice(rest, 1, rest.length), '.'));
        if (!rest.length)
            return true;
    }
    return false;
}

static direction by_hosts(const difference *change) {
    arena *memory = change->both->memory;
    const fact_pair mode = beside(change, "mode");
    if (says(mode.before, "all") || says(mode.after, "all"))
        return OTHER;
    if (gains_host(memory, change->before, change->after))
        return says(mode.after, "allowlist") ? MORE : OTHER;
    return gains_host(memory, change->after, change->before) ? LESS : SAME;
}

static direction by_hosts_in_sandbox(const difference *change) {
    return in_sandbox(change, by_hosts);
}

/* Where both sides have the prompt's text, that is compared instead. */
static direction as_prompt_path(const difference *change) {
    const fact_pair prompt = beside(change, "prompt");
    return prompt.before && prompt.after ? SAME : as_path(change);
}

static direction by_price(const difference *change) {
    const fact_pair price = beside(change, "price");
    if (!price.before || !price.after)
        return OTHER;
    const direction input = by_numbers(price.before->prices[0], price.after->prices[0]);
    const direction output = by_numbers(price.before->prices[1], price.after->prices[1]);
    return input == MORE || output == OTHER ? input : output;
}

static direction by_level(const difference *change) {
    const fact_pair level = beside(change, "runsAt");
    if (!level.before || !level.after)
        return OTHER;
    return by_numbers(effort_parse(level.before->text), effort_parse(level.after->text));
}

/* These two follow from something else. They are left out where the setting beside them says it, and where
 * one side's model is not known. */
static direction by_inherited_price(const difference *change) {
    return !change->before || !change->after || differs(beside(change, "model")) ? SAME : by_price(change);
}

static direction by_inherited_level(const difference *change) {
    return !change->before || !change->after || differs(beside(change, "effort")) ? SAME : by_level(change);
}

/* ---- The table; the first row that matches counts ---- */

#define ON_OR_OFF(pattern, what)                                                                             \
    { pattern, when_true, what " is now on.", what " is now off.", .unset = "false" }
#define LOADS_CODE(variable)                                                                                 \
    { "env." variable, unless_removed, .more = "This variable can make the agent run other code." }
#define COSTS .costs = true

// clang-format off
static const key_meaning MEANINGS[] = {
    /* Spelling, and what compare_rights judges. */
    {"$schema", .judge = never},
    {"env[key]", .judge = never},
    {"*llowedTools", .judge = never},
    {"*ableRoots", .judge = never},
    {"sandbox.denyWrite", .judge = never},
    {"runtime.workspace", .judge = never},

    /* What the agent may do. */
    {"runtime.permissionMode", by_order, "More calls now run without approval.", "Fewer calls now run without approval.",
     .unset = "default", .order = NAMES("plan", "default", "acceptEdits", "bypassPermissions")},
    {"sandbox.mode", by_order, "Commands no longer run in a sandbox.", "The roots and denyWrite apply again.",
     .order = NAMES("native", "off")},
    {"sandbox.network.mode", by_order_in_sandbox, "Commands can reach more of the network.",
     "Commands can reach less of the network.", .order = NAMES("none", "localhost|allowlist", "all")},
    {"sandbox.network.allowlist", by_hosts_in_sandbox, "Commands can reach more hosts.",
     .less = "Commands can reach fewer hosts."},
    {"sandbox.fallback", by_order_in_sandbox, "Commands now run unconfined if the sandbox fails.",
     "Commands are now blocked if the sandbox fails.", .order = NAMES("fail-closed")},
    {"sandbox.unsafe*", when_true_in_sandbox, "Commands may now run outside the sandbox.",
     "Commands may no longer run outside the sandbox.", .unset = "false"},
    {"*.unsafe*", when_true, "A safeguard is switched off.", "A safeguard is back on.", .unset = "false"},
    {"mcpServers*", unless_removed, "An MCP server is new or has changed, and it runs with the agent's rights.",
     .less = "An MCP server is gone."},
    {"*Servers", when_gaining, "More MCP servers are listed.", .less = "Fewer MCP servers are listed."},
    {"code[]", unless_removed, "Code that the agent starts is new or has changed.",
     .less = "The agent no longer starts this code."},
    {"channels.plugins[]", when_true, "A plugin is new, and it runs with the agent's rights.", .less = "A plugin is gone."},
    {"channels.plugins[].*", always, .more = "A plugin has changed, and it runs with the agent's rights."},
    {"*.preflight", unless_removed, "A command that runs before a job is new or has changed.",
     .less = "No command runs before the job."},
    {"tools.web.fetch.browserCommand", always, .more = "Pages are rendered by another program."},
    {"tools.web.fetch.render", by_order, "Pages may now be opened in a browser.", "Pages are no longer opened in a browser.",
     .order = NAMES("never")},
    {"tools.computerUse*", unless_removed, "The control of this computer's screen is new or has changed.",
     .less = "The control of this computer's screen is gone."},
    {"subagents.definitions[]", when_true, "A subagent is new, with tools of its own.", .less = "A subagent is gone."},
    {"subagents.inline.enabled", when_true, "The agent can now make up subagents.",
     "The agent can no longer make up subagents.", .unset = "true"},
    ON_OR_OFF("subagents.enabled", "The use of subagents"),
    ON_OR_OFF("subagents.instances.enabled", "The keeping of subagents between turns"),
    ON_OR_OFF("processJobs.enabled", "The running of commands in the background"),
    ON_OR_OFF("monitors.enabled", "The running of monitors"),
    ON_OR_OFF("memory.*Tool.enabled", "A memory tool"),
    ON_OR_OFF("memory.supermemory.exposeMcpServer", "Supermemory's MCP server"),
    ON_OR_OFF("telegram.projects.enabled", "The use of projects from Telegram"),
    {"memory.writeMode", by_order, "More is now written to memory.", "Less is now written to memory.",
     .order = NAMES("disabled", "append-host-summary", "capture")},
    {"peers[]*", unless_removed, "The agent can call another agent.", .less = "The agent can no longer call this agent."},
    {"telegram.sendTools.*", when_removed, "The Telegram tools have lost a limit.", .less = "The Telegram tools have a new limit."},
    {"*.trustPublicUrl", when_true, "Requests may now go to a public address.",
     "Requests may no longer go to a public address.", .unset = "false"},
    {"observability.exporters[]", when_true, "Traces are now sent out.", .less = "Traces are no longer sent out."},
    ON_OR_OFF("*.includeSensitiveData", "The sending of sensitive data"),
    {"*.contentPatternRedaction", when_false, "Traces are no longer redacted.", "Traces are now redacted.", .unset = "false"},
    LOADS_CODE("NODE_OPTIONS"), LOADS_CODE("NODE_PATH"), LOADS_CODE("PATH"), LOADS_CODE("PYTHONPATH"),
    LOADS_CODE("LD_*"), LOADS_CODE("DYLD_*"), LOADS_CODE("BASH_ENV"),
    {"env.NODE_TLS_*", unless_removed, .more = "This variable can make the agent trust other servers."},
    {"env.NODE_EXTRA_CA_CERTS", unless_removed, .more = "This variable can make the agent trust other servers."},
    {"env.MONO_AGENT_*ALLOW*", always, .more = "This variable may decide who can reach the agent."},
    {.pattern = "env.*"},

    /* Who can reach it. */
    ON_OR_OFF("telegram.enabled", "The Telegram channel"),
    ON_OR_OFF("slack.enabled", "The Slack channel"),
    ON_OR_OFF("webhook.enabled", "The webhook channel"),
    ON_OR_OFF("openaiApi.enabled", "The OpenAI-compatible API"),
    ON_OR_OFF("tui.enabled", "The operator's endpoint"),
    ON_OR_OFF("cron.operatorActions.enabled", "The operator's control of cron jobs"),
    ON_OR_OFF("continuations", "The listener for continuations"),
    ON_OR_OFF("continuations.enabled", "The listener for continuations"),
    {"*.allowAll*", when_true, "Anyone can now send messages to the agent.",
     "Only those on the allow-list can now send messages to the agent.", .unset = "false"},
    {"*.allowed*Ids", by_chats, "More chats can reach the agent.", .less = "Fewer chats can reach the agent."},
    {"*.allowNonLoopback", when_true, "It may now listen beyond this machine.", "It may now listen on this machine only.",
     .unset = "false"},
    {"*.host", by_host, "Other machines can reach this address.", .less = "Fewer machines can reach this address."},
    {"webhook.apiKey", when_removed, "Callers no longer need a key.", .less = "Callers now need a key."},
    {"openaiApi.apiKey", when_removed, "Callers no longer need a key.", .less = "Callers now need a key."},
    {"tui.apiKey", when_removed, "Callers no longer need a key.", .less = "Callers now need a key."},
    {"*.allowedKeys", when_gaining, "Callers can set more variables for tools.", .less = "Callers can set fewer variables for tools."},
    ON_OR_OFF("*.allowPathPrepend", "The changing of PATH by callers"),
    {"telegram.groupMode", by_order, "More messages in groups reach the agent.", "Fewer messages in groups reach the agent.",
     .order = NAMES("mention", "listen", "any")},
    {"telegram.topics[].groupMode", by_order, "More messages in this topic may reach the agent.",
     "Fewer messages in this topic reach the agent.", .unset = "inherit", .order = NAMES("mention")},
    {"webhook.endpoints[]", when_true, "Callers can start this endpoint.", .less = "Callers can no longer start this endpoint."},
    {"continuations.detachedServices[]*", unless_removed, "Another service can reach the agent.",
     .less = "This service can no longer reach the agent."},

    /* What lint checks. */
    {"settings.default", .judge = never},
    {"settings.rules.*", by_severity, "This lint rule is now looser.", .less = "This lint rule is now stricter."},
    {"settings.exclude", when_gaining, "lint now leaves out more files.", .less = "lint now leaves out fewer files."},
    {"settings.models", when_gaining, "lint now accepts more models.", .less = "lint now accepts fewer models."},

    /* What it costs. */
    {"*.model", by_price, "The new model costs more.", "The new model costs less.", COSTS},
    {"*.price", by_inherited_price, "A million tokens now cost more.", "A million tokens now cost less.", COSTS},
    {"*.effort", by_level, "It now runs at a higher level.", "It now runs at a lower level.", COSTS},
    {"*.runsAt", by_inherited_level, "It now runs at a higher level.", "It now runs at a lower level.", COSTS},
    {"cron.jobs[]", when_true, "This job now runs by itself.", "This job no longer runs.", COSTS},
    {"cron.jobs[].expression", by_frequency, "The job now runs more often.", "The job now runs less often.", COSTS},
    {"*.maxTurns", by_limit, "A run may take more turns.", "A run may take fewer turns.", COSTS},
    {"*ttempts", when_higher, "A failed call is tried more often.", "A failed call is tried less often.", COSTS, "1"},
    {"subagents.max*", when_higher, "More subagents may run.", "Fewer subagents may run.", COSTS},
    {"*.context1M", when_true, "Requests may be longer, at a higher price.", "Requests are shorter again.", COSTS, "false"},
    {"*.cacheRetention", by_order, "Writing to the cache costs more.", "Writing to the cache costs less.", COSTS, "short",
     NAMES("short")},

    /* Changes with no direction that a reviewer should still understand. */
    {"tools.web.search.backend", .other = "Search queries now go to the services that the new value names."},
    {"tools.web.fetch.provider", .other = "Pages are now fetched by the services that the new value names."},
    {"*.baseUrl", .other = "Requests now go to another address."},
    {"release", .other = "The agent now follows another release of mono-agent."},

    /* Keys that only need their spellings evened out. */
    {.pattern = "*.basePath"},
    {"*.promptPath", .judge = as_prompt_path},
    {"*Path", .judge = as_path},
    {"*Root", .judge = as_path},
    {"*.root", .judge = as_path},
    {"*.dir", .judge = as_path},
    {"*Dir", .judge = as_path},
    {"memory.path", .judge = as_path},
    {"providers[].models[].enabled", .unset = "true"},
    {"slack.homeTab.enabled", .unset = "false"},
    {"*.threadReply", .unset = "false"},
    {.pattern = "*"},
};
// clang-format on

static const key_meaning *meaning_of(const char *name) {
    const key_meaning *row = MEANINGS;
    while (row[0].pattern[1] && !glob_match(str_from(row->pattern), str_from(name)))
        row++;
    return row;
}

/* ---- Applying it ---- */

static const char *plain_message(const difference *change) {
    const fact *known = change->after ? change->after : change->before;
    if (change->after && change->after->kind == FACT_INVALID)
        return "The new value is not valid.";
    if (change->meaning->other)
        return change->meaning->other;
    if (known->kind == FACT_ITEM)
        return change->after ? "This entry is new." : "This entry is gone.";
    if (change->before && change->before->kind == FACT_INVALID)
        return "The old value was not valid.";
    if (known->kind == FACT_CONTENT && change->before && change->after)
        return "The content has changed.";
    if (!change->before || !change->after)
        return change->after ? "This is now set." : "This is no longer set.";
    return known->secret ? "The secret has changed." : "This has a new value.";
}

static direction judge(const difference *change) {
    const key_meaning *meaning = change->meaning;
    if (!meaning->judge)
        return OTHER;
    const bool is_invalid = (change->before && change->before->kind == FACT_INVALID) ||
                            (change->after && change->after->kind == FACT_INVALID);
    if (!is_invalid)
        return meaning->judge(change);
    /* Nothing is known of an invalid value. Once it is mended, assume the worst. */
    const bool is_mended = !change->after || change->after->kind != FACT_INVALID;
    return is_mended && meaning->more && !meaning->costs ? MORE : OTHER;
}

static change_effect effect_of(const key_meaning *meaning, direction way) {
    if (way == MORE)
        return meaning->costs ? EFFECT_COSTLIER : EFFECT_WIDER;
    if (way == LESS)
        return meaning->costs ? EFFECT_CHEAPER : EFFECT_NARROWER;
    return EFFECT_CHANGED;
}

/* What belongs to an item that came or went is told by that item, unless the item's own effect hides it. */
static bool is_told_by_owner(const comparison *both, const fact *known, change_effect effect) {
    const fact *owner = known->owner;
    if (!owner || (fact_find(&both->before, owner->id) && fact_find(&both->after, owner->id)))
        return false;
    const key_meaning *meaning = meaning_of(owner->key);
    return effect != EFFECT_WIDER || (meaning->more && !meaning->costs);
}

static const char *consequence(const difference *change) {
    arena *memory = change->both->memory;
    if (change->after && change->after->summary)
        return arena_format(memory, " %s", change->after->summary);
    const bool is_model = change->meaning->judge == by_price;
    if (!is_model && change->meaning->judge != by_level)
        return "";
    const fact_pair pair = beside(change, is_model ? "price" : "runsAt");
    if (!pair.before || !pair.after || !differs(pair))
        return "";
    return arena_format(
        memory, is_model ? " A million tokens cost %s; before, %s." : " The model gets %s; before, %s.",
        pair.after->text.data, pair.before->text.data);
}

/* A default says nothing if the other side's release lacks the key. */
static bool only_one_release_has(const comparison *both, const fact *before, const fact *after) {
    const fact *known = after ? after : before;
    const fact_set *other = after ? &both->before : &both->after;
    return !(before && after) && known->is_default && !map_get(&other->keys, str_from(known->key));
}

bool is_switched_off(const comparison *both, const char *key_path) {
    const str section = str_slice(str_from(key_path), 0, str_find(str_from(key_path), '.'));
    if (str_is(section, "memory"))
        return !value_at(both->after.config->root, "memory");
    if (!str_among(section,
                   NAMES("telegram", "slack", "webhook", "openaiApi", "tui", "subagents", "processJobs"),
                   NULL))
        return false;
    const char *id = arena_format(both->memory, "%.*s.enabled", (int)section.length, section.data);
    const fact *after = fact_find(&both->after, id);
    if (after && !after->is_default)
        return says(after, "false");
    return says(fact_find(&both->before, id), "true") && !says(after, "true");
}

static void compare_fact(comparison *both, const fact *before, const fact *after) {
    if (!differs((fact_pair){before, after}) || only_one_release_has(both, before, after))
        return;
    /* A lint rule counts if either side's settings name it. */
    const fact *known = after && (!before || strcmp(after->key, "settings.default") != 0) ? after : before;
    const key_meaning *meaning = meaning_of(known->key);
    const str unset = str_from(meaning->unset);
    const difference change = {
        both, meaning, before, after, before ? before->text : unset, after ? after->text : unset};
    if (unset.data && str_equal(change.old_text, change.new_text))
        return;
    const direction way = judge(&change);
    const change_effect effect = effect_of(meaning, way);
    if (way == SAME || is_told_by_owner(both, known, effect))
        return;
    if (effect == EFFECT_WIDER && is_switched_off(both, known->key)) {
        if (after && !after->is_default)
            report_change(both, known->id, EFFECT_CHANGED,
                          "This has no effect while its section is switched off.");
        return;
    }
    const char *message = way == MORE ? meaning->more : meaning->less;
    report_change(both, known->id, effect, "%s%s", way != OTHER && message ? message : plain_message(&change),
                  consequence(&change));
}

void compare_facts(comparison *both) {
    for (size_t i = 0; i < both->after.list.count; i++) {
        const fact *after = both->after.list.items[i];
        compare_fact(both, fact_find(&both->before, after->id), after);
    }
    for (size_t i = 0; i < both->before.list.count; i++) {
        const fact *before = both->before.list.items[i];
        if (!fact_find(&both->after, before->id))
            compare_fact(both, before, NULL);
    }
}
