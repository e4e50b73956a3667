/* Collects an agent's facts from its values, routes, jobs, files and lint settings. */
#include "ops/diff/facts.h"

#include "base/json_writer.h"
#include "base/number.h"
#include "base/path.h"
#include "document/dotenv.h"
#include "findings/quote.h"
#include "jobs/jobs.h"
#include "ops/diff.h"

#include <dirent.h>
#include <stdlib.h>

typedef struct {
    arena *memory;
    const monocfg *config;
    fact_set facts;
    map repeats; /* how many items so far have an id, by that id */
} collector;

/* ---- Naming and adding facts ---- */

static const fact TOP = {.id = "", .path = "", .key = ""};

static const char *joined(arena *memory, const char *start, const char *open, str name, const char *close) {
    buffer text = {.memory = memory};
    buffer_puts(&text, start);
    if (start[0])
        buffer_puts(&text, open);
    buffer_put(&text, name);
    buffer_puts(&text, close);
    return buffer_string(&text);
}

/* A fact that is not added yet, under one of our own names. */
static fact member_of(collector *all, const fact *parent, const char *name) {
    fact member = {.id = joined(all->memory, parent->id, ".", str_from(name), ""), .owner = parent->owner};
    const bool is_plain = parent->id == parent->path;
    member.path = is_plain ? member.id : joined(all->memory, parent->path, ".", str_from(name), "");
    member.key = is_plain ? member.id : joined(all->memory, parent->key, ".", str_from(name), "");
    return member;
}

/* The same, under a name of the user's. Items that share one are told apart by their order. */
static fact item_of(collector *all, const fact *parent, str name) {
    arena *memory = all->memory;
    buffer id = {.memory = memory};
    json_put_string(&id, name);
    const char *shared = joined(memory, parent->id, "[", buffer_view(&id), "]");
    size_t *count = ARENA_NEW(memory, size_t, 1);
    const size_t *earlier = map_get(&all->repeats, (str){shared, strlen(shared)});
    *count = earlier ? *earlier + 1 : 1;
    map_set(memory, &all->repeats, (str){shared, strlen(shared)}, count);
    return (fact){.id = earlier ? arena_format(memory, "%s%zu", shared, *count) : shared,
                  .path = joined(memory, parent->path, "[", str_from(abridge(memory, name)), "]"),
                  .key = joined(memory, parent->key, "[", STR(""), "]"),
                  .owner = parent->owner};
}

static fact *add(collector *all, fact named, fact_kind kind, str text) {
    fact *added = ARENA_NEW(all->memory, fact, 1);
    *added = named;
    added->kind = kind;
    added->text = text;
    if (!map_add(all->memory, &all->facts.by_id, (str){added->id, strlen(added->id)}, added))
        LIST_PUSH(all->memory, &all->facts.list, added);
    return added;
}

/* Makes *named the owner of what is then added below it. */
static fact *add_item(collector *all, fact *named, bool is_on) {
    fact *added = add(all, *named, FACT_ITEM, is_on ? STR("true") : STR("false"));
    named->owner = added;
    return added;
}

static void add_member(collector *all, const fact *parent, const char *name, fact_kind kind, str text) {
    if (text.length)
        add(all, member_of(all, parent, name), kind, text);
}

static int compare_texts(const void *first, const void *second) {
    const str *a = first, *b = second;
    const size_t shared = a->length < b->length ? a->length : b->length;
    const int order = shared ? memcmp(a->data, b->data, shared) : 0;
    return order ? order : (a->length > b->length) - (a->length < b->length);
}

static void sort_texts(text_list *texts) {
    if (texts->count)
        qsort(texts->items, texts->count, sizeof *texts->items, compare_texts);
}

