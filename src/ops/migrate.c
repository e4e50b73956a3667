#include "ops/migrate.h"

#include "base/path.h"
#include "config/named_file.h"
#include "config/secrets.h"
#include "effort/catalog.h"
#include "findings/quote.h"
#include "ops/findings_json.h"
#include "ops/operation.h"

/* Each round makes at least one step, and a step never comes back. This bounds the work all the same. */
enum { ROUND_LIMIT = 400 };

static const char *const GRADE_NAMES[] = {"automatic", "consent", "by-hand", "optional"};

typedef struct {
    migration *plan;
    arena *memory;
    load_request load;
    monocfg *before, *after;
    monocfg *early; /* stands in for `before` in the comparison, if that has errors; see load_early_files */
    const document *config; /* the current text of the first file */
    prompt_file_list texts; /* prompts that are only read */
    outside_variable_list outside;
    map by_name; /* each of plan->files, once the list is whole */
} migrator;

/* Loading */

static void load_into(const migrator *job, monocfg **handle, load_request load, release_id id) {
    monocfg_free(*handle);
    load.options.release = RELEASES[id].name;
    load.depth = CHECK_FOLDER;
    load.guesses_release = false;
    if (!(*handle = config_load(&load)))
        arena_fail(job->memory);
}

static const finding *first_finding(const monocfg *config, rule_id id) {
    for (size_t i = 0; i < config->found.list.count; i++)
        if (config->found.list.items[i]->rule == id)
            return config->found.list.items[i];
    return NULL;
}

static bool refuse(migrator *job, const char *why, const finding *about) {
    const char *file = about && about->place.file ? about->place.file->name : NULL;
    job->plan->error =
        file ? arena_format(job->memory, "%s. %s:%u:%u: %s", why, file, about->position.line,
                            about->position.column, about->message)
             : arena_format(job->memory, "%s%s%s", why, about ? ". " : "", about ? about->message : "");
    return false;
}

/* The old behaviour is that of the release in the settings, or else of the oldest one that has every key. */
static bool load_before(migrator *job) {
    migration *plan = job->plan;
    load_into(job, &job->before, job->load, plan->target);
    const monocfg *config = job->before;
    if (config->error)
        return refuse(job, config->error, NULL);
    if (!config->path)
        return refuse(job, "there is no " CONFIG_NAME " to migrate; `monocfg init` writes one", NULL);
    if (!config->root) {
        const finding *fault = first_finding(config, RULE_SYNTAX);
        return refuse(job, "the files must be readable before they are migrated",
                      fault ? fault : first_finding(config, RULE_LIMIT_EXCEEDED));
    }
    if (first_finding(config, RULE_NEWER_KEY))
        return refuse(job, "migrate does not go back to an earlier release",
                      first_finding(config, RULE_NEWER_KEY));
    const settings *chosen = config->settings;
    plan->from = chosen->has_release && chosen->release <= plan->target ? chosen->release : RELEASE_DEFAULT;
    for (;; plan->from++) {
        load_into(job, &job->before, job->load, plan->from);
        if (!job->before->root)
            return refuse(job, "the files changed while they were being read", NULL);
        if (plan->from == plan->target || !first_finding(job->before, RULE_NEWER_KEY))
            return true;
    }
}

/* The files */

/* Gives a file its new text, with the reader that decides what a diff of it may show. */
static const document *set_text(migrator *job, migration_file *file, const char *name, fixed_text text) {
    file->text = text;
    if (file->role == ROLE_CONFIG || file->role == ROLE_SETTINGS) {
        document *parsed = document_parse(job->memory, name, text.text, document_format_of(name));
        if (parsed->root)
            secrets_hide(job->memory, parsed, file->role == ROLE_CONFIG ? &CONFIG_KEYS : NULL);
        file->after = parsed->source;
        return parsed;
    }
    source *plain = source_new(job->memory, name, text.text);
    if (file->role == ROLE_DOTENV)
        secrets_hide_dotenv(plain, &CONFIG_KEYS);
    else
        secrets_hide_front_matter(plain, key_child(&CONFIG_KEYS, STR("cron")));
    file->after = plain;
    return NULL;
}

static const document *add_file(migrator *job, migration_file file, const char *name, str text) {
    const document *parsed = set_text(job, &file, arena_string(job->memory, name),
                                      (fixed_text){.text = arena_copy(job->memory, text)});
    file.before = file.after;
    LIST_PUSH(job->memory, &job->plan->files, file);
    return parsed;
}

