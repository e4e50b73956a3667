/* The man page, in roff. */
#include "config/config.h"
#include "generate.h"

/* Quotes and dashes are spelled out so that a command can be pasted from the page. */
static void write_line(buffer *out, const char *text) {
    if (text[0] == '.')
        buffer_puts(out, "\\&");
    for (; *text; text++) {
        const char *spelled = *text == '\\'   ? "\\e"
                              : *text == '-'  ? "\\-"
                              : *text == '\'' ? "\\(aq"
                              : *text == '"'  ? "\\(dq"
                                              : NULL;
        buffer_put(out, spelled ? str_from(spelled) : (str){text, 1});
    }
    buffer_putc(out, '\n');
}

static void write_entry(buffer *out, const char *term, const char *meaning) {
    buffer_puts(out, ".TP\n.B ");
    write_line(out, term);
    write_line(out, meaning);
}

static void write_options(buffer *out, const command *which) {
    for (option_id id = 0; option_seek(own_options(which), &id); id++)
        write_entry(out, option_usage(out->memory, id), option_description(out->memory, which, id));
}

static void write_command(buffer *out, const command *which) {
    buffer_puts(out, ".SS ");
    write_line(out, command_usage(out->memory, which));
    write_line(out, arena_format(out->memory, "%s.", which->summary));
    if (which->alias)
        buffer_format(out, ".B %s\nis another name for it.\n", which->alias);
    write_options(out, which);
    buffer_puts(out, ".PP\nExamples:\n.RS 2\n");
    for (const char *const *example = which->examples; *example; example++) {
        write_line(out, arena_format(out->memory, "monocfg %s", *example));
        buffer_puts(out, example[1] ? ".br\n" : ".RE\n");
    }
}

static void write_surroundings(buffer *out) {
    buffer_puts(out, ".SH ENVIRONMENT\n");
    write_entry(out, "MONO_AGENT_*", "Each overrides a key of the config; keys.md lists them.");
    write_entry(out, "NO_COLOR", "Unless it is empty, --color auto uses no colour.");
    buffer_puts(out, ".SH FILES\n");
    for (const char *const *name = CONFIG_NAMES; *name; name++)
        write_entry(out, *name,
                    name == CONFIG_NAMES ? "The config." : "Read where none of the above exists.");
    write_entry(out, ".env", "Variables, beside the config. Those of the process come first.");
    write_entry(out, SETTINGS_NAME,
                "Severities, excluded paths and added models. The nearest one at or above the working "
                "directory is read.");
}

void write_manual(buffer *out) {
    buffer_puts(out, ".\\\" " GENERATED_NOTE "\n"
                     ".TH MONOCFG 1 \"\" \"monocfg " MONOCFG_VERSION "\" \"User Commands\"\n"
                     ".nh\n.ad l\n.SH NAME\n");
    write_line(out, "monocfg - " PROGRAM_SUMMARY);
    buffer_puts(out, ".SH SYNOPSIS\n.B monocfg\nCOMMAND [OPTIONS] ...\n.SH OPTIONS\n");
    write_line(out, CONVENTIONS);
    write_options(out, NULL);
    buffer_puts(out, ".SH COMMANDS\n");
    for (const command *const *each = COMMANDS; *each; each++)
        write_command(out, *each);
    buffer_puts(out, ".SH \"EXIT STATUS\"\n");
    for (size_t status = 0; status < COUNT(EXIT_MEANINGS); status++)
        write_entry(out, arena_format(out->memory, "%zu", status), EXIT_MEANINGS[status]);
    write_surroundings(out);
    buffer_puts(out, ".SH \"SEE ALSO\"\n");
    write_line(out, "The pages in share/doc/monocfg, under the prefix that monocfg is installed in.");
}
