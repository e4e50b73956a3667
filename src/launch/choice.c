#include "launch/choice.h"

#include "findings/quote.h"
#include "launch/names.h"

#define DEFAULT_EFFORT "high"

void choice_note(chooser *choice, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *note = arena_vformat(choice->memory, format, arguments);
    va_end(arguments);
    LIST_PUSH(choice->memory, &choice->notes, note);
}

const char *choice_drop(chooser *choice, const char *origin, axis which, const char *value, const char *why) {
    choice_note(choice, "The %s %s %s is not used: %s.", origin, AXIS_NAMES[which],
                quote(choice->memory, str_from(value)), why);
    return NULL;
}

/* What starts with a dash is the next flag, taken in place of a value that was left out. */
static bool is_value(const char *word) {
    return word && word[0] != '-' && str_trim(str_from(word)).length;
}

void choice_refuse_empty(chooser *choice, const argument_part *option) {
    const char *key = option->flag ? option->flag->key : NULL;
    choice->error =
        arena_format(choice->memory, "%s needs a value", key ? key : abridge(choice->memory, option->name));
}

bool choice_check_values(chooser *choice, const part_list *parts) {
    for (const argument_part *item = parts->items; item != parts_end(parts); item++) {
        if (item->flag && !is_value(item->value)) {
            choice_refuse_empty(choice, item);
            return false;
        }
    }
    return true;
}

const char *choice_model(chooser *choice, const char *origin, const char *model) {
    if (model && !is_value(model))
        return choice_drop(choice, origin, AXIS_MODEL, model, "it is not a model's name");
    if (model && !choice->cli->runs_claude && model_is_claude(model))
        return choice_drop(choice, origin, AXIS_MODEL, model,
                           arena_format(choice->memory, "%s cannot run a Claude model", choice->cli->title));
    return model;
}

const char *choice_picked_model(chooser *choice, const char *origin, bool (*recognise)(const char *model)) {
    const char *model = choice_model(choice, origin, choice->request->picked.model);
    if (model && choice->cli->runs_claude && !recognise(model))
        return choice_drop(choice, origin, AXIS_MODEL, model, "it is not a Claude model");
    return model;
}

const char *choice_effort(chooser *choice, const char *origin, const char *effort) {
    if (effort && !effort_for_cli(effort))
        return choice_drop(choice, origin, AXIS_EFFORT, effort, "it is not an effort");
    return effort;
}

const char *choice_default_model(chooser *choice) {
    const char *model = choice_model(choice, "default", choice->request->default_model);
    return model ? model : choice->cli->default_model;
}

const char *choice_default_effort(chooser *choice) {
    const char *effort = choice_effort(choice, "default", choice->request->default_effort);
    return effort ? effort : DEFAULT_EFFORT;
}

const char *choice_fit_effort(chooser *choice, const char *model, const char *effort) {
    if (effort && !model_takes_effort(model)) {
        choice_note(choice, "%s gets no effort. To get one, name a Haiku id from claude-haiku-5 on.",
                    quote(choice->memory, str_from(model)));
        return NULL;
    }
    const char *level = effort_for_cli(effort);
    if (level && !text_is(level, effort))
        choice_note(choice, "The effort %s is passed as %s, the nearest that %s takes.", effort, level,
                    choice->cli->title);
    return level;
}

void choice_check_environment(chooser *choice, const char *effort) {
    const char *variable = choice->cli->effort_variable;
    for (const char *const *entry = choice->request->environment; effort && variable && entry && *entry;
         entry++) {
        str value = str_from(*entry), name;
        if (!str_split(&value, '=', &name) || !str_is(name, variable))
            continue;
        if (value.length && !str_equal_nocase(value, str_from(effort)))
            choice_note(choice, "%s is %s in the environment, which beats %s %s.", variable,
                        quote(choice->memory, value), choice->cli->effort_flag,
                        abridge(choice->memory, str_from(effort)));
        return;
    }
}

static void add_pair(arena *memory, string_list *words, const char *flag, const char *value) {
    if (!value)
        return;
    LIST_PUSH(memory, words, flag);
    LIST_PUSH(memory, words, value);
}

part_list choice_flags(chooser *choice, monocfg_runtime passed, uint32_t turns) {
    arena *memory = choice->memory;
    const vendor *cli = choice->cli;
    string_list words = {0};
    const mode_spelling *spelling = vendor_spelling(cli, passed.permission_mode);
    if (text_is(passed.permission_mode, "bypass"))
        LIST_PUSH(memory, &words, cli->bypass_flag);
    else
        add_pair(memory, &words, cli->mode_flag, spelling ? spelling->written : passed.permission_mode);
    add_pair(memory, &words, "--model", passed.model);
    if (passed.effort)
        add_pair(memory, &words, cli->effort_flag,
                 arena_format(memory, "%s%s", cli->effort_prefix, passed.effort));
    if (turns)
        add_pair(memory, &words, cli->turns_flag, arena_format(memory, "%u", (unsigned)turns));
    return parts_read(memory, cli, string_list_closed(memory, words).items);
}
