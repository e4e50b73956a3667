/* Tries an agent's files on each release to see which fits, and reports what was assumed. */
#include "ops/release_choice.h"

#include "config/other_releases.h"
#include "config/validate.h"
#include "findings/quote.h"
#include "permission/tools.h"

#define HOW_TO_SET_IT "Set `release:` in " SETTINGS_NAME ", or give --release."

/* A model, provider or tool that the agent names. */
typedef struct {
    const value *item;
    bool exists[RELEASE_COUNT];
    bool may_be_gone; /* a release that has dropped it still starts */
} dated_name;

typedef LIST(dated_name) dated_names;

static void list_tools(arena *memory, dated_names *names, const value *holder, bool may_be_gone) {
    for (const char *const *list = NAMES("allowedTools", "disallowedTools"); *list; list++) {
        FOR_EACH_VALUE (item, value_at(holder, *list)) {
            const tool *named = tool_find(value_text(item), MONOCFG_NAMES_MONO_AGENT);
            if (!named || (!named->releases.since && !named->releases.gone))
                continue;
            dated_name entry = {.item = item, .may_be_gone = may_be_gone};
            for (release_id id = 0; id < RELEASE_COUNT; id++)
                entry.exists[id] = release_in(id, named->releases);
            LIST_PUSH(memory, names, entry);
        }
    }
}

static dated_name dated_by_pi(const value *item, pi_set versions) {
    dated_name entry = {.item = item};
    for (release_id id = 0; id < RELEASE_COUNT; id++)
        entry.exists[id] = pi_set_has(versions, pi_of_release(id));
    return entry;
}

static dated_names list_dated_names(monocfg *config) {
    arena *memory = &config->memory;
    dated_names names = {0};
    for (size_t i = 0; i < config->uses.count; i++) {
        const model_use *use = &config->uses.items[i];
        if (use->kind != USE_SWITCHED_OFF && use->facts.origin != MODEL_LOCAL &&
            use->facts.origin != MODEL_SETTINGS)
            LIST_PUSH(memory, &names,
                      dated_by_pi(use->model, catalog_model_versions(model_ref_name(use->model->text))));
    }
    FOR_EACH_VALUE (entry, value_at(config->root, "providers"))
        if (key_is_any(entry->key) && !value_at(entry, "type"))
            LIST_PUSH(memory, &names, dated_by_pi(entry, catalog_provider_versions(entry->name)));
    FOR_EACH_VALUE (profile, value_at(config->root, "subagents.definitions"))
        list_tools(memory, &names, profile, false);
    list_tools(memory, &names, value_at(config->root, "subagents.inline"), false);
    list_tools(memory, &names, value_at(config->root, "tools"), true);
    return names;
}

/* NULL for a value in a job's file, which is no key of the config. */
static const char *path_in_config(monocfg *config, const value *item) {
    const value *root = item;
    while (root->parent)
        root = root->parent;
    return root == config->root ? value_path(&config->memory, item) : NULL;
}

static newer_setting first_newer_name(monocfg *config, const dated_names *names) {
    arena *memory = &config->memory;
    for (size_t i = 0; i < names->count; i++) {
        const value *item = names->items[i].item;
        const bool *exists = names->items[i].exists;
        for (release_id id = RELEASE_DEFAULT; !exists[RELEASE_DEFAULT] && id < RELEASE_COUNT; id++)
            if (exists[id])
                return (newer_setting){arena_format(memory, "%s is %s, which", value_subject(memory, item),
                                                    value_quote(memory, item)),
                                       path_in_config(config, item), value_place(item), id};
    }
    return (newer_setting){0};
}

/* A fault that no release accepts is no misfit, or a slip in a new section would cancel it as a sign. */
static size_t count_misfits(monocfg *config, const dated_names *names, release_id id) {
    findings unseen = {.memory = &config->memory};
    checker trial = {.memory = &config->memory, .found = &unseen, .root = &CONFIG_KEYS, .release = id};
    validate_document(&trial, config->document, NULL);
    size_t count = trial.misfits;
    for (size_t i = 0; i < names->count; i++) {
        const dated_name *name = &names->items[i];
        count += !name->exists[id] && !(name->may_be_gone && name->exists[RELEASE_DEFAULT]);
    }
    for (size_t i = 0; i < config->newer_job_keys.count; i++)
        count += id < config->newer_job_keys.items[i].since;
    return count;
}

release_guess release_guess_from_files(monocfg *config, const checker *check) {
    const dated_names names = list_dated_names(config);
    release_guess guess = {check->first_newer, RELEASE_DEFAULT};
    if (!guess.reason.what)
        guess.reason = first_newer_name(config, &names);
    if (!guess.reason.what && config->newer_job_keys.count)
        guess.reason = config->newer_job_keys.items[0];
    if (!guess.reason.what)
        return guess;
    /* On a tie the default wins, and otherwise the newer. */
    size_t fewest = count_misfits(config, &names, RELEASE_DEFAULT);
    for (release_id id = RELEASE_NEWEST; id > RELEASE_DEFAULT && fewest > 0; id--) {
        const size_t misfits = count_misfits(config, &names, id);
        if (misfits < fewest) {
            fewest = misfits;
            guess.release = id;
        }
    }
    return guess;
}

