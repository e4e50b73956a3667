/* Reports a member that the release has no current key for, and finds the key that was meant. */
#include "config/validate.h"

#include "base/buffer.h"
#include "base/nearest.h"
#include "config/other_releases.h"
#include "findings/quote.h"

enum { DEEPEST_SECTION = 4 };

/* Spells the way to a key of that name exactly `depth` sections below `section`. */
static bool find_at_depth(buffer *path, const key *section, str name, unsigned depth, release_id id) {
    FOR_EACH_KEY_IN (child, section, id) {
        if (depth ? !child->children : !nearest_is_same(name, child->name))
            continue;
        if (child->status != KEY_CURRENT || key_is_any(child) || key_is_item(child))
            continue;
        const size_t length = path->length;
        buffer_puts(path, length ? "." : "");
        buffer_puts(path, child->name);
        if (depth == 0 || find_at_depth(path, child, name, depth - 1, id))
            return true;
        path->length = length;
    }
    return false;
}

static void collect_names(checker *check, const key *section) {
    FOR_EACH_KEY (child, section) {
        char folded[NEAREST_LONGEST];
        const str name = nearest_fold(str_from(child->name), folded);
        if (!map_get(&check->key_names, name))
            map_add(check->memory, &check->key_names, arena_copy(check->memory, name), child);
        collect_names(check, child);
    }
}

/* Spares a name that no section has the search through all of them. */
static bool is_some_key(checker *check, str name) {
    if (check->key_names.count == 0)
        collect_names(check, check->root);
    char folded[NEAREST_LONGEST];
    return map_get(&check->key_names, nearest_fold(name, folded)) != NULL;
}

/* The shallowest place for a key of that name: below where it stands, else below the nearest ancestor. */
static const char *rightful_path(checker *check, const value *member) {
    if (!is_some_key(check, member->name))
        return NULL;
    for (const value *section = member->parent; section; section = section->parent) {
        buffer path = {.memory = check->memory};
        buffer_puts(&path, section->parent ? value_path(check->memory, section) : "");
        for (unsigned depth = 0; depth < DEEPEST_SECTION; depth++)
            if (find_at_depth(&path, section->key, member->name, depth, check->release))
                return buffer_string(&path);
    }
    return NULL;
}

static bool has_rival(const value *member, const char *name) {
    FOR_EACH_CHILD (sibling, member->parent->node)
        if (sibling != member->node && nearest_is_same(sibling->name, name))
            return true;
    return false;
}

/* A rename has one meaning only while no other member is, or would become, the right key. Each path is
 * searched for only once, so that many misspellings stay linear. */
static bool is_only_claimant(checker *check, const value *member, const key *meant, const char *path) {
    return nearest_is_same(member->name, meant->name) &&
           !map_add(check->memory, &check->claimed, str_from(path), member->node) &&
           !has_rival(member, meant->name);
}

static void report_unknown(checker *check, const surroundings *within, const value *member) {
    const key *section = member->parent->key;
    if (section->open && !section->watched)
        return;
    const key *meant = key_nearest_child(section, member->name, check->release);
    if (section->open && !meant)
        return;
    finding draft = value_name_finding(check->memory, RULE_UNKNOWN_KEY, member);
    const char *meant_path =
        meant ? value_member_path(check->memory, member->parent, meant->name) : rightful_path(check, member);
    draft.suggestion = meant ? meant->name : meant_path;
    if (meant && is_only_claimant(check, member, meant, meant_path))
        draft.fix = (fix_intent){.kind = FIX_RENAME, .subject = member->node};
    const char *advice = "Remove it.";
    if (meant_path)
        advice = meant ? "Correct its spelling." : "Move it to the section that has it.";
    const char *unseen = invisible_advice(check->memory, member->name);
    if (check->release_is_newer)
        draft.severity = MONOCFG_SEVERITY_WARNING;
    /* A channel passes over unknown keys in the JSON of its variables. */
    const bool passed_over = section->open || (within->section && within->from->key);
    const fault_effect effect = passed_over ? FAULT_SKIPPED : FAULT_REFUSED;
    const finding *made = checker_reject(
        check, within, effect, draft, "%s is not a known key%s. %s", value_subject(check->memory, member),
        section->open ? "" : ", so it sets nothing", unseen ? unseen : advice);
    /* Unless this finding stops the load, a required key must still be reported as missing. */
    if (meant_path && made && (made->severity == MONOCFG_SEVERITY_ERROR || section->open))
        checker_note_explained(check, meant_path);
}

static const char *advise_replacement(checker *check, const surroundings *within, const value *member,
                                      finding *draft) {
    const char *path = member->key->replacement;
    const key *sibling = key_child(member->parent->key, str_from(strrchr(path, '.') + 1));
    if (!sibling)
        return arena_format(check->memory, "Move its value to %s.", path);
    const bool by_variable = within->from->key == member->key;
    draft->suggestion = by_variable ? sibling->variable : sibling->name;
    return arena_format(check->memory, "Write %s, with each model as {\"model\": \"provider:model\"}.",
                        by_variable ? sibling->variable : path);
}

static void report_retired(checker *check, const surroundings *within, const value *member) {
    if (key_tolerates(member->parent->key, member->key, member->node))
        return;
    const release_id since = member->key->releases.since;
    check->misfits += key_child(member->parent->key, member->name)->status == KEY_CURRENT;
    finding draft = value_name_finding(check->memory, RULE_RETIRED_KEY, member);
    const char *advice = "Nothing replaces it: delete it.";
    if (member->key->replacement)
        advice = advise_replacement(check, within, member, &draft);
    checker_reject(check, within, FAULT_REFUSED, draft,
                   "%s %s%s, and mono-agent refuses to start with it. %s",
                   value_subject(check->memory, member), since ? "was removed in " : "is retired",
                   since ? RELEASES[since].name : "", advice);
}

static void report_ignored(checker *check, const value *member) {
    finding draft = value_name_finding(check->memory, RULE_RETIRED_KEY, member);
    draft.severity = MONOCFG_SEVERITY_WARNING;
    findings_add(check->found, draft, "%s was removed in %s: mono-agent starts, and ignores it%s. Delete it.",
                 value_subject(check->memory, member), RELEASES[member->key->releases.since].name,
                 member->key->secret ? ", so it protects nothing" : "");
}

void stray_key_report(checker *check, const surroundings *within, const value *member) {
    release_id since;
    if (member->key && member->key->status == KEY_IGNORED)
        report_ignored(check, member);
    else if (member->key)
        report_retired(check, within, member);
    else if (other_releases_add_key(check, member->parent->key, member->name, &since))
        other_releases_report_newer(check, member, since, "is a key", "Remove it");
    else
        report_unknown(check, within, member);
}