static fact *add_list(collector *all, fact named, text_list items, bool is_ordered) {
    text_list in_order = {0};
    for (size_t i = 0; i < items.count; i++)
        LIST_PUSH(all->memory, &in_order, items.items[i]);
    if (!is_ordered)
        sort_texts(&in_order);
    buffer text = {.memory = all->memory};
    for (size_t i = 0; i < in_order.count; i++)
        if (is_ordered || !i || !str_equal(in_order.items[i], in_order.items[i - 1]))
            json_put_string(&text, in_order.items[i]);
    named.items = items;
    return add(all, named, FACT_LIST, buffer_view(&text));
}

/* Line ends differ between checkouts. */
static str plain_content(arena *memory, str text) {
    buffer plain = {.memory = memory};
    for (str rest = str_trim(text), line; str_split(&rest, '\n', &line);) {
        buffer_put(&plain, str_slice(line, 0, line.length - str_ends(line, STR("\r"))));
        buffer_putc(&plain, '\n');
    }
    return buffer_view(&plain);
}

/* With members sorted, and without those that `known`, which may be NULL, has a row for. */
static str spell_node(arena *memory, const node *item, const key *known) {
    buffer text = {.memory = memory};
    if (item->kind == NODE_STRING)
        json_put_string(&text, item->text);
    else if (item->kind == NODE_NUMBER)
        buffer_puts(&text, number_text(memory, item->number));
    else if (!node_is_container(item))
        buffer_format(&text, "%s %d", node_kind_name(item->kind), item->kind == NODE_BOOLEAN && item->truth);
    if (!node_is_container(item))
        return buffer_view(&text);
    text_list parts = {0};
    FOR_EACH_CHILD (child, item) {
        if (known && key_child(known, child->name))
            continue;
        buffer part = {.memory = memory};
        json_put_string(&part, item->kind == NODE_OBJECT ? child->name : STR(""));
        buffer_put(&part, spell_node(memory, child, NULL));
        LIST_PUSH(memory, &parts, buffer_view(&part));
    }
    if (item->kind == NODE_OBJECT)
        sort_texts(&parts);
    for (size_t i = 0; i < parts.count; i++)
        buffer_format(&text, "(%.*s)", (int)parts.items[i].length, parts.items[i].data);
    return buffer_view(&text);
}

/* ---- What a route or a job runs with ---- */

static bool is_free(const model_registry *models, str model) {
    const str provider = model_ref_split(model).provider;
    const declared_provider *declared = map_get(&models->providers, provider);
    const local_type type = declared ? declared->type : local_type_implied(provider);
    return type == LOCAL_OLLAMA || type == LOCAL_LMSTUDIO;
}

/* Returns the level that it runs at, or NULL if that is not known. `model` ends in a NUL. */
static const char *add_usage(collector *all, const fact *parent, str model, monocfg_effort effort) {
    arena *memory = all->memory;
    const model_registry *models = &all->config->routing.models;
    const model_facts facts = registry_facts(models, model);
    const monocfg_effort asked = effort ? effort : EFFORT_FILLED_IN, sent = model_runs_at(&facts, asked);
    const char *level = monocfg_effort_name(sent ? sent : model_thinking_level(&facts, asked));
    add_member(all, parent, "runsAt", FACT_STRING, str_from(level));
    const model_details details = registry_details(memory, models, model);
    if (details.has_cost || is_free(models, model)) {
        const char *text = arena_format(memory, "$%s in, $%s out", number_text(memory, details.input_cost),
                                        number_text(memory, details.output_cost));
        fact *price = add(all, member_of(all, parent, "price"), FACT_STRING, str_from(text));
        price->prices[0] = details.input_cost;
        price->prices[1] = details.output_cost;
    }
    return level;
}

static str model_of(const value *holder) {
    const value *model = value_at(holder, "model");
    const str text = value_text(value_has_kind(model, NODE_OBJECT) ? value_at(model, "model") : model);
    return text.data ? model_ref_name(text) : text;
}

static void add_route(collector *all, const fact *named, const value *holder) {
    if (model_of(holder).data)
        add_usage(all, named, model_of(holder), effort_parse(value_text(value_at(holder, "effort"))));
}

/* ---- The config's values ---- */

