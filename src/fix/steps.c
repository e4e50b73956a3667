/* Every kind of step from one release of mono-agent to the next. The table is at the end. */
#include "effort/keywords.h"
#include "effort/levels.h"
#include "effort/model_ref.h"
#include "findings/quote.h"
#include "fix/survey.h"
#include "permission/tools.h"

#define OLD_AZURE "azure-openai-responses"

/* The changes that follow the newest release are in the table already, for when it has a number. */
#define RELEASE_AFTER_0_27 ((release_id)(RELEASE_0_27 + 1))

/* Keys that go */

static void delete_site(survey *look, const site *at, step_grade grade, const char *remark) {
    editor change = site_editor(look, at);
    site_delete(&change, at);
    if (at->variable && !at->up && at->variable->has_secret) {
        grade = GRADE_BY_HAND;
        remark = arena_format(look->memory, "%s It holds a secret, so it is never deleted for you.", remark);
    }
    survey_add(look, grade, site_name_place(at), &change, "Delete %s.%s", site_subject(look, at), remark);
}

static step_grade automatic_if(bool safe) {
    return safe ? GRADE_AUTOMATIC : GRADE_CONSENT;
}

static bool is_empty(const site *at) {
    return at->item && node_is_container(at->item) && at->item->count == 0;
}

static void plan_deletion(survey *look, const site *at) {
    delete_site(look, at, GRADE_AUTOMATIC, "");
}

static void plan_execution_mode(survey *look, const site *at) {
    const bool cli = str_is(site_text(at), "cli");
    delete_site(look, at, automatic_if(!cli), cli ? " Turns will no longer run in a vendor's CLI." : "");
}

static void plan_permission_mode(survey *look, const site *at) {
    const bool usual = str_is(site_text(at), "default");
    delete_site(look, at, automatic_if(usual),
                usual ? "" : " `monocfg permit` and `monocfg launch` will then use the default mode.");
}

static bool monitors_are_on(survey *look) {
    const site enabled = survey_setting(look, "monitors.enabled");
    return site_is_true(&enabled);
}

static void plan_exporters(survey *look, const site *at) {
    /* In the config, the whole section goes. */
    if (!at->variable && !str_is(at->path, "observability"))
        return;
    const node *exporters = at->variable ? at->item : node_member(at->item, "exporters");
    const bool none = exporters ? exporters->kind == NODE_ARRAY && !exporters->count : is_empty(at);
    delete_site(look, at, automatic_if(none), none ? "" : " Export the traces that you need first.");
}

static void plan_supermemory(survey *look, const site *at) {
    if (str_is(at->path, "memory.backend") && !str_is(site_text(at), "supermemory"))
        return;
    /* In the config, the whole section goes. */
    if (!at->variable && str_starts(at->path, STR("memory.supermemory.")))
        return;
    delete_site(look, at, is_empty(at) ? GRADE_AUTOMATIC : GRADE_BY_HAND,
                is_empty(at) ? "" : " Choose a memory.mode and a memory.path; what is stored does not move.");
}

static void plan_operator_key(survey *look, const site *at) {
    const site exposed = survey_sibling(look, at, "allowNonLoopback");
    if (site_is_true(&exposed))
        survey_add(look, GRADE_BY_HAND, site_name_place(at), NULL,
                   "Turn tui.allowNonLoopback off, or guard the endpoint with a proxy and delete %s.",
                   site_subject(look, at));
    else if (!at->variable)
        delete_site(look, at, GRADE_CONSENT, " Any program on this machine can then use the endpoint.");
    else
        survey_add(look, GRADE_OPTIONAL, site_name_place(at), NULL,
                   "Delete %s. With or without it, any program on this machine can use the endpoint.",
                   site_subject(look, at));
}

static void plan_duplicates(survey *look, const site *root) {
    for (size_t i = 0; i < look->config->duplicates.count; i++) {
        const duplicate_key *twice = &look->config->duplicates.items[i];
        editor change = site_editor(look, root);
        edit_delete(&change, twice->parent, twice->lost, false);
        survey_add(look, GRADE_AUTOMATIC, (place){.file = root->file, .span = twice->member->name_span},
                   &change, "Delete the earlier %s, which this one overrides.", twice->path);
    }
}