void release_take_installed(monocfg *config) {
    if (!config->installed.version)
        return;
    config->release_source = RELEASE_FROM_INSTALLED;
    config->release_is_newer =
        release_parse(str_from(config->installed.version), &config->release) == VERSION_NEWER;
}

static void report_guess(monocfg *config, const release_guess *guess) {
    const newer_setting *reason = &guess->reason;
    const finding draft = {.rule = RULE_RELEASE_ASSUMED, .place = reason->place, .path = reason->path};
    findings_add(&config->found, draft,
                 "%s needs mono-agent %s or later%s, so the agent was checked as %s. " HOW_TO_SET_IT,
                 reason->what, RELEASES[reason->since].name,
                 guess->release < reason->since ? ", but other settings need an earlier release" : "",
                 RELEASES[guess->release].name);
}

static void report_unknown_version(monocfg *config) {
    const str version = str_from(config->installed.version);
    release_id checked;
    if (release_parse(version, &checked) == VERSION_KNOWN)
        return;
    findings_add(&config->found, (finding){.rule = RULE_RELEASE_ASSUMED, .severity = MONOCFG_SEVERITY_NOTE},
                 "The installed mono-agent, %s, is %s than any release that monocfg knows, so the agent was "
                 "checked as %s. %s",
                 abridge(&config->memory, version), config->release_is_newer ? "newer" : "older",
                 RELEASES[checked].name,
                 config->release_is_newer ? "Unknown keys and models are only warnings; upgrade monocfg."
                                          : "That version may refuse some of what passed here.");
}

static bool is_written(const value *item) {
    return item->from && item->from->origin != MONOCFG_ORIGIN_ENV;
}

static bool newest_drops(const checker *check, const value *item) {
    if (!is_written(item) || item->state != VALUE_VALID)
        return false;
    if (item->from->key == item->key) {
        const key *newest = key_child_in(item->parent->key, item->name, RELEASE_NEWEST);
        return !newest || !key_variable(newest, RELEASE_NEWEST);
    }
    /* Whether a model is dropped is for the catalog to say. */
    return item->key->releases.gone && !item->key->model &&
           !other_release_accepts(check, item, RELEASE_NEWEST);
}

/* The first value below `parent`, from the config or .env, that the newest release refuses or ignores. */
static const value *first_dropped_value(const checker *check, const value *parent) {
    FOR_EACH_VALUE (item, parent) {
        const value *dropped = newest_drops(check, item) ? item : first_dropped_value(check, item);
        if (dropped)
            return dropped;
    }
    return NULL;
}

static void report_default(monocfg *config, const checker *check) {
    const value *dropped = first_dropped_value(check, config->root);
    const dated_names names = dropped ? (dated_names){0} : list_dated_names(config);
    for (size_t i = 0; i < names.count && !dropped; i++) {
        const dated_name *name = &names.items[i];
        if (name->exists[RELEASE_DEFAULT] && !name->exists[RELEASE_NEWEST] && is_written(name->item))
            dropped = name->item;
    }
    if (!dropped)
        return;
    finding draft = value_name_finding(&config->memory, RULE_RELEASE_ASSUMED, dropped);
    draft.severity = MONOCFG_SEVERITY_NOTE;
    draft.path = path_in_config(config, dropped);
    findings_add(&config->found, draft,
                 "The agent was checked as mono-agent %s. That matters, since %s refuses or ignores %s as it "
                 "stands. " HOW_TO_SET_IT,
                 RELEASES[RELEASE_DEFAULT].name, RELEASES[RELEASE_NEWEST].name,
                 value_subject(&config->memory, dropped));
}

void release_report_choice(monocfg *config, const checker *check, const release_guess *guess) {
    arena *memory = &config->memory;
    if (config->release_source == RELEASE_FROM_DEFAULT)
        report_default(config, check);
    else if (config->release_source == RELEASE_FROM_FILES)
        report_guess(config, guess);
    else if (config->release_source == RELEASE_FROM_INSTALLED)
        report_unknown_version(config);
    if (config->installed.other_folder)
        findings_add(
            &config->found, (finding){.rule = RULE_NO_EFFECT},
            "The service in %s runs in %s, so mono-agent looks for .env and every relative path "
            "there, while monocfg checked them beside the config. Install the service again from the "
            "config's folder.",
            config->installed.service_file, quote(memory, str_from(config->installed.other_folder)));
    if (config->installed.other_env_file)
        findings_add(&config->found, (finding){.rule = RULE_NO_EFFECT, .severity = MONOCFG_SEVERITY_NOTE},
                     "The service in %s reads its variables from %s. To check what it will get, give that "
                     "file as --env-file.",
                     config->installed.service_file,
                     quote(memory, str_from(config->installed.other_env_file)));
}
