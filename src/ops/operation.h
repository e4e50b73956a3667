/* One kind of JSON request. Each operation is defined in its own file, and listed in ops/request.c. */
#pragma once

#include "base/json_writer.h"
#include "config/config.h"
#include "document/document.h"

/* A member that a request may have. It is checked before the operation runs, and null counts as absent. */
typedef struct {
    const char *name;
    node_kind kind; /* an array holds strings */
    bool required;
    bool no_nul;                /* a string that is passed on without its length */
    bool counts;                /* a number that is whole, and from 0 up */
    const char *const *choices; /* of a string; ends in NULL */
} request_member;

typedef struct {
    arena *memory;         /* freed once the request is answered */
    const monocfg *config; /* the session's current one, or NULL */
    const node *members;
    json_writer *json; /* the answer's object is open */
    monocfg *loaded;   /* a handle that the operation made; the session frees or keeps it */
    bool replaces;     /* `loaded` becomes the current config */
} request;

typedef struct {
    const char *name;
    const request_member *members; /* ends in a row with no name */
    bool needs_config;             /* one without errors */
    /* Writes the answer's members and returns NULL, or writes nothing and returns why it refuses. */
    const char *(*answer)(request *asked);
} operation;

#define CONFIG_NOT_LOADED "no config is loaded; the op load loads one"

#define MEMBERS(...) ((const request_member[]){__VA_ARGS__, {0}})

/* Each of these takes an absent member for NULL, absent text, false, 0 or an empty list. */
const node *request_node(const request *asked, const char *name);
str request_text(const request *asked, const char *name);
bool request_flag(const request *asked, const char *name);
/* At most UINT32_MAX. */
uint32_t request_count(const request *asked, const char *name);
/* The index of the member among `choices`. */
size_t request_choice(const request *asked, const char *name, const char *const *choices);
/* Ends in NULL. */
const char *const *request_strings(const request *asked, const char *name);

/* Checks the request against its operation's members and answers it, as one whole object. `asked` has its
 * memory, config and writer. False if the answer is an error. */
bool request_answer(request *asked, const document *parsed);
