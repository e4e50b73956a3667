/* Works out which bytes a finding's fix changes. */
#pragma once

#include "base/findings.h"
#include "document/document.h"

typedef struct {
    span span;
    str text;
} edit;

/* In order, and not overlapping. */
typedef LIST(edit) edit_list;

/* `item` is one of `found`. Empty if it has no fix, or the text is laid out so that none is safe. */
edit_list edits_plan(arena *memory, const document *parsed, const findings *found, const finding *item);
