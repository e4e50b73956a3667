/* Chooses the model, effort and mode. A new launch takes each from the first of: what is remembered, the flag
 * string, the config, the default. A fill takes what the arguments lack from the stored record. */
#include "base/nearest.h"
#include "effort/model_ref.h"
#include "findings/quote.h"
#include "launch/draft.h"
#include "launch/record.h"

#define DEFAULT_EFFORT "high"

/* A set of launch_settings. */
typedef unsigned setting_set;
#define ONLY(which) (1U << (which))

/* ---- Which values may be passed ----
 * Each check returns the value, or NULL with a note. Given NULL, it returns NULL without one. */

/* `origin` is where the value came from, such as "remembered". */
static const char *drop(launch_draft *draft, const char *origin, launch_setting which, const char *text,
                        const char *why) {
    draft_note(draft, "The %s %s %s is not used: %s.", origin, SETTING_NAMES[which],
               quote(draft->memory, str_from(text)), why);
    return NULL;
}

/* What starts with a dash is the next flag, taken in place of a value that was left out. */
static bool is_value(const char *word) {
    return word && word[0] != '-' && str_trim(str_from(word)).length;
}

static const char *check_model(launch_draft *draft, const char *origin, const char *written) {
    const char *model = model_without_provider(draft->cli, written);
    if (model && !is_value(model))
        return drop(draft, origin, SETTING_MODEL, written, "it is not a model's name");
    if (model && draft->cli->id == VENDOR_CODEX && model_is_claude(model))
        return drop(draft, origin, SETTING_MODEL, written, "Codex cannot run a Claude model");
    return model;
}

/* What a user picked may have been picked for the other CLI. */
static const char *check_picked_model(launch_draft *draft, const char *origin) {
    const char *model = check_model(draft, origin, draft->request->picked.model);
    const bool for_claude = draft->cli->id == VENDOR_CLAUDE;
    if (!model || model_leads_to_claude(model) == for_claude)
        return model;
    return drop(draft, origin, SETTING_MODEL, model,
                for_claude ? "it is not a Claude model" : "Codex cannot run a Claude model");
}

static const char *check_effort(launch_draft *draft, const char *origin, const char *effort) {
    if (effort && !effort_for_model(draft->cli, NULL, effort))
        return drop(draft, origin, SETTING_EFFORT, effort, "it is not an effort");
    return effort;
}

static const char *check_picked_mode(launch_draft *draft, const char *origin) {
    const char *written = draft->request->picked.permission_mode, *mode = mode_known(written);
    if (!written || vendor_spelling(draft->cli, mode))
        return mode;
    if (!text_is(mode, "dontAsk"))
        return drop(draft, origin, SETTING_MODE, written,
                    arena_format(draft->memory, "it is not a mode of %s", draft->cli->title));
    draft_note(draft, "%s has no mode dontAsk, so it gets plan, its strictest.", draft->cli->title);
    return "plan";
}

static const char *default_model(launch_draft *draft) {
    const char *model = check_model(draft, "default", draft->request->default_model);
    return model ? model : draft->cli->default_model;
}

static const char *default_effort(launch_draft *draft) {
    const char *effort = check_effort(draft, "default", draft->request->default_effort);
    return effort ? effort : DEFAULT_EFFORT;
}

static const char *nearest_effort(launch_draft *draft, const char *model, const char *effort) {
    const char *level = effort_for_model(draft->cli, model, effort);
    if (level && !efforts_agree(level, effort))
        draft_note(draft, "The effort %s is passed as %s, the nearest that %s has in %s.", effort, level,
                   quote(draft->memory, str_from(model)), draft->cli->title);
    return level;
}

static const char *fit_effort(launch_draft *draft, const char *model, const char *effort) {
    if (!effort || model_takes_effort(draft->cli, model))
        return nearest_effort(draft, model, effort);
    draft_note(draft, "%s gets no effort. To get one, name a Haiku id from claude-haiku-5 on.",
               quote(draft->memory, str_from(model)));
    return NULL;
}