/* They describe jobs, which are taken from the list of jobs. */
static const char *const JOB_KEYS[] = {"cron.jobs",
                                       "cron.enabled",
                                       "cron.expression",
                                       "cron.timezone",
                                       "cron.prompt",
                                       "cron.model",
                                       "cron.effort",
                                       "cron.conversationId",
                                       "cron.notify",
                                       "cron.notifyConversationId",
                                       "cron.notifyFailureCooldownHours",
                                       "webhook.endpoints",
                                       "webhook.path",
                                       "webhook.prompt",
                                       "webhook.model",
                                       "webhook.effort",
                                       "webhook.notify",
                                       "webhook.notifyConversationId",
                                       NULL};

static void add_value(collector *all, fact named, const value *item);

static str item_name(collector *all, const fact *array, const value *item) {
    if (strcmp(array->key, "runtime.fallbacks") != 0) {
        for (const char *const *name = NAMES("package", "id", "name", "command", "callbackId", "actionId");
             *name; name++)
            if (value_text(value_at(item, *name)).data)
                return value_text(value_at(item, *name));
        const str model = value_text(item).data ? model_ref_name(item->text) : model_of(item);
        if (model.data)
            return model;
    }
    return str_from(number_text(all->memory, item->index));
}

static void add_named_item(collector *all, const fact *parent, str name, const value *item) {
    fact named = item_of(all, parent, name);
    fact *added = add_item(all, &named, true);
    if (item->kind == NODE_OBJECT && model_of(item).data)
        added->summary = arena_format(all->memory, "Its model is %s.", abridge(all->memory, model_of(item)));
    if (item->kind == NODE_OBJECT)
        add_value(all, named, item);
    else if (item->key->types & TYPE_OBJECT)
        add_value(all, named, &(value){.key = item->key, .kind = NODE_OBJECT, .state = VALUE_VALID});
    else
        add_value(all, member_of(all, &named, "value"), item);
    if (strcmp(parent->key, "runtime.fallbacks") == 0)
        add_route(all, &named, item);
    /* Such an item may be just its model. */
    if (value_text(item).data && item->key->model)
        add_member(all, &named, "model", FACT_STRING, model_ref_name(item->text));
}

static void add_members(collector *all, const fact *named, const value *object) {
    FOR_EACH_KEY_IN (row, object->key, all->config->release) {
        if (row->status != KEY_CURRENT || key_is_any(row) || key_is_item(row))
            continue;
        const value member = value_in_force(object, row->name);
        /* A model may be written as an object that holds it; a provider's id is its name. */
        const bool is_owner = (object->key->model && row->model && !key_is_item(object->key)) ||
                              (strcmp(named->key, "providers[]") == 0 && strcmp(row->name, "id") == 0);
        fact child = member_of(all, named, row->name);
        child.is_default = !member.from;
        map_add(all->memory, &all->facts.keys, str_from(child.key), row);
        if (member.key && !is_owner)
            add_value(all, child, &member);
    }
    FOR_EACH_VALUE (member, object)
        if (member->name.data && key_is_any(member->key))
            add_named_item(all, named, member->name, member);
    if (object->key->open && object->node && object->node->kind == NODE_OBJECT)
        add_member(all, named, "*", FACT_CONTENT, spell_node(all->memory, object->node, object->key));
}

static void add_texts(collector *all, fact named, const value *list) {
    text_list items = {0};
    named.secret = list->key->secret;
    FOR_EACH_VALUE (item, list) {
        named.secret |= value_is_secret(item);
        LIST_PUSH(all->memory, &items, item->kind == NODE_STRING ? item->text : STR("?"));
    }
    if (list->kind == NODE_STRING)
        LIST_PUSH(all->memory, &items, list->text);
    else if (!list->from && !list->first && list->count)
        for (const char *const *name = list->key->default_list; *name; name++)
            LIST_PUSH(all->memory, &items, str_from(*name));
    /* A command's words and a chain of search services have an order; every other list is a set. */
    const bool is_ordered = (list->key->types & TYPE_STRING) || strcmp(list->key->name, "preflight") == 0;
    if (items.count || str_ends_nocase(str_from(named.key), STR("allowedTools")))
        add_list(all, named, items, is_ordered);
}

