/* Reads tool lists, and looks tools up in them. */
#include "permission/tool_list.h"

#define MCP_PREFIX "mcp__"
/* mono-agent serves Remember through this server of its own. */
#define REMEMBER_OVER_MCP "mcp__mono-agent-memory-write__Remember"

/* A release with core variables passes every list through one, where commas separate the names. */
bool tool_entry_next(str *rest, release_id id, str *name) {
    while (rest->data) {
        if (RELEASES[id].core_variables) {
            str_split(rest, ',', name);
        } else {
            *name = *rest;
            *rest = (str){0};
        }
        *name = str_trim(*name);
        if (name->length)
            return true;
    }
    return false;
}

str tool_entry_server(str name) {
    if (name.length <= STR(MCP_PREFIX "__*").length || !str_starts(name, STR(MCP_PREFIX)) ||
        !str_ends(name, STR("__*")))
        return (str){0};
    return str_slice(name, 0, name.length - 1);
}

static str name_of(const tool *known, str otherwise) {
    return known ? str_from(known->name) : otherwise;
}

static str without_alias(str name) {
    return name_of(tool_find(name, MONOCFG_NAMES_MONO_AGENT), name);
}

static str as_meant(str name) {
    return name_of(tool_find_meant(name), name);
}

static void add_to_set(arena *memory, map *set, str name) {
    map_add(memory, set, name, name.data);
}

void tool_list_add(arena *memory, tool_list *list, str entry, release_id id) {
    str rest = entry, name;
    while (tool_entry_next(&rest, id, &name)) {
        LIST_PUSH(memory, &list->entries, name);
        const str server = tool_entry_server(name);
        if (str_is(name, "*")) {
            list->all = true;
        } else if (server.data) {
            add_to_set(memory, &list->servers, server);
            if (server.length > list->longest_server)
                list->longest_server = server.length;
        } else {
            add_to_set(memory, &list->exact, without_alias(name));
        }
    }
    if (str_is(entry, "*"))
        return;
    for (rest = entry; str_split(&rest, ',', &name);) {
        const size_t bracket = str_find(name, '(');
        add_to_set(memory, bracket < name.length ? &list->in_part : &list->meant,
                   as_meant(str_trim(str_slice(name, 0, bracket))));
    }
}

/* A server's own name may hold `__`, so each place where it could end is tried. */
static bool has_server_of(const tool_list *list, str name) {
    for (size_t end = 2; end <= name.length && end <= list->longest_server; end++)
        if (name.data[end - 1] == '_' && map_get(&list->servers, str_slice(name, 0, end)))
            return true;
    return false;
}

bool tool_list_names(const tool_list *list, str name) {
    return map_get(&list->exact, without_alias(name)) || has_server_of(list, name);
}

static bool denies(const tool_list *list, str name) {
    return list->all || tool_list_names(list, name) ||
           (str_is(name, "Remember") && tool_list_names(list, STR(REMEMBER_OVER_MCP)));
}

bool tool_policy_allows(const tool_policy *policy, str name) {
    const tool *known = tool_find(name, MONOCFG_NAMES_MONO_AGENT);
    return (!known || release_in(policy->release, known->releases)) && !denies(&policy->denied, name) &&
           (policy->allowed.all || tool_list_names(&policy->allowed, name));
}

tool_standing tool_policy_judge(const tool_policy *policy, str name, monocfg_tool_names host) {
    const str meant = str_is(name, REMEMBER_OVER_MCP) ? STR("Remember") : as_meant(name);
    /* Claude Code's Monitor runs shell commands, and Claude Code too takes it away with Bash. */
    if (host == MONOCFG_NAMES_CLAUDE && str_is(name, "Monitor") &&
        map_get(&policy->denied.meant, STR("Bash")))
        return TOOL_DENIED;
    if (denies(&policy->denied, meant) || map_get(&policy->denied.meant, meant))
        return TOOL_DENIED;
    if (!policy->allowed.all && !tool_list_names(&policy->allowed, name_of(tool_find(name, host), name)))
        return TOOL_NOT_ALLOWED;
    return map_get(&policy->denied.in_part, meant) ? TOOL_PARTLY_DENIED : TOOL_ALLOWED;
}
