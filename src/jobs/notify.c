/* Whether the result of a job with `notify` reaches anyone. mono-agent only logs one that does not. */
#include "config/key_rules.h"
#include "findings/quote.h"
#include "jobs/reading.h"

typedef struct {
    const char *name; /* of the section, and of the destinations that lead there */
    const char *allow_list, *allow_all;
    bool ignores_case;
} chat_kind;

static const chat_kind CHAT_KINDS[] = {
    {"telegram", "allowedChatIds", "allowAllChats", false},
    {"slack", "allowedChannelIds", "allowAllChannels", true},
};

typedef struct {
    bool on, open;
    map allowed; /* a set of ids, in lower case if the channel ignores case */
} chat;

typedef struct {
    const job_reader *read;
    chat chats[COUNT(CHAT_KINDS)];
    bool has_whatsapp, has_messenger;
} destinations;

static str fold_id(arena *memory, const chat_kind *kind, str written) {
    const str id = str_trim(written);
    return kind->ignores_case ? lower_case(memory, id) : id;
}

static bool has_plugin(const value *root, str channel) {
    FOR_EACH_VALUE (plugin, value_at(root, "channels.plugins"))
        if (str_contains(value_text(value_at(plugin, "package")), channel) ||
            str_equal(value_text(value_at(plugin, "id")), channel))
            return true;
    return false;
}

static destinations gather_destinations(const job_reader *read) {
    const value *root = read->config->root;
    destinations known = {read, .has_whatsapp = has_plugin(root, STR("whatsapp")),
                          .has_messenger = has_plugin(root, STR("messenger"))};
    for (size_t i = 0; i < COUNT(CHAT_KINDS); i++) {
        const value *section = value_at(root, CHAT_KINDS[i].name);
        chat *channel = &known.chats[i];
        channel->on = value_is_boolean(value_at(section, "enabled"), true);
        channel->open = value_is_boolean(value_at(section, CHAT_KINDS[i].allow_all), true);
        FOR_EACH_VALUE (entry, value_at(section, CHAT_KINDS[i].allow_list))
            for (str rest = value_text(entry), id; str_split(&rest, ',', &id);)
                if (str_trim(id).length)
                    map_add(read->memory, &channel->allowed, fold_id(read->memory, &CHAT_KINDS[i], id),
                            entry);
    }
    return known;
}

/* `address` follows the channel's name. Returns why nothing arrives there, or NULL. */
static const char *chat_problem(const destinations *known, size_t index, str address) {
    arena *memory = known->read->memory;
    const chat_kind *kind = &CHAT_KINDS[index];
    const chat *channel = &known->chats[index];
    const bool has_threads = strcmp(kind->name, "slack") == 0 ||
                             release_in(known->read->config->release, (release_range){.since = RELEASE_0_25});
    str thread = str_slice(address, 0, str_find(address, '#')), id;
    str_split(&thread, ':', &id);
    if (!str_trim(id).length || (thread.data && (!has_threads || str_find(thread, ':') < thread.length)))
        return "is not the address of one chat";
    if (!channel->on)
        return arena_format(memory, "cannot be reached while %s.enabled is not true", kind->name);
    /* A missing allow-list has a finding of its own. */
    if (channel->open || !channel->allowed.count || map_get(&channel->allowed, fold_id(memory, kind, id)))
        return NULL;
    return arena_format(memory, "is not in %s.%s", kind->name, kind->allow_list);
}

static const char *destination_problem(const destinations *known, str destination) {
    str address = destination, channel;
    str_split(&address, ':', &channel);
    if (str_is(destination, "web:new"))
        return NULL;
    for (size_t i = 0; i < COUNT(CHAT_KINDS) && address.data; i++)
        if (str_is(channel, CHAT_KINDS[i].name))
            return chat_problem(known, i, address);
    if (!address.length || !str_among(channel, NAMES("whatsapp", "messenger"), NULL))
        return "does not have the form telegram:ID, slack:CHANNEL or web:new";
    const bool installed = str_is(channel, "whatsapp") ? known->has_whatsapp : known->has_messenger;
    return installed ? NULL : "needs a plugin that channels.plugins does not have";
}

/* Without a destination, mono-agent sends to the one chat that it knows. Returns why it has no such chat. */
static const char *inference_problem(const destinations *known) {
    size_t candidates = 0;
    bool open = false;
    for (size_t i = 0; i < COUNT(CHAT_KINDS); i++) {
        const chat *channel = &known->chats[i];
        if (!channel->on)
            continue;
        if (!channel->open && !channel->allowed.count)
            return NULL;
        open |= channel->open;
        candidates += channel->open ? 0 : channel->allowed.count;
    }
    if (candidates > 1)
        return "several chats are allowed, so mono-agent sends the result to none of them";
    if (open || (known->has_messenger && !candidates))
        return "mono-agent sends the result only for as long as it knows exactly one chat";
    return candidates ? NULL : "no chat channel is on, so mono-agent sends the result to nobody";
}

static void check_job(const destinations *known, const job *item) {
    monocfg *config = known->read->config;
    arena *memory = &config->memory;
    const finding draft = job_finding(memory, RULE_UNDELIVERED_RESULT, item,
                                      item->destination.data ? "notifyConversationId" : "notify");
    if (!item->notify) {
        if (!value_is_invalid(value_at(item->keys, "notify")))
            outcome_report(config, OUTCOME_RUNS, draft, "Set notify to true.",
                           "The result of %s has a destination, but mono-agent sends nothing without notify",
                           job_title(memory, item));
        return;
    }
    const char *problem =
        item->destination.data ? destination_problem(known, item->destination) : inference_problem(known);
    if (problem && item->destination.data)
        outcome_report(config, OUTCOME_RUNS, draft, NULL,
                       "The destination %s %s, so mono-agent drops the result of %s",
                       quote(memory, item->destination), problem, job_title(memory, item));
    else if (problem)
        outcome_report(config, OUTCOME_RUNS, draft, "Set notifyConversationId, as in \"telegram:1001\".",
                       "The result of %s has no destination, and %s", job_title(memory, item), problem);
}

void notify_check(const job_reader *read) {
    destinations known = {0};
    FOR_EACH_JOB_READ (item, read) {
        if (!item->enabled || (!item->notify && !item->destination.data))
            continue;
        if (!known.read)
            known = gather_destinations(read);
        check_job(&known, item);
    }
}
