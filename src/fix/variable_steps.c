/* The steps that move variables into the config, for the releases that no longer read them. */
#include "base/number.h"
#include "base/utf8.h"
#include "effort/model_ref.h"
#include "findings/quote.h"
#include "fix/survey.h"

#define LOCAL_KEY_VARIABLE "MONO_AGENT_LOCAL_PROVIDER_API_KEY"

const local_provider_variable LOCAL_PROVIDER_VARIABLES[] = {
    {"MONO_AGENT_LOCAL_PROVIDER_ID", "id"},
    {"MONO_AGENT_LOCAL_PROVIDER_TYPE", "type"},
    {"MONO_AGENT_LOCAL_PROVIDER_BASE_URL", "baseUrl"},
    {"MONO_AGENT_LOCAL_PROVIDER_ENABLED", "enabled"},
    {"MONO_AGENT_LOCAL_PROVIDER_TRUST_PUBLIC_URL", "trustPublicUrl"},
    {LOCAL_KEY_VARIABLE, "apiKey"},
    {0},
};

/* The key's row in the release that first ignores the variables. NULL if another step deletes the key. */
static const key *lasting_row(const survey *look, str path) {
    const key *row = &CONFIG_KEYS;
    for (str name; row && str_split(&path, '.', &name);) {
        row = key_child_in(row, name, look->kind->since);
        if (row && row->status != KEY_CURRENT)
            row = NULL;
    }
    return row;
}

static bool is_within(const key *row, double measure) {
    return !row->bounded || (row->or_zero && measure == 0) || (measure >= row->least && measure <= row->most);
}

static const char *list_json(arena *memory, str text) {
    buffer json = {.memory = memory};
    for (str part; str_split(&text, ',', &part);)
        if (str_trim(part).length)
            buffer_format(&json, "%s%s", json.length ? ", " : "", json_of_text(memory, str_trim(part)));
    return arena_format(memory, "[%s]", buffer_string(&json));
}

/* A model with an old prefix counts, since a later step gives it the new one. */
static bool takes_text(arena *memory, const key *row, str text) {
    model_ref ref;
    if (row->model)
        return model_ref_parse(text, &ref) == REF_VALID || model_ref_modernise(memory, text);
    if (!key_is_list(row))
        return !row->choices || str_among(text, row->choices, NULL);
    for (str part; str_split(&text, ',', &part);)
        if (!takes_text(memory, row->children, str_trim(part)))
            return false;
    return true;
}

/* A bad value must not take the place of the config's good one. */
static bool takes_node(const survey *look, const key *row, const node *item) {
    if (!row || row->status != KEY_CURRENT)
        return row != NULL;
    if (item->kind == NODE_STRING && (row->types & TYPE_STRING))
        return takes_text(look->memory, row, str_trim(item->text));
    if (!key_allows(row, item->kind))
        return row->reading != READ_EXACT;
    if (!node_is_container(item))
        return item->kind != NODE_NUMBER || is_within(row, item->number);
    FOR_EACH_CHILD (child, item) {
        const key *inner = item->kind == NODE_ARRAY ? row->children : key_child(row, child->name);
        if ((inner || (row->children && !row->open)) && !takes_node(look, inner, child))
            return false;
    }
    return true;
}

/* The variable's text as a value of the key's type, or NULL if it is none. `written_for` is the row of the
 * oldest release, and `row` the one that the value moves to. */
static const char *typed_json(arena *memory, const key *written_for, const key *row, str text) {
    if (written_for->types == TYPE_ARRAY)
        return key_is_list(written_for) ? list_json(memory, text) : NULL;
    if (row->types & TYPE_BOOLEAN)
        return str_among(text, NAMES("true", "false"), NULL) ? arena_copy(memory, text).data : NULL;
    if (row->types & (TYPE_INTEGER | TYPE_NUMBER)) {
        if (row->types & TYPE_NUMBER ? !number_is_decimal(text) : number_digits(text) < text.length)
            return NULL;
        const double number = number_parse(memory, arena_copy(memory, text).data);
        return is_within(row, number) ? number_text(memory, number) : NULL;
    }
    if (!(row->types & TYPE_STRING) || utf8_valid_length(text) < text.length ||
        !takes_text(memory, row, text))
        return NULL;
    const bool is_chain = (row->types & TYPE_ARRAY) && str_find(text, ',') < text.length;
    return is_chain ? list_json(memory, text) : json_of_text(memory, text);
}

static const char *variable_json(const survey *look, const site *at, const key *row) {
    if (at->item->kind == NODE_STRING)
        return typed_json(look->memory, at->row, row, site_text(at));
    const bool fits = key_allows(row, at->item->kind) && takes_node(look, row, at->item);
    return fits ? json_of_node(look->memory, at->item) : NULL;
}

