#include "fix/survey.h"

#include "config/secrets.h"
#include "config/variables.h"
#include "document/front_matter.h"
#include "findings/masking.h"

/* Sites */

static site child_site(const site *parent, const node *item, const key *row, str path) {
    site child = *parent;
    child.up = parent;
    child.item = item;
    child.row = row;
    child.path = path;
    child.shared |= item && item->repeated;
    return child;
}

static site root_site(const survey *look) {
    return (site){.item = look->config->root,
                  .row = &CONFIG_KEYS,
                  .path = STR(""),
                  .file = look->config->source,
                  .format = look->config->format};
}

site survey_config_setting(survey *look, const char *path) {
    site at = root_site(look);
    for (str rest = str_from(path), name; str_split(&rest, '.', &name);) {
        site *parent = ARENA_NEW(look->memory, site, 1);
        *parent = at;
        at = child_site(parent, node_member(at.item, arena_copy(look->memory, name).data), NULL,
                        str_from(path));
    }
    return at;
}

site survey_setting(survey *look, const char *path) {
    for (size_t i = 0; i < look->variable_sites.count; i++)
        if (str_is(look->variable_sites.items[i].path, path))
            return look->variable_sites.items[i];
    return survey_config_setting(look, path);
}

site survey_sibling(survey *look, const site *at, const char *name) {
    str section = at->path;
    while (section.length && !str_ends(section, STR(".")))
        section.length--;
    const char *path = arena_format(look->memory, "%.*s%s", (int)section.length, section.data, name);
    if (str_find(section, '[') == section.length)
        return survey_setting(look, path);
    return child_site(at->up, node_member(at->up->item, name), NULL, str_from(path));
}

str site_text(const site *at) {
    return node_text(at->item).data ? str_trim(at->item->text) : STR("");
}

bool site_is_true(const site *at) {
    return at->item && (at->item->kind == NODE_BOOLEAN ? at->item->truth : str_is(site_text(at), "true"));
}

const char *site_subject(const survey *look, const site *at) {
    return at->variable && !at->up ? at->variable->name : arena_copy(look->memory, at->path).data;
}

place site_place(const site *at) {
    return (place){.file = at->file, .span = at->item ? at->item->span : (span){0}};
}

place site_name_place(const site *at) {
    place where = site_place(at);
    if (at->item && at->item->name_span.end)
        where.span = at->item->name_span;
    return where;
}

/* Steps */

editor site_editor(const survey *look, const site *at) {
    return (editor){.memory = look->memory, .file = at->file, .format = at->format, .failed = at->shared};
}

void site_delete(editor *change, const site *at) {
    change->file = at->file;
    change->format = at->format;
    if (at->up) {
        /* An earlier member of the same name would show through. */
        change->failed |= at->shared || at->item->doubled;
        edit_delete(change, at->up->item, at->item, false);
        return;
    }
    change->failed |= at->variable->has_secret || at->variable->swallowed;
    for (size_t i = 0; i < at->variable->lines.count; i++) {
        const dotenv_entry *line = at->variable->lines.items[i];
        /* A byte order mark goes with the first line, or Node would miss the next variable. */
        edit_delete_lines(change,
                          (span){line->start == at->file->start ? 0 : line->start, line->value_span.end});
    }
}

void survey_set(const survey *look, editor *change, const char *path, const char *json) {
    string_list names = {0};
    for (str rest = str_from(path), name; str_split(&rest, '.', &name);)
        LIST_PUSH(look->memory, &names, arena_copy(look->memory, name).data);
    change->file = look->config->source;
    change->format = look->config->format;
    edit_set(change, look->config->root, string_list_closed(look->memory, names).items, json);
}

static bool removes_secret(survey *look, const edit_list *edits) {
    for (size_t i = 0; i < edits->count; i++) {
        const edit *change = &edits->items[i];
        if (change->file != look->config->source || change->span.start == change->span.end)
            continue;
        if (!look->marks)
            look->marks = masking_new(look->memory, change->file);
        if (masking_has_secret(look->marks, change->span))
            return true;
    }
    return false;
}