/* Keys that move */

static void plan_channel_plugin(survey *look, const site *at) {
    survey_add(look, GRADE_BY_HAND, site_name_place(at), NULL,
               "Install the channel's package, and move %s to an entry of channels.plugins.",
               site_subject(look, at));
}

static void wrap_fallbacks(editor *change, const node *list, const char *closing) {
    edit_string(change, list->name_span, list->name, "fallbacks");
    change->failed |= list->kind != NODE_ARRAY || list->doubled;
    for (const node *model = change->failed ? NULL : list->first; model; model = model->next) {
        change->failed |= model->kind != NODE_STRING || model->repeated;
        /* Plain YAML text could hold a comma or a brace, which would now end it. */
        edit_text(change, model->span,
                  str_from(arena_format(change->memory, "{\"model\": %s%s",
                                        json_of_node(change->memory, model), closing)));
    }
}

static void wrap_fallback_variable(editor *change, const site *at, const char *closing) {
    buffer line = {.memory = change->memory};
    const char *separator = "";
    buffer_puts(&line, "MONO_AGENT_FALLBACKS_JSON='[");
    for (str rest = site_text(at), model; str_split(&rest, ',', &model);) {
        if (!str_trim(model).length)
            continue;
        buffer_format(&line, "%s{\"model\": %s%s", separator, json_of_text(change->memory, str_trim(model)),
                      closing);
        separator = ", ";
    }
    buffer_puts(&line, "]'");
    change->failed |=
        at->variable->has_secret || at->variable->lines.count > 1 || str_contains(site_text(at), STR("'"));
    edit_text(change, (span){at->item->name_span.start, at->item->span.end}, buffer_view(&line));
}

/* The old list ran at runtime.effort, and an entry of the new one runs only at its own. */
static void plan_fallback_models(survey *look, const site *at) {
    const site rival = at->variable ? survey_setting(look, "runtime.fallbacks")
                                    : survey_config_setting(look, "runtime.fallbacks");
    if (rival.item && !rival.variable == !at->variable) {
        survey_add(look, GRADE_BY_HAND, site_name_place(at), NULL, "Merge %s into %s, and delete it.",
                   site_subject(look, at), site_subject(look, &rival));
        return;
    }
    const site effort = survey_setting(look, "runtime.effort");
    const bool has_effort = site_text(&effort).length > 0;
    const char *closing = has_effort ? arena_format(look->memory, ", \"effort\": %s}",
                                                    json_of_text(look->memory, site_text(&effort)))
                                     : "}";
    editor change = site_editor(look, at);
    change.failed |= has_effort && effort_parse(site_text(&effort)) == MONOCFG_EFFORT_UNSET;
    if (at->variable) {
        wrap_fallback_variable(&change, at, closing);
    } else {
        wrap_fallbacks(&change, at->item, closing);
        edit_reserve(&change, at->up->item->span);
    }
    survey_add(look, GRADE_AUTOMATIC, site_name_place(at), &change, "Write %s as %s%s.",
               site_subject(look, at), at->variable ? "MONO_AGENT_FALLBACKS_JSON" : "runtime.fallbacks",
               has_effort ? ", with a copy of runtime.effort in each entry" : "");
}

static void plan_sessions_root(survey *look, const site *at) {
    const char *json = json_of_node(look->memory, at->item);
    const node *successor = survey_config_setting(look, "runtime.session.root").item;
    if (at->variable)
        return;
    if (successor && strcmp(json_of_node(look->memory, successor), json) != 0) {
        survey_add(look, GRADE_BY_HAND, site_name_place(at), NULL,
                   "Choose between this folder and runtime.session.root, and keep only that key.");
        return;
    }
    editor change = site_editor(look, at);
    if (!successor)
        survey_set(look, &change, "runtime.session.root", json);
    site_delete(&change, at);
    survey_add(look, GRADE_AUTOMATIC, site_name_place(at), &change,
               "Move %s to runtime.session.root. Back that folder up, since its upgrade cannot be undone.",
               site_subject(look, at));
}

