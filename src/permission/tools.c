/* The tables of tools and their names. */
#include "permission/tools.h"

#include "base/nearest.h"

const char *const MODE_NAMES[] = {"default", "plan", "acceptEdits", "bypassPermissions", NULL};
const char *const RISK_NAMES[] = {"medium", "low", "high", NULL};
const char *const HOST_NAMES[] = {"mono-agent", "pi", "claude", NULL};

const tool TOOLS[] = {
    {"Read", .kind = TOOL_READS, .needs_path = true},
    {"Write", .kind = TOOL_EDITS, .needs_path = true},
    {"Edit", .kind = TOOL_EDITS, .needs_path = true},
    {"Glob", .kind = TOOL_LISTS},
    {"Grep", .kind = TOOL_SEARCHES},
    {"Bash", .runs_commands = true},
    {"Exec", .runs_commands = true},
    {"NodeRepl", .runs_commands = true},
    {.name = "WebFetch"},
    {.name = "WebSearch"},
    {"ReadSkill", .kind = TOOL_READS},
    {"AskUser", .kind = TOOL_READS, .sends = true},
    {.name = "Agent"},
    {"AgentSend", .releases.gone = RELEASE_0_23, .successor = "AgentManage"},
    {"AgentManage", .releases.since = RELEASE_0_23},
    {.name = "AskParent"},
    {.name = "AskCollaborator"},
    {"PeerAgent", .releases.since = RELEASE_0_25},
    {"Monitor", .runs_commands = true, .releases.gone = RELEASE_0_23},
    {"MonitorStop", .releases.gone = RELEASE_0_23},
    {"FinishSilently", .releases.since = RELEASE_0_25},
    {"SlackSendMessage", .sends = true},
    {"TelegramSendMessage", .sends = true},
    {"TelegramSendFile", .sends = true},
    {.name = "Remember"},
    {.name = "MemoryRecall"},
    {.name = "MemoryJournal"},
    {.name = "RunHistory"},
    {.name = "SessionHistory"},
    {"ConversationHistory", .releases.since = RELEASE_0_27},
    {"SuggestReplies", .releases.since = RELEASE_0_26},
    {"GetWakeSchedule", .releases.since = RELEASE_0_25},
    {"SetWakeSchedule", .releases.since = RELEASE_0_25},
    {"ClearWakeSchedule", .releases.since = RELEASE_0_25},
    {.name = "ListConversations"},
    {.name = "SearchConversations"},
    {.name = "CreateConversation"},
    {.name = "SetConversationTitle"},
    {.name = "SetConversationProject"},
    {.name = "UpdateConversationTags"},
    {.name = "MarkConversationRead"},
    {.name = "ListTags"},
    {.name = "CreateTag"},
    {.name = "UpdateTag"},
    {.name = "DeleteTag"},
    {.name = "ListProjects"},
    {.name = "GetProject"},
    {.name = "CreateProject"},
    {.name = "UpdateProject"},
    {.name = "DeleteProject"},
    {"PublishReplyFile", .unlisted = true},
    {"ProposeRestart", .unlisted = true},
    {"ProviderUsage", .unlisted = true},
    {0},
};

