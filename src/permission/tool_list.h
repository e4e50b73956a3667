/* Lists of tools, as in tools.allowedTools and tools.disallowedTools.
 *
 * There are two readings. mono-agent's is exact. Ours, for a deny list, also takes what the writer must have
 * meant: `bash` and `Task` deny Bash and Agent, and `Bash(rm *)` denies some calls of Bash. */
#pragma once

#include "base/map.h"
#include "permission/tools.h"

typedef LIST(str) text_list;

/* Zero is an empty list. */
typedef struct {
    text_list entries;     /* as mono-agent reads them: trimmed, split at commas, aliases as written */
    bool all;              /* it has `*` */
    map exact;             /* the entries, with each alias replaced by its tool */
    map meant;             /* the tools that were meant, however they were spelled */
    map in_part;           /* the tools named before a bracket, as in `Bash(rm *)` */
    size_t longest_server; /* the length of the longest `mcp__server__` that a `*` follows */
    map servers;           /* those prefixes */
} tool_list;

typedef struct {
    release_id release;
    tool_list allowed, denied;
} tool_policy;

/* The names that mono-agent makes of one written entry: takes the next off *rest. */
bool tool_entry_next(str *rest, release_id id, str *name);
/* The `mcp__server__` of `mcp__server__*`; absent for any other name. */
str tool_entry_server(str name);

/* `entry` must outlive the list. */
void tool_list_add(arena *memory, tool_list *list, str entry, release_id id);
/* Whether an entry other than `*` covers the tool, as mono-agent reads it. `name` may be an alias. */
bool tool_list_names(const tool_list *list, str name);
/* Whether mono-agent lets the agent use the tool: the release has it, it is allowed, and it is not denied. */
bool tool_policy_allows(const tool_policy *policy, str name);

typedef enum { TOOL_DENIED, TOOL_NOT_ALLOWED, TOOL_PARTLY_DENIED, TOOL_ALLOWED } tool_standing;

/* Our reading, for a call that uses the names of `host`. */
tool_standing tool_policy_judge(const tool_policy *policy, str name, monocfg_tool_names host);
