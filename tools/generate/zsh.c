/* Completion for zsh. */
#include "generate.h"

static const char *quoted(arena *memory, const char *text) {
    return shell_word(memory, text, "\\\"$`");
}

static const char *action(arena *memory, offer what) {
    static const char *const actions[] = {[OFFER_NOTHING] = " ",
                                          [OFFER_FILES] = "_files",
                                          [OFFER_FOLDERS] = "_files -/",
                                          [OFFER_MODELS] = "_monocfg_models"};
    return what.kind == OFFER_WORDS ? arena_format(memory, "(%s)", what.words) : actions[what.kind];
}

static void write_argument(buffer *out, const char *specification) {
    buffer_format(out, " \\\n            %s", quoted(out->memory, specification));
}

static void write_options(buffer *out, const command *which) {
    arena *memory = out->memory;
    for (option_id id = 0; option_seek(command_options(which), &id); id++) {
        const option *about = &OPTIONS[id];
        const char *help = backslashed(memory, about->help, "[]:");
        write_argument(out, about->value_name ? arena_format(memory, "*--%s=[%s]:%s:%s", about->name, help,
                                                             about->value_name,
                                                             action(memory, option_offer(memory, which, id)))
                                              : arena_format(memory, "--%s[%s]", about->name, help));
    }
}

static void write_command(buffer *out, const command *which) {
    arena *memory = out->memory;
    buffer_format(out, "    %s)\n        _arguments -S", command_names(memory, which, " | "));
    write_options(out, which);
    if (which->most_operands)
        write_argument(out, arena_format(memory, "%s:%s:%s", which->most_operands > 1 ? "*" : "1",
                                         which->operands, action(memory, operand_offer(memory, which))));
    buffer_puts(out, "\n        ;;\n");
}

void write_zsh_completion(buffer *out) {
    buffer_puts(out, "#compdef monocfg\n# " GENERATED_NOTE "\n\n"
                     "_monocfg_models() {\n    compadd \"$@\" -- $($program " LIST_MODELS ")\n}\n\n"
                     "_monocfg_commands() {\n    local -a described=(\n");
    for (const command *const *each = COMMANDS; *each; each++)
        for (str rest = str_from(command_names(out->memory, *each, " ")), name; str_split(&rest, ' ', &name);)
            buffer_format(out, "        %s\n",
                          quoted(out->memory, arena_format(out->memory, "%.*s:%s", (int)name.length,
                                                           name.data, (*each)->summary)));
    buffer_puts(out, "    )\n    _describe command described\n}\n\n"
                     "_monocfg_arguments() {\n    case $words[1] in\n");
    for (const command *const *each = COMMANDS; *each; each++)
        write_command(out, *each);
    buffer_puts(out, "    esac\n}\n\n_monocfg() {\n    local program=$words[1]\n    _arguments -A '-*'");
    write_options(out, NULL);
    write_argument(out, "1:command:_monocfg_commands");
    write_argument(out, "*::argument:_monocfg_arguments");
    buffer_puts(out, "\n}\n\n_monocfg \"$@\"\n");
}
