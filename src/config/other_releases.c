/* Tries a key or a value on the other releases, so that a finding can name the one that has it. */
#include "config/other_releases.h"

#include "config/settings.h"
#include "config/validate.h"

bool other_releases_add_key(const checker *check, const key *parent, str name, release_id *since) {
    FOR_EACH_KEY (row, parent) {
        if (row->releases.since > check->release && row->status == KEY_CURRENT && str_is(name, row->name)) {
            *since = row->releases.since;
            return true;
        }
    }
    return false;
}

bool other_release_accepts(const checker *check, const value *member, release_id id) {
    const key *row = key_child_in(member->parent->key, member->name, id);
    if (row && key_tolerates(member->parent->key, row, member->node))
        return true;
    if (!row || row->status != KEY_CURRENT || !key_allows(row, member->node->kind))
        return false;
    findings unseen = {.memory = check->memory};
    checker trial = {
        .memory = check->memory, .found = &unseen, .root = check->root, .release = id, .is_trial = true};
    value copy = {.key = row,
                  .from = member->from,
                  .node = member->node,
                  .parent = member->parent,
                  .name = member->name};
    validate_value(&trial, (surroundings){.from = member->from}, &copy, NULL);
    return unseen.list.count == 0 && trial.missing.count == 0;
}

static void note_newer(checker *check, const char *what, const finding *draft, release_id since) {
    check->misfits++;
    if (!check->first_newer.what)
        check->first_newer = (newer_setting){what, draft->path, draft->place, since};
}

/* Whether it is a list, whatever that holds, and only that release takes one there. */
static bool needs_its_list(const value *member, release_id id) {
    const key *row = key_child_in(member->parent->key, member->name, id);
    return member->node->kind == NODE_ARRAY && row && (row->types & ~member->key->types & TYPE_ARRAY);
}

const char *other_releases_hint(checker *check, const surroundings *within, finding *draft) {
    const value *member = within->versioned;
    if (!member || check->is_trial)
        return "";
    const release_range range = member->key->releases;
    for (release_id id = range.gone; range.gone && id < RELEASE_COUNT; id++) {
        const bool as_list = needs_its_list(member, id);
        if (!as_list && !other_release_accepts(check, member, id))
            continue;
        draft->suggestion = NULL;
        draft->fix.kind = FIX_NONE;
        note_newer(check, arena_format(check->memory, "This value of %s", draft->path), draft, id);
        return arena_format(check->memory,
                            " From %s on, mono-agent accepts %s; if you run such a release, set "
                            "`release:` in " SETTINGS_NAME ".",
                            RELEASES[id].name, as_list ? "an array" : "it");
    }
    for (release_id id = range.since; id > 0; id--) {
        if (!other_release_accepts(check, member, id - 1))
            continue;
        check->misfits++;
        return arena_format(check->memory, " mono-agent accepted it only before %s; see `monocfg migrate`.",
                            RELEASES[id].name);
    }
    return "";
}

void other_releases_report_newer(checker *check, const value *member, release_id since, const char *what,
                                 const char *advice) {
    finding draft = value_name_finding(check->memory, RULE_NEWER_KEY, member);
    const bool refused = check->release_is_sure && check->found->agent_config;
    if (refused)
        draft.severity = MONOCFG_SEVERITY_ERROR;
    note_newer(check, draft.path, &draft, since);
    findings_add(check->found, draft,
                 "%s %s that mono-agent reads only from %s on, and %s %s it. %s, or if you run a later "
                 "release, set `release:` in " SETTINGS_NAME ".",
                 value_subject(check->memory, member), what, RELEASES[since].name,
                 RELEASES[check->release].name, refused ? "refuses to start with" : "does not accept",
                 advice);
}