void survey_add(survey *look, step_grade grade, place where, const editor *change, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    step added = {look->kind, grade, where, arena_vformat(look->memory, format, arguments), {0}};
    va_end(arguments);
    if (grade <= GRADE_CONSENT && change->failed) {
        added.grade = GRADE_BY_HAND;
        added.action =
            arena_format(look->memory, "%s %s", added.action,
                         change->obstacle ? change->obstacle : "The way it is written leaves no safe edit.");
    } else if (grade <= GRADE_CONSENT) {
        added.edits = change->edits;
    }
    if (added.grade == GRADE_AUTOMATIC && removes_secret(look, &added.edits)) {
        added.grade = GRADE_CONSENT;
        added.action = arena_format(look->memory, "%s That removes a secret from the config.", added.action);
    }
    LIST_PUSH(look->memory, &look->steps, added);
}

/* The walk */

/* From 0.26 a model may be an object around the reference. The memory's model is one only with Pi. */
static bool is_model(survey *look, const site *at) {
    if (at->item->kind != NODE_STRING)
        return false;
    if (str_is(at->path, "memory.llm.model")) {
        const site provider = survey_sibling(look, at, "provider");
        return str_is(site_text(&provider), "agent-host");
    }
    return (at->row && at->row->model) ||
           (at->up && at->up->row && at->up->row->model && str_is(at->item->name, "model"));
}

static const key *row_of_member(const survey *look, const key *parent, str name) {
    const key *row = key_child_in(parent, name, look->target);
    return row ? row : key_child(parent, name);
}

static void visit(survey *look, const site *at) {
    const bool model = is_model(look, at);
    for (const step_kind *kind = STEP_KINDS; kind->name; kind++) {
        look->kind = kind;
        if (kind->since <= look->target &&
            ((model && kind->of_models) || (kind->paths && str_among(at->path, kind->paths, NULL))))
            kind->plan(look, at);
    }
    if (!at->row || !node_is_container(at->item))
        return;
    const bool array = at->item->kind == NODE_ARRAY;
    const key *items = at->row->children && key_is_item(at->row->children) ? at->row->children : NULL;
    buffer path = {.memory = look->memory};
    buffer_put(&path, at->path);
    FOR_EACH_CHILD (child, at->item) {
        const key *row = array ? items : row_of_member(look, at->row, child->name);
        /* A key with a dot in it must not pass for a path. */
        if (!row && (array || !child->name.length || str_find(child->name, '.') < child->name.length))
            continue;
        path.length = at->path.length;
        buffer_puts(&path, array || !path.length ? "" : ".");
        buffer_put(&path, row ? str_from(row->name) : child->name);
        const site inner = child_site(at, child, row, buffer_view(&path));
        visit(look, &inner);
    }
}

/* Variables */

static void shift_spans(node *item, uint32_t by) {
    item->span = (span){item->span.start + by, item->span.end + by};
    if (item->name.data)
        item->name_span = (span){item->name_span.start + by, item->name_span.end + by};
    if (node_is_container(item))
        FOR_EACH_CHILD (child, item)
            shift_spans(child, by);
}

/* JSON is parsed where it stands in the file, so that it can be edited there. If it does not parse, the node
 * is a string. */
static node *variable_node(survey *look, env_variable *given, const dotenv_entry *line, const key *row) {
    node *item = ARENA_NEW(look->memory, node, 1);
    *item = (node){.kind = NODE_STRING, .text = line->value, .span = line->value_span};
    const str written = source_slice(look->dotenv, line->value_span);
    if (row && key_takes_json(row) && written.length > 1) {
        const uint32_t quoted = strchr("\"'`", written.data[0]) != NULL;
        const str json = arena_copy(look->memory, str_slice(written, quoted, written.length - quoted));
        document *parsed = document_parse(look->memory, NULL, json, FORMAT_JSON);
        if (parsed->root && !parsed->blank) {
            secrets_hide(look->memory, parsed, row);
            given->has_secret |= masking_has_secret(masking_new(look->memory, parsed->source),
                                                    (span){0, (uint32_t)json.length});
            item = parsed->root;
            shift_spans(item, line->value_span.start + quoted);
        }
    }
    if (item->kind == NODE_STRING)
        given->has_secret |= (row && row->secret) || line->runs_on || secrets_in_url(row, line->value);
    /* The marks do not look inside a prompt, since it is never shown. */
    given->has_secret |= find_likely_secret(line->value).data != NULL;
    item->name_span = line->name_span;
    return item;
}

