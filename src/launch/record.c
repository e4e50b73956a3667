/* Reads and writes the record, and interprets the names in it. */
#include "launch/record.h"

#include "base/nearest.h"
#include "effort/catalog.h"
#include "effort/model_ref.h"
#include "findings/quote.h"
#include "permission/real_path.h"

#include <stdio.h>
#include <stdlib.h>

const char *const SETTING_NAMES[] = {"model", "effort", "permissionMode", NULL};

const char *record_get(const monocfg_runtime *record, launch_setting which) {
    const char *const values[] = {record->model, record->effort, record->permission_mode};
    return values[which];
}

monocfg_runtime record_copy(arena *memory, monocfg_runtime record) {
    return (monocfg_runtime){arena_string(memory, record.model), arena_string(memory, record.effort),
                             arena_string(memory, record.permission_mode)};
}

void record_write(json_writer *json, const char *name, const monocfg_runtime *record) {
    json_open(json, name, '{');
    for (launch_setting which = 0; SETTING_NAMES[which]; which++)
        json_optional(json, SETTING_NAMES[which], record_get(record, which));
    json_close(json, '}');
}

static const char *unknown_member(arena *memory, str name) {
    const char *meant = nearest_among(name, SETTING_NAMES).best;
    return arena_format(memory, "there is no such setting%s", meant ? did_you_mean(memory, meant) : ".");
}

monocfg_runtime record_read(arena *memory, const node *object, const char *origin, string_list *notes) {
    const char *values[RECORD_SETTINGS] = {0};
    for (const node *member = object ? object->first : NULL; member; member = member->next) {
        const str value = node_text(member);
        const char *problem = NULL;
        size_t which;
        if (!str_among(member->name, SETTING_NAMES, &which))
            problem = unknown_member(memory, member->name);
        else if (value.length && str_find(value, '\0') == value.length)
            values[which] = value.data;
        else if (member->kind != NODE_NULL)
            problem = "it must be a name, as a string.";
        if (problem)
            LIST_PUSH(memory, notes,
                      arena_format(memory, "The %s %s is not used: %s", origin, quote(memory, member->name),
                                   problem));
    }
    return (monocfg_runtime){values[SETTING_MODEL], values[SETTING_EFFORT], values[SETTING_MODE]};
}

/* ---- Models ---- */

static const char *const FAMILIES[] = {"opus", "sonnet", "haiku", "fable", NULL};
/* What these run depends on the account or on the mode. */
static const char *const OPEN_ALIASES[] = {"default", "best", "opusplan", NULL};

static str without_context_size(const char *model) {
    const str name = str_from(model), suffix = STR("[1m]");
    return str_ends_nocase(name, suffix) ? str_slice(name, 0, name.length - suffix.length) : name;
}

const char *model_without_provider(const vendor *cli, const char *model) {
    str id = model_ref_name(str_from(model)), provider;
    return str_split(&id, ':', &provider) && id.data && str_among(provider, cli->route_providers, NULL)
               ? id.data
               : model;
}

bool model_is_claude(const char *model) {
    const str name = without_context_size(model);
    return str_starts_nocase(name, STR("claude-")) || str_starts(name, STR("anthropic:")) ||
           name_among_any_case(name, FAMILIES) || str_equal_nocase(name, STR("opusplan"));
}

bool model_leads_to_claude(const char *model) {
    const str name = without_context_size(model);
    return model_is_claude(model) || name_among_any_case(name, OPEN_ALIASES) ||
           str_contains_nocase(name, STR("claude")) || str_starts(name, STR("arn:"));
}

bool model_is_haiku_alias(const char *model) {
    return str_equal_nocase(without_context_size(model), STR("haiku"));
}

bool model_takes_effort(const vendor *cli, const char *model) {
    enum { FIRST_WITH_EFFORT = 5, LARGER_IS_A_DATE = 999 };
    if (cli->id != VENDOR_CLAUDE)
        return true;
    const str family = STR("claude-haiku-");
    for (str rest = str_from(model); rest.length; rest = str_after(rest, 1)) {
        if (str_starts_nocase(rest, family) && ascii_is_digit(rest.data[family.length])) {
            const unsigned long version = strtoul(rest.data + family.length, NULL, 10);
            return version >= FIRST_WITH_EFFORT && version <= LARGER_IS_A_DATE;
        }
    }
    return !str_contains_nocase(str_from(model), STR("haiku"));
}

bool model_resolves_to(const char *passed, const char *reported) {
    const str name = without_context_size(passed), running = without_context_size(reported);
    if (name_among_any_case(name, OPEN_ALIASES))
        return true;
    return name_among_any_case(name, FAMILIES) ? str_contains_nocase(running, name)
                                               : str_equal(name, running);
}

/* ---- Efforts ---- */

/* Codex has one level above those of a config. */
enum { EFFORT_PERSISTENT = MONOCFG_EFFORT_ULTRA + 1 };

