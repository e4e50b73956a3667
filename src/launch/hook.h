/* The hook that Claude Code runs before each tool call. */
#pragma once

#include "base/json_writer.h"
#include "config/config.h"

enum { HOOK_EVENT_LIMIT = 64 * 1024 * 1024 };

/* Claude's tools that only keep its own notes, and so are never judged. Ends in NULL. */
extern const char *const BOOKKEEPING_TOOLS[];

typedef struct {
    str event;                      /* the PreToolUse JSON; ends in a NUL that its length leaves out */
    bool skips_secrets;             /* Claude's search leaves out the files that may hold secrets */
    const char *const *environment; /* Claude's, which tells where it keeps its plans; may be NULL */
} hook_request;

/* Writes Claude's JSON for "deny" or "ask", or nothing if Claude may decide. Returns NULL, or why the call
 * cannot be judged; it must then be blocked. */
const char *hook_answer(arena *memory, const monocfg *config, const hook_request *asked, json_writer *json);

/* The shell command that runs `program` as the hook, loading the config as it was loaded now. */
const char *hook_command(arena *memory, const char *program, const monocfg *config);
