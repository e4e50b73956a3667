/* The rules between keys that later releases add. Most need no span of releases, since a key that the
 * release lacks is not among the values. */
#include "checks/advice.h"

#include "checks/agent.h"

static bool lists(const value *list, const char *name) {
    FOR_EACH_VALUE (item, list)
        if (str_is(value_text(item), name))
            return true;
    return false;
}

/* Unlike IS_SET, it holds of an empty one too. */
static bool is_object(const value *item) {
    return item->kind == NODE_OBJECT;
}

static bool has_searxng(const value *chain) {
    return lists(chain, "searxng");
}

static bool lacks_local(const value *chain) {
    return chain->count && chain->from && !lists(chain, "local");
}

static bool is_plain_text(const value *focus) {
    for (size_t i = 0; i < focus->text.length; i++)
        if ((unsigned char)focus->text.data[i] < ' ' && focus->text.data[i] != '\n')
            return false;
    return str_trim(focus->text).length == focus->text.length;
}

// clang-format off
#define NEEDS_BUJO(path) \
    {REFUSED, {IS_ON(path), IS_NOT("memory.mode", "bujo")}, \
     .problem = "is true, but memory.mode is not \"bujo\"", .advice = "Set that mode, or remove the key."}

static const key_rule RULES_BETWEEN_KEYS[] = {
    {REFUSED, {IS_ON("runtime.session.modelSwitch.enabled"), IS_UNSET("runtime.session.root")},
     .problem = "is true, but runtime.session.root is not set",
     .advice = "Name a folder for the sessions there."},
    {REFUSED, {IS_ON("runtime.session.modelSwitch.enabled"), IS_NOT("runtime.session.mode", "continuous")},
     .problem = "is true, but runtime.session.mode is not \"continuous\"",
     .advice = "Set that mode, or turn model switching off."},
    {REFUSED, {MEETS("memory.capture", is_object), IS_NOT("memory.mode", "bujo")},
     .problem = "is set, but memory.mode is not \"bujo\"",
     .advice = "Set that mode with writeMode \"capture\", or remove the section."},
    {REFUSED, {MEETS("memory.capture", is_object), IS("memory.mode", "bujo"),
               IS_NOT("memory.writeMode", "capture")},
     .problem = "is set, but memory.writeMode is not \"capture\"",
     .advice = "Set that writeMode, or remove the section."},
    {REFUSED, {FAILS("memory.capture.focus", is_plain_text)},
     .problem = "has white space at one end, or a control character such as a tab",
     .advice = "Remove that; line breaks may stay inside the text."},
    NEEDS_BUJO("memory.profile.enabled"),
    NEEDS_BUJO("memory.recall.intentExpiry"),
    NEEDS_BUJO("memory.recall.recency"),
    NEEDS_BUJO("tools.conversationSearch.datedSnippets"),
    {REFUSED, {MEETS("tools.web.search.backend", has_searxng), IS_UNSET("tools.web.search.searxng.endpoint"),
               IS_UNSET("tools.web.search.endpoint")},
     .problem = "has \"searxng\", but tools.web.search.searxng.endpoint is not set",
     .advice = "Give the address of your SearXNG there."},
    {REFUSED, {IS("tools.web.fetch.render", "auto"), MEETS("tools.web.fetch.provider", lacks_local)},
     .problem = "is \"auto\", but tools.web.fetch.provider does not have \"local\"",
     .advice = "Add \"local\" to the providers, or write \"never\"."},
};
// clang-format on

static bool is_peer_name(str name) {
    enum { LONGEST = 40 };
    for (size_t i = 0; i < name.length; i++) {
        const char c = name.data[i];
        if ((c < 'a' || c > 'z') && (i == 0 || (!ascii_is_digit(c) && c != '-')))
            return false;
    }
    return name.length && name.length <= LONGEST && !str_ends(name, STR("-")) && !str_is(name, "constructor");
}

static bool is_source_id(str id) {
    return is_word_with(id, "._-") && ascii_is_alnum(id.data[0]) && !str_contains(id, STR(".."));
}

static void check_peer(monocfg *config, const value *peer) {
    arena *memory = &config->memory;
    if (!is_peer_name(peer->name))
        outcome_report(
            config, OUTCOME_REFUSES, value_name_finding(memory, RULE_START_REFUSED, peer),
            "Use up to 40 lower-case letters, digits and hyphens, with a letter first and no hyphen "
            "last. The name \"constructor\" is reserved.",
            "%s is not a valid name for a peer", value_subject(memory, peer));
    const value *id = value_at(peer, "sourceId");
    if (value_text(id).data && !is_source_id(id->text))
        value_report(
            config, REFUSED, id, "is not a valid id",
            "Start with a letter or digit, and go on with those, \".\", \"_\" and \"-\", but no \"..\".");
}

void check_release_rules(monocfg *config, const checker *check) {
    /* The oldest release has none of these keys, and the usual agent should not pay for looking. */
    if (config->release == 0)
        return;
    KEY_RULES_CHECK(config, check, config->root, RULES_BETWEEN_KEYS);
    const value *peers = value_at(config->root, "peers");
    FOR_EACH_VALUE (peer, peers)
        check_peer(config, peer);
    unique_rule_check(config, peers, (unique_rule){REFUSED, .member = "sourceId"});
}