/* From `codex debug models --bundled`; `make test-vendors` compares the two. Each has every level from low up
 * to its highest. */
static const struct {
    const char *id;
    unsigned highest;
} CODEX_MODELS[] = {
    {"gpt-5.5", MONOCFG_EFFORT_XHIGH},
    {"gpt-5.6-luna", MONOCFG_EFFORT_MAX},
    {"gpt-5.6-sol", MONOCFG_EFFORT_ULTRA},
    {"gpt-5.6-terra", MONOCFG_EFFORT_ULTRA},
    {"gpt-6-astra", MONOCFG_EFFORT_ULTRA},
    {"gpt-6-luna", MONOCFG_EFFORT_MAX},
    {"gpt-6-sol", MONOCFG_EFFORT_ULTRA},
    {"gpt-6.1-sol", MONOCFG_EFFORT_ULTRA},
    {"gpt-6.1-terra", MONOCFG_EFFORT_ULTRA},
    {"gpt-6.2-astra", MONOCFG_EFFORT_ULTRA},
    {"gpt-6.2-sol", MONOCFG_EFFORT_ULTRA},
    {"gpt-6.3-astra", EFFORT_PERSISTENT},
    {"gpt-daybreak-blue-latest", MONOCFG_EFFORT_ULTRA},
    {"gpt-daybreak-red-latest", MONOCFG_EFFORT_ULTRA},
    {"codex-auto-review", MONOCFG_EFFORT_MAX},
};

static const char *level_name(unsigned level) {
    return level == EFFORT_PERSISTENT ? "persistent" : monocfg_effort_name((monocfg_effort)level);
}

/* 0 if the word names none. */
static unsigned level_of(const char *effort) {
    if (str_equal_nocase(str_from(effort), STR("ultracode")))
        return MONOCFG_EFFORT_XHIGH;
    unsigned level = EFFORT_PERSISTENT;
    while (level && !str_equal_nocase(str_from(effort), str_from(level_name(level))))
        level--;
    return level;
}

static effort_ladder codex_levels(const char *model) {
    for (size_t i = 0; i < COUNT(CODEX_MODELS); i++)
        if (text_is(model, CODEX_MODELS[i].id))
            return LADDER_RANGE(MONOCFG_EFFORT_LOW, CODEX_MODELS[i].highest);
    return LADDER_RANGE(MONOCFG_EFFORT_NONE, EFFORT_PERSISTENT);
}

/* Finds the id also inside a cloud's name for it, such as us.anthropic.claude-opus-4-6-v1:0. */
static effort_ladder catalog_levels(const char *model) {
    char name[128];
    (void)snprintf(name, sizeof name, "%s", model ? model : "");
    for (char *letter = name; *letter; letter++)
        *letter = ascii_lower(*letter);
    char *id = strstr(name, "claude-");
    if (!id)
        return 0;
    id[strcspn(id, "[@:")] = '\0';
    char *version = strstr(id, "-v");
    if (version)
        *version = '\0';
    char reference[sizeof "anthropic:" + sizeof name];
    (void)snprintf(reference, sizeof reference, "anthropic:%s", id);
    return catalog_facts(pi_latest(), str_from(reference)).ladder;
}

static effort_ladder claude_levels(const char *model) {
    const effort_ladder accepted = LADDER_RANGE(MONOCFG_EFFORT_LOW, MONOCFG_EFFORT_MAX);
    const effort_ladder listed = catalog_levels(model) & accepted;
    return listed ? listed : accepted;
}

const char *effort_for_model(const vendor *cli, const char *model, const char *effort) {
    const effort_ladder levels = cli->id == VENDOR_CLAUDE ? claude_levels(model) : codex_levels(model);
    unsigned level = level_of(effort);
    if (!level || (level == EFFORT_PERSISTENT && cli->id != VENDOR_CODEX))
        return NULL;
    while (level && !(levels & LADDER_STEP(level)))
        level--;
    while (!(levels & LADDER_STEP(level)))
        level++;
    return level_name(level);
}

bool efforts_agree(const char *effort, const char *other) {
    return text_is(effort, other) || (level_of(effort) && level_of(effort) == level_of(other));
}

/* ---- Modes ---- */

const char *mode_known(const char *mode) {
    static const char *const modes[] = {"default", "plan",   "acceptEdits",        "auto",
                                        "dontAsk", "bypass", "danger-full-access", NULL};
    size_t index;
    if (str_among(str_from(mode), modes, &index))
        return modes[index];
    if (text_is(mode, "bypassPermissions"))
        return "bypass";
    return text_is(mode, "manual") ? "default" : NULL;
}

bool mode_is_unconfined(const char *mode) {
    return text_is(mode, "bypass") || text_is(mode, "danger-full-access");
}

const char *mode_to_pass(const char *mode, bool controlled) {
    return controlled && text_is(mode, "bypass") ? "default" : mode;
}
