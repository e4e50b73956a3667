/* Works out which bytes each fix changes. */
#pragma once

#include "document/document.h"
#include "findings/findings.h"

/* Gives each finding that asks for a fix its edits, unless the text is laid out so that none is safe. */
void edits_plan(findings *found, const document *parsed);