static void add_scalar(collector *all, fact named, const value *item) {
    named.secret = item->kind == NODE_STRING && value_is_secret(item);
    if (item->kind == NODE_NUMBER)
        add(all, named, FACT_LITERAL, str_from(number_text(all->memory, item->number)));
    else if (item->kind == NODE_BOOLEAN)
        add(all, named, FACT_LITERAL, item->truth ? STR("true") : STR("false"));
    else if (item->kind == NODE_NULL)
        add(all, named, FACT_LITERAL, STR("null"));
    else if (strcmp(item->key->name, "prompt") == 0)
        add(all, named, FACT_CONTENT, plain_content(all->memory, item->text));
    else
        add(all, named, FACT_STRING, item->key->model ? model_ref_name(item->text) : item->text);
}

static void add_value(collector *all, fact named, const value *item) {
    const key *row = item->key;
    const bool is_list = (row->types & TYPE_ARRAY) && !(row->children->types & TYPE_OBJECT);
    if (str_among(str_from(named.key), JOB_KEYS, NULL))
        return;
    if (value_is_invalid(item)) {
        add(all, named, FACT_INVALID, item->node ? spell_node(all->memory, item->node, NULL) : STR(""));
    } else if (item->state == VALUE_VALID && is_list) {
        add_texts(all, named, item);
    } else if (item->state == VALUE_VALID && item->kind == NODE_ARRAY) {
        /* The older list of providers means the same as the map. */
        const fact parent =
            strcmp(named.key, "providers.local") == 0 ? member_of(all, &TOP, "providers") : named;
        FOR_EACH_VALUE (each, item)
            add_named_item(all, &parent, item_name(all, &named, each), each);
    } else if (item->state == VALUE_VALID && item->kind != NODE_OBJECT) {
        add_scalar(all, named, item);
    } else if (row->model && !key_is_item(row) && value_at(item, "model")) {
        add_value(all, named, value_at(item, "model"));
    }
    if ((row->types & TYPE_OBJECT) && !value_is_invalid(item))
        add_members(all, &named, item);
}

/* ---- Jobs ---- */

static void add_job_setting(collector *all, const fact *named, const job *each, const char *name,
                            const char *unset) {
    const value *given = value_at(each->keys, name);
    const fact member = member_of(all, named, name);
    if (given && given->state == VALUE_VALID && given->kind != NODE_ARRAY)
        add_scalar(all, member, given);
    else if (given)
        add_value(all, member, given);
    else if (unset)
        add(all, member, number_is_decimal(str_from(unset)) ? FACT_LITERAL : FACT_STRING, str_from(unset));
}

static const char *text_of(const collector *all, const char *id) {
    const fact *found = fact_find(&all->facts, id);
    return found ? found->text.data : NULL;
}

static void add_job_settings(collector *all, const fact *named, const job *each) {
    add_member(all, named, "expression", FACT_STRING, each->schedule);
    add_member(all, named, "timezone", FACT_STRING, each->timezone);
    add_member(all, named, "path", FACT_STRING, each->path);
    add_member(all, named, "notify", FACT_LITERAL, each->notify ? STR("true") : STR("false"));
    add_member(all, named, "notifyConversationId", FACT_STRING, each->destination);
    add_member(all, named, "effort", FACT_STRING, each->request.effort);
    add_member(all, named, "model", FACT_STRING, model_ref_name(each->request.model));
    if (each->prompt.length)
        add_member(all, named, "prompt", FACT_CONTENT, plain_content(all->memory, each->prompt));
    if (each->kind == JOB_WEBHOOK) {
        add_job_setting(all, named, each, "mode", text_of(all, "webhook.defaultMode"));
        add_job_setting(all, named, each, "maxRunMs", text_of(all, "webhook.maxRunMs"));
        return;
    }
    add_job_setting(all, named, each, "conversationId", joined(all->memory, "cron", ":", each->id, ""));
    add_job_setting(all, named, each, "maxRunMs", "1200000");
    add_job_setting(all, named, each, "notifyFailureCooldownHours", "6");
    add_job_setting(all, named, each, "preflight", NULL);
    if (value_at(each->keys, "preflight"))
        add_job_setting(all, named, each, "preflightTimeoutMs", text_of(all, "cron.preflightTimeoutMs"));
}