/* Values that are spelled anew */

static void respell(survey *look, const site *at, step_grade grade, const char *text, const char *remark) {
    editor change = site_editor(look, at);
    edit_string(&change, at->item->span, at->item->text, text);
    survey_add(look, grade, site_place(at), &change, "Write %s in place of %s.%s",
               quote(look->memory, str_from(text)), quote(look->memory, site_text(at)), remark);
}

static void plan_pi_prefix(survey *look, const site *at) {
    const str name = model_ref_name(site_text(at));
    if (name.length < site_text(at).length && str_find(name, ':') < name.length)
        respell(look, at, GRADE_AUTOMATIC, arena_copy(look->memory, name).data, "");
}

static void plan_model_prefix(survey *look, const site *at) {
    const str written = site_text(at);
    model_ref ref;
    const ref_problem problem = model_ref_parse(written, &ref);
    const char *modern = model_ref_modernise(look->memory, written);
    if (modern && str_ends(written, str_from(modern)))
        respell(look, at, GRADE_AUTOMATIC, modern, "");
    else if (modern)
        respell(look, at, GRADE_CONSENT, modern, " That provider needs a login of its own.");
    else if (problem == REF_OLD_PREFIX || problem == REF_ACP || problem == REF_ALIAS ||
             str_among(written, NAMES("haiku", "sonnet", "opus"), NULL))
        survey_add(look, GRADE_BY_HAND, site_place(at), NULL,
                   "Replace %s with a model that `monocfg models` lists.", quote(look->memory, written));
}

static void plan_azure(survey *look, const site *at) {
    if (at->item->kind == NODE_STRING && str_starts(site_text(at), STR(OLD_AZURE ":")) &&
        !str_is(at->path, "providers.*")) {
        const str model = arena_copy(look->memory, str_after(site_text(at), strlen(OLD_AZURE)));
        respell(look, at, GRADE_AUTOMATIC, arena_format(look->memory, "azure%s", model.data),
                " Check that this provider has the model.");
    } else if (str_is(at->item->name, OLD_AZURE)) {
        editor change = site_editor(look, at);
        edit_string(&change, at->item->name_span, at->item->name, "azure");
        survey_add(look, node_member(at->up->item, "azure") ? GRADE_BY_HAND : GRADE_AUTOMATIC,
                   site_name_place(at), &change, "Write the provider " OLD_AZURE " as azure.");
    }
}

static void plan_plugin_package(survey *look, const site *at) {
    for (const char *const *channel = NAMES("whatsapp", "messenger", "a2a"); *channel; channel++)
        if (str_is(site_text(at), arena_format(look->memory, "@mono-agent/%s-adapter", *channel)))
            respell(look, at, GRADE_AUTOMATIC, arena_format(look->memory, "@mono-agent/channel-%s", *channel),
                    " Then install that package.");
}

static bool is_any_set(survey *look, const char *const *paths) {
    while (*paths && !survey_setting(look, *paths).item)
        paths++;
    return *paths != NULL;
}

/* The backends that `auto` tried, with `separator` between them. */
static const char *auto_chain(survey *look, const char *separator) {
    const bool ollama = is_any_set(look, NAMES("tools.web.search.ollama", "tools.web.search.ollama.baseUrl",
                                               "tools.web.search.ollama.apiKeyEnv"));
    const bool searxng =
        is_any_set(look, NAMES("tools.web.search.endpoint", "tools.web.search.searxng.endpoint"));
    return arena_format(look->memory, "%s%s%s%scodex%skeyless", ollama ? "ollama" : "",
                        ollama ? separator : "", searxng ? "searxng" : "", searxng ? separator : "",
                        separator);
}

