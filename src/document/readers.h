/* What the JSON and YAML readers share. */
#pragma once

#include "document/document.h"

#define MARKDOWN_FENCE "This is a Markdown code fence. Remove the lines that start with backticks."

/* The way down from the root, kept on the stack while reading. */
typedef struct trail {
    const struct trail *up;
    const node *item;
    size_t index;
} trail;

/* Each returns false, for the reader to return in turn. */
bool document_fail(document *parsed, size_t offset, const char *message);
bool document_fail_limit(document *parsed, size_t offset, const char *message);
bool document_fail_depth(document *parsed, size_t offset);

/* Leaves the last member of each name in the object at `way`, and lists the others as duplicates. */
void document_drop_duplicates(arena *memory, document *parsed, node *object, const trail *way);

/* Checks the grammar, and builds the tree with its kinds and spans but without names and values. */
bool json_outline(arena *memory, document *parsed, size_t node_limit);
/* `parser` may be NULL. */
bool json_read(arena *memory, document *parsed, size_t node_limit, message_parser *parser);
bool yaml_read(arena *memory, document *parsed);