static void add_jobs(collector *all) {
    static const char *const lists[] = {[JOB_CRON] = "cron.jobs",
                                        [JOB_WEBHOOK] = "webhook.endpoints",
                                        [JOB_SUBAGENT] = "subagents.definitions"};
    arena *memory = all->memory;
    all->repeats = (map){0};
    for (size_t i = 0; all->config->jobs && i < all->config->jobs->count; i++) {
        const job *each = &all->config->jobs->items[i];
        const fact list = member_of(all, &TOP, lists[each->kind]);
        fact named = item_of(all, &list, each->id), *item = NULL;
        if (each->kind == JOB_SUBAGENT) {
            named.owner = fact_find(&all->facts, named.id);
        } else {
            item = add_item(all, &named, each->enabled);
            add_job_settings(all, &named, each);
        }
        const char *level =
            each->turn.model ? add_usage(all, &named, str_from(each->turn.model), each->turn.effort) : NULL;
        if (item && level && each->enabled)
            item->summary =
                arena_format(memory, "It runs on %s at %s%s%s.", abridge(memory, str_from(each->turn.model)),
                             level, each->schedule.length ? ", on the schedule " : "",
                             each->schedule.length ? quote(memory, each->schedule) : "");
    }
}

/* ---- Files ---- */

static str read_named(collector *all, const char *name) {
    str text;
    const char *path = path_join(all->memory, all->config->folder, str_from(name));
    return config_read_file_into(all->memory, all->config, path, FILE_FOUND, &text) == 0 ? text : (str){0};
}

static void add_file(collector *all, const fact *parent, const char *name) {
    const str text = name ? read_named(all, name) : (str){0};
    if (text.data)
        add(all, *parent, FACT_CONTENT, plain_content(all->memory, text));
}

static void add_prompt_files(collector *all) {
    const value *root = all->config->root;
    const fact identity = member_of(all, &TOP, "context.identity"),
               soul = member_of(all, &TOP, "context.soul");
    add_file(all, &identity, value_text(value_at(root, "context.identityPath")).data);
    add_file(all, &soul, value_text(value_at(root, "context.soulPath")).data);
    const fact skills = member_of(all, &TOP, "context.skills");
    const char *folder = value_text(value_at(root, "context.skillsRoot")).data;
    FOR_EACH_VALUE (skill, folder ? value_at(root, "context.selectedSkills") : NULL) {
        const fact named = item_of(all, &skills, value_text(skill));
        if (value_text(skill).data)
            add_file(all, &named, arena_format(all->memory, "%s/%s/SKILL.md", folder, skill->text.data));
    }
    all->repeats = (map){0};
    const fact subagents = member_of(all, &TOP, "subagents.definitions");
    FOR_EACH_VALUE (subagent, value_at(root, "subagents.definitions")) {
        fact named = item_of(all, &subagents, item_name(all, &subagents, subagent));
        named.owner = fact_find(&all->facts, named.id);
        named = member_of(all, &named, "prompt");
        add_file(all, &named, value_text(value_at(subagent, "promptPath")).data);
    }
}

static void add_mcp_servers(collector *all) {
    const char *name = value_text(value_at(all->config->root, "tools.mcpConfigPath")).data;
    const str text = name ? read_named(all, name) : (str){0};
    if (!text.data)
        return;
    const fact list = member_of(all, &TOP, "mcpServers");
    const node *root = document_parse(all->memory, NULL, text, FORMAT_JSON)->root;
    const node *servers = node_member(root, "mcpServers");
    if (!root)
        add(all, list, FACT_CONTENT, plain_content(all->memory, text));
    if (!servers || servers->kind != NODE_OBJECT)
        return;
    FOR_EACH_CHILD (server, servers)
        add(all, item_of(all, &list, server->name), FACT_CONTENT, spell_node(all->memory, server, NULL));
}