static void add_job_files(migrator *job, str folder, const char *section) {
    const named_file listed = folder.data ? named_folder_list(job->before, folder) : (named_file){0};
    for (size_t i = 0; i < listed.names.count; i++) {
        const str name = str_from(listed.names.items[i]);
        if (!str_ends_nocase(name, STR(".md")))
            continue;
        const named_file file =
            named_file_read(job->before, str_from(path_join(job->memory, folder.data, name)));
        if (file.state == NAMED_TEXT)
            add_file(job, (migration_file){.role = ROLE_JOB, .section = section}, file.path, file.text);
    }
}

static void add_text(migrator *job, str name) {
    const named_file file = name.data ? named_file_read(job->before, name) : (named_file){0};
    if (file.text.data)
        LIST_PUSH(job->memory, &job->texts,
                  ((prompt_file){source_new(job->memory, file.path, file.text), NULL}));
}

static void add_outside(migrator *job, str name, str text, place where) {
    if (str_starts(name, STR(VARIABLE_PREFIX)) && str_trim(text).length)
        LIST_PUSH(job->memory, &job->outside, ((outside_variable){name, str_trim(text), where}));
}

static bool is_other_env_file(str name) {
    return str_is(name, ".env") ||
           (str_starts(name, STR(".env.")) &&
            !str_among(name, NAMES(".env.example", ".env.sample", ".env.template"), NULL));
}

static void add_outside_variables(migrator *job) {
    const char *const *entry = job->load.options.environment;
    for (str text, name; entry && *entry; entry++)
        if (text = str_from(*entry), str_split(&text, '=', &name) && text.data)
            add_outside(job, name, text, (place){.variable = arena_copy(job->memory, name).data});
    const named_file folder = named_folder_list(job->before, STR("."));
    for (size_t i = 0; i < folder.names.count; i++) {
        const str name = str_from(folder.names.items[i]);
        const named_file file =
            is_other_env_file(name) ? named_file_read(job->before, name) : (named_file){0};
        if (!file.text.data || (job->before->env_file && strcmp(file.path, job->before->env_file) == 0))
            continue;
        const source *other = source_new(job->memory, file.path, file.text);
        const dotenv parsed = dotenv_parse(job->memory, other);
        for (size_t j = 0; j < parsed.entries.count; j++) {
            const dotenv_entry *line = &parsed.entries.items[j];
            add_outside(job, line->name, line->value, (place){.file = other, .span = line->name_span});
        }
    }
}

static void gather_files(migrator *job) {
    monocfg *config = job->before;
    job->config =
        add_file(job, (migration_file){.role = ROLE_CONFIG}, config->path, config->document->source->text);
    add_job_files(job, value_text_in_force(job->before->root, "cron.dir"), "cron.jobs[]");
    add_job_files(job, value_text_in_force(job->before->root, "webhook.dir"), "webhook.endpoints[]");
    str text;
    if (config->env_file && file_read(job->memory, config->env_file, FILE_FOUND, &text) == 0)
        add_file(job, (migration_file){.role = ROLE_DOTENV}, config->env_file, text);
    add_text(job, value_text_in_force(job->before->root, "context.identityPath"));
    add_text(job, value_text_in_force(job->before->root, "context.soulPath"));
    FOR_EACH_VALUE (subagent, value_at(config->root, "subagents.definitions"))
        add_text(job, value_text(value_at(subagent, "promptPath")));
    add_outside_variables(job);
}

static void record_release(migrator *job) {
    const char *path = path_join(job->memory, job->before->folder, STR(SETTINGS_NAME));
    const char *name = RELEASES[job->plan->target].name;
    str text;
    const bool is_new = file_read(job->memory, path, FILE_FOUND, &text) != 0;
    const document *parsed = add_file(job, (migration_file){.role = ROLE_SETTINGS, .is_new = is_new}, path,
                                      is_new ? STR("") : text);
    const node *recorded = node_member(parsed->root, "release");
    if (recorded && str_contains(source_slice(parsed->source, recorded->span), str_from(name)))
        return;
    editor edits = {.memory = job->memory, .file = parsed->source, .format = FORMAT_YAML};
    if (parsed->root)
        edit_set(&edits, parsed->root, NAMES("release"), json_of_text(job->memory, str_from(name)));
    round_edits taken = {.edits = edits.edits};
    migration_file *file = &job->plan->files.items[job->plan->files.count - 1];
    const document *after = set_text(job, file, path, round_apply(job->memory, &taken, &file->text));
    if (edits.failed || !after->root) {
        file->after = file->before;
        LIST_PUSH(job->memory, &job->plan->steps,
                  ((migration_step){"record-release",
                                    GRADE_BY_HAND,
                                    false,
                                    arena_format(job->memory, "Write `release: \"%s\"` in this file.", name),
                                    "It tells monocfg which release to check the agent against.",
                                    path,
                                    NULL,
                                    {1, 1}}));
    }
}

