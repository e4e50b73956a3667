#include "launch/launch.h"

#include "config/config.h"
#include "findings/quote.h"
#include "launch/record.h"
#include "launch/steps.h"

static void add_words(arena *memory, part_list *parts, const char *const *words) {
    for (; words && *words; words++)
        LIST_PUSH(memory, parts, ((argument_part){.words = words, .count = 1, .kind = PART_OPERAND}));
}

/* We cannot read another CLI's arguments, so we change none. */
static launch_draft pass_on(chooser *choice, bool fills) {
    const monocfg_launch_request *request = choice->request;
    const char *meant = vendor_suggest(request->provider);
    if (meant)
        choice_note(choice, "%s gets no model, effort or mode%s",
                    quote(choice->memory, str_from(request->provider)), did_you_mean(choice->memory, meant));
    launch_draft draft = {.provider_flags = request->provider_flags};
    add_words(choice->memory, &draft.parts, request->arguments);
    if (!fills)
        add_words(choice->memory, &draft.parts, words_split(choice->memory, request->provider_flags).items);
    return draft;
}

static const char *to_json(arena *memory, const monocfg_launch *launch) {
    buffer text = {.memory = memory};
    json_writer json = {.out = &text};
    json_open(&json, NULL, '{');
    json_strings(&json, "cmd:args", launch->arguments);
    if (launch->runtime.model)
        record_write(&json, "agent:runtime", &launch->runtime);
    json_optional(&json, "agent:provider_flags", launch->provider_flags);
    json_strings(&json, "notes", launch->notes);
    json_close(&json, '}');
    return buffer_string(&text);
}

monocfg_launch launch_decide(arena *memory, const monocfg_launch_request *request, string_list notes) {
    const bool fills = request->flags & MONOCFG_LAUNCH_FILL;
    if (!fills && request->config && !config_is_usable(request->config))
        return (monocfg_launch){.error = CONFIG_UNUSABLE};
    chooser choice = {
        .memory = memory, .cli = vendor_find(request->provider), .request = request, .notes = notes};
    const launch_draft draft = !choice.cli ? pass_on(&choice, fills)
                               : fills     ? launch_fill(&choice)
                                           : launch_afresh(&choice);
    if (choice.error)
        return (monocfg_launch){.error = choice.error};

    const string_list words = parts_words(memory, &draft.parts);
    for (size_t i = 0; i < words.count; i++)
        words.items[i] = record_copy_value(memory, words.items[i]);
    monocfg_launch launch = {.arguments = words.items,
                             .argument_count = words.count,
                             .runtime = record_copy(memory, draft.runtime),
                             .notes = string_list_closed(memory, choice.notes).items};
    if (!fills)
        launch.provider_flags = arena_copy(memory, str_from(draft.provider_flags)).data;
    launch.json = to_json(memory, &launch);
    return launch;
}
