/* Completion for bash. It does not need the bash-completion package. */
#include "generate.h"

static const char DRIVER[] =
    "_monocfg() {\n"
    "    local words word current command='' option='' ended='' joined='' offer lead\n"
    "    # Not COMP_WORDS, which is also split at = and :. The x keeps an empty last word.\n"
    "    read -ra words <<<\"${COMP_LINE:0:COMP_POINT}x\"\n"
    "    current=${words[${#words[@]} - 1]%x}\n"
    "    for word in \"${words[@]:1:${#words[@]}-2}\"; do\n"
    "        if [[ $option || $ended ]]; then\n"
    "            option=\n"
    "        elif [[ $word == -- ]]; then\n"
    "            ended=1\n"
    "        elif _monocfg_takes_value \"$word\"; then\n"
    "            option=$word\n"
    "        elif [[ ! $command && $word != -* && $word != help ]]; then\n"
    "            command=$word\n"
    "        fi\n"
    "    done\n"
    "    if [[ ! $option$ended && $current == --*=* ]]; then\n"
    "        option=${current%%=*} joined=${current%%=*}=\n"
    "    elif [[ ! $option$ended && $current == -* ]]; then\n"
    "        option=-\n"
    "    fi\n"
    "    _monocfg_offer \"$1\" \"$command $option\"\n"
    "    # Readline replaces only $2, the part after the last = or :.\n"
    "    lead=${current%\"$2\"}\n"
    "    COMPREPLY=()\n"
    "    for word in $offer; do\n"
    "        word=$joined$word\n"
    "        [[ $word != \"$current\"* ]] || COMPREPLY+=(\"${word#\"$lead\"}\")\n"
    "    done\n"
    "}\n\n"
    "complete -F _monocfg monocfg\n";

static void write_case(buffer *out, const command *which, const char *option_word, offer what) {
    static const char *const actions[] = {[OFFER_FILES] = "compopt -o default",
                                          [OFFER_FOLDERS] = "compopt -o dirnames",
                                          [OFFER_MODELS] = "offer=$(\"$1\" " LIST_MODELS ")"};
    if (what.kind == OFFER_NOTHING)
        return;
    const char *between = arena_format(out->memory, " %s' | '", option_word);
    buffer_format(out, "    '%s %s') ", which ? command_names(out->memory, which, between) : "", option_word);
    if (what.kind == OFFER_WORDS)
        buffer_format(out, "offer='%s' ;;\n", what.words);
    else
        buffer_format(out, "%s ;;\n", actions[what.kind]);
}

static void write_option_cases(buffer *out, const command *which) {
    buffer names = {.memory = out->memory};
    for (option_id id = 0; option_seek(command_options(which), &id); id++) {
        const char *word = arena_format(out->memory, "--%s", OPTIONS[id].name);
        buffer_format(&names, "%s%s", names.length ? " " : "", word);
        write_case(out, which, word, option_offer(out->memory, which, id));
    }
    write_case(out, which, "-", (offer){OFFER_WORDS, buffer_string(&names)});
}

static void write_value_test(buffer *out) {
    buffer_puts(out, "_monocfg_takes_value() {\n    [[ '");
    for (const option *about = OPTIONS; about < OPTIONS + OPTION_COUNT; about++)
        if (about->value_name)
            buffer_format(out, " --%s", about->name);
    buffer_puts(out, " ' == *\" $1 \"* ]]\n}\n\n");
}

void write_bash_completion(buffer *out) {
    buffer_puts(out, "# " GENERATED_NOTE "\n\n");
    write_value_test(out);
    buffer_puts(out,
                "# $1 is the program. $2 is the command, a space, and the option whose value is wanted:\n"
                "# - for the options themselves, and nothing for an operand.\n"
                "_monocfg_offer() {\n    case $2 in\n");
    buffer names = {.memory = out->memory};
    for (const command *const *each = COMMANDS; *each; each++) {
        buffer_format(&names, "%s%s", names.length ? " " : "", command_names(out->memory, *each, " "));
        write_case(out, *each, "", operand_offer(out->memory, *each));
        write_option_cases(out, *each);
    }
    write_case(out, NULL, "", (offer){OFFER_WORDS, buffer_string(&names)});
    write_option_cases(out, NULL);
    buffer_format(out, "    esac\n}\n\n%s", DRIVER);
}