/* The steps */

/* Text that a step added has no place in the old file, so the nearest old byte before it stands in. */
static uint32_t old_offset(const fixed_text *text, uint32_t offset) {
    if (!text->origins)
        return offset;
    for (uint32_t at = offset < text->text.length ? offset + 1 : (uint32_t)text->text.length; at-- > 0;)
        if (text->origins[at] != FIX_INSERTED)
            return text->origins[at];
    return 0;
}

static void record_step(migrator *job, migration_step added, place where) {
    if (where.file) {
        const migration_file *file = map_get(&job->by_name, str_from(where.file->name));
        added.file = arena_string(job->memory, where.file->name);
        added.position = file && (added.made || !job->plan->writes)
                             ? source_locate(file->before, old_offset(&file->text, where.span.start))
                             : source_locate(where.file, where.span.start);
    } else if (where.variable) {
        added.variable = arena_string(job->memory, where.variable);
    }
    LIST_PUSH(job->memory, &job->plan->steps, added);
}

static void record_found(migrator *job, const step *found, bool made) {
    record_step(job,
                (migration_step){.name = found->kind->name,
                                 .grade = found->grade,
                                 .made = made,
                                 .action = found->action,
                                 .reason = found->kind->reason},
                found->place);
}

static step_list find_steps(const migrator *job) {
    const migration *plan = job->plan;
    survey look = {.memory = job->memory,
                   .target = plan->target,
                   .from = plan->from,
                   .config = job->config,
                   .outside = job->outside};
    for (size_t i = 0; i < plan->files.count; i++) {
        const migration_file *file = &plan->files.items[i];
        if (file->role == ROLE_DOTENV)
            look.dotenv = file->after;
        else if (file->role == ROLE_JOB)
            LIST_PUSH(job->memory, &look.prompt_files, ((prompt_file){file->after, file->section}));
    }
    for (size_t i = 0; i < job->texts.count; i++)
        LIST_PUSH(job->memory, &look.prompt_files, job->texts.items[i]);
    steps_find(&look);
    return look.steps;
}

static round_edits *round_of(const migrator *job, round_edits *rounds, const edit *each) {
    const migration_file *file = map_get(&job->by_name, str_from(each->file->name));
    return &rounds[file - job->plan->files.items];
}

/* Takes the steps that can be made together, of the early kinds or of the others. False if there are none. */
static bool take_steps(migrator *job, step_list steps, bool early, round_edits *rounds) {
    bool any = false;
    for (size_t i = 0; i < steps.count; i++) {
        const step *each = &steps.items[i];
        bool waits = each->kind->early != early || each->edits.count == 0 ||
                     (each->grade == GRADE_CONSENT && !job->plan->accepts);
        for (size_t j = 0; !waits && j < each->edits.count; j++)
            waits = round_conflicts(round_of(job, rounds, &each->edits.items[j]), &each->edits.items[j]);
        if (waits)
            continue;
        for (size_t j = 0; j < each->edits.count; j++)
            round_take(job->memory, round_of(job, rounds, &each->edits.items[j]), &each->edits.items[j]);
        record_found(job, each, true);
        any = true;
    }
    return any;
}

/* False, with nothing changed, if the config would no longer parse, as when it grows past the size limit. */
static bool apply_round(migrator *job, round_edits *rounds) {
    for (size_t i = 0; i < job->plan->files.count; i++) {
        migration_file file = job->plan->files.items[i];
        if (rounds[i].edits.count == 0)
            continue;
        const document *parsed =
            set_text(job, &file, file.before->name, round_apply(job->memory, &rounds[i], &file.text));
        if (parsed && !parsed->root)
            return false;
        job->config = parsed ? parsed : job->config;
        job->plan->files.items[i] = file;
    }
    return true;
}

static void make_steps(migrator *job) {
    migration *plan = job->plan;
    for (size_t round = 0;; round++) {
        const step_list steps = find_steps(job);
        const size_t recorded = plan->steps.count;
        round_edits *rounds = ARENA_NEW(job->memory, round_edits, plan->files.count);
        const bool any = round < ROUND_LIMIT &&
                         (take_steps(job, steps, true, rounds) || take_steps(job, steps, false, rounds));
        if (any && apply_round(job, rounds))
            continue;
        plan->steps.count = recorded;
        for (size_t i = 0; i < steps.count; i++) {
            step left = steps.items[i];
            if (left.grade == GRADE_AUTOMATIC || (left.grade == GRADE_CONSENT && plan->accepts))
                left.grade = GRADE_BY_HAND;
            record_found(job, &left, false);
        }
        return;
    }
}