static void note_effort_variable(launch_draft *draft, const char *effort) {
    const char *name = draft->cli->effort_variable;
    const char *overriding = name ? environment_value(draft->request->environment, name) : NULL;
    if (effort && overriding && overriding[0] && !efforts_agree(overriding, effort))
        draft_note(draft, "%s is %s in the environment, which beats %s %s.", name,
                   quote(draft->memory, str_from(overriding)), draft->cli->effort_flag,
                   abridge(draft->memory, str_from(effort)));
}

static void require_values(launch_draft *draft, const part_list *parts) {
    FOR_EACH_PART (item, parts)
        if (item->flag && !is_value(item->value))
            draft_fail(draft, "%s needs a value",
                       item->flag->key ? item->flag->key : abridge(draft->memory, item->name));
}

static void add_settings(launch_draft *draft, monocfg_runtime passed) {
    const vendor *cli = draft->cli;
    const mode_spelling *spelling = vendor_spelling(cli, passed.permission_mode);
    if (spelling && spelling->flag)
        LIST_PUSH(draft->memory, &draft->ours, spelling->flag);
    else if (spelling)
        draft_add(draft, cli->mode_flag, spelling->value);
    draft_add(draft, "--model", passed.model);
    if (passed.effort)
        draft_add(draft, cli->effort_flag,
                  arena_format(draft->memory, "%s%s", cli->effort_prefix, passed.effort));
}

/* ---- A new launch ---- */

static void require_known_modes(launch_draft *draft, const part_list *parts) {
    arena *memory = draft->memory;
    FOR_EACH_PART (item, parts) {
        if (!item->unknown_mode || draft->error)
            continue;
        string_list known = {0};
        for (const mode_spelling *row = draft->cli->modes; row->mode; row++)
            if (row->value)
                LIST_PUSH(memory, &known, row->value);
        draft_fail(draft, "%s is not a value of %s; use %s", quote(memory, str_from(item->value)),
                   draft->cli->mode_flag, list_choices(memory, string_list_closed(memory, known).items));
    }
}

static void require_known_effort(launch_draft *draft) {
    const char *effort = parts_setting(&draft->flags, SETTING_EFFORT);
    if (!effort || effort_for_model(draft->cli, NULL, effort))
        return;
    const char *meant = nearest_among(str_from(effort), EFFORT_NAMES).best;
    draft_fail(draft, "%s is not an effort%s", quote(draft->memory, str_from(effort)),
               meant ? did_you_mean(draft->memory, meant) : "; use low, medium, high, xhigh or max");
}

/* The config's first route for this vendor, or NULL. */
static const route *find_route(launch_draft *draft) {
    const monocfg *config = draft->request->config;
    if (!config)
        return NULL;
    for (size_t i = 0; i < config->routing.route_count; i++) {
        const route *each = &config->routing.routes[i];
        if (model_without_provider(draft->cli, each->model.data) != each->model.data)
            return each;
    }
    draft_note(draft, "The config has no route on %s, so it gives no model or effort.",
               list_choices(draft->memory, draft->cli->route_providers));
    return NULL;
}

/* Each pick adds its setting to *used if the flag string's value is the one in use. */

static const char *pick_model(launch_draft *draft, const route *configured, setting_set *used) {
    const char *model = check_picked_model(draft, "remembered");
    if (!model && (model = check_model(draft, "definition's", parts_setting(&draft->flags, SETTING_MODEL))))
        *used |= ONLY(SETTING_MODEL);
    if (!model && configured)
        model = check_model(draft, "config's", configured->model.data);
    return model ? model : default_model(draft);
}