static void plan_search_backend(survey *look, const site *at) {
    if (!at->path.length && !survey_setting(look, "tools.web.search.backend").item)
        survey_add(
            look, GRADE_OPTIONAL, (place){0}, NULL,
            "Set tools.web.search.backend to [\"%s\"]. Otherwise searches go to Parallel, a third party.",
            auto_chain(look, "\", \""));
    if (!str_is(site_text(at), "auto"))
        return;
    editor change = site_editor(look, at);
    if (at->variable)
        edit_string(&change, at->item->span, at->item->text, auto_chain(look, ","));
    else
        edit_value(&change, at->item, arena_format(look->memory, "[\"%s\"]", auto_chain(look, "\", \"")));
    survey_add(look, GRADE_AUTOMATIC, site_place(at), &change, "List the backends that \"auto\" tried: %s.",
               auto_chain(look, ", "));
}

/* Tool lists. A list is an array or one string, and each string may hold several names between commas. */

typedef struct {
    bool (*is_old)(str name);
    const char *successor; /* takes the place of the last old name; NULL if they all just go */
} tool_change;

static const node *first_entry(const node *list) {
    return list->kind == NODE_ARRAY ? list->first : list;
}

static const node *next_entry(const node *list, const node *entry) {
    return entry == list ? NULL : entry->next;
}

typedef LIST(str) name_list;

static name_list names_in(arena *memory, const node *list) {
    name_list names = {0};
    for (const node *entry = first_entry(list); entry; entry = next_entry(list, entry))
        for (str rest = node_text(entry), name; str_split(&rest, ',', &name);)
            LIST_PUSH(memory, &names, str_trim(name));
    return names;
}

/* `left` counts down the old names of the whole list. */
static const char *rewrite_entry(arena *memory, str text, const tool_change *change, size_t *left) {
    buffer kept = {.memory = memory};
    for (str name; str_split(&text, ',', &name);) {
        const str bare = str_trim(name);
        const bool old = change->is_old(bare);
        *left -= old;
        if (old && (*left || !change->successor))
            continue;
        buffer_puts(&kept, kept.length ? "," : "");
        buffer_put(&kept, old ? str_slice(name, 0, (size_t)(bare.data - name.data)) : name);
        buffer_puts(&kept, old ? change->successor : "");
    }
    return arena_copy(memory, str_trim(buffer_view(&kept))).data;
}

static bool is_subagent_allow_list(const site *at) {
    return str_starts(at->path, STR("subagents")) && str_ends(at->path, STR(".allowedTools"));
}

/* Returns the place of the first old name. The place has no file if there is none. */
static place rewrite_tools(editor *change, const site *at, tool_change tools) {
    const node *list = at->item, *last_kept = NULL;
    size_t left = 0;
    const name_list names = names_in(change->memory, list);
    for (size_t i = 0; i < names.count; i++) {
        left += tools.is_old(names.items[i]);
        /* mono-agent refuses a list that names a tool twice. */
        if (tools.successor && str_is(names.items[i], tools.successor))
            tools.successor = NULL;
    }
    LIST(const node *) emptied = {0};
    place where = {0};
    for (const node *entry = first_entry(list); entry; entry = next_entry(list, entry)) {
        const size_t before = left;
        const char *text = rewrite_entry(change->memory, node_text(entry), &tools, &left);
        if (left < before && !where.file)
            where = (place){.file = at->file, .span = entry->span};
        change->failed |= left < before && entry->repeated;
        if (left < before && !text[0]) {
            LIST_PUSH(change->memory, &emptied, entry);
            continue;
        }
        last_kept = entry;
        if (left < before)
            edit_string(change, entry->span, entry->text, text);
    }
    /* A blank variable counts as unset, and a subagent with no tools listed gets the usual ones. */
    if (emptied.count && !last_kept) {
        if (at->variable || is_subagent_allow_list(at)) {
            change->failed = true;
            change->obstacle = "That would leave the list empty, which counts as not setting it.";
        }
        edit_value(change, list, "[]");
    }
    for (size_t i = 0; last_kept && i < emptied.count; i++)
        edit_delete(change, list, emptied.items[i], emptied.items[i]->span.start > last_kept->span.start);
    return where;
}

