/* A new launch. Each setting comes from the first of: remembered, the flags, the config, the default. */
#include "base/buffer.h"
#include "base/nearest.h"
#include "config/config.h"
#include "effort/model_ref.h"
#include "findings/quote.h"
#include "launch/arrange.h"
#include "launch/names.h"
#include "launch/record.h"
#include "launch/steps.h"

#define ON(which) (1U << (which))

typedef struct {
    chooser *choice;
    part_list base, flags;
    const route *route; /* the config's first for this vendor, or NULL */
    unsigned overruled; /* ON() each axis whose flags in the flag string have lost */
} sources;

static const route *find_route(chooser *choice) {
    const monocfg *config = choice->request->config;
    if (!config)
        return NULL;
    for (size_t i = 0; i < config->routing.route_count; i++) {
        const route *each = &config->routing.routes[i];
        if (str_among(model_ref_split(each->model).provider, choice->cli->route_providers, NULL))
            return each;
    }
    choice_note(choice, "The config has no route on %s, so it gives no model or effort.",
                list_choices(choice->memory, choice->cli->route_providers));
    return NULL;
}

/* The remembered value, else the flags'. Both have been checked, and may be NULL. */
static const char *prefer(sources *from, axis which, const char *remembered, const char *flagged) {
    if (remembered || !flagged)
        from->overruled |= ON(which);
    return remembered ? remembered : flagged;
}

static const char *pick_model(sources *from) {
    chooser *choice = from->choice;
    const char *remembered = choice_picked_model(choice, "remembered", model_is_claude);
    const char *flagged = remembered ? NULL : parts_setting(&from->flags, AXIS_MODEL);
    const char *model = prefer(from, AXIS_MODEL, remembered, choice_model(choice, "definition's", flagged));
    if (!model && from->route)
        model = choice_model(choice, "config's", model_ref_split(from->route->model).model.data);
    return model ? model : choice_default_model(choice);
}

static const char *pick_effort(sources *from, const char *model) {
    chooser *choice = from->choice;
    const char *remembered = choice_effort(choice, "remembered", choice->request->picked.effort);
    const char *effort = prefer(from, AXIS_EFFORT, remembered, parts_setting(&from->flags, AXIS_EFFORT));
    if (!effort)
        effort = from->route ? monocfg_effort_name(from->route->effort) : choice_default_effort(choice);
    effort = choice_fit_effort(choice, model, effort);
    if (!effort)
        from->overruled |= ON(AXIS_EFFORT);
    choice_check_environment(choice, effort);
    return effort;
}

/* NULL if nothing picks one. */
static const char *pick_mode(sources *from) {
    const monocfg_launch_request *request = from->choice->request;
    const char *written = request->picked.permission_mode, *remembered = mode_known(written);
    if (written && !remembered)
        choice_drop(from->choice, "remembered", AXIS_MODE, written, "it is not a mode");
    const char *mode = prefer(from, AXIS_MODE, remembered, parts_setting(&from->flags, AXIS_MODE));
    if (!mode && request->config)
        mode = mode_known(value_text(value_at(request->config->root, "runtime.permissionMode")).data);
    return mode;
}

static uint32_t pick_turns(sources *from) {
    chooser *choice = from->choice;
    const uint32_t turns = choice->request->config ? choice->request->config->turn.max_turns : 0;
    if (turns && !choice->cli->turns_flag) {
        choice_note(choice, "%s has no cap on turns, so runtime.maxTurns is not passed.", choice->cli->title);
        return 0;
    }
    return parts_setting(&from->base, AXIS_TURNS) || parts_setting(&from->flags, AXIS_TURNS) ? 0 : turns;
}

static const char *passed_mode(sources *from, const char *mode) {
    const char *control = from->choice->cli->control_flag;
    const char *passed =
        mode_to_pass(mode, parts_option(&from->base, control) || parts_option(&from->flags, control));
    if (passed != mode)
        choice_note(from->choice, "With %s, bypass is passed as %s: the host must approve the calls.",
                    control, passed);
    return passed;
}

