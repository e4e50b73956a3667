#include "config/stray_keys.h"

#include "base/buffer.h"
#include "base/nearest.h"

enum { DEEPEST_SECTION = 4 };

/* Spells the way to a key of that name exactly `depth` sections below `section`. */
static bool find_at_depth(buffer *path, const key *section, str name, unsigned depth) {
    FOR_EACH_KEY (child, section) {
        if (depth ? !child->children : !nearest_is_same(name, child->name))
            continue;
        if (child->status != KEY_CURRENT || key_is_any(child) || key_is_item(child))
            continue;
        const size_t length = path->length;
        buffer_puts(path, length ? "." : "");
        buffer_puts(path, child->name);
        if (depth == 0 || find_at_depth(path, child, name, depth - 1))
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
            if (find_at_depth(&path, section->key, member->name, depth))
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
    const key *meant = key_nearest_child(section, member->name);
    if (section->open && !meant)
        return;
    finding draft = value_name_finding(check->memory, RULE_UNKNOWN_KEY, member);
    const char *meant_path =
        meant ? value_member_path(check->memory, member->parent, meant->name) : rightful_path(check, member);
    draft.suggestion = meant ? meant->name : meant_path;
    if (meant && is_only_claimant(check, member, meant, meant_path))
        draft.fix = (fix_intent){FIX_RENAME, member->node, NULL};
    const char *advice = meant        ? "Mend its spelling."
                         : meant_path ? "Move it to the section that has it."
                                      : "Remove it.";
    const finding *made = checker_reject(check, within, section->open, draft, "%s is not a known key%s. %s",
                                         value_subject(check->memory, member),
                                         section->open ? "" : ", so it sets nothing", advice);
    /* Unless this finding stops the load, a required key must still be reported as missing. */
    if (meant_path && made && (made->severity == MONOCFG_SEVERITY_ERROR || made->rule == RULE_IGNORED_VALUE))
        checker_excuse(check, meant_path);
}

static bool is_array_of_strings(const node *item) {
    if (item->kind != NODE_ARRAY)
        return false;
    FOR_EACH_CHILD (child, item)
        if (child->kind != NODE_STRING)
            return false;
    return true;
}

static void report_retired(checker *check, const surroundings *within, const value *member) {
    const char *replacement = member->key->replacement;
    const node *parent = member->parent->node;
    finding draft = value_name_finding(check->memory, RULE_RETIRED_KEY, member);
    const char *advice = "Nothing replaces it: delete it.";
    if (!replacement) {
        draft.fix = (fix_intent){FIX_DELETE, member->node, parent};
    } else {
        const bool variable = within->from->key == member->key;
        draft.suggestion =
            variable ? key_child(member->parent->key, str_from(replacement))->variable : replacement;
        advice = arena_format(check->memory, "Write %s, with each model as {\"model\": \"provider:model\"}.",
                              variable ? draft.suggestion
                                       : value_member_path(check->memory, member->parent, replacement));
        if (check->format == FORMAT_JSON && is_array_of_strings(member->node) &&
            !has_rival(member, replacement))
            draft.fix = (fix_intent){FIX_MODELS_TO_LIST, member->node, parent};
    }
    checker_reject(check, within, false, draft, "%s is retired, and mono-agent refuses to start with it. %s",
                   value_subject(check->memory, member), advice);
}

void stray_key_report(checker *check, const surroundings *within, const value *member) {
    check->met_newer_key |= member->key && member->key->status == KEY_NEWER;
    if (!member->key)
        report_unknown(check, within, member);
    else if (member->key->status == KEY_RETIRED)
        report_retired(check, within, member);
    else
        findings_add(check->found, value_name_finding(check->memory, RULE_NEWER_KEY, member),
                     "%s is a key of a later release and was not checked; mono-agent 0.22 refuses to start "
                     "with it. For 0.22, remove it.",
                     value_subject(check->memory, member));
}
