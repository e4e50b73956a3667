/* Reads the command line into an invocation. Options may stand anywhere. */
#include "base/nearest.h"
#include "cli/help.h"
#include "findings/quote.h"

#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { WIDEST_TEXT = 120 };

/* OPTION_COUNT if there is none. `name` has its dashes. */
static option_id find_option(str name) {
    option_id id = 0;
    for (; id < OPTION_COUNT; id++)
        if (str_starts(name, STR("--")) ? str_is(str_after(name, 2), OPTIONS[id].name)
                                        : name.length == 2 && name.data[1] == OPTIONS[id].letter)
            break;
    return id;
}

static const command *find_command(const char *name) {
    for (const command *const *each = COMMANDS; *each; each++)
        if (strcmp(name, (*each)->name) == 0 || ((*each)->alias && strcmp(name, (*each)->alias) == 0))
            return *each;
    return NULL;
}

/* Returns how many arguments it took. An unknown option waits in *unknown until the command is known. */
static size_t take_option(invocation *call, char *const *arguments, str *unknown) {
    str value = str_from(arguments[0]), name;
    str_split(&value, '=', &name);
    const option_id id = find_option(name);
    if (id == OPTION_COUNT) {
        *unknown = unknown->data ? *unknown : name;
        return 1;
    }
    const bool takes_next = OPTIONS[id].value_name && !value.data;
    if (takes_next && !arguments[1])
        die(call, "--%s needs a value: %s", OPTIONS[id].name, OPTIONS[id].help);
    if (!OPTIONS[id].value_name && value.data)
        die(call, "--%s takes no value", OPTIONS[id].name);
    if (takes_next)
        value = str_from(arguments[1]);
    LIST_PUSH(&call->memory, &call->options, ((given_option){id, value.data ? value.data : ""}));
    return 1 + (size_t)takes_next;
}

static printer open_printer(buffer *out, int descriptor, color_choice color) {
    struct winsize size;
    const bool terminal = ioctl(descriptor, TIOCGWINSZ, &size) == 0;
    const char *no_color = getenv("NO_COLOR");
    const bool suits = terminal && !(no_color && no_color[0]) && !str_is(str_from(getenv("TERM")), "dumb");
    const size_t columns = terminal ? size.ws_col : 0, width = columns < WIDEST_TEXT ? columns : WIDEST_TEXT;
    return (printer){out, color == COLOR_ALWAYS || (color == COLOR_AUTO && suits), width};
}

static const char *help_hint(invocation *call) {
    return arena_format(&call->memory, "; see `monocfg %s%s--help`", call->command ? call->command->name : "",
                        call->command ? " " : "");
}

static _Noreturn void reject_option(invocation *call, str name) {
    nearest search;
    nearest_start(&search, name);
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (!call->command || command_options(call->command) >> id & 1)
            nearest_offer(&search, arena_format(&call->memory, "--%s", OPTIONS[id].name));
    const bool takes_operands = call->command && call->command->most_operands;
    die(call, "%s has no option %s%s%s", call->command ? call->command->name : "monocfg",
        quote(&call->memory, name), search.best ? did_you_mean(&call->memory, search.best) : help_hint(call),
        !search.best && takes_operands ? ", or put -- before it if it is an argument" : "");
}

static _Noreturn void reject_command(invocation *call, const char *name) {
    nearest search;
    nearest_start(&search, str_from(name));
    for (const command *const *each = COMMANDS; *each; each++) {
        nearest_offer(&search, (*each)->name);
        if ((*each)->alias)
            nearest_offer(&search, (*each)->alias);
    }
    die(call, "there is no command %s%s", quote(&call->memory, str_from(name)),
        search.best ? did_you_mean(&call->memory, search.best) : help_hint(call));
}

static void check_option(invocation *call, const given_option *given) {
    const char *name = OPTIONS[given->id].name, *formats[OUTPUT_COUNT + 1];
    if (!(command_options(call->command) >> given->id & 1))
        reject_option(call, str_from(arena_format(&call->memory, "--%s", name)));
    const char *const *choices = command_choices(call->command, given->id, formats);
    const str value = str_from(given->value);
    if (choices && !str_among(value, choices, NULL))
        die(call, "--%s cannot be %s; it takes %s%s", name, quote(&call->memory, value),
            list_choices(&call->memory, choices),
            did_you_mean(&call->memory, nearest_among(value, choices).best));
    size_t format = OUTPUT_JSON;
    if (given->id == OPTION_JSON || (given->id == OPTION_FORMAT && str_among(value, OUTPUT_NAMES, &format)))
        call->format = (output_format)format;
}

static void check_operands(invocation *call) {
    const command *which = call->command;
    if (call->operands.count < which->fewest_operands)
        die(call, "%s needs %s%s", which->name, which->operands, help_hint(call));
    if (call->operands.count > which->most_operands)
        die(call, "%s is one argument too many; put text that has spaces in quotes",
            quote(&call->memory, str_from(call->operands.items[which->most_operands])));
}

/* Returns the command's name, or NULL. */
static const char *take_arguments(invocation *call, char *const *arguments, str *unknown) {
    const char *name = NULL;
    bool options_ended = false;
    while (*arguments) {
        const char *argument = *arguments;
        if (!options_ended && strcmp(argument, "--") == 0) {
            options_ended = true;
        } else if (!options_ended && argument[0] == '-' && argument[1]) {
            arguments += take_option(call, arguments, unknown) - 1;
        } else if (!name && strcmp(argument, "help") == 0) {
            LIST_PUSH(&call->memory, &call->options, ((given_option){OPTION_HELP, ""}));
        } else if (!name) {
            name = argument;
        } else {
            LIST_PUSH(&call->memory, &call->operands, argument);
            call->operands_before_dashes += !options_ended;
        }
        arguments++;
    }
    return name;
}

void invocation_parse(invocation *call, char *const *arguments) {
    call->results.memory = call->remarks.memory = &call->memory;
    call->json.out = call->out.out = &call->results;
    call->err.out = &call->remarks;
    str unknown = {0};
    const char *name = take_arguments(call, arguments, &unknown);
    const color_choice color = (color_choice)option_choice(call, OPTION_COLOR);
    call->out = open_printer(&call->results, STDOUT_FILENO, color);
    call->err = open_printer(&call->remarks, STDERR_FILENO, color);

    call->command = name ? find_command(name) : NULL;
    if (unknown.data)
        reject_option(call, unknown);
    if (name && !call->command)
        reject_command(call, name);
    if (option_value(call, OPTION_HELP) || option_value(call, OPTION_VERSION))
        return;
    if (!call->command) {
        help_print(&call->err, NULL);
        invocation_end(call, EXIT_TROUBLE);
    }
    for (size_t i = 0; i < call->options.count; i++)
        check_option(call, &call->options.items[i]);
    check_operands(call);
}
