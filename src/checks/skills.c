/* Skills: each is a folder with a SKILL.md, directly below context.skillsRoot. mono-agent reads them all for
 * every turn, also those that are not selected. */
#include "base/nearest.h"
#include "base/path.h"
#include "base/sha256.h"
#include "checks/agent.h"
#include "document/front_matter.h"
#include "findings/quote.h"

#include <sys/stat.h>

#define RETIRED_SKILL "mono-agent-configure"
/* Lists the skills that `mono-agent init` wrote, each with the hash of its text. */
#define MANAGED_LIST ".mono-agent-managed.json"

typedef struct {
    monocfg *config;
    str root;          /* as the config names it */
    map files;         /* of named_file, by the skill's name */
    map by_lower_case; /* of the skills' names */
    string_list names;
} skill_folder;

static bool is_retired(const value *selected) {
    return str_equal_nocase(str_trim(value_text(selected)), STR(RETIRED_SKILL));
}

static bool is_current(const value *selected) {
    return !is_retired(selected);
}

static bool selects_a_skill(const value *list) {
    FOR_EACH_VALUE (selected, list)
        if (value_is_filled(selected) && !is_retired(selected))
            return true;
    return false;
}

// clang-format off
static const key_rule CONTEXT_RULES[] = {
    {REFUSED, {IS_UNSET("skillsRoot"), MEETS("selectedSkills", selects_a_skill)},
     .problem = "is not set, although skills are selected",
     .advice = "It has no default; name the folder that holds them."},
};

static const key_rule SELECTION_RULES[] = {
    {NO_EFFECT, {FAILS("", is_current)},
     .problem = "is retired: mono-agent ignores it, and loads every selected skill in full",
     .advice = "Remove it from the list."},
};
// clang-format on

static str below_root(const skill_folder *skills, const char *suffix, str name) {
    arena *memory = &skills->config->memory;
    return str_from(
        arena_format(memory, "%s/%.*s%s", skills->root.data, (int)name.length, name.data, suffix));
}

static bool is_heading(str line) {
    enum { DEEPEST_HEADING = 6 };
    size_t depth = 0;
    while (depth < line.length && line.data[depth] == '#')
        depth++;
    return depth > 0 && depth <= DEEPEST_HEADING && depth < line.length &&
           (line.data[depth] == ' ' || line.data[depth] == '\t');
}

static bool has_description(arena *memory, const named_file *file) {
    const source *text = source_new(memory, file->path, file->text);
    const front_matter matter = front_matter_parse(memory, text);
    const front_matter_entry *description = front_matter_find(&matter, "description");
    if (description && description->value.length)
        return true;
    for (str lines = source_slice(text, matter.body), rest; str_split(&lines, '\n', &rest);)
        for (str line; str_split(&rest, '\r', &line);)
            if (str_trim(line).length && !is_heading(str_trim(line)))
                return true;
    return false;
}

/* One that cannot be looked at may be a folder, and reading its skill then says why. */
static bool may_be_real_folder(const skill_folder *skills, str name) {
    struct stat status;
    return lstat(agent_path(skills->config, below_root(skills, "", name)), &status) != 0 ||
           S_ISDIR(status.st_mode);
}

static void read_skill(skill_folder *skills, const char *name) {
    monocfg *config = skills->config;
    arena *memory = &config->memory;
    if (!may_be_real_folder(skills, str_from(name)))
        return;
    named_file *file = ARENA_NEW(memory, named_file, 1);
    *file = named_file_read(config, below_root(skills, "/SKILL.md", str_from(name)));
    if (file->state == NAMED_ABSENT)
        return;
    map_add(memory, &skills->files, str_from(name), file);
    LIST_PUSH(memory, &skills->names, name);
    const char *twin = map_add(memory, &skills->by_lower_case, lower_case(memory, str_from(name)), name);
    if (twin)
        outcome_report(config, OUTCOME_TURNS_FAIL, named_file_finding(memory, RULE_UNUSABLE_FILE, file),
                       "Rename one of them.", "The skills %s and %s differ only in case",
                       quote(memory, str_from(twin)), quote(memory, str_from(name)));
    if (file->state == NAMED_BINARY)
        report_not_text(config, NULL, file);
    else if (file->state != NAMED_TEXT)
        named_file_report(config, NULL, file, OUTCOME_TURNS_FAIL, "Every skill is read, selected or not.");
    else if (!has_description(memory, file))
        outcome_report(config, OUTCOME_TURNS_FAIL, named_file_finding(memory, RULE_UNUSABLE_FILE, file),
                       "Add a line that is not a heading, or a description in the front matter.",
                       "The skill %s has no description", quote(memory, str_from(name)));
}