static bool is_prompt(const site *at) {
    return str_is(at->path, PROMPT_TEXT) || str_ends(at->path, STR(".prompt"));
}

/* A Markdown file's text is as it stands in the file, so the very word can be pointed at. */
static void report_in_prompt(survey *look, const site *at, const char *old, const char *successor) {
    const str text = node_text(at->item);
    const char *found = text.data ? memmem(text.data, text.length, old, strlen(old)) : NULL;
    if (!found)
        return;
    place where = site_place(at);
    if (text.data == at->file->text.data + where.span.start)
        where.span = source_span(at->file, (str){found, strlen(old)});
    survey_add(look, GRADE_BY_HAND, where, NULL, "Reword the prompt, so that it speaks of %s and not of %s.",
               successor, old);
}

static bool is_agent_send(str name) {
    return str_is(name, "AgentSend");
}

static void plan_agent_send(survey *look, const site *at) {
    if (is_prompt(at)) {
        report_in_prompt(look, at, "AgentSend", "AgentManage");
        return;
    }
    const bool dropped = is_subagent_allow_list(at);
    editor change = site_editor(look, at);
    const place where =
        rewrite_tools(&change, at, (tool_change){is_agent_send, dropped ? NULL : "AgentManage"});
    if (where.file)
        survey_add(look, GRADE_AUTOMATIC, where, &change,
                   dropped ? "Drop AgentSend from %s, since a subagent may not have AgentManage."
                           : "Write AgentManage in place of AgentSend in %s.",
                   site_subject(look, at));
}

static bool is_monitor_tool(str name) {
    return str_is(name, "Monitor") || str_is(name, "MonitorStop");
}

static void plan_monitors(survey *look, const site *at) {
    const bool used = monitors_are_on(look);
    if (str_is(at->path, "monitors")) {
        delete_site(look, at, automatic_if(!used), used ? " The nearest thing to them is processJobs." : "");
        return;
    }
    editor change = site_editor(look, at);
    const place where = rewrite_tools(&change, at, (tool_change){is_monitor_tool, NULL});
    if (where.file)
        survey_add(look, automatic_if(!used), where, &change, "Drop Monitor and MonitorStop from %s.",
                   site_subject(look, at));
}

static const char *const HISTORY_TOOLS[] = {"RunHistory", "SessionHistory", "ConversationHistory", NULL};

/* As a bit, for any spelling of one of those three. */
static unsigned history_tool(str name) {
    const tool *meant = tool_find(name, MONOCFG_NAMES_MONO_AGENT);
    for (unsigned i = 0; HISTORY_TOOLS[i]; i++)
        if ((meant && strcmp(meant->name, HISTORY_TOOLS[i]) == 0) ||
            (str_starts(name, STR("mcp__mono-agent")) && str_ends(name, str_from(HISTORY_TOOLS[i]))))
            return 1U << i;
    return 0;
}

static bool is_history_tool(str name) {
    return history_tool(name) != 0;
}

static void plan_history(survey *look, const site *at) {
    if (str_is(at->path, "tools.history")) {
        plan_deletion(look, at);
        return;
    }
    if (is_prompt(at)) {
        for (const char *const *name = HISTORY_TOOLS; *name; name++)
            report_in_prompt(look, at, *name, "History");
        return;
    }
    unsigned named = 0;
    const name_list names = names_in(look->memory, at->item);
    for (size_t i = 0; i < names.count; i++)
        named |= history_tool(names.items[i]);
    const bool all = named == (1U << (COUNT(HISTORY_TOOLS) - 1)) - 1;
    editor change = site_editor(look, at);
    const place where = rewrite_tools(&change, at, (tool_change){is_history_tool, "History"});
    if (where.file)
        survey_add(look, automatic_if(all), where, &change,
                   "Write History in place of the history tools in %s.%s", site_subject(look, at),
                   all ? "" : " That covers all three of them.");
}

/* Efforts that a word of the prompt raised */