static const char *pick_effort(launch_draft *draft, const route *configured, setting_set *used) {
    const char *model = draft->record.model, *flagged = parts_setting(&draft->flags, SETTING_EFFORT);
    const char *remembered = check_effort(draft, "remembered", draft->request->picked.effort);
    const char *effort = remembered ? remembered : flagged;
    if (!effort && configured && configured->effort == MONOCFG_EFFORT_ULTRA)
        draft_note(draft, "The config's effort is ultra, which mono-agent itself would run as low.");
    if (!effort)
        effort = configured ? monocfg_effort_name(configured->effort) : default_effort(draft);
    const bool asked_for_haiku = flagged && model_is_haiku_alias(model) &&
                                 model_is_haiku_alias(parts_setting(&draft->flags, SETTING_MODEL));
    effort = asked_for_haiku ? nearest_effort(draft, model, effort) : fit_effort(draft, model, effort);
    if (effort && !remembered)
        *used |= ONLY(SETTING_EFFORT);
    note_effort_variable(draft, effort);
    return effort;
}

/* True, with a note, if the CLI would exit on these options for the mode as they stand. */
static bool note_refused_mode(launch_draft *draft, const part_list *parts) {
    const setting_flag *removed = NULL, *exclusive = NULL;
    size_t count = 0;
    FOR_EACH_PART (item, parts) {
        if (part_setting(item) != SETTING_MODE || item->flag->key)
            continue;
        count++;
        removed = item->flag->removed ? item->flag : removed;
        exclusive = item->flag->exclusive ? item->flag : exclusive;
    }
    if (removed)
        draft_note(draft, "%s no longer accepts %s, so it is rewritten.", draft->cli->title, removed->name);
    else if (exclusive && count > 1)
        draft_note(draft, "%s accepts no other mode beside %s, so only the winning one is passed.",
                   draft->cli->title, exclusive->name);
    return removed || (exclusive && count > 1);
}

/* NULL if the caller's own options for the mode stay. */
static const char *pick_mode(launch_draft *draft, setting_set *used) {
    const monocfg *config = draft->request->config;
    const char *mode = check_picked_mode(draft, "remembered");
    if (mode)
        return mode;
    mode = parts_setting(&draft->flags, SETTING_MODE);
    if (mode) {
        *used |= ONLY(SETTING_MODE);
        note_refused_mode(draft, &draft->flags);
        return mode;
    }
    if (config && (mode = mode_known(value_text(value_at(config->root, "runtime.permissionMode")).data)))
        return mode;
    /* Without the option, Claude would start in auto mode, or in the mode of its own settings. */
    mode = parts_setting(&draft->base, SETTING_MODE);
    if (!mode)
        return "default";
    return note_refused_mode(draft, &draft->base) ? mode : NULL;
}

/* A mistake in a remembered mode must not end in one that checks nothing. */
static void refuse_unconfined_fallback(launch_draft *draft) {
    const char *written = draft->request->picked.permission_mode, *mode = draft->record.permission_mode;
    if (written && mode_is_unconfined(mode) && !text_is(mode_known(written), mode))
        draft_fail(
            draft,
            "the remembered permissionMode %s is not a mode of %s, and without it the mode would be %s",
            quote(draft->memory, str_from(written)), draft->cli->title, mode);
}

static const char *mode_under_control(launch_draft *draft, const char *mode) {
    const char *control = draft->cli->control_flag, *passed = mode_to_pass(mode, draft_given(draft, control));
    if (passed != mode)
        draft_note(draft, "With %s, bypass is passed as %s: the host must approve the calls.", control,
                   passed);
    return passed;
}

/* The config or a default would otherwise replace the caller's value without a word. */
static void note_replaced(launch_draft *draft, launch_setting which) {
    const char *own = parts_setting(&draft->base, which), *passed = record_get(&draft->record, which);
    const bool chosen = record_get(&draft->request->picked, which) || parts_setting(&draft->flags, which);
    if (own && passed && !chosen && !text_is(own, passed))
        draft_note(draft,
                   "The arguments' own %s %s is replaced by %s. To choose it, put it in the flag string.",
                   SETTING_NAMES[which], quote(draft->memory, str_from(own)),
                   quote(draft->memory, str_from(passed)));
}

