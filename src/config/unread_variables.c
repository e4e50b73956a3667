/* Says why a variable sets nothing: the release ignores it, lacks it, or it is misspelt. */
#include "config/overlay.h"

#include "base/nearest.h"
#include "config/secrets.h"
#include "document/key_path.h"
#include "findings/quote.h"

/* A variable that some release reads. */
typedef struct {
    const key *row;         /* the oldest that has it */
    const char *path;       /* of its key */
    release_range releases; /* those that have the key's section */
} known_variable;

typedef struct {
    checker *check;
    map known;             /* of known_variable, by name */
    string_list read_here; /* the names that this release reads */
    map has_key;           /* the names whose key this release has */
    map named;             /* those that the config names as holding a secret */
} survey;

static void list_known(survey *all, const key *section, buffer *path, release_range outer) {
    arena *memory = all->check->memory;
    const release_id id = all->check->release;
    const size_t length = path->length;
    FOR_EACH_KEY (row, section) {
        if (key_is_any(row) || key_is_item(row))
            continue;
        path->length = length;
        key_path_add_name(path, str_from(row->name));
        const release_range range = {outer.since > row->releases.since ? outer.since : row->releases.since,
                                     outer.gone ? outer.gone : row->releases.gone};
        if (row->variable) {
            known_variable *entry = ARENA_NEW(memory, known_variable, 1);
            *entry =
                (known_variable){row, arena_copy(memory, buffer_view(path)).data, {range.since, outer.gone}};
            map_add(memory, &all->known, str_from(row->variable), entry);
            const bool current = release_in(id, range) && row->status == KEY_CURRENT;
            if (current)
                map_add(memory, &all->has_key, str_from(row->variable), row);
            if (current && key_variable(row, id))
                LIST_PUSH(memory, &all->read_here, row->variable);
        }
        list_known(all, row, path, range);
    }
}

/* apiKeyEnv and tokenEnv may name any variable, and every release reads that one. */
static void list_named(survey *all, const value *parent) {
    FOR_EACH_VALUE (child, parent) {
        if (value_text(child).data && secrets_names_variable(child->key))
            map_add(all->check->memory, &all->named, str_trim(child->text), child);
        list_named(all, child);
    }
}

static const char *ignored_advice(const survey *all, const key *row) {
    if (!map_get(&all->has_key, str_from(row->variable)))
        return "Its key is gone too; see `monocfg migrate`.";
    return row->secret ? "Name it in apiKeyEnv; `monocfg migrate` does that."
                       : "Move its value into the config; `monocfg migrate` does that.";
}

static void report_known(const survey *all, const variable *given, const known_variable *known,
                         finding draft) {
    checker *check = all->check;
    const release *about = &RELEASES[check->release];
    const char *name = known->row->variable;
    draft.path = known->path;
    if (check->release < known->releases.since) {
        findings_add(check->found, draft, "%s sets nothing, since mono-agent %s does not have it yet.", name,
                     about->name);
    } else if (release_in(check->release, known->releases) || !about->core_variables) {
        findings_add(check->found, draft,
                     "%s sets nothing, since mono-agent %s ignores it without a word. %s", name, about->name,
                     ignored_advice(all, known->row));
    } else if (!str_is(given->text, "[]")) {
        draft.rule = RULE_RETIRED_KEY;
        findings_add(check->found, draft,
                     "%s was removed in %s, and mono-agent refuses to start with it. Delete it.", name,
                     RELEASES[known->releases.gone].name);
    }
}

static void report_unread(const survey *all, const variable *given) {
    checker *check = all->check;
    const str name = str_from(given->from.place.variable);
    finding draft = {.rule = RULE_IGNORED_VARIABLE, .place = given->from.place};
    draft.place.span = given->from.name_span;
    const known_variable *known = map_get(&all->known, name);
    if (known) {
        report_known(all, given, known, draft);
    } else if (str_starts(name, STR(VARIABLE_PREFIX "LOCAL_PROVIDER"))) {
        const bool core = RELEASES[check->release].core_variables;
        draft.rule = core ? RULE_IGNORED_VALUE : RULE_IGNORED_VARIABLE;
        findings_add(check->found, draft,
                     "%s is an older way to declare providers, and was not read. Declare them under "
                     "providers%s.",
                     quote(check->memory, name), core ? ", or in MONO_AGENT_PROVIDERS_JSON" : "");
    } else {
        draft.rule = RULE_UNKNOWN_VARIABLE;
        draft.suggestion = nearest_among(name, all->read_here.items).best;
        const char *unseen = invisible_advice(check->memory, name);
        if (draft.suggestion || unseen)
            findings_add(check->found, draft, "%s is not a known variable, so it sets nothing. %s",
                         quote(check->memory, name), unseen ? unseen : "Correct its spelling.");
    }
}

void overlay_report_unread(checker *check, const value *root) {
    survey all = {.check = check};
    for (size_t i = 0; i < check->variables->list.count; i++) {
        const variable *given = check->variables->list.items[i];
        if (given->from.key)
            continue;
        if (all.known.count == 0) {
            list_known(&all, check->root, &(buffer){.memory = check->memory}, (release_range){0});
            LIST_PUSH(check->memory, &all.read_here, NULL);
            list_named(&all, root);
        }
        if (!map_get(&all.named, str_from(given->from.place.variable)))
            report_unread(&all, given);
    }
}
