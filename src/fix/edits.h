/* Changes to the nodes of a JSON or YAML file, as edits of its text that leave every other byte alone. */
#pragma once

#include "document/document.h"
#include "findings/findings.h"

/* Collects the edits of one fix. Set `memory`, and `file` and `format` before each change. */
typedef struct {
    arena *memory;
    const source *file;
    document_format format;
    edit_list edits;
    bool failed;          /* the text is laid out so that some change could not be made safely */
    const char *obstacle; /* a sentence on why it failed, if the layout is not the cause */
} editor;

/* Replaces a part of the text. */
void edit_text(editor *change, span part, str text);
/* Keeps other fixes out of `part` until the next round, since this one depends on it. */
void edit_reserve(editor *change, span part);
/* Gives a key or a string that reads as `old` another text, within its quotes if it has any. */
void edit_string(editor *change, span written, str old, const char *replacement);
/* Gives a member another value. `json` is also valid YAML. */
void edit_value(editor *change, const node *member, const char *json);
/* Sets the member that `names` lead to from `object`, and adds any section that is missing on the way. */
void edit_set(editor *change, const node *object, const char *const *names, const char *json);
/* Deletes a member or an item. `tail` says that all that follow it are deleted by this fix too. */
void edit_delete(editor *change, const node *parent, const node *child, bool tail);
/* Deletes the lines from `part.start`, which starts one, but keeps a comment that follows the part. */
void edit_delete_lines(editor *change, span part);

/* "\n" or "\r\n", as the file has them. */
const char *line_end_of(const source *file);
/* On one line, with a space after each comma and colon. */
const char *json_of_node(arena *memory, const node *item);
const char *json_of_text(arena *memory, str text);
