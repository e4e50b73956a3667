/* Walks a document along its key table, and lays variables over it. */
#pragma once

#include "config/checker.h"

/* Fills in `item`, which has its key, node, name and parent. `overlay` is NULL, or a section with no node
 * whose members come from variables; they replace the members of their names. */
void validate_value(checker *check, surroundings within, value *item, value *overlay);
/* The root value of a document that checker_accept_document took. */
value *validate_document(checker *check, const document *parsed, value *overlay);
/* For one of our own files: parses and checks it. NULL if `found` then has errors. */
const value *validate_own_file(findings *found, const char *name, str text, const key *root);
/* Reports a member that is unknown, retired, ignored, or only in a later release. */
void stray_key_report(checker *check, const surroundings *within, const value *member);
