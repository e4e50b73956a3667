/* Builds the list of jobs, and works out what each one runs with. */
#include "jobs/reading.h"

#include "config/key_rules.h"
#include "findings/quote.h"

const char *const JOB_KIND_NAMES[] = {"cron", "webhook", "subagent", NULL};

static const struct {
    const char *section, *noun;
    void (*read)(const job_reader *read);
} KINDS[] = {
    [JOB_CRON] = {"cron", "cron job", cron_read},
    [JOB_WEBHOOK] = {"webhook", "endpoint", webhook_read},
    [JOB_SUBAGENT] = {"subagents", "subagent", subagents_read},
};

str job_setting(arena *memory, const value *keys, const char *name) {
    const str written = value_text(value_at(keys, name)), text = str_trim(written);
    if (!text.length)
        return (str){0};
    return text.length == written.length ? written : arena_copy(memory, text);
}

job *job_add(const job_reader *read, const value *keys) {
    const job item = {
        .kind = read->kind,
        .keys = keys,
        .enabled = !value_is_boolean(value_at(keys, "enabled"), false),
        .prompt = job_setting(read->memory, keys, "prompt"),
        .notify = value_is_boolean(value_at(keys, "notify"), true),
        .destination = job_setting(read->memory, keys, "notifyConversationId"),
        .request = {.model = job_setting(read->memory, keys, "model"),
                    .effort = job_setting(read->memory, keys, "effort")},
    };
    LIST_PUSH(read->memory, read->jobs, item);
    return &read->jobs->items[read->jobs->count - 1];
}

bool job_add_listed(const job_reader *read, const char *list) {
    FOR_EACH_VALUE (entry, value_at(read->section, list))
        if (value_has_kind(entry, NODE_OBJECT))
            job_add(read, entry);
    return read->section && !checker_lacks(read->check, read->section, list);
}

finding job_finding(arena *memory, rule_id id, const job *item, const char *name) {
    const value *setting = value_at(item->keys, name);
    return setting ? value_finding(memory, id, setting) : value_name_finding(memory, id, item->keys);
}

const char *job_title(arena *memory, const job *item) {
    if (!item->id.data)
        return arena_format(memory, "this %s", KINDS[item->kind].noun);
    return arena_format(memory, "the %s %s", KINDS[item->kind].noun, quote(memory, item->id));
}

bool job_report_repeat(const job_reader *read, map *seen, const job *item, const char *name, str text) {
    const job *earlier = text.data ? map_add(read->memory, seen, text, item) : NULL;
    if (!earlier)
        return false;
    const char *other = earlier->file ? quote(read->memory, str_from(earlier->file))
                                      : value_subject(read->memory, earlier->keys);
    outcome_report(
        read->config, OUTCOME_CHANNEL_WAITS, job_finding(read->memory, RULE_INVALID_JOB, item, name),
        arena_format(read->memory, "Give one of them another %s.", name), "This %s has the same %s as %s, %s",
        KINDS[item->kind].noun, name, other, quote(read->memory, text));
    return true;
}

bool job_report_length(const job_reader *read, const job *item, const char *name, str text, size_t most) {
    if (text.length <= most)
        return false;
    outcome_report(read->config, OUTCOME_CHANNEL_WAITS,
                   job_finding(read->memory, RULE_INVALID_JOB, item, name), "Shorten it.",
                   "The %s of this %s is longer than %zu bytes", name, KINDS[item->kind].noun, most);
    return true;
}

/* Such a value is harmless, as every job has it anyway. */
static bool is_default(const value *item) {
    if (item->kind == NODE_BOOLEAN)
        return !item->truth;
    if (item->kind == NODE_NUMBER)
        return item->key->has_default && item->number == item->key->default_number;
    return item->key->has_default && str_is(item->text, item->key->default_text);
}

void job_report_false_defaults(const job_reader *read, const char *const *names) {
    const char *noun = KINDS[read->kind].noun;
    for (; *names; names++) {
        const value *item = value_at(read->section, *names);
        if (!value_is_filled(item) || is_default(item))
            continue;
        outcome_report(
            read->config, OUTCOME_RUNS, value_name_finding(read->memory, RULE_NO_EFFECT, item),
            arena_format(read->memory, "Set it in each %s that needs it.", noun),
            "mono-agent ignores %s here: it belongs to a single %s, and is no default for those in "
            "a list or a folder",
            value_subject(read->memory, item), noun);
    }
}

