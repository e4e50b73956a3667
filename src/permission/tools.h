/* The built-in tools, and the permission modes. */
#pragma once

#include "base/str.h"
#include "monocfg.h"

typedef enum { TOOL_ACTS, TOOL_READS, TOOL_EDITS } tool_kind;

typedef struct {
    char name[12];
    tool_kind kind;
    bool needs_path;
} tool;

/* NULL past the last. */
const char *tool_name_at(size_t index);
/* The built-in tool whose name matches in any case, or NULL. */
const tool *tool_find_nocase(str name);
/* A tool that is not built in may do anything. */
tool tool_describe(str name);

/* In the order of their enums, each ending in NULL. */
extern const char *const MODE_NAMES[];
extern const char *const RISK_NAMES[];
