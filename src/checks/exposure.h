/* What an agent exposes: who can reach it, which tools it has, and what confines them. */
#pragma once

#include "config/config.h"

/* An address on which the agent accepts connections. */
typedef struct {
    const char *section; /* its path in the config */
    str host;            /* as it is written */
    unsigned port;       /* 0 for any free one */
    bool is_channel;     /* it takes messages; the others serve mono-agent itself */
} listener;

enum { LISTENER_COUNT = 5 };

/* Fills in those that are on, in the order in which mono-agent opens them, and returns how many. */
size_t listeners_of(const monocfg *config, listener open[LISTENER_COUNT]);
/* The id that a plugin's channel gets; `plugin` is an item of channels.plugins. */
str plugin_id(const value *plugin);
/* mono-agent has a sandbox only if the config has a setting for one, and its mode is not "off". */
bool has_sandbox(const monocfg *config);

/* Who can send to a channel, from the fewest to the most. */
typedef enum {
    REACH_NOBODY,      /* the channel cannot start, or only .env can say */
    REACH_MACHINE,     /* programs on this machine */
    REACH_LISTED,      /* the chats or channels on its allow-list */
    REACH_KEY_HOLDERS, /* anyone on the network who has its key */
    REACH_UNKNOWN,     /* a plugin decides that itself */
    REACH_ANYONE,
} reach;

/* In that order, ending in NULL. */
extern const char *const REACH_NAMES[];

typedef struct {
    str name; /* its section, or a plugin's id */
    reach who;
    const value *cause;      /* the setting that decides `who`; may be NULL */
    const value *allow_list; /* of a chat channel; may be NULL */
    const listener *address; /* NULL unless it listens */
    bool has_key;            /* callers of the listener need one */
} exposed_channel;

typedef struct {
    LIST(exposed_channel) channels; /* those that are on */
    bool all_tools;                 /* allowedTools has `*` */
    string_list tools;              /* without `*`: the entries that are allowed and not denied */
    string_list denied;             /* as mono-agent reads the list */
    string_list command_tools;      /* the usable tools that run commands */
    string_list writing_tools;      /* those that write files */
    bool sandboxed;
} exposure;

/* The config may have errors. */
exposure exposure_of(arena *memory, const monocfg *config);
