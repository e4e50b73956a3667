/* What to complete, in any shell. It follows from the placeholder in the usage, such as FILE. */
#include "findings/rules.h"
#include "generate.h"
#include "launch/vendor.h"
#include "permission/tools.h"

static offer offer_words(arena *memory, const char *const *words) {
    buffer text = {.memory = memory};
    for (; *words; words++)
        buffer_format(&text, "%s%s", text.length ? " " : "", *words);
    return (offer){OFFER_WORDS, buffer_string(&text)};
}

static offer offer_rules(arena *memory, bool with_locked) {
    const char *names[RULE_COUNT + 1] = {0}, **next = names;
    for (const rule *about = RULES; about < RULES + RULE_COUNT; about++)
        if (with_locked || !about->locked)
            *next++ = about->name;
    return offer_words(memory, names);
}

static offer offer_each(arena *memory, const char *(*name_at)(size_t index)) {
    string_list names = {0};
    do
        LIST_PUSH(memory, &names, name_at(names.count));
    while (names.items[names.count - 1]);
    return offer_words(memory, names.items);
}

static const char *release_name_at(size_t index) {
    if (index < RELEASE_COUNT)
        return RELEASES[index].name;
    return index == RELEASE_COUNT ? "latest" : NULL;
}

static offer offer_for(arena *memory, str placeholder) {
    static const struct {
        const char *placeholder;
        offer_kind kind;
    } kinds[] = {{"FILE", OFFER_FILES},  {"PATH", OFFER_FILES},   {"PROGRAM", OFFER_FILES},
                 {"DIR", OFFER_FOLDERS}, {"MODEL", OFFER_MODELS}, {"FILTER", OFFER_MODELS}};
    if (str_is(placeholder, "RULE"))
        return offer_rules(memory, true);
    if (str_is(placeholder, "RELEASE"))
        return offer_each(memory, release_name_at);
    if (str_is(placeholder, "TOOL"))
        return offer_each(memory, tool_name_at);
    if (str_is(placeholder, "PROVIDER"))
        return offer_each(memory, vendor_name_at);
    for (size_t i = 0; i < COUNT(kinds); i++)
        if (str_is(placeholder, kinds[i].placeholder))
            return (offer){kinds[i].kind, ""};
    return (offer){OFFER_NOTHING, ""};
}

offer option_offer(arena *memory, const command *which, option_id id) {
    const char *formats[OUTPUT_COUNT + 1];
    const char *const *choices = command_choices(which, id, formats);
    if (choices)
        return offer_words(memory, choices);
    return id == OPTION_IGNORE ? offer_rules(memory, false)
                               : offer_for(memory, str_from(OPTIONS[id].value_name));
}

offer operand_offer(arena *memory, const command *which) {
    const char *first = which->operands + strspn(which->operands, "[");
    return offer_for(memory, (str){first, strcspn(first, " .]")});
}