static void report_missing_models(migrator *job) {
    arena *memory = job->memory;
    const monocfg *config = job->after;
    const release_id target = job->plan->target;
    const model_registry known = registry_for(target, NULL, &config->settings->models);
    for (size_t i = 0; i < config->uses.count; i++) {
        const model_use *use = &config->uses.items[i];
        const model_ref ref = model_ref_split(model_ref_name(use->model->text));
        if (use->facts.origin == MODEL_LOCAL || use->facts.origin == MODEL_SETTINGS || use->uncertain ||
            !catalog_has_provider(ref.provider) || release_has_model(target, ref.name))
            continue;
        const char *near = registry_suggest_listed(memory, &known, ref.name);
        const migration_step replace = {
            .name = "missing-model",
            .grade = use->kind == USE_SWITCHED_OFF ? GRADE_OPTIONAL : GRADE_BY_HAND,
            .action =
                arena_format(memory, "Replace %s with a model that `monocfg models --release %s` lists%s",
                             value_quote(memory, use->model), RELEASES[target].name,
                             near ? did_you_mean(memory, near) : "."),
            .reason = arena_format(memory, "mono-agent %s does not have this model.", RELEASES[target].name)};
        record_step(job, replace, value_place(use->model));
    }
}

/* Loads the agent with the texts that the steps have given it so far. */
static load_request with_new_texts(const migrator *job) {
    load_request load = job->load;
    load.overrides = (override_list){0};
    for (size_t i = 0; i < job->plan->files.count; i++) {
        const migration_file *file = &job->plan->files.items[i];
        if (file->after != file->before)
            LIST_PUSH(job->memory, &load.overrides, ((file_override){file->after->name, file->after->text}));
    }
    return load;
}

/* A folder may serve for both kinds of job, and then its files count once. */
static void index_files(migrator *job) {
    const migration *all = job->plan;
    migration_file *distinct = ARENA_NEW(job->memory, migration_file, all->files.count);
    size_t kept = 0;
    job->by_name = (map){0};
    for (size_t i = 0; i < all->files.count; i++) {
        distinct[kept] = all->files.items[i];
        kept += !map_add(job->memory, &job->by_name, str_from(distinct[kept].before->name), &distinct[kept]);
    }
    job->plan->files.items = distinct;
    job->plan->files.count = job->plan->files.capacity = kept;
}

/* Files from before the oldest release do not load on it, so all that they set would seem new. Their old
 * behaviour is that of the same files, brought up to that release. */
static void load_early_files(migrator *job) {
    migration early = *job->plan;
    early.target = RELEASE_DEFAULT;
    migrator trial = *job;
    trial.plan = &early;
    index_files(&trial);
    make_steps(&trial);
    load_into(job, &job->early, with_new_texts(&trial), job->plan->from);
}

/* For each rule, whether the report has its findings as errors that are left, or as steps. */
static const bool *rules_told_elsewhere(const migrator *job) {
    bool *told = ARENA_NEW(job->memory, bool, RULE_COUNT);
    const findings *left = &job->plan->checked->found;
    for (size_t i = 0; i < left->list.count; i++)
        told[left->list.items[i]->rule] |= left->list.items[i]->severity == MONOCFG_SEVERITY_ERROR;
    told[RULE_IGNORED_VARIABLE] = told[RULE_RETIRED_KEY] = true;
    return told;
}

static bool is_told_elsewhere(const bool *told, const agent_change *change) {
    const str path = str_from(change->path), prefix = STR("findings.");
    for (size_t id = 0; str_starts(path, prefix) && id < RULE_COUNT; id++)
        if (told[id] && str_is(str_after(path, prefix.length), RULES[id].name))
            return true;
    return str_is(path, "release");
}

/* One of the pair of changes that a setting makes when it only moves to another key. */
static bool only_moves(const change_list *changes, const agent_change *change) {
    static const char *const keys[] = {"providers.piNative.piSessionsRoot", "runtime.session.root", NULL};
    if (!str_among(str_from(change->path), keys, NULL))
        return false;
    const char *before = NULL, *after = NULL;
    for (size_t i = 0; i < changes->count; i++) {
        if (strcmp(changes->items[i].path, keys[0]) == 0)
            before = changes->items[i].before;
        else if (strcmp(changes->items[i].path, keys[1]) == 0)
            after = changes->items[i].after;
    }
    return before && after && strcmp(before, after) == 0;
}

