/* Takes the command and the working directory out of a service's file. Only as much of XML and of systemd's
 * syntax is read as those two settings need. */
#include "config/service_file.h"

#include "base/buffer.h"

static const char *xml_text(arena *memory, str text) {
    static const struct {
        const char *name;
        char character;
    } entities[] = {{"&amp;", '&'},  {"&lt;", '<'},    {"&gt;", '>'},
                    {"&quot;", '"'}, {"&apos;", '\''}, {"&#39;", '\''}};
    buffer plain = {.memory = memory};
    while (text.length) {
        char character = text.data[0];
        size_t used = 1;
        for (size_t i = 0; text.data[0] == '&' && i < COUNT(entities); i++) {
            if (str_starts(text, str_from(entities[i].name))) {
                character = entities[i].character;
                used = strlen(entities[i].name);
            }
        }
        buffer_putc(&plain, character);
        text = str_after(text, used);
    }
    return buffer_string(&plain);
}

service_command service_read_launchd(arena *memory, str text) {
    service_command command = {0};
    str last_key = {0};
    for (str element, tag; str_split(&text, '<', &element);) {
        if (!str_split(&element, '>', &tag) || !element.data)
            continue;
        if (str_is(tag, "key"))
            last_key = element;
        else if (str_is(tag, "string") && str_is(last_key, "ProgramArguments"))
            LIST_PUSH(memory, &command.arguments, xml_text(memory, element));
        else if (str_is(tag, "string") && str_is(last_key, "WorkingDirectory"))
            command.folder = xml_text(memory, element);
    }
    return command;
}

/* Takes one word off *text, without its quotes and escapes. With `whole`, blanks do not end it. */
static const char *take_word(arena *memory, str *text, const char *home, bool whole) {
    buffer word = {.memory = memory};
    char quote = '\0';
    size_t at = 0;
    for (; at < text->length && (whole || quote || !ascii_is_blank(text->data[at])); at++) {
        const char c = text->data[at];
        const str rest = str_after(*text, at);
        if (str_starts(rest, STR("%h"))) {
            buffer_puts(&word, home);
            at++;
        } else if (str_starts(rest, STR("%%")) || str_starts(rest, STR("$$")) ||
                   (c == '\\' && rest.length > 1)) {
            buffer_putc(&word, text->data[++at]);
        } else if (c == quote) {
            quote = '\0';
        } else if (!quote && (c == '"' || c == '\'') && (!whole || at == 0)) {
            quote = c;
        } else {
            buffer_putc(&word, c);
        }
    }
    while (at < text->length && ascii_is_blank(text->data[at]))
        at++;
    *text = str_after(*text, at);
    return buffer_string(&word);
}

/* Takes a line off *text, with those that a backslash joins to it. */
static str take_line(arena *memory, str *text) {
    buffer joined = {.memory = memory};
    for (str line; str_split(text, '\n', &line);) {
        line = str_trim(line);
        const bool goes_on = str_ends(line, STR("\\"));
        buffer_put(&joined, str_slice(line, 0, line.length - goes_on));
        if (!goes_on)
            break;
        buffer_putc(&joined, ' ');
    }
    return buffer_view(&joined);
}

service_command service_read_systemd(arena *memory, str text, const char *home) {
    service_command command = {0};
    while (text.data) {
        str setting = take_line(memory, &text), name;
        if (!str_split(&setting, '=', &name) || !setting.data)
            continue;
        name = str_trim(name);
        setting = str_trim(setting);
        if (str_is(name, "WorkingDirectory") && setting.length)
            command.folder = take_word(memory, &setting, home, true);
        while (str_is(name, "ExecStart") && setting.length)
            LIST_PUSH(memory, &command.arguments, take_word(memory, &setting, home, false));
    }
    return command;
}