enum { DEEPEST_CODE = 16 };

static void free_listing(struct dirent **entries, int count) {
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free((void *)entries);
}

typedef struct {
    arena *memory;
    struct dirent **entries;
    int count;
    string_list names;
} listing;

static void copy_names(void *context) {
    listing *folder = context;
    for (int i = 0; i < folder->count; i++) {
        const str name = str_from(folder->entries[i]->d_name);
        if (!str_among(name, NAMES(".", "..", ".git", "node_modules"), NULL))
            LIST_PUSH(folder->memory, &folder->names, arena_copy(folder->memory, name).data);
    }
}

static void add_code(collector *all, const fact *list, const char *name, unsigned depth) {
    arena *memory = all->memory;
    const char *path = path_join(memory, all->config->folder, str_from(name));
    struct stat status;
    const bool is_folder =
        (depth ? lstat(path, &status) : stat(path, &status)) == 0 && S_ISDIR(status.st_mode);
    listing folder = {memory, .count = -1};
    if (is_folder && depth < DEEPEST_CODE)
        folder.count = scandir(path, &folder.entries, NULL, NULL);
    if (folder.count < 0) {
        const fact named = item_of(all, list, str_from(name));
        add_file(all, &named, name);
        return;
    }
    const bool copied = arena_run(memory, copy_names, &folder);
    free_listing(folder.entries, folder.count);
    if (!copied)
        arena_fail(memory);
    for (size_t i = 0; i < folder.names.count; i++)
        add_code(all, list, path_join(memory, name, str_from(folder.names.items[i])), depth + 1);
}

guarded_files diff_named_files(arena *memory, const monocfg *config, policy_folders from) {
    guarded_files files = policy_read_files(memory, config, from);
    const job_list jobs = jobs_of(config);
    for (size_t i = 0; i < jobs.count; i++)
        if (jobs.items[i].file)
            policy_add_preflight(memory, config, from, jobs.items[i].keys, &files);
    return files;
}

/* The local plugins and the scripts that the config starts. */
static void add_programs(collector *all) {
    const fact list = member_of(all, &TOP, "code");
    const value folder = value_in_force(all->config->root, "runtime.workspace");
    const char *start =
        path_absolute(all->memory, PLACEHOLDER_FOLDER, value_text(&folder).data ? folder.text.data : ".");
    const guarded_files files =
        diff_named_files(all->memory, all->config, (policy_folders){PLACEHOLDER_FOLDER, start});
    map seen = {0};
    for (size_t i = 0; i < files.count; i++) {
        const char *name = path_relative(all->memory, PLACEHOLDER_FOLDER, files.items[i].path);
        if ((files.items[i].guards & GUARD_IS_CODE) && is_placeholder_path(files.items[i].path) &&
            !map_add(all->memory, &seen, str_from(name), name))
            add_code(all, &list, name, 0);
    }
}

/* Those that set a key are among the values already, but the other side's release may not read them. */
static void add_variables(collector *all) {
    const char *path = all->config->env_file;
    str text;
    if (!path || config_read_file_into(all->memory, all->config, path, FILE_FOUND, &text) != 0)
        return;
    const fact list = member_of(all, &TOP, "env");
    const dotenv parsed = dotenv_parse(all->memory, source_new(all->memory, path, text));
    map seen = {0};
    for (size_t i = parsed.entries.count; i-- > 0;) {
        const dotenv_entry *entry = &parsed.entries.items[i];
        const variable *known = variables_find_in_dotenv(&all->config->variables, entry->name);
        if (map_add(all->memory, &seen, entry->name, entry))
            continue;
        fact named = item_of(all, &list, entry->name);
        named.key = known && known->from.key ? "env[key]" : joined(all->memory, "env", ".", entry->name, "");
        named.secret = true;
        add(all, named, FACT_STRING, entry->value);
    }
}

