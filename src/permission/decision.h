/* Answers one question about one tool call. */
#pragma once

#include "permission/scope.h"
#include "permission/tool_list.h"

typedef struct {
    monocfg_mode mode;
    tool_policy tools;
    path_scope scope;
} permission_policy;

/* A path whose data is NULL is absent. */
typedef struct {
    str tool, path;
    monocfg_risk risk;
    const char *const *always_allowed; /* the tools that a person has allowed, ending in NULL; or NULL */
    monocfg_tool_names names;          /* whose name for the tool it uses */
    bool skips_secrets;                /* the host leaves the scope's `excludes` out of a search */
    const char *mode;                  /* a mode's name, or NULL for the policy's */
} tool_call;

monocfg_decision permission_decide(const permission_policy *policy, const tool_call *call, char *reason);