const tool_alias TOOL_ALIASES[] = {
    {"read_skill", "ReadSkill", MONOCFG_NAMES_MONO_AGENT},
    {"ask_collaborator", "AskCollaborator", MONOCFG_NAMES_MONO_AGENT},
    {"memory_recall", "MemoryRecall", MONOCFG_NAMES_MONO_AGENT},
    {"run_history", "RunHistory", MONOCFG_NAMES_MONO_AGENT},
    {"session_history", "SessionHistory", MONOCFG_NAMES_MONO_AGENT},
    {"conversation_history", "ConversationHistory", MONOCFG_NAMES_MONO_AGENT},
    {"slack_send_message", "SlackSendMessage", MONOCFG_NAMES_MONO_AGENT},
    {"telegram_send_message", "TelegramSendMessage", MONOCFG_NAMES_MONO_AGENT},
    {"telegram_send_document", "TelegramSendFile", MONOCFG_NAMES_MONO_AGENT},
    {"telegram_send_photo", "TelegramSendFile", MONOCFG_NAMES_MONO_AGENT},
    {"read", "Read", MONOCFG_NAMES_PI},
    {"write", "Write", MONOCFG_NAMES_PI},
    {"edit", "Edit", MONOCFG_NAMES_PI},
    {"bash", "Bash", MONOCFG_NAMES_PI},
    {"grep", "Grep", MONOCFG_NAMES_PI},
    {"find", "Glob", MONOCFG_NAMES_PI},
    {"ls", "Glob", MONOCFG_NAMES_PI},
    {"NotebookEdit", "Edit", MONOCFG_NAMES_CLAUDE},
    {"AskUserQuestion", "AskUser", MONOCFG_NAMES_CLAUDE},
    {"Workflow", "Agent", MONOCFG_NAMES_CLAUDE},
    {"Task", "Agent", MONOCFG_NAMES_CLAUDE},
    {0},
};

static const tool *tool_named(str name) {
    for (const tool *row = TOOLS; row->name; row++)
        if (str_is(name, row->name))
            return row;
    return NULL;
}

const tool *tool_find(str name, monocfg_tool_names host) {
    const tool *found = tool_named(name);
    for (const tool_alias *alias = TOOL_ALIASES; alias->name && !found; alias++)
        if ((alias->host == MONOCFG_NAMES_MONO_AGENT || alias->host == host) && str_is(name, alias->name))
            found = tool_named(str_from(alias->tool));
    return found;
}

const tool *tool_find_meant(str name) {
    for (const tool *row = TOOLS; row->name; row++)
        if (str_equal_nocase(name, str_from(row->name)))
            return row;
    for (const tool_alias *alias = TOOL_ALIASES; alias->name; alias++)
        if (str_equal_nocase(name, str_from(alias->name)))
            return tool_named(str_from(alias->tool));
    return NULL;
}

bool tool_is_known(str name, release_id id) {
    const tool *found = tool_find(name, MONOCFG_NAMES_MONO_AGENT);
    if (!found)
        return str_starts(name, STR("mcp__"));
    return !found->unlisted && release_in(id, found->releases);
}

static bool is_name_character(char c) {
    return ascii_is_alnum(c) || c == '_' || c == '-';
}

static str first_word(str text) {
    size_t start = 0;
    while (start < text.length && !is_name_character(text.data[start]))
        start++;
    size_t end = start;
    while (end < text.length && is_name_character(text.data[end]))
        end++;
    return str_slice(text, start, end);
}

const char *tool_suggest(str name, release_id id) {
    const str word = first_word(name);
    /* It was removed before the oldest release that we model, so it has no row. */
    if (str_is(word, "TelegramAskButtons"))
        return "AskUser";
    const tool *meant = tool_find_meant(word);
    if (meant && release_in(id, meant->releases))
        return meant->name;
    if (meant)
        return id >= meant->releases.since ? meant->successor : NULL;
    nearest search;
    nearest_start(&search, word);
    for (const tool *row = TOOLS; row->name; row++)
        if (release_in(id, row->releases))
            nearest_offer(&search, row->name);
    return search.best;
}

const char *tool_name_at(size_t index) {
    return index < COUNT(TOOLS) ? TOOLS[index].name : NULL;
}

const char *monocfg_mode_name(monocfg_mode mode) {
    return (size_t)mode < COUNT(MODE_NAMES) ? MODE_NAMES[mode] : NULL;
}

const char *monocfg_decision_name(monocfg_decision decision) {
    if (decision == MONOCFG_ALLOW)
        return "allow";
    return decision == MONOCFG_ASK ? "ask" : "deny";
}