static bool check_sources(sources *from) {
    chooser *choice = from->choice;
    if (!choice_check_values(choice, &from->base) || !choice_check_values(choice, &from->flags))
        return false;
    const char *effort = parts_setting(&from->flags, AXIS_EFFORT);
    if (!effort || effort_for_cli(effort))
        return true;
    const char *meant = nearest_among(str_from(effort), EFFORT_NAMES).best;
    choice->error =
        arena_format(choice->memory, "%s is not an effort%s", quote(choice->memory, str_from(effort)),
                     meant ? did_you_mean(choice->memory, meant) : "; use low, medium, high, xhigh or max");
    return false;
}

static part_list without(arena *memory, const part_list *parts, unsigned axes) {
    part_list kept = {0};
    for (const argument_part *item = parts->items; item != parts_end(parts); item++)
        if (!(axes & ON(part_axis(item))))
            LIST_PUSH(memory, &kept, *item);
    return kept;
}

/* Keeps only the last of each flag of ours. *seen has a bit for each row of the vendor's table. */
static void drop_repeats(const vendor *cli, part_list *parts, unsigned *seen) {
    size_t start = parts->count;
    for (size_t i = parts->count; i-- > 0;) {
        const unsigned row = parts->items[i].flag ? ON(parts->items[i].flag - cli->owned) : 0;
        if (!(*seen & row))
            parts->items[--start] = parts->items[i];
        *seen |= row;
    }
    if (start)
        *parts = (part_list){parts->items + start, parts->count - start, parts->count - start};
}

static const char *remaining_flags(const sources *from) {
    arena *memory = from->choice->memory;
    const part_list kept = without(memory, &from->flags, from->overruled);
    if (kept.count == from->flags.count)
        return from->choice->request->provider_flags;
    const part_list safe = arrange_apart(memory, &kept);
    const string_list words = parts_words(memory, &safe);
    buffer text = {.memory = memory};
    for (size_t i = 0; i < words.count; i++) {
        buffer_puts(&text, i ? " " : "");
        buffer_puts(&text, words.items[i]);
    }
    return buffer_string(&text);
}

/* The base is no source, so a default or the config would otherwise overrule it without a word. */
static void note_replaced(sources *from, axis which, const char *passed) {
    arena *memory = from->choice->memory;
    const char *own = parts_setting(&from->base, which);
    const bool chosen =
        record_get(&from->choice->request->picked, which) || parts_setting(&from->flags, which);
    if (own && passed && !chosen && !text_is(own, passed))
        choice_note(from->choice,
                    "The arguments' own %s %s is replaced by %s. To choose it, put it in the flag string.",
                    AXIS_NAMES[which], quote(memory, str_from(own)), quote(memory, str_from(passed)));
}

static part_list combine(const sources *from, const part_list *ours, bool mode_is_picked) {
    chooser *choice = from->choice;
    const unsigned replaced = ON(AXIS_MODEL) | ON(AXIS_EFFORT) | (mode_is_picked ? ON(AXIS_MODE) : 0);
    part_list base = without(choice->memory, &from->base, replaced), all;
    part_list extra = without(choice->memory, &from->flags, replaced);
    unsigned seen = 0;
    drop_repeats(choice->cli, &extra, &seen);
    drop_repeats(choice->cli, &base, &seen);
    const argument_part *starved = arrange_launch(choice->memory, choice->cli, &base, ours, &extra, &all);
    if (starved)
        choice_refuse_empty(choice, starved);
    return all;
}

launch_draft launch_afresh(chooser *choice) {
    arena *memory = choice->memory;
    const monocfg_launch_request *request = choice->request;
    sources from = {.choice = choice,
                    .base = parts_read(memory, choice->cli, request->arguments),
                    .flags =
                        parts_read(memory, choice->cli, words_split(memory, request->provider_flags).items)};
    if (!check_sources(&from))
        return (launch_draft){0};
    from.route = find_route(choice);
    monocfg_runtime record = {.model = pick_model(&from)};
    record.effort = pick_effort(&from, record.model);
    note_replaced(&from, AXIS_MODEL, record.model);
    note_replaced(&from, AXIS_EFFORT, record.effort);
    const char *picked = pick_mode(&from);
    const char *mode = picked ? picked : parts_setting(&from.base, AXIS_MODE);
    record.permission_mode = mode ? mode : "default";

    const monocfg_runtime passed = {record.model, record.effort, passed_mode(&from, picked)};
    const part_list ours = choice_flags(choice, passed, pick_turns(&from));
    return (launch_draft){combine(&from, &ours, picked), record, remaining_flags(&from)};
}
