/* Works out which bytes each fix changes. */
#pragma once

#include "base/findings.h"
#include "document/document.h"

/* Gives each finding that asks for a fix its edits, unless the text is laid out so that none is safe. */
void edits_plan(findings *found, const document *parsed);
