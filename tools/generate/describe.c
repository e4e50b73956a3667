/* The commands and options in words, for more than one file. */
#include "generate.h"

const char *const EXIT_MEANINGS[] = {
    [EXIT_DONE] = "Done; from permit, the call is allowed",
    [EXIT_FAILED] = "The config has errors, or a check failed; from permit, the call is denied",
    [EXIT_TROUBLE] = "Bad usage, or input or output failed",
    [EXIT_ASK] = "From permit only: the user must be asked",
};

const char CONVENTIONS[] =
    "Options may stand anywhere, as --name value or --name=value, and -- ends them. Results go to standard "
    "output, and everything else to standard error. The exit status is the same in every format.";

bool option_seek(option_set set, option_id *id) {
    while (*id < OPTION_COUNT && !(set >> *id & 1))
        ++*id;
    return *id < OPTION_COUNT;
}

option_set own_options(const command *which) {
    return command_options(which) & ~(which ? command_options(NULL) : 0);
}

const char *option_usage(arena *memory, option_id id) {
    const option *about = &OPTIONS[id];
    buffer text = {.memory = memory};
    if (about->letter)
        buffer_format(&text, "-%c, ", about->letter);
    buffer_format(&text, "--%s", about->name);
    if (about->value_name)
        buffer_format(&text, " %s", about->value_name);
    return buffer_string(&text);
}

const char *command_usage(arena *memory, const command *which) {
    return arena_format(memory, "monocfg %s [OPTIONS]%s%s", which->name, which->operands[0] ? " " : "",
                        which->operands);
}

const char *command_names(arena *memory, const command *which, const char *separator) {
    return which->alias ? arena_format(memory, "%s%s%s", which->name, separator, which->alias) : which->name;
}

const char *backslashed(arena *memory, const char *text, const char *special) {
    buffer result = {.memory = memory};
    for (; *text; text++) {
        if (strchr(special, *text))
            buffer_putc(&result, '\\');
        buffer_putc(&result, *text);
    }
    return buffer_string(&result);
}

const char *shell_word(arena *memory, const char *text, const char *special) {
    return arena_format(memory, "\"%s\"", backslashed(memory, text, special));
}