static part_list without(arena *memory, const part_list *parts, setting_set removed) {
    part_list kept = {0};
    FOR_EACH_PART (item, parts)
        if (!(removed & ONLY(part_setting(item))))
            LIST_PUSH(memory, &kept, *item);
    return kept;
}

/* Keeps only the last of each option for a setting. *seen has a bit for each row of the vendor's table. */
static void drop_repeats(const vendor *cli, part_list *parts, unsigned *seen) {
    size_t start = parts->count;
    for (size_t i = parts->count; i-- > 0;) {
        const unsigned row = parts->items[i].flag ? 1U << (parts->items[i].flag - cli->setting_flags) : 0;
        if (!(*seen & row))
            parts->items[--start] = parts->items[i];
        *seen |= row;
    }
    if (start)
        *parts = (part_list){parts->items + start, parts->count - start, parts->count - start};
}

static void remove_replaced(launch_draft *draft, setting_set used, bool mode_is_picked) {
    arena *memory = draft->memory;
    const part_list kept = without(memory, &draft->flags, (ONLY(RECORD_SETTINGS) - 1) & ~used);
    if (kept.count < draft->flags.count) {
        const part_list safe = arrange_apart(memory, &kept);
        draft->provider_flags = words_join(memory, parts_words(memory, &safe).items);
    }
    const setting_set replaced =
        ONLY(SETTING_MODEL) | ONLY(SETTING_EFFORT) | (mode_is_picked ? ONLY(SETTING_MODE) : 0);
    draft->base = without(memory, &draft->base, replaced);
    draft->flags = without(memory, &draft->flags, replaced);
    unsigned seen = 0;
    drop_repeats(draft->cli, &draft->flags, &seen);
    drop_repeats(draft->cli, &draft->base, &seen);
}

void choose_settings(launch_draft *draft) {
    require_values(draft, &draft->base);
    require_values(draft, &draft->flags);
    require_known_modes(draft, &draft->base);
    require_known_modes(draft, &draft->flags);
    require_known_effort(draft);
    if (draft->error)
        return;
    const route *configured = find_route(draft);
    monocfg_runtime *record = &draft->record;
    setting_set used = 0;
    record->model = pick_model(draft, configured, &used);
    record->effort = pick_effort(draft, configured, &used);
    note_replaced(draft, SETTING_MODEL);
    note_replaced(draft, SETTING_EFFORT);
    const char *mode = pick_mode(draft, &used);
    record->permission_mode = mode ? mode : parts_setting(&draft->base, SETTING_MODE);
    refuse_unconfined_fallback(draft);
    add_settings(draft, (monocfg_runtime){record->model, record->effort, mode_under_control(draft, mode)});
    remove_replaced(draft, used, mode);
}

/* ---- A fill ---- */

static const char *stored_mode(launch_draft *draft) {
    const char *mode = check_picked_mode(draft, "stored");
    if (mode_is_unconfined(mode))
        return drop(draft, "stored", SETTING_MODE, draft->request->picked.permission_mode,
                    "a fill never turns the checks off");
    /* Codex refuses --approve-for-me beside an approval policy, which a fill may not remove. */
    if (draft->cli->id == VENDOR_CODEX && text_is(mode, "auto") && draft_approval_policy(draft))
        return "acceptEdits";
    return mode;
}

void choose_missing_settings(launch_draft *draft) {
    require_values(draft, &draft->base);
    if (draft->error || draft->base.count == 0)
        return;
    const monocfg_runtime present = parts_runtime(&draft->base);
    monocfg_runtime added = {0};
    if (!present.permission_mode)
        added.permission_mode = stored_mode(draft);
    if (!present.model) {
        const char *stored = check_picked_model(draft, "stored");
        added.model = stored ? stored : default_model(draft);
    }
    if (!present.effort) {
        const char *stored = check_effort(draft, "stored", draft->request->picked.effort);
        added.effort = fit_effort(draft, present.model ? present.model : added.model,
                                  stored ? stored : default_effort(draft));
    }
    note_effort_variable(draft, present.effort ? present.effort : added.effort);
    add_settings(draft, added);
}
