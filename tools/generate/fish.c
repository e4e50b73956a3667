/* Completion for fish. */
#include "generate.h"

static const char *quoted(arena *memory, const char *text) {
    return shell_word(memory, text, "\\\"$");
}

static void write_functions(buffer *out) {
    buffer_puts(
        out, "# Whether the first command on the line is one of the arguments; none stands for no command.\n"
             "function __monocfg_at\n    for word in (commandline -opc)[2..]\n        if contains -- $word");
    for (const command *const *each = COMMANDS; *each; each++)
        buffer_format(out, " %s", command_names(out->memory, *each, " "));
    buffer_puts(out, "\n            contains -- $word $argv\n            return\n        end\n    end\n"
                     "    contains none $argv\nend\n\n"
                     "function __monocfg_models\n    monocfg " LIST_MODELS "\nend\n\n");
}

static void start_line(buffer *out, const command *which) {
    buffer_format(out, "complete -c monocfg -n '__monocfg_at %s'",
                  which ? command_names(out->memory, which, " ") : "none");
}

static void end_line(buffer *out, offer what) {
    static const char *const actions[] = {[OFFER_NOTHING] = " -f",
                                          [OFFER_FILES] = " -F",
                                          [OFFER_FOLDERS] = " -f -a '(__fish_complete_directories)'",
                                          [OFFER_MODELS] = " -f -a '(__monocfg_models)'"};
    if (what.kind == OFFER_WORDS)
        buffer_format(out, " -f -a '%s'\n", what.words);
    else
        buffer_format(out, "%s\n", actions[what.kind]);
}

static void write_options(buffer *out, const command *which) {
    for (option_id id = 0; option_seek(command_options(which), &id); id++) {
        const option *about = &OPTIONS[id];
        start_line(out, which);
        if (about->letter)
            buffer_format(out, " -s %c", about->letter);
        buffer_format(out, " -l %s -d %s%s", about->name, quoted(out->memory, about->help),
                      about->value_name ? " -r -k" : "");
        end_line(out, option_offer(out->memory, which, id));
    }
}

void write_fish_completion(buffer *out) {
    buffer_puts(out, "# " GENERATED_NOTE "\n\n");
    write_functions(out);
    write_options(out, NULL);
    for (const command *const *each = COMMANDS; *each; each++) {
        buffer_putc(out, '\n');
        start_line(out, NULL);
        buffer_format(out, " -d %s", quoted(out->memory, (*each)->summary));
        end_line(out, (offer){OFFER_WORDS, command_names(out->memory, *each, " ")});
        start_line(out, *each);
        end_line(out, operand_offer(out->memory, *each));
        write_options(out, *each);
    }
}
