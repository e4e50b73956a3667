/* Every tool of mono-agent, the other names that it goes by, and the permission modes. */
#pragma once

#include "monocfg.h"
#include "releases/releases.h"

typedef enum __attribute__((packed)) {
    TOOL_ACTS,     /* it may do anything; so may every tool that we do not know */
    TOOL_READS,    /* it reads the file that it is given, if any */
    TOOL_LISTS,    /* it reads only the names of files */
    TOOL_SEARCHES, /* it reads every file below a folder */
    TOOL_EDITS,    /* it writes the file that it is given */
} tool_kind;

static inline bool tool_only_reads(tool_kind kind) {
    return kind != TOOL_ACTS && kind != TOOL_EDITS;
}

typedef struct {
    const char *name;
    tool_kind kind;
    bool needs_path;        /* a call without a path makes no sense */
    bool runs_commands;     /* it starts programs of the agent's choosing */
    bool sends;             /* it sends to a person on a channel, which a subagent may never do */
    bool unlisted;          /* it exists, but mono-agent's own checks do not know its name */
    release_range releases; /* those that have it */
    const char *successor;  /* what took its place when it was removed, or NULL */
} tool;

/* Another name for a tool: an old one that mono-agent still takes, or that of another host. */
typedef struct {
    const char *name;
    const char *tool;
    monocfg_tool_names host;
} tool_alias;

/* Both end in a row with no name. */
extern const tool TOOLS[];
extern const tool_alias TOOL_ALIASES[];

/* The tool that mono-agent or `host` calls by exactly this name, in any release; or NULL. */
const tool *tool_find(str name, monocfg_tool_names host);
/* The tool that any host calls by this name, in any case; or NULL. */
const tool *tool_find_meant(str name);
/* Whether mono-agent's own checks accept the name: a tool of the release, an alias of one, or `mcp__…`. */
bool tool_is_known(str name, release_id id);
/* The tool of this release that a wrong name stands for, or NULL: `Bsah`, `bash` and `Bash(rm *)` give Bash,
 * and a removed tool gives its successor. */
const char *tool_suggest(str name, release_id id);
/* NULL past the last. */
const char *tool_name_at(size_t index);

/* In the order of their enums, each ending in NULL. */
extern const char *const MODE_NAMES[];
extern const char *const RISK_NAMES[];
extern const char *const HOST_NAMES[];