/* Adds a member at the start of an object's JSON. */
static const char *with_member(arena *memory, const char *object, str name, const char *json) {
    return arena_format(memory, "{%s: %s%s%s", json_of_text(memory, name), json, object[1] == '}' ? "" : ", ",
                        object + 1);
}

/* The variable for `providers` replaces the providers, but not Pi's own settings beside them. */
static const char *with_pi_settings(survey *look, const site *at, const char *json) {
    const node *written = node_member(look->config->root, "providers");
    for (const char *const *name = NAMES("piNative", "piAuthPath"); *name; name++) {
        const node *kept = node_member(written, *name);
        if (kept && !node_member(at->item, *name))
            json = with_member(look->memory, json, kept->name, json_of_node(look->memory, kept));
    }
    return json;
}

/* Where else the variable is set to something different, or NULL. */
static const char *rival_of(const survey *look, const site *at) {
    const str text = str_trim(at->variable->lines.items[at->variable->lines.count - 1]->value);
    for (size_t i = 0; i < look->outside.count; i++) {
        const outside_variable *other = &look->outside.items[i];
        if (str_is(other->name, at->variable->name) && !str_equal(other->text, text))
            return other->place.file ? other->place.file->name : "the environment";
    }
    return NULL;
}

/* False, with a step by hand, if the variable must stay where it is. */
static bool can_move(survey *look, const site *at, const char *json, const char *path) {
    const char *rival = rival_of(look, at), *obstacle = NULL;
    if (at->variable->has_secret)
        obstacle = "It seems to hold a secret, which belongs in a variable of its own that apiKeyEnv names.";
    else if (!json)
        obstacle = "Its value is not a valid one, so correct it or delete the line.";
    else if (rival)
        obstacle = arena_format(look->memory, "It has another value in %s, so choose one.", rival);
    if (obstacle)
        survey_add(look, GRADE_BY_HAND, site_name_place(at), NULL, "Move %s to %s. %s", at->variable->name,
                   path, obstacle);
    return !obstacle;
}

static void move_variable(survey *look, const site *at, const key *row) {
    const char *json = variable_json(look, at, row), *path = at->path.data;
    if (!can_move(look, at, json, path))
        return;
    editor change = {.memory = look->memory};
    survey_set(look, &change, path, str_is(at->path, "providers") ? with_pi_settings(look, at, json) : json);
    site_delete(&change, at);
    survey_add(look, GRADE_AUTOMATIC, site_name_place(at), &change, "Move %s to %s.", at->variable->name,
               path);
}

/* We can edit neither the shell nor a deployment's own env file. */
static void report_outside(survey *look, const key *section, buffer *path) {
    const size_t length = path->length;
    FOR_EACH_KEY_IN (row, section, look->from < look->kind->since ? look->from : RELEASE_DEFAULT) {
        path->length = length;
        buffer_format(path, "%s%s", length ? "." : "", row->name);
        const key *lasting =
            row->variable && !row->channel && !row->secret ? lasting_row(look, buffer_view(path)) : NULL;
        for (size_t i = 0; lasting && i < look->outside.count; i++) {
            const outside_variable *other = &look->outside.items[i];
            if (!str_is(other->name, row->variable))
                continue;
            const node *written = survey_config_setting(look, buffer_string(path)).item;
            const char *json = typed_json(look->memory, row, lasting, other->text);
            if (!written || !json || strcmp(json, json_of_node(look->memory, written)) != 0)
                survey_add(look, GRADE_BY_HAND, other->place, NULL,
                           "Move %s to %s, and stop setting it there.", row->variable, buffer_string(path));
        }
        report_outside(look, row, path);
    }
}

void plan_variable_moves(survey *look, const site *root) {
    (void)root;
    for (size_t i = 0; i < look->variable_sites.count; i++) {
        const site *at = &look->variable_sites.items[i];
        const key *row = lasting_row(look, at->path);
        if (row && !at->row->channel && !row->secret)
            move_variable(look, at, row);
    }
    if (look->outside.count)
        report_outside(look, &CONFIG_KEYS, &(buffer){.memory = look->memory});
}

void plan_secret_variables(survey *look, const site *root) {
    for (size_t i = 0; i < look->variable_sites.count; i++) {
        const site *at = &look->variable_sites.items[i];
        const char *path = arena_format(look->memory, "%sEnv", at->path.data);
        if (!at->row->secret || at->row->channel || !lasting_row(look, str_from(path)) ||
            survey_setting(look, path).item)
            continue;
        /* A key for a feature that the agent lacks would switch half of it on. */
        const str section = str_slice(at->path, 0, str_find(at->path, '.'));
        if (!node_member(root->item, arena_copy(look->memory, section).data))
            continue;
        editor change = {.memory = look->memory};
        survey_set(look, &change, path, json_of_text(look->memory, str_from(at->variable->name)));
        survey_add(look, GRADE_AUTOMATIC, site_name_place(at), &change,
                   "Name %s in %s. The secret itself stays where it is.", at->variable->name, path);
    }
}

