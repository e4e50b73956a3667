/* Reads a settings file, and merges it with those above it. */
#include "config/settings.h"

#include "config/key_rows.h"
#include "config/validate.h"
#include "findings/quote.h"

/* A section whose lines are all commented out is null. */
static const key SECTIONS[] = {
    {"rules", .types = TYPE_OBJECT | TYPE_NULL,
     .children = (const key[]){{KEY_ANY, STRING, .choices = SEVERITY_NAMES}, {0}}},
    {"exclude", .types = TYPE_ARRAY | TYPE_NULL,
     .children = (const key[]){{KEY_ITEM, STRING, NOT_EMPTY}, {0}}},
    {"models", .types = TYPE_OBJECT | TYPE_NULL,
     .children = (const key[]){{KEY_ANY, ARRAY(STRING, .choices = EFFORT_NAMES)}, {0}}},
    {"release", .types = TYPE_STRING | TYPE_NUMBER},
    {"pi", .types = TYPE_STRING | TYPE_NUMBER},
    {0},
};
static const key SETTINGS_KEYS = {"", OBJECT(SECTIONS)};

static void read_rule(findings *found, const value *entry, rule_levels *levels) {
    finding draft = value_name_finding(found->memory, RULE_UNKNOWN_KEY, entry);
    rule_id id;
    size_t severity = 0;
    str_among(entry->text, SEVERITY_NAMES, &severity);
    if (!rule_find(entry->name, &id, &draft.suggestion))
        findings_add(found, draft, "There is no rule %s. `monocfg rules` lists them.",
                     quote(found->memory, entry->name));
    else if (RULES[id].locked && severity != MONOCFG_SEVERITY_ERROR)
        findings_add(found, value_finding(found->memory, RULE_INVALID_VALUE, entry),
                     "The rule %s is always an error, since such a config cannot be used. Remove this line.",
                     RULES[id].name);
    else
        rule_levels_choose(levels, id, (monocfg_severity)severity);
}

static void read_model(findings *found, const value *entry, added_models *models) {
    model_ref ref;
    const ref_problem problem = model_ref_parse(entry->name, &ref);
    if (problem != REF_VALID) {
        finding draft = value_name_finding(found->memory, RULE_INVALID_MODEL, entry);
        draft.suggestion = registry_suggest_reference(found->memory, &(model_registry){0}, entry->name);
        findings_add(found, draft, "%s is not a model. %s", quote(found->memory, entry->name),
                     model_ref_advice(problem));
        return;
    }
    effort_ladder ladder = 0;
    FOR_EACH_VALUE (level, entry)
        ladder |= LADDER_STEP(effort_parse(level->text));
    added_models_put(found->memory, models, ref.name, ladder);
}

/* YAML reads an unquoted 0.30 as the number 0.3, so a version is taken as it was written. */
static str version_text(const value *entry) {
    if (entry->kind == NODE_STRING)
        return entry->text;
    const node *written = entry->node->anchor ? entry->node->anchor : entry->node;
    return source_slice(entry->from->place.file, written->span);
}

static void read_release(findings *found, const value *entry, settings *out) {
    const str version = version_text(entry);
    out->has_release = release_parse(version, &out->release) == VERSION_KNOWN;
    if (!out->has_release)
        findings_add(found, value_finding(found->memory, RULE_INVALID_VALUE, entry),
                     "release cannot be %s. Write %s.", quote(found->memory, version),
                     release_choices(found->memory));
}

static void read_pi(findings *found, const value *entry, settings *out) {
    const str version = version_text(entry);
    size_t index;
    if (str_among(version, PI_VERSIONS, &index))
        out->pi = PI_VERSIONS[index];
    else
        findings_add(found, value_finding(found->memory, RULE_INVALID_VALUE, entry),
                     "pi cannot be %s. Write %s.", quote(found->memory, version),
                     list_choices(found->memory, PI_VERSIONS));
}

bool settings_parse(findings *found, const char *path, str text, settings *out) {
    *out = (settings){.path = path};
    const value *root = validate_own_file(found, path, text, &SETTINGS_KEYS);
    FOR_EACH_VALUE (entry, value_at(root, "rules"))
        read_rule(found, entry, &out->levels);
    out->has_excludes = value_has_kind(value_at(root, "exclude"), NODE_ARRAY);
    FOR_EACH_VALUE (pattern, value_at(root, "exclude"))
        LIST_PUSH(found->memory, &out->excludes, pattern->text.data);
    FOR_EACH_VALUE (entry, value_at(root, "models"))
        read_model(found, entry, &out->models);
    if (value_at(root, "release"))
        read_release(found, value_at(root, "release"), out);
    if (value_at(root, "pi"))
        read_pi(found, value_at(root, "pi"), out);
    findings_sort(found);
    return !findings_have_errors(found);
}

void settings_inherit(arena *memory, settings *near, const settings *far) {
    for (rule_id id = 0; id < RULE_COUNT; id++)
        if (!near->levels.chosen[id] && far->levels.chosen[id])
            rule_levels_choose(&near->levels, id, far->levels.severity[id]);
    for (size_t i = 0; i < far->models.names.count; i++) {
        const str name = far->models.names.items[i];
        const model_facts *facts = map_get(&far->models.by_name, name);
        if (!map_get(&near->models.by_name, name))
            added_models_put(memory, &near->models, name, facts->ladder);
    }
    if (!near->has_release) {
        near->has_release = far->has_release;
        near->release = far->release;
    }
    if (!near->pi)
        near->pi = far->pi;
}