/* A job with a model of its own runs at the effort that the model has as a fallback, if it is one. */
static monocfg_effort inherited_effort(survey *look, const site *prompt) {
    const site model = survey_sibling(look, prompt, "model"), usual = survey_setting(look, "runtime.effort");
    const node *fallbacks = survey_setting(look, "runtime.fallbacks").item;
    if (model.item && fallbacks && fallbacks->kind == NODE_ARRAY)
        FOR_EACH_CHILD (fallback, fallbacks)
            if (str_equal(node_text(node_member(fallback, "model")), site_text(&model)))
                return effort_parse(node_text(node_member(fallback, "effort")));
    return effort_parse(site_text(&usual));
}

static void set_effort(const survey *look, editor *change, const site *effort, const char *level) {
    const bool in_markdown = effort->file != look->config->source && !effort->variable;
    const char *json = json_of_text(look->memory, str_from(level));
    if (site_text(effort).length) {
        edit_string(change, effort->item->span, effort->item->text, level);
    } else if (in_markdown) {
        change->failed |= !effort->front_matter_end || effort->item;
        edit_text(change, (span){effort->front_matter_end, effort->front_matter_end},
                  str_from(arena_format(look->memory, "effort: %s%s", level, line_end_of(effort->file))));
    } else if (str_find(effort->path, '[') < effort->path.length) {
        edit_set(change, effort->up->item, NAMES("effort"), json);
    } else {
        survey_set(look, change, effort->path.data, json);
    }
}

static void plan_keyword_effort(survey *look, const site *prompt) {
    const keyword_match match = keyword_find(site_text(prompt).data, site_text(prompt).length);
    if (match.effort == MONOCFG_EFFORT_UNSET)
        return;
    const site effort = survey_sibling(look, prompt, "effort");
    const monocfg_effort own = effort_parse(site_text(&effort));
    if (match.effort <= (own == MONOCFG_EFFORT_UNSET ? inherited_effort(look, prompt) : own))
        return;
    const char *level = EFFORT_NAMES[match.effort - MONOCFG_EFFORT_NONE];
    editor change = site_editor(look, &effort);
    set_effort(look, &change, &effort, level);
    survey_add(look, GRADE_CONSENT, site_place(prompt), &change,
               "Give this job the effort %s, which %s in its prompt asked for.", level,
               quote(look->memory, (str){match.start, match.length}));
}

/* Optional steps */

static bool has_entries(const site *list) {
    return list->item && (list->item->kind == NODE_ARRAY ? list->item->count : site_text(list).length);
}

static void plan_slack_mentions(survey *look, const site *at) {
    const site ids = survey_setting(look, "slack.botUserIds");
    const bool is_first = str_is(at->path, "slack.botUserIds") || !has_entries(&ids);
    if (is_first && has_entries(at) && !survey_setting(look, "slack.stripMentionText").item)
        survey_add(look, GRADE_OPTIONAL, site_name_place(at), NULL, "Set slack.stripMentionText to true.");
}

static void plan_search_endpoint(survey *look, const site *at) {
    survey_add(look, GRADE_OPTIONAL, site_name_place(at), NULL,
               "Move %s to tools.web.search.searxng.endpoint.", site_subject(look, at));
}

static void plan_retired_skill(survey *look, const site *at) {
    const name_list skills = names_in(look->memory, at->item);
    for (size_t i = 0; i < skills.count; i++)
        if (str_is(skills.items[i], "mono-agent-configure"))
            survey_add(look, GRADE_OPTIONAL, site_name_place(at), NULL, "Drop mono-agent-configure from %s.",
                       site_subject(look, at));
}

static void plan_schema_address(survey *look, const site *at) {
    if (str_contains(site_text(at), STR("packages/agent-app/")))
        survey_add(look, GRADE_OPTIONAL, site_place(at), NULL,
                   "Write packages/app/ in place of packages/agent-app/ in $schema.");
}