static void judge_result(migrator *job) {
    migration *plan = job->plan;
    load_request load = with_new_texts(job);
    load_into(job, &job->after, load, plan->target);
    load.options.flags |= MONOCFG_LOAD_FILES_ONLY | MONOCFG_LOAD_NO_DOTENV;
    load.options.environment = NULL;
    load.options.env_file = NULL;
    load_into(job, &plan->checked, load, plan->target);
    if (job->after->error || plan->checked->error) {
        refuse(job, job->after->error ? job->after->error : plan->checked->error, NULL);
        return;
    }
    report_missing_models(job);
    const bool *told = rules_told_elsewhere(job);
    const change_list changes = diff_agents(job->memory, job->early ? job->early : job->before, job->after);
    for (size_t i = 0; i < changes.count; i++)
        if (!is_told_elsewhere(told, &changes.items[i]) && !only_moves(&changes, &changes.items[i]))
            LIST_PUSH(job->memory, &plan->changes, changes.items[i]);
}

static void run_migration(void *context) {
    migrator *job = context;
    if (!load_before(job))
        return;
    gather_files(job);
    index_files(job);
    if (findings_have_errors(&job->before->found))
        load_early_files(job);
    make_steps(job);
    judge_result(job);
    record_release(job);
}

void migration_plan(migration *plan, const load_request *load) {
    migrator job = {.plan = plan, .memory = plan->memory, .load = *load};
    const bool had_memory = arena_run(plan->memory, run_migration, &job);
    monocfg_free(job.before);
    monocfg_free(job.early);
    monocfg_free(job.after);
    if (had_memory)
        return;
    monocfg_free(plan->checked);
    plan->checked = NULL;
    arena_fail(plan->memory);
}

/* The answer */

size_t migration_count(const migration *plan, step_grade grade, bool made) {
    size_t count = 0;
    for (size_t i = 0; i < plan->steps.count; i++)
        count += plan->steps.items[i].grade == grade && plan->steps.items[i].made == made;
    return count;
}

bool migration_is_done(const migration *plan) {
    for (size_t i = 0; i < plan->steps.count; i++) {
        const migration_step *each = &plan->steps.items[i];
        if (each->grade != GRADE_OPTIONAL && !(each->made && plan->writes))
            return false;
    }
    return !findings_have_errors(&plan->checked->found);
}

static void write_step(json_writer *json, const migration_step *each, bool writes) {
    json_open(json, NULL, '{');
    json_word(json, "step", each->name);
    json_word(json, "grade", GRADE_NAMES[each->grade]);
    json_bool(json, "made", each->made && writes);
    json_string(json, "message", each->action);
    json_string(json, "reason", each->reason);
    position_write_json(json, each->file, each->position);
    json_optional(json, "variable", each->variable);
    json_close(json, '}');
}

void migration_write_members(json_writer *json, const migration *plan) {
    json_bool(json, "ok", migration_is_done(plan));
    json_word(json, "from", RELEASES[plan->from].name);
    json_word(json, "to", RELEASES[plan->target].name);
    json_bool(json, "written", plan->writes);
    json_open(json, "steps", '[');
    for (size_t i = 0; i < plan->steps.count; i++)
        write_step(json, &plan->steps.items[i], plan->writes);
    json_close(json, ']');
    json_open(json, "files", '[');
    for (size_t i = 0; i < plan->files.count; i++) {
        const migration_file *file = &plan->files.items[i];
        if (file->after == file->before)
            continue;
        json_open(json, NULL, '{');
        json_string(json, "file", file->before->name);
        json_text(json, "diff", diff_text(plan->memory, file->before, file->after, file->text.origins));
        json_close(json, '}');
    }
    json_close(json, ']');
    changes_write(json, "changes", &plan->changes);
    findings_write_json(json, &plan->checked->found);
}

/* The library writes no files, so this is always a preview. */
static const char *answer_migrate(request *asked) {
    migration plan = {.memory = asked->memory, .accepts = request_flag(asked, "accept")};
    if (!asked->config)
        return CONFIG_NOT_LOADED;
    if (release_parse(request_text(asked, "to"), &plan.target) != VERSION_KNOWN)
        return arena_format(asked->memory, "to cannot be %s; it takes %s",
                            quote(asked->memory, request_text(asked, "to")), release_choices(asked->memory));
    migration_plan(&plan, asked->config->request);
    asked->loaded = plan.checked;
    if (!plan.error)
        migration_write_members(asked->json, &plan);
    return plan.error;
}

const operation MIGRATE_OPERATION = {
    .name = "migrate",
    .members = MEMBERS({"to", .kind = NODE_STRING, .required = true}, {"accept", .kind = NODE_BOOLEAN}),
    .answer = answer_migrate,
};