static void move_provider_list(survey *look, const site *at) {
    const node *wrapped = node_member(at->item, "local"), *list = wrapped ? wrapped : at->item;
    const char *json = list->kind == NODE_ARRAY ? json_of_node(look->memory, list) : NULL;
    if (!can_move(look, at, json, "providers.local"))
        return;
    editor change = {.memory = look->memory};
    survey_set(look, &change, "providers.local", json);
    site_delete(&change, at);
    survey_add(look, GRADE_AUTOMATIC, site_name_place(at), &change, "Move %s to providers.local.",
               at->variable->name);
}

static bool is_provider_id(str id) {
    for (size_t i = 0; i < id.length; i++)
        if (!ascii_is_alnum(id.data[i]) && (i == 0 || !strchr("._-", id.data[i])))
            return false;
    return true;
}

/* What the config says of the provider stays, unless a variable says otherwise. */
static const char *merged_provider(const survey *look, const char *id, const char *json) {
    const node *written = node_member(node_member(look->config->root, "providers"), id);
    const node *given = document_parse(look->memory, NULL, str_from(json), FORMAT_JSON)->root;
    if (written && written->kind == NODE_OBJECT)
        FOR_EACH_CHILD (kept, written)
            if (!node_member(given, arena_copy(look->memory, kept->name).data))
                json = with_member(look->memory, json, kept->name, json_of_node(look->memory, kept));
    if (node_member(given, "type") || node_member(written, "type"))
        return json;
    return with_member(look->memory, json, STR("type"), "\"ollama\"");
}

/* Together, these variables declare one provider. Both its id and its type are "ollama" unless they say. */
static void move_single_provider(survey *look) {
    editor change = {.memory = look->memory};
    buffer members = {.memory = look->memory};
    str id = STR("ollama");
    place first = {0};
    for (const local_provider_variable *each = LOCAL_PROVIDER_VARIABLES; each->name; each++) {
        const site at = survey_setting(look, each->name);
        if (!at.variable)
            continue;
        const char *comma = members.length ? ", " : "";
        first = first.file ? first : site_name_place(&at);
        if (at.row->secret) {
            buffer_format(&members, "%s\"apiKeyEnv\": \"%s\"", comma, each->name);
            continue;
        }
        const bool is_id = each == LOCAL_PROVIDER_VARIABLES;
        const char *json = is_id && !is_provider_id(site_text(&at)) ? NULL : variable_json(look, &at, at.row);
        if (!can_move(look, &at, json, "an entry of providers"))
            return;
        if (is_id)
            id = site_text(&at);
        else
            buffer_format(&members, "%s\"%s\": %s", comma, each->key, json);
        site_delete(&change, &at);
    }
    /* Only the key's line is left once the step is made. */
    if (!first.file ||
        (!change.edits.count && str_contains(look->config->source->text, STR(LOCAL_KEY_VARIABLE))))
        return;
    change.file = look->config->source;
    change.format = look->config->format;
    const char *name = arena_copy(look->memory, id).data;
    edit_set(&change, look->config->root, NAMES("providers", name),
             merged_provider(look, name, arena_format(look->memory, "{%s}", buffer_string(&members))));
    /* The variables hid the file's list, which would come back. */
    const bool has_list = survey_config_setting(look, "providers.local").item != NULL;
    survey_add(
        look, has_list ? GRADE_BY_HAND : GRADE_AUTOMATIC, first, &change,
        "Declare the provider %s under providers, in place of the MONO_AGENT_LOCAL_PROVIDER variables%s.",
        quote(look->memory, id), has_list ? " and of providers.local" : "");
}

void plan_local_provider(survey *look, const site *root) {
    (void)root;
    const site list = survey_setting(look, LOCAL_PROVIDERS_VARIABLE);
    if (list.variable)
        move_provider_list(look, &list);
    else
        move_single_provider(look);
    for (size_t i = 0; i < look->outside.count; i++) {
        const outside_variable *other = &look->outside.items[i];
        if (str_starts(other->name, STR("MONO_AGENT_LOCAL_PROVIDER")) &&
            !str_is(other->name, LOCAL_KEY_VARIABLE))
            survey_add(look, GRADE_BY_HAND, other->place, NULL,
                       "Move %s to an entry of providers, and stop setting it there.",
                       abridge(look->memory, other->name));
    }
}