static void plan_old_defaults(survey *look, const site *root) {
    static const struct {
        release_id changed;
        const char *path, *old, *otherwise;
    } defaults[] = {
        {RELEASE_0_23, "runtime.compaction.triggerRatio", "0.7", "a conversation is compacted later"},
        {RELEASE_0_23, "providers.piNative.cacheRetention", "\"short\"", "writing to the cache costs more"},
        {RELEASE_0_25, "artifacts.replyFiles.maxStorageBytes", "268435456", "reply files may fill 2 GiB"},
        {RELEASE_0_27, "runtime.compaction.maxInputTokens", "0", "compaction starts by 200,000 tokens"},
        {RELEASE_0_27, "runtime.session.continuity.enabled", "false", "session continuity is on"},
        {RELEASE_0_27, "providers.piNative.requestRetryBudgetMs", "0", "an outage is retried for 120 s"},
        {RELEASE_0_27, "subagents.providerRetryBudgetMs", "0", "subagents retry an outage too"},
    };
    const bool has_subagents = node_member(root->item, "subagents") != NULL;
    for (size_t i = 0; i < COUNT(defaults); i++) {
        const char *path = defaults[i].path;
        if (look->from < defaults[i].changed && defaults[i].changed <= look->target &&
            !survey_setting(look, path).item &&
            (has_subagents || !str_starts(str_from(path), STR("subagents"))))
            survey_add(look, GRADE_OPTIONAL, (place){0}, NULL, "Set %s to %s, or %s.", path, defaults[i].old,
                       defaults[i].otherwise);
    }
}

#define TOOL_LISTS                                                                                           \
    "tools.allowedTools", "tools.disallowedTools", "subagents.definitions[].allowedTools",                   \
        "subagents.definitions[].disallowedTools", "subagents.inline.allowedTools"
#define JOB_PROMPTS "cron.prompt", "cron.jobs[].prompt", "webhook.prompt", "webhook.endpoints[].prompt"
#define ROOT NAMES("")

