/* One run of the program: its arguments, its output, and what it holds. */
#pragma once

#include "base/json_writer.h"
#include "cli/commands.h"
#include "cli/output/printer.h"
#include "findings/rules.h"
#include "monocfg.h"

typedef struct {
    option_id id;
    const char *value; /* "" for an option that takes none */
} given_option;

struct invocation {
    arena memory;
    arena scratch; /* for one step of many; freed at the end, too */
    const command *command;
    LIST(given_option) options;
    string_list operands;
    size_t operands_before_dashes; /* all of them, if there was no `--` */
    output_format format;

    buffer results, remarks; /* for standard output and standard error, until they are flushed */
    printer out, err;
    json_writer json; /* writes to `results` */

    monocfg_session *session; /* closed at the end */
    monocfg *config;          /* freed at the end */
};

/* Reads the arguments after the program's name. Bad usage ends the program. */
void invocation_parse(invocation *call, char *const *arguments);

/* The last value given, or NULL. */
const char *option_value(const invocation *call, option_id id);
/* Every value given, then a NULL that the count leaves out. */
string_list option_values(invocation *call, option_id id);
/* The index of the last value among the option's choices; 0 if it was not given. */
size_t option_choice(const invocation *call, option_id id);
/* Ends the program if `id` was given together with any of `others`. */
void options_exclude(invocation *call, option_id id, option_set others);

/* Writes out both buffers. A failure ends the program. */
void invocation_flush(invocation *call);
/* Flushes, frees everything and exits. */
_Noreturn void invocation_end(invocation *call, exit_status status);
/* Prints "error: ..." on standard error. */
void error_print(const printer *to, const char *message);
/* Prints "note: ..." on standard error. */
void note_print(invocation *call, const char *note);
/* Prints the error and ends with EXIT_TROUBLE. */
_Noreturn void die(invocation *call, const char *format, ...) PRINTF_LIKE(2);
/* The rule that the user named. Any other name ends the program. */
rule_id require_rule(invocation *call, str name);
/* All of standard input. More than `limit` bytes means that there was more still. */
str read_standard_input(invocation *call, size_t limit);
/* Returns 0 or an errno value. */
int write_all(int descriptor, str bytes);