static void add_variable_site(survey *look, const char *name, const key *row, str path) {
    env_variable *const *found = map_get(&look->variables, str_from(name));
    if (!found || (*found)->name)
        return;
    env_variable *given = *found;
    given->name = name;
    site at = {.row = row, .path = arena_copy(look->memory, path), .file = look->dotenv, .variable = given};
    for (size_t i = 0; i < given->lines.count; i++)
        at.item = variable_node(look, given, given->lines.items[i], row);
    if (at.item && (at.item->kind != NODE_STRING || site_text(&at).length))
        LIST_PUSH(look->memory, &look->variable_sites, at);
}

static void add_variable_sites(survey *look, const key *section, buffer *path) {
    const size_t length = path->length;
    FOR_EACH_KEY (row, section) {
        path->length = length;
        buffer_format(path, "%s%s", length ? "." : "", row->name);
        if (row->variable)
            add_variable_site(look, row->variable, row, buffer_view(path));
        add_variable_sites(look, row, path);
    }
}

static void read_variables(survey *look) {
    const dotenv parsed = dotenv_parse(look->memory, look->dotenv);
    for (size_t i = 0; i < parsed.entries.count; i++) {
        const dotenv_entry *line = &parsed.entries.items[i];
        if (!str_starts(line->name, STR(VARIABLE_PREFIX)))
            continue;
        env_variable *const *given = map_get(&look->variables, line->name);
        if (!given) {
            env_variable **added = ARENA_NEW(look->memory, env_variable *, 1);
            *added = ARENA_NEW(look->memory, env_variable, 1);
            map_add(look->memory, &look->variables, line->name, given = added);
        }
        (*given)->swallowed |= i > 0 && line[-1].only_spaces;
        LIST_PUSH(look->memory, &(*given)->lines, line);
    }
    add_variable_sites(look, &CONFIG_KEYS, &(buffer){.memory = look->memory});
    /* These have no row, so their names serve as paths. */
    const key *listed = key_child(key_child(&CONFIG_KEYS, STR("providers")), STR("local"));
    add_variable_site(look, LOCAL_PROVIDERS_VARIABLE, listed, STR(LOCAL_PROVIDERS_VARIABLE));
    for (const local_provider_variable *each = LOCAL_PROVIDER_VARIABLES; each->name; each++)
        add_variable_site(look, each->name, key_child(listed->children, str_from(each->key)),
                          str_from(each->name));
}

/* Markdown files */

static node *text_node(arena *memory, const source *file, const char *name, span text) {
    node *item = ARENA_NEW(memory, node, 1);
    *item =
        (node){.kind = NODE_STRING, .name = str_from(name), .span = text, .text = source_slice(file, text)};
    return item;
}

/* A job file is walked as an inline job whose `prompt` is the body. */
static void visit_prompt_file(survey *look, const prompt_file *each) {
    const source *file = each->file;
    site at = {.file = file, .path = str_from(each->section ? each->section : PROMPT_TEXT)};
    if (!each->section) {
        at.item = text_node(look->memory, file, NULL, (span){0, (uint32_t)file->text.length});
        visit(look, &at);
        return;
    }
    const front_matter matter = front_matter_parse(look->memory, file);
    node job = {.kind = NODE_OBJECT, .first = text_node(look->memory, file, "prompt", matter.body)};
    for (const char *const *name = NAMES("model", "effort"); *name; name++) {
        const front_matter_entry *entry = front_matter_find(&matter, *name);
        if (!entry)
            continue;
        node *member = text_node(look->memory, file, *name, entry->value_span);
        member->text = entry->value;
        member->next = job.first;
        job.first = member;
    }
    at.item = &job;
    at.row = key_child(key_child(&CONFIG_KEYS, STR("cron")), STR("jobs"))->children;
    at.front_matter_end = matter.closing.start;
    visit(look, &at);
}

void steps_find(survey *look) {
    if (look->dotenv)
        read_variables(look);
    const site root = root_site(look);
    if (root.item->kind != NODE_OBJECT)
        return;
    visit(look, &root);
    for (size_t i = 0; i < look->variable_sites.count; i++)
        visit(look, &look->variable_sites.items[i]);
    for (size_t i = 0; i < look->prompt_files.count; i++)
        visit_prompt_file(look, &look->prompt_files.items[i]);
}
