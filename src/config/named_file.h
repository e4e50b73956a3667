/* The files and folders that belong to an agent. Each is untrusted: nothing here waits on a pipe, or reads
 * past FILE_SIZE_LIMIT. */
#pragma once

#include "config/outcome.h"

typedef enum {
    NAMED_TEXT,       /* a regular file that holds UTF-8 text */
    NAMED_BINARY,     /* one that holds anything else */
    NAMED_HUGE,       /* one that is over the limit, or that comes after too many others */
    NAMED_FOLDER,     /* a folder */
    NAMED_SPECIAL,    /* a pipe, a socket or a device */
    NAMED_ABSENT,     /* also a link to nothing */
    NAMED_UNREADABLE, /* also a loop of links */
    NAMED_ELSEWHERE,  /* lint does not look at an absolute path, since that belongs to one machine */
} named_state;

typedef struct {
    const char *path;  /* as findings name it: joined to the config's folder */
    named_state state; /* of what a link leads to */
    bool is_link;      /* not known for a listed folder */
    int error;         /* the errno value of one that is unreadable */
    str text;          /* of a text or binary file; ends in a NUL */
    string_list names; /* in a listed folder, sorted by byte, without . and .. */
} named_file;

/* `name`, taken from the config's folder. */
const char *agent_path(monocfg *config, str name);
/* `name` is taken from there too. A small file costs three system calls, and an absent one one. */
named_file named_file_read(monocfg *config, str name);
/* The same for a folder. Anything else that is there comes back as NAMED_SPECIAL. */
named_file named_folder_list(monocfg *config, str name);

/* The JSON that the file holds, or NULL. No finding can point into it. */
const node *named_file_json(arena *memory, const named_file *file);

/* Why it cannot serve, to follow its name: "does not exist", "is a folder". */
const char *named_file_problem(arena *memory, const named_file *file);
/* Reports that, as missing-file or unusable-file. The finding points at `naming`, the value that names the
 * file, or if that is NULL at the file itself. A file that is NAMED_ELSEWHERE gives no finding. */
finding *named_file_report(monocfg *config, const value *naming, const named_file *file, outcome result,
                           const char *advice);
/* A draft that points at the start of the file, and shows none of its text. */
finding named_file_finding(arena *memory, rule_id id, const named_file *file);