void job_report_never_enabled(const job_reader *read, const char *consequence) {
    const char *path = arena_format(read->memory, "%s.enabled", KINDS[read->kind].section);
    const bool written = read->section && node_member(read->section->node, "enabled");
    if (written || !checker_lacks(read->check, read->config->root, path))
        return;
    const job *first = &read->jobs->items[read->first];
    const finding draft = read->section
                              ? finding_below(read->memory, RULE_NO_EFFECT, read->section, "enabled")
                              : value_finding(read->memory, RULE_NO_EFFECT, first->keys);
    outcome_report(read->config, OUTCOME_RUNS, draft, "Set it to true, or to false if that is what you mean.",
                   "%s is not set, so %s", path, consequence);
}

/* A subagent keeps its parent's effort whatever its model, and its prompt is never scanned. */
static void resolve_subagent(const monocfg *config, job *item) {
    const route *primary = &config->routing.routes[0];
    monocfg_turn *turn = &item->turn;
    *turn = config_resolve(config, &item->request);
    const str model = item->request.model.data ? model_ref_name(item->request.model) : primary->model;
    const model_facts facts = registry_facts(&config->routing.models, model);
    turn->model = model.data;
    if (turn->source != MONOCFG_SOURCE_EXPLICIT) {
        turn->effort = primary->effort;
        turn->source = primary->effort ? MONOCFG_SOURCE_INHERITED : MONOCFG_SOURCE_PROVIDER_DEFAULT;
    }
    turn->thinking_level = model_thinking_level(&facts, turn->effort);
    turn->runs_at = model_runs_at(&facts, turn->effort);
}

static void report_raised_effort(monocfg *config, const job *item) {
    arena *memory = &config->memory;
    const monocfg_turn *turn = &item->turn;
    finding draft = {.rule = RULE_PROMPT_RAISES_EFFORT};
    if (item->text) {
        const uint32_t start = item->body.start + (uint32_t)(turn->keyword - item->prompt.data);
        draft.place =
            job_place_unshown(memory, item->text, (span){start, start + (uint32_t)turn->keyword_length});
    } else {
        draft = value_name_finding(memory, draft.rule, value_at(item->keys, "prompt"));
    }
    const char *effort = monocfg_effort_name(turn->effort);
    outcome_report(
        config, OUTCOME_RUNS, draft,
        arena_format(memory, "Reword the prompt, or set its effort to %s if that is meant.", effort),
        "The prompt of %s says %s, so mono-agent raises its effort to %s on every run",
        job_title(memory, item), quote(memory, (str){turn->keyword, turn->keyword_length}), effort);
}

static void resolve_job(monocfg *config, job *item) {
    if (item->file)
        model_check(config, item->enabled ? USE_JOB : USE_SWITCHED_OFF, value_at(item->keys, "model"),
                    value_at(item->keys, "effort"));
    if (!config->uses.count || config->uses.items[0].holder != value_at(config->root, "runtime"))
        return;
    if (item->kind == JOB_SUBAGENT) {
        resolve_subagent(config, item);
        return;
    }
    item->request.message = item->prompt;
    item->request.keywords = RELEASES[config->release].keywords;
    item->turn = config_resolve(config, &item->request);
    if (item->enabled && item->turn.source == MONOCFG_SOURCE_KEYWORD)
        report_raised_effort(config, item);
}

void jobs_check(monocfg *config, const checker *check) {
    job_list *jobs = ARENA_NEW(&config->memory, job_list, 1);
    config->jobs = jobs;
    const size_t earlier_findings = config->found.list.count;
    for (job_kind kind = 0; kind < COUNT(KINDS); kind++) {
        const job_reader read = {
            config, check,      &config->memory, kind, value_at(config->root, KINDS[kind].section),
            jobs,   jobs->count};
        KINDS[kind].read(&read);
        notify_check(&read);
    }
    for (size_t i = 0; i < jobs->count; i++)
        resolve_job(config, &jobs->items[i]);
    /* A path names a key of the config, so a finding in a Markdown file has none. */
    for (size_t i = earlier_findings; i < config->found.list.count; i++) {
        finding *made = config->found.list.items[i];
        if (made->place.file && !made->place.variable && made->place.file != config->document->source)
            made->path = NULL;
    }
}
