/* Answers one question about one tool call. */
#pragma once

#include "base/map.h"
#include "monocfg.h"
#include "permission/scope.h"

typedef struct {
    monocfg_mode mode;
    map allowed, disallowed; /* sets of tool names; "*" is every tool */
    path_scope scope;
} permission_policy;

/* A path whose data is NULL is absent. */
typedef struct {
    str tool, path;
    monocfg_risk risk;
    bool always_allowed;
} tool_call;

monocfg_decision permission_decide(const permission_policy *policy, const tool_call *call, char *reason);