/* ---- Lint settings ---- */

static void add_settings(collector *all) {
    const settings *chosen = all->config->settings;
    const fact file = member_of(all, &TOP, "settings"), rules = member_of(all, &file, "rules");
    for (rule_id id = 0; id < RULE_COUNT; id++) {
        const bool stops = RULES[id].stops_agent && all->config->found.agent_config;
        monocfg_severity severity = stops ? MONOCFG_SEVERITY_ERROR : RULES[id].severity;
        if (chosen->levels.chosen[id])
            severity = chosen->levels.severity[id];
        fact *level =
            add(all, member_of(all, &rules, RULES[id].name), FACT_STRING, str_from(SEVERITY_NAMES[severity]));
        level->key = chosen->levels.chosen[id] ? level->key : "settings.default";
    }
    text_list excludes = {0}, models = {0};
    for (size_t i = 0; i < chosen->excludes.count; i++)
        LIST_PUSH(all->memory, &excludes, str_from(chosen->excludes.items[i]));
    for (size_t i = 0; i < chosen->models.names.count; i++)
        LIST_PUSH(all->memory, &models, chosen->models.names.items[i]);
    add_list(all, member_of(all, &file, "exclude"), excludes, false);
    add_list(all, member_of(all, &file, "models"), models, false);
    add_member(all, &file, "pi", FACT_STRING, str_from(chosen->pi));
    add_member(all, &TOP, "release", FACT_STRING, str_from(RELEASES[all->config->release].name));
}

fact_set facts_of_agent(arena *memory, const monocfg *config) {
    collector all = {memory, config, .facts.config = config};
    const value *root = config->root;
    add_value(&all, TOP, root);
    const fact runtime = member_of(&all, &TOP, "runtime");
    add_route(&all, &runtime, value_at(root, "runtime"));
    if (config->found.agent_config)
        add_member(&all, &runtime, "effort", FACT_STRING, str_from(monocfg_effort_name(EFFORT_FILLED_IN)));
    /* These blocks do something by being there at all. */
    for (const char *const *name = NAMES("continuations", "tools.computerUse"); *name; name++)
        if (value_at(root, *name))
            add(&all, member_of(&all, &TOP, *name), FACT_ITEM, STR("true"));
    add_jobs(&all);
    add_prompt_files(&all);
    add_mcp_servers(&all);
    add_programs(&all);
    add_variables(&all);
    add_settings(&all);
    return all.facts;
}

const fact *fact_beside(arena *memory, const fact_set *facts, const fact *known, const char *name) {
    const char *dot = strrchr(known->id, '.');
    return fact_find(facts, arena_format(memory, "%.*s.%s", (int)(dot - known->id), known->id, name));
}

const char *fact_json(arena *memory, const fact *item) {
    if (!item || item->kind == FACT_CONTENT || item->kind == FACT_INVALID)
        return NULL;
    buffer text = {.memory = memory};
    json_writer json = {.out = &text};
    if (item->secret) {
        json_word(&json, NULL, SECRET_MASK);
    } else if (item->kind == FACT_ITEM) {
        json_word(&json, NULL, str_is(item->text, "true") ? "on" : "off");
    } else if (item->kind == FACT_STRING) {
        json_string(&json, NULL, abridge(memory, item->text));
    } else if (item->kind == FACT_LIST) {
        json_open(&json, NULL, '[');
        /* Any argument of a command may be a secret. */
        const bool is_command = str_ends(str_from(item->key), STR(".preflight"));
        for (size_t i = 0; i < item->items.count; i++)
            json_string(&json, NULL, is_command && i ? SECRET_MASK : abridge(memory, item->items.items[i]));
        json_close(&json, ']');
    } else {
        buffer_put(&text, item->text);
    }
    return buffer_string(&text);
}
