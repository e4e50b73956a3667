/* Answers one question about one tool call. */
#pragma once

#include "permission/scope.h"
#include "permission/tool_list.h"

typedef struct {
    monocfg_mode mode;
    bool blank; /* the config file is empty, perhaps halfway through a save, so nothing is permitted */
    tool_policy tools;
    path_scope scope;
} permission_policy;

#define CONFIG_IS_BLANK                                                                                      \
    "the config file is blank, and may be halfway through a save; write {} if that is meant"

typedef struct {
    str tool;
    str path; /* absent if its data is NULL */
    monocfg_risk risk;
    const char *const *always_allowed; /* the tools that a person has allowed, ending in NULL; or NULL */
    monocfg_tool_names names;          /* whose name for the tool it uses */
    bool skips_secrets;                /* the host leaves the scope's `excludes` out of a search */
    const char *mode;                  /* a mode's name, or NULL for the policy's */
} tool_call;

/* For both, `reason` is NULL or has room for MONOCFG_REASON_SIZE bytes. */
monocfg_decision permission_decide(const permission_policy *policy, const tool_call *call, char *reason);
/* For a host with modes of its own: only the tool lists, the scope and the protected files are applied. The
 * answer is "ask" for a sensitive call, and "allow" means no more than that nothing speaks against it. */
monocfg_decision permission_screen(const permission_policy *policy, const tool_call *call, char *reason);

/* Whether the answer should come with the patterns to leave out. */
bool call_is_search(const tool_call *call);
