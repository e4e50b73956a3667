/* A parsed JSON or YAML file: one tree for both, in which every node knows where it stands. */
#pragma once

#include "findings/source.h"

enum { DOCUMENT_DEPTH_LIMIT = 64, DOCUMENT_NODE_LIMIT = 1000000 };

typedef enum { FORMAT_JSON, FORMAT_YAML } document_format;
typedef enum { NODE_NULL, NODE_BOOLEAN, NODE_NUMBER, NODE_STRING, NODE_ARRAY, NODE_OBJECT } node_kind;

typedef struct node node;

/* Names and strings end in a NUL that their length leaves out, and may hold others. */
struct node {
    node *next;
    str name; /* as a member of an object */
    span name_span, span;
    union {
        bool truth;
        double number;
        str text;
        struct {
            node *first;
            size_t count;
        };
    };
    node *anchor; /* for a YAML alias or merged member, the node that it repeats */
    node_kind kind;
    bool repeated; /* an alias names it, so an edit inside it would land in several places */
    bool doubled;  /* an earlier member had its name, and would show through if this one went */
    bool secret;   /* an alias repeats it under a secret key */
    bool block;    /* a YAML mapping or list that has no brackets */
};

/* Nodes and values both chain their children this way. */
#define FOR_EACH_CHILD(child, parent)                                                                        \
    for (__typeof__(*(parent)->first) *child = (parent)->first; child; (child) = (child)->next)

/* A member that replaced an earlier one of the same name. */
typedef struct {
    const node *member;
    const char *path;
    const node *lost, *parent; /* the earlier member, and the object that has both */
} duplicate_key;

typedef struct {
    source *source;
    document_format format;
    node *root;              /* NULL after a fault */
    bool blank;              /* there was no value, and the root is an empty object */
    bool escapes_surrogates; /* the JSON holds an escape from \ud000 to \udfff */
    bool has_aliases;        /* the YAML uses an anchor again */
    LIST(duplicate_key) duplicates;
    LIST(node *) overridden; /* members that are in the text, but lost to another of their name */
    struct {
        const char *message; /* never holds the file's own text */
        uint32_t offset;
        bool over_limit;
    } fault;
} document;

/* Every file that we read is UTF-8. This says why the text is not, and from which offset; NULL if it is. */
const char *encoding_problem(str text, size_t *offset);
/* The same, but only for a text that is wholly in another encoding. */
const char *encoding_wide_problem(str text);
/* If a merge conflict is left in the text: a message that says so, and where it starts. Otherwise NULL. */
const char *text_conflict_marker(str text, size_t *offset);

document_format document_format_of(const char *file_name);
/* A config, or one of our own files; at most FILE_SIZE_LIMIT. `name` is NULL if positions do not matter. */
document *document_parse(arena *memory, const char *name, str text, document_format format);
/* JSON from another program: of any length, with at most DOCUMENT_NODE_LIMIT values, and never blank.
 * As above, `text` must end in a NUL that its length leaves out. */
document *document_parse_message(arena *memory, str text);

/* Keeps json-c's parser from one message to the next. Zero is a new one. */
typedef struct {
    struct json_tokener *tokener;
} message_parser;

document *message_parser_read(message_parser *parser, arena *memory, str text);
void message_parser_release(message_parser *parser);

static inline bool node_is_container(const node *item) {
    return item->kind == NODE_ARRAY || item->kind == NODE_OBJECT;
}

/* NULL unless `object` is an object with that member; `object` may be NULL. */
const node *node_member(const node *object, const char *name);
/* Its text, if `item` is a string; else absent. `item` may be NULL. */
str node_text(const node *item);
/* "a string", "an array", "null". */
const char *node_kind_name(node_kind kind);