/* `suggests` is false once so many are missing that the search for near names would take long. */
static void check_selected(const skill_folder *skills, const value *selected, bool suggests) {
    monocfg *config = skills->config;
    arena *memory = &config->memory;
    const str name = str_trim(selected->text);
    const named_file *known = map_get(&skills->files, name);
    if (known) {
        const value limit = value_in_force(config->root, "context.skillMaxBytes");
        if (value_has_kind(&limit, NODE_NUMBER) && (double)known->text.length > limit.number)
            value_report(config, NO_EFFECT, selected,
                         arena_format(memory, "has %zu bytes, so mono-agent cuts it after %.0f",
                                      known->text.length, limit.number),
                         "Shorten it, or raise context.skillMaxBytes.");
        return;
    }
    const named_file file = named_file_read(config, below_root(skills, "/SKILL.md", name));
    if (file.state != NAMED_ABSENT) {
        value_report(config, RULE_UNUSABLE_FILE, OUTCOME_TURNS_FAIL, selected,
                     "is a link, or is not directly in context.skillsRoot",
                     "Put the skill's own folder there.");
        return;
    }
    finding *made = named_file_report(config, selected, &file, OUTCOME_REFUSES,
                                      "Add the skill, or remove it from the list.");
    if (suggests)
        findings_suggest(&config->found, made, nearest_among(name, skills->names.items).best);
}

static void check_managed_skills(const skill_folder *skills) {
    monocfg *config = skills->config;
    arena *memory = &config->memory;
    const named_file list = named_file_read(config, below_root(skills, "", STR(MANAGED_LIST)));
    const node *managed = node_member(named_file_json(memory, &list), "skills");
    if (!managed || managed->kind != NODE_OBJECT)
        return;
    FOR_EACH_CHILD (skill, managed) {
        const named_file *file = map_get(&skills->files, skill->name);
        const char *problem = "is no longer as mono-agent wrote it, so mono-agent cannot update it";
        if (str_is(skill->name, RETIRED_SKILL))
            problem = "is retired, and mono-agent warns of it until it is removed";
        else if (file && str_is(node_text(node_member(skill, "sha256")), sha256_text(memory, file->text)))
            continue;
        outcome_report(config, OUTCOME_RUNS,
                       named_file_finding(memory, RULE_UNUSABLE_FILE, file ? file : &list),
                       "Run `mono-agent install-skill --project --check`.", "The skill %s %s",
                       quote(memory, skill->name), problem);
    }
}

void check_skills(monocfg *config, const checker *check) {
    enum { MOST_SUGGESTIONS = 20 };
    const value *context = value_at(config->root, "context");
    const value *root = value_at(context, "skillsRoot");
    const value *list = split_at_commas(config, value_at(context, "selectedSkills"));
    KEY_RULES_CHECK(config, check, context, CONTEXT_RULES);
    KEY_RULES_CHECK_EACH(config, check, list, SELECTION_RULES);
    unique_rule_check(config, list, (unique_rule){RULE_START_REFUSED, OUTCOME_TURNS_FAIL, .any_case = true});
    if (!value_is_filled(root))
        return;
    const named_file folder = named_folder_list(config, root->text);
    if (folder.state != NAMED_FOLDER) {
        named_file_report(config, root, &folder, selects_a_skill(list) ? OUTCOME_REFUSES : OUTCOME_TURNS_FAIL,
                          "Create the folder, or remove the setting.");
        return;
    }
    skill_folder skills = {.config = config, .root = root->text};
    bool has_managed = false;
    for (size_t i = 0; i < folder.names.count; i++) {
        read_skill(&skills, folder.names.items[i]);
        has_managed |= strcmp(folder.names.items[i], MANAGED_LIST) == 0;
    }
    skills.names = string_list_closed(&config->memory, skills.names);
    const size_t before = config->found.list.count;
    FOR_EACH_VALUE (selected, list)
        if (value_is_filled(selected) && !is_retired(selected))
            check_selected(&skills, selected, config->found.list.count - before < MOST_SUGGESTIONS);
    if (has_managed)
        check_managed_skills(&skills);
}
