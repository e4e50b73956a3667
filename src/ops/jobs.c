/* The operation `jobs`. It gives no times, since those need the process's TZ. */
#include "ops/jobs.h"

#include "base/nearest.h"
#include "findings/quote.h"
#include "ops/load.h"
#include "ops/operation.h"
#include "ops/turn.h"

/* A path or a destination can hold a token. */
static void write_masked(json_writer *json, const char *name, str text) {
    buffer shown = {.memory = json->out->memory};
    if (text.data)
        quote_append(&shown, text, text.length);
    json_text(json, name, text.data ? buffer_view(&shown) : text);
}

static void write_definition(json_writer *json, const job *item, const char *id_name) {
    json_word(json, "kind", JOB_KIND_NAMES[item->kind]);
    write_masked(json, id_name, item->id);
    json_string(json, "file", item->file);
    json_bool(json, "enabled", item->enabled);
    write_masked(json, "schedule", item->schedule);
    write_masked(json, "timezone", item->timezone);
    write_masked(json, "path", item->path);
    json_bool(json, "notify", item->notify);
    write_masked(json, "destination", item->destination);
}

void job_write_members(json_writer *json, const job *item) {
    const monocfg_turn *turn = &item->turn;
    write_definition(json, item, "id");
    json_string(json, "model", turn->model);
    json_word(json, "effort", monocfg_effort_name(turn->effort));
    json_word(json, "runsAt", monocfg_level_name(turn->runs_at));
    json_word(json, "source", turn->model ? monocfg_source_name(turn->source) : NULL);
}

void jobs_write_members(json_writer *json, const monocfg *config) {
    const job_list jobs = jobs_of(config);
    json_open(json, "jobs", '[');
    for (size_t i = 0; i < jobs.count; i++) {
        json_open(json, NULL, '{');
        job_write_members(json, &jobs.items[i]);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void job_write_turn_members(json_writer *json, const monocfg *config, const job *item) {
    /* In an answer, "id" is the request's. */
    write_definition(json, item, "job");
    turn_write_members(json, config, &item->turn);
}

static bool is_named(const job *item, str name) {
    str id = name, kind;
    str_split(&id, ':', &kind);
    if (id.data && str_is(kind, JOB_KIND_NAMES[item->kind]) && str_equal(id, item->id))
        return true;
    return str_equal(name, item->id);
}

/* The first error that lies in the job's own file or entry, or NULL. */
static const finding *find_error(arena *memory, const monocfg *config, const job *item) {
    const str entry = str_from(item->keys && !item->text ? value_path(memory, item->keys) : NULL);
    for (size_t i = 0; i < config->found.list.count; i++) {
        const finding *made = config->found.list.items[i];
        const str path = str_from(made->path);
        const bool inside =
            item->text ? made->place.file == item->text : entry.data && str_starts(path, entry);
        if (inside && made->severity == MONOCFG_SEVERITY_ERROR)
            return made;
    }
    return NULL;
}

const char *job_find(arena *memory, const monocfg *config, str name, const job **found) {
    const job_list jobs = jobs_of(config);
    nearest search;
    nearest_start(&search, name);
    *found = NULL;
    for (size_t i = 0; i < jobs.count; i++) {
        const job *item = &jobs.items[i];
        if (!item->id.data)
            continue;
        if (!is_named(item, name)) {
            nearest_offer(&search, item->id.data);
            continue;
        }
        if (*found && (*found)->kind != item->kind) {
            const char *first = JOB_KIND_NAMES[(*found)->kind], *id = abridge(memory, name);
            *found = NULL;
            return arena_format(memory, "two jobs have that name; write %s:%s or %s:%s", first, id,
                                JOB_KIND_NAMES[item->kind], id);
        }
        *found = item;
    }
    if (!*found)
        return arena_format(memory, "the agent has no job called %s%s", quote(memory, name),
                            search.best ? did_you_mean(memory, abridge(memory, str_from(search.best)))
                                        : "; `monocfg jobs` lists those that it has");
    const finding *error = find_error(memory, config, *found);
    return error ? arena_format(memory, "the job %s has an error. %s", quote(memory, name), error->message)
                 : NULL;
}

/* A load leaves the agent's folder unread, so it is read now. */
static const char *answer_jobs(request *asked) {
    const monocfg *config = asked->config;
    if (!config)
        return CONFIG_NOT_LOADED;
    if (config->depth == CHECK_LOAD) {
        load_request again = *config->request;
        again.depth = CHECK_FOLDER;
        again.guesses_release = true;
        config = asked->loaded = config_load(&again);
        if (!config)
            arena_fail(asked->memory);
        if (config->error)
            return arena_string(asked->memory, config->error);
    }
    const str name = request_text(asked, "job");
    if (!name.data) {
        jobs_write_members(asked->json, config);
        return NULL;
    }
    const job *item = NULL;
    const char *refusal =
        config_is_usable(config) ? job_find(asked->memory, config, name, &item) : CONFIG_UNUSABLE;
    if (item && !refusal)
        job_write_turn_members(asked->json, config, item);
    return refusal;
}

const operation JOBS_OPERATION = {
    .name = "jobs",
    .members = MEMBERS({"job", .kind = NODE_STRING}),
    .answer = answer_jobs,
};