/* What came before the oldest release that we know counts for that release. */
// clang-format off
const step_kind STEP_KINDS[] = {
    {"duplicate-key", .since = RELEASE_0_25, .paths = ROOT, .plan = plan_duplicates,
     .reason = "From 0.25, a key that stands twice fails mono-agent's doctor.", .of_duplicates = true, .early = true},
    {"core-variable", .since = RELEASE_0_24, .paths = ROOT, .plan = plan_variable_moves,
     .reason = "From 0.24, mono-agent ignores this variable, and does not say so.", .early = true},
    {"local-provider", .since = RELEASE_0_24, .paths = ROOT, .plan = plan_local_provider,
     .reason = "From 0.24, mono-agent ignores these variables, and does not say so.", .early = true},
    {"secret-variable", .since = RELEASE_0_24, .paths = ROOT, .plan = plan_secret_variables,
     .reason = "From 0.24, mono-agent reads this variable only if the config names it."},
    {"removed-key", .since = RELEASE_0_22,
     .paths = NAMES("live", "console", "runtime.reasoningSummary", "memory.reflection", "memory.migration"),
     .plan = plan_deletion, .reason = "This setting was removed in 0.15 or before."},
    {"channel-plugin", .since = RELEASE_0_22, .paths = NAMES("whatsapp", "a2a"), .plan = plan_channel_plugin,
     .reason = "Since 0.15, this channel is a plugin."},
    {"slack-mentions", .since = RELEASE_0_22, .paths = NAMES("slack.botUserIds", "slack.mentionTextAliases"),
     .plan = plan_slack_mentions,
     .reason = "Since 0.20, mentions of the bot stay in a message unless the config says otherwise."},
    {"execution-mode", .since = RELEASE_0_22,
     .paths = NAMES("runtime.executionMode", "memory.llm.executionMode", "runtime.routeSafety"),
     .plan = plan_execution_mode,
     .reason = "Since 0.20.13, every turn runs on Pi, and mono-agent refuses this setting."},
    {"fallback-models", .since = RELEASE_0_22, .paths = NAMES("runtime.fallbackModels"), .plan = plan_fallback_models,
     .reason = "Since 0.20.13, each fallback is an object with an effort of its own."},
    {"pi-prefix", .since = RELEASE_0_22, .plan = plan_pi_prefix,
     .reason = "Since 0.20.13, a model is written provider:model.", .of_models = true, .harmless = true},
    {"model-prefix", .since = RELEASE_0_22, .plan = plan_model_prefix,
     .reason = "Since 0.20.13, a model is written with Pi's name for its provider, and its full id.",
     .of_models = true},
    {"search-endpoint", .since = RELEASE_0_22, .paths = NAMES("tools.web.search.endpoint"),
     .plan = plan_search_endpoint,
     .reason = "Since 0.21, this key is only another name for that one."},
    {"retired-skill", .since = RELEASE_0_22, .paths = NAMES("context.selectedSkills"), .plan = plan_retired_skill,
     .reason = "This skill was retired in 0.21."},
    {"permission-mode", .since = RELEASE_0_23, .paths = NAMES("runtime.permissionMode"), .plan = plan_permission_mode,
     .reason = "From 0.23, mono-agent refuses this setting, which it never enforced."},
    {"search-backend", .since = RELEASE_0_23, .paths = NAMES("", "tools.web.search.backend"),
     .plan = plan_search_backend,
     .reason = "From 0.23, the search backend \"auto\" is gone, and the default is another."},
    {"agent-send", .since = RELEASE_0_23,
     .paths = NAMES(TOOL_LISTS, JOB_PROMPTS, "subagents.definitions[].prompt", PROMPT_TEXT),
     .plan = plan_agent_send, .reason = "From 0.23, the tool AgentSend is called AgentManage."},
    {"monitors", .since = RELEASE_0_23, .paths = NAMES("monitors", TOOL_LISTS), .plan = plan_monitors,
     .reason = "From 0.23, mono-agent has no monitors."},
    {"exporters", .since = RELEASE_0_23, .paths = NAMES("observability", "observability.exporters"),
     .plan = plan_exporters,
     .reason = "From 0.23, mono-agent exports no traces."},
    {"supermemory", .since = RELEASE_0_23,
     .paths = NAMES("memory.backend", "memory.supermemory", "memory.supermemory.baseUrl", "memory.supermemory.apiKey",
           "memory.supermemory.apiKeyEnv", "memory.supermemory.container", "memory.supermemory.timeoutMs",
           "memory.supermemory.exposeMcpServer"),
     .plan = plan_supermemory, .reason = "From 0.23, mono-agent cannot use Supermemory."},
    {"keyword-effort", .since = RELEASE_0_23, .paths = NAMES(JOB_PROMPTS), .plan = plan_keyword_effort,
     .reason = "From 0.23, words such as \"think\" no longer raise the effort.", .harmless = true},
    {"sessions-root", .since = RELEASE_0_26, .paths = NAMES("providers.piNative.piSessionsRoot"),
     .plan = plan_sessions_root,
     .reason = "From 0.26, mono-agent refuses the old key."},
    {"plugin-package", .since = RELEASE_0_26, .paths = NAMES("channels.plugins[].package"),
     .plan = plan_plugin_package,
     .reason = "From 0.26, the channels' packages have new names."},
    {"azure", .since = RELEASE_0_26, .paths = NAMES("providers.*"), .plan = plan_azure,
     .reason = "From 0.26, this provider is called azure.", .of_models = true},
    {"schema-address", .since = RELEASE_0_26, .paths = NAMES("$schema"), .plan = plan_schema_address,
     .reason = "From 0.26, the schema has another address."},
    {"operator-key", .since = RELEASE_0_27, .paths = NAMES("tui.apiKey"), .plan = plan_operator_key,
     .reason = "From 0.27, the operator endpoint checks no key."},
    {"history-tools", .since = RELEASE_AFTER_0_27, .paths = NAMES(TOOL_LISTS, "tools.history", PROMPT_TEXT),
     .plan = plan_history,
     .reason = "After 0.27, one tool takes the place of the three history tools."},
    {"old-default", .since = RELEASE_0_23, .paths = ROOT, .plan = plan_old_defaults,
     .reason = "These defaults have changed, and setting them keeps the old behaviour."},
    {0},
};
// clang-format on
